"""Many codes at once, packed so that NumPy scores them with two bit counts."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from hitblow.rules import MAX_LENGTH, Rules, Score

Flags = NDArray[np.bool_]

_BASE = MAX_LENGTH + 1
KEYS = _BASE * _BASE


def key_of(score: Score) -> int:
    """A score as one number below `KEYS`, or `KEYS` itself if no code is long enough for it."""
    hits, blows = score
    return hits * _BASE + hits + blows if 0 <= hits <= hits + blows < _BASE else KEYS


def score_of(key: int) -> Score:
    hits, right = divmod(key, _BASE)
    return Score(hits, right - hits)


@dataclass(frozen=True, slots=True)
class Codes:
    """Codes as parallel arrays.

    `places` has a bit for each "digit d at position p" and `bags` for each "more than n of
    digit d". The bits that two codes share count the hits, and the hits plus blows.
    """

    digits: NDArray[np.uint8]
    places: NDArray[np.uint64]
    bags: NDArray[np.uint64]

    def __len__(self) -> int:
        return len(self.places)

    def __getitem__(self, which: slice | NDArray[Any]) -> Self:
        return type(self)(self.digits[which], self.places[which], self.bags[which])

    def text(self, index: int) -> str:
        return "".join(map(str, self.digits[index].tolist()))

    def texts(self) -> list[str]:
        characters = (self.digits + ord("0")).astype(np.uint32, order="C")
        texts: list[str] = characters.view(f"U{self.digits.shape[1]}").ravel().tolist()
        return texts

    def symbols(self) -> set[str]:
        """The digits that appear in any of these codes."""
        return _digits_in(int(np.bitwise_or.reduce(self.bags)))

    def common_symbols(self) -> set[str]:
        """The digits that appear in every one of these codes."""
        return _digits_in(int(np.bitwise_and.reduce(self.bags)))

    def keys(self, guess: str) -> NDArray[np.uint8]:
        """The score key of one guess against each code."""
        places = bag = 0
        for position, digit in enumerate(guess):
            places |= 1 << 10 * position + int(digit)
            bag |= 1 << 10 * guess.count(digit, 0, position) + int(digit)
        return self._keys(np.uint64(places), np.uint64(bag))

    def key_table(self, guesses: Self) -> NDArray[np.uint8]:
        """Score keys with a row for each guess and a column for each code."""
        return self._keys(guesses.places[:, None], guesses.bags[:, None])

    def _keys(self, places: Any, bags: Any) -> NDArray[np.uint8]:
        keys: NDArray[np.uint8] = np.bitwise_count(self.places & places)
        keys *= _BASE
        keys += np.bitwise_count(self.bags & bags)
        return keys

    def in_order(self, alike: Iterable[str]) -> Flags:
        """Flag the codes that bring in the `alike` digits lowest first, with none skipped.

        If those digits are interchangeable, every other code is a relabelling of one of these.
        """
        rank = np.zeros(10, np.uint8)
        for place, digit in enumerate(sorted(alike), 1):
            rank[int(digit)] = place
        highest = np.zeros(len(self), np.uint8)
        ordered = np.ones(len(self), np.bool_)
        for column in rank[self.digits.T]:
            ordered &= column <= highest + 1
            np.maximum(highest, column, out=highest)
        return ordered


def _digits_in(bag: int) -> set[str]:
    return {str(digit) for digit in range(10) if bag >> digit & 1}


@lru_cache(maxsize=8)  # 2.1 MB each at most
def all_codes(rules: Rules) -> Codes:
    """Every legal code, lowest first."""
    symbols = np.array([int(symbol) for symbol in rules.symbols], np.uint8)
    grid = np.indices((len(symbols),) * rules.length, np.uint8).reshape(rules.length, -1)
    columns = symbols[grid]
    places, bags = np.zeros((2, columns.shape[1]), np.uint64)
    legal = (columns[0] != 0) | rules.leading_zero
    for position, column in enumerate(columns):
        earlier = (columns[:position] == column).sum(axis=0, dtype=np.uint8)
        places |= np.uint64(1) << (10 * position + column)
        bags |= np.uint64(1) << (10 * earlier + column)
        legal &= (earlier == 0) | rules.repeats
    return Codes(columns.T, places, bags)[legal]


def plain_symbols(rules: Rules) -> set[str]:
    """The digits that the rules treat alike: all of them, unless zero may not lead."""
    return set(rules.symbols) - (set() if rules.leading_zero else {"0"})


@lru_cache(maxsize=256)
def possible_scores(rules: Rules) -> tuple[Score, ...]:
    """Every score that some guess earns against some secret, in order."""
    codes = all_codes(rules)
    seen = np.zeros(KEYS, np.bool_)
    # Moving both codes' digits to other positions keeps their score, so sorted guesses will do.
    tail = codes.digits[:, 0 if rules.leading_zero else 1 :]
    rising = (tail[:, :-1] <= tail[:, 1:]).all(axis=1)
    for guess in codes[rising & codes.in_order(plain_symbols(rules))].texts():
        seen[codes.keys(guess)] = True
    return tuple(score_of(int(key)) for key in np.flatnonzero(seen))
