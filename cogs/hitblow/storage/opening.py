"""Opening the database for the one process that may write to it, and closing it safely."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from cogs.hitblow.settings import Settings
from cogs.hitblow.storage.backups import Backups
from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.erasure import catch_up
from cogs.hitblow.storage.files import check_sqlite, claim, explaining_faults
from cogs.hitblow.storage.game_ids import skip_used_ids
from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.status import record_start
from cogs.hitblow.system.faults import SetupError
from hitblow import __version__

log = logging.getLogger(__name__)


@asynccontextmanager
async def open_storage(settings: Settings) -> AsyncIterator[Store]:
    """Lock and open the database, and apply any erasures that it has not seen.

    Raise `SetupError` if it cannot be used.
    """
    check_sqlite()
    backups = Backups(settings)
    async with AsyncExitStack() as stack:
        stack.enter_context(claim(settings.database))
        with explaining_faults(settings.database):
            await asyncio.to_thread(backups.check_not_lost)
            database = await Database.open(settings.database)
            stack.push_async_callback(_close, database, backups)
            store = Store(database)
            await store.settings.load()
            await store.erasures.load(backups.erasure_list)
            await catch_up(store)
            await skip_used_ids(database, (each.last_game for each in store.erasures.applied))
            await record_start(database, __version__)
        yield store


async def rescue_if_gone(database: Database, backups: Backups) -> None:
    """If the open database has lost its file, save it as the newest backup and raise `SetupError`.

    SQLite goes on writing to a deleted file, and all of it would be lost on closing.
    """
    if database.is_in_place or database.is_rescued:
        return
    await database.freeze()
    with backups.new_backup() as file:
        await database.copy_into(file)
    database.is_rescued = True
    raise SetupError(
        f"The database {database.path} was deleted or replaced while in use. Every move is saved "
        f"in {backups.newest_first()[0].file}: run `hitblow restore`, and start the bot again."
    )


async def _close(database: Database, backups: Backups) -> None:
    try:
        await rescue_if_gone(database, backups)
    except SetupError as fault:
        log.error("%s", fault)
    finally:
        await database.close()
