"""Judging a person's guesses against the solver's.

Progress is counted in bits. From N candidates to n it is log2((N + 1) / (n + 1)), where a win
leaves none: the ones give credit for naming a secret that was already certain.
"""

from collections.abc import Sequence
from math import log2
from statistics import fmean
from typing import NamedTuple

from hitblow.codes import Codes, key_of
from hitblow.deduction import narrowing, split
from hitblow.lies import false_turns
from hitblow.rules import Clue, Rules, Score, is_win, score
from hitblow.solver.strategies import Question


class Outlook(NamedTuple):
    """What a guess can be expected to achieve, before it is scored."""

    guess: str
    candidates: int
    bits: float
    worst: int  # the most candidates that it can leave

    @property
    def typical(self) -> float:
        """The candidates left by an answer of average luck."""
        return max(0, (self.candidates + 1) / 2**self.bits - 1)


class Judgement(NamedTuple):
    clue: Clue
    played: Outlook
    solver: Outlook
    left: int
    ignored: int | None  # the first earlier turn that had ruled the guess out

    @property
    def skill(self) -> float:
        # The solver looks further ahead, so a guess can beat it on bits without being better.
        return min(1, self.played.bits / self.solver.bits)

    @property
    def luck(self) -> float:
        left = 0 if is_win(self.clue) else self.left
        return _bits(self.played.candidates, left) - self.played.bits


class Review(NamedTuple):
    turns: list[Judgement]
    solver_guesses: int  # on the same secret, from the start

    @property
    def skill(self) -> float:
        return fmean(turn.skill for turn in self.turns)

    @property
    def luck(self) -> float:
        return sum(turn.luck for turn in self.turns)


def outlook(left: Codes, guess: str) -> Outlook:
    win = key_of(Score(len(guess), 0))
    sizes = {key: len(part) for key, part in split(left, guess).items()}
    after = sizes | {win: 0}
    bits = sum(size * _bits(len(left), after[key]) for key, size in sizes.items()) / len(left)
    return Outlook(guess, len(left), bits, max(after.values()))


def review(rules: Rules, clues: Sequence[Clue], secret: str, seed: int) -> Review:
    stages, turns = narrowing(rules, clues), []
    for index, clue in enumerate(clues):
        earlier, left = tuple(clues[:index]), stages[index]
        solver = outlook(left, Question(rules, earlier, seed=seed).guess())
        ignored = next((clash.turn for clash in false_turns(clue.guess, earlier)), None)
        played = outlook(left, clue.guess)
        turns.append(Judgement(clue, played, solver, len(stages[index + 1]), ignored))
    return Review(turns, _solver_guesses(rules, secret, seed))


def _bits(before: int, after: int) -> float:
    return log2((before + 1) / (after + 1))


def _solver_guesses(rules: Rules, secret: str, seed: int) -> int:
    clues: tuple[Clue, ...] = ()
    while (guess := Question(rules, clues, seed=seed).guess()) != secret:
        clues += (Clue(guess, score(secret, guess)),)
    return len(clues) + 1
