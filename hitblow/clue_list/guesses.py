"""The ways to write a guess."""

import re
from functools import lru_cache

from hitblow.clue_list.words import NOT_INITIALS
from hitblow.variant import COLOURS, Variant

PEGS = "".join(colour.peg for colour in COLOURS)

_NAMES = "|".join(f"{colour.peg}|{colour.names.replace(' ', '|')}" for colour in COLOURS)
_INITIAL = f"[{''.join(colour.initial for colour in COLOURS)}]"
_COLOUR = f"(?:(?:{_NAMES})(?:[色색]|[ыиоаяе][йяе])?|{_INITIAL})"
_GAP = r"[\s,;、|/\[\]()-]"


def find_guesses(text: str, variant: Variant, start: int = 0) -> list[re.Match[str]]:
    """Find the guesses in a line, from `start` on. All are written in the same way."""
    for pattern in _spellings(variant.rules.length, variant.colours):
        if found := list(pattern.finditer(text, start)):
            return [each for each in found if each.groups() == found[0].groups()]
    return []


def nearly_a_guess(variant: Variant) -> str:
    """Return a pattern for a mistyped guess: a word with two of a code's symbols in it."""
    symbol = rf"(?:\d|{_INITIAL}|[{PEGS}])" if variant.colours else r"\d"
    letter = rf"[\da-zA-Z{PEGS}]"
    is_no_score = r"(?i:(?!\d[a-z]+\d[a-z]|[a-z]+\d[a-z]+\d|[⚫⚪]+\W*$))"
    word = rf"(?=(?:{letter}{{0,3}}{symbol}){{2}})(?:{letter}{{3,}}|\d\d(?= \d))"
    return rf"(?<![\w#]){is_no_score}{word}"


def parse_guess(text: str, variant: Variant) -> str:
    """Return the code that a guess stands for, or refuse one that the rules do not allow."""
    return variant.parse(re.sub(r"[\[\]()]", " ", text))


@lru_cache(maxsize=8)
def _spellings(length: int, colours: bool) -> list[re.Pattern[str]]:
    more = f"{{{length - 2}}}"
    spellings = [
        rf"(?<![\d#])\d{{{length}}}(?!\d)",  # 1234
        # 1 2 3 4, or [1][2][3][4]. One digit more could be a score, or a part of a longer guess.
        rf"(?<!\d)\d({_GAP}{{1,3}})\d(?:\1\d){more}(?!\d|\1\d[\s|]*$)",
        r"(?<![\d,])\d,\d{3}(?![\d,])",  # 1,234, as a spreadsheet writes it
    ]
    if colours:
        edge = f"[a-zа-я{PEGS}]"
        # Black and white pegs are a score, unless they begin a line that goes on.
        is_no_score = rf"(?:(?![⚫⚪ ]{{{length}}})|^(?=[⚫⚪]{{{length}}}:? ))"
        spellings.append(  # RBGY, or red, blue, green, yellow. A board has pegs, then initials.
            rf"(?<!{edge}){is_no_score}(?!(?:{NOT_INITIALS})\b){_COLOUR}({_GAP}{{0,3}}){_COLOUR}(?:\1{_COLOUR}){more}"
            rf"(?:(?<=[{PEGS}]) {_INITIAL}{{{length}}})?(?!{edge})"
        )
    return [re.compile(spelling, re.IGNORECASE) for spelling in spellings]
