"""A limit on each player's actions, so that one cannot starve the rest."""

from collections.abc import Iterator
from itertools import count
from math import inf

from cachetools import TTLCache

from cogs.hitblow.system import clock

ACTIONS, SECONDS = 30, 10


class Throttle:
    """Allows each player a number of actions in every ten seconds."""

    def __init__(self, most: int) -> None:
        self._most, self._counts = most, TTLCache[int, Iterator[int]](inf, SECONDS, clock.ticks)

    def count_action(self, player: int) -> int:
        """Count an action, and return how far past the limit it is: 0 if it is allowed."""
        return max(0, next(self._counts.setdefault(player, count(1))) - self._most)
