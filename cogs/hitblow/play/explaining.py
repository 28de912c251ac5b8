"""The Explain and Why? buttons, which privately give the reasons behind a board."""

from collections.abc import Sequence
from functools import partial

from cogs.hitblow.play import step_pages
from cogs.hitblow.play.app import App
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.requests import Click
from cogs.hitblow.ui.page import ROOM, Button, Page, size_of
from cogs.hitblow.ui.parts import button
from hitblow.deduction import counts
from hitblow.games.game import Game
from hitblow.proofs import only_counted
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Clue
from hitblow.text.language import Language
from hitblow.text.proofs import in_words
from hitblow.text.terms import code_list

ACTIONS = ("explain", "step", "back")  # of the buttons that open an explanation, and turn its pages
VALUE = r"\d{0,3}"  # the step that such a button leads to


async def explain(
    app: App,
    click: Click,
    record: Record[Game],
    clues: tuple[Clue, ...],
    first: int = 1,
    others: Sequence[Button] = (),
) -> None:
    """Privately show one step from some clues to their one code.

    That is the step which the button names, or else `first`. `others` are further buttons.
    """
    click.decide_privacy(True)
    number, rules = int(click.value or first), record.game.rules
    work = partial(step_pages.draw, record, clues, number, list(others), click.language)
    is_opening = click.target.action == "explain"  # a pasted list may take long to work out
    page = await (app.solver.search if is_opening else app.solver.compute)(click, rules, work)
    if click.origin and click.origin.ephemeral and not is_opening:
        async with click.holding(app.views.locks[record.id, click.player]):
            app.views.forget(record.id, click.origin.id)  # or a keypad would be drawn over it
            await click.edit(page)
    else:
        await click.send_private(page)


def why_button(record: Record[Game], _: Language, brief: bool = False) -> list[Button]:
    """Offer Why? if a proof only counts its candidates, or its `brief` form leaves any out."""
    game = record.game
    is_shortened = brief and in_words(game, _, brief=True) != in_words(game, _)
    has_more = is_shortened or only_counted(game.rules, game.clues, game.lies)
    return [button(record, _("Why?"), "why")] if has_more else []


async def tell_why(app: App, click: Click, record: Record[Game]) -> None:
    """Privately give what a board left out of its proof."""
    work = partial(_reasons, record.game, click.language)
    await click.tell(Page(await app.solver.compute(click, record.game.rules, work)))


def _reasons(game: Game, _: Language) -> list[str]:
    """List the candidates that a proof only counts, or else give the proof in full."""
    if counts(game.rules, game.clues, game.lies)[-1]:
        raise Refusal(Reason.NOT_CALLED_OUT)
    if not (proof := only_counted(game.rules, game.clues, game.lies)):
        return in_words(game, _)
    each = size_of([game.variant.show(proof.codes[0]), ""])
    listed = code_list(proof.codes[: (ROOM - 200) // each], game.variant, _, of=proof.left)
    return [_("These are the candidates that the other scores leave:"), listed]
