"""The daily backup."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from pathlib import Path

from bot import clock
from bot.storage.database import Database
from bot.storage.files import draft_of, write_copy

log = logging.getLogger(__name__)

_DAY, _RETRY_SECONDS = 24 * 3600, 3600


class Backups:
    def __init__(self, database: Database, folder: Path, keep: int) -> None:
        self._database, self._folder, self._keep = database, folder.resolve(), keep
        self._next_try = 0

    async def make_if_due(self, give_up: Callable[[], bool]) -> None:
        now = clock.now()
        if now < self._next_try or any(
            0 <= now - at < _DAY for at in (await self._made()).values()
        ):
            return
        copy = self._folder / f"hitblow-{clock.stamp()}.db"
        # The row goes first, so that whatever a crash leaves behind is known to be ours.
        await self._database.run("REPLACE INTO backups VALUES (?, ?)", [str(copy), now])
        try:
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            await asyncio.to_thread(write_copy, self._database.path, copy, give_up)
        except (OSError, sqlite3.Error) as error:
            log.error("No backup in %s, so I will try again in an hour: %s", self._folder, error)
            self._next_try = now + _RETRY_SECONDS
            await self._database.run("DELETE FROM backups WHERE path = ?", [str(copy)])
            return
        log.info("Backed up to %s", copy)
        for old in list(await self._made())[self._keep :]:
            old.unlink()

    async def _made(self) -> dict[Path, int]:
        """The backups in the folder and their times, newest first. Lost ones are forgotten."""
        made = {}
        for name, at in await self._database.run("SELECT * FROM backups ORDER BY made_at DESC"):
            if (path := Path(name)).parent != self._folder:
                continue
            if path.exists():
                made[path] = at
            else:
                draft_of(path).unlink(missing_ok=True)
                await self._database.run("DELETE FROM backups WHERE path = ?", [name])
        return made
