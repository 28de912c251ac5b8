"""Games that wait to replace another, since their options do not fit in a button's id."""

import json

from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.records import Place, from_columns, to_columns, to_json
from cogs.hitblow.system import clock
from hitblow.games.game import Game


async def add(database: Database, game: Game, place: Place) -> int:
    """Store a game that waits to replace another, and return its id.

    It replaces any earlier proposal by the same player in the channel.
    """
    [[number]] = await database.run(
        "INSERT INTO proposals VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id",
        [place.guild_id, place.channel_id, game.player, clock.now(), to_json(to_columns(game))],
    )
    return int(number)


async def take(database: Database, number: int, player: int) -> Game | None:
    """Remove a player's proposal and return its game, or None if it has gone."""
    sql = "DELETE FROM proposals WHERE id = ? AND player = ? RETURNING game"
    rows = await database.run(sql, [number, player])
    return from_columns(json.loads(rows[0][0])) if rows else None


async def forget(database: Database, player: int) -> None:
    """Delete every proposal that a player is in."""
    seats = "SELECT json_extract(value, '$[0]') FROM json_each(json_extract(game, '$.seats'))"
    await database.run(f"DELETE FROM proposals WHERE ? IN ({seats})", [player])


async def expire(database: Database, before: int) -> None:
    """Delete the proposals that were made before a moment."""
    if await database.run("DELETE FROM proposals WHERE made_at < ? RETURNING id", [before]):
        database.needs_scrub = True
