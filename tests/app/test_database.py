import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.settings import SetupError
from bot.storage import database
from bot.storage.database import MIGRATIONS, back_up, prepare
from tests.support.process import ROOT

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


def test_only_numbered_sql_files_are_migrations(tmp_path):
    shutil.copytree(ROOT / "bot", "bot")
    for stray in ("001_games.sql~", ".001_games.sql.swp", "notes.sql"):
        Path("bot/storage/migrations", stray).write_text("NONSENSE")
    count = "from bot.storage import database as d; print(d.__file__, len(d.MIGRATIONS))"
    found = subprocess.check_output([sys.executable, "-c", count], text=True).split()
    assert found == [str(tmp_path / "bot/storage/database.py"), str(len(MIGRATIONS))]
