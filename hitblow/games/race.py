"""A race: everyone hunts the same secret, each in private, until a deadline."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from hitblow.games.game import BOT, Audience, BotGuesses, Outcome, Result, Seat, Turn
from hitblow.games.hunt import Hunt, points_for
from hitblow.refusals import Reason, Refusal
from hitblow.solver.strategies import Question

MOST_RACERS = 100
FEWEST_CODES = 500  # for a race to count: every preset has more, and luck decides one with fewer


@dataclass(frozen=True, kw_only=True)
class Race(Hunt, BotGuesses):
    """The bot runs it first, out of sight and outside the ranking."""

    audience = Audience.CHANNEL
    hides_guesses = True

    minutes: int
    day: str  # the ISO date on which it began, which says the week and month of its points
    needs_rival: bool = False  # for points: only a starter's first race of the day can be run alone

    @cached_property
    def racers(self) -> dict[int, int]:
        """Each racer's number of guesses, in the order that they joined."""
        return dict(Counter(turn.by for turn in self.turns if turn.by != BOT))

    @cached_property
    def ranking(self) -> list[int]:
        """Who has found the secret, by fewest guesses. Turns are in order of time, so ties are."""
        finders = [turn.by for turn in self.turns if turn.guess == self.secret and turn.by != BOT]
        return sorted(finders, key=self.racers.__getitem__)

    @property
    def counts(self) -> bool:
        return self.rules.size >= FEWEST_CODES

    @property
    def lacks_rival(self) -> bool:
        return self.needs_rival and len(self.racers) < 2

    @property
    def is_reviewable(self) -> bool:
        return bool(self.outcome and self.racers)

    def is_done(self, racer: int) -> bool:
        return racer in self.ranking or self.racers.get(racer, 0) >= self.limit

    def question(self) -> Question | None:
        if any(turn.guess == self.secret for turn in self.turns):
            return None
        return Question(self.rules, self.clues_for(BOT), seed=self.seed)

    def with_bots_guess(self, code: str) -> Self:
        return replace(self, turns=(*self.turns, Turn(code, self.answer(code, BOT))))

    def check_turn(self, by: int) -> None:
        self.check_move(by)
        if self.is_done(by):
            raise Refusal(Reason.RACE_RUN)
        if by not in self.racers and len(self.racers) >= MOST_RACERS:
            raise Refusal(Reason.RACE_FULL, most=MOST_RACERS)

    def ended(self, outcome: Outcome, winner: int | None = None) -> Self:
        return super().ended(outcome, next(iter(self.ranking), None))

    def without(self, player: int) -> Self:
        """Their guesses helped nobody else, so those go too."""
        turns = tuple(turn for turn in self.turns if turn.by != player)
        return replace(super().without(player), turns=turns)

    def seat(self, player: int) -> Seat:
        if player not in self.racers:
            return Seat(player)
        if player not in self.ranking or not self.counts:
            return Seat(player, Result.PLAYED)
        guesses, beat_someone = self.racers[player], player == self.winner and len(self.racers) > 1
        result = Result.WON if beat_someone else Result.PLAYED
        return Seat(player, result, guesses, 0 if self.lacks_rival else points_for(guesses))

    def _judged(self) -> Self:
        return self  # anyone may still join
