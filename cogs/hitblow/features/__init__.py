"""The commands that belong to no one mode, each with its own page."""

from typing import Any

from discord import app_commands

from cogs.hitblow.features import forget, games, greeting, help, home, settings, stats, top
from cogs.hitblow.play.mode import Action

COMMANDS: list[app_commands.Command[Any, ..., None]] = [
    home.play,
    help.help,
    games.guess,
    games.show,
    games.stop,
    games.review,
    stats.stats,
    top.top,
    settings.settings,
    forget.forget,
]
BUTTONS: dict[str, Action] = {
    **home.BUTTONS,
    **top.BUTTONS,
    **forget.BUTTONS,
    **greeting.BUTTONS,
    "learn": help.learn,
}
