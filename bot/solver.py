"""The shared solver, as the event loop sees it."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypeVar
from weakref import WeakValueDictionary

from bot.storage.records import G
from hitblow.solver.strategies import Question

T = TypeVar("T")


class Asker(Protocol):
    """Whoever is waiting on the solver."""

    player: int

    def defer(self) -> Awaitable[None]:
        """Let them know that this will take a moment."""


class Solver:
    """Book moves are answered at once. Searches queue for one thread, which bounds their memory."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "solver")
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def search(self, asker: Asker, work: Callable[[], T]) -> T:
        await asker.defer()
        # A player holds one place in the queue at a time, so nobody can crowd it.
        async with self._turns.setdefault(asker.player, asyncio.Lock()):
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def guess(self, asker: Asker, question: Question) -> str:
        return question.book_guess() or await self.search(asker, question.guess)

    async def take_turn(self, asker: Asker, game: G) -> G:
        """The game after the bot's guess, if one is due."""
        question = game.question()
        return game.with_bots_guess(await self.guess(asker, question)) if question else game

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
