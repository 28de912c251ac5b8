"""A stored game, and its row."""

import json
import sqlite3
from dataclasses import astuple, dataclass, fields
from functools import cache, lru_cache
from typing import Any, Generic, TypeVar, cast

from hitblow.games import GAMES
from hitblow.games.game import Game, Outcome, Turn
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Rules, Score

G = TypeVar("G", bound=Game)
G_co = TypeVar("G_co", bound=Game, covariant=True)

to_json = json.JSONEncoder(separators=(",", ":")).encode
MODE_NAMES = {kind: mode for mode, kind in GAMES.items()}


@dataclass(frozen=True, slots=True)
class Place:
    """Where a game is played, and in what language."""

    guild_id: int | None
    channel_id: int
    language: str
    others_dm: bool = False  # a DM or group DM that the bot is not in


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
            raise Refusal(Reason.WRONG_MODE)
        return cast(Record[G], self)


@lru_cache(maxsize=64)
def rules_to_text(rules: Rules) -> str:
    return to_json(astuple(rules))


@lru_cache(maxsize=64)
def rules_from_text(text: str) -> Rules:
    return Rules(*json.loads(text))


@lru_cache(maxsize=4)  # a race's thousand turns are read by every racer at once
def _turns_from_text(text: str) -> tuple[Turn, ...]:
    return tuple(Turn(guess, Score(*said), by) for guess, said, by in json.loads(text))


@cache
def _defaults(kind: type[Game]) -> dict[str, object]:
    """The fields that have no column of their own."""
    columns = ("rules", "player", "turns", "outcome", "deadline")
    return {field.name: field.default for field in fields(kind) if field.name not in columns}


def to_columns(game: Game) -> dict[str, Any]:
    defaults, values = _defaults(type(game)), vars(game)
    return {
        "mode": MODE_NAMES[type(game)],
        "rules": rules_to_text(game.rules),
        "player": game.player,
        "turns": to_json(game.turns),
        "outcome": game.outcome,
        "deadline": game.deadline,
        "facts": to_json({k: values[k] for k, default in defaults.items() if values[k] != default}),
        "private": game.is_private,
        "reviewable": game.is_reviewable,
        "seats": to_json(game.seats),
    }


def from_row(row: sqlite3.Row) -> Record[Game]:
    stored = json.loads(row["facts"]).items()
    facts: dict[str, Any] = {k: tuple(v) if type(v) is list else v for k, v in stored}
    game = GAMES[row["mode"]](
        rules=rules_from_text(row["rules"]),
        player=row["player"],
        turns=_turns_from_text(row["turns"]),
        outcome=row["outcome"] and Outcome(row["outcome"]),
        deadline=row["deadline"],
        **facts,
    )
    place = Place(row["guild_id"], row["channel_id"], row["language"], bool(row["others_dm"]))
    shown = bool(row["shown"])
    return Record(
        row["id"], row["revision"], place, row["message_id"], shown, row["moved_at"], game
    )
