"""The one path that every move takes: apply it, let the bot reply, find it room, save."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Protocol
from weakref import WeakValueDictionary

from bot import clock
from bot.solver import Asker, Solver
from bot.storage.games import Store
from bot.storage.records import G, Place, Record
from hitblow.games.game import Game
from hitblow.refusals import Reason, Refusal

GAMES_A_CHANNEL = 25


class Mover(Asker, Protocol):
    displaced: list[Record[Game]]  # games that ended to make room, whose boards must say so


class Occupied(Refusal):
    def __init__(self, record: Record[Game]) -> None:
        super().__init__(Reason.OCCUPIED, link=record.link)
        self.record = record


class Referee:
    def __init__(self, store: Store, solver: Solver, idle_minutes: int) -> None:
        self.store, self.solver, self.idle_minutes = store, solver, idle_minutes
        self._doors: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def is_idle(self, record: Record[Game]) -> bool:
        return clock.now() >= (record.game.deadline or record.moved_at + self.idle_minutes * 60)

    async def begin(self, mover: Mover, game: G, place: Place) -> Record[G]:
        if (question := game.question()) and not question.book_guess():
            await self.make_room(mover, game, place)  # a refusal must come before the defer
        game = await self.solver.take_turn(mover, game)
        async with self._room_for(mover, game, place):
            record = await self.store.add(game, place, clock.now())
        assert record is not None
        return record

    async def move(
        self, mover: Mover, record: Record[G], move: Callable[[G], G], *, retry: bool = False
    ) -> Record[G]:
        """Of two racing moves one is saved. The other is refused or, with `retry`, played next."""
        if not retry:
            if saved := await self._try(mover, record, move):
                return saved
            raise Refusal(Reason.OVERTAKEN)
        # One at a time, or a hundred racers would each lose to the others ninety-nine times.
        queue = self._queues.setdefault(record.id, asyncio.Lock())
        is_fresh = not queue.locked()
        async with queue:
            saved = await self._try(mover, record, move) if is_fresh else None
            while not saved:
                latest = await self.store.get(record.id)
                saved = await self._try(mover, latest.of(type(record.game)), move)
        return saved

    async def _try(
        self, mover: Mover, record: Record[G], move: Callable[[G], G]
    ) -> Record[G] | None:
        if record.game.is_overdue(clock.now()):
            raise Refusal(Reason.GAME_OVER)
        game = await self.solver.take_turn(mover, move(record.game))
        if game.occupants <= record.game.occupants:
            return await self.store.save(record, game, clock.now())
        async with self._room_for(mover, game, record.place, record.id):
            return await self.store.save(record, game, clock.now())

    async def make_room(self, mover: Mover, game: Game, place: Place, own_id: int = 0) -> None:
        """End the idle games that are in this one's way. Any other in its way is a refusal."""
        while game.occupants:
            others = [r for r in await self.store.live(place.channel_id) if r.id != own_id]
            blocker = next((r for r in others if r.game.occupants & game.occupants), None)
            if blocker is None and len(others) < GAMES_A_CHANNEL:
                return
            yielding = blocker or min(others, key=lambda r: (not self.is_idle(r), r.moved_at))
            if not self.is_idle(yielding):
                full = Refusal(Reason.CHANNEL_FULL, most=GAMES_A_CHANNEL)
                raise Occupied(blocker) if blocker else full
            if ended := await self.store.save(yielding, yielding.game.timed_out(), clock.now()):
                mover.displaced.append(ended)

    @asynccontextmanager
    async def _room_for(
        self, mover: Mover, game: Game, place: Place, own_id: int = 0
    ) -> AsyncIterator[None]:
        """Games enter a channel one at a time, so that two never take the same place."""
        async with self._doors.setdefault(place.channel_id, asyncio.Lock()):
            await self.make_room(mover, game, place, own_id)
            yield
