"""The real process under load, against the loopback Discord. Linux only: it reads /proc.

Name some measures as arguments to run those alone.
"""

import asyncio
import gc
import re
import signal
import sys
import time
from bisect import bisect_left
from contextlib import asynccontextmanager
from itertools import chain, count, cycle
from pathlib import Path
from random import Random
from statistics import harmonic_mean, mean, quantiles
from tempfile import TemporaryDirectory

from hitblow import PRESETS, Rules, candidates
from tests.support.loopback import Loopback
from tests.support.payloads import Channel
from tests.support.process import NEW_INTERPRETER, Seat, is_private, query, running, until
from tests.support.reading import buttons, text

SECRETS = candidates(PRESETS["classic"], [])
CHANNELS_A_SERVER = 50
MANAGE_SERVER = 1 << 5


class Player(Seat):
    """Plays whole games without end. Each game is a new person, within the rate limit."""

    options = {}  # noqa: RUF012
    secret = None

    async def move(self):
        if self.secret and self.is_asked:
            message = await self.answer(self.secret)
        else:
            self.user = next(self.discord.ids)
            self.secret = self.choose(Random(self.user))
            message = await self.slash("start", **self.options)
        assert not is_private(message), text(message)
        return self.last.acknowledged_in

    def choose(self, random):
        return random.choice(SECRETS)


class HeavyPlayer(Player):
    options = {"length": 5, "repeats": True}  # noqa: RUF012

    def choose(self, random):
        return f"{random.randrange(100_000):05}"


class Bluffer(HeavyPlayer):
    options = HeavyPlayer.options | {"lies": 1}


@asynccontextmanager
async def table(channels, folder=None, more_guilds=(), **options):
    """A running bot, and a player in each channel who has just started a game."""
    async with Loopback() as discord:
        players = [
            Player(discord, channel=10_000 + n, guild=1 + n // CHANNELS_A_SERVER)
            for n in range(channels)
        ]
        discord.guilds.update(more_guilds)
        for player in players:
            discord.guilds.setdefault(player.guild, []).append(player.channel)
        with TemporaryDirectory() as empty:
            async with running(
                discord, folder or Path(empty), **{"module": NEW_INTERPRETER} | options
            ) as process:
                await asyncio.sleep(3)  # discord.py waits two seconds for the last server
                for start in range(0, channels, 100):
                    await asyncio.gather(*(player.move() for player in players[start:][:100]))
                yield process, players


async def in_turn(players, moves, at_once=100):
    """Make a number of moves as fast as the bot answers, and return the moves a second."""
    numbers, started = count(), time.perf_counter()

    async def work(some):
        for player in cycle(some):
            if next(numbers) >= moves:
                return
            await player.move()

    await asyncio.gather(*(work(players[n::at_once]) for n in range(at_once)))
    return moves / (time.perf_counter() - started)


async def steady(players, rate=100, seconds=20):
    started, moves = time.perf_counter(), []
    for number, player in zip(range(rate * seconds), cycle(players)):
        await asyncio.sleep(started + number / rate - time.perf_counter())
        moves.append(asyncio.create_task(player.move()))
    return await asyncio.gather(*moves)


def megabytes(process, field):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) * 1024 / 1e6


async def throughput():
    """The two bots take turns, so that a busy spell on the machine slows both."""
    async with table(1000, module="benchmarks.bare_bot") as bare, table(1000) as real:
        rounds = [
            [await in_turn(players, 2000, at_once=250) for _, players in (bare, real)]
            for _ in range(10)
        ]
        peak = megabytes(real[0], "VmHWM")
    theirs, ours = map(harmonic_mean, zip(*rounds, strict=True))
    print(f"1,000 channels: {ours:.0f} moves/s, a bare bot {theirs:.0f}, ratio {ours / theirs:.2f}")
    print(f"  peak memory, with 250 clicks in flight: {peak:.0f} MB")


async def latency():
    for heavy_channels in (0, 10):
        await latency_beside(heavy_channels)


