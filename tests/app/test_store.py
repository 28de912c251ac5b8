import json
import re
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from datetime import date
from pathlib import Path

import pytest

from cogs.hitblow.modes import MODES
from cogs.hitblow.settings import Settings
from cogs.hitblow.storage import dailies, erasure
from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.opening import open_storage
from cogs.hitblow.storage.records import MODE_NAMES, Place
from cogs.hitblow.storage.servers import Servers
from cogs.hitblow.storage.standings import load_stats, place_of, ranking_for, top_ten
from cogs.hitblow.storage.upgrade import MIGRATIONS, REBUILD
from hitblow import Clue, Score
from hitblow.games import GAMES, Daily, Duel
from hitblow.games.game import Audience, Outcome
from hitblow.text.language import language
from tests.support.process import ROOT
from tests.support.specimens import CLASSIC, FIRST, SECOND, specimens

DAY = date(2026, 1, 1)


@pytest.fixture
async def store():
    async with open_storage(Settings(database=Path("games.db"))) as store:
        yield store


async def fill(store):
    for number, game in enumerate(specimens()):
        place = Place(
            100 + number if game.audience is Audience.PRIVATE else 1 + number % 2, number, "en"
        )
        record = await store.add(replace(game, outcome=None, turns=()), place, 0)
        await store.save(record, game, 0)
    await dailies.open_daily(store, Place(1, 0, "en"), SECOND, DAY, 0)


async def erase(store, guild_id):
    while await store.find("guild_id = ?", guild_id):
        await erasure.erase_some(store, guild_id)
    await erasure.erase_some(store, guild_id)


async def check_tallies(store):
    """The derived tables say what the games themselves do."""
    run = store.database.run
    seats = [
        (row["id"], row["guild_id"] or 0, *[*seat, 0][:4])  # format 1 has no points
        for row in await run("SELECT * FROM games")
        for seat in json.loads(row["seats"])
    ]
    stored = await run("SELECT game_id, guild_id, player, result, guesses, points FROM seats")
    assert set(map(tuple, stored)) == set(seats)
    totals = Counter()
    for game_id, guild_id, player, result, _guesses, points in seats:
        totals[guild_id, "wins", player] += result == "won"
        for period in ("week", "month", "all") if points else ():
            day = date.fromisoformat((await store.get(game_id)).game.day)
            totals[guild_id, ranking_for(period, day), player] += points
    assert {row[:3]: row[3] for row in await run("SELECT * FROM standings")} == +totals
    return len(seats)


async def test_the_derived_tables_can_be_rebuilt(store):
    await fill(store)
    await store.database.run("UPDATE seats SET guesses = 99, result = 'won'")
    await store.database.run("UPDATE standings SET total = 99")
    for statement in REBUILD.split(";"):
        await store.database.run(statement)
    assert await check_tallies(store)


async def test_the_tallies_always_equal_a_recount(store):
    await fill(store)
    sizes = [await check_tallies(store)]
    await erase(store, 1)
    assert not await store.database.run("SELECT * FROM dailies")
    sizes.append(await check_tallies(store))
    for player in (FIRST, SECOND):
        await erasure.forget_player(store, player)
        sizes.append(await check_tallies(store))
    assert sizes[0] > sizes[1] > sizes[2] > sizes[3] == 0
    finished = [record.game for record in await store.find_all("outcome NOTNULL")]
    assert all(game in specimens() and not game.people for game in finished)
    assert not any(str(each).encode() in Path("games.db").read_bytes() for each in (FIRST, SECOND))


async def test_no_query_scans_a_table(store, monkeypatch):
    run, plans = store.database.run, set()

    async def explained(sql, values=()):
        plans.update(row["detail"] for row in await run(f"EXPLAIN QUERY PLAN {sql}", values))
        return await run(sql, values)

    monkeypatch.setattr(store.database, "run", explained)
    await fill(store)
    await store.deliveries.next_due()
    await store.live(1)
    await Servers(store.database, 1).due_for_erasure()
    await store.last_guessed(1)
    await store.ending_by(0, 1)
    await dailies.standings(store, Place(None, 1, "en"), str(DAY))
    await dailies.players(store, 1, DAY)
    await dailies.servers_streak(store, 1, DAY)
    await store.names.of(1, [FIRST])
    await dailies.set_deadline(store, 1, DAY, 0)
    await place_of(store.database, 1, "all", FIRST)
    await load_stats(store, 1, FIRST)
    await dailies.tally(store, 1, FIRST, DAY)
    await dailies.is_being_played(store, Place(1, 1, "en"), DAY)
    await store.begun_by(FIRST)
    await erasure.forget_player(store, SECOND, guild_id=1)
    await erasure.forget_player(store, FIRST)
    await erase(store, 1)
    assert any("live_games" in plan for plan in plans)
    assert [
        plan
        for plan in plans
        if re.match(r"SCAN (?!sqlite_sequence|\(subquery|SUBQUERY|\w+ VIRTUAL)", plan)
    ] == []


