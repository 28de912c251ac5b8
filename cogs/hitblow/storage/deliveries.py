"""What has been sent to Discord about each game, and when to look again."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.records import (
    DELIVERY_COLUMNS,
    G,
    OtherMessage,
    Record,
    Role,
    delivery_fields,
    to_json,
)
from cogs.hitblow.system import clock
from hitblow.games.game import Game

# A move or a new message since the worker read the game leaves it due.
_FINISH = """
    UPDATE games SET shown = json_extract(value, '$[4]'), deliver_at = json_extract(value, '$[5]')
    FROM json_each(?) WHERE games.id = json_extract(value, '$[0]')
        AND revision = json_extract(value, '$[1]') AND message_id IS json_extract(value, '$[2]')
        AND other_messages = json_extract(value, '$[3]')"""
_ADD_BOARD = f"""
    UPDATE games SET message_id = max(coalesce(message_id, 0), ?2), deliver_at = ?3,
        shown = iif(coalesce(message_id, 0) < ?2, revision IS ?4, shown),
        other_messages = json_patch(json_patch(other_messages, ?5), iif(message_id != ?2,
            json_object(CAST(min(message_id, ?2) AS TEXT), json_array('{Role.REPLACED}', '')),
            '{{}}'))
    WHERE id = ?1 RETURNING {DELIVERY_COLUMNS}"""


class DeliveryTable:
    """Reads and writes the columns of `games` that say what has been sent."""

    def __init__(self, database: Database) -> None:
        self._run = database.run
        self._finished: list[tuple[object, ...]] = []
        self._writing = asyncio.Lock()

    async def due(self, most: int) -> list[tuple[int, int]]:
        """Return the next games that have something to send, each with the moment it is due."""
        sql = (
            "SELECT id, deliver_at FROM games WHERE deliver_at NOTNULL ORDER BY deliver_at LIMIT ?"
        )
        return [(game_id, moment) for game_id, moment in await self._run(sql, [most])]

    async def finish(self, record: Record[Game], shown: bool, again_at: int | None = None) -> None:
        """Record how a delivery ended: whether the board is current, and when to look again.

        One caller at a time writes for everyone, since a write each costs a fifth of a move.
        """
        as_read = record.id, record.revision, record.message_id, to_json(record.other_messages)
        self._finished.append((*as_read, shown, again_at))
        if not self._writing.locked():
            async with self._writing:
                while self._finished:
                    batch, self._finished = self._finished, []
                    latest = {each[0]: each for each in batch}
                    await self._run(_FINISH, [to_json(list(latest.values()))])

    async def expect_board(self, record: Record[Game], nonce: int, token: str = "") -> None:
        """Record that a board is about to be posted, so that a crash cannot lose track of it."""
        await self._change(record, {nonce: OtherMessage(Role.UNCONFIRMED, token)})

    async def add_board(
        self, record: Record[G], message_id: int, nonce: int = 0, shown: bool = False
    ) -> Record[G]:
        """Record a board. Of this one and the last, the newer is live and the older is replaced.

        `nonce` names the unconfirmed board that it turns out to be, and `shown` says that it is up
        to date.
        """
        revision, confirmed = record.revision if shown else None, to_json({nonce: None})
        rows = await self._run(
            _ADD_BOARD, [record.id, message_id, clock.now(), revision, confirmed]
        )
        return replace(record, **delivery_fields(rows[0])) if rows else record

    async def expect_notice(self, record: Record[Game], number: int, nonces: Iterable[str]) -> None:
        """Record that a notice is about to be posted, so that it can always be deleted."""
        notice = OtherMessage(Role.UNCONFIRMED_NOTICE, nonces=tuple(nonces))
        await self._change(record, {-number: notice})

    async def add_news(self, record: Record[Game], number: int, notices: Sequence[int]) -> None:
        """Record that news was announced. Its notices replace any earlier ones."""
        earlier = [n for n, other in record.other_messages.items() if other.role is Role.NOTICE]
        changes: dict[int, OtherMessage | None] = {-number: None} if notices else {}
        changes |= dict.fromkeys(earlier, OtherMessage(Role.REPLACED))
        changes |= dict.fromkeys(notices, OtherMessage(Role.NOTICE))
        await self._change(record, changes, number)

    async def forget_message(self, record: Record[Game], message_id: int) -> None:
        """Stop keeping track of one of a game's other messages."""
        await self._change(record, {message_id: None})

    async def _change(
        self, record: Record[Game], others: Mapping[int, OtherMessage | None], announced: int = 0
    ) -> None:
        """Add or remove some of a game's other messages, and make it due for delivery."""
        await self._run(
            "UPDATE games SET other_messages = json_patch(other_messages, ?),"
            " announced = max(announced, ?), deliver_at = ? WHERE id = ?",
            [to_json(others), announced, clock.now(), record.id],
        )
