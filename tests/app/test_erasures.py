"""The list of erasures: what it holds, and what it does to a database that has not seen it."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from cogs.hitblow.settings import Settings
from cogs.hitblow.storage import erasure
from cogs.hitblow.storage.erasure import forget_player
from cogs.hitblow.storage.files import claim
from cogs.hitblow.storage.opening import open_storage
from cogs.hitblow.system import clock
from tests.app.test_backups import FILE, USUAL, add_game, games_in, play, set_day
from tests.support.process import ROOT
from tests.support.specimens import FIRST, SECOND

__all__ = ["set_day"]  # a fixture, which also holds the clock still
LIST = Path("backups/hitblow.db.erasures")


async def forget(player=FIRST, guild_id=None, settings=USUAL):
    async with open_storage(settings) as store:
        await forget_player(store, player, guild_id)


async def after_a_start(settings=USUAL):
    async with open_storage(settings):
        return games_in(FILE)


def holds(player):
    stored = b"".join(file.read_bytes() for file in [*Path().glob("hitblow.db*"), LIST])
    return str(player).encode() in stored or player.to_bytes(8) in stored


async def test_a_copy_put_back_by_hand_is_erased_again():
    _, others = await play(), await play(player=SECOND)
    async with open_storage(USUAL) as store:
        store.names.remember(1, FIRST, "Firsty")
        await store.names.save(1, [FIRST])
    shutil.copy(FILE, "copy")
    await forget()
    shutil.copy("copy", FILE)
    assert b"Firsty" in FILE.read_bytes()
    assert await after_a_start() == [others]
    assert (holds(FIRST), holds(SECOND), b"Firsty" in FILE.read_bytes()) == (False, True, False)


async def test_a_removal_from_one_server_is_applied_again_only_there():
    _, elsewhere = await play(), await play(guild_id=2)
    shutil.copy(FILE, "copy")
    await forget(guild_id=1)
    shutil.copy("copy", FILE)
    assert await after_a_start() == [elsewhere]


@pytest.mark.parametrize("day_of_erasure", [-30, 0, 30])
async def test_later_games_are_spared_whatever_the_clock_said(day_of_erasure, set_day):
    await play()
    set_day(day_of_erasure)
    await forget()
    set_day(0)
    async with open_storage(USUAL) as store:
        later = await add_game(store)
        store.names.remember(1, FIRST, "Firsty")
        await store.names.save(1, [FIRST])
        await store.database.run("DELETE FROM erasures")
    assert await after_a_start() == [later]
    assert b"Firsty" in FILE.read_bytes()


async def test_new_ids_pass_those_of_an_erasure_made_under_a_clock_that_was_ahead(monkeypatch):
    await play()
    shutil.copy(FILE, "copy")
    with monkeypatch.context() as patch:
        patch.setattr(clock, "microseconds", lambda: 10**17)
        await forget()
    shutil.copy("copy", FILE)
    assert await play() > 10**17  # or it would count as begun before the erasure


async def test_games_played_under_an_earlier_release_since_the_erasure_are_spared(set_day):
    await play()
    await forget()
    shutil.copy(ROOT / "tests/fixtures/format-4.sqlite", FILE)
    with closing(sqlite3.connect(FILE)) as old, old:
        [later] = old.execute("SELECT max(game_id) FROM seats WHERE player = ?", [FIRST]).fetchone()
        old.execute("UPDATE games SET started_at = ? + (id = ?)", [clock.now(), later])
    set_day(1)
    async with open_storage(USUAL) as store:
        theirs = await store.database.run("SELECT game_id FROM seats WHERE player = ?", [FIRST])
    assert [game_id for [game_id] in theirs] == [later]


async def test_an_erasure_that_is_cut_short_is_finished_at_the_next_start(monkeypatch):
    async def crash(*args):
        raise InterruptedError

    await play()
    with monkeypatch.context() as patch, pytest.raises(InterruptedError):
        patch.setattr(erasure, "_apply", crash)
        await forget()
    assert await after_a_start() == []


async def test_a_lost_list_is_written_again_from_the_database():
    await play()
    await forget()
    before = LIST.read_bytes()
    shutil.rmtree("backups")
    await after_a_start()
    assert LIST.read_bytes() == before


async def test_a_line_that_was_cut_short_spoils_no_other(caplog):
    await play()
    await play(player=SECOND)
    shutil.copy(FILE, "copy")
    await forget()
    LIST.write_bytes(LIST.read_bytes() + b'\n{"salt":"\xff')
    await forget(SECOND)
    shutil.copy("copy", FILE)
    assert await after_a_start() == []
    assert caplog.text.count("damaged") == 1


async def test_erasing_goes_on_when_the_list_cannot_be_written(caplog):
    Path("file").touch()
    await play()
    await forget(settings=Settings(backup_dir=Path("file/backups")))
    assert games_in(FILE) == []
    assert "a restore could undo" in caplog.text


async def test_the_command_erases_with_the_bot_stopped_and_says_what_remains(capsys):
    await play()
    assert await asyncio.to_thread(main, ["forget", str(FIRST)]) == 0
    said = capsys.readouterr().out
    assert ("in 1 stored game." in said, "up to 7 days" in said) == (True, True)
    assert not holds(FIRST)


async def test_beside_a_bot_the_command_writes_only_to_the_list(monkeypatch, capsys):
    monkeypatch.setattr("bot.cli.forget._LOOKS", 1)
    ids = [await play()]
    async with open_storage(USUAL) as store:
        assert await asyncio.to_thread(main, ["forget", str(FIRST)]) == 0
        assert "not done it yet" in capsys.readouterr().out
        assert games_in(FILE) == ids
        later = await add_game(store)
        await erasure.catch_up(store)
        assert games_in(FILE) == [later]


def test_the_command_refuses_beside_an_earlier_release(capsys):
    shutil.copy(ROOT / "tests/fixtures/format-4.sqlite", FILE)
    with claim(FILE):
        assert main(["forget", str(FIRST)]) == 75
    assert "earlier release" in capsys.readouterr().err
