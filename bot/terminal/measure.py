"""`hitblow evaluate` and `hitblow book`: long runs over every secret, with a progress bar."""

import json
import time
from collections import Counter
from pathlib import Path

from tqdm import tqdm

from bot.words.charts import histogram
from hitblow.codes import all_codes
from hitblow.rules import PRESET_NAMES, Rules
from hitblow.solver.evaluation import game_lengths


def evaluate(rules: Rules, strategy: str, seed: int, as_json: bool) -> None:
    secrets, started = len(all_codes(rules)), time.perf_counter()
    lengths = game_lengths(rules, strategy, seed)
    games = Counter(tqdm(lengths, total=secrets, unit=" secrets", leave=False))
    total = sum(guesses * count for guesses, count in games.items())
    seconds = time.perf_counter() - started
    if as_json:
        report = {
            "rules": PRESET_NAMES.get(rules, "custom"),
            "strategy": strategy,
            "secrets": secrets,
            "distribution": dict(sorted(games.items())),
            "total": total,
            "mean": total / secrets,
            "longest": max(games),
            "seconds": round(seconds, 3),
        }
        print(json.dumps(report))
        return
    print(*histogram(games, width=40), sep="\n")
    print(f"total    {total:,} guesses for {secrets:,} secrets")
    print(f"mean     {total / secrets:.4f}")
    print(f"longest  {max(games)}")
    print(f"time     {seconds:.2f} s")


def write_book(rules: Rules, width: int, longest: int, jobs: int, output: Path) -> None:
    from hitblow.solver.books.build import build_book

    # Find out now, not after an hour's search, if the file cannot be written.
    output.touch()
    with tqdm(total=len(all_codes(rules)), unit=" secrets") as bar:
        book = build_book(rules, width=width, longest=longest, jobs=jobs, progress=bar.update)
    output.write_text(json.dumps(book, indent=0, separators=(",", ":")) + "\n", "utf-8")
    print(f"Wrote {len(book):,} positions to {output}")
