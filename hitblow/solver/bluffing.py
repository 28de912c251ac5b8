"""Choosing a guess when answers may be false, with no assumption about when.

The books for one lie hold only this rule's exceptions, so any change to it needs new books.
"""

from collections.abc import Sequence
from math import comb

import numpy as np

from hitblow.codes import Codes, key_of, possible_scores
from hitblow.deduction import faults
from hitblow.rules import Clue, Rules
from hitblow.solver.search import Floats, best_guess, distinct_guesses


def weight(spare_lies: int, turns: int) -> int:
    """Roughly how many games a code can still lead to, with this many lies in hand."""
    chances = max(spare_lies, turns - 2)
    return sum(comb(chances, lies) * 4**lies for lies in range(spare_lies + 1))


def bluff_guess(rules: Rules, clues: Sequence[Clue], left: Codes, lies: int, turns: int) -> str:
    """The guess whose losing answers leave the least weight, cubed so that the worst dominates."""
    losing = [key_of(score) for score in possible_scores(rules)[:-1]]
    weights = np.array([weight(spare, turns) for spare in range(-1, lies + 1)], np.float64)
    spare = lies - faults(left, clues)
    if_true, if_false = weights[spare + 1], weights[spare]
    extra = if_true - if_false
    floor, total = if_false.sum(), extra.sum()

    def rating(parts: Floats) -> Floats:
        scale = total / parts[0].sum()  # exactly 1, unless these are the parts of a sample
        after = parts[:, losing] * scale + floor
        cubes: Floats = (after * after * after).sum(axis=1)
        return cubes

    return best_guess(distinct_guesses(rules, clues, left), left, rating, extra)
