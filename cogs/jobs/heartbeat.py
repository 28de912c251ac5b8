"""Telling the host's monitor that all is well. Silence is the alarm."""

import logging

import aiohttp

from bot.system.faults import describe
from cogs.play.mode import App

log = logging.getLogger(__name__)

_TIMEOUT = aiohttp.ClientTimeout(10)


class Heartbeat:
    def __init__(self, url: str) -> None:
        self._url, self._is_failing = url, False

    async def beat(self, app: App) -> None:
        if any(shard.is_closed() for shard in app.bot.shards.values()):
            return
        await app.store.database.check_writable()
        try:
            async with aiohttp.ClientSession(timeout=_TIMEOUT, trust_env=True) as session:
                await session.get(self._url, raise_for_status=True)
            self._is_failing = False
        except (aiohttp.ClientError, OSError) as fault:
            if not self._is_failing:
                log.warning("Could not fetch HITBLOW_HEARTBEAT_URL: %s", describe(fault))
            self._is_failing = True
