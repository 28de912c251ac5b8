"""A player's record in one server, read from the tallies that the database keeps."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date

from bot import dailies
from bot.store import Store, rules_from_text
from hitblow.games.game import Mode
from hitblow.games.seats import Result
from hitblow.rules import PRESET_NAMES

Lengths = dict[str, Counter[int]]  # for each preset, games by their number of guesses


@dataclass
class Stats:
    player: int
    streak: int
    top_ten: list[tuple[int, int]]  # each player with their wins
    games: Counter[Mode] = field(default_factory=Counter)
    duels: Counter[Result] = field(default_factory=Counter)
    own: Lengths = field(default_factory=lambda: defaultdict(Counter))
    bots: Lengths = field(default_factory=lambda: defaultdict(Counter))  # on the player's secrets


async def load_stats(store: Store, guild_id: int | None, player: int, today: date) -> Stats:
    run = store.database.run
    # A NULL guild matches nothing, so people who play in DMs never appear in a top ten.
    best = await run(
        "SELECT player, games FROM wins WHERE guild_id = ? ORDER BY games DESC, player LIMIT 10",
        [guild_id],
    )
    streak = await dailies.streak(store, guild_id, player, today)
    stats = Stats(player, streak, [(who, wins) for who, wins in best])
    for mode, rules, result, guesses, games in await run(
        "SELECT mode, rules, result, guesses, games FROM tallies WHERE guild_id = ? AND player = ?",
        [guild_id or 0, player],
    ):
        stats.games[Mode(mode)] += games
        if mode == Mode.DUEL:
            stats.duels[Result(result)] += games
        if guesses and (preset := PRESET_NAMES.get(rules_from_text(rules))):
            (stats.bots if mode == Mode.THINK else stats.own)[preset][guesses] += games
    return stats
