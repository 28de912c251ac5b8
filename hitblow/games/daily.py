"""The daily: a hunt for one person, on a secret that their whole server shares."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta

from hitblow.games.game import Result, Seat
from hitblow.games.hunt import Hunt
from hitblow.rules import PRESETS

RULES = PRESETS["classic"]


@dataclass(frozen=True, kw_only=True)
class Daily(Hunt):
    is_private = is_contest = True

    day: str  # an ISO date

    def is_lost_by_stopping(self, player: int) -> bool:
        return not self.outcome

    def seat(self, player: int) -> Seat:
        if self.winner == player:
            return Seat(player, Result.WON, len(self.turns))
        return Seat(player, Result.PLAYED)


def streak(solved: Collection[date], failed: Collection[date], today: date) -> int:
    """Days solved in a row. Today does not break it while it can still be solved."""
    last = today if today in solved or today in failed else today - timedelta(1)
    days = 0
    while last - timedelta(days) in solved:
        days += 1
    return days
