"""Sending a board, and reaching a message after the request that sent it has ended."""

import re
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, NamedTuple

import aiohttp
import discord
from cachetools import TTLCache

from bot.runtime.client import HitBlowBot
from bot.storage.records import Place
from bot.system import clock
from cogs.ui.board import Board, News

DISCORD_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)
FORM_SECONDS = 120  # nothing says that a form was dismissed
TOKEN_SECONDS = 14 * 60  # Discord allows 15 minutes
MOST_KEPT = 2000
_COMMAND = re.compile(r"`(/hitblow \w+)`")


class Posted(NamedTuple):
    id: int
    edit: Callable[..., Awaitable[object]]
    delete: Callable[[], Awaitable[object]]
    hidden: bool = False  # only the person who asked can see it


class Messages:
    """Where the bot cannot reach the channel, only a recent interaction's token does."""

    def __init__(self, bot: HitBlowBot) -> None:
        self._bot = bot
        self.kept = TTLCache[Hashable, Posted](MOST_KEPT, TOKEN_SECONDS, clock.ticks)
        # The message that each player has a form open on. Discord refuses the form if it is gone.
        self.open_forms = TTLCache[int, int](MOST_KEPT, FORM_SECONDS, clock.ticks)

    def render(self, board: Board | News) -> dict[str, Any]:
        """The arguments that send a board, or edit a message into it."""
        if isinstance(board, News):
            notified = discord.AllowedMentions(users=list(map(discord.Object, board.people)))
            return {"content": "\n".join(board.lines), "allowed_mentions": notified}
        return {
            "content": None,  # a board from before Components V2 has some to clear
            "view": board.as_view(self._with_clickable_commands),
            "allowed_mentions": discord.AllowedMentions.none(),
        }

    async def send(self, place: Place, message: Board | News, nonce: str) -> Posted:
        """Discord drops a repeat of a `nonce`, as after a receipt was lost."""
        channel = self._bot.get_partial_messageable(place.channel_id)
        sent = await channel.send(**self.render(message), nonce=nonce)
        return Posted(sent.id, sent.edit, sent.delete)

    def _with_clickable_commands(self, text: str) -> str:
        return _COMMAND.sub(rf"<\1:{self._bot.command_id}>", text) if self._bot.command_id else text

    def can_reach(self, place: Place) -> bool:
        """Whether the bot can use the channel without a token."""
        is_member = self._bot.get_guild(place.guild_id) if place.guild_id else not place.others_dm
        return bool(is_member) and not place.unseen

    def find(self, place: Place, message_id: int | None) -> Posted | None:
        if not (message_id and self.can_reach(place)):
            return self.kept.get(message_id)
        channel = self._bot.get_partial_messageable(place.channel_id)
        message = channel.get_partial_message(message_id)
        return Posted(message_id, message.edit, message.delete)
