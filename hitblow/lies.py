"""Proving that answers conflict, and naming the false ones. Turns count from 1."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from hitblow.codes import all_codes
from hitblow.deduction import checked, contradicts
from hitblow.rules import Clue, Rules, Score, score
from hitblow.scores import as_pair

MOST_TURNS = 20  # the search for a smallest conflict doubles with each


class FalseTurn(NamedTuple):
    turn: int
    guess: str
    said: Score
    truth: Score


def conflict(rules: Rules, clues: Iterable[Clue], *, lies: int = 0) -> list[int]:
    """The turns, from 1, of a smallest set of clues that conflict. Empty if a code fits them."""
    return smallest_conflict(rules, checked(rules, clues, lies, MOST_TURNS), int(lies))


def smallest_conflict(rules: Rules, clues: Sequence[Clue], lies: int = 0) -> list[int]:
    """A smallest set of turns that no code explains with at most `lies` false answers.

    Empty if there is none. Of equally small sets it takes the one that ends earliest.
    """
    codes = all_codes(rules)
    agrees = np.zeros(len(codes), np.int64)
    for index, clue in enumerate(clues):
        agrees[~contradicts(codes, clue)] |= 1 << index
    # One flag for each set of turns, indexed by its bit mask: can some code explain it?
    explained = np.zeros(1 << len(clues), np.bool_)
    explained[agrees] = True
    for index in range(len(clues)):  # A subset of an explained set is explained.
        halves = explained.reshape(-1, 2, 1 << index)
        halves[:, 0] |= halves[:, 1]
    for _ in range(lies):  # Each lie excuses one more turn.
        before = explained.copy()
        for index in range(len(clues)):
            explained.reshape(-1, 2, 1 << index)[:, 1] |= before.reshape(-1, 2, 1 << index)[:, 0]
    conflicts = np.flatnonzero(~explained)
    if not len(conflicts):
        return []
    smallest = int(conflicts[np.bitwise_count(conflicts).argmin()])
    return [index + 1 for index in range(len(clues)) if smallest >> index & 1]


def false_turns(secret: str, clues: Sequence[Clue]) -> list[FalseTurn]:
    return [
        FalseTurn(turn, guess, said, truth)
        for turn, (guess, said) in enumerate(clues, 1)
        if (truth := score(secret, guess)) != said
    ]


def fits_other_scoring(secret: str, clues: Sequence[Clue], *, total_first: bool) -> bool:
    """Whether every pair of numbers given is true when read by the other convention."""
    return all(
        as_pair(said, total_first) == as_pair(score(secret, guess), not total_first)
        for guess, said in clues
    )


def counts_every_repeat(secret: str, clues: Sequence[Clue]) -> bool:
    """Whether the answers are true for someone who lets one digit earn several blows."""

    def blows(guess: str) -> tuple[int, int, int]:
        """Counted along the guess, along the secret, or for each pair of places."""
        misses = [pair for pair in zip(secret, guess, strict=True) if pair[0] != pair[1]]
        pairs = sum(map(secret.count, guess)) - (len(guess) - len(misses))
        return sum(g in secret for _, g in misses), sum(s in guess for s, _ in misses), pairs

    return any(
        all(said == (score(secret, guess).hits, blows(guess)[way]) for guess, said in clues)
        for way in range(3)
    )
