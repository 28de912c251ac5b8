"""Telling the host's monitor that all is well. Silence is the alarm."""

import logging

import aiohttp

from bot import clock
from bot.faults import describe
from cogs.app import App

log = logging.getLogger(__name__)

_SECONDS, _TIMEOUT = 60, aiohttp.ClientTimeout(10)


class Heartbeat:
    def __init__(self, app: App, url: str) -> None:
        self._app, self._url = app, url
        self._last, self._is_failing = 0, False

    async def beat_if_due(self) -> None:
        if 0 <= clock.now() - self._last < _SECONDS:
            self._app.due.wake_at(self._last + _SECONDS)
            return
        if any(shard.is_closed() for shard in self._app.bot.shards.values()):
            return
        await self._app.store.database.check_writable()
        self._last = clock.now()
        try:
            async with aiohttp.ClientSession(timeout=_TIMEOUT, trust_env=True) as session:
                await session.get(self._url, raise_for_status=True)
            self._is_failing = False
        except (aiohttp.ClientError, OSError) as fault:
            if not self._is_failing:
                log.warning("Could not fetch HITBLOW_HEARTBEAT_URL: %s", describe(fault))
            self._is_failing = True
