"""The shared solver, as the event loop sees it."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypeVar
from weakref import WeakValueDictionary

from bot.storage.records import G
from hitblow.rules import Rules
from hitblow.solver.strategies import Question

T = TypeVar("T")

_CHEAP_CODES = 10_000  # which takes in every preset


class Asker(Protocol):
    """Whoever is waiting on the solver."""

    player: int

    def defer(self) -> Awaitable[None]:
        """Let them know that this will take a moment."""


class _Lane:
    """A queue for one thread, which bounds the memory of its searches."""

    def __init__(self) -> None:
        self.thread = ThreadPoolExecutor(1, "solver")
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def run(self, player: int, work: Callable[[], T]) -> T:
        # A player holds one place in the queue at a time, so nobody can crowd it.
        async with self._turns.setdefault(player, asyncio.Lock()):
            return await asyncio.get_running_loop().run_in_executor(self.thread, work)


class Solver:
    """Book moves are answered at once. Cheap and heavy searches each have their own lane."""

    def __init__(self) -> None:
        self._cheap, self._heavy = _Lane(), _Lane()

    async def search(self, asker: Asker, rules: Rules, work: Callable[[], T]) -> T:
        await asker.defer()
        is_cheap = len(rules.symbols) ** rules.length <= _CHEAP_CODES
        return await (self._cheap if is_cheap else self._heavy).run(asker.player, work)

    async def guess(self, asker: Asker, question: Question) -> str:
        return question.book_guess() or await self.search(asker, question.rules, question.guess)

    async def take_turn(self, asker: Asker, game: G) -> G:
        """The game after any guesses that the bot owes."""
        while question := game.question():
            game = game.with_bots_guess(await self.guess(asker, question))
        return game

    def close(self) -> None:
        for lane in (self._cheap, self._heavy):
            lane.thread.shutdown(wait=False, cancel_futures=True)
