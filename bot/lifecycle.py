"""`hitblow run`: the life of the process, from logging in to a clean stop."""

import asyncio
import gc
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.client import HitBlowBot
from bot.settings import Settings, SetupError
from bot.storage.database import Database

log = logging.getLogger(__name__)

PORTAL = "https://discord.com/developers/applications"
_GET_A_TOKEN = f"open {PORTAL}, choose or create an application, and press Bot > Reset Token"
_BAD_TOKEN = f"Discord refused DISCORD_TOKEN: {_GET_A_TOKEN} for a new one."
_BAD_SHARDS = "Discord refused the shards: correct HITBLOW_SHARD_COUNT and HITBLOW_SHARD_IDS."
_TOO_FEW_SHARDS = 4011
_CLOSE_CODES = {4004: _BAD_TOKEN, 4010: _BAD_SHARDS, _TOO_FEW_SHARDS: _BAD_SHARDS}
# Together under the five seconds in which a stop is promised.
_FINISH_SECONDS, _GOODBYE_SECONDS = 3, 1


async def serve(settings: Settings) -> int:
    """Run until a signal, and return the exit code."""
    if not settings.token:
        raise SetupError(f"No token: {_GET_A_TOKEN}, then put DISCORD_TOKEN=<token> in .env.")
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))

    database = await Database.open(settings.database)
    bot = HitBlowBot(settings, database)
    # By default the garbage collector takes a quarter of the time under load. What is loaded by
    # now stays for good, and most of the rest is freed without it.
    gc.freeze()
    gc.set_threshold(10_000, 5, 5)
    playing = asyncio.create_task(_play(bot, settings))
    playing.add_done_callback(lambda _: stop.set())
    try:
        await stop.wait()
        return playing.result() if playing.done() else 0
    finally:
        await bot.finish_moves(_FINISH_SECONDS)
        playing.cancel()
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.close(), _GOODBYE_SECONDS)
        await database.close()


async def _play(bot: HitBlowBot, settings: Settings) -> int:
    try:
        await bot.start(settings.token)
    except discord.LoginFailure:
        raise SetupError(_BAD_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise SetupError(
            f"Discord refused to send messages' text: at {PORTAL} turn on Bot > Message Content "
            "Intent, or set HITBLOW_READ_MESSAGES=false."
        ) from None
    except discord.ConnectionClosed as error:
        # With automatic shards, the next start asks Discord how many it now wants.
        restart_cures = error.code == _TOO_FEW_SHARDS and settings.shard_count is None
        if error.code in _CLOSE_CODES and not restart_cures:
            raise SetupError(_CLOSE_CODES[error.code]) from None
        log.error("Discord closed the connection: %s", error)
    except (OSError, aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        log.error("Cannot reach Discord, so check the network and try again: %s", error)
    return 1
