"""Relabelling digits and reordering positions, which changes every guess and no score."""

from dataclasses import dataclass
from random import Random
from typing import Self

from hitblow.codes import plain_symbols
from hitblow.rules import Rules


@dataclass(frozen=True, slots=True)
class Symmetry:
    order: list[int]
    labels: dict[str, str]

    @classmethod
    def from_seed(cls, rules: Rules, seed: int) -> Self:
        """Seed 0 changes nothing. If zero may not lead, zero and the first position stay put."""
        # Only random() is promised to stay the same across Python versions; shuffle() is not.
        draw = Random(seed).random if seed else float
        fixed = 0 if rules.leading_zero else 1
        order = [*range(fixed), *sorted(range(fixed, rules.length), key=lambda _: draw())]
        plain = sorted(plain_symbols(rules))
        labels = {"0": "0"} | dict(zip(plain, sorted(plain, key=lambda _: draw()), strict=True))
        return cls(order, labels)

    def apply(self, code: str) -> str:
        return "".join(self.labels[code[position]] for position in self.order)

    def inverse(self) -> Self:
        order = [self.order.index(position) for position in range(len(self.order))]
        return type(self)(order, {new: old for old, new in self.labels.items()})
