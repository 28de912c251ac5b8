"""Choosing the next guess."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from hitblow.arguments import as_integer, check_type
from hitblow.codes import Codes, key_of
from hitblow.deduction import checked, remaining
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Clue, Rules, Score
from hitblow.solver import books
from hitblow.solver.bluffing import bluff_guess
from hitblow.solver.search import best_guess, distinct_guesses, typical_costs
from hitblow.solver.symmetry import Symmetry

STRATEGIES = ("best", "greedy", "knuth", "random")
VARIED_GREEDY = "varied greedy"  # by the seed, which `greedy` must ignore to give its known table
_USUAL_LENGTH = 7  # of the longest honest game. Where no book says better, a lie adds about two.


def next_guess(
    rules: Rules, clues: Iterable[Clue], *, strategy: str = "best", seed: int = 0, lies: int = 0
) -> str:
    """The code to guess next. The same arguments always give the same guess.

    Raises `ValueError` if no code contradicts at most `lies` of the clues.
    """
    check_type("strategy", strategy, str, "a name")
    if strategy not in STRATEGIES:
        raise ValueError(f"strategy must be one of {', '.join(STRATEGIES)}")
    seed = as_integer("seed", seed)
    return Question(rules, checked(rules, clues, lies), strategy, seed, int(lies)).guess()


class Question(NamedTuple):
    """All that a guesser is told. There is no place in it for a secret."""

    rules: Rules
    clues: tuple[Clue, ...]
    strategy: str = "best"
    seed: int = 0
    lies: int = 0

    def guess(self) -> str:
        if self.strategy == "greedy":
            return _greedy(self.rules, self.clues, self.lies)
        if self.strategy == "knuth":
            return _knuth(self.rules, self.clues, self.lies)
        if self.strategy == "random":
            left = _some_left(self.rules, self.clues, self.lies)
            return left.text(int(Random(f"{self.seed} {len(self.clues)}").random() * len(left)))
        symmetry, clues = self._as_seed_zero()
        if self.strategy == VARIED_GREEDY:
            return symmetry.apply(_greedy(self.rules, clues, self.lies))
        return self.book_guess() or symmetry.apply(_searched(self.rules, clues, self.lies))

    def book_guess(self) -> str | None:
        """The guess, if it takes no search."""
        if self.strategy != "best":
            return None
        symmetry, clues = self._as_seed_zero()
        guess = books.look_up(self.rules, clues, self.lies)
        return guess and symmetry.apply(guess)

    def _as_seed_zero(self) -> tuple[Symmetry, tuple[Clue, ...]]:
        """Every seed plays seed 0's game in disguise, so they share books, caches and totals."""
        symmetry = Symmetry.from_seed(self.rules, self.seed)
        back = symmetry.inverse()
        return symmetry, tuple(Clue(back.apply(guess), score) for guess, score in self.clues)


def _some_left(rules: Rules, clues: tuple[Clue, ...], lies: int) -> Codes:
    left = remaining(rules, clues, lies)
    if not left:
        raise Refusal(Reason.NO_CANDIDATES)
    return left


@lru_cache(maxsize=1024)
def _searched(rules: Rules, clues: tuple[Clue, ...], lies: int) -> str:
    return best_among(rules, clues, _some_left(rules, clues, lies), lies)


def best_among(rules: Rules, clues: tuple[Clue, ...], left: Codes, lies: int) -> str:
    """Search for the best guess against these candidates."""
    if lies and len(left) > 1:
        longest = books.bound(rules, lies) or _USUAL_LENGTH + 2 * lies
        return bluff_guess(rules, clues, left, lies, turns=longest - len(clues))
    if len(left) <= 2:
        return left.text(0)
    costs, win = typical_costs(len(left)), key_of(Score(rules.length, 0))
    guesses = distinct_guesses(rules, clues, left)
    # The winning part needs no further guess.
    return best_guess(guesses, left, lambda parts: costs[parts].sum(axis=1) - parts[:, win])


def _greedy(rules: Rules, clues: tuple[Clue, ...], lies: int) -> str:
    if not clues:
        zero_last = "".join(sorted(rules.symbols, key=lambda symbol: symbol == "0"))
        return (zero_last * rules.length)[: rules.length]
    left = _some_left(rules, clues, lies)
    return best_guess(left, left, lambda parts: (parts * parts).sum(axis=1))


def _knuth(rules: Rules, clues: tuple[Clue, ...], lies: int) -> str:
    """The smallest largest part: a candidate if one ties, then the lowest code."""
    left, win = _some_left(rules, clues, lies), key_of(Score(rules.length, 0))
    guesses = distinct_guesses(rules, clues, left)
    return best_guess(guesses, left, lambda parts: 2 * parts.max(axis=1) - parts[:, win])
