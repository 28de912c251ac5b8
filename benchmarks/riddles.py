"""How long a riddle takes to make, and how often a step has no reason of its own."""

import time
from statistics import median, quantiles

from hitblow import PRESETS, riddle
from hitblow.riddles.making import LEVELS
from hitblow.riddles.reasons import Kind

if __name__ == "__main__":
    for name, rules in PRESETS.items():
        for level in LEVELS:
            times, kinds = [], []
            for seed in range(200 if rules.length <= 4 else 30):
                started = time.perf_counter()
                kinds += [step.why.kind for step in riddle(rules, level, seed).steps]
                times.append(1000 * (time.perf_counter() - started))
            cut = quantiles(times, n=100, method="inclusive")[98]
            speed = f"median {median(times):.0f} ms, 99% {cut:.0f}, slowest {max(times):.0f}"
            bare = kinds.count(Kind.FOLLOWS) / len(kinds)
            print(f"{name} {level}: {speed}; {bare:.0%} of steps only follow")
