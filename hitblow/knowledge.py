"""What a guesser knows of the bot's secret, when one of its scores may be false."""

from typing import NamedTuple

import numpy as np

from hitblow.codes import Codes, all_codes
from hitblow.deduction import contradicts, narrowing
from hitblow.rules import Clue, Rules, Score, is_win, score

LIE_WITHIN = 4  # the bot's lie is one of its first scores


class History(NamedTuple):
    """How one hunt went, which is all that a review needs."""

    clues: tuple[Clue, ...]  # as they were first said, so one may be false
    secret: str
    has_a_lie: bool = False
    objections: tuple[tuple[int, int], ...] = ()  # the guesses made before each, and its turn


class Knowledge(NamedTuple):
    """The clues so far, and what is known about a lie among them."""

    clues: tuple[Clue, ...]
    has_a_lie: bool = False  # exactly one, among the first scores, unless the game ends sooner
    cleared: frozenset[int] = frozenset()  # the turns, from 1, that an objection proved true

    @property
    def lie_may_come(self) -> bool:
        return self.has_a_lie and len(self.clues) < LIE_WITHIN

    def after_clue(self, clue: Clue) -> "Knowledge":
        return self._replace(clues=(*self.clues, clue))

    def after_objection(self, turn: int, secret: str) -> "Knowledge":
        """Return what is known once a turn has been proved true, or else corrected."""
        guess, said = self.clues[turn - 1]
        if said == (truth := score(secret, guess)):
            return self._replace(cleared=self.cleared | {turn})
        return Knowledge((*self.clues[: turn - 1], Clue(guess, truth), *self.clues[turn:]))

    def stages(self, rules: Rules) -> list[Codes]:
        """Return the candidates at the start and after each clue."""
        if not self.has_a_lie:
            return narrowing(rules, self.clues)
        stages = [left := all_codes(rules)]
        lies = np.zeros(len(left), np.uint8)
        for turn, clue in enumerate(self.clues, 1):
            wrong = contradicts(left, clue)
            lies += wrong
            if is_win(clue) or turn > LIE_WITHIN or turn in self.cleared:
                fits = ~wrong
            else:  # the bot never denies a right guess
                fits = (lies <= 1) & contradicts(left, Clue(clue.guess, Score(rules.length, 0)))
            if turn == LIE_WITHIN and not is_win(clue):
                fits &= lies == 1
            left, lies = left[fits], lies[fits]
            stages.append(left)
        return stages

    def candidates(self, rules: Rules) -> Codes:
        return self.stages(rules)[-1]
