"""The copies that the bot makes of its database: naming them, making them and expiring them."""

import hashlib
import logging
import os
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from cogs.hitblow.settings import Settings
from cogs.hitblow.storage.files import copy_into, drafting, format_of, make_folder, read_only
from cogs.hitblow.system import clock
from cogs.hitblow.system.faults import SetupError

log = logging.getLogger(__name__)

_DAY = 24 * 3600
_STAMP = r"(?P<stamp>\d{8}-\d{6})"
_LAST_FORMAT_OF_1_3 = 4


class Copy(NamedTuple):
    made_at: int
    file: Path

    @property
    def is_misdated(self) -> bool:
        """Whether it was made under a clock that was days ahead."""
        return self.made_at > clock.now() + _DAY


class Backups:
    """The copies of one database. Every method blocks, so the bot calls them in a thread.

    For `hitblow.db`, a backup is `hitblow-DATE-TIME.db`, a database that a restore replaced is
    `hitblow.replaced-DATE-TIME.db`, and the list of erasures is `hitblow.db.erasures`.
    """

    def __init__(self, settings: Settings) -> None:
        self._database, self.folder = settings.database, settings.backup_folder
        self._keep, self._lifetime = settings.backup_keep, settings.retention_days * _DAY
        self._stem = self._database.stem + _tag(self._database, self.folder)
        self._suffix = self._database.suffix
        self.erasure_list = self.folder / f"{self._stem}{self._suffix}.erasures"

    def newest_first(self) -> list[Copy]:
        """Return the backups. Any that is dated in the future comes last."""
        named = _copies(self.folder, rf"{re.escape(self._stem)}-{_STAMP}{re.escape(self._suffix)}")
        return sorted(named, key=lambda copy: (copy.is_misdated, -copy.made_at))

    def check_not_lost(self) -> None:
        """Refuse to go on if the database is missing or empty, and it has backups."""
        if not format_of(self._database) and self.newest_first():
            theirs = self.folder / f"{self._stem}-[0-9]*{self._suffix}"
            raise SetupError(
                f"The database {self._database} is missing or empty, and it has backups: "
                f"run `hitblow restore`. To start afresh, delete {theirs} or move them away."
            )

    @contextmanager
    def new_backup(self) -> Iterator[Path]:
        """Yield a file to copy the database into, which then becomes the newest backup."""
        backup = self._unused_name(f"{self._stem}-")
        with drafting(backup) as draft:
            yield draft
            # It holds its own name, so that a host's copy with a name like it is never deleted.
            with closing(sqlite3.connect(draft)) as connection, connection:
                connection.execute("DELETE FROM backups")
                connection.execute("INSERT INTO backups VALUES (?, ?)", [backup.name, clock.now()])
        log.info("Backed up to %s", backup)

    def name_for_replaced(self) -> Path:
        """Return a new name under which to keep a database that a restore replaces."""
        return self._unused_name(f"{self._stem}.replaced-")

    def make_if_due(self, give_up: Callable[[], bool] = lambda: False) -> None:
        """Make a backup, unless they are turned off or there is one from the last day."""
        ages = (clock.now() - copy.made_at for copy in self._own_backups())
        if self._keep and not any(0 <= age < _DAY for age in ages):
            for draft in _copies(self.folder, rf"\.{re.escape(self._stem)}-{_STAMP}.*\.part.*"):
                draft.file.unlink()  # left by a crash
            with self.new_backup() as file:
                copy_into(self._database, file, give_up)

    def expire(self) -> int | None:
        """Delete the copies that are too old or too many, and return when work is next due.

        While backups are on, the newest is kept however old it is.
        """
        now, backups = clock.now(), self._own_backups()
        spared, surplus = (backups[:1], backups[self._keep :]) if self._keep else ([], [])
        # A date in the future tells no age, but enough backups with good dates do.
        has_enough = sum(not each.is_misdated for each in backups) >= self._keep
        moments = [copy.made_at + _DAY for copy in spared if copy.made_at + _DAY > now]
        for copy in {*backups, *self._other_copies()} - {*spared}:
            expires_at = copy.made_at + self._lifetime
            if expires_at <= now or copy in surplus or (copy.is_misdated and has_enough):
                copy.file.unlink(missing_ok=True)
            else:
                moments.append(expires_at)
        return min(moments, default=None)

    def _own_backups(self) -> list[Copy]:
        return [copy for copy in self.newest_first() if _format_if_own(copy.file)]

    def _other_copies(self) -> Iterator[Copy]:
        """Find the replaced databases, the copies made for upgrades, and 1.3.0's backups."""
        stem, suffix = re.escape(self._stem), re.escape(self._suffix)
        leftovers = r"(\.part)?(-wal|-shm|-journal)?"
        yield from _copies(self.folder, rf"\.?{stem}\.replaced-{_STAMP}{suffix}{leftovers}")
        upgraded = rf"\.?{re.escape(self._database.stem)}({suffix})?\.format-\d+\.{_STAMP}\.bak"
        yield from _copies(self._database.parent, upgraded + leftovers)
        # That release gave every database's backups the same name.
        for copy in _copies(self.folder, rf"hitblow-{_STAMP}\.db"):
            if 0 < _format_if_own(copy.file) <= _LAST_FORMAT_OF_1_3:
                yield copy

    def _unused_name(self, start: str) -> Path:
        make_folder(self.folder)
        names = (f"{start}{clock.stamp(moment)}{self._suffix}" for moment in count(clock.now()))
        return next(file for name in names if not (file := self.folder / name).exists())


def erasure_list_beside(backup: Path) -> Path:
    """Return where a backup's list of erasures is, if the two were copied somewhere together."""
    return backup.with_name(re.sub(rf"(\.replaced)?-{_STAMP}", "", backup.name) + ".erasures")


def _tag(database: Path, folder: Path) -> str:
    """Return what tells a database from others of its name, if its backups are not beside it."""
    way = os.path.relpath(database.parent.resolve(), folder.parent.resolve())
    return "" if way == os.curdir else "-" + hashlib.sha256(os.fsencode(way)).hexdigest()[:6]


def _copies(folder: Path, pattern: str) -> list[Copy]:
    """Return the files in a folder whose names match a pattern, dated by the stamps in them."""
    copies = []
    for file in folder.iterdir() if folder.is_dir() else ():
        if match := re.fullmatch(pattern, file.name):
            with suppress(ValueError):  # no such date
                copies.append(Copy(clock.read_stamp(match["stamp"]), file))
    return copies


def _format_if_own(file: Path) -> int:
    """Return a file's format if it is a backup that the bot made, or else 0."""
    with suppress(sqlite3.Error), read_only(file) as connection:
        names = [Path(name).name for [name] in connection.execute("SELECT path FROM backups")]
        if file.name in names:
            return int(connection.execute("PRAGMA user_version").fetchone()[0])
    return 0
