"""The database as a file: claiming it, checking it, copying it, and saying what is wrong."""

import errno
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.system.faults import PassingFault, SetupError

APPLICATION_ID = int.from_bytes(b"HitB")
_PASSING = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_FULL", "SQLITE_IOERR")


@contextmanager
def explaining_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        is_full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
        if is_full or getattr(error, "sqlite_errorname", "").startswith(_PASSING):
            raise PassingFault(
                f"Cannot use the database {path} for now ({error}): "
                "check the free disk space, and that no other program has it locked."
            ) from error
        raise SetupError(
            f"Cannot use the database {path} ({error}): check HITBLOW_DATABASE, and that this user "
            f"can write to it, to its folder, and to any {path.name}-wal and {path.name}-shm."
        ) from error
    except sqlite3.DatabaseError as error:
        raise SetupError(
            f"The database {path} is damaged ({error}): restore a backup, or move it aside."
        ) from error


@contextmanager
def claim(path: Path) -> Iterator[None]:
    """One process a database, or every move would be answered twice. A crash frees it too."""
    with explaining_faults(path):
        try:
            held = FileLock(f"{path.resolve()}.lock").acquire(timeout=0)
        except Timeout:
            raise PassingFault(f"Another hitblow is already using {path}: stop it first.") from None
    with held:
        yield


def checked_format(path: Path) -> int:
    """The format of a sound hitblow file, or 0 if there is none yet. Nothing is written."""
    if not path.exists():
        return 0
    if path.is_dir():  # as Docker makes of a missing file that is mounted
        raise IsADirectoryError("it is a folder")
    with read_only(path) as connection:
        owner, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and owner != APPLICATION_ID:
            raise SetupError(f"{path} is another program's database: change HITBLOW_DATABASE.")
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's integrity check")
    return int(version)


def draft_of(copy: Path) -> Path:
    return copy.with_name(f".{copy.name}.part")


def write_copy(path: Path, copy: Path, give_up: Callable[[], bool] = lambda: False) -> None:
    """A consistent copy, even of a database in use. It takes its name once it is checked."""
    if copy.exists():
        raise FileExistsError(errno.EEXIST, "it exists, so choose a new name")
    draft = draft_of(copy)
    try:
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        with read_only(path) as connection:
            connection.set_progress_handler(give_up, 100_000)
            connection.execute("VACUUM INTO ?", [str(draft.resolve())])
        checked_format(draft)
        draft.rename(copy)
    finally:
        draft.unlink(missing_ok=True)


def back_up(path: Path, copy: Path) -> None:
    if not path.is_file():
        raise SetupError(f"There is no database at {path}: check HITBLOW_DATABASE.")
    try:
        write_copy(path, copy)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"Cannot copy {path} to {copy}: {error}.") from error


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))
