"""Ending the games whose time is up, and seeing that every ending reaches its board."""

import asyncio

from bot import clock
from cogs.app import App
from cogs.delivery import refresh
from cogs.due import REST_SECONDS

_AT_ONCE = 20  # boards a second, well inside Discord's limit of 50 requests
_SECOND_TRY_SECONDS, _TOO_OLD_SECONDS = 30, 24 * 3600


async def end_overdue(app: App) -> None:
    ended = []
    for record in await app.store.ending_by(clock.now() + REST_SECONDS, _AT_ONCE):
        app.due.wake_at(record.game.deadline or 0)
        is_overdue = record.game.is_overdue(now := clock.now())
        if is_overdue and await app.store.save(record, record.game.timed_out(), now):
            ended.append(record.id)
    await asyncio.gather(*(refresh(app, game_id) for game_id in ended))


async def show_missed_endings(app: App) -> None:
    """A fault or a restart can come between a game's end and its edit. It gets one more try."""
    after, before = clock.now() - _TOO_OLD_SECONDS, clock.now() - _SECOND_TRY_SECONDS
    for record in await app.store.ended_unshown(after, before, _AT_ONCE):
        await refresh(app, record.id)
        await app.store.mark_shown(record)
