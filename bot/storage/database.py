"""The SQLite file: checking it, migrating it, copying it and running statements on it."""

import asyncio
import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from typing import Any, Self

import aiosqlite

from bot.settings import SetupError

APPLICATION_ID = int.from_bytes(b"HitB")
MIGRATIONS = [
    file.read_text("utf-8")
    for file in sorted((files(__package__) / "migrations").iterdir(), key=lambda file: file.name)
    if re.fullmatch(r"\d{3}_\w+\.sql", file.name)
]
# Every derived table is filled from `games`, through the same triggers as in play.
REBUILD = "DELETE FROM standings; DELETE FROM seats; INSERT INTO seats SELECT * FROM seats_of_games"
_LOCK_RETRIES, _LOCK_PAUSE = 10, 0.1  # a second in all, to stay inside Discord's three


class Database:
    """Every statement commits on its own: tasks that share a connection share its transaction."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self.needs_scrub = True  # the last run may have stopped with one still to do

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(prepare, path)
        connection = await aiosqlite.connect(path, isolation_level=None, timeout=0)
        connection.row_factory = sqlite3.Row
        # NORMAL is ten times as fast as FULL, and loses nothing unless the power fails.
        await connection.executescript("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON")
        return cls(connection)

    async def close(self) -> None:
        await self._connection.close()

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds deleted rows. A reader can prevent it."""
        if self.needs_scrub:
            [[held_up, _, _]] = await self.run("PRAGMA wal_checkpoint(TRUNCATE)")
            self.needs_scrub = bool(held_up)

    async def run(self, sql: str, values: Sequence[Any] = ()) -> list[sqlite3.Row]:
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


def prepare(path: Path) -> None:
    """Create the file or bring it up to date. A file that is unfit to use is not written to."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        version = _version(path) if path.exists() else 0
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA secure_delete = ON")  # or old rows would outlive `forget`
            if scripts := ";".join(MIGRATIONS[version:]):
                # If this fails, closing the connection rolls it back.
                connection.executescript(
                    f"BEGIN; {scripts}; {REBUILD}; PRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA user_version = {len(MIGRATIONS)}; COMMIT"
                )
            # SQLite opens a read-only file without a word, and that connection never recovers.
            connection.execute("DELETE FROM games WHERE 0")
    except (OSError, sqlite3.OperationalError) as error:
        raise SetupError(
            f"Cannot use the database {path} ({error}): check HITBLOW_DATABASE, its permissions, "
            "the free disk space, and that no other program has it locked."
        ) from error
    except sqlite3.DatabaseError as error:
        raise SetupError(
            f"The database {path} is damaged ({error}): restore a backup, or move it aside."
        ) from error


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def _version(path: Path) -> int:
    with _read_only(path) as connection:
        owner, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and owner != APPLICATION_ID:
            raise SetupError(f"{path} is another program's database: change HITBLOW_DATABASE.")
        if version > len(MIGRATIONS):
            raise SetupError(f"The database {path} is from a newer hitblow: upgrade hitblow.")
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's integrity check")
    return int(version)


def back_up(path: Path, copy: Path) -> None:
    """Write a consistent copy of the database, even while the bot is using it."""
    if not path.is_file():
        raise SetupError(f"There is no database at {path}: check HITBLOW_DATABASE.")
    try:
        copy.touch(0o600, exist_ok=False)
    except OSError as error:
        raise SetupError(f"Cannot create {copy} ({error.strerror}): choose a new name.") from error
    try:
        with _read_only(path) as connection:
            connection.execute("VACUUM INTO ?", [str(copy.resolve())])
    except sqlite3.Error as error:
        copy.unlink()
        raise SetupError(f"Cannot copy {path} to {copy}: {error}.") from error
