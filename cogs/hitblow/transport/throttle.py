"""A limit on each player's actions, so that one cannot starve the rest."""

from math import inf

from cachetools import TTLCache
from discord.app_commands import Cooldown

from cogs.hitblow.system import clock

ACTIONS, SECONDS = 30, 10


class Throttle:
    """Allows each player a number of actions in every ten seconds."""

    def __init__(self, most: int) -> None:
        self._most, self._cooldowns = most, TTLCache[int, Cooldown](inf, SECONDS, clock.ticks)

    def allows(self, player: int) -> bool:
        """Count an action, and say whether it is within the limit."""
        cooldown = self._cooldowns.setdefault(player, Cooldown(self._most, SECONDS))
        return cooldown.update_rate_limit(clock.ticks()) is None
