"""What each server has chosen, and how its daily post stands."""

from collections.abc import Iterable
from typing import NamedTuple

from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.records import to_json


class ServerSettings(NamedTuple):
    guild_id: int = 0
    language: str | None = None
    timezone: str | None = None
    daily_channel: int | None = None
    post_at: int = 0  # when to see about the daily post. A trigger moves it, so ask the table.
    post_error: int | None = None
    daily_hour: int | None = None
    daily_role: int | None = None


_UNSET = ServerSettings()


class SettingsTable:
    """Every server's settings.

    They are also kept in memory, since every board asks for its server's language.
    """

    def __init__(self, database: Database) -> None:
        self._run = database.run
        self._rows: dict[int | None, ServerSettings] = {}

    async def load(self) -> None:
        """Read every server's settings into memory."""
        rows = await self._run("SELECT * FROM server_settings")
        self._rows = {row["guild_id"]: ServerSettings(*row) for row in rows}

    def of(self, guild_id: int | None) -> ServerSettings:
        """Return a server's settings, or the defaults if it has none."""
        return self._rows.get(guild_id, _UNSET)

    async def change(self, guild_id: int, **changes: object) -> None:
        [row] = await self._run(
            f"INSERT INTO server_settings (guild_id, {', '.join(changes)})"
            f" VALUES (?{', ?' * len(changes)}) ON CONFLICT DO UPDATE"
            f" SET {', '.join(f'{name} = excluded.{name}' for name in changes)} RETURNING *",
            [guild_id, *changes.values()],
        )
        self._rows[guild_id] = ServerSettings(*row)

    def drop(self, guild_id: int) -> None:
        """Forget a server's settings in memory, once its row has been deleted."""
        self._rows.pop(guild_id, None)

    async def redraw_posts(self, guild_ids: Iterable[int]) -> None:
        """Make these servers' daily posts due for an edit."""
        theirs = "guild_id IN (SELECT value FROM json_each(?)) AND post_error IS NULL"
        sql = f"UPDATE server_settings SET post_at = 0 WHERE {theirs}"
        await self._run(sql, [to_json(list(guild_ids))])

    async def due_to_post(self, now: int, most: int) -> list[int]:
        """Return the servers whose daily post needs to be sent or edited."""
        due = "daily_channel NOTNULL AND post_at <= ? ORDER BY post_at LIMIT ?"
        rows = await self._run(f"SELECT guild_id FROM server_settings WHERE {due}", [now, most])
        return [guild_id for [guild_id] in rows]
