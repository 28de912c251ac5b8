"""Answering a chat message, which has no private reply but a DM."""

from contextlib import suppress
from functools import partial

import discord

from cogs.hitblow.storage.records import Place
from cogs.hitblow.transport.requests import Posted, Request
from cogs.hitblow.transport.sender import Sender
from cogs.hitblow.ui.page import News, Page
from hitblow.refusals import Refusal
from hitblow.text.language import N_, Language

_NEEDS_A_TAP = N_("That is for your eyes only, so tap its button or use its slash command.")
_PLACEHOLDER = Page(["…"])


class TypedMessage(Request):
    """A chat message. It has no locale, so it is answered in its server's or game's language."""

    def __init__(self, sender: Sender, message: discord.Message, _: Language) -> None:
        place = Place(message.guild.id if message.guild else None, message.channel.id, _.code)
        super().__init__(sender, message.id, message.author.id, place, _)
        self._author, self.name = message.author, message.author.display_name
        if isinstance(message.author, discord.Member):
            self.permissions = message.author.guild_permissions
        self.addressed = False  # said to the bot, and not just in its hearing
        self.expects_answer = (
            False  # or else it may be chat, or meant for another of the bot's cogs
        )
        self._reserved: Posted | None = None

    def check_can_answer_privately(self) -> None:
        if self.place.guild_id:
            raise Refusal(_NEEDS_A_TAP)

    async def reserve_private_answer(self) -> None:
        if self.place.guild_id:  # only sending a DM shows whether they take them
            self._reserved = await self._send_by_dm(_PLACEHOLDER)
            if not self._reserved:
                raise Refusal(_NEEDS_A_TAP)

    async def post(self, page: Page | News) -> Posted:
        self.has_posted = True
        return await self._post_in(self.place, page)

    async def send_private(self, page: Page) -> None:
        if not await self._send_by_dm(page):
            await self.post(Page([self.language(_NEEDS_A_TAP)]) if self.place.guild_id else page)

    async def tell(self, page: Page) -> None:
        if self.expects_answer and not await self._send_by_dm(page):
            await self.post(page)

    async def _send_by_dm(self, page: Page) -> Posted | None:
        """Try to answer a server's message by DM.

        Only someone who addressed the bot gets a DM, and never one with buttons, which fail there.
        """
        if not (self.place.guild_id and self.addressed) or page.rows:
            return None
        with suppress(discord.HTTPException):
            if not (reserved := self._reserved):
                dm = await self._sender.open_dm(self._author, self.language.code)
                return await self._post_in(dm, page)
            self._reserved = None
            await reserved.edit(page)
            return reserved
        return None

    async def _post_in(self, place: Place, page: Page | News) -> Posted:
        sent = await self._sender.post(place, page)
        edit, delete = self._sender.edit, self._sender.delete
        return Posted(sent, partial(edit, place, sent), partial(delete, place, sent))
