"""What earlier releases counted stays counted, though the rules have changed since."""

import json
import shutil
import sqlite3
from contextlib import AsyncExitStack, closing
from pathlib import Path

import pytest

from cogs.hitblow.settings import Settings
from cogs.hitblow.storage import dailies, erasure
from cogs.hitblow.storage.opening import open_storage
from cogs.hitblow.storage.upgrade import REBUILD
from hitblow.games import Crack
from tests.support.process import ROOT
from tests.support.specimens import FIRST, SECOND

FILE = Path("old.db")
SEATS = "SELECT game_id, player, result, guesses FROM seats WHERE result NOTNULL"
TOTALS = "SELECT * FROM standings"


def frozen(version):
    shutil.copy(ROOT / f"tests/fixtures/format-{version}.sqlite", FILE)


def execute(*statements):
    with closing(sqlite3.connect(FILE, isolation_level=None)) as connection:
        return [set(connection.execute(sql)) for sql in statements][-1]


@pytest.fixture
async def upgraded():
    """Open the file with this release, which migrates it."""
    async with AsyncExitStack() as stack:
        yield lambda: stack.enter_async_context(open_storage(Settings(database=FILE)))


@pytest.mark.parametrize("version", [1, 2, 3, 4])
async def test_every_result_is_kept(version, upgraded):
    frozen(version)
    before = execute(SEATS)
    await upgraded()
    assert before
    assert execute(SEATS) == before


@pytest.mark.parametrize("version", [2, 3, 4])
async def test_points_from_races_outlast_the_upgrade_an_erasure_and_a_rebuild(version, upgraded):
    frozen(version)
    assert execute(f"SELECT 1 FROM seats WHERE mode = 'race' AND points AND player = {SECOND}")
    before = execute(TOTALS)
    store = await upgraded()
    assert execute(TOTALS) == before
    await erasure.forget_player(store, FIRST)
    points = f"{TOTALS} WHERE ranking != 'wins'"  # the erasure resigns live duels, which adds wins
    others = {row for row in before if FIRST not in row and "wins" not in row}
    assert execute(points) == others
    execute(*REBUILD.split(";"))
    assert execute(points) == others


async def test_a_race_that_had_no_lobby_waits_for_those_who_had_guessed(upgraded):
    frozen(4)
    store = await upgraded()
    game, lobby = (await store.get(89)).game, (await store.get(95)).game
    assert (game.joined, game.has_lobby, lobby.has_lobby) == ((FIRST, SECOND), False, True)
    assert game.guessed(FIRST, game.secret).winner == SECOND


async def test_a_hint_that_everyone_saw_still_costs_the_win(upgraded):
    frozen(1)
    store = await upgraded()
    record = await store.get(31)
    assert record.of(Crack).game.hinted == (FIRST, SECOND)
    assert [seat.result for seat in record.game.seats] == [None, "played"]


async def test_a_daily_whose_secret_was_told_earns_nothing(upgraded):
    frozen(4)
    assert (await (await upgraded()).get(29)).game.outcome == "timed_out"


async def test_a_solved_daily_whose_secret_was_told_stays_out_of_the_standings(upgraded):
    frozen(4)
    turns, seats = json.dumps([["9876", [4, 0], FIRST]]), json.dumps([[FIRST, "played", 0, 0]])
    execute(
        f"UPDATE games SET outcome = 'found', turns = '{turns}', seats = '{seats}' WHERE id = 29"
    )
    store = await upgraded()
    record = await store.get(29)
    assert record.game.outcome == "found"
    assert await dailies.standings(store, record.place, record.game.day) == []
