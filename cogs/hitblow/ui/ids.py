"""Custom ids, which say all that a click means, so that buttons outlive a restart.

Messages that have been sent hold these, so an id's form and an action's name never change.
"""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from typing import NamedTuple

from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.page import Button, Page, Row
from hitblow.games.game import Game
from hitblow.rules import PRESET_NAMES, PRESETS
from hitblow.variant import Variant

PREFIX = "hb:"
_GAME_ID = re.compile(rf"{PREFIX}(\d{{1,18}}):(\d{{1,9}}):([a-z-]+)(?::(\d{{0,18}}))?", re.ASCII)
_SETUP = rf"((?:{'|'.join(PRESETS)})\.[01][012][01]):"
_PLAIN_ID = re.compile(rf"{PREFIX}(?:{_SETUP})?([a-z-]+)(?::(\w{{1,20}}))?", re.ASCII)
_PEG_GAMES = ("mastermind", "super")


class Setup(NamedTuple):
    """What a player has chosen for new games. It travels in the ids of the home panel's buttons."""

    preset: str = ""  # until one is chosen, each mode has its usual rules
    colours: bool = False
    lies: int = 0
    help: bool = True

    def variant(self, usual: str = "classic") -> Variant:
        """Return the rules and colours that were chosen, or the `usual` preset if none was."""
        return Variant(PRESETS[self.preset or usual], self.colours or self.preset in _PEG_GAMES)

    def as_text(self) -> str:
        """Write the choices as they appear in an id. That is nothing, if none were made."""
        return "{}.{:d}{:d}{:d}".format(*self) if self.preset else ""

    @classmethod
    def read(cls, text: str) -> "Setup":
        """Read choices that `as_text` wrote."""
        if not text:
            return cls()
        preset, flags = text.split(".")
        colours, lies, helped = map(int, flags)
        return cls(preset, bool(colours), lies, bool(helped))

    @classmethod
    def like(cls, variant: Variant, lies: int) -> "Setup":
        """Return the choices that give a variant, as far as the home panel has them."""
        preset = PRESET_NAMES.get(variant.rules)
        return cls(preset, variant.colours, lies) if preset else cls()


_USUAL = Setup()


class Target(NamedTuple):
    """What a custom id says: the action, its value, and the game that it is for."""

    action: str = ""
    value: str = ""
    game_id: int | None = None
    revision: int = 0  # of the game, as the board showed it
    setup: Setup = _USUAL
    ends_in_colon: bool = False


def game_id(record: Record[Game], action: str, value: object = "") -> str:
    """Build the custom id of a game's button. Pass `value=None` to leave the value out."""
    end = "" if value is None else f":{value}"
    return f"{PREFIX}{record.id}:{record.revision}:{action}{end}"


def with_stable_ids(board: Page, actions: Container[str]) -> Page:
    """Give revision 0 to the buttons of these actions, so that their ids never change.

    Discord can refuse a tap on an id that an edit has just taken off the message.
    """

    def stable(control: Button) -> Button:
        parts = control.id.split(":")
        if len(parts) < 4 or parts[3] not in actions or not parts[1].isdecimal():
            return control
        return control._replace(id=":".join([*parts[:2], "0", *parts[3:]]))

    rows = [
        [stable(each) if isinstance(each, Button) else each for each in row] for row in board.rows
    ]
    return replace(board, rows=rows)


def without_actions(rows: Sequence[Row], actions: Container[str]) -> list[Row]:
    """Return rows without the controls that have any of these actions."""
    return [[each for each in row if read_id(each.id).action not in actions] for row in rows]


def plain_id(action: str, value: object = None, setup: Setup = _USUAL) -> str:
    """Build the custom id of a button that belongs to no game."""
    chosen = f"{setup.as_text()}:" if setup.preset else ""
    return f"{PREFIX}{chosen}{action}" + ("" if value is None else f":{value}")


def read_id(custom_id: str) -> Target:
    """Read a custom id. One that the bot never wrote gives a target with no action."""
    if parts := _GAME_ID.fullmatch(custom_id):
        game, revision, action, value = parts.groups("")
        return Target(action, value, int(game), int(revision), ends_in_colon=custom_id[-1] == ":")
    if parts := _PLAIN_ID.fullmatch(custom_id):
        setup, action, value = parts.groups("")
        return Target(action, value, setup=Setup.read(setup))
    return Target()
