"""Giving a code by tapping."""

from typing import Any

from bot.storage.records import Record
from bot.text.language import N_
from cogs.play import moves
from cogs.play.drafts import Draft
from cogs.play.mode import App, Control
from cogs.transport.requests import Click
from hitblow.games.game import Game
from hitblow.refusals import Refusal
from hitblow.rules import may_follow


async def open_keypad(app: App, click: Click, record: Record[Game]) -> None:
    await app.boards.answer_privately(click, record)


async def _tap(app: App, click: Click, record: Record[Game]) -> None:
    """Taps count in the order that they came. One that others wait behind is not drawn."""
    draft = app.drafts.on(click.origin.id if click.origin else None)
    draft.last_tap = click.id
    async with click.holding(draft.lock):
        await _apply(app, click, await app.store.get(record.id), draft)
    await click.defer()


async def _apply(app: App, click: Click, record: Record[Game], draft: Draft) -> None:
    if not (entry := app.entry(record.game, click.player)):
        await open_keypad(app, click, record)  # which says how things stand
        return
    digits, draft.purpose = draft.digits_for(entry.purpose), entry.purpose
    draft.digits = digits[:-1] if click.target.action == "erase" else digits
    if click.target.action == "key" and may_follow(digits, click.value, record.game.rules):
        draft.digits += click.value
    if click.target.action == "enter":
        await _enter(app, click, record, draft)
    elif draft.last_tap == click.id:
        await app.boards.redraw_own(click, record)


async def _enter(app: App, click: Click, record: Record[Game], draft: Draft) -> None:
    """A code that is refused stays, to be corrected."""
    digits, me = draft.digits, click.player

    def move(game: Game) -> Game:
        entry = app.entry(game, me)
        if not entry or entry.purpose != draft.purpose or len(digits) < game.rules.length:
            raise Refusal(N_("Fill every place before you press Enter."))
        return entry.submit(digits)

    draft.digits = ""
    try:
        await moves.play_own(app, click, record, move)
    except Refusal:
        draft.digits = digits
        await app.boards.redraw_own(click, record)
        raise


KEYPAD: dict[str, Control[Any]] = {
    "keypad": Control(open_keypad),
    "key": Control(_tap, value=r"\d"),
    "erase": Control(_tap),
    "enter": Control(_tap),
}
