"""Keeping each game on one board that is up to date."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Protocol

from bot.solver import Asker
from bot.storage.games import Store
from bot.storage.records import G, Record
from cogs.play.news import announce
from cogs.play.own_views import OwnViews, Viewer
from cogs.transport.deliveries import Deliveries
from cogs.transport.errors import best_effort
from cogs.transport.messages import FORM_SECONDS, Messages, Posted
from cogs.transport.requests import Click, Request
from cogs.ui.board import MOVED, Board, News
from hitblow.games.game import EVERYONE, Audience, Game


class Drawer(Protocol):
    async def draw(self, record: Record[Game], waiting: Asker = ...) -> Board: ...

    async def draw_own(
        self, record: Record[Game], viewer: Viewer, waiting: Asker = ...
    ) -> Board: ...


def has_onlookers(game: Game) -> bool:
    """Whether someone besides its starter needs to see the board."""
    return game.admits(EVERYONE) or len(game.people) > 1


class Boards:
    def __init__(
        self, store: Store, messages: Messages, deliveries: Deliveries, drawer: Drawer
    ) -> None:
        self._store, self._messages, self._deliveries = store, messages, deliveries
        self._drawer, self._own_views = drawer, OwnViews()

    async def answer(self, request: Request, record: Record[Game], *notes: str) -> None:
        """Redraw the board that was clicked or, for anything else, post a new one."""
        if record.game.audience is Audience.PRIVATE:
            await self.answer_privately(request, record, *notes)
            return
        record = await self.learn_from(request, record)
        board = _with_notes(await self._drawer.draw(record, request), notes)
        if not (isinstance(request, Click) and (origin := request.origin)):
            record = await self.keep(record, await request.post(board))
        elif origin.hidden and origin.id != record.message_id:  # a private question
            await request.defer()
            record = await self.keep(record, await request.post(board))
            await request.edit(MOVED)
        else:
            try:
                await request.edit(board)
            except Exception:
                if origin.id != record.message_id:  # it was replaced while this click was saved
                    self.sync(record)
                raise
            record = await self.keep(record, origin)
        await self.announce(record, board.news, request)
        self._sync_own_views(record)

    async def answer_privately(self, request: Request, record: Record[Game], *notes: str) -> None:
        """Show a player their own view, and bring everyone else's up to date."""
        request.private = True
        record = await self.keep_token(request, record)
        await self.redraw_own(request, record, *notes)
        if record.game.audience is Audience.PRIVATE:
            return
        board = await self._drawer.draw(record)
        is_out_of_reach = not (record.shown or self.find(record))
        if is_out_of_reach and (board.news or not record.game.hides_guesses):
            record = await self.keep(record, await request.post(board))
        await self.announce(record, board.news, request)
        if not record.shown:
            self.sync(record)

    async def redraw_own(self, request: Request, record: Record[Game], *notes: str) -> None:
        origin = request.origin
        view = origin if origin and origin.hidden and origin.id != record.message_id else None
        viewer = Viewer(request.player, request.language, view.id if view else None)
        board = _with_notes(await self._drawer.draw_own(record, viewer, request), notes)
        if view and isinstance(request, Click):
            await request.edit(board)
        else:
            view = await request.whisper(board)
        if view:
            await self._retire(self._own_views.keep(record, viewer, view))

    async def announce(
        self, record: Record[Game], news: News | None, request: Request | None
    ) -> None:
        if news:
            with best_effort("tell a game's news"):
                await announce(self._store, self._messages, record, news, request)

    async def learn_from(self, request: Request, record: Record[G]) -> Record[G]:
        """Bring up to date what is stored of where a public game's board is."""
        if record.game.audience is Audience.PRIVATE:
            return record
        if request.place.unseen != record.place.unseen:
            record = await self._store.set_unseen(record, request.place.unseen)
        origin = request.origin
        if origin and not origin.hidden and record.message_id is None:  # a crash lost its id
            await self._store.move_board(replace(record, revision=-1), origin.id)
            record = replace(record, message_id=origin.id, shown=False)
        return record

    async def keep(self, record: Record[Game], posted: Posted) -> Record[Game]:
        """Make a message that shows this revision the game's board, unless there is a newer one."""
        if posted.hidden and has_onlookers(record.game):  # the others still look at the old board
            self.sync(record)
            return record
        if not self._messages.can_reach(record.place):
            self._messages.kept[posted.id] = posted
        with best_effort("keep a board"):
            if posted.id != record.message_id:
                replaced = await self._store.move_board(record, posted.id)
                await self._retire(self._messages.find(record.place, replaced))
            elif not record.shown:
                await self._store.mark_shown(record)
            if posted.id != record.message_id or has_onlookers(record.game):
                await self._catch_up(record, posted)
        return replace(record, message_id=max(posted.id, record.message_id or 0))

    def sync(self, record: Record[Game]) -> None:
        """Edit a game's boards in the background, until they show the game as it stands."""
        self._sync_own_views(record)
        is_public = record.game.audience is not Audience.PRIVATE
        if is_public and (self.find(record) or self._messages.can_reach(record.place)):
            edit = partial(self._edit, record.id)
            self._deliveries.start(("board", record.id), edit, record.place.channel_id)

    def _sync_own_views(self, record: Record[Game]) -> None:
        for player in self._own_views.take_stale(record):
            edit = partial(self._edit_own, record.id, player)
            self._deliveries.start(("view", record.id, player), edit)

    async def _edit_own(self, game_id: int, player: int) -> None:
        record = await self._store.get(game_id)
        if view := self._own_views.of(game_id).get(player):
            board = await self._drawer.draw_own(record, view.viewer)
            await view.posted.edit(**self._messages.render(board))

    async def keep_token(self, request: Request, record: Record[G]) -> Record[G]:
        """Before a private answer, let the click's token edit a board that is out of reach."""
        record, origin = await self.learn_from(request, record), request.origin
        if origin and origin.id == record.message_id and not self._messages.can_reach(record.place):
            await request.defer()
            self._messages.kept[origin.id] = origin
        return record

    def find(self, record: Record[Game]) -> Posted | None:
        """The game's live board, if it is within reach."""
        if record.game.audience is Audience.PRIVATE:
            view = self._own_views.of(record.id).get(record.game.player)
            return view.posted if view else None
        return self._messages.find(record.place, record.message_id)

    async def _edit(self, game_id: int) -> None:
        record = await self._store.get(game_id)
        self._sync_own_views(record)  # one may have been drawn just before the last move
        board = await self._drawer.draw(record)
        is_told = False
        with best_effort("tell a game's news"):
            if board.news:
                await announce(self._store, self._messages, record, board.news, None)
            is_told = True
        if posted := self.find(record):
            await posted.edit(**self._messages.render(board))
            if is_told:  # or else an ending gets a second try
                await self._store.mark_shown(record)
            await self._catch_up(record, posted)

    async def _catch_up(self, drawn: Record[Game], posted: Posted) -> None:
        """When requests overlap, an old drawing can land last. So look again after this one."""
        latest = await self._store.get(drawn.id)
        is_replaced = (latest.message_id or 0) > posted.id and self.find(latest)
        if is_replaced:
            await self._retire(posted)
        if is_replaced or latest.revision != drawn.revision:
            self.sync(latest)

    async def _retire(self, posted: Posted | None) -> None:
        with best_effort("take an old board away"):
            if posted and posted.id in self._messages.open_forms.values():
                await posted.edit(**self._messages.render(MOVED))
                self._deliveries.start(("retire", posted.id), partial(_delete_later, posted))
            elif posted:
                await posted.delete()


def _with_notes(board: Board, notes: tuple[str, ...]) -> Board:
    return replace(board, prompt=[*notes, *board.prompt])


async def _delete_later(posted: Posted) -> None:
    await asyncio.sleep(FORM_SECONDS)
    await posted.delete()
