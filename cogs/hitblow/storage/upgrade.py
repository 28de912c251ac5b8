"""Creating the database, or bringing it up to this release's format."""

import logging
import re
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from cogs.hitblow.storage.files import (
    APPLICATION_ID,
    checked_format,
    explaining_faults,
    format_of,
    write_copy,
)
from cogs.hitblow.system import clock
from cogs.hitblow.system.faults import SetupError

log = logging.getLogger(__name__)

MIGRATIONS = [
    file.read_text("utf-8")
    for file in sorted((files(__package__) / "migrations").iterdir(), key=lambda file: file.name)
    if re.fullmatch(r"\d{3}_\w+\.sql", file.name)
]
# Every derived table is filled from `games`, through the same triggers as in play.
REBUILD = "DELETE FROM standings; DELETE FROM seats; INSERT INTO seats SELECT * FROM seats_of_games"


def known_format(path: Path, check_integrity: bool = True) -> int:
    """Return a database's format, or 0 if there is none. Raise if this release cannot use it."""
    with explaining_faults(path):
        if (version := format_of(path)) > len(MIGRATIONS):
            raise SetupError(f"The database {path} is from a newer hitblow: upgrade hitblow.")
        return checked_format(path) if check_integrity else version


def prepare(path: Path) -> None:
    """Create the database, or migrate it to this release's format.

    A file that is unfit to use is never written to.
    """
    version = known_format(path)
    with explaining_faults(path):
        if not version:
            level = logging.WARNING if path.exists() else logging.INFO  # it may have been cut
            log.log(level, "Making a new, empty database at %s", path.resolve())
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA secure_delete = ON")  # or old rows would outlive `forget`
            if not version:
                _migrate(connection, version)
            # SQLite opens a read-only file without a word, and that connection never recovers.
            connection.execute("DELETE FROM games WHERE 0")
            if 0 < version < len(MIGRATIONS):
                _migrate_with_copy(connection, version, path)


def _migrate_with_copy(connection: sqlite3.Connection, version: int, path: Path) -> None:
    """Save a copy of the database beside it, and then migrate it."""
    start = f"{path.stem}.format-{version}."
    copy = path.with_name(f"{start}{clock.stamp(clock.now())}.bak")
    log.info("Migrating the database from format %d, after saving it as %s", version, copy)
    # An interrupted try leaves its copy, whole or in part, of a database that is as it was.
    for left in path.parent.iterdir():
        if re.fullmatch(rf"\.?{re.escape(start)}\d{{8}}-\d{{6}}\.bak(\.part.*)?", left.name):
            left.unlink()
    write_copy(path, copy)
    try:
        _migrate(connection, version)
    except sqlite3.Error:
        copy.unlink()  # the database is as it was
        raise


def _migrate(connection: sqlite3.Connection, version: int) -> None:
    """Run the migrations after `version`, in one transaction.

    If this fails, closing the connection rolls it back.
    """
    connection.executescript(
        f"BEGIN; {';'.join(MIGRATIONS[version:])}; {REBUILD};"
        f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(MIGRATIONS)}; COMMIT"
    )
