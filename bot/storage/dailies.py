"""The stored side of the daily puzzle: its days and secrets, who has played, and how they did."""

from collections.abc import Iterable
from datetime import date

from bot.storage.games import Store
from bot.storage.records import Place, Record, to_json
from bot.storage.standings import Standing
from bot.system import clock
from bot.system.chance import new_secret, new_seed
from hitblow.games import daily
from hitblow.games.daily import RULES, Daily
from hitblow.games.game import Outcome

_THEIRS = "mode = 'daily' AND guild_id = ? AND player = ?"
_UNTOLD = "json_extract(facts, '$.is_told') IS NULL"
_UNFINISHED = "guild_id = ? AND day = ? AND mode = 'daily' AND outcome IS NULL"


async def draw_secret(store: Store, guild_id: int | None, day: date) -> str:
    """The first to ask draws it. The update is only there to return an existing one."""
    [[secret]] = await store.database.run(
        "INSERT INTO dailies VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET secret = secret RETURNING secret",
        [guild_id, str(day), new_secret(RULES)],
    )
    return str(secret)


async def secret_if_drawn(store: Store, guild_id: int, day: date) -> str | None:
    sql = "SELECT secret FROM dailies WHERE guild_id = ? AND day = ?"
    return next((secret for [secret] in await store.database.run(sql, [guild_id, str(day)])), None)


async def last_drawn(store: Store, guild_id: int | None, until: date) -> date:
    sql = "SELECT max(day) FROM dailies WHERE guild_id = ? AND day <= ?"
    [[day]] = await store.database.run(sql, [guild_id, str(until)])
    return date.fromisoformat(day) if day else date.min


async def open_daily(
    store: Store, place: Place, player: int, day: date, deadline: int
) -> Record[Daily]:
    """The player's game for the day, begun now if need be."""
    where = f"{_THEIRS} AND day = ?"
    while not (record := await store.find(where, place.guild_id, player, str(day))):
        game = Daily(
            rules=RULES,
            player=player,
            seed=new_seed(),
            secret=await draw_secret(store, place.guild_id, day),
            day=str(day),
            deadline=deadline,
        )
        await store.add(game, place, clock.now())
    return record.of(Daily)


async def latest(store: Store, guild_id: int | None, player: int) -> Record[Daily] | None:
    record = await store.find(f"{_THEIRS} ORDER BY day DESC LIMIT 1", guild_id, player)
    return record.of(Daily) if record else None


async def set_deadline(store: Store, guild_id: int, day: date, deadline: int) -> None:
    sql = f"UPDATE games SET deadline = ? WHERE {_UNFINISHED}"
    await store.database.run(sql, [deadline, guild_id, str(day)])


async def mark_told(store: Store, guild_id: int, day: date) -> list[int]:
    """Returns the games that were not yet. A new revision restarts any move that is under way."""
    told = "facts = json_set(facts, '$.is_told', json('true')), revision = revision + 1"
    sql = f"UPDATE games SET {told} WHERE {_UNFINISHED} AND {_UNTOLD} RETURNING id"
    return [game_id for [game_id] in await store.database.run(sql, [guild_id, str(day)])]


async def unmark_told(store: Store, game_ids: list[int]) -> None:
    untold = "facts = json_remove(facts, '$.is_told'), revision = revision + 1"
    theirs = "id IN (SELECT value FROM json_each(?)) AND outcome IS NULL"
    await store.database.run(f"UPDATE games SET {untold} WHERE {theirs}", [to_json(game_ids)])


async def standings(store: Store, guild_id: int | None, day: str, own: int = 0) -> list[Standing]:
    """The first ten to solve the day's puzzle in the fewest guesses, and the player `own`."""
    rows = await store.database.run(
        """SELECT rank, player, guesses FROM (
            SELECT player, guesses, rank() OVER (ORDER BY guesses) AS rank,
                row_number() OVER (ORDER BY guesses, moved_at, id) AS line
            FROM (SELECT id, player, moved_at, json_array_length(turns) AS guesses FROM games
                  WHERE guild_id = ? AND day = ? AND mode = 'daily' AND outcome = 'found'
                  AND json_extract(facts, '$.is_told') IS NULL)
        ) WHERE line <= 10 OR player = ? ORDER BY line""",
        [guild_id, day, own],
    )
    return [Standing(*row) for row in rows]


async def excuse(store: Store, guild_id: int, days: Iterable[date]) -> None:
    sql = "INSERT OR IGNORE INTO short_days SELECT ?, value FROM json_each(?)"
    await store.database.run(sql, [guild_id, to_json(list(map(str, days)))])


async def streak(store: Store, guild_id: int | None, player: int, today: date) -> int:
    run = store.database.run
    rows = await run(f"SELECT day, outcome FROM games WHERE {_THEIRS}", [guild_id, player])
    outcomes = {date.fromisoformat(day): outcome for day, outcome in rows}
    solved = {day for day, outcome in outcomes.items() if outcome == Outcome.FOUND}
    still_open = {day for day in (*outcomes, today) if outcomes.get(day) is None}
    short = await run("SELECT day FROM short_days WHERE guild_id = ?", [guild_id])
    return daily.streak(solved, still_open | {date.fromisoformat(day) for [day] in short}, today)
