"""Bars and tables for a fixed-width font, narrow enough for a phone."""

from collections.abc import Mapping, Sequence
from math import ceil, log

from bot.language import Language
from bot.words.terms import score_label
from hitblow.rules import Clue


def bar(share: float, width: int) -> str:
    filled = ceil(share * width)
    return "■" * filled + "□" * (width - filled)


def decimal(count: float) -> str:
    return f"{count:,.0f}" if count >= 10 else f"{count:.1f}".removesuffix(".0")


def clue_rows(
    clues: Sequence[Clue],
    counts: Sequence[int],
    _: Language,
    total_first: bool = False,
    bars: bool = True,
) -> list[str]:
    """A row for each clue, all equally wide. `counts` starts with the number of legal codes."""
    turns, widest = len(str(len(clues))), len(f"{max(counts[1:], default=0):,}")
    rows = []
    for turn, ((guess, score), left) in enumerate(zip(clues, counts[1:], strict=True), 1):
        # A guess divides the candidates, so only a log scale shows the later turns.
        gauge = f"{bar(log(left + 1) / log(counts[0] + 1), 6)} " if bars else ""
        label = score_label(score, _, total_first)
        rows.append(f"{turn:>{turns}} {guess}  {label}  {gauge}{left:>{widest},}")
    return rows


def trail(counts: Sequence[int], _: Language) -> str:
    return _("Candidates: {trail}", trail=" → ".join(f"{count:,}" for count in counts))


def histogram(games: Mapping[int, int], width: int) -> list[str]:
    """A bar for each number of guesses, from the fewest to the most."""
    tallest = max(games.values())
    return [
        f"{guesses:>2} {bar(games.get(guesses, 0) / tallest, width)} {games.get(guesses, 0):,}"
        for guesses in range(min(games), max(games) + 1)
    ]
