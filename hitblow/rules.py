"""Which codes are legal, and how a guess is scored."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import perm
from types import MappingProxyType
from typing import NamedTuple

from hitblow.arguments import as_flag, as_integer, check_type
from hitblow.refusals import Reason, Refusal

DIGITS = "0123456789"
# Five of ten digits make 100,000 codes, and 20 scores: four rows of buttons.
MIN_LENGTH, MAX_LENGTH = 3, 5


class Score(NamedTuple):
    """Hits are right digits in the right place; blows are right digits in the wrong place."""

    hits: int
    blows: int


class Clue(NamedTuple):
    """A guess with the score it was given."""

    guess: str
    score: Score


@dataclass(frozen=True, slots=True)
class Rules:
    """Codes of `length` digits drawn from `symbols`. Impossible rules raise `ValueError`."""

    length: int
    symbols: str
    repeats: bool
    leading_zero: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "length", as_integer("length", self.length))
        check_type("symbols", self.symbols, str, "a string of digits")
        object.__setattr__(self, "repeats", as_flag("repeats", self.repeats))
        leading_zero = as_flag("leading_zero", self.leading_zero)
        symbols = "".join(digit for digit in DIGITS if digit in self.symbols)
        if not MIN_LENGTH <= self.length <= MAX_LENGTH:
            raise Refusal(Reason.BAD_LENGTH, least=MIN_LENGTH, most=MAX_LENGTH)
        if len(symbols) != len(self.symbols) or len(symbols) < 2:
            raise Refusal(Reason.BAD_DIGITS)
        if not self.repeats and len(symbols) < self.length:
            raise Refusal(Reason.TOO_FEW_DIGITS, length=self.length, digits=len(symbols))
        # Rules that allow the same codes must be equal, so that they share a book.
        object.__setattr__(self, "symbols", symbols)
        object.__setattr__(self, "leading_zero", leading_zero or "0" not in symbols)

    @property
    def size(self) -> int:
        """How many codes are legal."""
        kinds = len(self.symbols)
        every: int = kinds**self.length if self.repeats else perm(kinds, self.length)
        return every if self.leading_zero else every - every // kinds


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "classic": Rules(4, DIGITS, repeats=False),
        "quick": Rules(3, "123456789", repeats=False),
        "numeron": Rules(3, DIGITS, repeats=False),
        "mastermind": Rules(4, "123456", repeats=True),
        "repeats": Rules(4, DIGITS, repeats=True),
        "super": Rules(5, "12345678", repeats=True),
    }
)
PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}


def score(secret: str, guess: str) -> Score:
    """Score a guess. Each digit of the secret answers for one digit of the guess at most."""
    check_type("secret", secret, str, "a string")
    check_type("guess", guess, str, "a string")
    if len(secret) != len(guess):
        raise Refusal(Reason.WRONG_LENGTH, length=len(secret))
    hits = sum(a == b for a, b in zip(secret, guess, strict=True))
    right = sum(min(secret.count(digit), guess.count(digit)) for digit in set(guess))
    return Score(hits, right - hits)


def check_rules(rules: object) -> None:
    check_type("rules", rules, Rules, 'a Rules, such as PRESETS["classic"]')


def is_win(clue: Clue) -> bool:
    return clue.score.hits == len(clue.guess)


def check_code(code: str, rules: Rules) -> None:
    """Refuse a code that the rules do not allow."""
    if len(code) != rules.length:
        raise Refusal(Reason.WRONG_LENGTH, length=rules.length)
    if not set(code) <= set(rules.symbols):
        raise Refusal(Reason.FOREIGN_DIGIT, symbols=rules.symbols)
    if not rules.repeats and len(set(code)) < len(code):
        raise Refusal(Reason.REPEATED_DIGIT)
    if not rules.leading_zero and code[0] == "0":
        raise Refusal(Reason.LEADING_ZERO)


def may_follow(start: str, digit: str, rules: Rules) -> bool:
    """Whether a legal code can begin with `start` and then this digit."""
    is_repeat, is_zero_first = digit in start, start + digit == "0"
    is_allowed = (rules.repeats or not is_repeat) and (rules.leading_zero or not is_zero_first)
    return is_allowed and len(start) < rules.length and digit in set(rules.symbols)
