"""Making a move: have the referee save it, then show it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from discord.utils import snowflake_time

from bot import clock
from bot.referee import Occupied
from bot.storage.records import G, Record
from cogs.callers import Caller
from cogs.delivery import aside, refresh, show, show_first, show_privately
from cogs.pages import notices
from hitblow.games.game import Game
from hitblow.refusals import Reason, Refusal

_SETTLE_SECONDS, _CROSSING_SECONDS = 0.2, 10


async def begin(caller: Caller, game: Game) -> None:
    app = caller.app
    async with _announcing_endings(caller):
        try:
            record = await app.referee.begin(caller, game, caller.place)
        except Occupied as occupied:
            kept = None
            if not game.is_shared:  # its options do not fit in a button's id
                kept = await app.store.propose(game, caller.place, clock.now())
            await caller.whisper(notices.in_the_way(occupied.record, kept, caller.language))
            return
        seen = False
        try:
            seen = await show_first(caller, record)
        finally:
            if not seen:  # so it must hold nobody's place
                await app.store.delete(record)


async def play(
    caller: Caller,
    record: Record[G],
    move: Callable[[G], G],
    *,
    retry: bool = False,
    notes: Callable[[G], list[str]] = lambda game: [],
) -> None:
    async with _announcing_endings(caller):
        saved = await caller.app.referee.move(caller, record, move, retry=retry)
        draw_own = caller.app.mode_of(saved.game).draw_own
        if draw_own and not saved.game.outcome:
            async with aside(caller, saved):
                await show_privately(caller, saved, draw_own(saved, caller.player, caller.language))
        else:
            await show(caller, saved, *notes(saved.game), notify=True)


@asynccontextmanager
async def _announcing_endings(caller: Caller) -> AsyncIterator[None]:
    """Games that made room are redrawn once the caller, who has a deadline, is answered."""
    try:
        yield
    finally:
        while caller.displaced:
            await refresh(caller.app, caller.displaced.pop().id)


async def as_seen(caller: Caller, record: Record[G]) -> Record[G]:
    """The game, provided that the player can have seen its waiting guess.

    A button names the guess that it answers, but a typed score does not.
    """
    latest = record
    if not record.shown:
        await asyncio.sleep(_SETTLE_SECONDS)  # its board may be on the way
        latest = (await caller.app.store.get(record.id)).of(type(record.game))
    if not latest.shown:
        await show(caller, latest)
    elif latest.revision == record.revision and not _crossed(caller, latest):
        return latest
    raise Refusal(Reason.UNSEEN_GUESS)


def _crossed(caller: Caller, record: Record[G]) -> bool:
    """Whether the caller was sent just before this board, as a score sent twice is."""
    board_later_by = snowflake_time(record.message_id or 0) - snowflake_time(caller.snowflake)
    return 0 < board_later_by.total_seconds() < _CROSSING_SECONDS
