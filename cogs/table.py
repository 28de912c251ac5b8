"""Where a request meets its game: find it, have the referee save the move, then show it."""

import asyncio

from discord.utils import snowflake_time

from bot import dailies
from bot.store import Record
from cogs.display import show
from cogs.requests import Request
from hitblow.games.game import Game, Move
from hitblow.refusals import Reason, Refusal

_SETTLE_SECONDS, _CROSSING_SECONDS = 0.2, 10


async def live_game(request: Request) -> Record:
    record = await request.bot.store.live(request.place.channel_id)
    if record is None:
        raise Refusal(Reason.NO_GAME)
    return record


async def daily_in_hand(request: Request) -> Record | None:
    """The player's unfinished daily, unless it was abandoned on an earlier day."""
    bot = request.bot
    record = await dailies.latest(bot.store, request.place.guild_id, request.player)
    if record is None or record.game.outcome:
        return None
    is_todays = record.game.day == dailies.today(bot.settings.timezone).isoformat()
    return record if is_todays or not bot.referee.is_idle(record) else None


async def live_game_or_daily(request: Request) -> Record:
    record = await request.bot.store.live(request.place.channel_id) or await daily_in_hand(request)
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
    await show(request, await request.bot.referee.move(request, record, move, retry=retry))


async def as_seen(request: Request, record: Record) -> Record:
    """The game, provided that the player can have seen its waiting guess.

    A button names the guess that it answers, but a typed score does not.
    """
    latest = record
    if not record.shown:
        await asyncio.sleep(_SETTLE_SECONDS)  # its board may be on the way
        latest = await request.bot.store.get(record.id)
    if not latest.shown:
        await show(request, latest)
    elif latest.revision == record.revision and not _crossed(request, latest):
        return latest
    raise Refusal(Reason.UNSEEN_GUESS)


def _crossed(request: Request, record: Record) -> bool:
    """Whether the request was sent just before this board, as a score sent twice is."""
    board_later_by = snowflake_time(record.message_id or 0) - snowflake_time(request.snowflake)
    return 0 < board_later_by.total_seconds() < _CROSSING_SECONDS
