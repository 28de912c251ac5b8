"""The Why? button, for a proof whose candidates are too many to name on the board."""

from functools import partial

from bot.storage.records import Record
from bot.text.language import Language
from bot.text.terms import code_list
from cogs.play.mode import App
from cogs.transport.requests import Click
from cogs.ui.board import ROOM, Board, Button, size_of
from cogs.ui.parts import button
from hitblow.games.game import Game
from hitblow.proofs import only_counted
from hitblow.refusals import Reason, Refusal


def offer(record: Record[Game], _: Language) -> list[Button]:
    proof = only_counted(record.game.rules, record.game.clues, record.game.lies)
    return [button(record, _("Why?"), "why")] if proof else []


async def tell(app: App, click: Click, record: Record[Game]) -> None:
    game, _ = record.game, click.language
    work = partial(only_counted, game.rules, game.clues, game.lies)
    if not (proof := await app.solver.compute(click, game.rules, work)):
        raise Refusal(Reason.NOT_CALLED_OUT)
    each = size_of([game.palette.show(proof.codes[0]), ""])
    listed = code_list(proof.codes[: (ROOM - 200) // each], game.palette, _, of=proof.left)
    await click.whisper(Board([_("These are the candidates that the other scores leave:"), listed]))
