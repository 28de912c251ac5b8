"""The live search: look one guess ahead, within a fixed amount of work."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitblow.codes import KEYS, Codes, all_codes, plain_symbols
from hitblow.rules import Clue, Rules

Floats = NDArray[np.float64]
# Rates guesses from their parts (a row a guess, a column a score key). Lower is better.
Rating = Callable[[NDArray[Any]], NDArray[Any]]

# Guess-secret pairs scored in one move. Counting work, not seconds, keeps moves repeatable.
WORK = 40_000_000
_CHUNK = 100_000  # pairs held in memory at once


def typical_costs(largest: int) -> Floats:
    """Roughly how many guesses it takes, in all, to find each code of a set, by its size."""
    sizes = np.arange(max(largest, 2) + 1)
    costs: Floats = sizes * (1.25 + 0.36 * np.log2(np.maximum(sizes, 1)))
    costs[1:3] = 1, 3
    return costs


def distinct_guesses(rules: Rules, clues: Sequence[Clue], left: Codes) -> Codes:
    """The legal guesses, less those that only swap untried digits or ruled-out digits."""
    codes, plain = all_codes(rules), plain_symbols(rules)
    ruled_out = plain - left.symbols()
    untried = plain.difference(ruled_out, *(clue.guess for clue in clues))
    return codes[codes.in_order(untried) & codes.in_order(ruled_out)]


def best_guess(guesses: Codes, left: Codes, rating: Rating, weights: Floats | None = None) -> str:
    """The guess with the lowest rating against the codes `left`; the first, if several tie."""
    if len(guesses) * len(left) > WORK:
        # Spend half of the work screening every guess on a sample, and half on the finalists.
        sample = np.random.RandomState(0).permutation(len(left))[: WORK // 2 // len(guesses)]
        rough = _rate(guesses, left[sample], rating, None if weights is None else weights[sample])
        finalists = np.argsort(rough, kind="stable")[: WORK // 2 // len(left)]
        guesses = guesses[np.sort(finalists)]
    return guesses.text(int(_rate(guesses, left, rating, weights).argmin()))


def _rate(guesses: Codes, left: Codes, rating: Rating, weights: Floats | None) -> Floats:
    rows = max(1, _CHUNK // (len(left) + KEYS))
    offsets = np.arange(rows)[:, None] * KEYS
    tiled = None if weights is None else np.tile(weights, rows)
    ratings = np.empty(len(guesses))
    for start in range(0, len(guesses), rows):
        keys = left.key_table(guesses[start : start + rows])
        bins = (keys + offsets[: len(keys)]).ravel()
        parts = np.bincount(bins, None if tiled is None else tiled[: len(bins)], len(keys) * KEYS)
        ratings[start : start + rows] = rating(parts.reshape(-1, KEYS))
    # Rounding keeps a processor's last-bit differences from breaking ties.
    return ratings.round(7)
