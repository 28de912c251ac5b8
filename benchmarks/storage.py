"""What a move and the statistics cost with 1,000 finished games stored, and with 1,000,000."""

import asyncio
import sqlite3
import time
from contextlib import AsyncExitStack, closing
from dataclasses import replace
from datetime import date, timedelta
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load import table
from cogs.hitblow.storage.records import to_columns
from cogs.hitblow.storage.upgrade import prepare
from hitblow.games.game import Audience
from tests.support.process import Seat, text
from tests.support.specimens import FIRST, SECOND, specimens

PLAYERS, REGULAR = 50_000, 7  # one regular plays nearly a tenth of the games


def fill(path, count):
    """Finished games of every mode, all in one server: the worst case for its statistics."""

    def rows():
        finished = [game for game in specimens() if game.outcome]
        for number, game in zip(range(count), cycle(finished)):
            is_regular = (
                number % (300 if game.audience is Audience.PRIVATE else 10) == 0
            )  # 300 games make a day
            first = REGULAR if is_regular else 100 + number % PLAYERS
            ids = {FIRST: first, SECOND: 99 + PLAYERS * 2 - number % PLAYERS}
            facts = {k: ids[v] for k, v in vars(game).items() if isinstance(v, int) and v in ids}
            if hasattr(game, "day"):
                facts["day"] = str(date.today() - timedelta(number // 300))
            turns = tuple(turn._replace(by=ids.get(turn.by, turn.by)) for turn in game.turns)
            game = replace(game, turns=turns, **facts)
            place = {"guild_id": 1, "channel_id": 10_000 + number % 50, "language": "en"}
            yield to_columns(game) | place | {"started_at": 0, "moved_at": 0}

    prepare(path)
    names = list(next(rows()))
    insert = f"INSERT INTO games ({', '.join(names)}) VALUES (:{', :'.join(names)})"
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executemany(insert, rows())


def without_derived_tables(path):
    """What each derived table saves: the same answer, from the table that it is derived from."""
    queries = {
        "seats": "SELECT count(*) FROM games, json_each(games.seats)"
        f" WHERE guild_id = 1 AND json_extract(value, '$[0]') = {REGULAR}",
        "standings": "SELECT player, count(*) FROM seats WHERE guild_id = 1 AND result = 'won'"
        " GROUP BY 1 ORDER BY 2 DESC LIMIT 10",
    }
    with closing(sqlite3.connect(path)) as connection:
        for table_name, sql in queries.items():
            started = time.perf_counter()
            connection.execute(sql).fetchall()
            print(f"  without {table_name}: {1000 * (time.perf_counter() - started):.0f} ms")


async def main():
    async with AsyncExitStack() as stack:
        tables = {}
        for count in (1000, 1_000_000):
            folder = Path(stack.enter_context(TemporaryDirectory()))
            await asyncio.to_thread(fill, path := folder / "hitblow.db", count)
            size, started = path.stat().st_size / 1e6, time.perf_counter()
            prepare(path)
            seconds = time.perf_counter() - started
            print(f"{count:,} games: {size:.1f} MB, checked at start-up in {seconds:.1f} s")
            without_derived_tables(path)
            _, tables[count] = await stack.enter_async_context(table(100, folder))

        # The two bots take turns, so that a busy spell on the machine slows both.
        moves, stats, tops = ({count: [] for count in tables} for _ in range(3))
        for number in range(3000):
            for count, players in tables.items():
                moves[count].append(1000 * await players[number % 100].move())
                if number % 120 == 0:
                    seat = Seat(players[0].discord, user=REGULAR, guild=1)
                    assert "Statistics for" in text(await seat.slash("stats"))
                    stats[count].append(1000 * seat.last.acknowledged_in)
                    seat.user = 100 + number  # who has a long way down the ranking to count
                    assert "#1 " in text(await seat.slash("top", period="all"))
                    tops[count].append(1000 * seat.last.acknowledged_in)
        for count in tables:
            move, slowest = median(moves[count]), max(stats[count])
            print(f"{count:,} games: median move {move:.2f} ms, slowest stats {slowest:.1f} ms")
            print(f"  slowest top {max(tops[count]):.1f} ms")


if __name__ == "__main__":
    asyncio.run(main())
