"""Putting a backup in the database's place."""

import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from cogs.hitblow.storage.backups import Backups, erasure_list_beside
from cogs.hitblow.storage.erasure_list import add_to_list, read_list
from cogs.hitblow.storage.files import (
    claim,
    companions_of,
    copy_into,
    drafting,
    explaining_faults,
    format_of,
    match_owner,
    sync,
    write_copy,
)
from cogs.hitblow.storage.upgrade import known_format
from cogs.hitblow.system.faults import SetupError


def restore(database: Path, backups: Backups, backup: Path) -> Path | None:
    """Replace a database with a backup, and return where the replaced one is kept.

    The backup is neither migrated nor cleared of erased people: the bot's next start does both.
    """
    _check(backup, database)
    with claim(database), explaining_faults(database):
        with suppress(sqlite3.DatabaseError):  # a damaged file is the usual reason to restore
            format_of(database)  # which refuses another program's
        known = set(read_list(backups.erasure_list))
        brought = read_list(erasure_list_beside(backup))
        add_to_list(backups.erasure_list, [each for each in brought if each not in known])
        kept = _keep(database, backups.name_for_replaced()) if database.exists() else None
        with drafting(database.resolve()) as draft:
            copy_into(backup, draft)
            match_owner(draft)
            for companion in companions_of(database):
                companion.unlink(missing_ok=True)  # the old log would corrupt the new file
    return kept


def _check(backup: Path, database: Path) -> None:
    """Refuse a file that the bot could not start from."""
    if not backup.is_file():
        raise SetupError(f"There is no file at {backup}, so nothing was changed.")
    if database.exists() and backup.samefile(database):
        raise SetupError(f"{backup} is the database itself: name a backup.")
    try:
        if not known_format(backup):
            raise SetupError("It is empty")
    except SetupError as fault:
        why = str(fault).rsplit(": ", 1)[0]  # without its advice, which is for the bot's database
        raise SetupError(f"{backup} cannot be restored, so nothing was changed. {why}.") from None


def _keep(database: Path, copy: Path) -> Path:
    """Copy a database that is about to be replaced. A damaged one is copied byte for byte."""
    try:
        write_copy(database, copy)
    except (sqlite3.Error, SetupError):
        [log, _], [copys_log, _] = companions_of(database), companions_of(copy)
        for source, target in ((database, copy), (log, copys_log)):
            if source.exists():
                shutil.copy(source, target)
                sync(target)
        sync(copy.parent)
    match_owner(copy)
    return copy
