"""Daily backups, their expiry, `hitblow restore`, and a database that goes missing."""

import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.cli import main
from cogs.hitblow.settings import Settings
from cogs.hitblow.storage.backups import Backups
from cogs.hitblow.storage.erasure import forget_player
from cogs.hitblow.storage.files import checked_format, claim, read_only
from cogs.hitblow.storage.opening import open_storage, rescue_if_gone
from cogs.hitblow.storage.records import Place
from cogs.hitblow.storage.restore import restore
from cogs.hitblow.storage.upgrade import MIGRATIONS, prepare
from cogs.hitblow.system import clock
from cogs.hitblow.system.faults import SetupError
from hitblow.games.crack import Crack
from tests.support.process import ROOT
from tests.support.specimens import CLASSIC, FIRST

USUAL = Settings()
FILE, FOLDER = Path("hitblow.db"), Path("backups")


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    """Put the clock at a number of days after the start of 2026."""

    def set_day(days):
        moment = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days)
        monkeypatch.setattr(clock, "source", lambda: moment)

    set_day(0)
    return set_day


def run_job(settings=USUAL):
    Backups(settings).make_if_due()
    Backups(settings).expire()


def copies():
    return sorted(file.name for file in [*FOLDER.glob("*"), *Path().glob("*.bak")])


async def add_game(store, player=FIRST, guild_id=1):
    game = Crack(rules=CLASSIC, player=player, secret="0123").guessed(player, "0123")
    return (await store.add(game, Place(guild_id, 1, "en"), clock.now())).id


async def play(settings=USUAL, **options):
    """Start up, store a game and stop. Return the game's id."""
    async with open_storage(settings) as store:
        return await add_game(store, **options)


def games_in(file):
    with read_only(Path(file)) as connection:
        return [game_id for [game_id] in connection.execute("SELECT id FROM games")]


def test_a_week_of_backups_is_kept_and_a_hosts_own_files_are_spared(set_day):
    prepare(FILE)
    run_job()
    shutil.copy(FOLDER / "hitblow-20260101-000000.db", FOLDER / "hitblow-20250101-000000.db")
    for half_days in range(20):
        set_day(half_days / 2)
        run_job()
    assert [name[8:16] for name in copies()] == ["20250101", *map(str, range(20260104, 20260111))]


def test_the_newest_backup_stays_while_no_other_can_be_made(set_day):
    prepare(FILE)
    for day in (0, 1):
        set_day(day)
        run_job()
    set_day(30)
    Backups(USUAL).expire()
    assert copies() == ["hitblow-20260102-000000.db"]


def test_with_backups_off_none_is_made_and_the_old_ones_expire(set_day):
    prepare(FILE)
    run_job()
    for day, left in [(6.9, 1), (7, 0)]:
        set_day(day)
        run_job(Settings(backup_keep=0))
        assert len(copies()) == left


@pytest.mark.parametrize("other", ["hitblow-2.db", "hitblow.sqlite", "shard/hitblow.db"])
async def test_two_databases_do_not_mix_their_backups(other, set_day):
    both = [
        Settings(database=Path(name), backup_dir=FOLDER, backup_keep=1) for name in (FILE, other)
    ]
    ids = []
    for day, settings in enumerate(both):
        set_day(day * 30)
        ids.append([await play(settings)])
        run_job(settings)
    assert [games_in(copy.file) for each in both for copy in Backups(each).newest_first()] == ids
    assert Backups(both[0]).erasure_list != Backups(both[1]).erasure_list


async def test_every_kind_of_copy_expires_within_a_week(set_day):
    settings = Settings(database=Path("games.db"))
    shutil.copy(ROOT / "tests/fixtures/format-4.sqlite", "games.db")
    FOLDER.mkdir()
    by_1_3 = shutil.copy("games.db", FOLDER / "hitblow-20260101-000000.db")
    with closing(sqlite3.connect(by_1_3)) as old, old:
        old.execute("PRAGMA journal_mode = DELETE")
        old.execute("INSERT INTO backups VALUES (?, 0)", [str(by_1_3.resolve())])
    for earlier in ("games.db.format-1", "games.format-2", "other.format-2"):
        Path(f"{earlier}.20260101-000000.bak").touch()
    await play(settings)
    run_job(settings)
    Backups(settings).name_for_replaced().touch()
    first = set(copies())
    assert len(first) == 7
    for day, left in [(6.9, first), (7, {"other.format-2.20260101-000000.bak"})]:
        set_day(day)
        run_job(settings)
        assert first & set(copies()) == left


