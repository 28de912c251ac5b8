"""Sending a board, and reaching a message after the request that sent it has ended."""

import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import inf
from typing import Any, NamedTuple, TypeVar, cast

import aiohttp
import discord
from cachetools import TTLCache
from discord import ui

from bot.client import HitBlowBot
from bot.portal import proxy_for
from cogs.hitblow.storage.records import Place
from cogs.hitblow.system import clock
from cogs.hitblow.ui.page import News, Page

T = TypeVar("T")

DISCORD_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
FORM_SECONDS = 120  # nothing says that a form was dismissed
TOKEN_SECONDS = 14 * 60  # Discord allows 15 minutes
_MOST_FORMS = 2000
_COMMAND = re.compile(r"`(/hitblow \w+)`")


def is_final(fault: BaseException) -> bool:
    """Say whether Discord refused a request in a way that trying again would not change."""
    return isinstance(fault, discord.HTTPException) and fault.status < 500 and fault.status != 429


@contextmanager
def ignoring_final_refusal() -> Iterator[None]:
    """Carry on if Discord refuses for good, as for a deleted message. Other faults are raised."""
    try:
        yield
    except discord.HTTPException as fault:
        if not is_final(fault):
            raise


class Posted(NamedTuple):
    """A message that the bot has sent, and the ways to change it."""

    id: int
    edit: Callable[..., Awaitable[object]]
    delete: Callable[[], Awaitable[object]]
    ephemeral: bool = False  # only the person who asked can see it
    expires_at: float = inf  # in ticks, if those ways use an interaction's token


class Messages:
    """Sends and finds messages with no request to answer."""

    def __init__(self, bot: HitBlowBot) -> None:
        self._bot = bot
        # The message that each player has a form open on. Discord refuses the form if it is gone.
        self.open_forms = TTLCache[int, int](_MOST_FORMS, FORM_SECONDS, clock.ticks)

    async def send_with(
        self, method: Callable[..., Awaitable[T]], board: Page | News, **options: Any
    ) -> T:
        """Give a board to one of discord.py's methods that send or edit a message."""
        message = self._arguments_for(board)
        try:
            return await method(**message, **options)
        finally:
            if view := message.get("view"):
                _take_apart(view)

    def _arguments_for(self, board: Page | News) -> dict[str, Any]:
        """Return the arguments that send a board, or edit a message into it."""
        if isinstance(board, News):
            users, roles = (list(map(discord.Object, ids)) for ids in (board.people, board.roles))
            notified = discord.AllowedMentions(users=users, roles=roles or False)
            view = {"view": board.as_view()} if board.buttons else {}
            return {"content": "\n".join(board.lines), "allowed_mentions": notified, **view}
        return {
            "content": None,  # a board from before Components V2 has some to clear
            "view": board.as_view(self._with_clickable_commands),
            "allowed_mentions": discord.AllowedMentions.none(),
        }

    async def send(self, place: Place, message: Page | News, nonce: str) -> Posted:
        """Post in a channel. For a `nonce` used lately, Discord returns the first message again."""
        channel = self._bot.get_partial_messageable(place.channel_id)
        sent = await self.send_with(channel.send, message, nonce=nonce)
        return Posted(sent.id, sent.edit, sent.delete)

    async def edit_response(self, token: str, board: Page) -> Posted:
        """Edit the response to an interaction of which only the token is left, as after a crash.

        discord.py has no documented way to name that response, or to give a webhook a proxy.
        """
        assert self._bot.application_id is not None
        webhook = discord.Webhook.partial(self._bot.application_id, token, client=self._bot)
        webhook.proxy, original = proxy_for(self._bot.settings), cast(int, "@original")
        edit, delete = (
            partial(call, original) for call in (webhook.edit_message, webhook.delete_message)
        )
        sent: Any = await self.send_with(edit, board)
        return Posted(sent.id, edit, delete, sent.flags.ephemeral)

    def _with_clickable_commands(self, text: str) -> str:
        """Turn each `/hitblow name` in some text into a command that can be clicked."""
        return _COMMAND.sub(rf"<\1:{self._bot.command_id}>", text) if self._bot.command_id else text

    def can_reach(self, place: Place) -> bool:
        """Say whether the bot can use a channel without an interaction's token."""
        is_member = self._bot.get_guild(place.guild_id) if place.guild_id else not place.others_dm
        return bool(is_member) and place.bot_can_view

    def find(self, place: Place, message_id: int | None) -> Posted | None:
        """Return a public message, if the bot can reach it through its channel."""
        if not (message_id and self.can_reach(place)):
            return None
        channel = self._bot.get_partial_messageable(place.channel_id)
        message = channel.get_partial_message(message_id)
        return Posted(message_id, message.edit, message.delete)


def _take_apart(view: ui.View | ui.LayoutView) -> None:
    """Empty a view that has been sent, so that its memory is freed at once.

    A view and its items refer to each other, which would leave them to the garbage collector.
    """
    for part in [view, *view.walk_children()]:
        if isinstance(part, ui.View | ui.LayoutView | ui.Container | ui.ActionRow):
            part.clear_items()
