"""Answering a request with a game's board, or with the player's own view of it."""

import asyncio
from contextlib import nullcontext
from dataclasses import replace

from cogs.hitblow.play.app import App
from cogs.hitblow.play.delivery import is_shared
from cogs.hitblow.play.drawer import Viewer
from cogs.hitblow.storage.records import G, Record
from cogs.hitblow.transport.errors import best_effort
from cogs.hitblow.transport.requests import Click, Posted, Request
from cogs.hitblow.ui.page import MOVED, Page
from cogs.hitblow.ui.parts import link_to_board
from hitblow.games.game import Audience, Game

_WORKERS_SECONDS = 2  # for which an answer waits to hear whether the channel refuses them


def decide_privacy(request: Request, record: Record[Game], is_own_move: bool = False) -> bool:
    """Say whether a request about a game is answered in private, and tell the request so.

    A player's own move, such as a guess, is private if it was made in private or others must not
    see it.
    """
    game = record.game
    is_private = game.audience is Audience.PRIVATE or (
        is_own_move and (game.hides_guesses or is_from_private_message(request, record))
    )
    request.decide_privacy(is_private)
    return is_private


def is_from_private_message(request: Request, record: Record[Game]) -> bool:
    """Say whether a request comes from a private message other than the game's board."""
    origin = request.origin
    return bool(origin and origin.ephemeral and origin.id != record.message_id)


async def show(app: App, request: Request, record: Record[Game], *notes: str) -> None:
    """Redraw the board that was clicked or, for any other request, post a new one.

    `notes` are lines to add to this answer only.
    """
    if decide_privacy(request, record):
        await show_privately(app, request, record, *notes)
        return
    record = await record_permissions(app, request, record)
    if not (isinstance(request, Click) and request.origin) or request.is_on_news:
        await post_board(app, request, record, *notes)
    elif is_from_private_message(request, record):
        app.views.forget(record.id, request.origin.id)
        await request.defer()
        await post_board(app, request, record, *notes)
        await request.edit(MOVED)
    else:
        await _redraw_board(app, request, record, *notes)
    await send_the_rest(app, request, record)


async def show_privately(app: App, request: Request, record: Record[Game], *notes: str) -> None:
    """Show a player their own view, and have the board brought up to date."""
    if record.game.audience is Audience.PRIVATE:
        await redraw_view(app, request, record, *notes)
        return
    record = await keep_board_current(app, request, record)
    try:
        await redraw_view(app, request, record, *notes)
    finally:
        await send_the_rest(app, request, record)


async def keep_board_current(app: App, request: Request, record: Record[G]) -> Record[G]:
    """See to the board before a private answer: wake its worker or, if it has none, redraw it.

    A click can edit its own message only as its first answer.
    """
    record = await record_permissions(app, request, record)
    if app.sender.can_post(record.place):
        app.delivery.wake(record.id)
    elif isinstance(request, Click) and _is_on_a_board(request, record) and not record.shown:
        await _redraw_board(app, request, record)
    return record


async def redraw_view(app: App, request: Request, record: Record[Game], *notes: str) -> None:
    """Draw a player's own view, in place if the request comes from it."""
    is_in_place = is_from_private_message(request, record) and _is_its_button(request, record)
    message = request.origin if is_in_place else None
    viewer = Viewer(request.player, request.language, message.id if message else None)
    async with request.holding(app.views.locks[record.id, request.player]):
        page = await app.drawer.own_view(record, viewer, request)
        if message and isinstance(request, Click):
            await request.edit(_with_notes(page, notes))
        elif message := await request.send_private(_with_notes(page, notes)):
            app.drafts.on(message.id, is_new=True)
        if message:
            app.views.remember(record, viewer, message, page)
    if record.game.audience is not Audience.PRIVATE:
        app.views.wake(record.id)  # someone else may have moved meanwhile


async def post_board(app: App, request: Request, record: Record[Game], *notes: str) -> Posted:
    """Answer with a new board, which becomes the live one if those who need it can see it."""
    lock = app.delivery.board_locks[record.id]
    # Holding the lock keeps the worker from posting one too. But no command waits for the worker.
    async with nullcontext() if lock.locked() else lock:
        with app.delivery.taking_over_on_failure(record.id):
            page = await app.drawer.board(record, request)
            posted = await request.post(_with_notes(page, notes))
        if posted.ephemeral and is_shared(record.game):
            app.delivery.wake(record.id)
        else:
            with best_effort("record a board"):
                await app.delivery.mark_shown(record, posted.id, page)
    return posted


async def _redraw_board(app: App, click: Click, record: Record[Game], *notes: str) -> None:
    """Answer by editing the board that was clicked, unless that is someone else's to do."""
    assert click.origin is not None
    lock, has_worker = app.delivery.board_locks[record.id], app.sender.can_post(record.place)
    if has_worker and click.origin.id < (record.message_id or 0):
        app.delivery.wake(record.id)
        await click.edit(link_to_board(record, app.drawer.language_of(record)))
    elif has_worker and lock.locked() and is_shared(record.game):
        app.delivery.wake(record.id)
        await click.defer()
    else:
        may_have_moved = lock.locked() or is_shared(record.game)
        async with click.holding(lock):
            with app.delivery.taking_over_on_failure(record.id):
                record = await app.store.get(record.id) if may_have_moved else record
                page = await app.drawer.board(record, click)
                await click.edit(_with_notes(page, notes))
            with best_effort("record a board"):
                await app.delivery.mark_shown(record, click.origin.id, page)


async def send_the_rest(app: App, request: Request, record: Record[Game]) -> None:
    """Where the bot cannot post, follow an answer with what the workers would have sent."""
    if workers := app.delivery.workers_of(record.id):
        await asyncio.wait(workers, timeout=_WORKERS_SECONDS)
    if app.sender.can_post(record.place):
        return
    with best_effort("follow up an answer"):
        record = await app.store.get(record.id)
        news = (await app.drawer.board(record)).news_after(record.announced)
        others_need_it = news or not record.game.hides_guesses
        if others_need_it and not record.shown and not request.has_posted:
            await post_board(app, request, record)
        if news:
            await app.delivery.announce_through(record.id, request.post)


async def record_permissions(app: App, request: Request, record: Record[G]) -> Record[G]:
    """Store whether the bot may post in a public game's channel, as a request has just shown."""
    if record.game.audience is Audience.PRIVATE:
        return record
    return await app.store.set_permission(record, request.place.has_permission)


def _is_on_a_board(click: Click, record: Record[Game]) -> bool:
    """Say whether a click is on one of this game's boards, live or not."""
    is_elsewhere = click.is_on_news or is_from_private_message(click, record)
    return bool(click.origin) and _is_its_button(click, record) and not is_elsewhere


def _is_its_button(request: Request, record: Record[Game]) -> bool:
    """Say whether a request is a click on one of this game's own controls."""
    return isinstance(request, Click) and request.target.game_id == record.id


def _with_notes(page: Page, notes: tuple[str, ...]) -> Page:
    """Add lines to the top of a page's prompt."""
    return replace(page, prompt=[*notes, *page.prompt]) if notes else page