def test_a_copy_from_a_clock_that_was_ahead_is_not_the_newest_and_expires(set_day):
    prepare(FILE)
    for day in (30, *range(7)):
        set_day(day)
        run_job()
        assert Backups(USUAL).newest_first()[0].made_at == clock.now()
    assert [name[8:16] for name in copies()] == list(map(str, range(20260101, 20260108)))


def test_a_clock_in_the_past_deletes_no_backup(set_day):
    prepare(FILE)
    for day in (0, 1, -3000):
        set_day(day)
        run_job()
    assert len(copies()) == 3


async def test_restore_takes_the_newest_and_keeps_what_it_replaces(set_day, capsys):
    ids = []
    for day in (0, 1):
        set_day(day)
        ids.append(await play())
        run_job()
    lost = await play()
    assert main(["restore"]) == 0
    assert games_in(FILE) == ids
    kept = re.search(r"kept as (\S+),", capsys.readouterr().out)[1]
    assert main(["restore", kept]) == 0  # within the same second
    assert games_in(FILE) == [*ids, lost]
    assert len(list(FOLDER.glob("*replaced*"))) == 2


async def test_restore_mends_a_damaged_database_and_leaves_no_old_log():
    ids = [await play()]
    run_job()
    FILE.write_bytes(b"not a database" * 100)
    Path("hitblow.db-wal").write_bytes(b"old")
    assert main(["restore"]) == 0
    assert not Path("hitblow.db-wal").exists()
    assert games_in(FILE) == ids
    assert next(FOLDER.glob("*replaced*.db")).read_bytes() == b"not a database" * 100


async def test_restore_does_not_migrate_so_that_a_host_can_go_back():
    await play()
    assert main(["restore", shutil.copy(ROOT / "tests/fixtures/format-3.sqlite", "old.bak")]) == 0
    assert checked_format(FILE) == 3


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([], "has no backup"),
        (["missing"], "no file"),
        (["hitblow.db"], "itself"),
        (["empty"], "is empty"),
        (["text"], "not an SQLite"),
        (["cut"], "damaged"),
        (["newer"], "newer hitblow"),
    ],
)
async def test_restore_refuses_an_unfit_file_and_changes_nothing(args, cause, capsys):
    await play()
    before = FILE.read_bytes()
    for name, data in {"empty": b"", "text": b"x" * 999, "cut": before[:9000]}.items():
        Path(name).write_bytes(data)
    with closing(sqlite3.connect(shutil.copy(FILE, "newer"))) as newer:
        newer.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    assert main(["restore", *args]) == 78
    assert cause in capsys.readouterr().err
    assert (FILE.read_bytes(), copies()) == (before, [])


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
async def test_what_root_restores_or_erases_stays_the_bots_own():
    prepare(Path("copy"))
    Path("home").mkdir()
    os.chown("home", 1234, 1234)
    settings = Settings(database=Path("home/hitblow.db"))
    for _ in range(2):
        restore(settings.database, Backups(settings), Path("copy"))
    async with open_storage(settings) as store:
        await forget_player(store, FIRST)
    assert {file.stat().st_uid for file in Path("home").rglob("*")} == {1234}


def test_the_job_is_next_due_when_a_backup_is(set_day):
    prepare(FILE)
    run_job()
    assert Backups(USUAL).expire() == clock.now() + 24 * 3600


async def test_restore_refuses_while_the_bot_runs(capsys):
    await play()
    run_job()
    ids = [*games_in(FILE), await play()]
    with claim(FILE):
        assert main(["restore"]) == 75
    assert "stop it first" in capsys.readouterr().err
    assert games_in(FILE) == ids


def test_restore_never_replaces_another_programs_database(capsys):
    prepare(Path("good.db"))
    with closing(sqlite3.connect(FILE)) as other:
        other.execute("CREATE TABLE theirs (x)")
    assert main(["restore", "good.db"]) == 78
    assert "another program's" in capsys.readouterr().err


