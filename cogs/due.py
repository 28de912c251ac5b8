"""The one loop for work that falls due. Each job finds its own rows, so a restart loses none."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable

from discord.ext import commands, tasks

from bot import clock
from bot.client import HitBlowBot

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[None]]

REST_SECONDS = 10  # at most. A job that has work sooner says so with `wake_at`.


class Due(commands.Cog):
    def __init__(self, bot: HitBlowBot) -> None:
        self.bot = bot
        self.jobs: list[Job] = []
        self._running: set[Job] = set()
        self._failing: set[Job] = set()
        self._woke_at = 0

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Not sooner: until then the bot does not know which servers it is in."""
        if not self.work.is_running():
            self.work.start()

    async def cog_unload(self) -> None:
        self.work.cancel()

    def wake_at(self, moment: int) -> None:
        seconds = max(1, moment - self._woke_at)
        if seconds < (self.work.seconds or 0):
            self.work.change_interval(seconds=seconds)

    def wake_soon(self) -> None:
        self.wake_at(0)

    @tasks.loop(seconds=REST_SECONDS)
    async def work(self) -> None:
        """Each job is a task of its own, so that a long backup holds up no race's end."""
        self._woke_at = clock.now()
        self.work.change_interval(seconds=1 if self._running else REST_SECONDS)
        for job in self.jobs:
            if job not in self._running and not self.bot.closing:
                self._running.add(job)
                self.bot.in_hand.add(task := asyncio.create_task(self._do(job)))
                task.add_done_callback(self.bot.in_hand.discard)

    async def _do(self, job: Job) -> None:
        try:
            await job()
            self._failing.discard(job)
        except Exception as error:
            if job not in self._failing:  # once, not at every try
                is_bug = not isinstance(error, sqlite3.Error)
                log.error("Due work failed, and will be retried: %s", error, exc_info=is_bug)
            self._failing.add(job)
        finally:
            self._running.discard(job)
