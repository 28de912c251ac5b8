"""Discord in and out: commands, buttons and typed messages in, boards out."""

from bot.client import HitBlowBot
from cogs.app import App
from cogs.clicks import Clicks
from cogs.membership import Membership
from cogs.modes import MODES
from cogs.slash import Slash
from cogs.translator import CommandTranslator
from cogs.typed import Typed


async def setup(bot: HitBlowBot) -> None:
    settings = bot.settings
    app = App(bot, settings, MODES)
    for cog in (Slash(app), Clicks(app), Typed(app, settings.read_messages), Membership(bot)):
        await bot.add_cog(cog)
    await bot.tree.set_translator(CommandTranslator())
