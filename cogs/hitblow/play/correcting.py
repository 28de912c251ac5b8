"""Correcting an earlier score: pick it from a menu, then tap the true one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cogs.hitblow.play import moves
from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Control
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.requests import Click
from cogs.hitblow.ui.height import PRIVATE_SCREEN, trimmed
from cogs.hitblow.ui.ids import game_id
from cogs.hitblow.ui.page import Button, Menu, Page, Tone
from cogs.hitblow.ui.parts import button, fixed_width
from cogs.hitblow.ui.score_keys import score_keys
from hitblow.games.game import Game
from hitblow.rules import Score
from hitblow.text.charts import clue_table
from hitblow.text.language import N_, Language
from hitblow.text.terms import answered, turn_name, with_key


def menu(record: Record[Game], placeholder: str, _: Language) -> Menu:
    """Build the menu of earlier scores."""
    choices = {str(n): answered(record.game, n, _) for n in range(1, len(record.game.turns) + 1)}
    return Menu(placeholder, game_id(record, "pick"), choices)


def question(record: Record[Game], turn: int, others: Sequence[Button], _: Language) -> Page:
    """Draw the page that asks for one turn's true score."""
    game, back = record.game, button(record, _("Back"), "show")
    guess = game.guess_to_score(turn)
    rows = score_keys(game, game_id(record, "correct", turn), [*others, back], _)
    sentence = N_("{turn}: what is the true score of **{guess}**?")
    asked = _(sentence, turn=turn_name(turn, game, _), guess=game.variant.pegs(guess))
    table = ["\n".join(fixed_width(clue_table(game, game.clues, _)))] if game.turns else []
    page = Page(table, rows, with_key(asked, guess, game, _), Tone.ASKING)
    return trimmed(page, table, PRIVATE_SCREEN)


async def pick(app: App, click: Click, record: Record[Game], *others: Button) -> None:
    """Ask for the true score of the turn that was picked from the menu."""
    drawing = partial(question, record, int(click.value), others, app.drawer.language_of(record))
    board = await app.solver.compute(click, record.game.rules, drawing)
    await click.edit(board)


async def _correct(app: App, click: Click, record: Record[Any]) -> None:
    """Save a corrected score. The button's value is the turn, the hits and the blows."""
    turn, said = int(click.value[:-2]), Score(*map(int, click.value[-2:]))
    await moves.play(app, click, record, lambda game: game.corrected(click.player, turn, said))


async def _go_back(app: App, click: Click, record: Record[Game]) -> None:
    """Redraw the board without a correction.

    The menu gets a new id, since a client remembers a menu's choice by its id.
    """
    board, visit = await app.drawer.board(record, click), str(click.id % 10**15)
    rows = [
        [each._replace(id=each.id + visit) if isinstance(each, Menu) else each for each in row]
        for row in board.rows
    ]
    await click.edit(replace(board, rows=rows))


CORRECTING: dict[str, Control[Any]] = {
    "pick": Control(pick, needs_latest_revision=True, value=r"\d\d?"),
    "correct": Control(_correct, needs_latest_revision=True, value=r"\d{3,4}"),
    "show": Control(_go_back, needs_latest_revision=True),
}