async def latency_beside(heavy_channels):
    async def forever(player):
        while True:
            waits.append(await player.move())

    async with table(1000) as (process, players):
        discord, waits = players[0].discord, []
        heavy = [HeavyPlayer(discord, channel=n + 1) for n in range(heavy_channels)]
        tasks = [asyncio.create_task(forever(player)) for player in heavy]
        before = discord.requests.total()
        cuts = quantiles(times := await steady(players), n=100)
        print(f"With {heavy_channels} channels playing 100,000 codes without a pause:")
        print(f"  100 moves/s: median {cuts[49] * 1000:.1f} ms, 99% {cuts[98] * 1000:.1f} ms")
        if not heavy:
            print(f"  requests a move: {(discord.requests.total() - before) / len(times):.3f}")
        asked = [player for player in players if player.is_asked][:500]
        burst = await asyncio.gather(*(player.move() for player in asked))
        print(f"  {len(burst)} clicks at once: the last acknowledged in {max(burst):.2f} s")
        if heavy:
            print(f"  {len(waits)} heavy moves: the slowest acknowledged in {max(waits):.2f} s")
        print(f"  peak memory: {megabytes(process, 'VmHWM'):.0f} MB")
        assert all(task.cancel() for task in tasks)
        process.terminate()
        stopped = time.perf_counter()
        print(f"  SIGTERM: exit {await process.wait()} in {time.perf_counter() - stopped:.2f} s")


async def fairness():
    """How long cheap searches wait behind 30 channels of the heaviest ones."""

    async def timed(work):
        started = time.perf_counter()
        await work
        return time.perf_counter() - started

    async def forever(player):
        while True:
            heavy_waits.append(await timed(player.move()))

    async def cheap_moves(seat):
        await seat.slash("crack")
        await seat.slash("guess", code="1357")  # which leaves the book
        yield await timed(seat.slash("hint"))
        await seat.slash("stop")
        yield await timed(seat.slash("review"))
        await seat.slash("duel")
        await seat.fill("Type it", "9876")
        yield await timed(seat.slash("guess", code="1357"))

    async with table(1) as (_, [first]):
        heavy, heavy_waits = [Bluffer(first.discord, channel=n + 1) for n in range(30)], []
        alone = [await timed(heavy[0].move()) for _ in range(12)]
        tasks = [asyncio.create_task(forever(player)) for player in heavy]
        await asyncio.sleep(20)
        seats = [Seat(first.discord, user=n, channel=n) for n in range(500, 510)]
        waits = [wait for seat in seats async for wait in cheap_moves(seat)]
        assert all(task.cancel() for task in tasks)
    print(f"A five-digit bluff move alone: mean {mean(alone):.2f} s, worst {max(alone):.2f} s")
    print(f"  a cheap search behind 30 such games: mean {mean(waits):.2f} s,", end=" ")
    print(f"worst {max(waits):.2f} s; {len(heavy_waits)} heavy moves were made meanwhile")


async def overload():
    async def in_time(process, players):
        asked, discord = [player for player in players if player.is_asked], players[0].discord
        discord.deadline = 3
        ids = [next(discord.ids) for _ in asked]
        discord.ids, started, clicks = iter(ids), time.perf_counter(), []
        for player in asked:
            clicks.append(await player.send_click("0·1"))
            clicks[-1].sent = started  # even if the bot was too busy to let it be sent
        await asyncio.sleep(8)
        answered = sum(click.acknowledged_in is not None for click in clicks)
        return answered, megabytes(process, "VmHWM")

    with TemporaryDirectory() as folder:
        async with (
            table(2000, module="benchmarks.bare_bot") as bare,
            table(2000, Path(folder)) as real,
        ):
            (theirs, _), (ours, peak) = await in_time(*bare), await in_time(*real)
        [[saved]] = query(Path(folder), "SELECT sum(revision) FROM games")
    print(f"2,000 clicks at once: {ours} within 3 s in {peak:.0f} MB, a bare bot {theirs}")
    print(f"  {saved - ours} more were saved and answered too late: {1 - ours / saved:.1%}")


