import asyncio
import logging
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from bot.cli import main
from cogs.hitblow.storage import files, upgrade
from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.files import back_up, checked_format
from cogs.hitblow.storage.upgrade import MIGRATIONS, prepare
from cogs.hitblow.system.faults import PassingFault, SetupError
from tests.support.process import ROOT

FILE = Path("games.db")


def execute(sql):
    with closing(sqlite3.connect(FILE, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def newer():
    execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")


def foreign():
    execute("PRAGMA application_id = 0")


def with_unknown_syntax():
    with closing(sqlite3.connect(FILE)) as connection:
        connection.executescript(
            "PRAGMA writable_schema = ON;"
            "UPDATE sqlite_master SET sql = sql || ', FUTURISTIC' WHERE name = 'names'"
        )


def overwritten():
    FILE.write_bytes(b"not a database" * 100)


def corrupt():
    FILE.write_bytes(FILE.read_bytes()[:8192].ljust(FILE.stat().st_size, b"\xff"))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (newer, "newer"),
        (foreign, "another"),
        (overwritten, "not an SQLite database"),
        (corrupt, "is damaged"),
        (lambda: (newer(), with_unknown_syntax()), "newer"),
        (lambda: (foreign(), with_unknown_syntax()), "another"),
    ],
)
def test_an_unfit_file_stops_start_up_and_is_untouched(spoil, message):
    prepare(FILE)
    spoil()
    before = FILE.read_bytes()
    with pytest.raises(SetupError, match=message):
        prepare(FILE)
    assert FILE.read_bytes() == before


@pytest.mark.parametrize("command", [["doctor"], ["status"], ["backup", "x"], ["forget", "1"]])
def test_an_old_sqlite_is_named_and_the_database_is_not_blamed(command, monkeypatch, capsys):
    prepare(Path("hitblow.db"))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert main(command)
    said = "".join(capsys.readouterr())
    assert "needs SQLite 3.37 or later, and this Python has SQLite 3.34.1" in said
    assert "damaged" not in said


@pytest.mark.parametrize("fault", ["NONSENSE", "INSERT INTO half VALUES (NULL)"])
def test_a_failed_migration_rolls_back(monkeypatch, fault):
    prepare(FILE)
    monkeypatch.setattr(
        upgrade, "MIGRATIONS", [*MIGRATIONS, f"CREATE TABLE half (x NOT NULL); {fault}"]
    )
    with pytest.raises(SetupError) as caught:
        prepare(FILE)
    assert "damaged" not in str(caught.value)
    assert execute("PRAGMA user_version") == [(len(MIGRATIONS),)]
    assert execute("SELECT * FROM sqlite_master WHERE name = 'half'") == []
    assert list(Path().glob("*.bak")) == []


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
    shutil.copytree(ROOT / "cogs", "cogs")
    Path("hitblow").symlink_to(ROOT / "hitblow")
    for stray in ("001_games.sql~", ".001_games.sql.swp", "notes.sql"):
        Path("cogs/hitblow/storage/migrations", stray).write_text("NONSENSE")
    count = "from cogs.hitblow.storage import upgrade as d; print(d.__file__, len(d.MIGRATIONS))"
    found = subprocess.check_output([sys.executable, "-c", count], text=True).split()
    assert found == [str(tmp_path / "cogs/hitblow/storage/upgrade.py"), str(len(MIGRATIONS))]


def test_a_migration_first_saves_the_old_file():
    shutil.copy(ROOT / "tests/fixtures/format-1.sqlite", FILE)
    for interrupted in (
        "games.format-1.20250101-000000.bak",
        ".games.format-1.20250102-000000.bak.part",
    ):
        Path(interrupted).touch()
    prepare(FILE)
    prepare(FILE)
    assert [checked_format(copy) for copy in Path().glob("*.bak*")] == [1]


def test_a_lock_is_a_passing_fault(monkeypatch):
    prepare(FILE)
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, timeout=0))
    with closing(sqlite3.connect(FILE)) as other, pytest.raises(PassingFault):
        other.execute("BEGIN IMMEDIATE")
        prepare(FILE)


