"""The stored side of the daily puzzle: its days and secrets, who has played, and how they did."""

import json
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

MISSED, PLAYING = 98, 99  # in place of a number of guesses
_THEIRS = "mode = 'daily' AND scope = ? AND player = ?"
_UNTOLD = "json_extract(facts, '$.is_told') IS NULL"
_SOLVED = f"mode = 'daily' AND outcome = 'found' AND {_UNTOLD}"
_UNFINISHED = "guild_id = ? AND day = ? AND mode = 'daily' AND outcome IS NULL"


async def draw_secret(store: Store, scope: int, day: date) -> str:
    """The first to ask draws it. The update is only there to return an existing one."""
    [[secret]] = await store.database.run(
        "INSERT INTO dailies VALUES (?, ?, ?)"
        " ON CONFLICT DO UPDATE SET secret = secret RETURNING secret",
        [scope, str(day), new_secret(RULES)],
    )
    return str(secret)


async def secret_of(store: Store, guild_id: int, day: date) -> str | None:
    sql = "SELECT secret FROM dailies WHERE guild_id = ? AND day = ?"
    return next((secret for [secret] in await store.database.run(sql, [guild_id, str(day)])), None)


async def is_being_played(store: Store, guild_id: int, day: date) -> bool:
    """Whether telling the day's secret would spoil a game."""
    return bool(await store.find(f"{_UNFINISHED} AND {_UNTOLD} LIMIT 1", guild_id, str(day)))


async def last_drawn(store: Store, guild_id: int | None, until: date) -> date:
    sql = "SELECT max(day) FROM dailies WHERE guild_id = ? AND day <= ?"
    [[day]] = await store.database.run(sql, [guild_id, str(until)])
    return date.fromisoformat(day) if day else date.min


async def open_daily(
    store: Store, place: Place, player: int, day: date, deadline: int
) -> Record[Daily]:
    """The player's game for the day, begun now if need be."""
    where = f"{_THEIRS} AND day = ?"
    while not (record := await store.find(where, place.scope, player, str(day))):
        game = Daily(
            rules=RULES,
            player=player,
            seed=new_seed(),
            secret=await draw_secret(store, place.scope, day),
            day=str(day),
            deadline=deadline,
        )
        await store.add(game, place, clock.now())
    return record.of(Daily)


async def latest(store: Store, place: Place, player: int) -> Record[Daily] | None:
    record = await store.find(f"{_THEIRS} ORDER BY day DESC LIMIT 1", place.scope, player)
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


async def standings(store: Store, place: Place, day: str, own: int = 0) -> list[Standing]:
    """The first ten to solve the day's puzzle in the fewest guesses, and the player `own`."""
    rows = await store.database.run(
        f"""SELECT rank, player, guesses FROM (
            SELECT player, guesses, rank() OVER (ORDER BY guesses) AS rank,
                row_number() OVER (ORDER BY guesses, moved_at, id) AS line
            FROM (SELECT id, player, moved_at, json_array_length(turns) AS guesses FROM games
                  WHERE guild_id IS ? AND day = ? AND +scope = ? AND {_SOLVED})
        ) WHERE line <= 10 OR player = ? ORDER BY line""",
        [place.guild_id, day, place.scope, own],
    )
    return [Standing(*row) for row in rows]


async def players(store: Store, guild_id: int, day: date) -> dict[int, list[int]]:
    """Who has played, by their guesses, or else under `MISSED` or `PLAYING`. Best first."""
    rows = await store.database.run(
        f"""SELECT result, json_group_array(player) FROM (
            SELECT player, CASE WHEN {_SOLVED} THEN json_array_length(turns)
                WHEN outcome IS NULL THEN {PLAYING} ELSE {MISSED} END AS result
            FROM games WHERE guild_id = ? AND day = ? AND mode = 'daily' AND turns != '[]'
            ORDER BY moved_at, id
        ) GROUP BY result ORDER BY result""",
        [guild_id, str(day)],
    )
    return {result: json.loads(group) for result, group in rows}


async def excuse(store: Store, guild_id: int, days: Iterable[date]) -> None:
    sql = "INSERT OR IGNORE INTO short_days SELECT ?, value FROM json_each(?)"
    await store.database.run(sql, [guild_id, to_json(list(map(str, days)))])


async def streak(store: Store, scope: int, player: int, today: date) -> int:
    sql = f"SELECT day, outcome FROM games WHERE {_THEIRS}"
    rows = await store.database.run(sql, [scope, player])
    outcomes = {date.fromisoformat(day): outcome for day, outcome in rows}
    solved = {day for day, outcome in outcomes.items() if outcome == Outcome.FOUND}
    still_open = {day for day in (*outcomes, today) if outcomes.get(day) is None}
    return daily.streak(solved, still_open | await _days(store, "short_days", scope), today)


async def servers_streak(store: Store, guild_id: int, day: date) -> int:
    """The days in a row, up to this one, on which someone solved it."""
    theirs = "guild_id = dailies.guild_id AND day = dailies.day"
    was_solved = f"EXISTS (SELECT 1 FROM games WHERE {theirs} AND {_SOLVED})"
    solved = await _days(store, "dailies", guild_id, was_solved)
    return daily.streak(solved, await _days(store, "short_days", guild_id), day)


async def _days(store: Store, table: str, scope: int, where: str = "true") -> set[date]:
    sql = f"SELECT day FROM {table} WHERE guild_id = ? AND {where}"
    return {date.fromisoformat(day) for [day] in await store.database.run(sql, [scope])}
