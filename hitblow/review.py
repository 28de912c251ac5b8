"""Judging a person's guesses against the solver's.

Progress is counted in bits. From N candidates to n it is log2((N + 1) / (n + 1)), where a win
leaves none: the ones give credit for naming a secret that was already certain.
"""

from collections.abc import Sequence
from enum import StrEnum
from math import log2
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitblow.codes import KEYS, Codes, Flags, key_of
from hitblow.deduction import counts, faults
from hitblow.knowledge import Knowledge
from hitblow.rules import Clue, Rules, Score, is_win, score
from hitblow.solver.strategies import Question, best_among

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

    def __init__(self, rules: Rules, known: Knowledge, seed: int) -> None:
        self._rules, self._known, self._seed = rules, known, seed
        self._stages = known.stages(rules)
        self.left = self._stages[-1]
        # A code about which no lie has been told yet outlives any score, while one may still come.
        self._has_no_spare_lie = faults(self.left, known.clues) >= known.lie_may_come

    def ruled_out_by(self, guess: str) -> int | None:
        """Return the first turn after which a guess could not be the secret."""
        win = key_of(Score(len(guess), 0))
        return next((n for n, left in enumerate(self._stages) if win not in left.keys(guess)), None)

    def outlook(self, guess: str) -> Outlook:
        keys, size = self.left.keys(guess), len(self.left)
        after = _left_after(self.left, guess, self._has_no_spare_lie)
        chances = np.bincount(keys, minlength=KEYS) / size
        bits = float(chances @ np.log2((size + 1) / (after + 1)))
        return Outlook(guess, size, bits, int(after.max()))

    def solvers_choice(self) -> Outlook:
        rules, (clues, has_a_lie, _cleared) = self._rules, self._known
        if not has_a_lie:
            return self.outlook(Question(rules, clues, seed=self._seed).guess())
        lies = int(not self._has_no_spare_lie.all())
        return self.outlook(best_among(rules, clues, self.left, lies))

    def usual_loss(self, solver: Outlook) -> float:
        """What a candidate picked at random gives away to the solver's guess."""
        some = self.left[:: len(self.left) // _SAMPLE + 1].texts()
        return fmean(_loss(self.outlook(guess), solver) for guess in some)


def most_left(left: Codes, guess: str, has_no_spare_lie: Flags) -> int:
    """Return the most candidates that a guess can leave."""
    return int(_left_after(left, guess, has_no_spare_lie).max())


def _left_after(left: Codes, guess: str, has_no_spare_lie: Flags) -> NDArray[np.int64]:
    """Count the candidates that each score would leave."""
    after = np.bincount(left.keys(guess)[has_no_spare_lie], minlength=KEYS)
    after += (~has_no_spare_lie).sum()
    after[key_of(Score(len(guess), 0))] = 0
    return after


class Judgement(NamedTuple):
    """One guess, beside the one that the solver would have made in its place."""

    turn: int  # from 1
    clue: Clue  # as it was said
    truth: Score
    played: Outlook
    solver: Outlook
    usual_loss: float
    left: int  # candidates after it: none, after a win
    ignored: int | None  # the first earlier turn that had ruled the guess out

    @property
    def is_lie(self) -> bool:
        return self.clue.score != self.truth

    @property
    def loss(self) -> float:
        return _loss(self.played, self.solver)

    @property
    def luck(self) -> float:
        return log2((self.played.candidates + 1) / (self.left + 1)) - self.played.bits


class Ruling(NamedTuple):
    """What came of an objection. It counts as neither skill nor luck."""

    turn: int  # that was objected to
    truth: Score
    is_upheld: bool
    candidates: int  # before it
    left: int


Step = Judgement | Ruling


class Mark(StrEnum):
    """What can be pointed out about a step, with the sign for it."""

    BEST, COSTLIEST, LIE, OBJECTION = "★", "?", "×", "!"


class Review(NamedTuple):
    """A hunt's guesses and objections in order, and the solver's hunt for the same secret."""

    steps: list[Step]
    solver_left: list[int]  # the candidates after each of its guesses, which are scored truly

    @property
    def turns(self) -> list[Judgement]:
        return [step for step in self.steps if isinstance(step, Judgement)]

    @property
    def solver_guesses(self) -> int:
        return len(self.solver_left)

    @property
    def skill(self) -> float:
        """1 for the solver's play, and half for giving away what any fitting guess would."""
        usual = max(_LEAST_LOSS, sum(turn.usual_loss for turn in self.turns))
        return float(0.5 ** (sum(turn.loss for turn in self.turns) / usual))

    @property
    def luck(self) -> float:
        return sum(turn.luck for turn in self.turns)

    @property
    def costliest(self) -> Judgement | None:
        """The guess that gave most away to the solver's, if any did. A win cost nothing."""
        return max(
            (t for t in self.turns if t.loss and t.left), key=lambda turn: turn.loss, default=None
        )

    @property
    def best(self) -> Judgement | None:
        """The guess that did most better than a candidate picked at random, if any did better."""
        others = [t for t in self.turns if t.played.candidates > 1 and t is not self.costliest]
        good = [turn for turn in others if turn.loss < turn.usual_loss]
        return max(good, key=lambda turn: turn.usual_loss - turn.loss, default=None)

    def marks_of(self, step: Step) -> list[Mark]:
        if isinstance(step, Ruling):
            return [Mark.OBJECTION]
        applies = {
            Mark.BEST: step is self.best,
            Mark.COSTLIEST: step is self.costliest,
            Mark.LIE: step.is_lie,
        }
        return [mark for mark in applies if applies[mark]]


def review(
    rules: Rules,
    clues: Sequence[Clue],
    secret: str,
    seed: int,
    has_a_lie: bool = False,
    objections: Sequence[tuple[int, int]] = (),
) -> Review:
    """Judge each guess by what was known when it was made. `History` explains the arguments."""
    known = Knowledge((), has_a_lie)
    steps: list[Step] = []
    for turn, clue in enumerate(clues, 1):
        position, known = Position(rules, known, seed), known.after_clue(clue)
        left = 0 if is_win(clue) else len(known.candidates(rules))
        solver = position.solvers_choice()
        steps.append(
            Judgement(
                turn,
                clue,
                truth=score(secret, clue.guess),
                played=position.outlook(clue.guess),
                solver=solver,
                usual_loss=position.usual_loss(solver),
                left=left,
                ignored=position.ruled_out_by(clue.guess),
            )
        )
        for doubted in (doubted for after, doubted in objections if after == turn):
            known = known.after_objection(doubted, secret)
            truth, left = known.clues[doubted - 1].score, len(known.candidates(rules))
            steps.append(Ruling(doubted, truth, not known.has_a_lie, steps[-1].left, left))
    return Review(steps, _solver_left(rules, secret, seed))


def _loss(played: Outlook, solver: Outlook) -> float:
    # The solver looks further ahead, so a guess can beat it on bits without being better.
    return max(0, round(solver.bits - played.bits, 9))


def _solver_left(rules: Rules, secret: str, seed: int) -> list[int]:
    """Let the solver hunt a secret, and count the candidates after each of its guesses."""
    clues: tuple[Clue, ...] = ()
    while (guess := Question(rules, clues, seed=seed).guess()) != secret:
        clues += (Clue(guess, score(secret, guess)),)
    return [*counts(rules, clues, 0)[1:], 0]
