"""`hitblow demo`: the real bot in SimCord's browser preview, with no token and no network."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord

from bot.client import HitBlowBot
from bot.faults import SetupError
from bot.settings import Settings
from bot.storage.database import Database
from bot.throttle import Throttle

_WELCOME = (
    "A game has started below, and `/hitblow stop` ends it. For a command, type /, pick one and "
    'press Send. "Viewing as" switches players. Use one window: a second is not kept up to date.'
)


async def run_demo(port: int) -> None:
    with TemporaryDirectory() as folder:
        database = await Database.open(Path(folder, "demo.db"))
        bot = HitBlowBot(Settings(read_messages=True, shard_count=1), database)
        # SimCord freezes the usual clock, and a rate limit's window would never close.
        bot.throttle = Throttle(time.perf_counter)
        try:
            async with simcord.run(bot, settle_timeout=30) as env:
                assert bot.user is not None
                await bot.user.edit(username="hitblow")
                guild = env.create_guild("Hit & Blow demo")
                channel = guild.create_text_channel("hit-and-blow")
                players = [guild.add_member(env.create_user(name)) for name in ("player", "friend")]
                # The preview shows no DMs. With them closed, typing errors are explained here.
                env.inject_error("POST", "/users/@me/channels", status=403, times=None)
                await players[1].send(channel, _WELCOME)
                await players[0].slash(channel, "hitblow start")
                preview = env.preview(channel, viewers=players, layout="channel", port=port)
                async with preview:
                    print(f"Think of a number and open {preview.url}")
                    print("Discord is simulated and nothing is kept. Ctrl+C stops.", flush=True)
                    await preview.wait_closed()
        except simcord.SetupError as error:
            raise SetupError(f"The demo could not start ({error}): try another --port.") from None
        finally:
            bot.solver.close()
            await database.close()
