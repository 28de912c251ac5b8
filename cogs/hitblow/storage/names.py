"""People's display names. Only those of people with a result are stored."""

import sqlite3
from collections.abc import Collection
from contextlib import suppress

from cachetools import TTLCache

from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.records import to_json
from cogs.hitblow.system import clock

_MOST_SEEN, _SECONDS = 5000, 25 * 3600  # a daily's result can come a day after its last move
_SAVE = """
    INSERT INTO names SELECT key, ?1, value FROM json_each(?2) WHERE EXISTS (
        SELECT 1 FROM seats WHERE player = CAST(key AS INT) AND guild_id = ?1 AND result NOTNULL)
    ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name"""
_FORGET = """
    DELETE FROM names WHERE player = ?1 AND guild_id = coalesce(?2, guild_id) AND NOT EXISTS (
        SELECT 1 FROM seats WHERE player = ?1 AND guild_id = names.guild_id AND result NOTNULL)"""


class Names:
    """People's display names. Each server has its own, and all DMs share one set."""

    def __init__(self, database: Database) -> None:
        self._run = database.run
        self._seen = TTLCache[tuple[int | None, int], str](_MOST_SEEN, _SECONDS, clock.ticks)

    def remember(self, guild_id: int | None, player: int, name: str) -> bool:
        """Remember a player's name in memory, and say whether it has changed.

        Characters that could break or reverse a line are dropped.
        """
        last = self._seen.get((guild_id, player))
        self._seen[guild_id, player] = name = "".join(filter(str.isprintable, name)).strip()
        return name != last

    async def save(self, guild_id: int | None, players: Collection[int]) -> None:
        """Store the remembered names of those players who have a result in the server."""
        if seen := self._remembered(guild_id, players):
            with suppress(sqlite3.Error):  # a name is not worth failing a move that was saved
                await self._run(_SAVE, [guild_id or 0, to_json(seen)])

    async def of(self, guild_id: int | None, players: Collection[int]) -> dict[int, str]:
        """Return the names that are known, of these players in a server."""
        theirs = "guild_id = ? AND player IN (SELECT value FROM json_each(?))"
        sql = f"SELECT player, name FROM names WHERE {theirs}"
        rows = await self._run(sql, [guild_id or 0, to_json(list(players))])
        return {row[0]: row[1] for row in rows} | self._remembered(guild_id, players)

    async def forget(self, player: int, guild_id: int | None = None) -> None:
        """Erase a player's name in one server, or else everywhere, unless a result needs it."""
        for key in [key for key in self._seen if key == (guild_id or key[0], player)]:
            self._seen.pop(key, None)
        await self._run(_FORGET, [player, guild_id])

    def _remembered(self, guild_id: int | None, players: Collection[int]) -> dict[int, str]:
        return {each: name for each in players if (name := self._seen.get((guild_id, each)))}