async def backlog():
    """The bot starts with 1,000 races overdue, while one more is being played."""
    async with Loopback() as discord:
        channels = discord.guilds[300] = list(range(10_000, 11_001))
        *overdue, live = seats = [Seat(discord, channel, channel) for channel in channels]
        with TemporaryDirectory() as name:
            async with running(discord, folder := Path(name)):
                for seat in seats:
                    await seat.slash("race", minutes=60)
                    await seat.slash("guess", code="0123")
                    await asyncio.sleep(0.03)
                await until(lambda: not query(folder, "SELECT 1 FROM games WHERE deliver_at"))
            query(folder, "UPDATE games SET deadline = 1 WHERE channel_id != ?", live.channel)
            async with running(discord, folder):
                started, waits = time.perf_counter(), []
                while not all("race is over" in text(seat.board) for seat in overdue):
                    racer, sent = Seat(discord, len(waits) + 1, live.channel), time.perf_counter()
                    await racer.slash("guess", code="0123")
                    await until(lambda name=f"user{racer.user}": name in text(live.board))
                    waits.append(time.perf_counter() - sent)
                    await asyncio.sleep(2)
    print(f"1,000 overdue races: ended in {time.perf_counter() - started:.0f} s,", end=" ")
    print(f"with {discord.rate_limited} 429s")
    print(f"  a live board was current in {mean(waits):.2f} s, and {max(waits):.2f} s at worst")


async def race():
    """A hundred racers guess all at once, twelve times over, without a pause."""
    async with table(1) as (_, [starter]):
        discord, waits = starter.discord, []
        racers = [Seat(discord, n, starter.channel, starter.guild) for n in range(500, 600)]
        await racers[0].slash("race", length=5)
        started = time.perf_counter()
        for code in candidates(Rules(5, "0123456789", False), [])[:12]:
            await asyncio.gather(*(racer.slash("guess", code=code) for racer in racers))
            waits += [racer.last.acknowledged_in for racer in racers]
        seconds = time.perf_counter() - started
        await asyncio.sleep(7)
        edits = discord.channel_edits[starter.channel]
        assert text(racers[0].board).split("12 guesses: ")[-1].count("user") == 100
    print(f"A race: {len(waits):,} guesses in {seconds:.1f} s,", end=" ")
    print(f"answered in {mean(waits):.2f} s on average and {max(waits):.2f} s at worst")
    print(f"  {len(edits)} edits of the public board, and {busiest(edits, 5)} in the busiest 5 s")


def busiest(moments, seconds):
    moments = sorted(moments)
    return max(bisect_left(moments, moment + seconds) - n for n, moment in enumerate(moments))


async def social():
    for rate in (25, 100):
        await social_at(rate)


async def social_at(rate):
    """What 1,000 live daily posts and a series of 100 racers cost other players, and Discord."""

    async def dailies(discord):
        for guild in cycle(servers):
            seat = Seat(discord, next(discord.ids), guild, guild)
            await seat.slash("daily")
            await seat.slash("guess", code="0123")
            await asyncio.sleep(0.04)

    async def race_on(racer):
        random = Random(racer.user)
        while True:
            await asyncio.sleep(random.uniform(2, 8))  # quicker than people think
            [[secret]] = query(folder, f"SELECT json_extract(facts, '$.secret') {the_race}")
            code = secret if random.random() < 0.5 else random.choice(SECRETS)
            await racer.slash("guess", code=code)

    servers, the_race = range(2000, 3000), "FROM games WHERE mode = 'race'"
    with TemporaryDirectory() as name:
        folder, more_guilds = Path(name), {guild: [guild] for guild in servers}
        async with table(1000, folder, more_guilds) as (_, players):
            discord, usual = players[0].discord, await steady(players, rate, 60)
            for guild in servers:
                manager = Seat(discord, guild, guild, guild, may=MANAGE_SERVER)
                await manager.slash("settings", daily_channel=Channel(guild))
            racers = [Seat(discord, user, 10_000, 1) for user in range(500, 600)]
            lobby = await racers[0].slash("race", rounds=10)
            for racer in racers:
                await racer.click("Join", lobby)
            await racers[0].click("Start", lobby)
            work = [dailies(discord), *map(race_on, racers)]
            tasks = list(map(asyncio.create_task, work))
            beside = await steady(players, rate, 60)
            assert all(task.cancel() for task in tasks)
    before, after = (1000 * quantiles(times, n=100)[98] for times in (usual, beside))
    rounds = len({news.splitlines()[0] for news in discord.news_in(10_000) if "is over" in news})
    print(f"{rate} moves/s: 99% in {before:.1f} ms alone, {after:.1f} ms beside posts and a series")
    print(f"  the slowest: {1000 * max(usual):.0f} ms alone, {1000 * max(beside):.0f} ms beside")
    edits = discord.channel_edits.values()
    print(f"  {rounds} rounds; {sum(map(len, edits))} edits in {len(edits)} channels;", end=" ")
    print(f"at most {busiest(chain(*edits), 1)} in a second,", end=" ")
    print(f"and {max(busiest(each, 5) for each in edits)} in a channel in 5 s")


