"""The jobs that belong to no mode: deadlines, deliveries, erasure, backups and the heartbeat."""

import logging

import aiohttp

from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Job
from cogs.hitblow.settings import Settings
from cogs.hitblow.storage import backups, erasure, proposals
from cogs.hitblow.storage.games import KEPT_SECONDS
from cogs.hitblow.storage.servers import Servers
from cogs.hitblow.system import clock
from cogs.hitblow.system.faults import describe

_SECONDS = 10  # between looks, unless a deadline comes sooner
_AT_ONCE = 200
log = logging.getLogger(__name__)
_TIMEOUT = aiohttp.ClientTimeout(10)


def jobs_for(settings: Settings) -> list[Job]:
    """Return the jobs that the host's settings call for."""
    jobs = [
        Job(end_overdue, _SECONDS),
        Job(sweep, _SECONDS),
        Job(erase_due, 60),
    ]
    if settings.backup_dir:
        jobs.append(Job(back_up, 3600))
    if settings.heartbeat_url:
        jobs.append(Job(Heartbeat(settings.heartbeat_url).beat, 60))
    return jobs


async def end_overdue(app: App) -> int | None:
    """Time out the games whose deadline has passed, and return the next deadline."""
    for record in await app.store.ending_by(clock.now(), _AT_ONCE):
        await app.referee.time_out(record)
    return await app.store.next_deadline()


async def sweep(app: App) -> int | None:
    """Wake the games that have a delivery due, and return when the next one is."""
    due = await app.store.deliveries.due(_AT_ONCE)
    for game_id, moment in due:
        if moment > clock.now():
            return moment
        app.delivery.wake_if_neglected(game_id)
    return clock.now() if len(due) == _AT_ONCE else None


async def erase_due(app: App) -> None:
    """Erase the servers that the bot left long ago, and old proposals."""
    assert app.bot.user is not None
    servers = Servers(app.store.database, app.bot.user.id)
    while due := await servers.due_for_erasure():  # asked again, since the bot can be back
        await erasure.erase_some(app.store, due[0])
    await proposals.expire(app.store.database, clock.now() - KEPT_SECONDS)
    await app.store.database.scrub()


async def back_up(app: App) -> None:
    """Make the daily backup, if it is due."""
    settings, database = app.bot.settings, app.store.database
    assert settings.backup_dir is not None
    folder, keep = settings.backup_dir.resolve(), settings.backup_keep
    await backups.make_if_due(database, folder, keep, give_up=lambda: app.bot.closing)


class Heartbeat:
    """Tells the host's monitor that all is well. Silence is the alarm."""

    def __init__(self, url: str) -> None:
        self._url, self._is_failing = url, False

    async def beat(self, app: App) -> None:
        """Fetch the monitor's URL, if the bot is connected and can write to its database."""
        if any(shard.is_closed() for shard in app.bot.shards.values()):
            return
        await app.store.database.check_writable()
        try:
            async with aiohttp.ClientSession(timeout=_TIMEOUT, trust_env=True) as session:
                await session.get(self._url, raise_for_status=True)
            self._is_failing = False
        except (aiohttp.ClientError, OSError) as fault:
            if not self._is_failing:
                log.warning("Could not fetch HITBLOW_HEARTBEAT_URL: %s", describe(fault))
            self._is_failing = True
