"""A depth-first search for a tree that beats one lie, compiled by Numba.

A position is two sets: the `clean` codes contradict no answer, and the `spent` ones contradict
one. Scores are numbered from 0, and the highest number is the win.
"""

from collections.abc import MutableMapping
from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hitblow.solver.books.equivalence import Indices
from hitblow.solver.books.kernel import NO_GUESS, count_parts


class BluffSearch(NamedTuple):
    table: NDArray[np.uint8]  # the score of every code against every other
    tags: Indices  # a row of random numbers for clean codes, and one for spent codes
    weights: Indices  # of a clean code, by the turns left
    clean_sizes: NDArray[np.uint16]  # scratch: the size of each score's part, by guess
    spent_sizes: NDArray[np.uint16]
    width: int
    memo: MutableMapping[int, tuple[int, int]]  # what `solve` returned


@njit(inline="always")
def _capacity(turns: int, branches: int) -> tuple[int, int]:
    """The most clean codes, and the most codes in all, that this many guesses could tell apart."""
    if turns < 1:
        return 0, 0
    # A clean code can be denied, so one takes two guesses and a pair takes four.
    clean = branches ** min(turns - 3, 4) if turns > 3 else int(turns > 1)
    return clean, (branches ** min(turns, 6) - 1) // (branches - 1)


@njit(nogil=True)
def shortlist(search: BluffSearch, clean: Indices, spent: Indices, turns: int) -> tuple[Any, int]:
    """The guesses worth trying, one for each of the best ratings, and the live rule's choice."""
    count_parts(search.table, clean, search.clean_sizes)
    count_parts(search.table, spent, search.spent_sizes)
    losing = len(search.clean_sizes) - 1
    most_clean, most = _capacity(turns - 1, losing)
    extra = search.weights[turns] - 1
    ratings = np.zeros(len(search.table))
    hopeless = np.zeros(len(ratings), np.bool_)
    for score in range(losing):
        cleans, spents = search.clean_sizes[score], search.spent_sizes[score]
        for guess in range(len(ratings)):
            kept, left = np.int32(cleans[guess]), np.int32(spents[guess] + len(clean))
            after = float(np.int32(extra * kept + left))
            ratings[guess] += after * after * after
            hopeless[guess] |= (kept > most_clean) | (left > most)
    live_choice = int(ratings.argmin())
    return np.where(hopeless, np.inf, ratings), live_choice


@njit(nogil=True)
def next_best(ratings: NDArray[np.float64], above: float) -> int:
    """The first guess with the lowest rating over `above`. Equal ones are mostly equivalent."""
    best, lowest = NO_GUESS, np.inf
    for guess in range(len(ratings)):
        if above < ratings[guess] < lowest:
            best, lowest = guess, ratings[guess]
    return best


@njit(nogil=True)
def outcomes(
    search: BluffSearch, clean: Indices, spent: Indices, guess: int
) -> list[tuple[int, Indices, Indices]]:
    """Each losing score with the position that it leaves, hardest first."""
    of_clean, of_spent = search.table[guess][clean], search.table[guess][spent]
    after = [
        (s, clean[of_clean == s], np.append(clean[of_clean != s], spent[of_spent == s]))
        for s in range(len(search.clean_sizes) - 1)
    ]
    after.sort(key=lambda outcome: -10 * len(outcome[1]) - len(outcome[2]))
    return after


@njit(nogil=True)
def solve(search: BluffSearch, clean: Indices, spent: Indices, turns: int) -> tuple[int, int]:
    """A guess that is sure to win within `turns`, or NO_GUESS; and the live rule's choice."""
    if len(clean) + len(spent) <= 1:
        return (0, 0) if turns >= 2 * len(clean) + len(spent) else (NO_GUESS, 0)
    if turns < 2 + (len(clean) > 0):
        return NO_GUESS, 0
    name = turns
    for code in clean:
        name ^= search.tags[0, code]
    for code in spent:
        name ^= search.tags[1, code]
    if name in search.memo:
        return search.memo[name]
    ratings, live_choice = shortlist(search, clean, spent, turns)
    found, above = NO_GUESS, -1.0
    for _ in range(search.width):
        guess = next_best(ratings, above)
        if guess == NO_GUESS:
            break
        above, found = ratings[guess], guess
        for _score, still_clean, now_spent in outcomes(search, clean, spent, guess):
            if solve(search, still_clean, now_spent, turns - 1)[0] == NO_GUESS:
                found = NO_GUESS
                break
        if found != NO_GUESS:
            break
    search.memo[name] = (found, live_choice)
    return found, live_choice
