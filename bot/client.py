"""Our own bot: a Discord client whose only job is to host the cog."""

import asyncio
import logging
from typing import Any

import discord
from discord.app_commands import AppCommandContext, AppInstallationType
from discord.ext import commands

from bot.portal import REQUEST_FAULTS, invite_link, proxy_for, seconds_to_wait
from cogs.hitblow import HitBlow, Settings, describe

log = logging.getLogger(__name__)

_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 2, 300  # between tries at syncing the commands


class HitBlowBot(commands.AutoShardedBot):
    """A client that asks Discord for as little as the cog needs."""

    def __init__(self, settings: Settings) -> None:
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
        self.settings = settings
        self.hitblow = HitBlow(self, settings, dedicated=True)
        self.has_commands = True
        self._syncing: asyncio.Task[None] | None = None
        self.tree.error(self.hitblow.report_command_error)  # such as a command that has gone

    async def add_hitblow(self) -> None:
        """Load the cog, unless it is loaded already."""
        if not self.cogs:
            await self.add_cog(self.hitblow)

    async def setup_hook(self) -> None:
        await self.add_hitblow()
        self.tree.allowed_installs = installs = self.installs
        self.tree.allowed_contexts = AppCommandContext(
            guild=True, dm_channel=True, private_channel=installs.user
        )
        # Commands are global, so one process is enough. This runs once, not on each reconnect.
        if 0 in (self.settings.shard_ids or [0]) and (fault := await self._sync_commands()):
            self._syncing = asyncio.create_task(self._keep_syncing(fault))
        assert self.application_id is not None
        log.info("Invite the bot to a server: %s", invite_link(self.application_id))

    async def _sync_commands(self) -> Exception | None:
        """Register the commands. Return the fault, if there is one that another try may mend."""
        try:
            self.hitblow.link_commands(await self.tree.sync())
        except REQUEST_FAULTS as fault:
            self.has_commands = False
            if isinstance(fault, discord.HTTPException) and fault.status == 400:  # a bad field
                log.error("Could not sync the commands: %s", describe(fault))
                return None
            log.warning("Could not sync the commands, and will try again: %s", describe(fault))
            return fault
        self.has_commands = True
        return None

    async def _keep_syncing(self, fault: Exception | None) -> None:
        """Try again, more and more slowly, while games go on with the commands as they were."""
        pause = _FIRST_PAUSE_SECONDS
        while fault:
            await asyncio.sleep(max(pause, seconds_to_wait(fault)))
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
            fault = await self._sync_commands()
        if self.has_commands:
            log.info("The commands are synced")

    async def close(self) -> None:
        if self._syncing:
            self._syncing.cancel()
        await super().close()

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
