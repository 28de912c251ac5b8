"""Which game a command is meant for."""

from bot import clock
from bot.storage import dailies
from bot.storage.records import Record
from cogs.callers import Caller
from hitblow.games.game import Game
from hitblow.games.hunt import Hunt
from hitblow.refusals import Reason, Refusal

_LATE_GUESS_SECONDS = 20  # this soon after a game ends, a guess may have been meant for it


async def live_game(caller: Caller) -> Record[Game]:
    record = await caller.app.store.live(caller.place.channel_id)
    if record is None:
        raise Refusal(Reason.NO_GAME)
    return record


async def live_game_or_daily(caller: Caller) -> Record[Game]:
    live = await caller.app.store.live(caller.place.channel_id)
    return live or await _daily_in_hand(caller) or await live_game(caller)


async def game_to_guess_in(caller: Caller) -> Record[Game]:
    """The channel's game or the player's daily. A wrong pick could give the daily's answer away."""
    store, channel = caller.app.store, caller.place.channel_id
    daily = await _daily_in_hand(caller)
    if daily is None:
        return await live_game(caller)
    live = await store.live(channel)
    if live and isinstance(live.game, Hunt) and live.game.admits(caller.player):
        raise Refusal(Reason.WHICH_GAME)
    ended = await store.last_guessed(channel)
    if ended and ended.moved_at > max(daily.moved_at, clock.now() - _LATE_GUESS_SECONDS):
        raise Refusal(Reason.WHICH_GAME)
    return daily


async def game_to_review(caller: Caller) -> Record[Game]:
    """The channel's last crack or duel, or the caller's last daily: whichever ended later."""
    public = await caller.app.store.last_guessed(caller.place.channel_id)
    daily = await dailies.latest(caller.app.store, caller.place.guild_id, caller.player)
    over = [record for record in (daily, public) if record and record.game.is_reviewable]
    if not over:
        raise Refusal(Reason.NOTHING_TO_REVIEW)
    return max(over, key=lambda record: (record.moved_at, record.id))


async def _daily_in_hand(caller: Caller) -> Record[Game] | None:
    """The player's unfinished daily, unless it was abandoned on an earlier day."""
    app = caller.app
    record = await dailies.latest(app.store, caller.place.guild_id, caller.player)
    if record is None or record.game.outcome:
        return None
    is_todays = record.game.day == app.today().isoformat()
    return record if is_todays or not app.referee.is_idle(record) else None
