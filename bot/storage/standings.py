"""A server's rankings: by wins, and by points in a week, a month or all time."""

from datetime import date, timedelta
from typing import NamedTuple

from bot.storage.database import Database

WINS = "wins"


class Standing(NamedTuple):
    rank: int
    player: int
    total: int


def ranking_for(period: str, today: date) -> str:
    """Its name in the table, as the view `seats_of_games` writes it."""
    monday = today - timedelta(today.weekday())
    weeks = {"week": str(monday), "last-week": str(monday - timedelta(7))}
    return (weeks | {"month": f"{today:%Y-%m}", "all": "all"})[period]


async def top_ten(database: Database, guild_id: int | None, ranking: str) -> list[Standing]:
    # A NULL guild matches nothing, so people who play in DMs never appear in one.
    rows = await database.run(
        "SELECT player, total FROM standings WHERE guild_id = ? AND ranking = ?"
        " ORDER BY total DESC, player LIMIT 10",
        [guild_id, ranking],
    )
    totals = [total for _player, total in rows]
    return [Standing(totals.index(total) + 1, player, total) for player, total in rows]


async def place_of(database: Database, guild_id: int, ranking: str, player: int) -> Standing | None:
    rows = await database.run(
        """SELECT (SELECT count(*) + 1 FROM standings WHERE guild_id = own.guild_id
            AND ranking = own.ranking AND total > own.total), player, total
        FROM standings AS own WHERE guild_id = ? AND ranking = ? AND player = ?""",
        [guild_id, ranking, player],
    )
    return Standing(*rows[0]) if rows else None
