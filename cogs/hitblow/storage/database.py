"""The open database, which runs statements and syncs them to disk."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

import aiosqlite

from cogs.hitblow.storage.files import APPLICATION_ID, identity_of
from cogs.hitblow.storage.upgrade import prepare

_LOCK_RETRIES, _LOCK_PAUSE = 10, 0.1  # a second in all, to stay inside Discord's three


class _Statement(NamedTuple):
    sql: str
    values: Sequence[Any]
    rows: asyncio.Future[list[sqlite3.Row]]


class Database:
    """The one connection to the database.

    A statement returns only once it is on disk. Those that wait at the same time share a commit,
    but each succeeds or fails alone.
    """

    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._connection, self.path = connection, path
        self._identity = identity_of(path)
        self._waiting: list[_Statement] = []
        self._runner: asyncio.Task[None] | None = None
        self.is_rescued = False  # whether it was copied after losing its file
        self.needs_scrub = True  # the last run may have stopped with one still to do

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Open a database, after creating or migrating it if it needs that."""
        await asyncio.to_thread(prepare, path)
        connection = await aiosqlite.connect(path, isolation_level="DEFERRED", timeout=0)
        connection.row_factory = sqlite3.Row
        await connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;"
            "PRAGMA cache_size = -500;"  # in KiB. The system has a cache of the file too.
            "SELECT 1 FROM games LIMIT 1"  # which opens the write-ahead log
        )
        return cls(connection, path)

    async def close(self) -> None:
        """Finish the statements that are waiting, and close the file."""
        if self._runner:
            await asyncio.wait([self._runner])
        await self._connection.close()

    @property
    def is_in_place(self) -> bool:
        """Whether the files that are open still have their names. If not, a restart loses moves."""
        return identity_of(self.path) == self._identity

    async def freeze(self) -> None:
        """Refuse every write from now on."""
        await self.run("PRAGMA query_only = ON")
        # A log that was left full would corrupt any other file that is given this name.
        await self.run("PRAGMA wal_checkpoint(TRUNCATE)")

    async def copy_into(self, copy: Path) -> None:
        """Copy a frozen database into an empty file. This works even if its own file has gone."""
        with closing(sqlite3.connect(copy, check_same_thread=False)) as target:
            await self._connection.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # so that it stays one file

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds deleted rows.

        This waits a second for a reader, such as `hitblow forget`. A longer one leaves it to do.
        """
        for attempt in range(_LOCK_RETRIES):
            if not self.needs_scrub:
                return
            await asyncio.sleep(_LOCK_PAUSE * attempt / 5)  # uneven, to miss a reader that polls
            [[held_up, _, _]] = await self.run("PRAGMA wal_checkpoint(TRUNCATE)")
            self.needs_scrub = bool(held_up)

    async def check_writable(self) -> None:
        """Raise `sqlite3.Error` unless a move could be saved just now."""
        if not self.is_in_place:
            raise sqlite3.OperationalError("the database's file has gone")
        # This changes nothing, but only a real write shows a full disk.
        await self.run(f"PRAGMA application_id = {APPLICATION_ID}")

    async def run(self, sql: str, values: Sequence[Any] = ()) -> list[sqlite3.Row]:
        """Run one statement and return its rows. If the file is locked, try again for a second.

        A write must begin with INSERT, UPDATE or DELETE, for sqlite3 to open a transaction for it.
        """
        # SQLite's own wait for a lock would hold up the one thread, and every move behind it.
        for _ in range(_LOCK_RETRIES):
            try:
                return await self._enqueue(sql, values)
            except sqlite3.OperationalError as error:
                if not is_locked(error):
                    raise
            await asyncio.sleep(_LOCK_PAUSE)
        return await self._enqueue(sql, values)

    def _enqueue(self, sql: str, values: Sequence[Any]) -> asyncio.Future[list[sqlite3.Row]]:
        statement = _Statement(sql, values, asyncio.get_running_loop().create_future())
        self._waiting.append(statement)
        if not self._runner or self._runner.done():
            self._runner = asyncio.create_task(self._run_waiting())
        return statement.rows

    async def _run_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._run_batch(batch)

    async def _run_batch(self, batch: Sequence[_Statement]) -> None:
        """Run statements under one commit. If any fails, undo them all and run each alone."""
        try:
            results = await self._commit_together(batch)
        except Exception as error:
            with suppress(sqlite3.Error, ValueError):  # the latter, if it is closed
                await self._connection.rollback()
            if len(batch) > 1:
                for statement in batch:
                    await self._run_batch([statement])
            elif not batch[0].rows.cancelled():
                batch[0].rows.set_exception(error)
            return
        for statement, rows in zip(batch, results, strict=True):
            if not statement.rows.cancelled():
                statement.rows.set_result(rows)

    async def _commit_together(self, batch: Sequence[_Statement]) -> list[list[sqlite3.Row]]:
        # All at once, so that aiosqlite's thread does not wait for the event loop between them.
        running = (self._connection.execute_fetchall(each.sql, each.values) for each in batch)
        results = []
        for rows in await asyncio.gather(*running, return_exceptions=True):
            if isinstance(rows, BaseException):
                raise rows
            results.append(list(rows))
        if self._connection.in_transaction:
            await self._connection.commit()
        return results


def is_locked(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
