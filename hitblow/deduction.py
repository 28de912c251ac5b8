"""Which codes the clues leave."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from hitblow.codes import Codes, all_codes, key_of
from hitblow.rules import Clue, Rules, Score, check_code

MAX_LIES = 2


def checked(rules: Rules, clues: Iterable[Clue], lies: int) -> tuple[Clue, ...]:
    """A caller's clues, frozen, once they are known to make sense."""
    if lies not in range(MAX_LIES + 1):
        raise ValueError(f"lies must be from 0 to {MAX_LIES}")
    frozen = tuple(Clue(guess, Score(*score)) for guess, score in clues)
    for clue in frozen:
        check_code(clue.guess, rules)
    return frozen


def candidates(rules: Rules, clues: Iterable[Clue], *, lies: int = 0) -> Sequence[str]:
    """The codes that contradict at most `lies` of the clues, lowest first."""
    return remaining(rules, checked(rules, clues, lies), lies).texts()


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
        left, wrong = left[kept], wrong[kept]
        stages.append(left)
    return stages


def remaining(rules: Rules, clues: Sequence[Clue], lies: int = 0) -> Codes:
    return narrowing(rules, clues, lies)[-1]


@lru_cache(maxsize=1024)  # a move asks twice: for the call-out, then for the board
def counts(rules: Rules, clues: tuple[Clue, ...], lies: int) -> tuple[int, ...]:
    """How many codes are left at the start and after each clue."""
    return tuple(map(len, narrowing(rules, clues, lies)))


def split(codes: Codes, guess: str) -> dict[int, Codes]:
    """The codes grouped by the key of the score that they give a guess."""
    keys = codes.keys(guess)
    return {key: codes[keys == key] for key in sorted(set(keys.tolist()))}
