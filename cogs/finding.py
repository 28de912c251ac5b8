"""Which game a command or a typed message is meant for."""

from collections.abc import Sequence

from bot import clock
from bot.storage import dailies
from bot.storage.records import G, Record
from cogs.callers import Caller
from hitblow.games.game import Game
from hitblow.games.hunt import Hunt
from hitblow.refusals import Reason, Refusal

_LATE_GUESS_SECONDS = 20  # this soon after a game ends, a guess may have been meant for it


def open_to(player: int, live: Sequence[Record[Game]]) -> list[Record[Game]]:
    """The games that a player can move in: their own, the shared one, then challenges to them."""
    theirs = [record for record in live if record.game.admits(player)]
    return sorted(theirs, key=lambda r: (player not in r.game.occupants, not r.game.is_shared))


async def game_for(caller: Caller, kind: type[G]) -> Record[G]:
    """The first game here that takes a move of this kind from the caller."""
    games = await _games_here(caller)
    fitting = [record for record in games if isinstance(record.game, kind)]
    return (await _first(caller, fitting or games, kind)).of(kind)


async def game_of(caller: Caller, player: int) -> Record[Game]:
    """Another player's own game here, or else the shared one that they started."""
    live = open_to(player, await caller.app.store.live(caller.place.channel_id))
    for record in live:
        if player in record.game.occupants or player == record.game.player:
            return record
    raise Refusal(Reason.NO_GAME_OF_THEIRS, player=player)


async def game_to_stop(caller: Caller) -> Record[Game]:
    """The caller's own come before one that they could end only as a moderator."""
    games = [*await _games_here(caller), *await _open_daily(caller)]
    return await _first(caller, sorted(games, key=lambda r: caller.player not in r.game.owners))


async def game_to_show(caller: Caller) -> Record[Game]:
    """The caller's game or, for an onlooker, the newest one."""
    live = await caller.app.store.live(caller.place.channel_id)
    theirs = open_to(caller.player, live) or await _open_daily(caller)
    return await _first(caller, theirs or live[-1:])


async def game_to_hint(caller: Caller) -> Record[Hunt]:
    if await _open_daily(caller):
        raise Refusal(Reason.HINT_IN_DAILY)
    games = await _games_here(caller)
    shared = [record for record in games if record.game.is_shared]
    return (await _first(caller, shared or games, Hunt)).of(Hunt)


async def games_to_guess_in(caller: Caller) -> tuple[list[Record[Hunt]], bool]:
    """The games that a guess fits, and whether to ask: a wrong pick could publish a private one."""
    daily, here = await _open_daily(caller), await _games_here(caller)
    joined = [r for r in here if r.game.is_shared or caller.player in r.game.occupants]
    hunts = [record.of(Hunt) for record in [*daily, *joined] if isinstance(record.game, Hunt)]
    if not hunts:
        return [await game_for(caller, Hunt)], False
    hunts.sort(key=lambda record: not record.game.has_begun)
    maybe_meant = [*hunts, *await _just_ended(caller, since=hunts[0].moved_at)]
    return hunts, len(maybe_meant) > 1 and any(r.game.hides_guesses for r in maybe_meant)


async def _just_ended(caller: Caller, since: int) -> list[Record[Hunt]]:
    ended = await caller.app.store.last_guessed(caller.place.channel_id)
    lately = max(since, clock.now() - _LATE_GUESS_SECONDS)
    return [ended] if ended and ended.moved_at > lately else []


async def game_to_review(caller: Caller) -> Record[Hunt]:
    """The channel's last crack, duel or race, or the caller's last daily: whichever ended later."""
    public = await caller.app.store.last_guessed(caller.place.channel_id)
    daily = await dailies.latest(caller.app.store, caller.place.guild_id, caller.player)
    over = [r for r in (daily, public) if r and r.game.is_reviewable_by(caller.player)]
    if not over:
        raise Refusal(Reason.NOTHING_TO_REVIEW)
    return max(over, key=lambda record: (record.moved_at, record.id))


async def _first(
    caller: Caller, records: Sequence[Record[Game]], kind: type[Game] = Game
) -> Record[Game]:
    """With none to take, the refusal points to the kind of game that the caller is after."""
    if records:
        return records[0]
    daily = await dailies.latest(caller.app.store, caller.place.guild_id, caller.player)
    today = await caller.app.calendar.today(caller.place.guild_id)
    is_done = daily and daily.game.outcome and daily.game.day == str(today)
    if is_done and kind in (Game, Hunt):
        raise Refusal(Reason.DAILY_DONE)
    raise Refusal(Reason.NOTHING_TO_GUESS if kind is Hunt else Reason.NO_GAME)


async def _games_here(caller: Caller) -> list[Record[Game]]:
    return open_to(caller.player, await caller.app.store.live(caller.place.channel_id))


async def _open_daily(caller: Caller) -> list[Record[Game]]:
    record = await dailies.latest(caller.app.store, caller.place.guild_id, caller.player)
    is_open = record and not record.game.outcome and not record.game.is_overdue(clock.now())
    return [record] if record and is_open else []
