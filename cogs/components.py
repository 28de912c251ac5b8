"""What boards are made of. A board is plain data until it is sent."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

import discord

from bot.language import Language
from bot.storage.records import Record
from bot.words.terms import legend, rules_line
from hitblow.games.game import Game, Outcome
from hitblow.notation import MAX_TEXT

PREFIX = "hb:"
_ROW, _BUTTON, _MENU, _TEXT, _RULE, _CONTAINER = 1, 2, 3, 10, 14, 17  # Discord's component types
_COMMAND = re.compile(r"`(/hitblow \w+)`")


class Tone(IntEnum):
    """A board's accent colour. Its words must say the same."""

    ASKING, CALLED_OUT, WON, ENDED = 0x5865F2, 0xED4245, 0x57F287, 0x80848E


class Button(NamedTuple):
    label: str
    id: str
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False  # a spent button stays, so that its neighbours keep their places


class Menu(NamedTuple):
    placeholder: str
    id: str
    options: dict[str, str]  # labels by value


class Form(NamedTuple):
    """A modal that asks for one line."""

    title: str
    label: str
    rules: str
    id: str
    most: int = MAX_TEXT

    def as_modal(self) -> discord.ui.Modal:
        modal = discord.ui.Modal(title=self.title, custom_id=self.id)
        text: discord.ui.TextInput[discord.ui.Modal]
        text = discord.ui.TextInput(custom_id="code", max_length=self.most)
        modal.add_item(discord.ui.Label(text=self.label, description=self.rules, component=text))
        modal.stop()  # as with views, so that it also works after a restart
        return modal


Row = Sequence[Button] | Menu


@dataclass(frozen=True, slots=True)
class Board:
    lines: Sequence[str]
    rows: Sequence[Row] = ()
    prompt: Sequence[str] = ()  # what to act on: a phone shows the bottom of a message
    tone: Tone | None = None  # a short notice has none, and no frame
    ping: int | None = None  # the one player who may be notified

    def as_message(self, command_id: int | None) -> dict[str, Any]:
        """The arguments that send this board, or edit a message into it."""
        parts: list[dict[str, Any]] = []
        for lines in filter(None, (self.lines, self.prompt)):
            text = "\n".join(lines)
            if command_id:
                text = _COMMAND.sub(rf"<\1:{command_id}>", text)
            parts += [{"type": _RULE}] if parts else []
            parts.append({"type": _TEXT, "content": text})
        parts += [{"type": _ROW, "components": _as_json(row)} for row in self.rows if row]
        if self.tone:
            parts = [{"type": _CONTAINER, "accent_color": self.tone.value, "components": parts}]
        users = [discord.Object(self.ping)] if self.ping else False
        return {
            "content": None,  # a board from before Components V2 has some to clear
            "view": _Drawing(parts),
            "allowed_mentions": discord.AllowedMentions(users=users),
        }


class _Drawing(discord.ui.LayoutView):
    """Components that are only drawn, since their ids carry all that a click needs.

    Writing their JSON directly saves a tenth of a move, against a `ui.Button` for each.
    """

    def __init__(self, parts: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self.parts = parts
        self.stop()  # discord.py would keep a running view in memory for good

    def has_components_v2(self) -> bool:
        return True

    def to_components(self) -> list[dict[str, Any]]:
        return self.parts


def _as_json(row: Row) -> list[dict[str, Any]]:
    if isinstance(row, Menu):
        options = [{"label": label, "value": value} for value, label in row.options.items()]
        menu = {"type": _MENU, "custom_id": row.id, "placeholder": row.placeholder}
        return [menu | {"options": options, "min_values": 1, "max_values": 1}]
    return [
        {"type": _BUTTON, "label": label, "custom_id": custom_id, "style": style.value}
        | ({"disabled": True} if disabled else {})
        for label, custom_id, style, disabled in row
    ]


def control_id(record: Record[Game], action: str, value: object = "") -> str:
    """Names the game, the revision that was drawn, and what to do. `clicks` reads it back."""
    return f"{PREFIX}{record.id}:{record.revision}:{action}:{value}"


def is_current(custom_id: str, record: Record[Game]) -> bool:
    return custom_id.startswith(f"{PREFIX}{record.id}:{record.revision}:")


def button(
    record: Record[Game],
    label: str,
    action: str,
    value: object = "",
    *,
    main: bool = False,
    disabled: bool = False,
) -> Button:
    style = discord.ButtonStyle.primary if main else discord.ButtonStyle.secondary
    return Button(label, control_id(record, action, value), style, disabled)


def form(record: Record[Game], action: str, title: str, label: str, _: Language) -> Form:
    return Form(title, label, rules_line(record.game.palette, _), control_id(record, action))


def countdown(moment: int) -> str:
    """Discord draws this as "in 5 minutes", and keeps it current."""
    return f"<t:{moment}:R>"


def fixed_width(rows: Sequence[str]) -> list[str]:
    return ["```", *rows, "```"] if rows else []


def small_print(game: Game, _: Language, *, is_new: bool | None = None) -> list[str]:
    """The rules and, until the first score, what its numbers mean."""
    is_new = not game.turns if is_new is None else is_new
    key = legend(game, _) if is_new and not game.outcome else []
    return [f"-# {line}" for line in (rules_line(game.palette, _), *key)]


def tone_of(game: Game) -> Tone:
    if not game.outcome:
        return Tone.ASKING
    return Tone.WON if game.winner is not None or game.outcome is Outcome.FOUND else Tone.ENDED
