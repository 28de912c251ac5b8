"""The figures that `hitblow status` reads from the database, and the two that are stored for it."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.files import read_only
from cogs.hitblow.storage.upgrade import MIGRATIONS
from cogs.hitblow.system import clock

_LIVE_GAMES = "SELECT count(*) FROM games WHERE outcome IS NULL AND mode != 'solve'"
_THE_REST = """SELECT
    (SELECT count(DISTINCT guild_id) FROM servers WHERE erase_at IS NULL),
    (SELECT count(*) FROM games WHERE deliver_at NOTNULL),
    (SELECT value FROM status WHERE name = 'version'),
    (SELECT value FROM status WHERE name = 'backed_up_at')"""
_NOTE = "INSERT OR REPLACE INTO status VALUES (?, ?)"


class Figures(NamedTuple):
    """What `hitblow status` reads from the database. An older format leaves some as None."""

    live_games: int = 0
    servers: int | None = None
    deliveries_waiting: int | None = None
    version: str | None = None  # of the bot that last started
    backed_up_at: int | None = None  # by hand


def read_figures(path: Path, file_format: int) -> Figures:
    if not file_format:
        return Figures(servers=0, deliveries_waiting=0)
    with read_only(path) as connection:
        rest = connection.execute(_THE_REST).fetchone() if file_format == len(MIGRATIONS) else ()
        return Figures(*connection.execute(_LIVE_GAMES).fetchone(), *rest)


async def record_start(database: Database, version: str) -> None:
    """Record the version of the bot that is starting."""
    await database.run(_NOTE, ["version", version])


def record_backup(path: Path) -> None:
    """Record that a backup was made. The backup is good even if this cannot be written."""
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(path, isolation_level=None)) as connection,
    ):
        connection.execute(_NOTE, ["backed_up_at", clock.now()])
