"""The daily: a game of crack for one person, on a secret that their whole server shares."""

from collections.abc import Collection
from datetime import date, timedelta

from hitblow.games.game import Game, Mode
from hitblow.rules import PRESETS

RULES = PRESETS["classic"]


def start(player: int, seed: int, secret: str, day: date) -> Game:
    return Game(Mode.DAILY, RULES, player, seed, secret=secret, day=day.isoformat())


def streak(solved: Collection[date], failed: Collection[date], today: date) -> int:
    """Days solved in a row. Today does not break it while it can still be solved."""
    last = today if today in solved or today in failed else today - timedelta(1)
    days = 0
    while last - timedelta(days) in solved:
        days += 1
    return days
