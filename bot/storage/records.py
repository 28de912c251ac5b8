"""A stored game, and its row."""

import json
import sqlite3
from dataclasses import Field, astuple, dataclass, fields
from functools import cache, lru_cache
from typing import Any, Generic, TypeVar, cast

import msgspec

from bot.text.refusals import WRONG_MODE
from hitblow.games import GAMES
from hitblow.games.game import Audience, Game, Outcome, Turn
from hitblow.refusals import Refusal
from hitblow.rules import Rules

G = TypeVar("G", bound=Game)
G_co = TypeVar("G_co", bound=Game, covariant=True)

MODE_NAMES = {kind: mode for mode, kind in GAMES.items()}


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


@dataclass(frozen=True, slots=True)
class Place:
    """Where a game is played, and in what language."""

    guild_id: int | None
    channel_id: int
    language: str
    others_dm: bool = False  # a DM or group DM that the bot is not in
    unseen: bool = False  # a server's channel that the bot may not view

    @property
    def scope(self) -> int:
        """Whose daily is played here, as the column of that name has it."""
        return self.guild_id or -self.channel_id


@dataclass(frozen=True, slots=True)
class Record(Generic[G_co]):
    id: int
    revision: int  # counts the moves, so that a stale one can be told apart
    place: Place
    message_id: int | None  # its board
    shown: bool  # whether the board shows this revision
    moved_at: int
    game: G_co

    @property
    def link(self) -> str:
        place = self.place
        channel = f"https://discord.com/channels/{place.guild_id or '@me'}/{place.channel_id}"
        return f"{channel}/{self.message_id}" if self.message_id else channel

    def of(self, kind: type[G]) -> "Record[G]":
        """The same record, for a move that only this kind of game has."""
        if not isinstance(self.game, kind):
            raise Refusal(WRONG_MODE)
        return cast(Record[G], self)


@lru_cache(maxsize=64)
def rules_to_text(rules: Rules) -> str:
    return to_json(astuple(rules))


@lru_cache(maxsize=64)
def rules_from_text(text: str) -> Rules:
    return Rules(*json.loads(text))


@lru_cache(maxsize=4)  # a race's thousand turns are read by every racer at once
def _turns_from_text(text: str) -> tuple[Turn, ...]:
    return msgspec.json.decode(text, type=tuple[Turn, ...])


@cache
def _facts(kind: type[Game]) -> dict[str, Field[Any]]:
    """The fields that have no column of their own."""
    columns = ("rules", "player", "turns", "outcome", "deadline")
    return {field.name: field for field in fields(kind) if field.name not in columns}


def to_columns(game: Game) -> dict[str, Any]:
    facts, values = _facts(type(game)), vars(game)
    return {
        "mode": MODE_NAMES[type(game)],
        "rules": rules_to_text(game.rules),
        "player": game.player,
        "turns": to_json(game.turns),
        "outcome": game.outcome,
        "deadline": game.deadline,
        "facts": to_json(
            {k: values[k] for k, field in facts.items() if values[k] != field.default}
        ),
        "private": game.audience is Audience.PRIVATE,
        "reviewable": game.is_reviewable,
        "seats": to_json(game.seats),
    }


def from_columns(columns: sqlite3.Row | dict[str, Any]) -> Game:
    kind, stored = GAMES[columns["mode"]], json.loads(columns["facts"]).items()
    return kind(
        rules=rules_from_text(columns["rules"]),
        player=columns["player"],
        turns=_turns_from_text(columns["turns"]),
        outcome=columns["outcome"] and Outcome(columns["outcome"]),
        deadline=columns["deadline"],
        **{name: msgspec.convert(value, _facts(kind)[name].type) for name, value in stored},
    )


def from_row(row: sqlite3.Row) -> Record[Game]:
    out_of_reach = bool(row["others_dm"]), bool(row["unseen"])
    place = Place(row["guild_id"], row["channel_id"], row["language"], *out_of_reach)
    board = row["message_id"], bool(row["shown"])
    return Record(row["id"], row["revision"], place, *board, row["moved_at"], from_columns(row))
