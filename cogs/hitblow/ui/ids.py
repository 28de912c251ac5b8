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
USUAL_RULES = "usual"  # in place of a preset, where each mode keeps its own
_GAME_ID = re.compile(rf"{PREFIX}(\d{{1,18}}):(\d{{1,9}}):([a-z-]+)(?::(\d{{0,18}}))?", re.ASCII)
_SETUP = rf"((?:{'|'.join([USUAL_RULES, *PRESETS])})\.[012][012][01]):"
_PLAIN_ID = re.compile(rf"{PREFIX}(?:{_SETUP})?([a-z-]+)(?::(\w{{1,20}}))?", re.ASCII)
_PEG_GAMES = ("mastermind", "super")


class Setup(NamedTuple):
    """What a player has chosen for new games. It travels in the ids of the home panel's buttons."""

    preset: str = ""  # until one is chosen, each mode has its usual rules
    colours: bool = False
    lies: int = 0
    help: bool = True

    @classmethod
    def of(cls, preset: str) -> "Setup":
        """Return the choices for a preset as it is usually played: the Masterminds have pegs."""
        return cls(preset, colours=preset in _PEG_GAMES)

    def variant(self, usual: str = "classic") -> Variant:
        """Return the rules and colours that were chosen, or the `usual` preset if none was."""
        return Variant(PRESETS[self.preset or usual], self.colours)

    def as_text(self) -> str:
        """Write the choices as they appear in an id. That is nothing, if none were made.

        Colours are 0 if they are as usual for the preset, or else 1 for on and 2 for off.
        """
        if self == _USUAL:
            return ""
        colours = 0 if self.colours == self.of(self.preset).colours else 1 if self.colours else 2
        return f"{self.preset or USUAL_RULES}.{colours}{self.lies}{self.help:d}"

    @classmethod
    def read(cls, text: str) -> "Setup":
        """Read choices that `as_text` wrote."""
        if not text:
            return cls()
        name, flags = text.split(".")
        preset, (colours, lies, helped) = name if name in PRESETS else "", map(int, flags)
        has_pegs = colours == 1 if colours else cls.of(preset).colours
        return cls(preset, has_pegs, lies, bool(helped))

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
    chosen = f"{setup.as_text()}:" if setup != _USUAL else ""
    return f"{PREFIX}{chosen}{action}" + ("" if value is None else f":{value}")


def read_id(custom_id: str) -> Target:
    """Read a custom id. One that the bot never wrote gives a target with no action."""
    if parts := _GAME_ID.fullmatch(custom_id):
        game, revision, action, value = parts.groups("")
        return Target(action, value, int(game), int(revision))
    if parts := _PLAIN_ID.fullmatch(custom_id):
        setup, action, value = parts.groups("")
        return Target(action, value, setup=Setup.read(setup))
    return Target()
