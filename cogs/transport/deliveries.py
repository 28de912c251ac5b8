"""Work that no request waits for. Each piece is its own task, so a slow one delays no other."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from math import inf

from cachetools import TTLCache

from bot.runtime.client import HitBlowBot
from bot.system import clock
from cogs.transport.errors import best_effort

Work = Callable[[], Awaitable[object]]


class RateLimit:
    """Lets each key through `most` times in any `seconds`, first come first served."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._turns = TTLCache[Hashable, deque[float]](inf, 600, clock.ticks)

    async def wait(self, key: Hashable = None) -> None:
        turns, now = self._turns.get(key, deque(maxlen=self._most)), clock.ticks()
        turns.append(max(now, turns[0] + self._seconds) if len(turns) == self._most else now)
        self._turns[key] = turns
        await asyncio.sleep(turns[-1] - now)


class Deliveries:
    def __init__(self, bot: HitBlowBot) -> None:
        self._bot = bot
        # Discord takes about five edits in a channel in five seconds, and 50 requests in a second.
        # Work that can wait is spread evenly, since a burst would hold up the players' moves.
        self._each_channel = RateLimit(4, 5)
        self._urgent, self._patient = RateLimit(20, 1), RateLimit(1, 1 / 20)
        self._waiting: dict[Hashable, Work] = {}
        self._running: dict[Hashable, asyncio.Task[None]] = {}

    def start(
        self, key: Hashable, work: Work, channel_id: int | None = None, can_wait: bool = False
    ) -> asyncio.Task[None]:
        """Work for one key runs in turn, and of the calls that wait only the last is done.

        Name the channel if the work counts towards Discord's rate limits. Work that `can_wait`
        has its own queue, so that a thousand daily posts delay no race.
        """
        self._waiting[key] = work
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._run(key, channel_id, can_wait))
            self._bot.finish_before_closing(self._running[key])
        return self._running[key]

    async def _run(self, key: Hashable, channel_id: int | None, can_wait: bool) -> None:
        try:
            while key in self._waiting:
                if channel_id:
                    await self._each_channel.wait(channel_id)
                    await (self._patient if can_wait else self._urgent).wait()
                with best_effort("finish a delivery"):
                    await self._waiting.pop(key)()
        finally:
            del self._running[key]
