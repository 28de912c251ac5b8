"""The actions that the modes share in which people guess."""

import re
from functools import partial
from typing import Any

from cogs.hitblow.play import moves
from cogs.hitblow.play.app import App
from cogs.hitblow.play.drawer import Entry, Viewer
from cogs.hitblow.play.keypad import KEYPAD
from cogs.hitblow.play.mode import Control
from cogs.hitblow.play.review import review_clicked, review_controls
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.page import Button
from cogs.hitblow.ui.parts import button, code_form
from hitblow.games.hunt import Hunt
from hitblow.refusals import Refusal


def is_a_move(game: Hunt, text: str, addressed: bool) -> bool:
    """Say whether some text is meant as a guess, even an illegal one."""
    try:
        digits = game.variant.read(text)
    except Refusal:
        return False
    # In open chat 10:35 and 12/30 are not guesses, and nor are initials that may be a word.
    could_be_chat = re.search(r"\d\s*[^\d\s]|[^\d\s]\s*\d|^[A-Z]?[a-z]+$", text)
    return addressed or (len(digits) == game.rules.length and not could_be_chat)


async def ask_guess(app: App, click: Click, record: Record[Hunt]) -> None:
    """Open the form for a guess, if it is the player's turn.

    On a phone the form covers the board, so it repeats the top of the player's view, without the
    small print.
    """
    _ = click.language
    record.game.check_turn(click.player)
    # Nobody is named as waiting, since a click that has been deferred cannot open a form.
    view = await app.drawer.own_view(record, Viewer(click.player, _))
    clues = [line for line in view.lines if not line.startswith("-# ")]
    await click.open_form(code_form(record, "guess", _("Guess"), _("Your guess"), _, clues))


async def guess(
    app: App, request: Request, record: Record[Hunt], text: str, in_round: int = 0
) -> None:
    """Make a guess. If it was begun `in_round`, it counts only while that round lasts."""

    def move(game: Hunt) -> Hunt:
        if in_round:
            game.check_round(in_round)
        return game.guessed(request.player, text)

    await moves.play_own(app, request, record, move)


def guess_button(record: Record[Hunt], label: str, text: str) -> Button:
    """Build a button that makes a guess. Its id ends with the code, and then any round."""
    game = record.game
    return button(record, label, "guess", f"{game.variant.parse(text)}{game.round or ''}")


async def _take_guess(app: App, click: Click, record: Record[Hunt]) -> None:
    """Make the guess that came in a form, or on a `guess_button`."""
    text, in_round = click.value, click.target.value
    if not click.fields:
        text, in_round = text[: record.game.rules.length], text[record.game.rules.length :]
    await guess(app, click, record, text, int(in_round or 0))


def entry(game: Hunt, player: int) -> Entry[Any]:
    """Describe a keypad that makes a guess."""
    return Entry("guess", "ask-guess", partial(game.guessed, player))


GUESSING: dict[str, Control[Any]] = {
    **KEYPAD,
    **review_controls(review_clicked),
    "ask-guess": Control(ask_guess),
    "guess": Control(_take_guess),
}
