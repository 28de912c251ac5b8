"""What a mode tells the rest of the bot."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic

from bot.language import Language
from bot.storage.records import G, Record
from cogs.app import App
from cogs.callers import Caller, Click
from cogs.components import Board


@dataclass(frozen=True)
class Control(Generic[G]):
    action: Callable[[Click, Record[G]], Awaitable[None]]
    # A click on an older revision only redraws, unless the control works on any.
    any_revision: bool = False
    anyone: bool = False


@dataclass(frozen=True)
class Typing(Generic[G]):
    # Whether text is meant as a move, given whether it was said to the bot.
    hears: Callable[[G, str, bool], bool]
    take: Callable[[Caller, Record[G], str], Awaitable[None]]
    advice: str  # what to do next, for someone whose text was no move
    words: dict[str, Callable[[Caller], Awaitable[None]]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Mode(Generic[G]):
    game: type[G]
    title: str
    draw: Callable[[Record[G], Language], Board]
    # By action. These names are in messages that have been sent: never rename one.
    controls: Mapping[str, Control[G]]
    typing: Typing[G] | None  # None if it takes no typed moves
    # A player's own view of a shared game, if its moves are made in private.
    draw_own: Callable[[Record[G], int, Language], Board] | None = None
    # Lines under the board that need more than the game itself.
    footer: Callable[[App, Record[G], Language], Awaitable[list[str]]] | None = None
