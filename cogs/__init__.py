"""Discord in and out: commands, buttons and typed messages in, boards out."""

from bot.client import HitBlowBot
from cogs.clicks import Clicks
from cogs.servers import Servers
from cogs.slash import Slash
from cogs.translator import CommandTranslator
from cogs.typed import Typed


async def setup(bot: HitBlowBot) -> None:
    for cog in (Slash, Clicks, Typed, Servers):
        await bot.add_cog(cog(bot))
    await bot.tree.set_translator(CommandTranslator())
