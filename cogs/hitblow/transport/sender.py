"""The one way to Discord's channels. It paces requests, remembers refusals, and obeys a ban."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from math import inf
from typing import TypeVar

import aiohttp
import discord
from aiolimiter import AsyncLimiter
from cachetools import TTLCache

from cogs.hitblow.storage.records import Place
from cogs.hitblow.system import clock
from cogs.hitblow.transport.renderer import Renderer
from cogs.hitblow.ui.page import News, Page

log = logging.getLogger(__name__)

T = TypeVar("T")

DISCORD_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
REFUSAL_SECONDS = 5 * 60  # for which a channel that refused is left alone
UNKNOWN_CHANNEL, UNKNOWN_MESSAGE = 10003, 10008

CHANNEL_EDITS, _CHANNEL_SECONDS = 3, 5.4  # with the burst, that is five in any five seconds
REFUSALS, _REFUSALS_SECONDS = 1000, 150  # with the burst, that is 5,000 in any ten minutes
_ABOUT_THE_BOT = (40001, 40004, 40333)  # codes that say nothing of the channel or the message
_DMS_CLOSED = 50007
_USUAL_BAN_SECONDS = 3600


def is_final(fault: BaseException) -> bool:
    """Say whether Discord refused a request in a way that trying again at once would not change."""
    if not isinstance(fault, discord.HTTPException):
        return False
    return (
        fault.status < 500 and fault.status not in (401, 429) and fault.code not in _ABOUT_THE_BOT
    )


def allows_posting(may: discord.Permissions, channel: object) -> bool:
    """Say whether some permissions are enough to post in a server's channel or thread."""
    is_thread = isinstance(channel, discord.Thread)
    return may.view_channel and (may.send_messages_in_threads if is_thread else may.send_messages)


def _closes_the_channel(fault: discord.HTTPException) -> bool:
    """Say whether a refusal is about the channel, and not just about one message."""
    return is_final(fault) and (fault.status == 403 or fault.code in (UNKNOWN_CHANNEL, _DMS_CLOSED))


async def _take_turn(limiter: AsyncLimiter, waiting: int = 1) -> None:
    """Wait until a limiter has room, and use it. The more are `waiting`, the longer each sleeps.

    The limiter can wait by itself, but SimCord, and so the demo, cannot move its clock past that.
    """
    while not limiter.has_capacity():
        await asyncio.sleep(limiter.time_period / limiter.max_rate * waiting / 2)
    await limiter.acquire()


class Sender:
    """Posts, edits and deletes messages without an interaction's token.

    Discord allows 50 such requests a second, and bans an address that it has refused 10,000 times
    in ten minutes. A channel takes about five edits in five seconds.
    """

    def __init__(self, bot: discord.Client, renderer: Renderer) -> None:
        self._bot, self.renderer = bot, renderer
        self._requests = AsyncLimiter(10, 0.3)  # 44 in any second: a burst of 10, and then 34
        self._edits = TTLCache[int, AsyncLimiter](inf, 60, clock.ticks)  # by channel
        self._refusals = AsyncLimiter(REFUSALS, _REFUSALS_SECONDS)
        self._refused = TTLCache[int, discord.HTTPException](inf, REFUSAL_SECONDS, clock.ticks)
        self._banned_until, self._waiting = -inf, 0

    def can_post(self, place: Place) -> bool:
        """Say whether the bot can post in a place by itself, as far as it knows."""
        is_member = self._bot.get_guild(place.guild_id) if place.guild_id else not place.others_dm
        return bool(is_member) and place.has_permission and not self.has_refused(place.channel_id)

    def has_permission_now(self, place: Place) -> bool:
        """Say whether a server's roles, as the gateway sent them, let the bot post in a place."""
        guild = self._bot.get_guild(place.guild_id or 0)
        channel = guild.get_channel_or_thread(place.channel_id) if guild else None
        if not (guild and guild.me and guild.default_role and channel):
            return False
        return allows_posting(channel.permissions_for(guild.me), channel)

    def has_refused(self, channel_id: int) -> bool:
        """Say whether a channel has refused the bot in the last few minutes."""
        return channel_id in self._refused

    def forget_refusal(self, channel_id: int) -> None:
        """Let the next request try a channel again, as when a manager may have mended it."""
        self._refused.pop(channel_id, None)

    async def post(self, place: Place, page: Page | News, nonce: str | None = None) -> int:
        """Post a message, and return its id. A `nonce` used lately gives the first one again."""
        send = self._bot.get_partial_messageable(place.channel_id).send
        request = partial(self.renderer.send, send, page, nonce=nonce)
        return (await self._request(place.channel_id, request)).id

    async def edit(self, place: Place, message_id: int, page: Page) -> None:
        edit = self._message(place, message_id).edit
        await self._request(place.channel_id, partial(self.renderer.edit, edit, page))

    async def wait_to_edit(self, place: Place) -> None:
        """Wait until a channel can take another edit of a board. Draw the board only then."""
        limiter = self._edits.get(place.channel_id) or AsyncLimiter(CHANNEL_EDITS, _CHANNEL_SECONDS)
        self._edits[place.channel_id] = limiter
        await _take_turn(limiter)

    async def delete(self, place: Place, message_id: int) -> None:
        await self._request(place.channel_id, self._message(place, message_id).delete)

    async def open_dm(self, user: discord.User | discord.Member, language: str) -> Place:
        """Return the place in which a person can be sent a DM."""
        channel = user.dm_channel or await self._request(user.id, user.create_dm)
        return Place(None, channel.id, language)

    async def is_deleted(self, channel_id: int) -> bool:
        """Ask Discord whether a channel has been deleted."""
        try:
            await self._request(channel_id, partial(self._bot.fetch_channel, channel_id))
        except discord.NotFound as fault:
            return fault.code == UNKNOWN_CHANNEL
        return False

    def _message(self, place: Place, message_id: int) -> discord.PartialMessage:
        return self._bot.get_partial_messageable(place.channel_id).get_partial_message(message_id)

    async def _request(self, channel_id: int, request: Callable[[], Awaitable[T]]) -> T:
        """Make a request in its turn. If it is sure to be refused, raise that refusal instead."""
        self._check_allowed(channel_id)
        self._waiting += 1
        try:
            await _take_turn(self._requests, self._waiting)
        finally:
            self._waiting -= 1
        self._check_allowed(channel_id)  # an earlier request may have been refused meanwhile
        try:
            return await request()
        except discord.HTTPException as fault:
            await self._learn_from(fault, channel_id)
            raise

    def _check_allowed(self, channel_id: int) -> None:
        if refusal := self._refused.get(channel_id):
            raise refusal.with_traceback(None)
        if (seconds := self._banned_until - clock.ticks()) > 0:
            raise discord.RateLimited(seconds)
        if not self._refusals.has_capacity():
            raise discord.RateLimited(1)

    async def _learn_from(self, fault: discord.HTTPException, channel_id: int) -> None:
        """Remember a refusal or a ban, so that it is not met again and again."""
        if _closes_the_channel(fault):
            self._refused[channel_id] = fault
        headers = fault.response.headers
        if fault.status == 429 and "Via" not in headers:  # so it is Cloudflare's, not Discord's
            wait = headers.get("Retry-After", "")
            seconds = int(wait) if wait.isdecimal() else _USUAL_BAN_SECONDS
            log.warning("Discord has blocked this machine's address for %d seconds", seconds)
            self._banned_until = clock.ticks() + seconds
        if fault.status in (401, 403, 429) and self._refusals.has_capacity():
            await self._refusals.acquire()
