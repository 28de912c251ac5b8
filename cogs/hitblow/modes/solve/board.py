"""The solver's private board."""

from cogs.hitblow.play import correcting, explaining
from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.ids import game_id
from cogs.hitblow.ui.page import Button, Page, Row, Tone, in_rows
from cogs.hitblow.ui.parts import button, more_games, rules_and_key, table
from cogs.hitblow.ui.rankings import as_text
from cogs.hitblow.ui.score_keys import score_keys
from hitblow.games.solve import Solve
from hitblow.lies import MOST_TURNS
from hitblow.text import solve as words
from hitblow.text.language import Language


def draw(record: Record[Solve], _: Language) -> Page:
    """Draw the next question about the list or, once there is none, what the clues show."""
    game = record.game
    if game.unread:
        return _question(record, _)
    is_full, tone = len(game.turns) >= MOST_TURNS, Tone.ASKING if game.left else Tone.CALLED_OUT
    add = button(record, _("Add a clue"), "ask-clue", main=True, disabled=is_full)
    undo = button(record, _("Undo"), "undo", disabled=not game.earlier)
    swap = [button(record, _("Swap"), "swap", None)] if game.can_swap else []
    slips = [button(record, game.variant.show(each.code), "slip", each.code) for each in game.slips]
    rows: list[Row] = [
        *in_rows(slips),
        _next_steps(record, _),
        [add, undo, *swap, more_games(game.chosen, _)],
    ]
    if game.turns:
        rows.insert(0, [correcting.menu(record, _("Correct or remove a clue…"), _)])
    lines = [*_heading(game, _), *table(game, game.clues, _), *words.order_taken(game, _)]
    lines += [] if game.turns else [words.how_to_begin(game, _)]
    accept = [_("Tap a code to correct that clue.")] if slips else []
    return Page(
        lines, rows, [*words.findings(game, _), *words.likely_answer(game, _), *accept], tone
    )


def _question(record: Record[Solve], _: Language) -> Page:
    game = record.game
    back = button(record, _("Back"), "back", None, disabled=not game.earlier)
    skip = button(record, _("Skip"), "skip", None)
    keys = score_keys(game, game_id(record, "score"), [back, skip], _)
    lines = [*_heading(game, _), *table(game, game.clues, _)]
    return Page(lines, keys, words.question(game, _, as_text), Tone.ASKING)


def _heading(game: Solve, _: Language) -> list[str]:
    rules = [f"-# {line}" for line in words.rules_taken(game, _)] or rules_and_key(game, _)
    return [_("**Solver**"), *rules]


def _next_steps(record: Record[Solve], _: Language) -> list[Button]:
    """Build the buttons that the clues allow: scoring the advice, or ways out of a conflict."""
    game = record.game
    if game.advised and len(game.left) > 1 and len(game.turns) < MOST_TURNS:
        return [button(record, _("Score that guess"), "pick", len(game.turns) + 1)]
    explain = button(record, _("Explain"), "explain", None)
    anyway = button(record, _("Work it out anyway"), "anyway")
    repeats = button(record, _("Allow repeats"), "repeats")
    offers = {
        explain: game.can_be_explained,
        anyway: game.forgiving(),
        repeats: game.with_repeats(),
    }
    return [*(each for each in offers if offers[each]), *explaining.why_button(record, _)]
