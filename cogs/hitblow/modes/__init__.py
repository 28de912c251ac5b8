"""Each mode in Discord is a folder: its commands, its controls and its board."""

from typing import Any

from cogs.hitblow.modes import bot_guesses, crack, daily, duel, race, riddle, solve
from cogs.hitblow.play.mode import Mode
from cogs.hitblow.storage.records import G

# In the home panel's order. The first is a newcomer's first game.
MODES: list[Mode[Any]] = [
    crack.MODE,
    bot_guesses.MODE,
    daily.MODE,
    riddle.MODE,
    duel.MODE,
    race.MODE,
    solve.MODE,
]


def mode_of(game: G) -> Mode[G]:
    return next(mode for mode in MODES if mode.game is type(game))
