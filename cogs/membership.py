"""Erasing a server's data when the bot is removed from it."""

import logging

import discord
from discord.ext import commands

from bot.client import HitBlowBot
from bot.storage import erasure

log = logging.getLogger(__name__)


class Membership(commands.Cog):
    def __init__(self, bot: HitBlowBot) -> None:
        self.bot = bot

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await erasure.note_servers(self.bot.store, self._bot_id, [guild.id])

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._forget(guild.id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        """Catch up on removals that happened offline. A server in an outage is still listed."""
        present, shards = {guild.id for guild in self.bot.guilds}, self.bot.shard_count or 1
        for guild_id in await erasure.noted_servers(self.bot.store, self._bot_id) - present:
            if (guild_id >> 22) % shards == shard and not self.bot.get_guild(guild_id):
                await self._forget(guild_id)
        still_in = [guild.id for guild in self.bot.guilds if guild.shard_id == shard]
        await erasure.note_servers(self.bot.store, self._bot_id, still_in)

    @property
    def _bot_id(self) -> int:
        assert self.bot.user is not None
        return self.bot.user.id

    async def _forget(self, guild_id: int) -> None:
        await erasure.forget_server(self.bot.store, guild_id)
        log.info("Removed from server %d, so its games were erased", guild_id)
