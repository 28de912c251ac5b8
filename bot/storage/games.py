"""Games in and out of the database. Each change is one statement."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import asdict, replace
from enum import IntEnum

from bot.storage.database import Database
from bot.storage.names import Names
from bot.storage.records import MODE_NAMES, G, Place, Record, from_row, to_columns, to_json
from bot.storage.server_settings import SettingsTable
from bot.text.refusals import GAME_GONE
from hitblow.games.game import Game
from hitblow.games.hunt import Hunt
from hitblow.refusals import Refusal

KEPT_SECONDS = 30 * 24 * 3600  # for what is in nobody's record
_LIVE = "outcome IS NULL AND NOT private"
_MARK_SHOWN = """
    UPDATE games SET shown = 1 FROM json_each(?) AS mark
    WHERE games.id = json_extract(value, '$[0]') AND revision = json_extract(value, '$[1]')"""


class Once(IntEnum):
    """What is posted only once for a game."""

    REVIEW, SHARE = 1, 2


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.settings, self.names = SettingsTable(database), Names(database)
        self._marks: list[tuple[int, int]] = []
        self._marking = asyncio.Lock()

    async def find_all(self, where: str, *values: object) -> list[Record[Game]]:
        rows = await self.database.run(f"SELECT * FROM games WHERE {where}", values)
        return [from_row(row) for row in rows]

    async def find(self, where: str, *values: object) -> Record[Game] | None:
        return next(iter(await self.find_all(where, *values)), None)

    async def get(self, game_id: int) -> Record[Game]:
        record = await self.find("id = ?", game_id)
        if record is None:
            raise Refusal(GAME_GONE)
        return record

    async def exists(self, game_id: int) -> bool:
        return await self.find("id = ?", game_id) is not None

    async def live(self, channel_id: int) -> list[Record[Game]]:
        """The games that are going on in public in a channel, oldest first."""
        return await self.find_all(f"channel_id = ? AND {_LIVE} ORDER BY id", channel_id)

    async def live_channels(self) -> list[tuple[int | None, int]]:
        """Each server and channel that has such a game."""
        sql = f"SELECT guild_id, channel_id FROM games WHERE {_LIVE} GROUP BY channel_id"
        return [(guild_id, channel_id) for guild_id, channel_id in await self.database.run(sql)]

    async def last_guessed(self, channel_id: int, player: int = 0) -> Record[Hunt] | None:
        """The channel's last finished game in which people guessed, or this player did."""
        seat = "SELECT 1 FROM seats WHERE player = ?2 AND game_id = id AND result NOTNULL"
        where = f"channel_id = ?1 AND reviewable AND NOT private AND (NOT ?2 OR EXISTS ({seat}))"
        newest = "ORDER BY moved_at DESC, id DESC LIMIT 1"
        record = await self.find(f"{where} {newest}", channel_id, player)
        return record.of(Hunt) if record else None

    async def shown_on(self, message_id: int | None) -> list[Record[Game]]:
        return await self.find_all("message_id = ?", message_id) if message_id else []

    async def begun_by(self, player: int, channel_id: int, since: int = 0) -> list[Record[Game]]:
        """The public games that the player began here, newest first, of their last few anywhere."""
        recent = "SELECT game_id FROM seats WHERE player = ? ORDER BY game_id DESC LIMIT 200"
        begun = "player = ? AND +channel_id = ? AND NOT private"
        where = f"id IN ({recent}) AND {begun} AND started_at >= ? ORDER BY id DESC"
        return await self.find_all(where, player, player, channel_id, since)

    async def ending_by(self, moment: int, most: int) -> list[Record[Game]]:
        """Public games come first: people are watching those."""
        where = "outcome IS NULL AND deadline <= ? ORDER BY private, deadline LIMIT ?"
        return await self.find_all(where, moment, most)

    async def next_deadline(self) -> int | None:
        sql = "SELECT min(deadline) FROM games WHERE outcome IS NULL AND deadline NOTNULL"
        [[deadline]] = await self.database.run(sql)
        return int(deadline) if deadline else None

    async def ended_unshown(self, after: int, before: int, most: int) -> list[Record[Game]]:
        """Public games that ended between two moments, whose boards do not say so."""
        unshown = "outcome NOTNULL AND NOT shown AND NOT private"
        where = f"{unshown} AND moved_at BETWEEN ? AND ? LIMIT ?"
        return await self.find_all(where, after, before, most)

    async def has_begun_one(self, game: Game, guild_id: int | None, day: str) -> bool:
        """Whether its starter has begun another game of this mode on the server's day."""
        where = "guild_id = ? AND day = ? AND mode = ? AND player = ? LIMIT 1"
        return bool(await self.find(where, guild_id, day, MODE_NAMES[type(game)], game.player))

    async def add(self, game: G, place: Place, now: int) -> Record[G] | None:
        """Store a new game, or return None if it is a second daily."""
        columns = to_columns(game) | asdict(place) | {"started_at": now, "moved_at": now}
        columns["announced"] = 0
        rows = await self.database.run(
            f"INSERT INTO games ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
            " ON CONFLICT DO NOTHING RETURNING id",
            list(columns.values()),
        )
        return Record(rows[0][0], 0, place, None, False, now, game) if rows else None

    async def save(
        self, record: Record[G], game: G, now: int, **columns: object
    ) -> Record[G] | None:
        """Store the next revision, or return None if another move got there first."""
        # SQLite rewrites every index on a column that is set, even to the value that it had.
        old, new = to_columns(record.game), to_columns(game)
        changes = {name: value for name, value in new.items() if value != old[name]}
        changes |= {"revision": record.revision + 1, "moved_at": now, "shown": False} | columns
        rows = await self.database.run(
            f"UPDATE games SET {', '.join(f'{name} = ?' for name in changes)}"
            " WHERE id = ? AND revision = ? RETURNING message_id",
            [*changes.values(), record.id, record.revision],
        )
        if not rows:
            return None
        if "seats" in changes:
            await self.names.keep(record.place.guild_id, [s.player for s in game.seats if s.result])
        return Record(record.id, record.revision + 1, record.place, rows[0][0], False, now, game)

    async def save_without(self, record: Record[Game], player: int) -> Record[Game] | None:
        """Take a player's id out. Once a game is over, the others' results stand as stored."""
        columns: dict[str, object] = {}
        if record.game.outcome:
            columns["shown"] = True  # so its board stays as it was posted
            for [seats] in await self.database.run(
                "SELECT seats FROM games WHERE id = ?", [record.id]
            ):
                columns["seats"] = to_json([s for s in json.loads(seats) if s[0] != player])
        return await self.save(record, record.game.without(player), record.moved_at, **columns)

    async def move_board(self, record: Record[Game], message_id: int) -> int | None:
        """Offer a new board. If it is newer than the last one, that one is returned."""
        last = record.message_id
        while (last or 0) < message_id:
            if await self.database.run(
                "UPDATE games SET message_id = ?, shown = (revision = ?)"
                " WHERE id = ? AND message_id IS ? RETURNING id",
                [message_id, record.revision, record.id, last],
            ):
                return last
            last = (await self.get(record.id)).message_id
        return None

    async def set_unseen(self, record: Record[G], unseen: bool) -> Record[G]:
        await self.database.run("UPDATE games SET unseen = ? WHERE id = ?", [unseen, record.id])
        return replace(record, place=replace(record.place, unseen=unseen))

    async def mark_shown(self, record: Record[Game]) -> None:
        """One caller at a time writes everyone's marks: a write each costs a fifth of a move."""
        self._marks.append((record.id, record.revision))
        if self._marking.locked():
            return
        async with self._marking:
            while self._marks:
                marks, self._marks = self._marks, []
                await self.database.run(_MARK_SHOWN, [to_json(marks)])

    def once(self, record: Record[Game], post: Once) -> AbstractAsyncContextManager[bool]:
        """Whether this is the first time for the game. A try that fails does not count."""
        claim = "posted = posted | ?2 WHERE NOT posted & ?2"
        return self._claiming(record, post, claim, "posted = posted - ?2 WHERE posted & ?2")

    def announcing(self, record: Record[Game], number: int) -> AbstractAsyncContextManager[bool]:
        """The same for a game's news, of which nothing older than the last is told."""
        claim = "announced = ?2 WHERE announced < ?2"
        return self._claiming(record, number, claim, "announced = ?2 - 1 WHERE announced = ?2")

    @asynccontextmanager
    async def _claiming(
        self, record: Record[Game], value: int, claim: str, undo: str
    ) -> AsyncIterator[bool]:
        sql, values = "UPDATE games SET {} AND id = ?1 RETURNING id", [record.id, value]
        is_claimed = bool(await self.database.run(sql.format(claim), values))
        try:
            yield is_claimed
        except BaseException:  # which takes in being cancelled by a shutdown
            if is_claimed:
                await self.database.run(sql.format(undo), values)
            raise

    async def expire(self, mode: type[Game], before: int) -> None:
        """Delete the games of a mode that were last moved in before a moment."""
        old = f"SELECT id FROM games WHERE mode = '{MODE_NAMES[mode]}' AND moved_at < ? LIMIT 100"
        while await self.database.run(
            f"DELETE FROM games WHERE id IN ({old}) RETURNING id", [before]
        ):
            self.database.needs_scrub = True

    async def delete(self, record: Record[Game]) -> bool:
        """Drop a game, unless another move has been saved since."""
        sql = "DELETE FROM games WHERE id = ? AND revision = ? RETURNING id"
        return bool(await self.database.run(sql, [record.id, record.revision]))
