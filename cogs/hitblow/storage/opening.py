"""Opening the database for the one process that may write to it."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from cogs.hitblow.settings import Settings
from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.files import check_sqlite, claim
from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.status import record_start
from hitblow import __version__


@asynccontextmanager
async def open_storage(settings: Settings) -> AsyncIterator[Store]:
    """Lock the database and open it. Raise `SetupError` if it cannot be used."""
    check_sqlite()
    with claim(settings.database):
        database = await Database.open(settings.database)
        try:
            with suppress(sqlite3.Error):  # the bot can run while its disk is full
                await record_start(database, __version__)
            store = Store(database)
            await store.settings.load()
            yield store
        finally:
            await database.close()
