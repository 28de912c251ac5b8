"""Following the bot in and out of servers, and noticing that a channel has gone."""

import logging
from functools import partial

import discord

from cogs.hitblow.play.app import App
from cogs.hitblow.storage.servers import GRACE_DAYS, Servers
from cogs.hitblow.system import clock
from cogs.hitblow.transport.errors import best_effort
from hitblow.games.game import Outcome

log = logging.getLogger(__name__)


class Membership:
    """Keeps the stored servers and games in step with the servers and channels that exist."""

    def __init__(self, app: App) -> None:
        self._app, self._bot, self._store = app, app.bot, app.store
        # Since their shard's last login. An automatically sharded bot's own list of servers keeps
        # one that it left while offline.
        self._heard_from = {guild.id for guild in app.bot.guilds}

    @property
    def _servers(self) -> Servers:
        assert self._bot.user is not None  # which it is not until the bot has logged in
        return Servers(self._store.database, self._bot.user.id)

    def shard_connected(self, shard: int) -> None:
        """Forget which of a shard's servers were heard from, to learn afresh which are gone."""
        self._heard_from = {each for each in self._heard_from if self._shard_of(each) != shard}

    def trust_the_list_of_servers(self) -> None:
        """Catch up with the bot's own list, where its servers' events came before the cog did."""
        self._heard_from = {guild.id for guild in self._bot.guilds}
        bot = self._bot
        for shard in bot.shards if isinstance(bot, discord.AutoShardedClient) else [bot.shard_id]:
            self.catch_up(shard or 0)

    def catch_up(self, shard: int) -> None:
        """Start to catch up on what happened to a shard's servers while it was offline."""
        self._app.background.start(("catch up", shard), partial(self._catch_up, shard))

    async def is_in(self, guild: discord.Guild) -> None:
        """Record that the bot is in a server."""
        self._heard_from.add(guild.id)
        await self._servers.joined([guild.id])

    async def joined(self, guild: discord.Guild) -> bool:
        """Record that the bot has been added to a server, and say whether that is news."""
        was_stored = await self._servers.is_present(guild.id)
        is_new = not was_stored and guild.id not in self._heard_from  # an event can come twice
        await self.is_in(guild)
        return is_new

    async def left(self, guild_id: int) -> None:
        """Record that the bot is out of a server, whose data will be erased unless it returns."""
        self._heard_from.discard(guild_id)
        await self._servers.left(guild_id)
        log.info("Out of server %d: it is erased unless I am back in %d days", guild_id, GRACE_DAYS)

    async def end_games_in(self, channel_id: int) -> None:
        """End the games of a channel that has been deleted."""
        for record in await self._store.live(channel_id):
            stopped = record.game.ended(Outcome.STOPPED)
            await self._store.save(record, stopped, clock.now(), deliver=False)  # no board is left

    async def _catch_up(self, shard: int) -> None:
        in_outage = {guild.id for guild in self._bot.guilds if guild.unavailable}
        await self._servers.joined(in_outage | self._heard_from)
        for guild_id in await self._servers.present() - in_outage - self._heard_from:
            if self._shard_of(guild_id) == shard:
                await self.left(guild_id)
        for server_id, channel_id in await self._store.live_channels():
            guild = self._bot.get_guild(server_id or 0)
            is_ours = guild and guild.shard_id == shard and not guild.unavailable
            # An archived thread is not listed either, so Discord has to be asked.
            if guild and is_ours and not guild.get_channel_or_thread(channel_id):
                with best_effort("look for a channel"):
                    if await self._app.sender.is_deleted(channel_id):
                        await self.end_games_in(channel_id)

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self._bot.shard_count or 1)
