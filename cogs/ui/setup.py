"""What a player has chosen on the home panel. It travels in the ids of the panel's buttons."""

from typing import NamedTuple

from hitblow.palette import Palette
from hitblow.rules import PRESETS

_PEG_GAMES = ("mastermind", "super")


class Setup(NamedTuple):
    preset: str = ""  # until one is chosen, each mode has its usual rules
    colours: bool = False
    lies: int = 0
    help: bool = True

    def palette(self, usual: str = "classic") -> Palette:
        return Palette(PRESETS[self.preset or usual], self.colours or self.preset in _PEG_GAMES)
