"""Discord in and out: commands, buttons and typed messages in, boards out."""

from bot.client import HitBlowBot
from cogs.hitblow import features
from cogs.hitblow.calendar import Calendar
from cogs.hitblow.jobs.routine import jobs_for
from cogs.hitblow.jobs.scheduler import Scheduler
from cogs.hitblow.listeners.clicks import Clicks
from cogs.hitblow.listeners.membership import Membership
from cogs.hitblow.listeners.slash import CommandTranslator, Slash
from cogs.hitblow.listeners.typed import Typed
from cogs.hitblow.modes import MODES
from cogs.hitblow.play.app import App
from cogs.hitblow.transport.background import Background
from cogs.hitblow.transport.gate import Gate
from cogs.hitblow.transport.messages import Messages
from cogs.hitblow.ui.keys import Drafts


async def setup(bot: HitBlowBot) -> None:
    """Build the app, and register every command, listener and job with the bot."""
    calendar = Calendar(bot.store, bot.settings.timezone, bot.settings.idle_minutes)
    app = App(bot, bot.store, bot.solver, calendar, Messages(bot), Background(bot), Drafts(), MODES)
    gate = Gate(bot, app.messages)
    commands, buttons, jobs = [*features.COMMANDS], {**features.BUTTONS}, jobs_for(bot.settings)
    for mode in MODES:
        commands += mode.commands
        buttons |= mode.buttons
        jobs += mode.jobs
    bot.tree.add_command(Slash(app, gate, commands))
    await bot.tree.set_translator(CommandTranslator())
    listeners = Clicks(app, gate, buttons), Typed(app, gate, commands), Membership(bot)
    for cog in (*listeners, Scheduler(app, jobs)):
        await bot.add_cog(cog)
