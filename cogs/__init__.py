"""Discord in and out: commands, buttons and typed messages in, boards out."""

from functools import partial

from bot.client import HitBlowBot
from bot.storage.backups import Backups
from cogs.app import App
from cogs.clicks import Clicks
from cogs.daily_post import post_due
from cogs.deadlines import end_overdue, show_missed_endings
from cogs.delivery import clear_spared_boards, refresh_held_back
from cogs.heartbeat import Heartbeat
from cogs.membership import Membership
from cogs.modes import MODES
from cogs.slash import Slash
from cogs.translator import CommandTranslator
from cogs.typed import Typed


async def setup(bot: HitBlowBot) -> None:
    settings = bot.settings
    app = App(bot, settings, MODES)
    membership = Membership(bot)
    app.due.jobs += [
        partial(end_overdue, app),
        partial(show_missed_endings, app),
        partial(post_due, app),
        partial(refresh_held_back, app),
        partial(clear_spared_boards, app),
        membership.erase_due,
        bot.store.database.scrub,
    ]
    if settings.backup_dir:
        backups = Backups(bot.store.database, settings.backup_dir, settings.backup_keep)
        app.due.jobs.append(partial(backups.make_if_due, give_up=lambda: bot.closing))
    if settings.heartbeat_url:
        app.due.jobs.append(Heartbeat(app, settings.heartbeat_url).beat_if_due)
    typed = Typed(app, settings.read_messages)
    for cog in (Slash(app), Clicks(app), typed, membership, app.due):
        await bot.add_cog(cog)
    await bot.tree.set_translator(CommandTranslator())
