"""The services that every action is handed, and the drawing of boards and private views."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from bot.client import HitBlowBot
from cogs.hitblow.calendar import Calendar
from cogs.hitblow.play.delivery import Delivery
from cogs.hitblow.play.mode import Entry, Mode
from cogs.hitblow.play.sent import Viewer
from cogs.hitblow.referee import Referee
from cogs.hitblow.solver import NOBODY, Requester, Solver
from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.records import G, Place, Record
from cogs.hitblow.transport.background import Background
from cogs.hitblow.transport.messages import Messages
from cogs.hitblow.ui import rankings
from cogs.hitblow.ui.ids import with_stable_ids, without_actions
from cogs.hitblow.ui.keys import Drafts, draft_line, keys
from cogs.hitblow.ui.page import Page
from cogs.hitblow.ui.parts import more_games, refresh_button
from hitblow.games.game import Audience, Game
from hitblow.text.language import Language, language


@dataclass(frozen=True)
class App:
    """The bot's services, which every action is given."""

    bot: HitBlowBot
    store: Store
    solver: Solver
    calendar: Calendar
    messages: Messages
    background: Background
    drafts: Drafts
    modes: Sequence[Mode[Any]]

    @cached_property
    def delivery(self) -> Delivery:
        return Delivery(self.store, self.messages, self.background, self)

    @cached_property
    def referee(self) -> Referee:
        return Referee(
            self.store, self.solver, self.bot.settings.idle_minutes, self.delivery.record_move
        )

    def mode_of(self, game: G) -> Mode[G]:
        return next(mode for mode in self.modes if mode.game is type(game))

    def title_of(self, game: Game, _: Language) -> str:
        """Name a game, so that it can be picked from those in its channel."""
        return ": ".join(filter(None, (_(self.mode_of(game).title), game.nickname)))

    def public_language(self, place: Place) -> Language:
        """Return the language of public messages: the server's, or else the place's."""
        return language(self.store.settings.of(place.guild_id).language or place.language)

    def language_of(self, record: Record[Game]) -> Language:
        """Return the language of a game's board."""
        is_private = record.game.audience is Audience.PRIVATE
        return language(record.place.language) if is_private else self.public_language(record.place)

    def keypad_entry(self, game: G, player: int) -> Entry[G] | None:
        """Return what a player's keypad is for just now, or None if they have no code to give."""
        entry = self.mode_of(game).keypad_entry
        return entry(game, player) if entry and not game.outcome else None

    async def draw(self, record: Record[Game], waiting: Requester = NOBODY) -> Page:
        """Draw a game's board, ready to be sent."""
        mode, _ = self.mode_of(record.game), self.language_of(record)
        board = await self.solver.compute_for(waiting, record.game, partial(mode.draw, record, _))
        board = await mode.extras.add_to_board(self, record, board, _)
        board = _with_more_games_button(board, record.game, _)
        return await self.with_names(with_stable_ids(board, mode.stable_actions), record.place)

    async def with_names(self, board: Page, place: Place) -> Page:
        """Replace the marks for people in a board's rankings with their names."""
        if not (people := rankings.people_in(board)):
            return board
        return rankings.with_names(board, await self.store.names.of(place.guild_id, people))

    async def draw_own(
        self, record: Record[Game], viewer: Viewer, waiting: Requester = NOBODY
    ) -> Page:
        """Draw a player's private view, with the keypad if they have a code to give.

        Someone who is not in the game, such as the slower of two who accepted an open duel, sees
        the public board.
        """
        game, _ = record.game, viewer.language
        if not game.admits(viewer.player):
            return await self.draw(record, waiting)
        mode, entry = self.mode_of(game), self.keypad_entry(game, viewer.player)

        def draw() -> tuple[Page | None, set[str]]:
            own = mode.draw_own(record, viewer.player, _) if mode.draw_own else None
            return own, game.ruled_out_for(viewer.player) if entry else set()

        own, ruled_out = await self.solver.compute_for(waiting, game, draw)
        if own:
            board = await self.with_names(_with_more_games_button(own, game, _), record.place)
        else:
            board, _ = await self.draw(record, waiting), self.language_of(record)
        if entry:
            draft = self.drafts.on(viewer.message_id).digits_for(entry.purpose, game.round)
            others = without_actions(board.rows, ("keypad", entry.typing_action))  # it has its own
            rows = [*keys(record, draft, entry.typing_action, _, ruled_out), *others]
            board = replace(
                board, prompt=[*board.prompt, draft_line(draft, game.variant)], rows=rows
            )
        elif not any(board.rows):
            board = replace(board, rows=[[refresh_button(record, _)]])
        return with_stable_ids(board, mode.stable_actions)


def _with_more_games_button(board: Page, game: Game, _: Language) -> Page:
    """Add More games to a finished game's last row, so that it is no dead end."""
    if not game.outcome:
        return board
    *rows, last = board.rows
    return replace(board, rows=[*rows, [*last, more_games(game.chosen, _)]])
