"""Reaching a message after the request that sent it has ended."""

import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple

import discord

from bot.storage.records import Place

_TOKEN_SECONDS = 14 * 60  # Discord allows 15 minutes
_MOST_TOKENS = 2000


class Posted(NamedTuple):
    id: int
    edit: Callable[..., Awaitable[object]]
    delete: Callable[[], Awaitable[object]]
    hidden: bool = False  # only the person who asked can see it


class Reach:
    """A member reaches a message through its channel. Otherwise only a recent token does."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._tokens: OrderedDict[Hashable, tuple[Posted, float]] = OrderedDict()

    def is_member(self, place: Place) -> bool:
        if place.guild_id is None:
            return not place.others_dm
        return self._client.get_guild(place.guild_id) is not None

    def keep(self, key: Hashable, posted: Posted) -> None:
        self._tokens[key] = posted, time.monotonic() + _TOKEN_SECONDS
        self._tokens.move_to_end(key)
        if len(self._tokens) > _MOST_TOKENS:
            self._tokens.popitem(last=False)

    def kept(self, key: Hashable) -> Posted | None:
        posted, expires = self._tokens.get(key, (None, 0))
        return posted if time.monotonic() < expires else None

    def message(self, place: Place, message_id: int | None) -> Posted | None:
        if message_id is None or not self.is_member(place):
            return self.kept(message_id)
        channel = self._client.get_partial_messageable(place.channel_id)
        message = channel.get_partial_message(message_id)
        return Posted(message_id, message.edit, message.delete)