@pytest.mark.parametrize("lose", [Path.unlink, lambda file: file.write_bytes(b"")])
async def test_a_lost_database_with_backups_does_not_start_empty(lose):
    await play()
    run_job()
    lose(FILE)
    with pytest.raises(SetupError, match="hitblow restore") as caught:
        await play()
    assert caught.value.exit_code == 78
    for backup in Path().glob(re.search(r"afresh, delete (\S+)", str(caught.value))[1]):
        backup.unlink()
    assert [await play()] == games_in(FILE)


@pytest.mark.parametrize("pattern", ["hitblow.db", "hitblow.db-wal", "hitblow.db*"])
async def test_a_file_deleted_while_in_use_is_saved_and_takes_no_more_moves(pattern):
    async with open_storage(USUAL) as store:
        await rescue_if_gone(store.database, Backups(USUAL))
        ids = [await add_game(store)]
        for file in Path().glob(pattern):
            file.unlink()
        ids.append(await add_game(store))
        with pytest.raises(sqlite3.Error):
            await store.database.check_writable()
        with pytest.raises(SetupError, match="deleted"):
            await rescue_if_gone(store.database, Backups(USUAL))
        with pytest.raises(sqlite3.Error):
            await add_game(store)
    assert len(copies()) == 1
    assert main(["restore"]) == 0
    assert games_in(FILE) == ids


async def test_a_file_replaced_just_before_a_stop_is_saved_and_the_new_one_unharmed(caplog):
    first = await play()
    shutil.copy(FILE, "older.db")
    async with open_storage(USUAL) as store:
        second = await add_game(store)
        Path("older.db").replace(FILE)
    assert "deleted or replaced" in caplog.text
    assert games_in(Backups(USUAL).newest_first()[0].file) == [first, second]
    assert games_in(FILE) == [first]


@pytest.mark.parametrize("clock_says", [None, 0, 2 * 10**15], ids=["right", "1970", "stuck"])
async def test_ids_never_repeat_after_a_file_is_copied_back(clock_says, monkeypatch):
    if clock_says is not None:
        monkeypatch.setattr(clock, "microseconds", lambda: clock_says)
    ids = [await play()]
    shutil.copy(FILE, "copy.db")
    for _ in range(5):
        ids.append(await play())
        shutil.copy("copy.db", FILE)
    assert len(set(ids)) == 6
    assert ids[0] == min(ids) <= max(ids) < 10**18
    assert clock_says is not None or ids == sorted(ids)


async def test_the_manuals_recipe_copies_all_that_a_new_machine_needs(tmp_path, monkeypatch):
    """A stand-in for ssh runs the far side's command in a folder of its own."""
    if not shutil.which("rsync"):
        pytest.skip("needs rsync")
    for folder in ("far", "bin", "cron.d", "new"):
        Path(folder).mkdir()
    Path("bin/ssh").write_text(
        f'#!/bin/sh\n[ "$1" = -l ] && shift 2\nshift\ncd {tmp_path}/far && exec sh -c "$*"\n'
    )
    Path("bin/ssh").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    ids = [await play(player=7)]
    async with open_storage(USUAL) as store:
        await add_game(store)
        run_job()
        await forget_player(store, FIRST)

    manual = (ROOT / "docs/backups.md").read_text()
    recipe = re.search(r"## Copy them off the machine.*?```sh\n(.*?)```", manual, re.DOTALL)[1]
    recipe = recipe.replace("/var/lib/hitblow", str(tmp_path)).replace("/etc", str(tmp_path))
    subprocess.run(["sh", "-ec", recipe], check=True)
    shutil.rmtree("far/hitblow-backups")
    _when, _user, hourly = Path("cron.d/hitblow-backups").read_text().split(maxsplit=2)
    subprocess.run(["sh", "-ec", hourly], check=True)

    [backup] = (tmp_path / "far/hitblow-backups").glob("*.db")
    monkeypatch.chdir("new")
    assert main(["restore", str(backup)]) == 0
    async with open_storage(USUAL):
        assert games_in(FILE) == ids
