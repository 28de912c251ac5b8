"""The daily: a hunt for one person, on a secret that their whole server shares."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Self

from hitblow.games.game import Audience, Outcome, Result, Seat
from hitblow.games.hunt import Hunt, points_for
from hitblow.rules import PRESETS

RULES = PRESETS["classic"]


@dataclass(frozen=True, kw_only=True)
class Daily(Hunt):
    audience = Audience.PRIVATE
    hides_guesses = True

    day: str  # an ISO date

    @property
    def is_quick(self) -> bool:
        return True

    @property
    def nickname(self) -> str:
        return self.day

    def given_up(self, by: int, *, moderator: bool = False) -> Self:
        return self.stopped(by, moderator=moderator).ended(Outcome.RESIGNED)

    def is_lost_by_stopping(self, player: int) -> bool:
        return not self.outcome

    def seat(self, player: int) -> Seat:
        if self.winner == player:
            return Seat(player, Result.WON, len(self.turns), points_for(len(self.turns)))
        is_void = self.outcome is Outcome.STOPPED and not self.turns
        return Seat(player, None if is_void else Result.PLAYED)


def streak(solved: Collection[date], excused: Collection[date], today: date) -> int:
    """Count the days solved in a row, up to today. An excused day neither counts nor breaks it."""
    day, days = today, 0
    while day in solved or day in excused:
        days += day in solved
        day -= timedelta(1)
    return days


def best_streak(solved: Collection[date], excused: Collection[date]) -> int:
    last_days = (day for day in solved if day + timedelta(1) not in solved)
    return max((streak(solved, excused, day) for day in last_days), default=0)
