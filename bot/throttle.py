"""A limit on each player's actions, so that one cannot starve the rest."""

import time
from collections import OrderedDict
from collections.abc import Callable

ACTIONS, SECONDS = 30, 10


class Throttle:
    def __init__(self, clock: Callable[[], float] = lambda: time.monotonic()) -> None:
        self._clock = clock
        # When each player's window opened and their actions since, oldest window first.
        self._windows: OrderedDict[int, tuple[float, int]] = OrderedDict()

    def excess(self, player: int) -> int:
        """Count an action, and return how far past the limit it is: 0 if it is allowed."""
        now = self._clock()
        while self._windows and next(iter(self._windows.values()))[0] <= now - SECONDS:
            self._windows.popitem(last=False)
        opened, actions = self._windows.get(player, (now, 0))
        self._windows[player] = opened, actions + 1
        return max(0, actions + 1 - ACTIONS)
