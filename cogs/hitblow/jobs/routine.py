"""The jobs that belong to no mode: deadlines, deliveries, erasure and backups."""

from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Job
from cogs.hitblow.settings import Settings
from cogs.hitblow.storage import backups, erasure
from cogs.hitblow.storage.servers import Servers
from cogs.hitblow.system import clock

_SECONDS = 10  # between looks, unless a deadline comes sooner
_SWEEP_SECONDS = 5
_AT_ONCE = 200


def jobs_for(settings: Settings) -> list[Job]:
    """Return the jobs that the host's settings call for."""
    jobs = [
        Job(end_overdue, _SECONDS),
        Job(sweep, _SWEEP_SECONDS),
        Job(erase_due, 60),
    ]
    if settings.backup_dir:
        jobs.append(Job(back_up, 3600))
    return jobs


async def end_overdue(app: App) -> int | None:
    """Time out the games whose deadline has passed, and return the next deadline."""
    for record in await app.store.ending_by(clock.now(), _AT_ONCE):
        await app.referee.time_out(record)
    return await app.store.next_deadline()


async def sweep(app: App) -> int | None:
    """Wake the games that have a delivery due, and return when the next one is."""
    app.delivery.sweep()
    return await app.store.deliveries.next_due()


async def erase_due(app: App) -> None:
    """Erase the servers that the bot left long ago."""
    assert app.bot.user is not None
    servers = Servers(app.store.database, app.bot.user.id)
    while due := await servers.due_for_erasure():  # asked again, since the bot can be back
        await erasure.erase_some(app.store, due[0])
    await app.store.database.scrub()


async def back_up(app: App) -> None:
    """Make the daily backup, if it is due."""
    settings, database = app.settings, app.store.database
    assert settings.backup_dir is not None
    folder, keep = settings.backup_dir.resolve(), settings.backup_keep
    await backups.make_if_due(database, folder, keep, give_up=lambda: app.background.closing)
