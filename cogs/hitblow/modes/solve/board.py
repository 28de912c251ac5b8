"""The solver's private board. Each form of it leaves out what it must to fit on a phone."""

from collections.abc import Sequence
from itertools import product

from cogs.hitblow.play import correcting, explaining
from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.height import PRIVATE_SCREEN, first_that_fits, trimmed
from cogs.hitblow.ui.ids import game_id
from cogs.hitblow.ui.page import Button, Page, Row, Tone, in_rows
from cogs.hitblow.ui.parts import button, more_games, rules_and_key, table
from cogs.hitblow.ui.rankings import as_text
from cogs.hitblow.ui.score_keys import score_keys
from hitblow.games.solve import Solve
from hitblow.lies import MOST_TURNS
from hitblow.text import solve as words
from hitblow.text.language import Language
from hitblow.text.proofs import in_words

# How many candidates to list, in the order to try them.
_LIST_LENGTHS = (words.MOST_LISTED, 12, 5, words.FEW_LISTED, 0)
_TABLE_LINE = 22  # pixels


def draw(record: Record[Solve], _: Language) -> Page:
    """Draw the next question about the list or, once there is none, what the clues show."""
    if record.game.unread:
        return _question(record, _)
    return _candidates(record, _) if record.game.left else _conflict(record, _)


def _question(record: Record[Solve], _: Language) -> Page:
    game = record.game
    back = button(record, _("Back"), "undo", disabled=not game.earlier)
    skip = button(record, _("Skip"), "skip", None)
    keys = score_keys(game, game_id(record, "score"), [back, skip], _)
    title, rules, clues = _title(_), _rules(game, _), _table(game, _)
    page = Page([title, *rules, *clues], keys, words.question(game, _, as_text), Tone.ASKING)
    return trimmed(page, [*clues, *reversed(rules[1:]), title, *rules], PRIVATE_SCREEN)


def _candidates(record: Record[Solve], _: Language) -> Page:
    game = record.game
    title, rules, clues = _title(_), _rules(game, _), _table(game, _)
    rows = _controls(record, _next_steps(record, _), _)
    notes = _order(game, _) if game.turns else [words.how_to_begin(game, _)]
    findings = [
        [*words.findings(game, _, most), *words.likely_answer(game, _)] for most in _LIST_LENGTHS
    ]
    forms = [
        ([title, *rules, *clues, *notes], findings[0]),
        *product([[*rules[:1], *clues, *notes]], findings[:2]),
        *product([[*clues, *notes], notes], findings),
    ]
    return first_that_fits([Page(top, rows, said, Tone.ASKING) for top, said in forms], _room(game))


def _conflict(record: Record[Solve], _: Language) -> Page:
    """Draw a conflict. The ways out of it matter most, then the clues, and then the proof."""
    game, why = record.game, [button(record, _("Why?"), "why")]
    steps = [button(record, _("Carry on"), "anyway")] if game.forgiving() else []
    steps += [button(record, _("Allow repeats"), "repeats")] if game.with_repeats() else []
    slips = [button(record, game.variant.show(each.code), "slip", each.code) for each in game.slips]
    accept = ["-# " + _("Tap a code to correct that clue.")] if slips else []
    full, brief = words.ways_out(game, _), words.ways_out(game, _, brief=True)
    clues, order = _table(game, _), _order(game, _)

    # Each of these is a choice, from the fullest to the shortest.
    endings = [([*full, *accept], slips), ([*brief, *accept], slips), (brief, [])]
    tops = [[_title(_), *_rules(game, _), *clues, *order], [*clues, *order], clues, []]
    proofs = [
        (in_words(game, _), explaining.why_button(record, _)),
        (in_words(game, _, brief=True), why),
        ([], why),
    ]
    pages = (
        Page(
            top,
            _controls(record, [*steps, *more], _, in_rows(codes)),
            [*words.conflict(proof, _), *ending],
            Tone.CALLED_OUT,
        )
        for (ending, codes), top, (proof, more) in product(endings, tops, proofs)
    )
    return first_that_fits(list(pages), _room(game))


def _controls(
    record: Record[Solve], steps: list[Button], _: Language, slips: Sequence[Row] = ()
) -> list[Row]:
    """Build the rows that every board has, around the `steps` that these clues allow."""
    game = record.game
    is_full = len(game.turns) >= MOST_TURNS
    menu = [correcting.menu(record, _("Correct or remove a clue…"), _)] if game.turns else []
    add = button(record, _("Add a clue"), "ask-clue", main=True, disabled=is_full)
    undo = button(record, _("Undo"), "undo", disabled=not game.earlier)
    swap = [button(record, _("Swap"), "swap", None)] if game.can_swap else []
    return [menu, *slips, [*steps, undo], [add, *swap, more_games(game.chosen, _)]]


def _next_steps(record: Record[Solve], _: Language) -> list[Button]:
    """Offer to score the advised guess or, once the secret is known, to look back."""
    game = record.game
    steps = [button(record, _("Explain"), "explain", None)] if game.can_be_explained else []
    if game.advised and len(game.left) > 1 and len(game.turns) < MOST_TURNS:
        steps.append(button(record, _("Score that guess"), "pick", len(game.turns) + 1))
    return [*steps, button(record, _("Review"), "review")] if game.is_won else steps


def _room(game: Solve) -> int:
    """Return the height to fit. Past six clues a board may scroll, so as to keep its table."""
    return PRIVATE_SCREEN + _TABLE_LINE * max(0, len(game.turns) - 6)


def _title(_: Language) -> str:
    return _("**Solver**")


def _rules(game: Solve, _: Language) -> list[str]:
    return [f"-# {line}" for line in words.rules_taken(game, _)] or rules_and_key(game, _)


def _table(game: Solve, _: Language) -> list[str]:
    """Return the table of clues as one piece of text, which can be left out whole."""
    return ["\n".join(table(game, game.clues, _))] if game.turns else []


def _order(game: Solve, _: Language) -> list[str]:
    return [f"-# {line}" for line in words.order_taken(game, _)]
