"""The commands that belong to no one mode, each with its own page."""

from cogs.hitblow.features import forget, games, help, home, settings, stats, top

COMMANDS = [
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
BUTTONS = {**home.BUTTONS, **forget.BUTTONS, "learn": help.learn}
