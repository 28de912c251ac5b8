"""Playing a strategy against every secret, and every lie."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from hitblow.arguments import as_integer
from hitblow.codes import all_codes, key_of, possible_scores
from hitblow.rules import Clue, Rules, check_rules
from hitblow.solver.strategies import next_guess

MAX_GUESSES = 100  # a strategy that takes more is taken never to finish


@dataclass(frozen=True, slots=True)
class Evaluation:
    lengths: dict[int, int]  # how many secrets take each number of guesses, answered honestly
    longest: int  # with any lies that were allowed

    @property
    def total(self) -> int:
        return sum(guesses * secrets for guesses, secrets in self.lengths.items())

    @property
    def mean(self) -> float:
        return self.total / sum(self.lengths.values())


def evaluate(
    rules: Rules, strategy: str | Callable[[Rules, Sequence[Clue]], str], *, seed: int = 0
) -> Evaluation:
    """Play every secret with a named strategy, or a function from the rules and clues to a guess.

    Raises `ValueError`, naming the position, if it guesses illegally or never finishes.
    """
    check_rules(rules)
    seed = as_integer("seed", seed)

    def choose(clues: tuple[Clue, ...]) -> str:
        if not callable(strategy):
            return next_guess(rules, clues, strategy=strategy, seed=seed)
        if len(clues) >= MAX_GUESSES:
            raise ValueError(f"strategy is not done in {MAX_GUESSES} guesses, {_position(clues)}")
        guess = strategy(rules, list(clues))
        if not isinstance(guess, str) or guess not in legal:
            raise ValueError(f"strategy made the illegal guess {guess!r} {_position(clues)}")
        return guess

    legal = set(all_codes(rules).texts())
    return play_all(rules, choose)


def _position(clues: Sequence[Clue]) -> str:
    told = [f"{guess} {hits}H{blows}B" for guess, (hits, blows) in clues]
    shortened = told if len(told) <= 12 else [*told[:9], "...", *told[-2:]]
    return f"after {', '.join(shortened)}" if told else "on the first turn, with no clues"


def play_all(
    rules: Rules,
    choose: Callable[[tuple[Clue, ...]], str],
    lies: int = 0,
    progress: Callable[[], object] = lambda: None,
) -> Evaluation:
    """`progress` hears of each secret that is found honestly."""
    lengths, longest = Counter[int](), 0
    for guesses, is_honest in _wins(rules, choose, lies):
        longest = max(longest, guesses)
        if is_honest:
            lengths[guesses] += 1
            progress()
    return Evaluation(dict(sorted(lengths.items())), longest)


def _wins(
    rules: Rules, choose: Callable[[tuple[Clue, ...]], str], lies: int
) -> Iterator[tuple[int, bool]]:
    """Each way that a game can end. Secrets are played together until their answers differ.

    A liar may deny a right guess, but may not accept a wrong one.
    """
    *losing, win = possible_scores(rules)
    codes = all_codes(rules)
    positions = [(tuple[Clue, ...](), codes, np.zeros(len(codes), np.uint8))]
    while positions:
        clues, left, told = positions.pop()
        guess = choose(clues)
        keys = left.keys(guess)
        for lies_told in told[keys == key_of(win)]:
            yield len(clues) + 1, not lies_told
        given = set(keys.tolist()) if told.min() == lies else None  # else any answer is open
        for said in losing:
            if given is None or key_of(said) in given:
                after = told + (keys != key_of(said))
                fits = after <= lies
                positions.append(((*clues, Clue(guess, said)), left[fits], after[fits]))
