"""Games in and out of the database. Each change is one statement."""

import asyncio
import json
import sqlite3
from dataclasses import asdict, astuple, dataclass, fields
from functools import lru_cache
from typing import Any

from bot.database import Database
from hitblow.games.game import Game, Mode, Outcome, Turn
from hitblow.games.seats import seats
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Rules, Score


@dataclass(frozen=True, slots=True)
class Place:
    """Where a game is played, and in what language."""

    guild_id: int | None
    channel_id: int
    language: str


@dataclass(frozen=True, slots=True)
class Record:
    """A game as it is stored."""

    id: int
    revision: int  # counts the moves, so that a stale one can be told apart
    place: Place
    message_id: int | None  # its board
    shown: bool  # whether the board shows this revision
    moved_at: int
    game: Game


_to_json = json.JSONEncoder(separators=(",", ":")).encode
_FACTS = [field.name for field in fields(Game)]  # each has a column of the same name
_MARK_SHOWN = """
    UPDATE games SET shown = 1 FROM json_each(?) AS mark
    WHERE games.id = json_extract(value, '$[0]') AND revision = json_extract(value, '$[1]')"""


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._marks: list[tuple[int, int]] = []
        self._marking = asyncio.Lock()

    async def find(self, where: str, *values: object) -> Record | None:
        rows = await self.database.run(f"SELECT * FROM games WHERE {where}", values)
        return from_row(rows[0]) if rows else None

    async def get(self, game_id: int) -> Record:
        record = await self.find("id = ?", game_id)
        if record is None:
            raise Refusal(Reason.GAME_GONE)
        return record

    async def live(self, channel_id: int) -> Record | None:
        return await self.find("channel_id = ? AND outcome IS NULL AND day IS NULL", channel_id)

    async def last_guessed(self, channel_id: int) -> Record | None:
        """The channel's last finished game in which people guessed in public."""
        return await self.find(
            "channel_id = ? AND outcome IS NOT NULL AND mode IN ('crack', 'duel')"
            " AND turns != '[]' ORDER BY id DESC LIMIT 1",
            channel_id,
        )

    async def add(self, game: Game, place: Place, now: int) -> Record | None:
        """Store a new game, or return None if another has its place."""
        columns = to_columns(game) | asdict(place) | {"started_at": now, "moved_at": now}
        rows = await self.database.run(
            f"INSERT INTO games ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
            " ON CONFLICT DO NOTHING RETURNING id",
            list(columns.values()),
        )
        return Record(rows[0][0], 0, place, None, False, now, game) if rows else None

    async def save(self, record: Record, game: Game, now: int) -> Record | None:
        """Store the next revision, or return None if another move got there first."""
        # SQLite rewrites every index on a column that is set, even to the value that it had.
        old, new = to_columns(record.game), to_columns(game)
        changes = {name: value for name, value in new.items() if value != old[name]}
        changes |= {"revision": record.revision + 1, "moved_at": now, "shown": False}
        rows = await self.database.run(
            f"UPDATE games SET {', '.join(f'{name} = ?' for name in changes)}"
            " WHERE id = ? AND revision = ? RETURNING message_id",
            [*changes.values(), record.id, record.revision],
        )
        if not rows:
            return None
        return Record(record.id, record.revision + 1, record.place, rows[0][0], False, now, game)

    async def move_board(self, record: Record, message_id: int) -> int | None:
        """Offer a new board. The newer of it and the last one is kept, and the other returned."""
        last = record.message_id
        while (last or 0) < message_id:
            if await self.database.run(
                "UPDATE games SET message_id = ?, shown = (revision = ?)"
                " WHERE id = ? AND message_id IS ? RETURNING id",
                [message_id, record.revision, record.id, last],
            ):
                return last
            last = (await self.get(record.id)).message_id
        return message_id

    async def mark_shown(self, record: Record) -> None:
        """One caller at a time writes everyone's marks: a write each costs a fifth of a move."""
        self._marks.append((record.id, record.revision))
        if self._marking.locked():
            return
        async with self._marking:
            while self._marks:
                marks, self._marks = self._marks, []
                await self.database.run(_MARK_SHOWN, [_to_json(marks)])

    async def first_telling(self, record: Record) -> bool:
        """True once a game, so that advice is not repeated."""
        sql = "UPDATE games SET told_how = 1 WHERE id = ? AND NOT told_how RETURNING id"
        return bool(await self.database.run(sql, [record.id]))

    async def discard(self, record: Record) -> None:
        """Drop a new game, unless someone has played in it."""
        await self.database.run("DELETE FROM games WHERE id = ? AND revision = 0", [record.id])


@lru_cache(maxsize=64)
def rules_to_text(rules: Rules) -> str:
    return _to_json(astuple(rules))


@lru_cache(maxsize=64)
def rules_from_text(text: str) -> Rules:
    return Rules(*json.loads(text))


def to_columns(game: Game) -> dict[str, Any]:
    return {name: getattr(game, name) for name in _FACTS} | {
        "rules": rules_to_text(game.rules),
        "turns": _to_json(game.turns),
        "seats": _to_json(seats(game)),
    }


def from_row(row: sqlite3.Row) -> Record:
    facts: dict[str, Any] = {name: row[name] for name in _FACTS} | {
        "mode": Mode(row["mode"]),
        "rules": rules_from_text(row["rules"]),
        "turns": tuple(Turn(guess, Score(*s), by) for guess, s, by in json.loads(row["turns"])),
        "assisted": bool(row["assisted"]),
        "total_first": bool(row["total_first"]),
        "outcome": row["outcome"] and Outcome(row["outcome"]),
    }
    return Record(
        row["id"],
        row["revision"],
        Place(row["guild_id"], row["channel_id"], row["language"]),
        row["message_id"],
        bool(row["shown"]),
        row["moved_at"],
        Game(**facts),
    )
