"""Making a move: have the referee save it, then show it."""

import asyncio
from collections.abc import Callable

from discord.utils import snowflake_time

from bot.storage.records import G, Record
from cogs.callers import Caller
from cogs.delivery import show
from hitblow.games.game import Game
from hitblow.refusals import Reason, Refusal

_SETTLE_SECONDS, _CROSSING_SECONDS = 0.2, 10


async def begin(caller: Caller, game: Game) -> None:
    record = await caller.app.referee.begin(caller, game, caller.place)
    try:
        await show(caller, record, fresh=True)
    except BaseException:
        await caller.app.store.discard(record)  # nobody saw it, so it must not hold the channel
        raise


async def play(
    caller: Caller, record: Record[G], move: Callable[[G], G], *, retry: bool = False
) -> None:
    await show(caller, await caller.app.referee.move(caller, record, move, retry=retry))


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
