"""Judging a person's guesses against the solver's.

Progress is counted in bits. From N candidates to n it is log2((N + 1) / (n + 1)), where a win
leaves none: the ones give credit for naming a secret that was already certain.
"""

from collections.abc import Sequence
from math import log2
from statistics import fmean
from typing import NamedTuple

import numpy as np

from hitblow.codes import KEYS, key_of
from hitblow.deduction import faults, remaining
from hitblow.lies import false_turns
from hitblow.rules import Clue, Rules, Score, is_win, score
from hitblow.solver.strategies import Question

_SAMPLE = 60  # candidates, evenly spread, that stand for all of them
_LEAST_LOSS = 0.05  # bits: where every candidate is as good as the solver's, a slip still shows


class Outlook(NamedTuple):
    """What a guess can be expected to achieve, before it is scored."""

    guess: str
    candidates: int
    bits: float
    worst: int  # the most candidates that it can leave


class Position:
    """What is known before a guess."""

    def __init__(self, rules: Rules, clues: tuple[Clue, ...], lies: int, seed: int) -> None:
        self.left = remaining(rules, clues, lies)
        self._question = Question(rules, clues, seed=seed, lies=lies)
        self._has_no_spare_lie = faults(self.left, clues) == lies  # the others outlive any score

    def outlook(self, guess: str) -> Outlook:
        keys, size, spent = self.left.keys(guess), len(self.left), self._has_no_spare_lie
        after = np.bincount(keys[spent], minlength=KEYS) + (~spent).sum()
        after[key_of(Score(len(guess), 0))] = 0
        chances = np.bincount(keys, minlength=KEYS) / size
        bits = float(chances @ np.log2((size + 1) / (after + 1)))
        return Outlook(guess, size, bits, int(after.max()))

    def solvers_choice(self) -> Outlook:
        return self.outlook(self._question.guess())

    def usual_loss(self, solver: Outlook) -> float:
        """What a candidate picked at random gives away to the solver's guess."""
        some = self.left[:: len(self.left) // _SAMPLE + 1].texts()
        return fmean(_loss(self.outlook(guess), solver) for guess in some)


class Judgement(NamedTuple):
    clue: Clue
    played: Outlook
    solver: Outlook
    usual_loss: float
    left: int
    ignored: int | None  # the first earlier turn that had ruled the guess out

    @property
    def loss(self) -> float:
        return _loss(self.played, self.solver)

    @property
    def luck(self) -> float:
        left = 0 if is_win(self.clue) else self.left
        return log2((self.played.candidates + 1) / (left + 1)) - self.played.bits


class Review(NamedTuple):
    turns: list[Judgement]
    solver_guesses: int  # on the same secret, from the start

    @property
    def skill(self) -> float:
        """1 for the solver's play, and half for giving away what any fitting guess would."""
        usual = max(_LEAST_LOSS, sum(turn.usual_loss for turn in self.turns))
        return float(0.5 ** (sum(turn.loss for turn in self.turns) / usual))

    @property
    def luck(self) -> float:
        return sum(turn.luck for turn in self.turns)


def review(
    rules: Rules,
    clues: Sequence[Clue],
    secret: str,
    seed: int,
    known: Sequence[tuple[tuple[Clue, ...], int]] = (),
) -> Review:
    """`known` has the clues, and how many could be false, before each guess and after the last."""
    known, turns = known or [(tuple(clues[:n]), 0) for n in range(len(clues) + 1)], []
    for clue, (earlier, lies), after in zip(clues, known[:-1], known[1:], strict=True):
        position = Position(rules, earlier, lies, seed)
        solver, clashes = position.solvers_choice(), false_turns(clue.guess, earlier)
        played, left = position.outlook(clue.guess), len(remaining(rules, *after))
        ignored = clashes[lies].turn if len(clashes) > lies else None
        turns.append(
            Judgement(after[0][-1], played, solver, position.usual_loss(solver), left, ignored)
        )
    return Review(turns, _solver_guesses(rules, secret, seed))


def _loss(played: Outlook, solver: Outlook) -> float:
    # The solver looks further ahead, so a guess can beat it on bits without being better.
    return max(0, round(solver.bits - played.bits, 9))


def _solver_guesses(rules: Rules, secret: str, seed: int) -> int:
    clues: tuple[Clue, ...] = ()
    while (guess := Question(rules, clues, seed=seed).guess()) != secret:
        clues += (Clue(guess, score(secret, guess)),)
    return len(clues) + 1