async def stalls():
    """Every command and button on its heaviest input, while the bot times its own event loop."""
    heavy = {"length": 5, "repeats": True}
    conflict = "00000 0 0, " * 17 + "00000 1 0, " * 3
    commands = [
        ("solve", heavy | {"lies": 2, "clues": conflict}),
        ("solve", heavy | {"clues": "01234 0 3, 56789 0 2, 12305 1 2"}),
        ("solve", {"clues": "word " * 400 + "1234 x " * 280}),
        ("solve", {"clues": "12 " * 1333}),
        ("start", heavy | {"lies": 2}),
        ("watch", heavy | {"secret": "90909"}),
        ("crack", heavy),
        ("crack", heavy | {"lies": 1}),
        ("riddle", {"rules": "super", "level": "hard"}),
        ("duel", heavy),
        ("race", heavy | {"rounds": 10}),
        ("race", heavy),
        *((name, {}) for name in ("daily", "play", "help", "stats", "top", "settings", "forget")),
    ]
    follow_ups = [("reply", {"score": "0 0"}), ("guess", {"code": "01234"})] * 12
    follow_ups += [
        ("reveal", {"secret": "90909"}),
        *((n, {}) for n in ["undo", "hint", "show", "stop", "review"]),
    ]
    with TemporaryDirectory() as folder:
        async with table(1, Path(folder), module="benchmarks.timed_bot") as (process, [first]):
            process.send_signal(signal.SIGUSR1)
            for channel, (name, options) in enumerate(commands, 1):
                seat = Seat(first.discord, channel=channel, guild=first.guild, may=MANAGE_SERVER)
                pressed = set()
                for each, given in [(name, options), *follow_ups]:
                    await press_all(seat, await seat.slash(each, **given), pressed)
            process.terminate()
            await process.wait()
        print(f"{len(first.discord.exchanges):,} of the heaviest commands and clicks:", end=" ")
        print(Path(folder, "log").read_text().splitlines()[-1])
        assert "Traceback" not in Path(folder, "log").read_text()


async def press_all(seat, board, pressed):
    """Each kind of button on a board, and on the boards that those lead to, once."""
    for custom_id in buttons(board).values():
        if (kind := re.sub(r"\d", "", custom_id)) not in pressed:
            pressed.add(kind)
            data = {"component_type": 2, "custom_id": custom_id, "values": ["1"] * ("pick" in kind)}
            answer = await seat.seen(await seat.discord.interact(3, seat, data, board))
            if "title" in answer and answer["components"][-1]["component"]["type"] == 4:
                answer = await seat.seen(await seat.send_form(answer, "98765", board))
            await press_all(seat, answer, pressed)


async def memory():
    async with table(10_000) as (process, players):
        sizes = []
        for _ in range(5):
            await in_turn(players, 10_000)
            players[0].discord.exchanges.clear()
            sizes.append(f"{megabytes(process, 'VmRSS'):.1f}")
        print(f"10,000 live games: MB after each 10,000 moves: {', '.join(sizes)}")
        print(f"  peak memory: {megabytes(process, 'VmHWM'):.0f} MB")


async def main():
    gc.disable()  # a collection in this process would be timed as the bot's delay
    measures = [throughput, latency, fairness, overload, backlog, race, social, stalls, memory]
    for measure in (each for each in measures if each.__name__ in sys.argv or not sys.argv[1:]):
        await measure()
        gc.collect()


if __name__ == "__main__":
    asyncio.run(main())
