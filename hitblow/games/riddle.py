"""A lock riddle: the clues are given, and everyone answers in private."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from hitblow.games.game import Audience, Game, Result, Seat
from hitblow.games.hunt import Hunt
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Clue

MOST_SOLVERS = 100


@dataclass(frozen=True, kw_only=True)
class Riddle(Hunt):
    audience = Audience.CHANNEL
    hides_guesses = True
    counts_toward_channel_limit = False
    limit = 3

    given: tuple[Clue, ...]
    level: str
    steps_taken: tuple[tuple[int, int], ...] = ()  # each player who has taken any, and how many

    @cached_property
    def tries(self) -> Counter[int]:
        return Counter(turn.by for turn in self.turns)

    @cached_property
    def solvers(self) -> list[int]:
        return [turn.by for turn in self.turns if turn.guess == self.secret]

    @property
    def guessers(self) -> set[int]:
        return super().guessers.union(dict(self.steps_taken))

    @property
    def seats(self) -> list[Seat]:
        """What the riddle counts as for each person.

        It counts at once, though it stays open a day.
        """
        return [self.seat(player) for player in self.people]

    @property
    def is_reviewable(self) -> bool:
        return False

    @property
    def is_numeron(self) -> bool:
        return False  # its rules are only those of a lock with three digits

    @property
    def nickname(self) -> str:
        return ", ".join(self.variant.pegs(clue.guess) for clue in self.given[:3]) + "…"

    def ruled_out_for(self, player: int) -> set[str]:
        return set()  # working that out is the riddle

    def makes_way_for(self, new: Game) -> bool:
        is_their_next = isinstance(new, Riddle) and new.player == self.player
        return is_their_next and self.guessers <= {self.player}

    def steps_of(self, player: int) -> int:
        return dict(self.steps_taken).get(player, 0)

    def is_done(self, player: int) -> bool:
        return player in self.solvers or self.tries[player] >= self.limit

    def check_turn(self, by: int) -> None:
        self.check_move(by)
        if self.is_done(by):
            raise Refusal(Reason.RIDDLE_DONE)
        if len({by, *self.guessers}) > MOST_SOLVERS:
            raise Refusal(Reason.RIDDLE_FULL, most=MOST_SOLVERS)

    def with_step(self, by: int) -> Self:
        self.check_turn(by)
        taken = dict(self.steps_taken) | {by: self.steps_of(by) + 1}
        return replace(self, steps_taken=tuple(taken.items()))

    def without(self, player: int) -> Self:
        turns = tuple(turn for turn in self.turns if turn.by != player)
        taken = tuple(each for each in self.steps_taken if each[0] != player)
        return replace(super().without(player), turns=turns, steps_taken=taken)

    def seat(self, player: int) -> Seat:
        if player in self.solvers:
            return Seat(player, Result.SOLVED)
        has_failed = self.is_done(player) or (self.outcome and self.tries[player])
        return Seat(player, Result.PLAYED if has_failed else None)

    def _judged(self) -> Self:
        return self  # anyone may still answer
