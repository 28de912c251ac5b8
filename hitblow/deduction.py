"""Which codes the clues leave."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from hitblow.arguments import as_integer, check_type
from hitblow.codes import Codes, all_codes, key_of, score_of
from hitblow.rules import Clue, Rules, Score, check_code, check_rules

MAX_LIES = 2
MAX_CLUES = 10_000  # enough to score every code of four digits


def checked(
    rules: Rules, clues: Iterable[Clue], lies: int, most: int = MAX_CLUES
) -> tuple[Clue, ...]:
    """A caller's clues, frozen, once they are known to make sense."""
    check_rules(rules)
    if not 0 <= as_integer("lies", lies) <= MAX_LIES:
        raise ValueError(f"lies must be from 0 to {MAX_LIES}")
    try:
        frozen = tuple(
            Clue(guess, Score(as_integer("hits", hits), as_integer("blows", blows)))
            for guess, (hits, blows) in islice(clues, most + 1)
        )
    except (TypeError, ValueError):
        raise TypeError("clues must be pairs of a guess and a score of two integers") from None
    if len(frozen) > most:
        raise ValueError(f"clues must number {most:,} at most")
    for clue in frozen:
        check_type("each guess in clues", clue.guess, str, "a string")
        check_code(clue.guess, rules)
    return frozen


def candidates(rules: Rules, clues: Iterable[Clue], *, lies: int = 0) -> Sequence[str]:
    """The codes that contradict at most `lies` of the clues, lowest first."""
    return remaining(rules, checked(rules, clues, lies), lies).texts()


def partition(rules: Rules, clues: Iterable[Clue], guess: str) -> dict[Score, list[str]]:
    """The candidates, grouped by the score that they would give a guess."""
    left = remaining(rules, checked(rules, clues, 0))
    check_type("guess", guess, str, "a string")
    check_code(guess, rules)
    return {score_of(key): part.texts() for key, part in split(left, guess).items()}


def contradicts(codes: Codes, clue: Clue) -> NDArray[np.bool_]:
    wrong: NDArray[np.bool_] = codes.keys(clue.guess) != key_of(clue.score)
    return wrong


def faults(codes: Codes, clues: Iterable[Clue]) -> NDArray[np.int64]:
    """How many of the clues each code contradicts."""
    wrong = np.zeros(len(codes), np.int64)
    for clue in clues:
        wrong += contradicts(codes, clue)
    return wrong


def narrowing(rules: Rules, clues: Sequence[Clue], lies: int = 0) -> list[Codes]:
    """The codes left at the start and after each clue."""
    left = all_codes(rules)
    wrong = np.zeros(len(left), np.uint8)
    stages = [left]
    for clue in clues:
        wrong += contradicts(left, clue)
        (kept,) = (wrong <= lies).nonzero()
        if len(kept) < len(left):  # or a clue that is given again would cost another copy
            left, wrong = left[kept], wrong[kept]
        stages.append(left)
    return stages


def remaining(rules: Rules, clues: Sequence[Clue], lies: int = 0) -> Codes:
    return narrowing(rules, clues, lies)[-1]


@lru_cache(maxsize=256)  # a move asks twice: for the call-out, then for the board
def counts(rules: Rules, clues: tuple[Clue, ...], lies: int) -> tuple[int, ...]:
    """How many codes are left at the start and after each clue."""
    codes = all_codes(rules)
    wrong, left = np.zeros(len(codes), np.uint16), [len(codes)]
    for clue in clues:  # scoring every code is quicker than copying those that are left
        wrong += contradicts(codes, clue)
        left.append(int(np.count_nonzero(wrong <= lies)))
    return tuple(left)


def split(codes: Codes, guess: str) -> dict[int, Codes]:
    """The codes grouped by the key of the score that they give a guess."""
    keys = codes.keys(guess)
    return {key: codes[keys == key] for key in sorted(set(keys.tolist()))}
