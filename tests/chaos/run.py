"""One run: play, kill and restart a few times, let all go quiet, and look."""

import asyncio
import time
from collections import Counter
from itertools import cycle
from random import Random

from hitblow.games import Duel, Race
from hitblow.games.game import EVERYONE
from tests.chaos.people import Person
from tests.chaos.unreliable import FAULTS, UnreliableDiscord
from tests.chaos.witness import Witness
from tests.support.process import PATIENCE, Seat, query, running, until
from tests.support.reading import game_of, text

CHANNELS, PEOPLE_A_CHANNEL = 7, 3
REFUSING, USER_INSTALL = 205, 206  # two of those channels
MOST_403S = 8  # in one life of the process: those that were on their way before the first came back
# A run that has not met each of these has not tested it.
MUST_REACH = [
    *FAULTS,
    *("403", "404", "boards deleted", "erasures", "endings", "guesses acknowledged"),
    *("games in a user install", "games in a channel that refuses", "follow-ups"),
]


class Run:
    def __init__(self, seed, discord, folder):
        self.random, self.discord, self.folder = discord.random, discord, folder
        self.witness = Witness(discord, folder / "hitblow.db", self.random)
        self.faults, self.counts, self.open_duels = [], Counter(), set()
        discord.guilds, discord.refusing = {300: list(range(200, 210))}, {REFUSING}
        discord.guilds[300].remove(USER_INSTALL)
        for n in range(CHANNELS * PEOPLE_A_CHANNEL):
            channel = 200 + n % CHANNELS
            guild, random = 301 if channel == USER_INSTALL else 300, Random(f"{seed} {n}")
            person = Person(discord, 10**6 + n, channel, guild, random=random, witness=self.witness)
            self.witness.people.append(person)

    async def play_until_killed(self):
        refusals = self.discord.faults["403"]
        async with running(self.discord, self.folder):
            openings = [*zip(range(CHANNELS), cycle(["open duel", "series"])), (-1, "forget")]
            opening = {self.witness.people[n].user: kind for n, kind in openings}
            tasks = [
                asyncio.create_task(_play(person, opening.get(person.user)))
                for person in self.witness.people
            ]
            ends = time.monotonic() + self.random.uniform(1, 4)
            while time.monotonic() < ends:
                await asyncio.sleep(0.1)
                duels = self.witness.records("mode = 'duel' AND outcome IS NULL")
                self.open_duels |= {r.id for r in duels if r.game.opponent == EVERYONE}
                if self.random.random() < 0.2:
                    await self._delete_a_board()
        assert all(task.cancel() or task.result() for task in tasks)
        await until(lambda: not self.discord.in_hand)
        if (refusals := self.discord.faults["403"] - refusals) > MOST_403S:
            self.faults.append(f"A channel that refused was tried {refusals} times")
        self.counts["kills"] += 1
        self._let_time_pass(20)

    async def go_quiet(self):
        """Run without faults or players, until the bot has nothing left to send."""
        self.discord.is_failing = False
        self._let_time_pass(120)
        query(self.folder, "UPDATE games SET deadline = deadline + 86400")  # so nothing more ends
        due = f"SELECT 1 FROM games WHERE deliver_at NOTNULL AND channel_id != {REFUSING}"
        async with running(self.discord, self.folder):
            await self._expect("never became quiet", lambda: not query(self.folder, due))
            await until(lambda: not self.discord.in_hand)
            self.faults += self.witness.faults()
            await self._check_what_needs_a_running_bot()
        self.faults += ["A traceback in the log"] * (
            "Traceback" in (self.folder / "log").read_text()
        )

    def count(self):
        records = self.witness.records()
        games = {record.id: record.game for record in records}
        channels = Counter(record.place.channel_id for record in records)
        exchanges = self.discord.exchanges.values()
        accepted = [n for n in self.open_duels if n in games and games[n].opponent_secret]
        kinds = Counter(type(game).__name__ for game in games.values())
        return (
            self.counts
            + kinds
            + self.discord.faults
            + Counter(
                {
                    "messages shown": self.witness.shown,
                    "interactions": len(exchanges),
                    "follow-ups": sum(each.follow_ups for each in exchanges),
                    "guesses acknowledged": len(self.witness.acknowledged),
                    "endings": sum(
                        isinstance(g, Duel | Race) and bool(g.outcome) for g in games.values()
                    ),
                    "erasures": sum(
                        text(m).startswith("Done") for m in self.discord.messages.values()
                    ),
                    "games in a user install": channels[USER_INSTALL],
                    "games in a channel that refuses": channels[REFUSING],
                    "open duels accepted": len(accepted),
                    "later rounds": sum(len(getattr(game, "past", ())) for game in games.values()),
                }
            )
        )

    async def _delete_a_board(self):
        """Delete a live board. As often as not, the bot misses the event."""
        live = self.witness.records("outcome IS NULL AND NOT private AND guild_id = 300")
        if boards := [each for each in live if each.message_id in self.discord.messages]:
            record = self.random.choice(boards)
            await self.discord.delete(record.message_id, is_heard=self.random.random() < 0.5)
            for stored in self.witness.records("id = ?", record.id):
                self.witness.deleted[record.message_id] = stored.revision
            self.counts["boards deleted"] += 1

    async def _check_what_needs_a_running_bot(self):
        """Check the promises that a kill cancels, and so that the stored games cannot show."""
        discord = self.discord
        seat, other = Seat(discord, 100, 209), Seat(discord, 101, 209)
        board = await seat.slash("crack")
        view = int((await seat.click("Guess"))["id"])
        await other.slash("guess", code="0123")
        await self._expect("left a view stale", lambda: "0123" in text(discord.messages[view]))
        race = await seat.slash("race")
        await until(lambda: self.witness.records("message_id = ?", race["id"]))
        await discord.delete(race["id"])
        await self._expect(
            "did not replace a deleted board",
            lambda: game_of(discord.shown_in(209)[-1]) not in (None, game_of(board)),
        )
        discord.fails_next.add(208)
        for rival, channel, guild in [
            (102, USER_INSTALL, 301),
            (103, REFUSING, 300),
            (104, 208, 300),
        ]:
            challenger = Seat(discord, rival + 10, channel, guild)
            await challenger.slash("duel", opponent=Seat(discord, rival))
            await self._expect("pinged no rival", lambda rival=rival: rival in discord.pings)

    async def _expect(self, otherwise, condition):
        ends = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > ends:
                self.faults.append(f"The bot {otherwise}")
                return
            await asyncio.sleep(0.05)

    def _let_time_pass(self, seconds):
        """Move every stored moment back, so that a run of seconds meets breaks and deadlines."""
        columns = ("started_at", "moved_at", "deadline", "deliver_at")
        changes = ", ".join(f"{name} = {name} - {seconds}" for name in columns)
        query(self.folder, f"UPDATE games SET {changes}")


async def run(seed, kills, folder):
    """Return the promises that were broken, and counts of what the run went through.

    It goes on for up to 20 more kills, until it has reached all that it must.
    """
    async with UnreliableDiscord(Random(seed)) as discord:
        chaos = Run(seed, discord, folder)
        for number in range(kills + 20):
            if number >= kills and not _missed(chaos.count()):
                break
            await chaos.play_until_killed()
        counts = chaos.count()
        await chaos.go_quiet()
    return [*chaos.faults, *(f"Never reached: {each}" for each in _missed(counts))], counts


def _missed(counts):
    return [each for each in MUST_REACH if not counts[each]]


async def _play(person, opening):
    if opening == "forget":
        await asyncio.sleep(0.5)
    if opening:
        await person.set_up(opening)
    await person.play()
