"""`hitblow solve`: what is left, and what to guess next."""

import json
import sys
from collections.abc import Sequence

from bot.cli.streams import lines, say
from bot.text import solve as words
from bot.text.language import Language
from bot.text.refusals import explain
from hitblow.deduction import remaining
from hitblow.games.solve import Solve
from hitblow.lies import smallest_conflict
from hitblow.refusals import Refusal


def solve(game: Solve, clues: Sequence[str], as_json: bool, _: Language) -> int:
    """Answer for the clues or, with none, after each line. Returns the exit code."""
    answered, faults = False, 0
    if not clues and sys.stdin and sys.stdin.isatty():
        print(
            _('Type a clue on each line, like "1234 1H2B". "undo" takes one back.'), file=sys.stderr
        )
    for text in [" ".join(clues)] if clues else lines():
        try:
            game, left_out = (
                (game.undone(), []) if text.lower() == "undo" else game.with_clues(text)
            )
        except Refusal as refusal:
            left_out = [refusal]
        for why in left_out:
            print(explain(why, _), file=sys.stderr)
        answered, faults = True, faults + len(left_out)
        _answer(game, as_json, _)
    if not answered:
        _answer(game, as_json, _)
    return 2 if faults else int(game.in_conflict)


def _answer(game: Solve, as_json: bool, _: Language) -> None:
    game = game.with_bots_turn()
    if not as_json:
        say(*words.table(game, _), *words.findings(game, _))
        return
    left = remaining(game.rules, game.clues, game.lies).texts()
    turns = [] if left else smallest_conflict(game.rules, game.clues, game.lies)
    say(
        json.dumps(
            {"count": len(left), "candidates": left, "guess": game.advised, "conflict": turns}
        )
    )
