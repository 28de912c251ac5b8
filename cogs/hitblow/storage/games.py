"""Games in and out of the database. Each change is one statement."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from enum import IntEnum

from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.deliveries import DeliveryTable
from cogs.hitblow.storage.erasure_list import ErasureTable
from cogs.hitblow.storage.names import Names
from cogs.hitblow.storage.records import (
    DELIVERY_COLUMNS,
    MODE_NAMES,
    G,
    Place,
    Record,
    delivery_fields,
    from_row,
    to_columns,
    to_json,
)
from cogs.hitblow.storage.server_settings import SettingsTable
from cogs.hitblow.system import clock
from hitblow.games.game import Audience, Game
from hitblow.games.hunt import Hunt
from hitblow.refusals import Refusal
from hitblow.text.refusals import GAME_GONE

KEPT_SECONDS = 30 * 24 * 3600  # for what is in nobody's record
_RECENT = "SELECT game_id FROM seats WHERE player = ?1 ORDER BY game_id DESC LIMIT 200"
_LIVE = "outcome IS NULL AND NOT private"


class Once(IntEnum):
    """The pages that may be posted in public only once for a game."""

    REVIEW, SHARE = 1, 2


class Store:
    """Loads and saves games. It also holds the tables of settings, names and the like."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.settings, self.names = SettingsTable(database), Names(database)
        self.deliveries, self.erasures = DeliveryTable(database), ErasureTable(database)

    async def find_all(self, where: str, *values: object) -> list[Record[Game]]:
        """Return the games that match an SQL condition."""
        rows = await self.database.run(f"SELECT * FROM games WHERE {where}", values)
        return [from_row(row) for row in rows]

    async def find(self, where: str, *values: object) -> Record[Game] | None:
        """Return the first game that matches an SQL condition, or None."""
        return next(iter(await self.find_all(where, *values)), None)

    async def get(self, game_id: int) -> Record[Game]:
        """Return a game by its id, or refuse if it is no longer stored."""
        record = await self.find("id = ?", game_id)
        if record is None:
            raise Refusal(GAME_GONE)
        return record

    async def live(self, channel_id: int) -> list[Record[Game]]:
        """Return a channel's unfinished public games, oldest first."""
        return await self.find_all(f"channel_id = ? AND {_LIVE} ORDER BY id", channel_id)

    async def live_channels(self) -> list[tuple[int | None, int]]:
        """Return the server and channel ids of every place with an unfinished public game."""
        sql = f"SELECT guild_id, channel_id FROM games WHERE {_LIVE} GROUP BY channel_id"
        return [(guild_id, channel_id) for guild_id, channel_id in await self.database.run(sql)]

    async def last_guessed(self, channel_id: int, player: int = 0) -> Record[Hunt] | None:
        """Return a channel's last finished game in which people guessed.

        Pass `player` to consider only their games.
        """
        seat = "SELECT 1 FROM seats WHERE player = ?2 AND game_id = id AND result NOTNULL"
        where = f"channel_id = ?1 AND reviewable AND NOT private AND (NOT ?2 OR EXISTS ({seat}))"
        newest = "ORDER BY moved_at DESC, id DESC LIMIT 1"
        record = await self.find(f"{where} {newest}", channel_id, player)
        return record.of(Hunt) if record else None

    async def shown_on(self, message_id: int | None) -> list[Record[Game]]:
        """Return the games whose board is this message."""
        return await self.find_all("message_id = ?", message_id) if message_id else []

    async def begun_by(
        self, player: int, channel_id: int | None = None, since: int = 0
    ) -> list[Record[Game]]:
        """Return the public games that a player began, newest first, from their last 200 games."""
        begun = "player = ?1 AND +channel_id = coalesce(?2, channel_id) AND NOT private"
        where = f"id IN ({_RECENT}) AND {begun} AND started_at >= ?3 ORDER BY id DESC"
        return await self.find_all(where, player, channel_id, since)

    async def latest_private(self, player: int, place: Place, now: int) -> list[Record[Game]]:
        """Return a player's private games in a server or DM, newest first.

        They are the latest of each mode, and any earlier one that is half played and still open.
        One dated hours ahead is left out: it was played under a clock that has been put right.
        """
        theirs = f"""SELECT id, outcome IS NULL AND turns != '[]' AND deadline > ?3 AS is_open,
            row_number() OVER (PARTITION BY mode ORDER BY day DESC, moved_at DESC, id DESC) AS age
            FROM games WHERE id IN ({_RECENT}) AND private AND +scope = ?2
                AND started_at <= ?3 + 7200"""
        where = f"id IN (SELECT id FROM ({theirs}) WHERE age = 1 OR is_open) ORDER BY id DESC"
        return await self.find_all(where, player, place.scope, now)

    async def ending_by(self, moment: int, most: int) -> list[Record[Game]]:
        """Return the live games whose deadline is this moment or earlier.

        Public games come first, since people are watching those.
        """
        where = "outcome IS NULL AND deadline <= ? ORDER BY private, deadline LIMIT ?"
        return await self.find_all(where, moment, most)

    async def next_deadline(self) -> int | None:
        """Return the earliest deadline of any live game."""
        sql = "SELECT min(deadline) FROM games WHERE outcome IS NULL AND deadline NOTNULL"
        [[deadline]] = await self.database.run(sql)
        return int(deadline) if deadline else None

    async def add(self, game: G, place: Place, now: int) -> Record[G] | None:
        """Store a new game, or return None if it is a second daily."""
        columns = (
            to_columns(game)
            | _undelivered(game, now)
            | {
                "guild_id": place.guild_id,
                "channel_id": place.channel_id,
                "language": place.language,
                "others_dm": place.others_dm,
                "lacks_permission": not place.has_permission,
                "started_at": now,
                "moved_at": now,
                "announced": 0,
            }
        )
        rows = await self.database.run(
            f"INSERT INTO games ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
            " ON CONFLICT DO NOTHING RETURNING id",
            list(columns.values()),
        )
        return Record(rows[0][0], 0, place, None, False, now, game) if rows else None

    async def save(
        self, record: Record[G], game: G, now: int, *, deliver: bool = True, **columns: object
    ) -> Record[G] | None:
        """Store the next revision, or return None if another move got there first.

        Pass `deliver=False` to leave the game's messages as they are.
        """
        # SQLite rewrites every index on a column that is set, even to the value that it had.
        old, new = to_columns(record.game), to_columns(game)
        changes = {name: value for name, value in new.items() if value != old[name]}
        changes |= {"revision": record.revision + 1, "moved_at": now} | columns
        changes |= _undelivered(game, now) if deliver else {}
        rows = await self.database.run(
            f"UPDATE games SET {', '.join(f'{name} = ?' for name in changes)}"
            f" WHERE id = ? AND revision = ? RETURNING {DELIVERY_COLUMNS}",
            [*changes.values(), record.id, record.revision],
        )
        if not rows:
            return None
        if "seats" in changes:
            await self.names.save(record.place.guild_id, [s.player for s in game.seats if s.result])
        sent = delivery_fields(rows[0])
        return Record(record.id, record.revision + 1, record.place, moved_at=now, game=game, **sent)

    async def save_without(self, record: Record[Game], player: int) -> Record[Game] | None:
        """Take a player's id out. Once a game is over, the others' results stand as stored."""
        game = record.game.without(player)
        if not record.game.outcome:
            return await self.save(record, game.timed(clock.now()), record.moved_at)
        rows = await self.database.run("SELECT seats FROM games WHERE id = ?", [record.id])
        seats = [seat for [stored] in rows for seat in json.loads(stored) if seat[0] != player]
        return await self.save(record, game, record.moved_at, deliver=False, seats=to_json(seats))

    async def set_permission(self, record: Record[G], may_post: bool) -> Record[G]:
        """Record whether the bot may post in a game's channel, if that has changed."""
        if may_post == record.place.has_permission:
            return record
        sql = "UPDATE games SET lacks_permission = ? WHERE id = ?"
        await self.database.run(sql, [not may_post, record.id])
        return replace(record, place=replace(record.place, has_permission=may_post))

    @asynccontextmanager
    async def once(self, record: Record[Game], post: Once) -> AsyncIterator[bool]:
        """Yield whether this is the game's first such post. A try that fails does not count."""
        claim = (
            "UPDATE games SET posted = posted | ?2 WHERE id = ?1 AND NOT posted & ?2 RETURNING id"
        )
        is_first = bool(await self.database.run(claim, [record.id, post]))
        try:
            yield is_first
        except BaseException:  # which takes in being cancelled by a shutdown
            if is_first:
                undo = "UPDATE games SET posted = posted & ~?2 WHERE id = ?1"
                await self.database.run(undo, [record.id, post])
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


def _undelivered(game: Game, now: int) -> dict[str, object]:
    """Return the columns which say that a public game's messages are out of date."""
    return {} if game.audience is Audience.PRIVATE else {"shown": False, "deliver_at": now}
