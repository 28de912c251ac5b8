"""What is left to send about each game: four columns of `games`. See docs/delivery.md."""

from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.records import Record
from cogs.hitblow.system import clock
from hitblow.games.game import Game

# The wait before the next try grows with the time since the move, and so about doubles each time.
# The longest is within the few minutes for which Discord remembers a nonce.
_TAKE_DUE = """
    UPDATE games SET deliver_at = ?1 + max(2, min(?1 - moved_at, 120)) WHERE id IN (
        SELECT id FROM games WHERE deliver_at <= ?1 ORDER BY deliver_at DESC LIMIT ?2)
    RETURNING id"""
_MARK_SHOWN = """
    UPDATE games SET message_id = ?3, shown = revision = ?4,
        deliver_at = iif(revision = ?4 AND announced >= ?5, NULL, coalesce(deliver_at, ?6))
    WHERE id = ?1 AND message_id IS ?2 RETURNING deliver_at IS NULL"""


class DeliveryTable:
    """Records what Discord has accepted, and when to look at a game again."""

    def __init__(self, database: Database) -> None:
        self._run = database.run

    async def take_due(self, most: int) -> list[int]:
        """Return the games that have most lately fallen due, and set the time of their next try."""
        return [game_id for (game_id,) in await self._run(_TAKE_DUE, [clock.now(), most])]

    async def next_due(self) -> int | None:
        """Return the earliest moment at which any game has something to send."""
        [[moment]] = await self._run("SELECT min(deliver_at) FROM games WHERE deliver_at NOTNULL")
        return int(moment) if moment else None

    async def mark_shown(self, record: Record[Game], board_id: int, last_news: int) -> bool | None:
        """Record that a message shows this revision, and is now the game's board.

        Say whether that leaves nothing to send, given the number of the game's last news. If the
        game has got another board since the record was read, change nothing and return None.
        """
        values = [record.id, record.message_id, board_id, record.revision, last_news, clock.now()]
        rows = await self._run(_MARK_SHOWN, values)
        return bool(rows[0][0]) if rows else None

    async def mark_not_shown(self, record: Record[Game]) -> None:
        """Record that a game's board must be drawn again."""
        sql = "UPDATE games SET shown = 0, deliver_at = ? WHERE id = ?"
        await self._run(sql, [clock.now(), record.id])

    async def mark_announced(self, record: Record[Game], number: int) -> None:
        sql = "UPDATE games SET announced = max(announced, ?) WHERE id = ?"
        await self._run(sql, [number, record.id])

    async def look_again(self, record: Record[Game], moment: int | None, *, if_shown: bool) -> None:
        """Set when to look at a game again, or None for never, unless it has moved meanwhile."""
        unchanged = "id = ?2 AND revision = ?3 AND deliver_at IS NOT ?1 AND (shown OR NOT ?4)"
        sql = f"UPDATE games SET deliver_at = ?1 WHERE {unchanged}"
        await self._run(sql, [moment, record.id, record.revision, if_shown])
