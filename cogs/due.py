"""The one loop for work that falls due. Each job finds its own rows, so a restart loses none."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable, Sequence

from discord.ext import commands, tasks

from bot.client import HitBlowBot

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[None]]


class Due(commands.Cog):
    def __init__(self, bot: HitBlowBot, jobs: Sequence[Job]) -> None:
        self.bot, self.jobs = bot, jobs
        self._failing: set[Job] = set()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Not sooner: until then the bot does not know which servers it is in."""
        if not self.work.is_running():
            self.work.start()

    async def cog_unload(self) -> None:
        self.work.cancel()

    @tasks.loop(seconds=1)
    async def work(self) -> None:
        for job in self.jobs:
            if self.bot.closing:
                return
            try:
                await job()
                self._failing.discard(job)
            except Exception as error:
                if job not in self._failing:  # once, not every second
                    is_bug = not isinstance(error, sqlite3.Error)
                    log.error("Due work failed, and will be retried: %s", error, exc_info=is_bug)
                self._failing.add(job)
