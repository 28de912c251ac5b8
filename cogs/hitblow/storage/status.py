"""The figures that `hitblow status` reads, and the two that are stored for it."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.files import read_only

_FIGURES = """SELECT
    (SELECT count(*) FROM games WHERE outcome IS NULL AND mode != 'solve'),
    (SELECT count(DISTINCT guild_id) FROM servers WHERE erase_at IS NULL),
    (SELECT count(*) FROM games WHERE deliver_at NOTNULL),
    (SELECT value FROM status WHERE name = 'version')"""


class Figures(NamedTuple):
    """What `hitblow status` reads from the database."""

    live_games: int = 0
    servers: int = 0
    deliveries_waiting: int = 0
    version: str | None = None  # of the bot that last started


def read_figures(path: Path) -> Figures:
    with read_only(path) as connection:
        return Figures(*connection.execute(_FIGURES).fetchone())


async def record_start(database: Database, version: str) -> None:
    """Record the version of the bot that is starting."""
    await database.run("INSERT OR REPLACE INTO status VALUES ('version', ?)", [version])


def record_backup_by_hand(path: Path) -> None:
    """Note the time of `hitblow backup` beside the database, to which only the bot may write."""
    with suppress(OSError):  # the backup is good all the same
        _note_of(path).unlink(missing_ok=True)  # another user may have made it
        _note_of(path).touch()


def last_backup_by_hand(path: Path) -> int:
    """Return when `hitblow backup` last ran, or 0 if it never has."""
    return int(_note_of(path).stat().st_mtime) if _note_of(path).exists() else 0


def _note_of(path: Path) -> Path:
    return Path(f"{path}.last-backup")
