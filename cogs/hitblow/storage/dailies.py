"""The stored side of the daily puzzle: its days, secrets and posts, and how each player did."""

import json
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.records import Place, Record, to_json
from cogs.hitblow.storage.standings import Standing
from cogs.hitblow.system import clock
from cogs.hitblow.system.chance import new_secret, new_seed
from hitblow.games import daily
from hitblow.games.daily import RULES, Daily
from hitblow.games.game import Outcome

MISSED, PLAYING = 98, 99  # in place of a number of guesses
_THEIRS = "mode = 'daily' AND scope = ? AND player = ?"
_SOLVED = "mode = 'daily' AND json_extract(seats, '$[0][1]') = 'won'"
# What is dated further ahead than this was stored under a clock that has since been put right.
_CLOCK_SLACK = 2 * 3600


async def draw_secret(store: Store, scope: int, day: date) -> str:
    """Return a day's secret, choosing one at random if nobody has asked before."""
    [[secret]] = await store.database.run(
        "INSERT INTO dailies VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET secret = secret RETURNING secret",
        [scope, str(day), new_secret(RULES), clock.now()],
    )
    return str(secret)


async def secret_of(store: Store, guild_id: int, day: date) -> str | None:
    """Return a day's secret, or None if none was ever chosen."""
    sql = "SELECT secret FROM dailies WHERE guild_id = ? AND day = ?"
    return next((secret for [secret] in await store.database.run(sql, [guild_id, str(day)])), None)


async def drawn_at(store: Store, scope: int, day: date) -> int | None:
    """Return when a day's secret was chosen, if that is known."""
    sql = "SELECT drawn_at FROM dailies WHERE guild_id = ? AND day = ? AND drawn_at"
    return next((moment for [moment] in await store.database.run(sql, [scope, str(day)])), None)


async def is_being_played(store: Store, place: Place, day: date) -> bool:
    """Say whether someone can still guess at a day's secret, so that it must not be told."""
    live = "guild_id IS ? AND day = ? AND +scope = ? AND mode = 'daily' AND outcome IS NULL"
    where = f"{live} AND deadline > ? LIMIT 1"
    return bool(await store.find(where, place.guild_id, str(day), place.scope, clock.now()))


async def last_drawn(store: Store, guild_id: int | None, until: date) -> date:
    """Return the latest day, up to `until`, for which a server's secret has been chosen."""
    sql = "SELECT max(day) FROM dailies WHERE guild_id = ? AND day <= ? AND drawn_at <= ?"
    [[day]] = await store.database.run(sql, [guild_id, str(until), clock.now() + _CLOCK_SLACK])
    return date.fromisoformat(day) if day else date.min


async def open_daily(
    store: Store, place: Place, player: int, day: date, deadline: int, chosen: str = ""
) -> Record[Daily]:
    """Return a player's daily for a day, beginning it if they have none."""
    where = f"{_THEIRS} AND day = ?"
    while not (record := await store.find(where, place.scope, player, str(day))):
        game = Daily(
            rules=RULES,
            player=player,
            seed=new_seed(),
            secret=await draw_secret(store, place.scope, day),
            day=str(day),
            deadline=deadline,
            chosen=chosen,
        )
        await store.add(game, place, clock.now())
    return record.of(Daily)


async def latest(
    store: Store, place: Place, player: int, before: date = date.max
) -> Record[Daily] | None:
    """Return a player's most recent daily here, of those before a day."""
    where = f"{_THEIRS} AND day < ? AND started_at <= ? ORDER BY day DESC LIMIT 1"
    record = await store.find(where, place.scope, player, str(before), clock.now() + _CLOCK_SLACK)
    return record.of(Daily) if record else None


async def set_deadline(store: Store, guild_id: int, day: date, deadline: int) -> None:
    """Change when a day's unfinished dailies close."""
    unfinished = "guild_id = ? AND day = ? AND mode = 'daily' AND outcome IS NULL"
    sql = f"UPDATE games SET deadline = ? WHERE {unfinished}"
    await store.database.run(sql, [deadline, guild_id, str(day)])


async def standings(store: Store, place: Place, day: str, own: int = 0) -> list[Standing]:
    """Rank the ten who solved a day's puzzle in the fewest guesses, and the player `own`."""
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
    """Group a day's players by their number of guesses, fewest first.

    Those who have not solved it come last, under `MISSED` or `PLAYING`.
    """
    rows = await store.database.run(
        f"""SELECT result, json_group_array(player) FROM (
            SELECT player, CASE WHEN outcome = 'found' THEN json_array_length(turns)
                WHEN outcome IS NULL THEN {PLAYING} ELSE {MISSED} END AS result
            FROM games WHERE guild_id = ? AND day = ? AND mode = 'daily'
                AND (turns != '[]' OR outcome = 'resigned')
            ORDER BY moved_at, id
        ) GROUP BY result ORDER BY result""",
        [guild_id, str(day)],
    )
    return {result: json.loads(group) for result, group in rows}


async def excuse(store: Store, guild_id: int, days: Iterable[date]) -> None:
    """Record days that a change of time zone cut short, so that they break no streak."""
    sql = "INSERT OR IGNORE INTO short_days SELECT ?, value FROM json_each(?)"
    await store.database.run(sql, [guild_id, to_json(list(map(str, days)))])


class Tally(NamedTuple):
    """How a player has done at the dailies."""

    streak: int
    best_streak: int
    solved: int
    finished: int


async def tally(store: Store, scope: int, player: int, today: date) -> Tally:
    """Count a player's streaks and solved dailies."""
    sql = f"SELECT day, outcome FROM games WHERE {_THEIRS}"
    rows = await store.database.run(sql, [scope, player])
    outcomes = {date.fromisoformat(day): outcome for day, outcome in rows}
    solved = {day for day, outcome in outcomes.items() if outcome == Outcome.FOUND}
    still_open = {day for day in (*outcomes, today) if outcomes.get(day) is None}
    excused = still_open | await _days(store, "short_days", scope)
    streaks = daily.streak(solved, excused, today), daily.best_streak(solved, excused)
    return Tally(*streaks, len(solved), len(outcomes.keys() - still_open))


async def servers_streak(store: Store, guild_id: int, day: date) -> int:
    """Count the days in a row, up to this one, on which anyone in a server solved it."""
    theirs = "guild_id = dailies.guild_id AND day = dailies.day"
    was_solved = f"EXISTS (SELECT 1 FROM games WHERE {theirs} AND {_SOLVED})"
    solved = await _days(store, "dailies", guild_id, was_solved)
    return daily.streak(solved, await _days(store, "short_days", guild_id), day)


async def _days(store: Store, table: str, scope: int, where: str = "true") -> set[date]:
    """Return the days that a table has for a server."""
    sql = f"SELECT day FROM {table} WHERE guild_id = ? AND {where}"
    return {date.fromisoformat(day) for [day] in await store.database.run(sql, [scope])}


class Post(NamedTuple):
    """A daily post that has been sent."""

    day: date = date.min
    message_id: int | None = None  # unless it cannot be edited


async def latest_post(database: Database, place: Place) -> Post:
    sql = "SELECT day, message_id FROM daily_posts WHERE guild_id = ? AND channel_id = ?"
    rows = await database.run(sql, [place.guild_id, place.channel_id])
    return Post(date.fromisoformat(rows[0][0]), rows[0][1]) if rows else Post()


async def save_post(database: Database, place: Place, post: Post) -> None:
    values = [place.guild_id, place.channel_id, str(post.day), post.message_id]
    await database.run("INSERT OR REPLACE INTO daily_posts VALUES (?, ?, ?, ?)", values)
