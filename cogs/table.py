"""Where a request meets its game: find it, have the referee save the move, then show it."""

import asyncio

from bot.store import Record
from cogs.display import show
from cogs.requests import Click, Request
from hitblow.games.game import Game, Move
from hitblow.refusals import Reason, Refusal

_SETTLE_SECONDS = 0.2


async def live_game(request: Request) -> Record:
    record = await request.bot.store.live(request.place.channel_id)
    if record is None:
        raise Refusal(Reason.NO_GAME)
    return record


async def begin(request: Request, game: Game) -> None:
    record = await request.bot.referee.begin(request, game, request.place)
    try:
        await show(request, record, fresh=True)
    except BaseException:
        await request.bot.store.discard(record)  # nobody saw it, so it must not hold the channel
        raise


async def play(request: Request, record: Record, move: Move, *, retry: bool = False) -> None:
    # A click's edit nearly always works. Assuming so saves a second write on every move.
    shown = isinstance(request, Click)
    record = await request.bot.referee.move(request, record, move, shown=shown, retry=retry)
    await show(request, record)


async def as_seen(request: Request, record: Record) -> Record:
    """The game, provided that the player can have seen its waiting guess.

    A button names the guess that it answers, but a typed score does not.
    """
    if record.shown:
        return record
    await asyncio.sleep(_SETTLE_SECONDS)  # its board may be on the way
    latest = await request.bot.store.get(record.id)
    if not latest.shown:
        await show(request, latest)
    elif latest.revision == record.revision and (latest.message_id or 0) < request.snowflake:
        return latest
    raise Refusal(Reason.UNSEEN_GUESS)
