"""The daily backup. Each one names itself in its own table, so no other file is ever deleted."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.files import read_only, write_copy
from cogs.hitblow.system import clock

log = logging.getLogger(__name__)

_DAY = 24 * 3600


async def make_if_due(
    database: Database, folder: Path, keep: int, give_up: Callable[[], bool] = lambda: False
) -> None:
    """Make a backup unless there is one from the last day, and delete all but the newest few."""
    now, made = clock.now(), await asyncio.to_thread(made_in, folder)
    if any(0 <= now - at < _DAY for at, _path in made):
        return
    copy = folder / f"hitblow-{clock.stamp()}.db"
    await database.run("DELETE FROM backups")
    await database.run("INSERT INTO backups VALUES (?, ?)", [str(copy), now])
    folder.mkdir(0o700, parents=True, exist_ok=True)
    await asyncio.to_thread(write_copy, database.path, copy, give_up)
    log.info("Backed up to %s", copy)
    for old in [path for _at, path in made[keep - 1 :]] + list(folder.glob(".hitblow-*.db.part*")):
        await asyncio.to_thread(old.unlink)


def made_in(folder: Path) -> list[tuple[int, Path]]:
    """Return the daily backups in a folder, each with when it was made, newest first."""
    made = []
    for path in folder.glob("hitblow-*.db"):
        with suppress(sqlite3.Error), read_only(path) as connection:
            rows = connection.execute("SELECT path, made_at FROM backups")
            made += [(at, path) for name, at in rows if Path(name).name == path.name]
    return sorted(made, reverse=True)
