"""Work that no request waits for, and the pace at which it may call Discord."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from math import inf

from cachetools import TTLCache

from bot.client import HitBlowBot
from cogs.hitblow.system import clock
from cogs.hitblow.transport.errors import best_effort

Work = Callable[[], Awaitable[object]]


class RateLimit:
    """Lets each key through `most` times in any `seconds`, first come first served."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._turns = TTLCache[Hashable, deque[float]](inf, 600, clock.ticks)

    def seconds_to_wait(self, key: Hashable = None) -> float:
        """Return how long a key would have to wait for its turn."""
        turns = self._turns.get(key, deque())
        return max(0, turns[0] + self._seconds - clock.ticks()) if len(turns) == self._most else 0

    async def wait(self, key: Hashable = None) -> None:
        """Take a key's next turn, and sleep until it comes."""
        seconds, turns = self.seconds_to_wait(key), self._turns.get(key, deque(maxlen=self._most))
        turns.append(clock.ticks() + seconds)
        self._turns[key] = turns
        await asyncio.sleep(seconds)


class Background:
    """Runs each key's work in a task of its own, so that a slow one delays no other."""

    def __init__(self, bot: HitBlowBot) -> None:
        self._bot = bot
        # Discord takes about five edits in a channel in five seconds, and 50 requests in a second.
        # Daily posts are spread evenly, since a burst of them would hold up the players' moves.
        self.channel_limit = RateLimit(4, 5)
        self.games_limit, self.daily_posts_limit = RateLimit(20, 1), RateLimit(1, 1 / 20)
        self._waiting: dict[Hashable, Work] = {}
        self._running: dict[Hashable, asyncio.Task[None]] = {}

    def start(self, key: Hashable, work: Work) -> asyncio.Task[None]:
        """Run work once its key is free. Of the calls that wait, only the last is run."""
        self._waiting[key] = work
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._run(key))
            self._bot.finish_before_closing(self._running[key])
        return self._running[key]

    def is_running(self, key: Hashable) -> bool:
        return key in self._running

    async def _run(self, key: Hashable) -> None:
        """Run a key's waiting work until there is none."""
        try:
            while key in self._waiting:
                with best_effort("finish a delivery"):
                    await self._waiting.pop(key)()
        finally:
            del self._running[key]
