"""Each mode in Discord: its actions, its controls and its board."""

from typing import Any

from cogs.modes import crack, daily, duel, race, solve, think
from cogs.modes.mode import Mode

MODES: list[Mode[Any]] = [think.MODE, crack.MODE, duel.MODE, daily.MODE, solve.MODE, race.MODE]
