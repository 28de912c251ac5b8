"""The Explain and Why? buttons, which privately give the reasons behind a board."""

from functools import partial

from cogs.hitblow.play.app import App
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.requests import Click
from cogs.hitblow.ui.page import ROOM, Button, Page, Tone, in_pages, size_of
from cogs.hitblow.ui.parts import button, more_games
from hitblow.games.game import Game
from hitblow.proofs import only_counted
from hitblow.refusals import Reason, Refusal
from hitblow.riddles import steps
from hitblow.rules import Clue
from hitblow.text.explanations import step_lines
from hitblow.text.language import Language
from hitblow.text.terms import code_list
from hitblow.variant import Variant


async def explain(app: App, click: Click, variant: Variant, clues: tuple[Clue, ...]) -> None:
    """Privately show every step that leads from some clues to their one code."""
    _ = click.language
    found = await app.solver.search(
        click, variant.rules, partial(steps.explain, variant.rules, clues)
    )
    lines = [f"{n}. {line}" for n, line in enumerate(step_lines(found, variant, _), 1)]
    for page in (pages := in_pages([_("**Step by step**"), *lines])):
        await click.send_private(
            Page(
                page,
                [[more_games(click.setup.as_text(), _)]] * (page is pages[-1]),
                tone=Tone.ENDED,
            )
        )


def why_button(record: Record[Game], _: Language) -> list[Button]:
    """Offer Why? if a game's proof has too many candidates to name on the board."""
    proof = only_counted(record.game.rules, record.game.clues, record.game.lies)
    return [button(record, _("Why?"), "why")] if proof else []


async def tell_why(app: App, click: Click, record: Record[Game]) -> None:
    """Privately list the candidates that a proof only counted."""
    game, _ = record.game, click.language
    work = partial(only_counted, game.rules, game.clues, game.lies)
    if not (proof := await app.solver.compute(click, game.rules, work)):
        raise Refusal(Reason.NOT_CALLED_OUT)
    each = size_of([game.variant.show(proof.codes[0]), ""])
    listed = code_list(proof.codes[: (ROOM - 200) // each], game.variant, _, of=proof.left)
    await click.tell(Page([_("These are the candidates that the other scores leave:"), listed]))
