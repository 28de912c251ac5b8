"""What a mode brings to the bot: its commands, its buttons and its boards."""

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Generic, NamedTuple

from cogs.hitblow.storage.records import G, Place, Record
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.ids import Setup
from cogs.hitblow.ui.options import Option
from cogs.hitblow.ui.page import Page
from hitblow.games.game import Game
from hitblow.text.language import Language

if TYPE_CHECKING:  # the app holds the modes, and is passed to their actions
    from cogs.hitblow.play.app import App

Action = Callable[..., Awaitable[None]]  # it takes the app, the request, and then any options


class Subcommand(NamedTuple):
    """A subcommand of /hitblow: an action, with the words that Discord lists it by."""

    action: Action
    description: str
    options: tuple[Option, ...]
    is_private: bool  # only the person who runs it ever sees its answer

    @property
    def name(self) -> str:
        return self.action.__name__


def subcommand(
    description: str, *options: Option, private: bool = False
) -> Callable[[Action], Subcommand]:
    """Make a subcommand of a function, which gives it its name and its options' types.

    An argument named `variant` stands for all the options that choose the rules.
    """
    return lambda action: Subcommand(action, description, options, private)


@dataclass(frozen=True)
class Control(Generic[G]):
    """What a game's button, menu or form does, and when it may be used."""

    action: Callable[["App", Click, Record[G]], Awaitable[None]]
    needs_latest_revision: bool = False  # so a click on an older board only redraws it
    keeps_its_id: bool = True  # as the game moves on, unless it needs the latest revision
    allows_onlookers: bool = False  # or else only the game's players may use it
    value: str = r"(?s).*"  # the pattern that its value must match


@dataclass(frozen=True)
class Entry(Generic[G]):
    """A code that a player can tap on the keypad now, such as a guess or a secret."""

    purpose: str  # half-tapped digits are dropped when this changes
    typing_action: str  # the action of the button that opens a form in place of the keypad
    submit: Callable[[str], G]  # returns the game once the code has been given


@dataclass(frozen=True)
class Typing(Generic[G]):
    """How a mode takes moves that are typed as chat messages."""

    # Given a game, some text, and whether it was addressed to the bot.
    is_a_move: Callable[[G, str, bool], bool]
    make_move: Callable[["App", Request, Record[G], str], Awaitable[None]]
    advice: str  # what to do next, for someone whose text was not a move
    words: Mapping[str, Action] = field(default_factory=dict)  # such as "undo", with their actions


class Job(NamedTuple):
    """Work that is run again and again. It finds what is due in the database."""

    run: Callable[["App"], Awaitable[int | None]]  # it may return when it is next needed
    seconds: int  # between runs, at most


class Extras:
    """What a mode adds to pages that are not its own. Subclass it, and override what is needed."""

    async def add_to_board(
        self, app: "App", record: Record[Game], board: Page, _: Language
    ) -> Page:
        """Add to a board whatever needs more than its own stored game, such as a ranking."""
        return board

    async def on_home_panel(self, app: "App", request: Request) -> list[str]:
        """Return lines about a player, to go under the mode's pitch."""
        return []

    async def in_stats(
        self, app: "App", place: Place, player: int, games: Counter[str], _: Language
    ) -> list[str]:
        """Return lines for a player's statistics, given how many games had each result."""
        return []

    async def after_settings(self, app: "App", guild_id: int, _: Language) -> list[str]:
        """Act on a server's new settings, and return any warnings about them."""
        return []

    async def private_games(self, app: "App", request: Request) -> list[Record[Game]]:
        """Find the player's latest games, if this mode's games follow them between channels."""
        return []


@dataclass(frozen=True, kw_only=True)
class Mode(Generic[G]):
    """One kind of game, as Discord sees it. Every word here is marked with `N_`."""

    game: type[G]  # its rules
    title: str  # on its button, and in statistics
    pitch: str  # its line on the home panel and in help
    # Starts a game from the home panel, with as many of the choices there as it can use.
    start: Callable[["App", Click, Setup], Awaitable[None]]
    commands: Sequence[Subcommand]  # the first one starts a game
    controls: Mapping[str, Control[G]]  # by the action in their ids
    draw: Callable[[Record[G], Language], Page]  # draws its board, from the stored game alone
    # Draws a player's private view of a public game. Without it, that view shows the board.
    draw_own: Callable[[Record[G], int, Language], Page] | None = None
    # Says what a player's keypad is for just now, or returns None to show them no keypad.
    keypad_entry: Callable[[G, int], Entry[G] | None] | None = None
    # Without this, a typed guess is told to use the buttons, as suits a game of private guesses.
    typing: Typing[G] | None = None
    buttons: Mapping[str, Action] = field(default_factory=dict)  # which belong to no one game
    jobs: Sequence[Job] = ()  # such as sending the daily post
    extras: Extras = field(default_factory=Extras)

    @cached_property
    def stable_actions(self) -> set[str]:
        """The actions that mean the same at every revision, so their buttons keep their ids."""
        return {
            name
            for name, each in self.controls.items()
            if each.keeps_its_id and not each.needs_latest_revision
        }