def test_the_specimens_cover_every_mode_and_outcome():
    assert set(map(type, specimens())) == set(GAMES.values()) == {mode.game for mode in MODES}
    assert {game.outcome for game in specimens()} == {*Outcome, None}


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
async def test_a_file_of_each_format_opens_whole(version):
    frozen = ROOT / f"tests/fixtures/format-{version}.sqlite"
    store = Store(await Database.open(Path(shutil.copy(frozen, "old.db"))))
    try:
        assert await check_tallies(store)
        for line in frozen.with_suffix(".jsonl").read_text().splitlines():
            then = json.loads(line)
            if then["game"]["outcome"] == "proposed":
                assert not await store.find("id = ?", then["id"])
                continue
            record = await store.get(then["id"])
            now = json.loads(json.dumps(asdict(record)))
            facts = then.pop("game")
            assert type(record.game) is GAMES[facts.pop("mode")]
            helped = now["game"].get("forgiven") or now["game"].get("hinted")
            if isinstance(record.game, Daily) and record.game.winner:
                assert (await top_ten(store.database, record.place.guild_id, "all"))[
                    0
                ].total == 13 - len(record.game.turns)
            assert facts.pop("assisted", bool(helped)) == bool(helped)
            for gone in ("trusts_a_win", "is_told", "counted", "needs_rival"):
                facts.pop(gone, None)
            facts["unread"] = [[*each, ""][:3] for each in facts.get("unread", ())]
            assert all(now["game"][name] == value for name, value in facts.items() if value)
            for gone in ("unseen", "bot_can_view"):
                then["place"].pop(gone, None)
            assert now.pop("place").items() >= then.pop("place").items()
            then.pop("other_messages", None)
            assert now.items() >= then.items()
            [mode] = [mode for mode in MODES if mode.game is type(record.game)]
            page = mode.draw(record, language("en"))
            assert page.lines or page.prompt
            if not record.game.outcome:
                assert await store.save(record, record.game.timed_out(), 0)
    finally:
        await store.database.close()


async def test_a_migration_never_lets_an_id_be_used_again():
    shutil.copy(ROOT / "tests/fixtures/format-1.sqlite", "old.db")
    with closing(sqlite3.connect("old.db")) as old, old:
        old.execute("UPDATE sqlite_sequence SET seq = 5000")
    database = await Database.open(Path("old.db"))
    record = await Store(database).add(specimens()[0], Place(1, 1, "en"), 0)
    await database.close()
    assert record.id == 5001


async def test_a_forgotten_id_leaves_the_log_once_a_reader_lets_go(store):
    await fill(store)
    with closing(sqlite3.connect("games.db")) as reader:
        reader.executescript("BEGIN; SELECT * FROM games")
        await erasure.forget_player(store, FIRST)
        assert str(FIRST).encode() in Path("games.db-wal").read_bytes()
    await store.database.scrub()
    assert not any(str(FIRST).encode() in file.read_bytes() for file in Path().rglob("*.*"))


async def test_stored_results_stand_when_another_player_is_forgotten(store):
    """Format 1 counted a duel that was resigned at once."""
    resigned = next(g for g in specimens() if isinstance(g, Duel) and g.outcome is Outcome.RESIGNED)
    await store.add(replace(resigned, turns=()), Place(1, 1, "en"), 0)
    seats = json.dumps([[FIRST, "lost", 0], [SECOND, "won", 0]])
    await store.database.run("UPDATE games SET seats = ?", [seats])
    await erasure.forget_player(store, FIRST)
    assert await top_ten(store.database, 1, "wins") == [(1, SECOND, 1)]


async def test_facts_may_nest(store, monkeypatch):
    @dataclass(frozen=True, kw_only=True)
    class Nested(Daily):
        given: tuple[Clue, ...]

    monkeypatch.setitem(GAMES, "nested", Nested)
    monkeypatch.setitem(MODE_NAMES, Nested, "nested")
    game = Nested(rules=CLASSIC, player=FIRST, day="", given=(Clue("1234", Score(1, 2)),))
    loaded = (await store.get((await store.add(game, Place(1, 1, "en"), 0)).id)).game
    assert (loaded, loaded.given[0].score.blows) == (game, 2)


async def test_a_migration_remembers_the_days_post():
    shutil.copy(ROOT / "tests/fixtures/format-2.sqlite", "old.db")
    with closing(sqlite3.connect("old.db")) as old, old:
        name = f"{DAY.toordinal()}{FIRST}"
        old.execute("INSERT INTO server_settings (guild_id, last_post) VALUES (1, ?)", [name])
    database = await Database.open(Path("old.db"))
    latest = await dailies.latest_post(database, Place(1, FIRST, "en"))
    await database.close()
    assert latest == (DAY, None)
