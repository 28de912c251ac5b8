"""A loop for each job, so that a long backup holds up no race's end."""

import logging
import sqlite3
from collections.abc import Iterable
from typing import Any

from discord.ext import commands, tasks

from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Job
from cogs.hitblow.system import clock

log = logging.getLogger(__name__)


class Scheduler(commands.Cog):
    def __init__(self, app: App, jobs: Iterable[Job]) -> None:
        self.app, self._failing = app, set[Job]()
        self.loops: dict[Job, tasks.Loop[Any]] = {
            job: tasks.loop(seconds=job.seconds)(self.run) for job in jobs
        }

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Start the jobs. Until now, the bot did not know which servers it is in."""
        for job, loop in self.loops.items():
            if not loop.is_running():
                loop.start(job)

    async def cog_unload(self) -> None:
        for loop in self.loops.values():
            loop.cancel()

    async def run(self, job: Job) -> None:
        """Run a job once, log any failure, and set when it runs next."""
        try:
            began, due = clock.now(), await job.run(self.app)
            seconds = min(job.seconds, max(1, due - began)) if due else job.seconds
            self.loops[job].change_interval(seconds=seconds)
            self._failing.discard(job)
        except Exception as error:
            if job not in self._failing:  # once, not at every try
                is_bug = not isinstance(error, sqlite3.Error | OSError)
                log.error("A job failed, and will be retried: %s", error, exc_info=is_bug)
            self._failing.add(job)