def test_a_full_disk_is_a_passing_fault():
    connection = sqlite3.connect(FILE)
    with pytest.raises(PassingFault), files.explaining_faults(FILE), closing(connection):
        connection.executescript("PRAGMA max_page_count = 1; CREATE TABLE too_much (x)")


def test_a_read_only_file_names_its_companions():
    prepare(FILE)
    with (
        pytest.raises(SetupError, match=r"db-wal and games\.db-shm") as caught,
        files.explaining_faults(FILE),
        files.read_only(FILE) as connection,
    ):
        connection.execute("DELETE FROM games")
    assert caught.value.exit_code == 78


def test_a_file_cut_to_nothing_is_logged(caplog):
    FILE.touch()
    prepare(FILE)
    assert [r.levelno for r in caplog.records if "new, empty" in r.message] == [logging.WARNING]


def test_a_backup_has_its_name_only_once_it_is_checked(monkeypatch):
    def interrupted(draft):
        assert not Path("copy.db").exists()
        raise KeyboardInterrupt

    prepare(FILE)
    monkeypatch.setattr(files, "checked_format", interrupted)
    with pytest.raises(KeyboardInterrupt):
        back_up(FILE, Path("copy.db"))
    assert list(Path().glob("*copy*")) == []


@pytest.fixture
async def database():
    database = await Database.open(FILE)
    yield database
    await database.close()


def note(database, name):
    return database.run("INSERT INTO status VALUES (?, 1)", [name])


async def test_a_write_is_synced_and_committed_before_it_returns(database):
    async def seen_from_outside(name):
        await note(database, name)
        return (name,) in execute("SELECT name FROM status")

    assert await asyncio.gather(*map(seen_from_outside, "abc")) == [True] * 3
    [[level]] = await database.run("PRAGMA synchronous")
    assert level == 2  # FULL


async def test_writes_that_wait_together_share_a_commit(database):
    log = Path(f"{FILE}-wal")
    await asyncio.gather(*(note(database, str(number)) for number in range(50)))
    assert len(execute("SELECT * FROM status")) == 50
    assert log.stat().st_size < 3 * 4096  # each commit adds a page at least


@pytest.mark.parametrize("on_conflict", ["ABORT", "ROLLBACK"])
async def test_a_failing_statement_neither_loses_nor_repeats_its_neighbours(database, on_conflict):
    await note(database, "count")
    add = "UPDATE status SET value = value + 1"
    clash = f"INSERT OR {on_conflict} INTO status VALUES ('count', 0)"
    results = await asyncio.gather(*map(database.run, [add, clash, add]), return_exceptions=True)
    assert list(map(type, results)) == [list, sqlite3.IntegrityError, list]
    assert execute("SELECT value FROM status") == [(3,)]


async def test_a_caller_that_is_cancelled_holds_up_no_other(database):
    first, second = (asyncio.create_task(note(database, name)) for name in "ab")
    await asyncio.sleep(0)
    first.cancel()
    await second
    assert ("b",) in execute("SELECT name FROM status")


async def test_a_write_waits_out_a_short_lock_and_reads_go_on(database):
    with closing(sqlite3.connect(FILE)) as other:
        other.execute("BEGIN IMMEDIATE")
        writing = asyncio.create_task(note(database, "a"))
        assert await database.run("SELECT * FROM status") == []
    await writing
    assert execute("SELECT name FROM status") == [("a",)]


async def test_a_scrub_waits_for_a_brief_reader(tmp_path):
    database = await Database.open(path := tmp_path / "read.db")
    await database.run("INSERT INTO status VALUES ('name', 1)")
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM status").fetchall()
        asyncio.get_running_loop().call_later(0.05, reader.execute, "COMMIT")
        await database.scrub()
        size = Path(f"{path}-wal").stat().st_size
    await database.close()
    assert size == 0
