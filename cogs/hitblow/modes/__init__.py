"""Each mode in Discord is a folder: its commands, its controls and its board."""

from typing import Any

from cogs.hitblow.modes import crack, daily, duel, race, riddle, solve, think
from cogs.hitblow.play.mode import Mode

# In the home panel's order. The first is a newcomer's first game.
MODES: list[Mode[Any]] = [
    crack.MODE,
    think.MODE,
    daily.MODE,
    riddle.MODE,
    duel.MODE,
    race.MODE,
    solve.MODE,
]
