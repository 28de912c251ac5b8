"""What a person notes while solving: the digits left for each place, and those that are in."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from hitblow.codes import Codes, all_codes
from hitblow.deduction import contradicts
from hitblow.rules import DIGITS, Clue, Rules

_TEN_BITS = 1023


class Facts(NamedTuple):
    """Packed as a code is in `Codes`."""

    place_bits: int
    present_bits: int

    @classmethod
    def of(cls, places: NDArray[np.uint64], bags: NDArray[np.uint64]) -> Self:
        return cls(int(np.bitwise_or.reduce(places)), int(np.bitwise_and.reduce(bags)) & _TEN_BITS)

    @property
    def places(self) -> tuple[str, ...]:
        return tuple(
            _digits(self.place_bits >> n) for n in range(0, self.place_bits.bit_length(), 10)
        )

    @property
    def present(self) -> str:
        return _digits(self.present_bits)

    @property
    def possible(self) -> set[str]:
        return set("".join(self.places))


def _digits(bits: int) -> str:
    return "".join(digit for digit in DIGITS if bits >> int(digit) & 1)


class Notebook:
    """The facts so far, and the codes that they allow."""

    def __init__(self, rules: Rules, clues: Sequence[Clue]) -> None:
        self.codes, self._count = all_codes(rules), len(clues)
        self.facts = Facts.of(self.codes.places, self.codes.bags)
        self._fits = np.zeros(len(self.codes), np.int32)  # a bit for each clue
        for index, clue in enumerate(clues):
            self._fits[~contradicts(self.codes, clue)] |= 1 << index

    @property
    def is_solved(self) -> bool:
        return len(self.codes) == 1

    def fitting(self, indices: Sequence[int]) -> Codes:
        mask = sum(1 << index for index in indices)
        return self.codes[self._fits & mask == mask]

    def lessons(self, at_once: int) -> Iterator[tuple[tuple[int, ...], Facts]]:
        """Each set of that many clues that teaches a new fact, with the facts after it."""
        for indices in combinations(range(self._count), at_once):
            mask = sum(1 << index for index in indices)
            fits = self._fits & mask == mask
            if (facts := Facts.of(self.codes.places[fits], self.codes.bags[fits])) != self.facts:
                yield indices, facts

    def write(self, facts: Facts) -> None:
        places, present = map(np.uint64, facts)
        codes = self.codes
        allowed = (codes.places & ~places == 0) & (codes.bags & present == present)
        self.facts, self.codes, self._fits = facts, codes[allowed], self._fits[allowed]
