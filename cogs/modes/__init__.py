"""Each mode in Discord is a folder: its commands, its controls and its board."""

from typing import Any

from cogs.modes import crack, daily, duel, race, solve, think
from cogs.play.mode import Mode

MODES: list[Mode[Any]] = [think.MODE, crack.MODE, duel.MODE, daily.MODE, solve.MODE, race.MODE]
