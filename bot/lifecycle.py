"""`hitblow run`: the life of the process, from logging in to a clean stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

import discord

from bot import portal
from bot.client import HitBlowBot
from bot.heartbeat import Heartbeat
from cogs.hitblow import Settings, SetupError
from hitblow import __version__
from hitblow.text.language import load_languages

log = logging.getLogger(__name__)

_BAD_SHARDS = "Discord refused the shards: correct HITBLOW_SHARD_COUNT and HITBLOW_SHARD_IDS."
_TOO_FEW_SHARDS = 4011
_CLOSE_CODES = {4004: portal.BAD_TOKEN, 4010: _BAD_SHARDS, _TOO_FEW_SHARDS: _BAD_SHARDS}
_GOODBYE_SECONDS = 1  # with the cog's three, under the five in which a stop is promised
_VOICE_FIELDS = ("bitrate", "user_limit")  # which discord.py expects in every voice channel


def run(settings: Settings) -> int:
    """Run until a signal, and return the exit code."""
    if not settings.token:
        raise SetupError(portal.NO_TOKEN)
    portal.silence_unused_features()
    load_languages()  # the cog would use a thread, whose memory the others could never reuse
    return asyncio.run(_serve(settings))


async def _serve(settings: Settings) -> int:
    """Load the cog and run the bot until it stops or gets a signal. Then close both."""
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    bot = HitBlowBot(settings)
    await bot.add_hitblow()  # before logging in, so that a bad database wastes no login
    # Not sooner: a signal during a long migration must end the process, which loses nothing.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    # By default the garbage collector takes a quarter of the time under load. What is loaded by
    # now stays for good, and most of the rest is freed without it.
    gc.collect()
    gc.freeze()
    gc.set_threshold(36_000, 0, 2)
    # A statement takes the interpreter's lock several times, and by default waits 5 ms for each.
    sys.setswitchinterval(0.0005)
    playing = asyncio.create_task(_play(bot, settings))
    playing.add_done_callback(lambda _: stop.set())
    faults: list[SetupError] = []

    @bot.listen()
    async def on_hitblow_fault(fault: SetupError) -> None:
        faults.append(fault)
        stop.set()

    try:
        await stop.wait()
        if faults:
            return faults[0].exit_code
        return playing.result() if playing.done() else 0
    finally:
        await bot.hitblow.finish_moves()
        playing.cancel()
        await bot.remove_cog(bot.hitblow.qualified_name)
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.close(), _GOODBYE_SECONDS)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.signal(signal.SIGINT, signal.default_int_handler)


async def _play(bot: HitBlowBot, settings: Settings) -> int:
    """Stay connected to Discord. If that fails, say why, and return the exit code."""

    @bot.listen()
    async def on_ready() -> None:
        bot.remove_listener(on_ready)  # it comes again after a new login
        _log_summary(bot, settings)
        if settings.heartbeat_url:
            await Heartbeat(bot, settings.heartbeat_url).run()

    try:
        await bot.start(settings.token)
    except discord.LoginFailure:
        raise SetupError(portal.BAD_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise SetupError(portal.NO_CONTENT) from None
    except discord.ConnectionClosed as error:
        # With automatic shards, the next start asks Discord how many it now wants.
        restart_cures = error.code == _TOO_FEW_SHARDS and settings.shard_count is None
        if error.code in _CLOSE_CODES and not restart_cures:
            raise SetupError(_CLOSE_CODES[error.code]) from None
        log.error("Discord closed the connection: %s", error)
    except (*portal.REQUEST_FAULTS, discord.GatewayNotFound) as error:
        log.error("%s", portal.why_unreachable(error))
        if seconds := portal.seconds_to_wait(error):
            log.info("Waiting for %.0f seconds, and then exiting to be restarted", seconds)
            await asyncio.sleep(seconds)
    except KeyError as error:
        if error.args[0] not in _VOICE_FIELDS:
            raise
        log.error(
            "discord.py could not read a voice channel that came without %s, perhaps as it is "
            "hidden from the bot. Upgrade discord.py, or let the bot view every voice channel.",
            error,
        )
    return 1


def _log_summary(bot: HitBlowBot, settings: Settings) -> None:
    features = {
        "message reading": settings.read_messages,
        "user installs": bot.installs.user,
        f"backups to {settings.backup_folder}": settings.backup_keep,
        "heartbeat": settings.heartbeat_url,
        "proxy": portal.proxy_for(settings),
        "contact": settings.contact,
    }
    parts = [
        f"database {settings.database.resolve()}, format {bot.hitblow.database_format}",
        f"servers: {len(bot.guilds)}",
        f"shards: {','.join(map(str, bot.shards))} of {bot.shard_count}",
        f"optional features: {', '.join(name for name, on in features.items() if on) or 'none'}",
    ]
    if bot.has_commands:
        log.info("hitblow %s is ready; %s", __version__, "; ".join(parts))
    else:
        warning = "hitblow %s is connected, but its commands are missing or out of date; %s"
        log.warning(warning, __version__, "; ".join(parts))
