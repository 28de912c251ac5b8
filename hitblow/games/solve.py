"""Solve: the clues of a game that is being played elsewhere. It counts for nothing."""

from dataclasses import dataclass, replace
from typing import Self

from hitblow.clue_list import ClueReader
from hitblow.deduction import counts
from hitblow.games.game import Audience, BotGuesses, Game, Seat, Turn
from hitblow.lies import MOST_TURNS
from hitblow.refusals import Reason, Refusal
from hitblow.solver.strategies import Question


@dataclass(frozen=True, kw_only=True)
class Solve(Game, BotGuesses):
    audience = Audience.PRIVATE

    advised: str | None = None  # the next guess that was suggested
    b_is_hit: bool = False

    @property
    def in_conflict(self) -> bool:
        return not counts(self.rules, self.clues, self.lies)[-1]

    def with_clues(self, text: str) -> tuple[Self, list[Refusal]]:
        """The game with each clue that can be read, and why any other was left out."""
        reader = ClueReader(self.palette, self.total_first, self.b_is_hit)
        turns, left_out = list(self.turns), []
        for number, clue in enumerate(reader.read(text), len(turns) + 1):
            if len(turns) == MOST_TURNS:
                left_out.append(Refusal(Reason.TOO_MANY_CLUES, most=MOST_TURNS))
                break
            if isinstance(clue, Refusal):
                left_out.append(Refusal(Reason.BAD_CLUE, number=number, why=clue))
            else:
                turns.append(Turn(*clue))
        game = replace(self, turns=tuple(turns), advised=None, b_is_hit=reader.b_is_hit)
        return game, left_out

    def undone(self) -> Self:
        if not self.turns:
            raise Refusal(Reason.NOTHING_TO_UNDO)
        return replace(self, turns=self.turns[:-1], advised=None)

    def question(self) -> Question | None:
        if self.advised or self.in_conflict:
            return None
        return Question(self.rules, self.clues, lies=self.lies)

    def with_bots_guess(self, code: str) -> Self:
        return replace(self, advised=code)

    def seat(self, player: int) -> Seat:
        return Seat(player)
