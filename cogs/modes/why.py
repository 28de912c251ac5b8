"""The Why? button, for a proof whose candidates are too many to name on the board."""

from bot.language import Language
from bot.storage.records import Record
from bot.words.terms import code_list
from cogs.callers import Click
from cogs.components import Board, Button, button
from hitblow.games.game import Game
from hitblow.proofs import unnamed
from hitblow.refusals import Reason, Refusal

_ROOM = 3500  # characters, of the 4,000 in a message


def offer(record: Record[Game], _: Language) -> list[Button]:
    game = record.game
    return [button(record, _("Why?"), "why")] if unnamed(game.rules, game.clues, game.lies) else []


async def tell(click: Click, record: Record[Game]) -> None:
    game, _ = record.game, click.language
    if not (codes := unnamed(game.rules, game.clues, game.lies)):
        raise Refusal(Reason.NOT_CALLED_OUT)
    each = len(game.palette.show(codes[0]).encode("utf-16")) // 2 + 1
    listed = code_list(codes, game.palette, _ROOM // each, _)
    await click.whisper(Board([_("These are the candidates that the other turns leave:"), listed]))
