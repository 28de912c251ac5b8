"""Solve: a private board for the clues of a game that is being played elsewhere."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range

from cogs.hitblow.modes.solve.board import draw
from cogs.hitblow.play import answers, correcting, explaining, moves
from cogs.hitblow.play.app import App
from cogs.hitblow.play.commands import choose_rules, context_of, guarded
from cogs.hitblow.play.mode import Control, Job, Mode
from cogs.hitblow.play.review import NOTHING_TO_REVIEW, review_controls, show_private_review
from cogs.hitblow.storage.games import KEPT_SECONDS
from cogs.hitblow.storage.records import Record
from cogs.hitblow.system import clock
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.form import form, text_field
from cogs.hitblow.ui.ids import game_id
from cogs.hitblow.ui.options import (
    Length,
    Lies,
    RuleOptions,
    Text,
    describe_rules,
    describe_scoring_and_lies,
)
from cogs.hitblow.ui.page import Page, in_pages
from cogs.hitblow.ui.parts import button
from cogs.hitblow.ui.rankings import as_text
from hitblow.clue_list import MAX_CHARACTERS, USUAL, LeftOut
from hitblow.games.solve import Solve
from hitblow.notation import MAX_TEXT
from hitblow.refusals import Refusal
from hitblow.rules import Score
from hitblow.text import solve as words
from hitblow.text.language import N_
from hitblow.text.refusals import WRONG_MODE
from hitblow.text.terms import rules_line
from hitblow.variant import Variant

_ROOM_ON_THE_BOARD = 1000  # characters, for warnings


@app_commands.command(description=N_("Solve a game that you are playing elsewhere"))
@app_commands.describe(clues=N_("Your guesses and scores so far, like 1234 1H1B, 5678 0 2"))
@describe_scoring_and_lies
@describe_rules
@guarded
async def solve(
    interaction: discord.Interaction,
    clues: Range[str, 1, MAX_CHARACTERS] = "",
    scoring: str = "hit-blow",
    lies: Lies = 0,
    rules: str | None = None,
    length: Length | None = None,
    digits: Text | None = None,
    repeats: bool | None = None,
    leading_zero: bool | None = None,
    colours: bool | None = None,
) -> None:
    app, request = context_of(interaction)
    options = RuleOptions(rules, length, digits, repeats, leading_zero, colours)
    request.decide_privacy(True)
    variant = choose_rules(request, options, lies) if options.are_given else None
    await _begin(app, request, variant, clues, scoring, lies)


async def _begin(
    app: App,
    request: Request,
    variant: Variant | None,
    clues: str = "",
    scoring: str = "hit-blow",
    lies: int = 0,
) -> None:
    """Open a board. Without a `variant`, the rules are taken from the clues."""
    facts = moves.new_facts(request, variant or USUAL[0])
    game = Solve(**facts, total_first=scoring == "right-placed", lies=lies, takes_rules=not variant)
    game, left_out = await _read(app, request, game, clues)
    await _answer(app, request, await app.referee.begin(request, game, request.place), left_out)


async def ask_clue(app: App, click: Click, record: Record[Solve]) -> None:
    """Open the form for more clues."""
    game, _ = record.game, click.language
    about, example = (
        rules_line(game.variant, _, game.is_numeron),
        "\n".join(words.examples(game, _)),
    )
    field = text_field(_("Guesses and their scores"), about, MAX_CHARACTERS, example)
    await click.open_form(form(_("Add a clue"), game_id(record, "clue"), field))


async def add_clue(app: App, click: Click, record: Record[Solve]) -> None:
    game, left_out = await _read(app, click, record.game, click.value)

    def move(latest: Solve) -> Solve:
        """Add the clues, reading them again only if another move came meanwhile."""
        return game if latest == record.game else latest.with_clues(click.value)[0]

    await _answer(app, click, await app.referee.move(click, record, move, retry=True), left_out)


async def _read(app: App, request: Request, game: Solve, text: str) -> tuple[Solve, list[LeftOut]]:
    """Read a clue list into a game.

    A long one is treated as a search, since it can take a good part of a second.
    """
    run = app.solver.search if len(text) > MAX_TEXT else app.solver.compute
    return await run(request, game.rules, partial(game.with_clues, text))


async def _answer(app: App, request: Request, record: Record[Solve], lost: list[LeftOut]) -> None:
    """Show the board, with a warning for each text that it will not ask about."""
    _, lost = request.language, [each for each in lost if not each.guess]
    warnings = [f"⚠️ {words.warning(each, _, as_text)}" for each in lost]
    if lost and not record.game.turns:  # advice would seem to come from what they gave
        record = replace(record, game=replace(record.game, advised=None))
    first = next(iter(in_pages(warnings, _ROOM_ON_THE_BOARD)), [])
    await answers.show(app, request, record, *first)
    for page in in_pages(warnings[len(first) :])[:4]:
        await request.tell(Page(page))


async def pick(app: App, click: Click, record: Record[Solve]) -> None:
    """Ask for the score of the clue that was picked, and offer to change or remove it."""
    _, others = click.language, []
    if int(click.value) <= len(record.game.turns):
        others.append(button(record, _("Change the guess"), "ask-guess", click.value))
        others.append(button(record, _("Remove"), "remove", click.value))
    await correcting.pick(app, click, record, *others)


async def ask_guess(app: App, click: Click, record: Record[Solve]) -> None:
    """Open the form for correcting a clue's guess."""
    _, game = click.language, record.game
    field = text_field(_("The right guess"), rules_line(game.variant, _, game.is_numeron))
    await click.open_form(form(_("Change the guess"), game_id(record, "guess", click.value), field))


