"""Which servers a bot account is in, and which it left long enough ago to erase."""

from collections.abc import Iterable

from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.records import to_json
from cogs.hitblow.system import clock

GRACE_DAYS = 14  # kicking and re-inviting a bot is everyday troubleshooting


class Servers:
    """Records which servers one bot account is in."""

    def __init__(self, database: Database, bot_id: int) -> None:
        self._run, self._bot_id = database.run, bot_id

    async def present(self) -> set[int]:
        """Return the servers that the bot is recorded as being in."""
        sql = "SELECT guild_id FROM servers WHERE bot_id = ? AND erase_at IS NULL"
        return {guild_id for (guild_id,) in await self._run(sql, [self._bot_id])}

    async def is_present(self, guild_id: int) -> bool:
        sql = "SELECT 1 FROM servers WHERE guild_id = ? AND bot_id = ? AND erase_at IS NULL"
        return bool(await self._run(sql, [guild_id, self._bot_id]))

    async def joined(self, guild_ids: Iterable[int]) -> None:
        """Record that the bot is in these servers, which cancels any erasure."""
        sql = "INSERT OR REPLACE INTO servers SELECT value, ?, NULL FROM json_each(?)"
        await self._run(sql, [self._bot_id, to_json(list(guild_ids))])

    async def left(self, guild_id: int) -> None:
        """Record that the bot has left a server, and when its data is to be erased."""
        erase_at = clock.now() + GRACE_DAYS * 24 * 3600
        sql = "INSERT OR REPLACE INTO servers VALUES (?, ?, ?)"
        await self._run(sql, [guild_id, self._bot_id, erase_at])

    async def due_for_erasure(self) -> list[int]:
        """Return the servers that the bot left long enough ago to erase.

        A server is spared while any other bot account is in it, or has lately been.
        """
        rows = await self._run(
            """SELECT guild_id FROM servers AS ours WHERE bot_id = ? AND erase_at <= ?
            AND NOT EXISTS (SELECT 1 FROM servers WHERE guild_id = ours.guild_id
                AND (erase_at IS NULL OR erase_at > ?))""",
            [self._bot_id, now := clock.now(), now],
        )
        return [guild_id for (guild_id,) in rows]
