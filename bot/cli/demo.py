"""`hitblow demo`: the real bot in SimCord's browser preview, with no token and no network."""

import asyncio
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.runtime.client import HitBlowBot
from bot.settings import Settings
from bot.storage.database import Database
from bot.system.faults import SetupError

_STEP_SECONDS = 10
_WELCOME = (
    "The home panel is below, and `/hitblow play` brings it back. For a command, type /, pick one "
    'and press Send. "Viewing as" switches players. Use one window: a second is not kept up to '
    "date. Refresh shows what has happened by itself, such as a race's end. If the page "
    "freezes, reload it."
)


async def run_demo(port: int) -> None:
    with TemporaryDirectory() as folder:
        database = await Database.open(Path(folder, "demo.db"))
        bot = HitBlowBot(Settings(read_messages=True, shard_count=1), database)
        try:
            async with simcord.run(bot, settle_timeout=30) as env:
                assert bot.user is not None
                await bot.user.edit(username="hitblow")
                guild = env.create_guild("Hit & Blow demo")
                channel = guild.create_text_channel("hit-and-blow")
                may = discord.Permissions(manage_guild=True)  # so that they can try `settings`
                role = guild.create_role("manager", permissions=may)
                users = env.create_user("player"), env.create_user("friend")
                players = [guild.add_member(user, roles=[role]) for user in users]
                # The preview shows no DMs. With them closed, typing errors are explained here.
                env.inject_error("POST", "/users/@me/channels", status=403, times=None)
                await players[1].send(channel, _WELCOME)
                await players[0].slash(channel, "hitblow play")
                preview = env.preview(channel, viewers=players, layout="channel", port=port)
                async with preview:
                    print(f"Open {preview.url}")
                    print("Discord is simulated and nothing is kept. Ctrl+C stops.", flush=True)
                    await _keep_time(env, until=asyncio.ensure_future(preview.wait_closed()))
        except simcord.SetupError as error:
            raise SetupError(f"The demo could not start ({error}): try another --port.") from None
        finally:
            bot.solver.close()
            await database.close()


async def _keep_time(env: simcord.Env, until: asyncio.Future[None]) -> None:
    """SimCord's clock stands still unless it is moved. Not often: it refuses a tap meanwhile."""
    while not (await asyncio.wait([until], timeout=_STEP_SECONDS))[0]:
        with suppress(simcord.SetupError):  # a player's action is under way
            await env.advance_time(_STEP_SECONDS)
