"""What boards are made of. A board is plain data until it is sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord

from bot.language import Language
from bot.storage.records import Record
from bot.words.terms import legend, rules_line
from hitblow.games.game import Game
from hitblow.notation import MAX_TEXT

PREFIX = "hb:"
_ROW, _BUTTON, _MENU = 1, 2, 3  # Discord's component types


class Button(NamedTuple):
    label: str
    id: str
    style: discord.ButtonStyle = discord.ButtonStyle.secondary


class Menu(NamedTuple):
    placeholder: str
    id: str
    options: dict[str, str]  # labels by value


class Form(NamedTuple):
    """A modal that asks for one code."""

    title: str
    label: str
    rules: str
    id: str

    def as_modal(self) -> discord.ui.Modal:
        modal = discord.ui.Modal(title=self.title, custom_id=self.id)
        text: discord.ui.TextInput[discord.ui.Modal]
        text = discord.ui.TextInput(custom_id="code", max_length=MAX_TEXT)
        modal.add_item(discord.ui.Label(text=self.label, description=self.rules, component=text))
        modal.stop()  # as with views, so that it also works after a restart
        return modal


Row = Sequence[Button] | Menu


@dataclass(frozen=True, slots=True)
class Board:
    lines: Sequence[str]
    rows: Sequence[Row] = ()
    ping: int | None = None  # the one player who may be notified

    def as_message(self) -> dict[str, Any]:
        """The arguments that send this board, or edit a message into it."""
        users = [discord.Object(self.ping)] if self.ping else False
        return {
            "content": "\n".join(self.lines),
            "view": _Drawing(self.rows),
            "allowed_mentions": discord.AllowedMentions(users=users),
        }


class _Drawing(discord.ui.View):
    """Controls that are only drawn, since their ids carry all that a click needs.

    Writing their JSON directly saves a tenth of a move, against a `ui.Button` for each.
    """

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self.rows = rows
        self.stop()  # discord.py would keep a running view in memory for good

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": _ROW, "components": _as_json(row)} for row in self.rows if row]


def _as_json(row: Row) -> list[dict[str, Any]]:
    if isinstance(row, Menu):
        options = [{"label": label, "value": value} for value, label in row.options.items()]
        menu = {"type": _MENU, "custom_id": row.id, "placeholder": row.placeholder}
        return [menu | {"options": options, "min_values": 1, "max_values": 1}]
    return [
        {"type": _BUTTON, "label": label, "custom_id": custom_id, "style": style.value}
        for label, custom_id, style in row
    ]


def control_id(record: Record[Game], action: str, value: object = "") -> str:
    """Names the game, the revision that was drawn, and what to do. `clicks` reads it back."""
    return f"{PREFIX}{record.id}:{record.revision}:{action}:{value}"


def button(
    record: Record[Game], label: str, action: str, value: object = "", *, main: bool = False
) -> Button:
    style = discord.ButtonStyle.primary if main else discord.ButtonStyle.secondary
    return Button(label, control_id(record, action, value), style)


def form(record: Record[Game], action: str, title: str, label: str, _: Language) -> Form:
    return Form(title, label, rules_line(record.game.rules, _), control_id(record, action))


def fixed_width(rows: Sequence[str]) -> list[str]:
    return ["```", *rows, "```"] if rows else []


def small_print(game: Game, _: Language, total_first: bool = False) -> list[str]:
    rules = f"-# {rules_line(game.rules, _)}"
    return [rules] if game.outcome else [rules, f"-# {legend(_, total_first)}"]
