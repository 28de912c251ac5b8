import json
import re
import shutil
from collections import Counter
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path

import pytest

from bot import dailies, erasure
from bot.database import MIGRATIONS, Database
from bot.stats import load_stats
from bot.store import Place, Store, from_row
from cogs import boards
from hitblow import games
from hitblow.games.game import Mode, Outcome
from hitblow.games.seats import seats
from tests.support.process import ROOT
from tests.support.specimens import FIRST, SECOND, specimens

DAY = date(2026, 1, 1)


@pytest.fixture
async def store():
    database = await Database.open(Path("games.db"))
    yield Store(database)
    await database.close()


async def fill(store):
    for number, game in enumerate(specimens()):
        place = Place(100 + number if game.day else 1 + number % 2, number, "en")
        record = await store.add(replace(game, outcome=None, turns=()), place, 0)
        await store.save(record, game, 0)
    await dailies.open_daily(store, Place(1, 0, "en"), SECOND, DAY)


async def check_tallies(store):
    records = map(from_row, await store.database.run("SELECT * FROM games"))
    results = [
        (record.place.guild_id or 0, seat.player, record.game.mode, seat.result, seat.guesses)
        for record in records
        for seat in seats(record.game)
        if seat.result
    ]
    sql = (
        "SELECT guild_id, player, mode, result, guesses, sum(games) FROM tallies GROUP BY 1,2,3,4,5"
    )
    assert {row[:5]: row[5] for row in await store.database.run(sql)} == Counter(results)
    wins = {row[:2]: row[2] for row in await store.database.run("SELECT * FROM wins")}
    assert wins == Counter(result[:2] for result in results if result[3] == "won")
    return len(results)


async def test_the_tallies_always_equal_a_recount(store):
    await fill(store)
    sizes = [await check_tallies(store)]
    await erasure.forget_server(store, 1)
    assert not await store.database.run("SELECT * FROM dailies")
    sizes.append(await check_tallies(store))
    for player in (FIRST, SECOND):
        await erasure.forget_player(store, player)
        sizes.append(await check_tallies(store))
    assert sizes[0] > sizes[1] > sizes[2] > sizes[3] == 0
    assert not await store.database.run("SELECT * FROM games")


async def test_no_query_scans_a_table(store, monkeypatch):
    run, plans = store.database.run, set()

    async def explained(sql, values=()):
        plans.update(row["detail"] for row in await run(f"EXPLAIN QUERY PLAN {sql}", values))
        return await run(sql, values)

    monkeypatch.setattr(store.database, "run", explained)
    await fill(store)
    await store.mark_shown(await store.get(1))
    await store.live(1)
    await store.last_guessed(1)
    await dailies.standings(store, await dailies.latest(store, 1, SECOND))
    await load_stats(store, 1, FIRST, DAY)
    await erasure.forget_player(store, FIRST)
    await erasure.forget_server(store, 1)
    assert any("one_live_game_a_channel" in plan for plan in plans)
    assert [plan for plan in plans if re.match(r"SCAN (?!\(subquery|\w+ VIRTUAL)", plan)] == []


def test_the_specimens_cover_every_mode_and_outcome():
    assert {game.mode for game in specimens()} == set(Mode)
    assert {game.outcome for game in specimens()} == {*Outcome, None}


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
async def test_a_file_of_each_format_opens_whole(version):
    frozen = ROOT / f"tests/fixtures/format-{version}.sqlite"
    store = Store(await Database.open(Path(shutil.copy(frozen, "old.db"))))
    try:
        assert await check_tallies(store)
        for line in frozen.with_suffix(".jsonl").read_text().splitlines():
            then = json.loads(line)
            record = await store.get(then["id"])
            now = json.loads(json.dumps(asdict(record)))
            assert now["game"].items() >= then.pop("game").items()
            assert now.items() >= then.items()
            assert boards.draw(record).lines
            if not record.game.outcome:
                assert await store.save(record, games.time_out(record.game), 0)
    finally:
        await store.database.close()
