"""The open database, which runs statements."""

import asyncio
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import aiosqlite

from cogs.hitblow.storage.files import APPLICATION_ID
from cogs.hitblow.storage.upgrade import prepare

_LOCK_RETRIES, _LOCK_PAUSE = 10, 0.1  # a second in all, to stay inside Discord's three


class Database:
    """The one connection to the database.

    Every statement commits on its own, since tasks that share a connection would share a
    transaction.
    """

    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._connection, self.path = connection, path
        self.needs_scrub = True  # the last run may have stopped with one still to do

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Open a database, after creating or migrating it if it needs that."""
        await asyncio.to_thread(prepare, path)
        connection = await aiosqlite.connect(path, isolation_level=None, timeout=0)
        connection.row_factory = sqlite3.Row
        # NORMAL is ten times as fast as FULL, and loses nothing unless the power fails.
        await connection.executescript("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON")
        return cls(connection, path)

    async def close(self) -> None:
        await self._connection.close()

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds deleted rows. A reader can prevent it."""
        if self.needs_scrub:
            [[held_up, _, _]] = await self.run("PRAGMA wal_checkpoint(TRUNCATE)")
            self.needs_scrub = bool(held_up)

    async def check_writable(self) -> None:
        """Write something that changes nothing. Only a real write shows a full disk."""
        await self.run(f"PRAGMA application_id = {APPLICATION_ID}")

    async def run(self, sql: str, values: Sequence[Any] = ()) -> list[sqlite3.Row]:
        """Run one statement and return its rows. If the file is locked, try again for a second."""
        # SQLite's own wait for a lock would hold up the one thread, and every move behind it.
        for _ in range(_LOCK_RETRIES):
            try:
                return list(await self._connection.execute_fetchall(sql, values))
            except sqlite3.OperationalError as error:
                if not is_locked(error):
                    raise
            await asyncio.sleep(_LOCK_PAUSE)
        return list(await self._connection.execute_fetchall(sql, values))


def is_locked(error: sqlite3.Error) -> bool:
    return error.sqlite_errorname.startswith("SQLITE_BUSY")
