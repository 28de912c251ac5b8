"""The Discord client, and the resources that its cogs share."""

import asyncio
import logging
from typing import Any

import discord
from discord.app_commands import AppInstallationType
from discord.ext import commands

from bot.portal import invite_link, proxy_for
from cogs.hitblow.settings import Settings
from cogs.hitblow.solver import Solver
from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.games import Store
from cogs.hitblow.system import clock
from cogs.hitblow.system.faults import describe

log = logging.getLogger(__name__)


class HitBlowBot(commands.AutoShardedBot):
    """The Discord client, which also holds the settings, the store and the solver."""

    def __init__(self, settings: Settings, database: Database) -> None:
        shards: dict[str, Any] = {
            "shard_count": settings.shard_count,
            "shard_ids": settings.shard_ids,
        }
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(
                guilds=True, messages=True, message_content=settings.read_messages
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            max_ratelimit_timeout=30,  # its least: a longer wait is raised, and not slept through
            proxy=proxy_for(settings),
            **shards,
        )
        clock.source = discord.utils.utcnow
        self.settings = settings
        self.store = Store(database)
        self.solver = Solver()
        self.unfinished_tasks: set[asyncio.Task[Any]] = set()
        self.closing = False
        self.has_commands = True
        self.command_id: int | None = None  # of /hitblow, for clickable mentions

    async def setup_hook(self) -> None:
        await self.store.settings.load()
        await self.load_extension("cogs.hitblow")
        # Commands are global, so one process is enough. This runs once, not on each reconnect.
        if 0 in (self.settings.shard_ids or [0]):
            try:
                for command in await self.tree.sync():
                    self.command_id = command.id
            except (discord.HTTPException, discord.RateLimited) as error:
                log.error("Could not sync the commands: %s", describe(error))
                self.has_commands = False
        assert self.application_id is not None
        log.info("Invite the bot to a server: %s", invite_link(self.application_id))

    @property
    def installs(self) -> AppInstallationType:
        """The ways of installing the app, to a server or to a user, that it has turned on.

        Discord refuses a command that names any other.
        """
        assert self.application is not None
        by_user = self.application.user_integration_config is not None
        in_server = self.application.guild_integration_config is not None or not by_user
        return AppInstallationType(guild=in_server, user=by_user)

    async def on_message(self, message: discord.Message, /) -> None:
        """Do nothing, since the bot has no prefix commands to look for."""

    def finish_before_closing(self, task: asyncio.Task[Any] | None) -> None:
        """Have a shutdown wait a while for this task."""
        assert task is not None
        self.unfinished_tasks.add(task)
        task.add_done_callback(self.unfinished_tasks.discard)

    async def finish_moves(self, seconds: float) -> None:
        """Refuse new moves, and give the unfinished ones some seconds to finish."""
        self.closing = True
        if self.unfinished_tasks:
            _, late = await asyncio.wait(self.unfinished_tasks, timeout=seconds)
            for task in late:
                task.cancel()
        self.solver.close()
