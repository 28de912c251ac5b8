"""`hitblow contest`: a plain judge protocol on the `repeats` rules."""

import sys

from bot.cli.streams import lines
from hitblow import PRESETS, parse_score
from hitblow.games.bot_guesses import BotGuesses
from hitblow.refusals import Refusal


def contest() -> int:
    """Print a guess, read "right placed", and end after `4 4`. A lie gets `0`."""
    game = BotGuesses(rules=PRESETS["repeats"], player=1, seed=0).with_bots_turn()
    answers = lines()
    while game.guess:
        print(game.guess, flush=True)
        if (line := next(answers, None)) is None:
            print("The judge stopped answering.", file=sys.stderr)
            return 1
        try:
            said = parse_score(line, game.rules, total_first=True)
        except Refusal:
            break
        game = game.answered(game.player, said).with_bots_turn()
    if not game.outcome:
        print(0, flush=True)
    return 0
