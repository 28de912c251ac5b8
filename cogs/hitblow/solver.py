"""The shared solver, as the event loop sees it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar

from cogs.hitblow.storage.records import G
from cogs.hitblow.system.locks import Locks
from hitblow.games.game import BotPlays, Game
from hitblow.rules import PRESET_NAMES, Rules
from hitblow.solver.strategies import Question

T = TypeVar("T")

_CHEAP_CODES = 10_000


class Requester:
    """Whoever is waiting for a move or a drawing."""

    player = 0

    def check_in_time(self) -> None:
        """Raise if it is too late to answer them, so that their move is not saved."""

    async def defer(self) -> None:
        """Tell the requester that the answer will take a moment."""

    async def wait_for(self, work: Awaitable[T]) -> T:
        """Wait for some work, and defer the answer only if it turns out to be slow."""
        return await work

    @asynccontextmanager
    async def holding(self, lock: asyncio.Lock) -> AsyncIterator[None]:
        """Hold a lock, and defer the answer if the wait for it is long."""
        await (self.wait_for(lock.acquire()) if lock.locked() else lock.acquire())
        try:
            yield
        finally:
            lock.release()


NOBODY = Requester()  # for work that the bot does by itself


class _Lane:
    """A queue for one thread, which bounds the memory of its searches."""

    def __init__(self) -> None:
        self.thread = ThreadPoolExecutor(1, "solver")
        self._player_locks = Locks()

    async def run(self, player: int, work: Callable[[], T]) -> T:
        # A player holds one place in the queue at a time, so nobody can crowd it.
        async with self._player_locks[player]:
            return await asyncio.get_running_loop().run_in_executor(self.thread, work)


class Solver:
    """Runs all work that grows with the number of codes, off the event loop.

    Small and large rules have separate threads, and so do quick work and searches.
    """

    def __init__(self) -> None:
        self._quick, self._searches = (_Lane(), _Lane()), (_Lane(), _Lane())
        self._loaded: set[tuple[type[Game], Rules]] = set()  # whose codes and book are in memory

    async def compute(self, requester: Requester, rules: Rules, work: Callable[[], T]) -> T:
        """Run quick work in a thread: a few passes over the codes, such as drawing a board."""
        lane = self._quick[rules.size > _CHEAP_CODES]
        return await requester.wait_for(lane.run(requester.player, work))

    async def compute_for(self, requester: Requester, game: Game, work: Callable[[], T]) -> T:
        """Make a move in a game, or draw it. Quick work runs at once: a thread would cost more."""
        kind = type(game), game.rules
        if kind in self._loaded and game.is_quick:
            return work()
        result = await self.compute(requester, game.rules, work)
        if game.rules in PRESET_NAMES and game.rules.size <= _CHEAP_CODES:
            self._loaded.add(kind)
        return result

    async def search(self, requester: Requester, rules: Rules, work: Callable[[], T]) -> T:
        """Defer the answer, and run slow work in a thread."""
        await requester.defer()
        return await self._searches[rules.size > _CHEAP_CODES].run(requester.player, work)

    async def play(self, requester: Requester, before: G, move: Callable[[G], G]) -> G:
        """Return the game after a move, and after any guesses that the bot then owes."""
        game, question = await self.compute_for(
            requester, before, lambda: _with_book_guesses(move(before))
        )
        while question:
            work = partial(_with_searched_guess, game, question)
            game, question = await self.search(requester, game.rules, work)
        return game

    async def close(self) -> None:
        """End the threads, once each has finished the work that it has begun."""
        for lane in (*self._quick, *self._searches):
            await lane.run(0, lambda: None)  # so that the event loop does not wait for a search
            lane.thread.shutdown()


def _with_book_guesses(game: G) -> tuple[G, Question | None]:
    """Play the bot's guesses that need no search, and return the first that does."""
    while isinstance(game, BotPlays) and (question := game.question()):
        if not (code := question.book_guess()):
            return game, question
        game = game.with_bots_guess(code)
    return game, None


def _with_searched_guess(game: G, question: Question) -> tuple[G, Question | None]:
    """Search for the bot's guess and play it, with any book guesses that follow."""
    assert isinstance(game, BotPlays)
    return _with_book_guesses(game.with_bots_guess(question.guess()))
