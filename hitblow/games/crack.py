"""Crack: the bot holds a secret, and anyone may guess."""

from dataclasses import dataclass, replace
from typing import Self

from hitblow.games.game import Result, Seat
from hitblow.games.hunt import Hunt


@dataclass(frozen=True, kw_only=True)
class Crack(Hunt):
    is_shared = True

    hinted: bool = False

    def with_hint(self, by: int) -> Self:
        self.check_live()
        return replace(self, hinted=True)

    def seat(self, player: int) -> Seat:
        if self.winner == player and not self.hinted:
            return Seat(player, Result.WON, len(self.turns))
        guessed = any(turn.by == player for turn in self.turns)
        return Seat(player, Result.PLAYED if guessed else None)
