"""The Hit & Blow cog. Load it with `await bot.load_extension("cogs.hitblow")`.

Start reading at `cog.py`. Nothing here imports discord.py until it is needed, because the
terminal's commands use this package's settings and storage.
"""

from typing import TYPE_CHECKING

from cogs.hitblow.settings import Settings

if TYPE_CHECKING:
    from discord.ext import commands

    from cogs.hitblow.cog import HitBlow

__all__ = ["HitBlow", "Settings", "setup"]


async def setup(bot: "commands.Bot") -> None:
    """Add the cog to a bot, with settings from the environment or `.env`."""
    from cogs.hitblow.cog import HitBlow

    await bot.add_cog(HitBlow(bot))


def __getattr__(name: str) -> "type[HitBlow]":
    """Import the cog's class when it is first asked for."""
    if name != "HitBlow":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from cogs.hitblow.cog import HitBlow

    return HitBlow
