"""A stored game, and its row."""

import json
import sqlite3
from dataclasses import Field, astuple, dataclass, fields, replace
from functools import cache, lru_cache
from typing import Any, Generic, TypeVar, cast

import msgspec

from hitblow.games import GAMES
from hitblow.games.game import Audience, Game, Outcome, Turn
from hitblow.refusals import Refusal
from hitblow.rules import Rules
from hitblow.text.refusals import WRONG_MODE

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
    has_permission: bool = True  # for the bot to post, as it last heard

    @property
    def has_company(self) -> bool:
        """Whether other people can be here, which they cannot in a DM with the bot."""
        return bool(self.guild_id or self.others_dm)

    @property
    def scope(self) -> int:
        """The id of whoever shares a daily here: the server's, or minus the DM's."""
        return self.guild_id or -self.channel_id

    def link_to(self, message_id: int | None) -> str:
        """Return the address of a message here, or of the channel if there is none."""
        channel = f"https://discord.com/channels/{self.guild_id or '@me'}/{self.channel_id}"
        return f"{channel}/{message_id}" if message_id else channel


@dataclass(frozen=True, slots=True)
class Record(Generic[G_co]):
    """A game as it is stored, with where it is played and what has been sent about it."""

    id: int
    revision: int  # counts the moves, so that a stale one can be told apart
    place: Place
    message_id: int | None  # its public board
    shown: bool  # whether that board shows this revision
    moved_at: int
    game: G_co
    announced: int = 0  # the number of the last news that Discord accepted

    @property
    def link(self) -> str:
        """The address of the game's board, or of its channel if it has none."""
        return self.place.link_to(self.message_id)

    def with_board(self, message_id: int | None) -> "Record[G_co]":
        return replace(self, message_id=message_id)

    def of(self, kind: type[G]) -> "Record[G]":
        """Return this record as one of a particular kind of game, or refuse if it is not."""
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
    """Return the fields of a kind of game that are stored as JSON, not in columns of their own."""
    columns = ("rules", "player", "turns", "outcome", "deadline")
    return {each.name: each for each in fields(kind) if each.name not in columns}


def to_columns(game: Game) -> dict[str, Any]:
    """Return the values to store for a game, by column."""
    facts, values = _facts(type(game)), vars(game)
    return {
        "mode": MODE_NAMES[type(game)],
        "rules": rules_to_text(game.rules),
        "player": game.player,
        "turns": to_json(game.turns),
        "outcome": game.outcome,
        "deadline": game.deadline,
        "facts": to_json({k: values[k] for k, fact in facts.items() if values[k] != fact.default}),
        "private": game.audience is Audience.PRIVATE,
        "reviewable": game.is_reviewable,
        "seats": to_json(game.seats),
    }


def from_columns(columns: sqlite3.Row | dict[str, Any]) -> Game:
    """Rebuild a game from its stored columns."""
    kind, stored = GAMES[columns["mode"]], json.loads(columns["facts"]).items()
    return kind(
        rules=rules_from_text(columns["rules"]),
        player=columns["player"],
        turns=_turns_from_text(columns["turns"]),
        outcome=columns["outcome"] and Outcome(columns["outcome"]),
        deadline=columns["deadline"],
        **{name: msgspec.convert(value, _facts(kind)[name].type) for name, value in stored},
    )


DELIVERY_COLUMNS = "message_id, shown, announced"


def delivery_fields(row: sqlite3.Row) -> dict[str, Any]:
    """Read the fields of a record that say what has been sent."""
    return {
        "message_id": row["message_id"],
        "shown": bool(row["shown"]),
        "announced": row["announced"],
    }


def from_row(row: sqlite3.Row) -> Record[Game]:
    """Build a record from a whole row of `games`."""
    reach = bool(row["others_dm"]), not row["lacks_permission"]
    place = Place(row["guild_id"], row["channel_id"], row["language"], *reach)
    game, moved_at = from_columns(row), row["moved_at"]
    return Record(
        row["id"], row["revision"], place, moved_at=moved_at, game=game, **delivery_fields(row)
    )
