"""Custom ids. They say all that a click means, so they outlive a restart.

Messages that have been sent hold these, so an id's form and an action's name never change.
"""

import re
from typing import NamedTuple

from bot.storage.records import Record
from hitblow.games.game import Game

PREFIX = "hb:"
_ID = re.compile(
    rf"{PREFIX}(?:(?P<game>\d{{1,18}}):(?P<revision>\d{{1,9}}):)?"
    r"(?P<action>[a-z-]+)(?::(?P<value>\d{0,18}))?",
    re.ASCII,
)


class Target(NamedTuple):
    action: str = ""
    value: str = ""
    game_id: int | None = None
    revision: int = 0  # of the game, as the board showed it


def game_id(record: Record[Game], action: str, value: object = "") -> str:
    return f"{PREFIX}{record.id}:{record.revision}:{action}:{value}"


def plain_id(action: str) -> str:
    """For a button that belongs to no game."""
    return PREFIX + action


def read_id(custom_id: str) -> Target:
    """An id that we never wrote has no action."""
    if not (parts := _ID.fullmatch(custom_id)):
        return Target()
    game = int(parts["game"]) if parts["game"] else None
    return Target(parts["action"], parts["value"] or "", game, int(parts["revision"] or 0))
