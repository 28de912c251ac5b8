"""Getting a saved game in front of its players, on one board that is up to date."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.storage.records import Record
from cogs.app import App
from cogs.callers import Caller, Click
from cogs.components import Board
from cogs.errors import best_effort
from cogs.pages import notices
from cogs.reach import Posted
from hitblow.games.game import Game


async def draw(app: App, record: Record[Game]) -> Board:
    mode, _ = app.mode_of(record.game), app.language_of(record)
    board, footer = mode.draw(record, _), await mode.footer(app, record, _) if mode.footer else []
    return replace(board, prompt=[*board.prompt, *footer])


async def show(caller: Caller, record: Record[Game], *notes: str, notify: bool = False) -> None:
    """Redraw the board that was clicked or, for anything else, post a new one."""
    board = await draw(caller.app, record)
    board = replace(board, prompt=[*notes, *board.prompt], ping=board.ping if notify else None)
    if record.game.is_private:
        await show_privately(caller, record, board)
    elif isinstance(caller, Click) and caller.origin and caller.can_redraw(record):
        await _redraw(caller, caller.origin, record, board)
    else:
        if isinstance(caller, Click):
            await caller.defer()  # which keeps its own message within reach
        await _settle(caller.app, record, await caller.post(board))
        if isinstance(caller, Click) and caller.origin:
            await _retire(caller.app, caller.origin)


async def show_first(caller: Caller, record: Record[Game]) -> bool:
    """Post a new game's board, and return whether all who need to can see it."""
    posted = await caller.post(await draw(caller.app, record))
    if posted.hidden and record.game.has_audience:
        with best_effort("explain a hidden board"):
            await posted.edit(**caller.app.message(notices.hidden(caller.language)))
        return False
    await _settle(caller.app, record, posted)
    return True


async def show_privately(caller: Caller, record: Record[Game], board: Board) -> None:
    """The private board that a player last touched is their live one."""
    if isinstance(caller, Click) and caller.origin and caller.origin.hidden:
        await caller.edit(board)
        posted: Posted | None = caller.origin
    else:
        posted = await caller.whisper(board)
    if posted:
        last = caller.app.reach.kept(key := (record.id, caller.player))
        caller.app.reach.keep(key, posted)
        if last and last.id != posted.id:
            await _retire(caller.app, last)


@asynccontextmanager
async def aside(caller: Caller, record: Record[Game]) -> AsyncIterator[None]:
    """For a private answer about a public game. Its board is brought up to date afterwards."""
    app, origin = caller.app, caller.origin if isinstance(caller, Click) else None
    if origin and origin.id == record.message_id and not app.reach.is_member(record.place):
        await caller.defer()  # which lets this click's token edit the board
        app.reach.keep(origin.id, origin)
    try:
        yield
    finally:
        await refresh(app, record.id)


def board_of(app: App, record: Record[Game]) -> Posted | None:
    """The game's live board, if it is within reach."""
    if record.game.is_private:
        return app.reach.kept((record.id, record.game.player))
    return app.reach.message(record.place, record.message_id)


async def refresh(app: App, game_id: int) -> None:
    """Edit a board until it shows its game as it stands. Calls that overlap share the edits."""
    if game_id in app.held_back:
        return
    is_running, app.refreshing[game_id] = game_id in app.refreshing, True
    if is_running:
        return
    try:
        with best_effort("bring a board up to date"):
            drawn = None
            while True:
                latest = await app.store.get(game_id)
                state = latest.revision, latest.message_id
                if state == drawn and not app.refreshing[game_id]:
                    return
                drawn, app.refreshing[game_id] = state, False
                if not (posted := board_of(app, latest)):
                    continue
                if not (posted.hidden or app.pace.allows(latest.place.channel_id)):
                    app.held_back.add(game_id)
                    app.due.wake_soon()
                    return
                await posted.edit(**app.message(replace(await draw(app, latest), ping=None)))
                await app.store.mark_shown(latest)
    finally:
        del app.refreshing[game_id]


async def refresh_held_back(app: App) -> None:
    games, app.held_back = app.held_back, set()
    await asyncio.gather(*(refresh(app, game_id) for game_id in games))


async def _redraw(click: Click, origin: Posted, record: Record[Game], board: Board) -> None:
    app = click.app
    # Others can have moved, or a `show` can have replaced the board, while this click was saved.
    contested = record.game.has_audience or origin.id != record.message_id
    try:
        await click.edit(board)
    except Exception:
        if origin.id != record.message_id:
            await refresh(app, record.id)
        raise
    _keep(app, record, origin)
    with best_effort("mark a board as shown"):
        if not record.shown:
            await app.store.mark_shown(record)
    if board.ping not in (None, click.player):  # an edit notifies nobody
        with best_effort("announce a turn"):
            posted = await click.post(board)
            if not posted.hidden:
                return await _settle(app, record, posted, replacing=origin)
            await posted.delete()
    if contested:
        await _catch_up(app, record, origin)
    return None


async def _settle(
    app: App, record: Record[Game], posted: Posted, replacing: Posted | None = None
) -> None:
    """Make a new message the game's board, and take the last one away."""
    if posted.hidden and record.game.has_audience:  # the others still look at the old board
        await refresh(app, record.id)
        return
    _keep(app, record, posted)
    with best_effort("replace a board"):
        spare = await app.store.move_board(record, posted.id)
        if replacing:
            await _retire(app, replacing)
        if spare not in (posted.id, replacing and replacing.id):
            await _retire(app, app.reach.message(record.place, spare))
    await _catch_up(app, record, posted)


async def _catch_up(app: App, drawn: Record[Game], posted: Posted) -> None:
    """When requests overlap, an old drawing can land last. So look again after this one."""
    with best_effort("look at a game again"):
        latest = await app.store.get(drawn.id)
        is_superseded = (latest.message_id or 0) > posted.id and board_of(app, latest)
        if is_superseded:
            await _retire(app, posted)
        if is_superseded or latest.revision != drawn.revision:
            await refresh(app, drawn.id)


def _keep(app: App, record: Record[Game], posted: Posted) -> None:
    if not app.reach.is_member(record.place):
        app.reach.keep(posted.id, posted)


async def _retire(app: App, posted: Posted | None) -> None:
    with best_effort("take an old board away"):
        if posted and app.forms.needs(posted.id):
            app.forms.spare(posted)
            app.due.wake_soon()
            await posted.edit(**app.message(notices.MOVED))
        elif posted:
            await posted.delete()


async def clear_spared_boards(app: App) -> None:
    for posted in app.forms.release():
        await _retire(app, posted)
    if app.forms.spared:
        app.due.wake_soon()
