"""Telling the host's monitor that all is well. Silence is the alarm."""

import asyncio
import logging
import sqlite3

import aiohttp

from bot.client import HitBlowBot
from cogs.hitblow import describe

log = logging.getLogger(__name__)

_SECONDS = 60
_TIMEOUT = aiohttp.ClientTimeout(10)


class Heartbeat:
    """Fetches a monitor's URL while the bot is connected and can write to its database."""

    def __init__(self, bot: HitBlowBot, url: str) -> None:
        self._bot, self._url, self._is_failing = bot, url, False

    async def run(self) -> None:
        """Beat every minute, until cancelled."""
        while True:
            await self.beat()
            await asyncio.sleep(_SECONDS)

    async def beat(self) -> None:
        """Fetch the URL once, if all is well."""
        if any(shard.is_closed() for shard in self._bot.shards.values()):
            return
        try:
            await self._bot.hitblow.check_database()
            async with aiohttp.ClientSession(timeout=_TIMEOUT, trust_env=True) as session:
                await session.get(self._url, raise_for_status=True)
            self._is_failing = False
        except (aiohttp.ClientError, OSError, sqlite3.Error) as fault:
            if not self._is_failing:
                log.warning("Could not fetch HITBLOW_HEARTBEAT_URL: %s", describe(fault))
            self._is_failing = True
