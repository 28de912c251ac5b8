"""Answering a request with a game's board. All else that is sent is the delivery worker's."""

from collections.abc import Sequence
from dataclasses import replace

from cogs.hitblow.play.app import App
from cogs.hitblow.play.sent import SentGame, Viewer
from cogs.hitblow.storage.records import G, Record
from cogs.hitblow.transport.errors import best_effort
from cogs.hitblow.transport.messages import DISCORD_FAULTS, Posted, is_final
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.page import MOVED, Page
from hitblow.games.game import Audience, Game
from hitblow.refusals import Refusal
from hitblow.text.refusals import explain


def decide_privacy(request: Request, record: Record[Game], is_own_move: bool = False) -> bool:
    """Decide whether a request about a game is answered in private, and return the decision.

    A player's own move, such as a guess, is private if it was made in private or others must not
    see it.
    """
    game = record.game
    is_private = game.audience is Audience.PRIVATE or (
        is_own_move and (game.hides_guesses or is_from_private_message(request, record))
    )
    request.decide_privacy(is_private)
    return is_private


async def show(app: App, request: Request, record: Record[Game], *notes: str) -> None:
    """Redraw the board that was clicked or, for any other request, post a new one."""
    origin = request.origin
    if decide_privacy(request, record):
        await show_privately(app, request, record, *notes)
    elif isinstance(request, Click) and origin and is_from_private_message(request, record):
        app.delivery.sent.of(record.id).messages.pop(origin.id, None)
        await request.defer()
        await show_publicly(app, request, record, notes)
        await request.edit(MOVED)
    else:
        await show_publicly(app, request, record, notes, on=origin)


def is_from_private_message(request: Request, record: Record[Game]) -> bool:
    """Say whether a request comes from a private message other than the game's board."""
    origin = request.origin
    return bool(origin and origin.ephemeral and origin.id != record.message_id)


async def show_publicly(
    app: App,
    request: Request,
    record: Record[Game],
    notes: Sequence[str] = (),
    on: Posted | None = None,
) -> Posted | None:
    """Draw the public board on the message that was clicked, or on a new one, which is returned."""
    delivery, posted, is_all_sent = app.delivery, None, False
    sent = delivery.sent.of(record.id)
    sent.answering += 1
    try:
        record = await record_origin(app, request, await _latest(app, record))
        board = _with_notes(await app.draw(record, request), notes)
        if on and isinstance(request, Click):
            if on.id != record.message_id:
                record = await delivery.add_board(record, on)
            with sent.message(on.id).editing(record.revision, board):
                await request.edit(board)
            delivery.record_reached(record, on)
        elif posted := await _post(app, request, record, board):
            with best_effort("record a board"):
                record = await delivery.add_board(record, posted, request.id, board)
        _lend_request_to_worker(request, sent)
        is_all_sent = _is_all_sent(record, board, sent) and not delivery.is_awake(record.id)
    finally:
        sent.answering -= 1
        if not is_all_sent:
            delivery.wake(record.id)
    if is_all_sent:
        with best_effort("record a delivery"):
            await app.store.deliveries.finish(record, shown=True)
    return posted


async def show_privately(app: App, request: Request, record: Record[Game], *notes: str) -> None:
    """Show a player their own view, and have everyone else's brought up to date."""
    try:
        record = await keep_board_reachable(app, request, await _latest(app, record))
        await redraw_view(app, request, record, *notes)
        _lend_request_to_worker(request, app.delivery.sent.of(record.id))
    finally:
        if record.game.audience is not Audience.PRIVATE:
            app.delivery.wake(record.id)


async def redraw_view(app: App, request: Request, record: Record[Game], *notes: str) -> None:
    """Draw a player's own view, in place if the request comes from it."""
    is_in_place = is_from_private_message(request, record) and _is_its_button(request, record)
    view = request.origin if is_in_place else None
    viewer = Viewer(request.player, request.language, view.id if view else None)
    board = _with_notes(await app.draw_own(record, viewer, request), notes)
    if view and isinstance(request, Click):
        await edit_origin(app, request, record, board, viewer)
    elif view := await request.send_private(board):
        app.drafts.on(view.id, is_new=True)
        app.delivery.sent.add_token(record.id, view, viewer).set_to(record.revision, board)
        _wake_if_behind(app, record, view)


