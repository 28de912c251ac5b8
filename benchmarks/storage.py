"""What a move and the statistics cost with 1,000 finished games stored, and with 1,000,000."""

import asyncio
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load import in_turn, table
from bot.database import prepare
from bot.store import to_columns
from hitblow.games.game import BOT
from tests.support.process import Seat
from tests.support.specimens import FIRST, SECOND, specimens

PLAYERS, REGULAR = 50_000, 7  # one regular plays a tenth of the games


def fill(path, count):
    """Finished games of every mode, all in one server: the worst case for its statistics."""

    def rows():
        finished = [game for game in specimens() if game.outcome]
        for number, game in zip(range(count), cycle(finished)):
            first = REGULAR if number % 10 == 0 else 100 + number % PLAYERS
            ids = {FIRST: first, SECOND: 99 + PLAYERS * 2 - number % PLAYERS, BOT: BOT}
            game = replace(
                game,
                player=ids.get(game.player, game.player),
                opponent=ids.get(game.opponent, game.opponent),
                winner=ids.get(game.winner, game.winner),
                turns=tuple(turn._replace(by=ids[turn.by]) for turn in game.turns),
                day=game.day and str(date.today() - timedelta(number // 300)),
            )
            place = {"guild_id": 1, "channel_id": 10_000 + number % 50, "language": "en"}
            yield to_columns(game) | place | {"started_at": 0, "moved_at": 0}

    prepare(path)
    names = list(next(rows()))
    insert = f"INSERT OR IGNORE INTO games ({', '.join(names)}) VALUES (:{', :'.join(names)})"
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executemany(insert, rows())


async def measure(count):
    with TemporaryDirectory() as name:
        fill(path := Path(name, "hitblow.db"), count)
        size, started = path.stat().st_size / 1e6, time.perf_counter()
        prepare(path)
        print(
            f"{count:,} games: {size:.1f} MB, start-up check {time.perf_counter() - started:.1f} s"
        )
        async with table(100, path.parent) as (_, players):
            moves = [await players[n % 100].move() for n in range(2000)]
            rate = await in_turn(players, 5000)
            seat, waits = Seat(players[0].discord, user=REGULAR, guild=1), []
            for _ in range(20):
                assert "Top ten" in (await seat.slash("stats"))["content"]
                waits.append(seat.last.acknowledged_in)
        print(f"  a move alone: median {median(moves) * 1000:.2f} ms; flat out: {rate:.0f} moves/s")
        print(f"  stats: median {median(waits) * 1000:.1f} ms, slowest {max(waits) * 1000:.1f} ms")


if __name__ == "__main__":
    for stored in (1000, 1_000_000):
        asyncio.run(measure(stored))
