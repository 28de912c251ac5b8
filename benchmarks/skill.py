"""The skill that a review gives to players whose strength is known."""

from random import Random
from statistics import fmean

from hitblow import PRESETS, Clue, candidates, next_guess, score
from hitblow.review import review

PLAYERS = {
    "the solver": lambda rules, clues, seed: next_guess(rules, clues, seed=seed),
    "greedy": lambda rules, clues, seed: next_guess(rules, clues, strategy="greedy"),
    "any candidate": lambda rules, clues, seed: next_guess(
        rules, clues, strategy="random", seed=seed
    ),
}


def skills(rules, player, games):
    for seed in range(games):
        secret, clues = Random(seed).choice(candidates(rules, [])), []
        while not clues or clues[-1].guess != secret:
            guess = PLAYERS[player](rules, clues, seed)
            clues.append(Clue(guess, score(secret, guess)))
        yield review(rules, clues, secret, seed).skill


if __name__ == "__main__":
    for name, rules in PRESETS.items():
        for player in PLAYERS:
            found = list(skills(rules, player, 200))
            spread = f"from {min(found):.0%} to {max(found):.0%}"
            print(f"{name}, {player}: mean {fmean(found):.0%}, {spread}")