async def explain(app: App, click: Click, record: Record[Solve]) -> None:
    game = record.game
    if not await app.solver.compute(click, game.rules, lambda: game.can_be_explained):
        raise Refusal(WRONG_MODE)
    await explaining.explain(app, click, record, game.clues)


async def review(app: App, click: Click, record: Record[Solve]) -> None:
    """Review a game that was pasted whole."""
    game = record.game
    if not await app.solver.compute(click, game.rules, lambda: game.is_won):
        raise Refusal(NOTHING_TO_REVIEW)
    await show_private_review(app, click, record, game.clues, game.clues[-1].guess)


def _move_control(
    move: Callable[[Solve, Click], Solve | None], value: str = r"(?s).*"
) -> Control[Solve]:
    """Build a control that makes one move."""

    async def action(app: App, click: Click, record: Record[Solve]) -> None:
        await moves.play(app, click, record, lambda game: move(game, click) or game)

    return Control(action, needs_latest_revision=True, value=value)


MODE = Mode[Solve](
    game=Solve,
    title=N_("Solver"),
    pitch=N_("Get help with a game that you are playing elsewhere."),
    start=lambda app, click, setup: _begin(
        app, click, setup.variant() if setup.preset else None, lies=setup.lies
    ),
    commands=[solve],
    controls={
        **correcting.CORRECTING,
        "pick": Control(pick, needs_latest_revision=True, value=r"\d\d?"),
        "remove": _move_control(lambda game, click: game.removed(int(click.value)), r"\d\d?"),
        "ask-guess": Control(ask_guess, needs_latest_revision=True, value=r"\d\d?"),
        "guess": _move_control(
            lambda game, click: game.with_guess_corrected(int(click.target.value or 0), click.value)
        ),
        "ask-clue": Control(ask_clue),
        "clue": Control(add_clue),
        "score": _move_control(
            lambda game, click: game.answered(Score(*map(int, click.value))), r"\d\d"
        ),
        "skip": _move_control(lambda game, click: game.skipped()),
        "swap": _move_control(lambda game, click: game.with_order_swapped()),
        "slip": _move_control(lambda game, click: game.with_slip_mended(click.value)),
        "undo": _move_control(lambda game, click: game.undone()),
        "anyway": _move_control(lambda game, click: game.forgiving()),
        "repeats": _move_control(lambda game, click: game.with_repeats()),
        **dict.fromkeys(
            explaining.ACTIONS, Control(explain, needs_latest_revision=True, value=explaining.VALUE)
        ),
        **review_controls(review),
        "why": Control(explaining.tell_why, needs_latest_revision=True),
    },
    draw=draw,
    jobs=[Job(lambda app: app.store.expire(Solve, clock.now() - KEPT_SECONDS), 3600)],
)
