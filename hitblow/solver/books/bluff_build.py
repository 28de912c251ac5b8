"""Searching for a book against one lie. Needs Numba, so the bot never imports this."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from numba import types
from numba.typed import Dict

from hitblow.codes import all_codes, possible_scores
from hitblow.rules import Rules
from hitblow.solver.bluffing import weight
from hitblow.solver.books import Book, step
from hitblow.solver.books.bluff_kernel import BluffSearch, next_best, outcomes, shortlist, solve
from hitblow.solver.books.build import NoBook, score_table
from hitblow.solver.books.equivalence import Indices
from hitblow.solver.books.kernel import NO_GUESS

_SLOW_PAIRS = 4_000_000  # a position with more guess-secret pairs is written down, to save time


def build_bluff_book(
    rules: Rules,
    *,
    width: int,
    longest: int,
    jobs: int = 1,
    progress: Callable[[int], object] = lambda secrets: None,
) -> Book:
    """The guesses that the live rule needs to be told, to beat any liar within `longest`.

    `progress` hears how many more secrets are covered. The result does not depend on `jobs`.
    """
    table, texts, scores = score_table(rules), all_codes(rules).texts(), possible_scores(rules)
    tags = np.random.RandomState(0).randint(0, 1 << 62, (2, len(texts)), np.int64)
    weights = np.array([weight(1, turns) for turns in range(longest + 1)])

    def new_search() -> BluffSearch:
        clean_sizes, spent_sizes = np.zeros((2, len(scores), len(texts)), np.uint16)
        memo = Dict.empty(types.int64, types.UniTuple(types.int64, 2))
        return BluffSearch(table, tags, weights, clean_sizes, spent_sizes, width, memo)

    def pages(search: BluffSearch, path: str, outcome: tuple[int, Indices, Indices]) -> Book:
        score, clean, spent = outcome
        path += step(scores[score])
        turns, left = longest - len(path) // (rules.length + 2), len(clean) + len(spent)
        guess, live_choice = solve(search, clean, spent, turns)
        if guess == NO_GUESS:
            raise NoBook(longest)
        is_needed = guess != live_choice or left * len(texts) > _SLOW_PAIRS
        book = {path: texts[guess]} if is_needed else {}
        for after in outcomes(search, clean, spent, guess) if left > 1 else ():
            book |= pages(search, path + texts[guess], after)
        return book

    def branch(opening: int, outcome: tuple[int, Indices, Indices]) -> Book:
        book = pages(new_search(), texts[opening], outcome)
        progress(len(outcome[1]))
        return book

    start = new_search(), np.arange(len(texts)), np.arange(0)
    ratings, above = shortlist(*start, longest)[0], -1.0
    while (opening := next_best(ratings, above)) != NO_GUESS:
        above, book = ratings[opening], {"": texts[opening]}
        try:
            with ThreadPoolExecutor(jobs) as pool:
                for found in pool.map(partial(branch, opening), outcomes(*start, opening)):
                    book |= found
        except NoBook:
            continue
        return dict(sorted(book.items()))
    raise NoBook(longest)
