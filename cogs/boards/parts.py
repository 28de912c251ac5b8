"""What boards are made of. A board is plain data until it is sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord

from bot.language import Language
from bot.store import Record
from bot.words.terms import legend, rules_line
from hitblow.games.game import Game

PREFIX = "hb:"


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


Row = Sequence[Button] | Menu


@dataclass(frozen=True, slots=True)
class Board:
    lines: Sequence[str]
    rows: Sequence[Row] = ()
    ping: int | None = None  # the one player who may be notified

    def as_message(self) -> dict[str, Any]:
        """The arguments that send this board, or edit a message into it."""
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(filter(None, self.rows)):
            if isinstance(row, Menu):
                view.add_item(_select(row, number))
                continue
            for label, custom_id, style in row:
                view.add_item(
                    discord.ui.Button(label=label, custom_id=custom_id, style=style, row=number)
                )
        # discord.py keeps a running view in memory for good. The ids carry all that we need.
        view.stop()
        users = [discord.Object(self.ping)] if self.ping else False
        return {
            "content": "\n".join(self.lines),
            "view": view,
            "allowed_mentions": discord.AllowedMentions(users=users),
        }


def _select(menu: Menu, row: int) -> discord.ui.Select[discord.ui.View]:
    options = [discord.SelectOption(label=text, value=key) for key, text in menu.options.items()]
    return discord.ui.Select(
        custom_id=menu.id, placeholder=menu.placeholder, options=options, row=row
    )


def control_id(record: Record, action: str, value: object = "") -> str:
    """Names the game, the revision that was drawn, and what to do. `clicks` reads it back."""
    return f"{PREFIX}{record.id}:{record.revision}:{action}:{value}"


def button(record: Record, label: str, action: str, *, main: bool = False) -> Button:
    style = discord.ButtonStyle.primary if main else discord.ButtonStyle.secondary
    return Button(label, control_id(record, action), style)


def mention(player: int) -> str:
    return f"<@{player}>"


def fixed_width(rows: Sequence[str]) -> list[str]:
    return ["```", *rows, "```"] if rows else []


def small_print(game: Game, _: Language) -> list[str]:
    return [f"-# {rules_line(game.rules, _)}", f"-# {legend(_, game.total_first)}"]
