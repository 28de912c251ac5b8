"""Somebody else's bot, with a cog, commands and an error handler of its own.

The test copies it into an empty folder. Its argument is the port of a loopback Discord.
"""

import asyncio
import gc
import json
import logging
import os
import sys
import threading
from pathlib import Path

import discord
from discord.ext import commands
from yarl import URL

OWN_COG = """
from discord import app_commands
from discord.ext import commands

class Own(commands.Cog):
    @app_commands.command(description="Play Hit & Blow")
    async def boom(self, interaction, length: int = 0):
        raise ZeroDivisionError

async def setup(bot):
    await bot.add_cog(Own())
"""

bot = commands.Bot("!", intents=discord.Intents.default(), guild_ready_timeout=0.05)


@bot.tree.error
async def on_error(interaction, error):
    print("the host's handler:", error, flush=True)
    await interaction.response.send_message("the host's handler")


@bot.tree.command()
async def admin(interaction: discord.Interaction, action: str):
    """Load, reload or unload the cog, and then describe the process."""
    if action == "add":
        from cogs.hitblow import HitBlow, Settings

        await bot.add_cog(HitBlow(bot, Settings(database=Path("given.db"))))
    elif action == "translate":
        await bot.tree.set_translator(discord.app_commands.Translator())
    elif action != "look":
        await getattr(bot, f"{action}_extension")("cogs.hitblow")
    # The event loop's own threads are called asyncio_0 and so on.
    threads = [each.name for each in threading.enumerate() if "asyncio" not in each.name]
    state = {
        "tasks": sorted(each.get_coro().__qualname__ for each in asyncio.all_tasks()),
        "threads": len(threads),
        "translator": type(bot.tree.translator).__name__,
        "process": [gc.get_threshold(), sys.getswitchinterval(), len(logging.root.handlers)],
    }
    await interaction.response.send_message(json.dumps(state))


async def main(port):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://127.0.0.1:{port}/socket")
    await bot.load_extension("cogs.own")
    if "LATE" not in os.environ:
        await bot.load_extension("cogs.hitblow")
    async with bot:
        await bot.login("the.hosts.token")
        await bot.tree.sync()
        await bot.connect()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
