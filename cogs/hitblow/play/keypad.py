"""Giving a code by tapping."""

from typing import Any

from cogs.hitblow.play import answers
from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Control
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.page import Page
from hitblow.games.game import Game
from hitblow.refusals import Refusal
from hitblow.rules import may_follow
from hitblow.text.language import N_

_NOT_FULL = N_("Fill every place before you press Enter.")
_LOST = N_("I restarted or waited too long, and lost the digits that you tapped: tap them again.")
_MOVED_ON = N_("The game moved on while you were tapping, so I sent nothing.")


async def open_keypad(app: App, click: Click, record: Record[Game]) -> None:
    """Show a player their private view, which has the keypad if they have a code to give."""
    await answers.show_privately(app, click, record, *app.drafts.hint_for(record, click.player))


async def ask_on_own_view(app: App, request: Request, record: Record[Game], question: Page) -> None:
    """Ask a player a question, on the message that will be their view once they answer."""
    if isinstance(request, Click) and answers.is_from_private_message(request, record):
        assert request.origin is not None
        app.views.forget(record.id, request.origin.id)  # or another's move would redraw it
        await request.edit(question)
    elif posted := await request.send_private(question):
        app.drafts.on(posted.id, is_new=True)


async def _tap(app: App, click: Click, record: Record[Game]) -> None:
    """Add a digit to the draft, or erase its last one."""
    draft = app.drafts.on(click.origin.id if click.origin else None)
    if entry := app.drawer.keypad_entry(record.game, click.player):
        digits = draft.digits_for(entry.purpose, record.game.round)
        draft.purpose, draft.round = entry.purpose, record.game.round
        draft.digits = digits[:-1] if click.target.action == "erase" else digits
        if click.target.action == "key" and may_follow(digits, click.value, record.game.rules):
            draft.digits += click.value
    await answers.redraw_view(app, click, record, *app.drafts.hint_for(record, click.player))


async def _enter(app: App, click: Click, record: Record[Game]) -> None:
    """Send the draft as a move. Unless the move is saved, the digits stay."""
    draft = app.drafts.on(click.origin.id if click.origin else None)
    digits, purpose, in_round = draft.digits, draft.purpose, draft.round

    def move(game: Game) -> Game:
        game.check_live()
        game.check_round(in_round if digits else game.round)
        entry = app.drawer.keypad_entry(game, click.player)
        if not entry or (digits and entry.purpose != purpose):
            raise Refusal(_MOVED_ON)
        if len(digits) < game.rules.length:
            raise Refusal(_LOST if draft.may_have_lost_digits else _NOT_FULL)
        return entry.submit(digits)

    draft.digits = ""
    try:
        saved = await app.referee.move(click, record, move, retry=True)
    except Exception:
        draft.digits, draft.may_have_lost_digits = digits, False
        raise
    draft.may_have_lost_digits = False
    await answers.show_privately(app, click, saved)


KEYPAD: dict[str, Control[Any]] = {
    "keypad": Control(open_keypad),
    "key": Control(_tap, value=r"\d"),
    "erase": Control(_tap),
    "enter": Control(_enter),
    "refresh": Control(open_keypad),
}
