"""The stored side of the daily puzzle: its secret, who has played it, and how they did."""

from datetime import date, tzinfo
from typing import NamedTuple

from discord.utils import utcnow

from bot.chance import new_secret, new_seed
from bot.referee import now
from bot.store import Place, Record, Store
from hitblow.games import daily
from hitblow.games.game import Outcome


class Standing(NamedTuple):
    rank: int
    player: int
    guesses: int


def today(zone: tzinfo) -> date:
    return utcnow().astimezone(zone).date()


async def open_daily(store: Store, place: Place, player: int, day: date) -> Record:
    """The player's game for the day, begun now if need be."""
    key = [place.guild_id, day.isoformat()]
    while not (record := await store.find("guild_id = ? AND day = ? AND player = ?", *key, player)):
        # The first to ask draws the secret. The update is only there to return an existing one.
        [[secret]] = await store.database.run(
            "INSERT INTO dailies VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET secret = secret RETURNING secret",
            [*key, new_secret(daily.RULES)],
        )
        await store.add(daily.start(player, new_seed(), secret, day), place, now())
    return record


async def latest(store: Store, guild_id: int | None, player: int) -> Record | None:
    where = "guild_id = ? AND player = ? AND day IS NOT NULL ORDER BY day DESC LIMIT 1"
    return await store.find(where, guild_id, player)


async def standings(store: Store, record: Record) -> list[Standing]:
    """The first ten to solve this game's puzzle in the fewest guesses, and its own player."""
    rows = await store.database.run(
        """SELECT rank, player, guesses FROM (
            SELECT player, guesses, rank() OVER (ORDER BY guesses) AS rank,
                row_number() OVER (ORDER BY guesses, moved_at, id) AS line
            FROM (SELECT id, player, moved_at, json_array_length(turns) AS guesses FROM games
                  WHERE guild_id = ? AND day = ? AND outcome = 'found')
        ) WHERE line <= 10 OR player = ? ORDER BY line""",
        [record.place.guild_id, record.game.day, record.game.player],
    )
    return [Standing(*row) for row in rows]


async def streak(store: Store, guild_id: int | None, player: int, day: date) -> int:
    rows = await store.database.run(
        "SELECT day, outcome FROM games"
        " WHERE guild_id = ? AND player = ? AND day IS NOT NULL AND outcome IS NOT NULL",
        [guild_id, player],
    )
    over = {date.fromisoformat(played): outcome for played, outcome in rows}
    solved = {played for played, outcome in over.items() if outcome == Outcome.FOUND}
    return daily.streak(solved, over.keys() - solved, day)
