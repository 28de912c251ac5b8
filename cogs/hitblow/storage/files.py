"""The database as a file: claiming it, checking it, copying it, and saying what is wrong."""

import errno
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from cogs.hitblow.system.faults import PassingFault, SetupError

APPLICATION_ID = int.from_bytes(b"HitB")
_OLDEST_SQLITE = (3, 37)  # the first with STRICT tables
_PROBE_SECONDS = 0.5  # `is_claimed` holds the lock for far less than this
_DAMAGED = "The database {path} is damaged ({why}): restore a backup with `hitblow restore`."
_PASSING = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_FULL", "SQLITE_IOERR")


@contextmanager
def explaining_faults(path: Path) -> Iterator[None]:
    """Turn a failure of the database or its file into an error that tells the host what to do."""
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
        raise SetupError(_why_unreadable(path, error)) from error


def _why_unreadable(path: Path, error: sqlite3.DatabaseError) -> str:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith("SQLITE_CORRUPT"):
        return _DAMAGED.format(path=path, why=error)
    if name == "SQLITE_NOTADB":
        return (
            f"{path} is not an SQLite database, or its start is damaged: "
            "check HITBLOW_DATABASE and, if that is right, restore a backup."
        )
    return f"SQLite refused a change to {path} ({error}), and nothing was changed: report this."


def check_sqlite() -> None:
    """Refuse an SQLite that cannot read our files, since it would call a good one malformed."""
    found = f"this Python has SQLite {sqlite3.sqlite_version}"
    cure = "upgrade the system, or use Docker"
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise SetupError(f"hitblow needs SQLite {needed} or later, and {found}: {cure}.")
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute("SELECT json('[]')")
        except sqlite3.OperationalError:
            needs = "hitblow needs SQLite's JSON functions"
            raise SetupError(f"{needs}, and {found} without them: {cure}.") from None


@contextmanager
def claim(path: Path) -> Iterator[None]:
    """Lock a database for this process, or every move could be answered twice.

    The lock is also freed by a crash.
    """
    with explaining_faults(path):
        is_new = not _lock_file(path).exists()
        try:
            held = FileLock(_lock_file(path)).acquire(timeout=_PROBE_SECONDS)
        except Timeout:
            raise PassingFault(f"Another hitblow is already using {path}: stop it first.") from None
    with held:
        if is_new:
            match_owner(_lock_file(path))
        yield


def is_claimed(path: Path) -> bool:
    """Say whether a bot is using a database."""
    if not _lock_file(path).exists():  # making one could leave it with the wrong owner
        return False
    try:
        with FileLock(_lock_file(path), timeout=0):
            return False
    except Timeout:
        return True


def _lock_file(path: Path) -> Path:
    return Path(f"{path.resolve()}.lock")


def format_of(path: Path) -> int:
    """Return the format of a hitblow database, or 0 if there is none yet.

    It reads only the header where it can, as this SQLite may not understand a newer file's tables.
    """
    check_sqlite()
    if not path.exists():
        return 0
    if path.is_dir():  # as Docker makes of a missing file that is mounted
        raise IsADirectoryError("it is a folder")
    with read_only(path) as connection:
        owner, version = (
            connection.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version")
        )
        if owner != APPLICATION_ID and _has_tables(connection):
            raise SetupError(f"{path} is another program's database: change HITBLOW_DATABASE.")
    return int(version)


def _has_tables(connection: sqlite3.Connection) -> bool:
    try:
        return bool(connection.execute("SELECT 1 FROM sqlite_master").fetchone())
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:  # it has some that this SQLite cannot read
        return True


def checked_format(path: Path) -> int:
    """Return a database's format, as `format_of` does, once it has passed an integrity check."""
    if version := format_of(path):
        with read_only(path) as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise SetupError(_DAMAGED.format(path=path, why="it fails the integrity check"))
    return version


def companions_of(path: Path) -> tuple[Path, Path]:
    """Return a database's write-ahead log, and that log's index."""
    return Path(f"{path.resolve()}-wal"), Path(f"{path.resolve()}-shm")


def identity_of(path: Path) -> list[tuple[int, int]]:
    """Return something that changes if a database or its log is deleted or replaced."""
    try:
        return [(each.st_dev, each.st_ino) for each in map(os.stat, (path, companions_of(path)[0]))]
    except (FileNotFoundError, NotADirectoryError):
        return []


@contextmanager
def drafting(copy: Path) -> Iterator[Path]:
    """Yield a hidden, empty file to write a database into.

    It gets the name `copy` only once it has passed an integrity check and is on disk.
    """
    draft = copy.with_name(f".{copy.name}.part")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        yield draft
        checked_format(draft)
        sync(draft)
        draft.replace(copy)
        sync(copy.parent)
    finally:
        draft.unlink(missing_ok=True)


def copy_into(path: Path, empty: Path, give_up: Callable[[], bool] = lambda: False) -> None:
    """Fill an empty file with a consistent copy of a database, even one in use."""
    with read_only(path) as connection:
        connection.set_progress_handler(give_up, 100_000)
        connection.execute("VACUUM INTO ?", [str(empty.resolve())])


def write_copy(path: Path, copy: Path) -> None:
    """Copy a database to a new file."""
    if copy.exists():
        raise FileExistsError(errno.EEXIST, "it exists, so choose a new name")
    with drafting(copy) as draft:
        copy_into(path, draft)


def back_up(path: Path, copy: Path) -> None:
    """Copy the database for `hitblow backup`, or raise a `SetupError` that says why not."""
    check_sqlite()
    if not path.is_file():
        raise SetupError(f"There is no database at {path}: check HITBLOW_DATABASE.")
    try:
        write_copy(path, copy)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"Cannot copy {path} to {copy}: {error}.") from error


def make_folder(folder: Path) -> None:
    """Make a folder that only its owner can read, unless it exists."""
    if not folder.is_dir():
        folder.mkdir(0o700, parents=True, exist_ok=True)
        match_owner(folder)
        sync(folder.parent)


def match_owner(path: Path) -> None:
    """Give what root has made to the owner of its folder, or the bot could not use it."""
    if os.name == "posix" and os.geteuid() == 0:
        folder = path.parent.stat()
        with suppress(PermissionError):  # as in a container that has dropped that right
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


def sync(path: Path) -> None:
    """Make a file's contents, or the names in a folder, survive a power cut."""
    if os.name == "posix":  # elsewhere neither can be opened for this
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def read_only(path: Path) -> closing[sqlite3.Connection]:
    """Open a database for reading, to be used in a `with` statement."""
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))
