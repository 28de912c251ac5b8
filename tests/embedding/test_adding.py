"""Adding and removing the cog, in a bot that has not logged in."""

import discord
import pytest
from discord.ext import commands

from cogs.hitblow import HitBlow, Settings, SetupError


async def test_a_cog_that_failed_or_was_removed_leaves_no_command(tmp_path):
    bot = commands.Bot("!", intents=discord.Intents.default())
    (tmp_path / "bad.db").write_text("not a database" * 100)
    with pytest.raises(SetupError):
        await bot.add_cog(HitBlow(bot, Settings(database=tmp_path / "bad.db")))
    for _ in range(2):
        assert bot.tree.get_commands() == []
        await bot.add_cog(HitBlow(bot, Settings(database=tmp_path / "good.db")))
        assert bot.tree.get_command("hitblow").get_command("start")
        await bot.remove_cog("HitBlow")
