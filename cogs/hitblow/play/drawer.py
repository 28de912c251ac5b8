"""Drawing a game: its board, and each player's own view. What a person may see is decided here."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Container, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, NamedTuple

from cogs.hitblow.calendar import Calendar
from cogs.hitblow.solver import NOBODY, Requester, Solver
from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.records import G, Place, Record
from cogs.hitblow.ui import rankings
from cogs.hitblow.ui.ids import with_stable_ids, without_actions
from cogs.hitblow.ui.keys import Drafts, draft_line, keys
from cogs.hitblow.ui.page import Page
from cogs.hitblow.ui.parts import more_games, refresh_button
from hitblow.games.game import Audience, Game
from hitblow.text.language import Language, language


@dataclass(frozen=True)
class Entry(Generic[G]):
    """A code that a player can tap on the keypad now, such as a guess or a secret."""

    purpose: str  # half-tapped digits are dropped when this changes
    typing_action: str  # the action of the button that opens a form in place of the keypad
    submit: Callable[[str], G]  # returns the game once the code has been given


@dataclass(frozen=True, kw_only=True)
class Appearance(ABC, Generic[G]):
    """How one kind of game is drawn. It is the half of a `Mode` that makes no moves."""

    game: type[G]  # its rules
    title: str  # on its button, and in statistics
    draw: Callable[[Record[G], Language], Page]  # draws its board, from the stored game alone
    # Adds to the board whatever needs more than the stored game, such as a ranking.
    add_to_board: Callable[[Store, Calendar, Record[G], Page, Language], Awaitable[Page]] | None = (
        None
    )
    # Draws a player's private view of a public game. Without it, that view shows the board.
    draw_own: Callable[[Record[G], int, Language], Page] | None = None
    # Says what a player's keypad is for just now, or returns None to show them no keypad.
    keypad_entry: Callable[[G, int], Entry[G] | None] | None = None

    @property
    @abstractmethod
    def stable_actions(self) -> Container[str]:
        """The actions that mean the same at every revision, so their buttons keep their ids."""


class Viewer(NamedTuple):
    """The one person who sees a private view."""

    player: int
    language: Language
    message_id: int | None = None  # if the view is there already


class Drawer:
    """Draws boards and private views, ready to be sent."""

    def __init__(
        self,
        store: Store,
        solver: Solver,
        calendar: Calendar,
        drafts: Drafts,
        modes: Sequence[Appearance[Any]],
    ) -> None:
        self._store, self._solver, self._calendar, self._drafts = store, solver, calendar, drafts
        self._modes = {mode.game: mode for mode in modes}

    def title_of(self, game: Game, _: Language) -> str:
        """Name a game, so that it can be picked from those in its channel."""
        return ": ".join(filter(None, (_(self._modes[type(game)].title), game.nickname)))

    def public_language(self, place: Place) -> Language:
        """Return the language of public messages: the server's, or else the place's."""
        return language(self._store.settings.of(place.guild_id).language or place.language)

    def language_of(self, record: Record[Game]) -> Language:
        """Return the language of a game's board."""
        is_private = record.game.audience is Audience.PRIVATE
        return language(record.place.language) if is_private else self.public_language(record.place)

    def keypad_entry(self, game: G, player: int) -> Entry[G] | None:
        """Return what a player's keypad is for just now, or None if they have no code to give."""
        entry = self._modes[type(game)].keypad_entry
        return entry(game, player) if entry and game.admits(player) and not game.outcome else None

    async def board(self, record: Record[Game], waiting: Requester = NOBODY) -> Page:
        """Draw a game's board. If that is slow, the answer to whoever is `waiting` is deferred."""
        mode, _ = self._modes[type(record.game)], self.language_of(record)
        page = await self._solver.compute_for(waiting, record.game, partial(mode.draw, record, _))
        if mode.add_to_board:
            page = await mode.add_to_board(self._store, self._calendar, record, page, _)
        page = _with_more_games_button(page, record.game, _)
        return await self.with_names(with_stable_ids(page, mode.stable_actions), record.place)

    async def own_view(
        self, record: Record[Game], viewer: Viewer, waiting: Requester = NOBODY
    ) -> Page:
        """Draw a player's private view, with the keypad if they have a code to give."""
        game, _ = record.game, viewer.language
        mode, entry = self._modes[type(game)], self.keypad_entry(game, viewer.player)

        def draw() -> tuple[Page | None, set[str]]:
            own = mode.draw_own(record, viewer.player, _) if mode.draw_own else None
            return own, game.ruled_out_for(viewer.player) if entry else set()

        own, ruled_out = await self._solver.compute_for(waiting, game, draw)
        if own:
            page = await self.with_names(_with_more_games_button(own, game, _), record.place)
        else:
            page, _ = await self.board(record, waiting), self.language_of(record)
        if entry:
            draft = self._drafts.on(viewer.message_id).digits_for(entry.purpose, game.round)
            others = without_actions(page.rows, ("keypad", entry.typing_action))  # it has its own
            rows = [*keys(record, draft, entry.typing_action, _, ruled_out), *others]
            page = replace(page, prompt=[*page.prompt, draft_line(draft, game.variant)], rows=rows)
        elif not any(page.rows):
            page = replace(page, rows=[[refresh_button(record, _)]])
        return with_stable_ids(page, mode.stable_actions)

    async def with_names(self, page: Page, place: Place) -> Page:
        """Replace the marks for people in a page's rankings with their names."""
        if not (people := rankings.people_in(page)):
            return page
        return rankings.with_names(page, await self._store.names.of(place.guild_id, people))


def _with_more_games_button(page: Page, game: Game, _: Language) -> Page:
    """Add More games to a finished game's last row, so that it is no dead end."""
    if not game.outcome:
        return page
    *rows, last = page.rows
    return replace(page, rows=[*rows, [*last, more_games(game.chosen, _)]])
