"""Solve: a private board for the clues of a game that is being played elsewhere."""

from functools import partial

from discord.app_commands import Range

from bot.storage.games import KEPT_SECONDS
from bot.storage.records import Record
from bot.system import clock
from bot.text import solve as words
from bot.text.language import N_, Language
from bot.text.refusals import explain
from bot.text.terms import rules_line
from cogs.play import moves, why
from cogs.play.commands import subcommand
from cogs.play.mode import App, Control, Job, Mode
from cogs.transport.requests import Click, Request
from cogs.ui.board import Board, Tone
from cogs.ui.form import Form, TextField
from cogs.ui.ids import game_id
from cogs.ui.options import LIES, SCORING, Lies, Option
from cogs.ui.parts import button, fixed_width, more_games, small_print
from hitblow.clue_list import MAX_CHARACTERS
from hitblow.games.solve import Solve
from hitblow.lies import MOST_TURNS
from hitblow.palette import Palette
from hitblow.refusals import Refusal

_MOST_NOTES = 5


@subcommand(
    N_("Solve a game that you are playing elsewhere"),
    Option(N_("clues"), N_("Your guesses and scores so far, like 1234 1H1B, 5678 0 2")),
    SCORING,
    LIES,
)
async def solve(
    app: App,
    request: Request,
    palette: Palette,
    clues: Range[str, 1, MAX_CHARACTERS] = "",
    scoring: str = "hit-blow",
    lies: Lies = 0,
) -> None:
    game = Solve(
        rules=palette.rules,
        colours=palette.colours,
        player=request.player,
        total_first=scoring == "right-placed",
        lies=lies,
    )
    request.private = True
    game, left_out = await app.solver.compute(request, game.rules, partial(game.with_clues, clues))
    record = await app.referee.begin(request, game, request.place)
    await app.boards.answer(request, record, *_notes(left_out, request.language))


async def ask_clue(app: App, click: Click, record: Record[Solve]) -> None:
    _ = click.language
    field = TextField(
        _("A guess and its score"), rules_line(record.game.palette, _), MAX_CHARACTERS
    )
    await click.open_form(Form(_("Add a clue"), game_id(record, "clue"), [field]))


async def add_clue(app: App, click: Click, record: Record[Solve]) -> None:
    read = partial(record.game.with_clues, click.value)
    notes = _notes((await app.solver.compute(click, record.game.rules, read))[1], click.language)
    await moves.play(
        app,
        click,
        record,
        lambda g: g.with_clues(click.value)[0],
        retry=True,
        notes=lambda g: notes,
    )


async def take_back(app: App, click: Click, record: Record[Solve]) -> None:
    await moves.play(app, click, record, Solve.undone)


def _notes(left_out: list[Refusal], _: Language) -> list[str]:
    return [f"⚠️ {explain(refusal, _)}" for refusal in left_out[:_MOST_NOTES]]


def draw(record: Record[Solve], _: Language) -> Board:
    game = record.game
    is_full = len(game.turns) >= MOST_TURNS
    buttons = [
        button(record, _("Add a clue"), "ask-clue", main=True, disabled=is_full),
        button(record, _("Undo"), "undo", disabled=not game.turns),
        *why.offer(record, _),
        more_games(_),
    ]
    lines = [_("**Solver**"), *small_print(game, _), *fixed_width(words.table(game, _))]
    tone = Tone.CALLED_OUT if game.in_conflict else Tone.ASKING
    return Board(lines, [buttons], words.findings(game, _), tone)


MODE = Mode[Solve](
    game=Solve,
    title=N_("Solver"),
    pitch=N_("Get help with a game that you are playing elsewhere."),
    start=lambda app, click, setup: solve.action(app, click, setup.palette(), lies=setup.lies),
    commands=[solve],
    controls={
        "ask-clue": Control(ask_clue),
        "clue": Control(add_clue),
        "undo": Control(take_back, current=True),
        "why": Control(why.tell, current=True),
    },
    draw=draw,
    jobs=[Job(lambda app: app.store.expire(Solve, clock.now() - KEPT_SECONDS), 3600)],
)
