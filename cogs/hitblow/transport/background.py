"""The cog's tasks: work that no request waits for, and all that a shutdown must finish."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from typing import Any, TypeVar

from cogs.hitblow.transport.errors import best_effort

T = TypeVar("T")
Work = Callable[[], Awaitable[object]]

BACKLOG_AT_ONCE = 8
_PATIENCE_SECONDS = 1  # after which slow work no longer counts, so one channel delays no other


class Background:
    """Runs each key's work in a task of its own, so that a slow one delays no other."""

    def __init__(self) -> None:
        self.closing = False
        self._unfinished: set[asyncio.Task[Any]] = set()
        self._waiting: dict[Hashable, Work] = {}
        self._running: dict[Hashable, asyncio.Task[None]] = {}

    def start(self, key: Hashable, work: Work) -> asyncio.Task[None]:
        """Run work once its key is free. Of the calls that wait, only the last is run."""
        self._waiting[key] = work
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._run(key))
            self.finish_before_closing(self._running[key])
        return self._running[key]

    async def work_through(
        self, backlog: Sequence[T], start: Callable[[T], Iterable[asyncio.Task[None]]]
    ) -> None:
        """Start the tasks for each item of a backlog, a few items at a time.

        So live games never queue behind a backlog at the sender.
        """
        for first in range(0, len(backlog), BACKLOG_AT_ONCE):
            if not self.closing:
                items = backlog[first : first + BACKLOG_AT_ONCE]
                tasks = [task for item in items for task in start(item)]
                await asyncio.wait(tasks, timeout=_PATIENCE_SECONDS)

    def task_for(self, key: Hashable) -> asyncio.Task[None] | None:
        """Return the task that is running a key's work, if there is one."""
        return self._running.get(key)

    def finish_before_closing(self, task: asyncio.Task[Any] | None) -> None:
        """Have a shutdown wait a while for this task."""
        assert task is not None
        self._unfinished.add(task)
        task.add_done_callback(self._unfinished.discard)

    async def finish(self, seconds: float) -> None:
        """Begin closing, give the unfinished tasks some seconds, and then cancel the rest."""
        self.closing = True
        loop = asyncio.get_running_loop()
        deadline = loop.time() + seconds
        while self._unfinished:  # a task can start another, even as it is cancelled
            if (seconds_left := deadline - loop.time()) <= 0:
                for task in self._unfinished:
                    task.cancel()
            await asyncio.wait(self._unfinished, timeout=max(seconds_left, 0.1))

    async def _run(self, key: Hashable) -> None:
        """Run a key's waiting work until there is none."""
        try:
            while key in self._waiting:
                with best_effort("finish a delivery"):
                    await self._waiting.pop(key)()
        finally:
            del self._running[key]
