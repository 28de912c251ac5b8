"""Choosing a guess when one answer may be false."""

from collections.abc import Sequence

import numpy as np

from hitblow.codes import Codes, key_of, possible_scores
from hitblow.deduction import contradicts
from hitblow.rules import Clue, Rules, Score
from hitblow.solver.search import Floats, best_guess, distinct_guesses

# How we picture a bluffer. This only steers the guesses: no candidate is ever dropped.
# The chance that a lie still in hand is spent on each turn. This spreads most lies evenly over
# the first five. The last rate holds from then on.
LIE_RATES = (0.2, 0.25, 0.33, 0.5, 0.95, 0.5)
DENIAL = 1.2  # how much likelier a lie is when the guess is right
WIN_BONUS = 2.0  # what a sure win is worth, in bits of information


def bluff_guess(rules: Rules, clues: Sequence[Clue], left: Codes) -> str:
    """The guess whose answer, true or false, is hardest to predict, with a bonus for winning."""
    answers = [key_of(score) for score in possible_scores(rules)]
    win = key_of(Score(rules.length, 0))
    rates = [LIE_RATES[min(turn, len(LIE_RATES) - 1)] for turn in range(len(clues) + 1)]
    false_answers = max(len(answers) - 2, 1)  # neither the true one nor a win

    chances = np.ones(len(left))
    unspent = np.ones(len(left), np.bool_)
    for clue, rate in zip(clues, rates, strict=False):
        lied = contradicts(left, clue)
        chances[unspent & ~lied] *= 1 - rate
        chances[lied] *= rate / false_answers
        chances[lied & (left.keys(clue.guess) == win)] *= DENIAL
        unspent &= ~lied
    chances /= chances.sum()
    # A lie still in hand takes some chance from the true answer and spreads it over the rest.
    noise = chances[unspent].sum() * rates[-1] / false_answers
    chances[unspent] *= 1 - rates[-1]

    def rating(parts: Floats) -> Floats:
        # A sample of the candidates holds only a part of their weight.
        shares = parts[:, answers] / parts.sum(axis=1, keepdims=True) * chances.sum() + noise
        bits: Floats = -(shares * np.log2(np.maximum(shares, 1e-300))).sum(axis=1)
        return -bits - WIN_BONUS * parts[:, win]

    return best_guess(distinct_guesses(rules, clues, left), left, rating, chances)
