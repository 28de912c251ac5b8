"""The ways in which a person reads a new fact off one clue."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from hitblow.riddles.facts import Facts
from hitblow.rules import Clue, Rules


class Kind(Enum):
    """From the easiest to see to the hardest."""

    NOTHING_RIGHT = auto()  # so its digits are out
    ALL_RIGHT = auto()  # so every other digit is out
    NONE_PLACED = auto()  # so its digits are not where it has them
    ONLY_THESE_LEFT = auto()  # its other digits are out, so these are in
    RIGHT_ONES_KNOWN = auto()  # so its other digits are out
    ONLY_THESE_PLACES = auto()  # its other digits cannot be where it has them, so these are
    PLACED_ONES_KNOWN = auto()  # so its other digits are not where it has them
    CANNOT_STAY = auto()  # it has no blows, so a digit that cannot be in its place is out
    MUST_STAY = auto()  # it has no blows, so a digit that is in is in its place
    STAYS_OR_GOES = auto()  # it has no blows, so its digits are in no other place
    REST_ARE_IN = auto()  # the digits that it lacks must supply the rest of the code
    REST_ARE_KNOWN = auto()  # and they do already, so no other digit that it lacks is in
    FEW_CODES = auto()  # so few codes fit that they can be listed
    FOLLOWS = auto()


class Why(NamedTuple):
    kind: Kind
    digits: str = ""  # that the conclusion is about
    places: tuple[int, ...] = ()  # from 0, one for each of those digits if it says where
    known: str = ""  # the digits that it argues from
    codes: tuple[str, ...] = ()


def reasons(rules: Rules, facts: Facts, clue: Clue) -> Iterator[Why]:
    """Each argument that applies, and tells something that the facts lack."""
    for why in (*_by_count(rules, facts, clue), *_by_place(rules, facts, clue)):
        if why.digits:
            yield why


def _text(digits: set[str]) -> str:
    return "".join(sorted(digits))


def _by_count(rules: Rules, facts: Facts, clue: Clue) -> Iterator[Why]:
    guess, right, present = clue.guess, sum(clue.score), set(facts.present)
    inside, outside = facts.possible & set(guess), facts.possible - set(guess)
    if not right:
        yield Why(Kind.NOTHING_RIGHT, _text(inside))
        return
    if right == rules.length:
        yield Why(Kind.ALL_RIGHT, _text(outside))
    if sum(digit in inside for digit in guess) == right:
        yield Why(Kind.ONLY_THESE_LEFT, _text(inside - present), known=_text(inside))
    if len(inside & present) == right:
        yield Why(Kind.RIGHT_ONES_KNOWN, _text(inside - present), known=_text(inside & present))
    if not rules.repeats and len(outside) == rules.length - right:
        yield Why(Kind.REST_ARE_IN, _text(outside - present), known=_text(outside))
    if len(outside & present) == rules.length - right > 0:
        yield Why(Kind.REST_ARE_KNOWN, _text(outside - present), known=_text(outside & present))


def _by_place(rules: Rules, facts: Facts, clue: Clue) -> Iterator[Why]:
    (guess, (hits, blows)), places = clue, facts.places
    may = [n for n, digit in enumerate(guess) if digit in places[n]]
    must = [n for n in may if len(places[n]) == 1]
    undecided = [n for n in may if n not in must]

    def about(kind: Kind, where: list[int], known: list[int]) -> Why:
        digits, argued = ("".join(guess[n] for n in each) for each in (where, known))
        return Why(kind, digits, tuple(where), argued)

    if len(must) == hits:
        yield about(Kind.PLACED_ONES_KNOWN if hits else Kind.NONE_PLACED, undecided, must)
    if len(may) == hits:
        yield about(Kind.ONLY_THESE_PLACES, undecided, may)
    if hits and not blows:
        yield Why(Kind.CANNOT_STAY, _text(facts.possible & set(guess) - {guess[n] for n in may}))
        once = [n for n in undecided if guess.count(guess[n]) == 1]
        yield about(Kind.MUST_STAY, [n for n in once if guess[n] in facts.present], [])
        if not rules.repeats:
            wandering = [n for n in may if "".join(places).count(guess[n]) > 1]
            yield about(Kind.STAYS_OR_GOES, wandering, [])
