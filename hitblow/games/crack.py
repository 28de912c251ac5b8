"""Crack: the bot holds a secret, and anyone may guess."""

from dataclasses import dataclass, replace
from typing import Self

from hitblow.games.game import EVERYONE, FORGOTTEN, Audience, Result, Seat
from hitblow.games.hunt import Hunt
from hitblow.rules import Clue


@dataclass(frozen=True, kw_only=True)
class Crack(Hunt):
    audience = Audience.CHANNEL

    hinted: tuple[int, ...] = ()  # who has seen a hint: EVERYONE, in a game of format 1
    to_beat: int = 0  # the guesses that the bot took on its starter's secret, just before

    @property
    def people(self) -> list[int]:
        return sorted({*super().people, *self.hinted} - {EVERYONE, FORGOTTEN})

    def clues_for(self, guesser: int) -> tuple[Clue, ...]:
        return self.clues

    def with_hint(self, by: int) -> Self:
        self.check_live()
        return self if by in self.hinted else replace(self, hinted=(*self.hinted, by))

    def without(self, player: int) -> Self:
        hinted = tuple(FORGOTTEN if each == player else each for each in self.hinted)
        return replace(super().without(player), hinted=hinted)

    def seat(self, player: int) -> Seat:
        if self.winner == player and {player, EVERYONE}.isdisjoint(self.hinted):
            return Seat(player, Result.WON, len(self.turns))
        guessed = any(turn.by == player for turn in self.turns)
        return Seat(player, Result.PLAYED if guessed else None)
