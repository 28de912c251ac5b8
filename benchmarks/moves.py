"""The time and memory that one move takes, from the book and from the live search."""

import time
import tracemalloc
from random import Random
from statistics import quantiles

from benchmarks.bluff import BOUNDED
from hitblow import PRESETS, Clue, Rules, next_guess, score
from hitblow.codes import all_codes, possible_scores
from hitblow.rules import is_win
from hitblow.solver import strategies

LARGEST = Rules(5, "0123456789", repeats=True)


def move_times(rules, games, lies=0, own_opening=False):
    random, codes, times = Random(0), all_codes(rules), []
    for seed in range(games):
        secret, opening = (codes.text(random.randrange(len(codes))) for _ in range(2))
        clues = [Clue(opening, score(secret, opening))] if own_opening else []
        while not clues or not is_win(clues[-1]):
            strategies._searched.cache_clear()
            started = time.perf_counter()
            guess = next_guess(rules, clues, seed=seed, lies=lies)
            times.append(1000 * (time.perf_counter() - started))
            lying = lies and len(clues) == seed % 8
            said = random.choice(possible_scores(rules)[:-1]) if lying else score(secret, guess)
            clues.append(Clue(guess, said))
    return times


def report(name, times):
    cuts = quantiles(times, n=100, method="inclusive")
    print(f"{name}: median {cuts[49]:.2f} ms, 99% {cuts[98]:.2f}, slowest {max(times):.2f}")


if __name__ == "__main__":
    next_guess(PRESETS["repeats"], [])  # loads the book
    report("book, repeats", move_times(PRESETS["repeats"], 200))
    report("search, classic", move_times(PRESETS["classic"], 50, own_opening=True))
    for name, rules in BOUNDED.items():
        report(f"one lie, {name}", move_times(rules, 300, lies=1))
    report("search, 100,000 codes", move_times(LARGEST, 30))
    report("search, 100,000 codes, one lie", move_times(LARGEST, 10, lies=1))
    all_codes.cache_clear()
    tracemalloc.start()
    move_times(LARGEST, 3)
    move_times(LARGEST, 3, lies=1)
    print(f"extra memory at 100,000 codes: {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB")
