"""A loop for each job, so that a long backup holds up no race's end."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterable
from typing import Any

from discord.ext import tasks
from discord.utils import utcnow

from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Job
from cogs.hitblow.system import clock
from cogs.hitblow.system.faults import SetupError

log = logging.getLogger(__name__)


class Scheduler:
    """Runs each job again and again. `on_fault` is told of a `SetupError` that one raises."""

    def __init__(
        self, app: App, jobs: Iterable[Job], on_fault: Callable[[SetupError], None]
    ) -> None:
        self._app, self._on_fault = app, on_fault
        self._failing: set[Job] = set()
        self.loops: dict[Job, tasks.Loop[Any]] = {
            job: tasks.loop(seconds=job.seconds)(self._take_turn) for job in jobs
        }

    def start(self) -> None:
        """Start the jobs that are not running yet."""
        for job, loop in self.loops.items():
            if not (loop.is_running() or self._app.background.closing):
                loop.start(job)

    async def stop(self) -> None:
        """Cancel the jobs, and wait until they have ended."""
        for loop in self.loops.values():
            loop.cancel()
        for loop in self.loops.values():
            while (task := loop.get_task()) and not task.done():  # it may be restarting
                task.cancel()
                await asyncio.wait([task])

    async def run(self, job: Job) -> int | None:
        """Run a job once, log any failure, and return when it is next needed, if it says."""
        try:
            due = await job.run(self._app)
        except SetupError as fault:
            self._on_fault(fault)
            return None
        except Exception as error:
            if job not in self._failing:  # once, not at every try
                is_bug = not isinstance(error, sqlite3.Error | OSError)
                log.error("A job failed, and will be retried: %s", error, exc_info=is_bug)
            self._failing.add(job)
            return None
        self._failing.discard(job)
        return due

    async def _take_turn(self, job: Job) -> None:
        """Run a job, and set when it runs next."""
        loop, began = self.loops[job], clock.now()
        if self._app.background.closing:
            loop.stop()
            return
        due = await self.run(job)
        loop.change_interval(seconds=min(job.seconds, max(1, due - began)) if due else job.seconds)
        # A loop counts from the time of day at which it started. So it would stall after the clock
        # steps back, and race to catch up after it steps forward.
        wait = (loop.next_iteration or utcnow()) - utcnow()
        if abs(wait.total_seconds()) > job.seconds + 1:
            loop.restart(job)
