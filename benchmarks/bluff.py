"""Guesses needed on the classic rules when one of the first five answers is false."""

import sys
from collections import Counter
from random import Random
from statistics import mean, stdev

from tqdm import trange

from hitblow import PRESETS, Clue, candidates, next_guess, score
from hitblow.codes import possible_scores

RULES = PRESETS["classic"]
SECRETS = candidates(RULES, [])
NOT_A_WIN = possible_scores(RULES)[:-1]


def play(seed):
    """The lie is any wrong score but a win, and it may deny a right guess."""
    random, clues = Random(seed), []
    secret, lying_turn = random.choice(SECRETS), random.randrange(5)
    while not clues or clues[-1].score.hits < RULES.length:
        guess = next_guess(RULES, clues, seed=seed, lies=1)
        said = score(secret, guess)
        if len(clues) == lying_turn:
            said = random.choice([other for other in NOT_A_WIN if other != said])
        clues.append(Clue(guess, said))
    return len(clues)


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    lengths = [play(seed) for seed in trange(games, leave=False, disable=None)]
    error = stdev(lengths) / games**0.5
    print(f"{games:,} games: mean {mean(lengths):.3f} (standard error {error:.3f})")
    print(f"longest {max(lengths)}; games by length: {sorted(Counter(lengths).items())}")
