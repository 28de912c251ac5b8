"""Books: a whole decision tree for each preset.

A book is a JSON object from a path to the guess to play there. A path is the scores so far,
two digits each: after 1H 2B and then 0H 1B it is "1201".

A book against one lie holds only the positions where the live rule must be overruled, or would be
slow. So its paths have each guess before its score: "012312456701".
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from hitblow.rules import PRESET_NAMES, Clue, Rules, Score

Book = dict[str, str]

# The guesses that each book takes over all its secrets.
TOTALS = {
    "classic": 26274,
    "quick": 2337,
    "numeron": 3575,
    "mastermind": 5625,
    "repeats": 55648,
    "super": 178512,
}
# The books of "repeats" and "super" are the best found. The others are known to be optimal.
# The most guesses against one lie, for those that have such a book.
LIE_BOUNDS = {"classic": 9, "quick": 8, "numeron": 9, "mastermind": 7, "repeats": 9}


def step(score: Score) -> str:
    return f"{score.hits}{score.blows}"


@cache
def shipped(name: str) -> Book:
    book: Book = json.loads((files(__name__) / "data" / f"{name}.json").read_bytes())
    return book


def bound(rules: Rules, lies: int) -> int | None:
    """The most guesses that a liar can force, if a book guarantees it."""
    return LIE_BOUNDS.get(PRESET_NAMES[rules]) if lies == 1 and rules in PRESET_NAMES else None


def look_up(rules: Rules, clues: Sequence[Clue], lies: int) -> str | None:
    """The book's next guess, or None if there is no book or the clues have left it."""
    if bound(rules, lies):
        path = "".join(guess + step(score) for guess, score in clues)
        return shipped(f"{PRESET_NAMES[rules]}-lie").get(path)
    if lies or rules not in PRESET_NAMES:
        return None
    book, path = shipped(PRESET_NAMES[rules]), ""
    for guess, score in clues:
        if book.get(path) != guess:
            return None
        path += step(score)
    return book.get(path)
