"""The stored side of the daily puzzle: its secret, who has played it, and how they did."""

from datetime import date
from typing import NamedTuple

from bot import clock
from bot.chance import new_secret, new_seed
from bot.storage.games import Store
from bot.storage.records import Place, Record
from hitblow.games import daily
from hitblow.games.daily import RULES, Daily
from hitblow.games.game import Outcome

_THEIRS = "mode = 'daily' AND guild_id = ? AND player = ?"


class Standing(NamedTuple):
    rank: int
    player: int
    guesses: int


async def open_daily(store: Store, place: Place, player: int, day: str) -> Record[Daily]:
    """The player's game for the day, begun now if need be."""
    while not (record := await store.find(f"{_THEIRS} AND day = ?", place.guild_id, player, day)):
        # The first to ask draws the secret. The update is only there to return an existing one.
        [[secret]] = await store.database.run(
            "INSERT INTO dailies VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET secret = secret RETURNING secret",
            [place.guild_id, day, new_secret(RULES)],
        )
        game = Daily(rules=RULES, player=player, seed=new_seed(), secret=secret, day=day)
        await store.add(game, place, clock.now())
    return record.of(Daily)


async def latest(store: Store, guild_id: int | None, player: int) -> Record[Daily] | None:
    record = await store.find(f"{_THEIRS} ORDER BY day DESC LIMIT 1", guild_id, player)
    return record.of(Daily) if record else None


async def standings(store: Store, record: Record[Daily]) -> list[Standing]:
    """The first ten to solve this game's puzzle in the fewest guesses, and its own player."""
    rows = await store.database.run(
        """SELECT rank, player, guesses FROM (
            SELECT player, guesses, rank() OVER (ORDER BY guesses) AS rank,
                row_number() OVER (ORDER BY guesses, moved_at, id) AS line
            FROM (SELECT id, player, moved_at, json_array_length(turns) AS guesses FROM games
                  WHERE guild_id = ? AND day = ? AND mode = 'daily' AND outcome = 'found')
        ) WHERE line <= 10 OR player = ? ORDER BY line""",
        [record.place.guild_id, record.game.day, record.game.player],
    )
    return [Standing(*row) for row in rows]


async def streak(store: Store, guild_id: int | None, player: int, day: date) -> int:
    rows = await store.database.run(
        f"SELECT day, outcome FROM games WHERE {_THEIRS} AND outcome NOTNULL", [guild_id, player]
    )
    over = {date.fromisoformat(played): outcome for played, outcome in rows}
    solved = {played for played, outcome in over.items() if outcome == Outcome.FOUND}
    return daily.streak(solved, over.keys() - solved, day)
