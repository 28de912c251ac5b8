"""Someone asking the bot for something, and the ways to answer them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from math import inf
from typing import Any

import discord

from cogs.hitblow.solver import Requester
from cogs.hitblow.storage.records import Place, Record
from cogs.hitblow.transport.messages import Messages, Posted
from cogs.hitblow.ui.ids import Setup, Target
from cogs.hitblow.ui.page import News, Page
from hitblow.games.game import Game
from hitblow.refusals import Refusal
from hitblow.text.language import N_, Language
from hitblow.text.refusals import SERVER_ONLY

_NEEDS_A_TAP = N_("That is for your eyes only, so tap its button or use its slash command.")


class Request(Requester, ABC):
    """A command, a click or a typed message from one player."""

    name: str  # the player's, as others see it here
    permissions = discord.Permissions.none()  # the player's, as far as they are known
    bot_may_post = True  # in the channel, without a token
    origin: Posted | None = None  # the message that was clicked
    answered = False
    response_id: int | None = None  # the message that a later post will seem to reply to
    expires_at = inf  # when `post` stops working, in ticks
    setup = Setup()  # the rules that the player has chosen for new games
    _is_private: bool | None = None

    def __init__(self, messages: Messages, id: int, player: int, place: Place, _: Language) -> None:
        self._messages, self.player, self.place, self.language = messages, player, place, _
        self.replied_to: list[Record[Game]] = []
        self.id = id  # Discord's ids rise with time, so this says when it was made

    @property
    def response_token(self) -> str:
        """The token that will reach the next post, if that is an interaction's own response."""
        return ""

    def decide_privacy(self, is_private: bool) -> None:
        """Fix whether the answer is private, which a defer must know. Later calls do nothing."""
        if self._is_private is None:
            self._is_private = is_private

    async def defer_new_message(self) -> None:
        """Say that a new message is on its way, which may take a moment."""

    def server(self) -> int:
        """Return the id of the request's server, or refuse if it was made in a DM."""
        if self.place.guild_id is None:
            raise Refusal(SERVER_ONLY)
        return self.place.guild_id

    def check_has_company(self) -> None:
        """Refuse a game that needs a second person, in a DM with the bot."""
        if not self.place.has_company:
            raise Refusal(N_("Only you and I are here: challenge them where they can see it."))

    def check_can_answer_privately(self) -> None:
        """Refuse a move that would be wasted, since no private answer is possible."""

    @abstractmethod
    async def post(self, board: Page | News) -> Posted:
        """Send a new message for all to see."""

    @abstractmethod
    async def tell(self, board: Page) -> Posted | None:
        """Answer this player alone. A typed message may have to be answered in its channel."""

    async def send_private(self, board: Page) -> Posted | None:
        """Answer this player alone, with something that must never be shown to anyone else."""
        return await self.tell(board)


class Click(Request):
    """Someone using a control: by pressing it, or by saying its label."""

    target = Target()
    value = ""  # typed in the form, chosen in the menu, or written at the end of the id
    fields: Mapping[str, Any] = {}
    chose_a_bot = False

    @abstractmethod
    async def edit(self, board: Page) -> None:
        """Answer in place of the message that the control is on."""

    @abstractmethod
    async def open_form(self, form: discord.ui.Modal) -> None:
        """Answer by opening a form."""


class MessageRequest(Click):
    """A typed message. It has no locale, so it is answered in its server's or game's language."""

    def __init__(self, messages: Messages, message: discord.Message, _: Language) -> None:
        place = Place(message.guild.id if message.guild else None, message.channel.id, _.code)
        super().__init__(messages, message.id, message.author.id, place, _)
        self._message, self.name = message, message.author.display_name
        if isinstance(message.author, discord.Member):
            self.permissions = message.author.guild_permissions
        self.addressed = False  # said to the bot, and not just in its hearing
        self.is_move = False  # so it is answered even if it was not

    def check_can_answer_privately(self) -> None:
        if self.place.guild_id:
            raise Refusal(_NEEDS_A_TAP)

    async def post(self, board: Page | News) -> Posted:
        sent = await self._messages.send_with(self._message.channel.send, board)
        return Posted(sent.id, sent.edit, sent.delete)

    async def tell(self, board: Page) -> None:
        if not await self._send_by_dm(board) and (self.addressed or self.is_move):
            await self.post(board)

    async def send_private(self, board: Page) -> None:
        if not await self._send_by_dm(board):
            await self.post(Page([self.language(_NEEDS_A_TAP)]) if self.place.guild_id else board)

    async def _send_by_dm(self, board: Page) -> bool:
        """Try to answer a server's message by DM, and say whether that worked.

        Only someone who addressed the bot gets a DM, and never one with buttons, which fail there.
        """
        if self.place.guild_id and self.addressed and not board.rows:
            with suppress(discord.HTTPException):
                await self._messages.send_with(self._message.author.send, board)
                return True
        return False

    async def edit(self, board: Page) -> None:
        await self.post(board)

    async def open_form(self, form: discord.ui.Modal) -> None:
        await self.post(Page([self.language(_NEEDS_A_TAP)]))
