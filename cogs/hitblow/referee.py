"""The one path that every move takes: apply it, let the bot reply, find it room, save."""

from collections.abc import Callable

from cogs.hitblow.solver import Requester, Solver
from cogs.hitblow.storage.clock_steps import ClockSteps
from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.records import G, Place, Record
from cogs.hitblow.system import clock
from cogs.hitblow.system.locks import Locks
from hitblow.games.game import BOT, Audience, Game
from hitblow.refusals import Refusal
from hitblow.text.language import N_

GAMES_A_CHANNEL = 25
OVERTAKEN = N_("Another move got there first, so that one did not count.")
_IN_THE_WAY = N_("[Another game]({link}) is in the way: finish that one first.")
_FULL = N_(
    "This channel has {most} games going, which is its limit: use a thread, or try again soon."
)
_TOO_MANY_ALIKE = N_(
    "This channel has {most} games like that open, which is its limit: use a thread."
)


class Occupied(Refusal):
    """The refusal of a new game, because a live game has its place in the channel."""

    def __init__(self, record: Record[Game]) -> None:
        super().__init__(_IN_THE_WAY, link=record.link)
        self.record = record


def places_taken(game: Game) -> set[int]:
    """Return the places that a game takes in its channel: its players' own, or shared ones."""
    if game.outcome or game.audience is Audience.PRIVATE or not game.counts_toward_channel_limit:
        return set()
    return game.shared_places if game.audience is Audience.CHANNEL else set(game.committed) - {BOT}


class Referee:
    """Begins games and saves their moves, within each channel's limits."""

    def __init__(
        self,
        store: Store,
        solver: Solver,
        idle_minutes: int,
        on_saved: Callable[[Record[Game], int], None],
    ) -> None:
        self._store, self._solver, self.idle_minutes = store, solver, idle_minutes
        self._on_saved = on_saved  # which is told the game, and who moved
        self.clock_steps = ClockSteps(store.database)
        # Games enter a channel one at a time, so that two never take the same place.
        self._channel_locks, self._game_locks = Locks(), Locks()

    def is_idle(self, record: Record[Game]) -> bool:
        """Say whether a game has gone so long without a move that a new one may replace it."""
        return clock.now() >= (record.game.deadline or record.moved_at + self.idle_minutes * 60)

    async def begin(self, requester: Requester, game: G, place: Place) -> Record[G]:
        """Store a new game, with the bot's first guess if it has one.

        Refuse it if there is no room.
        """
        await self.clock_steps.follow()
        await self.make_room(game, place)  # a refusal must come before any search is deferred
        game = self._timed(await self._solver.play(requester, game, lambda game: game))
        async with self._channel_locks[place.channel_id]:
            await self.make_room(game, place)
            requester.check_in_time()
            record = await self._store.add(game, place, clock.now())
        assert record is not None
        return record

    async def move(
        self,
        requester: Requester,
        record: Record[G],
        move: Callable[[G], G],
        *,
        retry: bool = False,
    ) -> Record[G]:
        """Apply a move to a stored game, save it, and return the new record.

        If another move is saved first, this one is refused. With `retry`, it is played again on the
        newer game.
        """
        await self.clock_steps.follow()
        if not retry:
            if saved := await self._try(requester, record, move):
                return saved
            raise Refusal(OVERTAKEN)
        # One at a time, or a hundred racers would each lose to the others ninety-nine times.
        lock = self._game_locks[record.id]
        is_fresh = not lock.locked()
        async with requester.holding(lock):
            saved = await self._try(requester, record, move) if is_fresh else None
            while not saved:
                latest = await self._store.get(record.id)
                saved = await self._try(requester, latest.of(type(record.game)), move)
        return saved

    async def time_out(self, record: Record[Game]) -> None:
        """End a game, or its round, unless a move gets there first."""
        await self._save(record, self._timed(record.game.timed_out()), BOT)

    async def _save(self, record: Record[G], game: G, mover: int) -> Record[G] | None:
        """Save the next revision and report it, or return None if another move came first."""
        if saved := await self._store.save(record, game, clock.now()):
            self._on_saved(saved, mover)
        return saved

    def _timed(self, game: G) -> G:
        """Give a game the deadline that it needs, if any."""
        return game.timed(clock.now(), self.idle_minutes * 60)

    async def _try(
        self, requester: Requester, record: Record[G], move: Callable[[G], G]
    ) -> Record[G] | None:
        """Make one attempt at a move. Return None if another move was saved first."""
        before = record.game.timed_out() if record.game.is_overdue(clock.now()) else record.game
        game = self._timed(await self._solver.play(requester, before, move))
        if not game.outcome or requester.player in game.people:  # so a moderator may still end it
            self._store.erasures.check_may_play(requester.player, record)
        if game == record.game:
            return record
        requester.check_in_time()
        if places_taken(game) <= places_taken(record.game):
            return await self._save(record, game, requester.player)
        async with self._channel_locks[record.place.channel_id]:
            await self.make_room(game, record.place, record.id)
            return await self._save(record, game, requester.player)

    async def make_room(self, game: Game, place: Place, own_id: int = 0) -> None:
        """End the games that give way to this one. Refuse it if any other is in its way."""
        if game.audience is Audience.CHANNEL and not game.counts_toward_channel_limit:
            alike = [
                r for r in await self._store.live(place.channel_id) if type(r.game) is type(game)
            ]
            yielding = [record for record in alike if record.game.makes_way_for(game)]
            if len(alike) - len(yielding) >= GAMES_A_CHANNEL:
                raise Refusal(_TOO_MANY_ALIKE, most=GAMES_A_CHANNEL)
            for record in yielding:
                await self.time_out(record)
        while needed := places_taken(game):
            live = await self._store.live(place.channel_id)
            others = [r for r in live if r.id != own_id and places_taken(r.game)]
            blocker = next((r for r in others if places_taken(r.game) & needed), None)
            if blocker is None and len(others) < GAMES_A_CHANNEL:
                return
            first = blocker or min(others, key=lambda r: (not self.is_idle(r), r.moved_at))
            if not self.is_idle(first):
                raise Occupied(blocker) if blocker else Refusal(_FULL, most=GAMES_A_CHANNEL)
            await self.time_out(first)
