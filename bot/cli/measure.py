"""`hitblow evaluate` and `hitblow book`: long runs over every secret, with a progress bar."""

import json
import time
from pathlib import Path

from tqdm import tqdm

from hitblow.rules import PRESET_NAMES, Clue, Rules
from hitblow.solver.evaluation import play_all
from hitblow.solver.strategies import Question
from hitblow.text.charts import histogram
from hitblow.text.language import ENGLISH, language


def evaluate(rules: Rules, strategy: str, seed: int, lies: int, as_json: bool) -> None:
    """Play a strategy against every secret, and print the results."""

    def choose(clues: tuple[Clue, ...]) -> str:
        return Question(rules, clues, strategy, seed, lies).guess()

    secrets, started = rules.size, time.perf_counter()
    with tqdm(total=secrets, unit=" secrets", leave=False, disable=None) as bar:
        result = play_all(rules, choose, lies, bar.update)
    seconds = time.perf_counter() - started
    if as_json:
        report = {
            "rules": PRESET_NAMES.get(rules, "custom"),
            "strategy": strategy,
            "secrets": secrets,
            "distribution": result.lengths,
            "total": result.total,
            "mean": result.mean,
            "longest": result.longest,
            "lies": lies,
            "seconds": round(seconds, 3),
        }
        print(json.dumps(report))
        return
    honest, liar = (", if honest", ", against any liar") if lies else ("", "")
    print(*histogram(result.lengths, 40, language(ENGLISH)), sep="\n")
    print(f"total    {result.total:,} guesses for {secrets:,} secrets{honest}")
    print(f"mean     {result.mean:.4f}{honest}")
    print(f"longest  {result.longest}{liar}")
    print(f"time     {seconds:.2f} s")


def write_book(rules: Rules, lies: int, width: int, longest: int, jobs: int, output: Path) -> None:
    """Search for a book of best guesses, and write it to a file."""
    from hitblow.solver.books.bluff_build import build_bluff_book
    from hitblow.solver.books.build import build_book

    # Find out now, not after an hour's search, if the file cannot be written.
    is_new = not output.exists()
    output.open("a").close()
    if is_new:
        output.unlink()
    build = build_bluff_book if lies else build_book
    with tqdm(total=rules.size, unit=" secrets", disable=None) as bar:
        book = build(rules, width=width, longest=longest, jobs=jobs, progress=bar.update)
    output.write_text(json.dumps(book, indent=0, separators=(",", ":")) + "\n", "utf-8")
    print(f"Wrote {len(book):,} positions to {output}")
