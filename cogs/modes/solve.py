"""Solve: a private board for the clues of a game that is being played elsewhere."""

from bot.language import N_, Language
from bot.storage.records import Record
from bot.words import solve as words
from bot.words.refusals import explain
from cogs import moves
from cogs.callers import Caller, Click
from cogs.components import Board, Tone, button, fixed_width, form, small_print
from cogs.delivery import show
from cogs.modes import why
from cogs.modes.mode import Control, Mode
from hitblow.clue_list import MAX_CHARACTERS
from hitblow.games.hunt import Hunt
from hitblow.games.solve import Solve
from hitblow.lies import MOST_TURNS
from hitblow.palette import Palette
from hitblow.refusals import Reason, Refusal

_MOST_NOTES = 5


async def start(caller: Caller, palette: Palette, text: str, total_first: bool, lies: int) -> None:
    await _check_no_contest(caller)
    game, left_out = Solve(
        rules=palette.rules,
        colours=palette.colours,
        player=caller.player,
        total_first=total_first,
        lies=lies,
    ).with_clues(text)
    await caller.defer(private=True)
    record = await caller.app.referee.begin(caller, game, caller.place)
    await show(caller, record, *_notes(left_out, caller.language))


async def ask_clue(click: Click, record: Record[Solve]) -> None:
    _ = click.language
    await _check_no_contest(click)
    asked = form(record, "clue", _("Add a clue"), _("A guess and its score"), _)
    await click.ask(asked._replace(most=MAX_CHARACTERS))


async def add_clue(click: Click, record: Record[Solve]) -> None:
    await _check_no_contest(click)
    notes = _notes(record.game.with_clues(click.value)[1], click.language)
    await click.defer(private=True)
    await moves.play(
        click, record, lambda g: g.with_clues(click.value)[0], retry=True, notes=lambda g: notes
    )


async def take_back(click: Click, record: Record[Solve]) -> None:
    await _check_no_contest(click)
    await moves.play(click, record, Solve.undone)


async def _check_no_contest(caller: Caller) -> None:
    """In any server, since the solver is only a DM away."""
    for record in await caller.app.store.contests_of(caller.player):
        is_abandoned = not record.of(Hunt).game.has_begun and caller.app.referee.is_idle(record)
        if record.game.has_joined(caller.player) and not is_abandoned:
            raise Refusal(Reason.IN_A_CONTEST, link=record.link)


def _notes(left_out: list[Refusal], _: Language) -> list[str]:
    return [f"⚠️ {explain(refusal, _)}" for refusal in left_out[:_MOST_NOTES]]


def draw(record: Record[Solve], _: Language) -> Board:
    game = record.game
    is_full = len(game.turns) >= MOST_TURNS
    buttons = [
        button(record, _("Add a clue"), "ask-clue", main=True, disabled=is_full),
        button(record, _("Undo"), "undo", disabled=not game.turns),
        *why.offer(record, _),
    ]
    lines = [_("**Solver**"), *small_print(game, _), *fixed_width(words.table(game, _))]
    tone = Tone.CALLED_OUT if game.in_conflict else Tone.ASKING
    return Board(lines, [buttons], words.findings(game, _), tone)


MODE = Mode[Solve](
    game=Solve,
    title=N_("Solver"),
    draw=draw,
    typing=None,
    controls={
        "ask-clue": Control(ask_clue, any_revision=True),
        "clue": Control(add_clue, any_revision=True),
        "undo": Control(take_back),
        "why": Control(why.tell),
    },
)