async def show_refusal(app: App, click: Click, record: Record[Game], refusal: Refusal) -> None:
    """Put a refusal on the private view that was clicked, so that its keypad stays on screen."""
    note = f"⚠️ {explain(refusal, click.language)}"
    await redraw_view(app, click, await _latest(app, record), note)


async def edit_origin(
    app: App, click: Click, record: Record[Game], board: Page, viewer: Viewer | None = None
) -> None:
    """Put a drawing of this revision, such as a question, on the message that was clicked."""
    if not (origin := click.origin):
        await click.edit(board)
        return
    try:
        with app.delivery.sent.of(record.id).message(origin.id).editing(record.revision, board):
            await click.edit(board)
        if viewer:  # not sooner: a token works only once its interaction is answered
            app.delivery.sent.add_token(record.id, origin, viewer)
    finally:
        _wake_if_behind(app, record, origin)


async def record_origin(app: App, request: Request, record: Record[G]) -> Record[G]:
    """Store what a request shows of a public game's channel and board."""
    if record.game.audience is Audience.PRIVATE:
        return record
    if request.place.bot_can_view != record.place.bot_can_view:
        record = await app.store.set_bot_can_view(record, request.place.bot_can_view)
    origin = request.origin
    is_lost = not record.message_id  # as when the bot was killed while posting it
    if origin and is_lost and not origin.ephemeral and _is_its_button(request, record):
        record = await app.delivery.add_board(record, origin)
    return record


async def keep_board_reachable(app: App, request: Request, record: Record[G]) -> Record[G]:
    """Keep a click's token for editing the board, where the bot cannot use the channel.

    The click is deferred for that, since a private answer would point the token at itself.
    """
    record, origin = await record_origin(app, request, record), request.origin
    if origin and origin.id == record.message_id:
        if not app.messages.can_reach(record.place):
            await request.defer()
        app.delivery.record_reached(record, origin)
    return record


def _is_its_button(request: Request, record: Record[Game]) -> bool:
    """Say whether a request is a click on one of this game's own controls."""
    return isinstance(request, Click) and request.target.game_id == record.id


async def _latest(app: App, record: Record[Game]) -> Record[Game]:
    """Return the game to draw: this one, unless a later move has already been saved."""
    is_behind = record.revision < app.delivery.sent.of(record.id).revision
    return await app.store.get(record.id) if is_behind else record


async def _post(app: App, request: Request, record: Record[Game], board: Page) -> Posted | None:
    """Post a new board. Return None if it may have been lost, which the worker will find out."""
    with best_effort("record a board"):
        await app.store.deliveries.expect_board(record, request.id, request.response_token)
    try:
        if request.response_token or not request.bot_may_post:
            return await request.post(board)
        # A follow-up has no nonce, so one whose receipt was lost could never be found.
        return await app.messages.send(record.place, board, str(request.id))
    except DISCORD_FAULTS as fault:
        if not is_final(fault):
            return None
        await app.store.deliveries.forget_message(record, request.id)
        raise


def _lend_request_to_worker(request: Request, sent: SentGame) -> None:
    """Let the worker post through this request, where the bot may not post by itself."""
    sent.request = None if request.bot_may_post else request


def _is_all_sent(record: Record[Game], board: Page, sent: SentGame) -> bool:
    """Say whether an answer has left the worker nothing to do, as in most games of one player."""
    is_alone = list(sent.messages) == [record.message_id] and sent.answering == 1
    has_work = record.other_messages or board.news_after(record.announced)
    return (
        is_alone and not has_work and sent.message(record.message_id or 0).revision >= sent.revision
    )


def _wake_if_behind(app: App, record: Record[Game], posted: Posted) -> None:
    """Wake the worker if a message is out of date, or an old view is left to delete."""
    sent = app.delivery.sent.of(record.id)
    is_stale = sent.message(posted.id).revision < max(sent.revision, record.revision)
    if is_stale or any(each.is_replaced for each in sent.messages.values()):
        app.delivery.wake(record.id)


def _with_notes(board: Page, notes: Sequence[str]) -> Page:
    """Add lines to the top of a board's prompt."""
    return replace(board, prompt=[*notes, *board.prompt]) if notes else board
