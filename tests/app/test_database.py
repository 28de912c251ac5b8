import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import database
from bot.database import MIGRATIONS, back_up, prepare
from bot.settings import SetupError

FILE = Path("games.db")


def execute(sql):
    with closing(sqlite3.connect(FILE, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def newer():
    execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")


def foreign():
    execute("PRAGMA application_id = 0")


def overwritten():
    FILE.write_bytes(b"not a database" * 100)


def corrupt():
    FILE.write_bytes(FILE.read_bytes()[:8192].ljust(FILE.stat().st_size, b"\xff"))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [(newer, "newer"), (foreign, "another"), (overwritten, "damaged"), (corrupt, "damaged")],
)
def test_an_unfit_file_stops_start_up_and_is_untouched(spoil, message):
    prepare(FILE)
    spoil()
    before = FILE.read_bytes()
    with pytest.raises(SetupError, match=message):
        prepare(FILE)
    assert FILE.read_bytes() == before


def test_a_failed_migration_rolls_back(monkeypatch):
    prepare(FILE)
    monkeypatch.setattr(database, "MIGRATIONS", [*MIGRATIONS, "CREATE TABLE half (x); NONSENSE"])
    with pytest.raises(SetupError):
        prepare(FILE)
    assert execute("PRAGMA user_version") == [(len(MIGRATIONS),)]
    assert execute("SELECT * FROM sqlite_master WHERE name = 'half'") == []


def test_a_path_that_cannot_be_a_database():
    with pytest.raises(SetupError, match="check HITBLOW_DATABASE"):
        prepare(Path.cwd())


def test_a_backup_never_overwrites():
    prepare(FILE)
    before = FILE.read_bytes()
    with pytest.raises(SetupError, match="choose a new name"):
        back_up(FILE, FILE)
    assert FILE.read_bytes() == before
    with pytest.raises(SetupError, match="no database"):
        back_up(Path("missing.db"), Path("copy.db"))
    assert not Path("copy.db").exists()
