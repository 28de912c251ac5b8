"""Searching for a book. Needs Numba, so the bot never imports this."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import numpy as np
from numba import types
from numba.typed import Dict
from numpy.typing import NDArray

from hitblow.codes import KEYS, all_codes, key_of, possible_scores
from hitblow.rules import PRESETS, Rules
from hitblow.solver.books import Book, step
from hitblow.solver.books.equivalence import Indices
from hitblow.solver.books.kernel import NO_GUESS, UNREACHABLE, Search, solve, split
from hitblow.solver.search import typical_costs

_SCOUTING_WIDTH = 8  # enough to tell the openings apart
_OPENINGS = {PRESETS["super"]: "11223"}  # where scouting them all would take too long


class NoBook(ValueError):
    """The search found no tree within the limit on guesses."""

    def __init__(self, longest: int) -> None:
        super().__init__(f"found no book with at most {longest} guesses a game")


def score_table(rules: Rules) -> NDArray[np.uint8]:
    """Every code against every other, each score as its place among the possible ones."""
    codes, scores = all_codes(rules), possible_scores(rules)
    numbers = np.zeros(KEYS, np.uint8)
    numbers[[key_of(score) for score in scores]] = range(len(scores))
    table = np.empty((len(codes),) * 2, np.uint8)
    for row, guess in zip(table, codes.texts(), strict=True):
        row[:] = numbers[codes.keys(guess)]
    return table


def build_book(
    rules: Rules,
    *,
    width: int,
    longest: int,
    jobs: int = 1,
    progress: Callable[[int], object] = lambda secrets: None,
) -> Book:
    """The best tree found by trying `width` guesses a node, with no game over `longest`.

    `progress` hears how many more secrets are covered. The result does not depend on `jobs`.
    """
    builder = _Builder(rules, longest)
    known = _OPENINGS.get(rules)
    opening = builder.texts.index(known) if known else min(builder.openings(), key=builder.scout)
    book = {"": builder.texts[opening]}
    progress(1)

    def branch(part: Indices) -> Book:
        pages: Book = {}
        builder.write(builder.new_search(width), part, np.array([opening]), "", pages)
        progress(len(part))
        return pages

    with ThreadPoolExecutor(jobs) as pool:
        for pages in pool.map(branch, builder.first_parts(opening)):
            book |= pages
    return dict(sorted(book.items()))


class _Builder:
    def __init__(self, rules: Rules, longest: int) -> None:
        if not rules.leading_zero:
            raise ValueError("the book search treats all digits and positions alike")
        self.rules, self.longest = rules, longest
        self.codes = all_codes(rules)
        self.texts = self.codes.texts()
        self.scores = possible_scores(rules)
        self.table = score_table(rules)

    def new_search(self, width: int) -> Search:
        return Search(
            table=self.table,
            digits=np.ascontiguousarray(self.codes.digits),
            orders=np.array(list(permutations(range(self.rules.length)))),
            tags=np.random.RandomState(0).randint(0, 1 << 62, len(self.codes), np.int64),
            estimate=typical_costs(len(self.codes)).astype(np.float32),
            sizes=np.zeros((len(self.scores), len(self.codes)), np.uint16),
            width=width,
            memo=Dict.empty(types.int64, types.UniTuple(types.int64, 2)),
        )

    def openings(self) -> list[int]:
        """One guess for each pattern of repeats: all first guesses are like one of these."""
        patterns: dict[tuple[int, ...], int] = {}
        for guess, text in enumerate(self.texts):
            patterns.setdefault(tuple(sorted(map(text.count, text))), guess)
        return list(patterns.values())

    def first_parts(self, opening: int) -> list[Indices]:
        return split(self.new_search(0), np.arange(len(self.codes)), opening)

    def scout(self, opening: int) -> int:
        search, history = self.new_search(_SCOUTING_WIDTH), np.array([opening])
        return sum(
            solve(search, part, history, self.longest - 1, UNREACHABLE)[0]
            for part in self.first_parts(opening)
        )

    def write(self, search: Search, part: Indices, history: Indices, path: str, book: Book) -> None:
        """Solve one part left by the last guess. Below the top, the memo has the answers."""
        path += step(self.scores[self.table[history[-1], part[0]]])
        _, guess = solve(search, part, history, self.longest - len(history), UNREACHABLE)
        if guess == NO_GUESS:
            raise NoBook(self.longest)
        book[path] = self.texts[guess]
        for smaller in split(search, part, guess):
            self.write(search, smaller, np.append(history, guess), path, book)
