"""The Hit & Blow cog. Load it with `await bot.load_extension("cogs.hitblow")`.

Start reading at `cog.py`. Nothing here imports discord.py until it is needed, because the
terminal's commands use this package's settings and storage.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from cogs.hitblow.system.faults import SetupError, describe

if TYPE_CHECKING:
    from discord.ext import commands

    from cogs.hitblow.cog import HitBlow
    from cogs.hitblow.settings import Settings

__all__ = ["HitBlow", "Settings", "SetupError", "describe", "setup"]

_MODULES = {"HitBlow": "cogs.hitblow.cog", "Settings": "cogs.hitblow.settings"}


async def setup(bot: "commands.Bot") -> None:
    """Add the cog to a bot, with settings from the environment or `.env`."""
    from cogs.hitblow.cog import HitBlow

    await bot.add_cog(HitBlow(bot))


def __getattr__(name: str) -> object:
    """Import one of the two classes when it is first asked for."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)
