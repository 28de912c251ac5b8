"""The jobs that belong to no mode: deadlines, deliveries, erasure and backups."""

import asyncio

from cogs.hitblow.play.app import App
from cogs.hitblow.play.erasing import update_boards
from cogs.hitblow.play.mode import Job
from cogs.hitblow.settings import Settings
from cogs.hitblow.storage import erasure
from cogs.hitblow.storage.backups import Backups
from cogs.hitblow.storage.opening import rescue_if_gone
from cogs.hitblow.storage.servers import Servers
from cogs.hitblow.system import clock

_SECONDS = 10  # between looks, unless a deadline comes sooner
_SOON_SECONDS = 5  # where somebody may be waiting
_AT_ONCE = 200


def jobs_for(settings: Settings) -> list[Job]:
    """Return the jobs that every bot runs."""
    return [
        Job(end_overdue, _SECONDS),
        Job(sweep, _SOON_SECONDS),
        Job(erase_due, 60),
        Job(erase_listed, _SOON_SECONDS),
        Job(watch_the_file, 20),
        Job(back_up, 3600),
    ]


async def end_overdue(app: App) -> int | None:
    """Time out the games whose deadline has passed, and return the next deadline."""
    await app.referee.clock_steps.follow()
    for record in await app.store.ending_by(clock.now(), _AT_ONCE):
        await app.referee.time_out(record)
    return await app.store.next_deadline()


async def sweep(app: App) -> int | None:
    """Wake the games that have a delivery due, and return when the next one is."""
    if (due := await app.store.deliveries.next_due()) and due <= clock.now():
        app.delivery.sweep()
    return due


async def erase_due(app: App) -> None:
    """Erase the servers that the bot left long ago."""
    assert app.bot.user is not None
    servers = Servers(app.store.database, app.bot.user.id)
    while due := await servers.due_for_erasure():  # asked again, since the bot can be back
        await erasure.erase_some(app.store, due[0])
    await app.store.database.scrub()


async def erase_listed(app: App) -> None:
    """Erase the people whom `hitblow forget` has added to the list of erasures."""
    await update_boards(app, await erasure.catch_up(app.store))


async def watch_the_file(app: App) -> None:
    """Save a copy and stop the bot, if the database's file has been deleted or replaced."""
    await rescue_if_gone(app.store.database, Backups(app.settings))


async def back_up(app: App) -> int | None:
    """Make the daily backup if it is due, delete old copies, and return when either is next due."""
    backups = Backups(app.settings)
    try:
        if app.store.database.is_in_place:
            await asyncio.to_thread(backups.make_if_due, lambda: app.background.closing)
    finally:  # a full disk is no reason to keep anyone's data for longer
        due = await asyncio.to_thread(backups.expire)
    return due
