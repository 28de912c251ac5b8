"""Ending the games whose time is up, and seeing that every ending reaches its board."""

from bot.system import clock
from cogs.play.mode import App

SECONDS = 10  # between looks, unless a deadline comes sooner
_AT_ONCE = 200
_SECOND_TRY_SECONDS, _TOO_OLD_SECONDS = 30, 24 * 3600


async def end_overdue(app: App) -> int | None:
    for record in await app.store.ending_by(clock.now(), _AT_ONCE):
        await app.referee.time_out(record)
    return await app.store.next_deadline()


async def show_missed_endings(app: App) -> None:
    """A fault or a restart can come between a game's end and its edit. It gets one more try."""
    after, before = clock.now() - _TOO_OLD_SECONDS, clock.now() - _SECOND_TRY_SECONDS
    for record in await app.store.ended_unshown(after, before, _AT_ONCE):
        await app.store.mark_shown(record)
        app.boards.sync(record)
