"""What a mode brings to the cog: its commands, its buttons and its boards."""

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple

from discord import app_commands

from cogs.hitblow.play.app import App
from cogs.hitblow.play.drawer import Appearance
from cogs.hitblow.storage.records import G, Place, Record
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.ids import Setup
from hitblow.text.language import Language

Action = Callable[[App, Click], Awaitable[None]]  # of a button that belongs to no one game


@dataclass(frozen=True)
class Control(Generic[G]):
    """What a game's button, menu or form does, and when it may be used."""

    action: Callable[[App, Click, Record[G]], Awaitable[None]]
    needs_latest_revision: bool = False  # so a click on an older board only redraws it
    keeps_its_id: bool = True  # as the game moves on, unless it needs the latest revision
    allows_onlookers: bool = False  # or else only the game's players may use it
    value: str = r"(?s).*"  # the pattern that its value must match


@dataclass(frozen=True)
class Typing(Generic[G]):
    """How a mode takes moves that are typed as chat messages."""

    # Given a game, some text, and whether it was addressed to the bot.
    is_a_move: Callable[[G, str, bool], bool]
    make_move: Callable[[App, Request, Record[G], str], Awaitable[None]]
    advice: str  # what to do next, for someone whose text was not a move
    # What "yes", "undo" or "hint" does. `listeners/words.py` has them in every language.
    words: Mapping[str, Callable[[App, Request], Awaitable[None]]] = field(default_factory=dict)


class Job(NamedTuple):
    """Work that is run again and again. It finds what is due in the database."""

    run: Callable[[App], Awaitable[int | None]]  # it may return when it is next needed
    seconds: int  # between runs, at most


class Extras:
    """What a mode adds to pages that are not its own. Subclass it, and override what is needed."""

    async def on_home_panel(self, app: App, request: Request) -> list[str]:
        """Return lines about a player, to go on the home panel."""
        return []

    async def in_stats(
        self, app: App, place: Place, player: int, games: Counter[str], _: Language
    ) -> list[str]:
        """Return lines for a player's statistics, given how many games had each result."""
        return []


@dataclass(frozen=True, kw_only=True)
class Mode(Appearance[G]):
    """One kind of game, as Discord sees it. Every word here is marked with `N_`."""

    pitch: str  # its line in help
    # Starts a game from the home panel, with as many of the choices there as it can use.
    start: Callable[[App, Click, Setup], Awaitable[None]]
    commands: Sequence[app_commands.Command[Any, ..., None]]  # the first one starts a game
    controls: Mapping[str, Control[G]]  # by the action in their ids
    # Without this, a typed guess is told to use the buttons, as suits a game of private guesses.
    typing: Typing[G] | None = None
    buttons: Mapping[str, Action] = field(default_factory=dict)  # which belong to no one game
    jobs: Sequence[Job] = ()  # such as sending the daily post
    extras: Extras = field(default_factory=Extras)

    @cached_property
    def stable_actions(self) -> set[str]:
        return {
            name
            for name, each in self.controls.items()
            if each.keeps_its_id and not each.needs_latest_revision
        }
