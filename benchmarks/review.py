"""The time and memory that a review's picture takes, in a process that has loaded the cog."""

from importlib import import_module
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time

from hitblow import PRESETS, Clue, candidates, score
from hitblow.games.hunt import GUESS_LIMIT
from hitblow.review import review
from hitblow.variant import Variant

PICTURES = 20


def memory():
    """Return the process's memory now and at its peak, in MB. This needs Linux."""
    status = Path("/proc/self/status").read_text().splitlines()
    fields = dict(line.split(":", 1) for line in status)
    return [int(fields[name].split()[0]) / 1024 for name in ("VmRSS", "VmHWM")]


def reviews(rules, guesses):
    codes = candidates(rules, [])
    for seed in range(PICTURES):
        played = Random(seed).sample(codes, guesses)
        clues = [Clue(guess, score(played[-1], guess)) for guess in played]
        yield review(rules, clues, played[-1], seed)


if __name__ == "__main__":
    import_module("cogs.hitblow.cog")
    games = {
        "classic, 6 guesses": (Variant(PRESETS["classic"]), 6),
        f"mastermind in colours, {GUESS_LIMIT}": (
            Variant(PRESETS["mastermind"], True),
            GUESS_LIMIT,
        ),
    }
    judged = {name: list(reviews(variant.rules, n)) for name, (variant, n) in games.items()}
    (before, _peak), began = memory(), process_time()
    draw = import_module("cogs.hitblow.play.review_picture").draw
    print(f"loading Pillow: {1000 * (process_time() - began):.0f} ms")
    for name, (variant, _guesses) in games.items():
        times, sizes = [], []
        for each in judged[name]:
            began = process_time()
            sizes.append(len(draw(each, variant)))
            times.append(1000 * (process_time() - began))
        print(f"{name}: mean {fmean(times):.0f} ms, worst {max(times):.0f}, {max(sizes):,} bytes")
    after, peak = memory()
    print(f"memory: {before:.1f} MB before, {after:.1f} after, and {peak:.1f} at the peak")
