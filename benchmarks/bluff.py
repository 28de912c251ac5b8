"""Play against liars. Name some of `proofs`, `two` and `one` to run those alone."""

import sys
from collections import Counter
from random import Random

from bot.cli.measure import evaluate
from hitblow import PRESETS, Clue, next_guess, score
from hitblow.codes import all_codes, possible_scores
from hitblow.deduction import faults, remaining
from hitblow.games import BotGuesses
from hitblow.proofs import MOST_NAMED, Survivors, prove
from hitblow.solver.books import LIE_BOUNDS
from hitblow.text.bot_guesses import call_out
from hitblow.text.language import language

BOUNDED = {name: PRESETS[name] for name in LIE_BOUNDS}


def called_out(seed, rules=PRESETS["classic"]):
    """A game with one false answer on a random turn, or None if the secret was found first."""
    random, codes = Random(seed), all_codes(rules)
    secret, lying_turn = codes.text(random.randrange(len(codes))), random.randrange(6)
    game = BotGuesses(rules=rules, player=1, seed=seed)
    while (game := game.with_bots_turn()).guess:
        said = score(secret, game.guess)
        if len(game.turns) == lying_turn:
            said = random.choice([each for each in possible_scores(rules)[:-1] if each != said])
        game = game.answered(1, said)
    return game if game.called_out else None


def proofs():
    kinds, lines = Counter(), 0
    for game in filter(None, map(called_out, range(5000))):
        proof = prove(game.rules, game.clues)
        only_counts = isinstance(proof, Survivors) and proof.left > MOST_NAMED
        kinds["a count" if only_counts else type(proof).__name__] += 1
        lines = max(lines, len(call_out(game, "", language("en"))))
    share = 1 - kinds["a count"] / kinds.total()
    print(
        f"{kinds.total():,} call-outs: {share:.1%} name numbers or digits, in {lines} lines at most"
    )
    print(dict(kinds))


def stubborn_game(rules, random):
    """The length of a game with two lies, whose liar keeps about the most lies and codes alive."""
    clues, heavier = [], random.choice([2, 4, 8, 16, 32])

    def weight(clue):
        told = faults(left, [*clues, clue])
        return (heavier ** (2 - told[told <= 2])).sum() * random.uniform(0.8, 1)

    while True:
        guess, left = next_guess(rules, clues, lies=2), remaining(rules, clues, 2)
        clues.append(max((Clue(guess, said) for said in possible_scores(rules)[:-1]), key=weight))
        if not remaining(rules, clues, 2):
            return len(clues)


def two():
    for name, rules in BOUNDED.items():
        lengths = Counter(stubborn_game(rules, Random(seed)) for seed in range(200))
        print(f"{name}, two lies, games by length: {sorted(lengths.items())}")


def one():
    for name, rules in BOUNDED.items():
        print(name, flush=True)
        evaluate(rules, "best", seed=0, lies=1, as_json=True)


if __name__ == "__main__":
    for measure in (proofs, two, one):
        if measure.__name__ in sys.argv or not sys.argv[1:]:
            measure()
