"""A server's rankings, by wins and by points, and each player's statistics."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.records import rules_from_text
from hitblow.games import GAMES
from hitblow.games.hunt import Hunt
from hitblow.rules import PRESET_NAMES

WINS = "wins"


class Standing(NamedTuple):
    rank: int
    player: int
    total: int


def ranking_for(period: str, today: date) -> str:
    """Return the name under which a period's points are stored, such as a week's Monday."""
    monday = today - timedelta(today.weekday())
    weeks = {"week": str(monday), "last-week": str(monday - timedelta(7))}
    return (weeks | {"month": f"{today:%Y-%m}", "all": "all"})[period]


async def top_ten(database: Database, guild_id: int | None, ranking: str) -> list[Standing]:
    """Return the first ten of a ranking. Equal totals share a rank."""
    # A NULL guild matches nothing, so people who play in DMs never appear in one.
    rows = await database.run(
        "SELECT player, total FROM standings WHERE guild_id = ? AND ranking = ?"
        " ORDER BY total DESC, player LIMIT 10",
        [guild_id, ranking],
    )
    totals = [total for _player, total in rows]
    return [Standing(totals.index(total) + 1, player, total) for player, total in rows]


async def place_of(database: Database, guild_id: int, ranking: str, player: int) -> Standing | None:
    """Return a player's place in a ranking, or None if they are not in it."""
    rows = await database.run(
        """SELECT (SELECT count(*) + 1 FROM standings WHERE guild_id = own.guild_id
            AND ranking = own.ranking AND total > own.total), player, total
        FROM standings AS own WHERE guild_id = ? AND ranking = ? AND player = ?""",
        [guild_id, ranking, player],
    )
    return Standing(*rows[0]) if rows else None


Tally = dict[str, Counter[str]]  # for each mode, games by their result
Lengths = dict[str, Counter[int]]  # for each preset, games by their number of guesses


@dataclass
class Stats:
    player: int
    results: Tally = field(default_factory=lambda: defaultdict(Counter))
    own: Lengths = field(default_factory=lambda: defaultdict(Counter))
    bots: Lengths = field(default_factory=lambda: defaultdict(Counter))  # on the player's secrets


async def load_stats(store: Store, guild_id: int | None, player: int) -> Stats:
    """Count a player's results in a server, or in DMs."""
    stats = Stats(player)
    for mode, rules, result, guesses, games in await store.database.run(
        "SELECT mode, rules, result, guesses, count(*) FROM seats"
        " WHERE player = ? AND guild_id = ? AND result NOTNULL GROUP BY 1, 2, 3, 4",
        [player, guild_id or 0],
    ):
        stats.results[mode][result] += games
        if guesses and (preset := PRESET_NAMES.get(rules_from_text(rules))):
            lengths = stats.own if issubclass(GAMES[mode], Hunt) else stats.bots
            lengths[preset][guesses] += games
    return stats
