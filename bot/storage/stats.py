"""A player's record in one server."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from bot.storage.games import Store
from bot.storage.records import rules_from_text
from bot.storage.standings import WINS, Standing, top_ten
from hitblow.games import GAMES
from hitblow.games.hunt import Hunt
from hitblow.rules import PRESET_NAMES

Tally = dict[str, Counter[str]]  # for each mode, games by their result
Lengths = dict[str, Counter[int]]  # for each preset, games by their number of guesses


@dataclass
class Stats:
    player: int
    top_ten: list[Standing]  # by wins
    results: Tally = field(default_factory=lambda: defaultdict(Counter))
    own: Lengths = field(default_factory=lambda: defaultdict(Counter))
    bots: Lengths = field(default_factory=lambda: defaultdict(Counter))  # on the player's secrets


async def load_stats(store: Store, guild_id: int | None, player: int) -> Stats:
    stats = Stats(player, await top_ten(store.database, guild_id, WINS))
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
