"""Solving from clues as a person would: a step at a time, with as few clues at once as will do."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from hitblow.riddles.facts import Facts, Notebook
from hitblow.riddles.reasons import Kind, Why, reasons
from hitblow.rules import Clue, Rules

_FEW_CODES = 6
MOST_AT_ONCE = 3  # past that, a step takes every clue: trying each set would take too long


class Step(NamedTuple):
    clues: tuple[int, ...]  # the numbers of those that it uses, from 1
    places: tuple[str, ...]  # for each place, the digits still possible there
    present: str  # the digits known to be in the code
    why: Why


def clues_at_once(rules: Rules, clues: Sequence[Clue], most: int) -> int | None:
    """How many clues must be thought about at once, unless it is more than `most`.

    Facts only narrow, so the order of the steps makes no difference to this.
    """
    notebook, needed = Notebook(rules, clues), 1
    while not notebook.is_solved:
        for at_once in range(1, most + 1):
            if lesson := next(notebook.lessons(at_once), None):
                break
        else:
            return None
        notebook.write(lesson[1])
        needed = max(needed, at_once)
    return needed


@lru_cache(maxsize=64)
def explain(rules: Rules, clues: tuple[Clue, ...]) -> tuple[Step, ...]:
    """The steps to the one code that the clues leave."""
    notebook, steps = Notebook(rules, clues), []
    while not notebook.is_solved:
        sizes = (*range(1, MOST_AT_ONCE + 1), len(clues))
        lessons = next(filter(None, (list(notebook.lessons(size)) for size in sizes)))
        whys = [_why(rules, clues, notebook, indices) for indices, _facts in lessons]
        why, (indices, facts) = min(zip(whys, lessons, strict=True), key=_plainest)
        notebook.write(facts)
        steps.append(Step(tuple(n + 1 for n in indices), facts.places, facts.present, why))
    return tuple(steps)


def _plainest(choice: tuple[Why, tuple[tuple[int, ...], Facts]]) -> tuple[int, int]:
    why, (_indices, facts) = choice
    return why.kind.value, facts.place_bits.bit_count()


def _why(rules: Rules, clues: Sequence[Clue], notebook: Notebook, indices: Sequence[int]) -> Why:
    if len(indices) == 1 and (found := list(reasons(rules, notebook.facts, clues[indices[0]]))):
        return min(found, key=lambda why: why.kind.value)
    if len(left := notebook.fitting(indices)) <= _FEW_CODES:
        return Why(Kind.FEW_CODES, codes=tuple(left.texts()))
    return Why(Kind.FOLLOWS)
