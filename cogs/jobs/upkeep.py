"""Looking after the database: erasing what is due, and the daily backup."""

from bot.storage import backups, erasure, proposals
from bot.storage.games import KEPT_SECONDS
from bot.storage.servers import Servers
from bot.system import clock
from cogs.play.mode import App


async def erase_due(app: App) -> None:
    assert app.bot.user is not None
    servers = Servers(app.store.database, app.bot.user.id)
    while due := await servers.due_for_erasure():  # asked again, since the bot can be back
        await erasure.erase_some(app.store, due[0])
    await proposals.expire(app.store.database, clock.now() - KEPT_SECONDS)
    await app.store.database.scrub()


async def back_up(app: App) -> None:
    settings, database = app.bot.settings, app.store.database
    assert settings.backup_dir is not None
    folder, keep = settings.backup_dir.resolve(), settings.backup_keep
    await backups.make_if_due(database, folder, keep, give_up=lambda: app.bot.closing)
