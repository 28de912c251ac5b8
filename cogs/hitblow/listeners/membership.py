"""Following the bot in and out of servers, and noticing that a channel has gone."""

import logging

import discord
from discord.ext import commands

from bot.client import HitBlowBot
from cogs.hitblow.storage.servers import GRACE_DAYS, Servers
from cogs.hitblow.system import clock
from cogs.hitblow.transport.errors import best_effort
from hitblow.games.game import Outcome

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL = 10003


class Membership(commands.Cog):
    def __init__(self, bot: HitBlowBot) -> None:
        assert bot.user is not None
        self.bot, self.store = bot, bot.store
        self.servers = Servers(bot.store.database, bot.user.id)
        # Since their shard's last login. discord.py's own list keeps a server left while offline.
        self._heard_from: set[int] = set()

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        """Forget which of a shard's servers were heard from, to learn afresh which are gone."""
        self._heard_from = {each for each in self._heard_from if self._shard_of(each) != shard}

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._heard_from.add(guild.id)
        await self.servers.joined([guild.id])

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._left(guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._end_games_in(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._end_games_in(event.thread_id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        """Catch up on what happened offline. A server in an outage is still listed."""
        in_outage = {guild.id for guild in self.bot.guilds if guild.unavailable}
        await self.servers.joined(in_outage)
        for guild_id in await self.servers.present() - in_outage - self._heard_from:
            if self._shard_of(guild_id) == shard:
                await self._left(guild_id)
        for server_id, channel_id in await self.store.live_channels():
            guild = self.bot.get_guild(server_id or 0)
            is_ours = guild and guild.shard_id == shard and not guild.unavailable
            if guild and is_ours and not guild.get_channel_or_thread(channel_id):
                with best_effort("look for a channel"):
                    await self._end_games_if_gone(channel_id)

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self.bot.shard_count or 1)

    async def _left(self, guild_id: int) -> None:
        """Record that the bot is out of a server, whose data will be erased unless it returns."""
        self._heard_from.discard(guild_id)
        await self.servers.left(guild_id)
        log.info("Out of server %d: it is erased unless I am back in %d days", guild_id, GRACE_DAYS)

    async def _end_games_if_gone(self, channel_id: int) -> None:
        """Ask Discord about a channel, and end its games if it has been deleted."""
        try:
            await self.bot.fetch_channel(channel_id)  # an archived thread is not listed either
        except discord.NotFound as error:
            if error.code == _UNKNOWN_CHANNEL:
                await self._end_games_in(channel_id)

    async def _end_games_in(self, channel_id: int) -> None:
        for record in await self.store.live(channel_id):
            stopped = record.game.ended(Outcome.STOPPED)
            await self.store.save(record, stopped, clock.now(), deliver=False)  # no board is left
