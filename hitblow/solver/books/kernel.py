"""Branch and bound over decision trees, compiled by Numba.

The cost of a set of secrets is the sum of the guesses needed to find each one. Scores are
numbered from 0, and the highest number is the win.
"""

import heapq
from collections.abc import MutableMapping
from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hitblow.solver.books.equivalence import Indices, fingerprint, symmetries

UNREACHABLE = 1 << 24
NO_GUESS = -1
_BLOCK = 1024  # guesses counted together, so that their counters stay in the fastest cache


class Search(NamedTuple):
    table: NDArray[np.uint8]  # the score of every code against every other
    digits: NDArray[np.uint8]
    orders: Indices  # every order of the positions
    tags: Indices  # a random number a code; their XOR names a set
    estimate: NDArray[np.float32]  # the typical cost of a set, by size
    sizes: NDArray[np.uint16]  # scratch: the size of each score's part, by guess
    width: int
    # A set's cost and best guess, or a cost that it cannot beat and NO_GUESS.
    memo: MutableMapping[int, tuple[int, int]]


@njit(nogil=True)
def name_of(search: Search, secrets: Indices, turns: int) -> int:
    name = turns
    for secret in secrets:
        name ^= search.tags[secret]
    return name


@njit(inline="always")
def _floor(size: Any, branches: Any) -> Any:
    """The cost of a perfectly full tree, counted down to its fourth level."""
    second = np.int32(size - 1)
    third = np.int32(second - branches)
    fourth = np.int32(third - branches * branches)
    none = np.int32(0)
    return np.int32(size + max(second, none) + max(third, none) + max(fourth, none))


@njit(nogil=True)
def count_parts(table: NDArray[np.uint8], secrets: Indices, parts: NDArray[np.uint16]) -> None:
    """Fill `parts`, by score and guess. The inner loop runs along the guesses, to vectorise."""
    for start in range(0, len(table), _BLOCK):
        for score in range(len(parts)):
            sizes = parts[score, start : start + _BLOCK]
            sizes[:] = 0
            wanted = np.uint8(score)
            for secret in secrets:
                row = table[secret, start : start + _BLOCK]
                for guess in range(len(row)):
                    sizes[guess] += np.uint16(row[guess] == wanted)


@njit(nogil=True)
def _floors(search: Search, secrets: Indices) -> tuple[NDArray[np.int32], int]:
    """A lower bound on the cost after each guess, and the most parts that any guess makes."""
    count_parts(search.table, secrets, search.sizes)
    parts = np.zeros(len(search.table), np.uint16)
    for score in range(len(search.sizes) - 1):
        sizes = search.sizes[score]
        for guess in range(len(parts)):
            parts[guess] += np.uint16(sizes[guess] > 0)
    most = np.uint16(0)
    for guess in range(len(parts)):
        most = max(most, parts[guess])
    # No subset splits into more parts than this set does.
    branches = np.int32(most)
    floors = np.full(len(parts), len(secrets), np.int32)
    for score in range(len(search.sizes) - 1):
        sizes = search.sizes[score]
        for guess in range(len(floors)):
            floors[guess] += _floor(np.int32(sizes[guess]), branches)
    return floors, int(branches)


@njit(nogil=True)
def _shortcut(search: Search, secrets: Indices, turns: int) -> tuple[int, int]:
    """Finish a small set with a candidate that leaves one pair at most: nothing does better."""
    best = (UNREACHABLE, NO_GUESS)
    if len(secrets) <= len(search.sizes) + 1:
        for guess in secrets:
            seen = clashes = 0
            for secret in secrets:
                bit = 1 << search.table[guess, secret]
                clashes += (seen & bit) != 0
                seen |= bit
            if clashes == 0:
                return 2 * len(secrets) - 1, guess
            if clashes == 1 and turns > 2:
                best = (2 * len(secrets), guess)
    return best


@njit(nogil=True)
def _known(search: Search, secrets: Indices, turns: int, branches: int) -> tuple[int, int]:
    """What can be said of a set without a search, in the form of a memo entry."""
    if len(secrets) > (branches + 1) ** (turns - 1) or turns < 1:
        return UNREACHABLE, NO_GUESS
    if len(secrets) <= 2:
        return 2 * len(secrets) - 1, secrets[0]
    name = name_of(search, secrets, turns)
    if name in search.memo:
        return search.memo[name]
    cost, guess = _shortcut(search, secrets, turns)
    if guess != NO_GUESS:
        return cost, guess
    return max(int(_floor(len(secrets), branches)), 2 * len(secrets)), NO_GUESS


@njit(nogil=True)
def _shortlist(
    search: Search, secrets: Indices, history: Indices, hopeful: NDArray[np.bool_]
) -> list[int]:
    """The `width` most promising of the hopeful guesses, no two of them equivalent."""
    guesses = np.flatnonzero(hopeful)
    promise = np.zeros(len(guesses), np.float32)
    for score in range(len(search.sizes) - 1):
        sizes = search.sizes[score]
        for i in range(len(guesses)):
            promise[i] += search.estimate[sizes[guesses[i]]]
    queue = [(promise[i], guesses[i]) for i in range(len(guesses))]
    heapq.heapify(queue)
    moves, labels = symmetries(search.digits, search.orders, history)
    present = 0
    for secret in secrets:
        for digit in search.digits[secret]:
            present |= 1 << digit
    seen = {-1}
    chosen: list[int] = []
    while queue and len(chosen) < search.width:
        guess = heapq.heappop(queue)[1]
        mark = fingerprint(search.digits, present, guess, moves, labels)
        if mark not in seen:
            seen.add(mark)
            chosen.append(guess)
    return chosen


@njit(nogil=True)
def split(search: Search, secrets: Indices, guess: int) -> list[Indices]:
    """The parts that a guess leaves unsolved, largest first."""
    scores = search.table[guess][secrets]
    parts = [secrets[scores == score] for score in range(len(search.sizes) - 1)]
    parts = [part for part in parts if len(part)]
    parts.sort(key=lambda part: -len(part))
    return parts


@njit(nogil=True)
def solve(
    search: Search, secrets: Indices, history: Indices, turns: int, budget: int
) -> tuple[int, int]:
    """The lowest cost found within `turns` guesses, and the guess that it starts with.

    If no cost is under `budget`, the result may be a bound of `budget` or more, with NO_GUESS.
    """
    floor, best_guess = _known(search, secrets, turns, len(search.sizes) - 1)
    if best_guess != NO_GUESS or floor >= budget:
        return floor, best_guess
    floors, branches = _floors(search, secrets)
    best = max(budget, floors.min())
    hopeful = floors < budget
    for guess in _shortlist(search, secrets, history, hopeful):
        if floors[guess] >= best:
            continue
        parts = split(search, secrets, guess)
        costs = [_known(search, part, turns - 1, branches)[0] for part in parts]
        total = len(secrets) + sum(costs)
        after = np.append(history, guess)
        # The first round, with no slack, only tightens the bounds. That is often enough.
        for tighten in (True, False):
            for i, part in enumerate(parts):
                if total >= best:
                    break
                slack = 1 if tighten else best - total
                cost = solve(search, part, after, turns - 1, costs[i] + slack)[0]
                total += cost - costs[i]
                costs[i] = cost
        if total < best:
            best, best_guess = total, guess
    search.memo[name_of(search, secrets, turns)] = (best, best_guess)
    return best, best_guess
