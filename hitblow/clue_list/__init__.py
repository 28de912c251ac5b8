"""Reading a list of clues as people paste it, without ever guessing what it means.

`boards` and `tables` rewrite the text as plain lines, `rows` cuts those at each guess, `scoring`
reads what follows a guess, and `clues` decides what to take. No word is skipped: each must be in
`words` or `score_words`. If every row is known, they are the clues. If not, only a row that is a
guess and a whole score is taken, and every other guess is left to be asked about.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from hitblow.clue_list.boards import own_clues
from hitblow.clue_list.clues import ClueList, LeftOut, clues_in
from hitblow.clue_list.rows import rows_of
from hitblow.clue_list.scoring import Habits
from hitblow.clue_list.tables import as_plain_rows
from hitblow.clue_list.words import DECORATION
from hitblow.refusals import Reason, Refusal
from hitblow.rules import PRESETS
from hitblow.variant import Variant

__all__ = ["MAX_CHARACTERS", "USUAL", "ClueList", "Habits", "LeftOut", "read_clues"]

MAX_CHARACTERS = 4000  # what Discord's form takes

_CLASSIC, _PEGS = PRESETS["classic"], PRESETS["mastermind"]
# The rules that clues can suggest. Of those that read as many, the first is taken.
USUAL = (
    *(Variant(replace(_CLASSIC, length=length)) for length in (4, 3, 5)),
    *(Variant(rules, colours=True) for rules in (_PEGS, PRESETS["super"])),
    *(Variant(replace(_PEGS, length=n, symbols="123456789"), colours=True) for n in (4, 3, 5)),
)

_NUMBERED = re.compile(r"^\W*1\D.*^\W*2\D", re.MULTILINE | re.DOTALL)


def read_clues(text: str, variants: Sequence[Variant], habits: Habits) -> ClueList:
    """Read a list on whichever of the `variants` fits it best. If two disagree, read no score."""
    if len(text) > MAX_CHARACTERS:
        raise Refusal(Reason.TOO_LONG, most=MAX_CHARACTERS)
    lines = _plain_lines(text)
    sheet = own_clues("\n".join(lines)) or as_plain_rows(lines)
    # Where guesses are spelled out digit by digit, each line's first digit may be its row's number.
    ways = (False, True) if _NUMBERED.search(text) else (False,)
    layouts = [(rows_of(sheet.lines, each, way), each) for way in ways for each in variants]
    lists = [clues_in(*layout, habits, sheet.has_columns) for layout in layouts]
    best = max(lists, key=_how_well_it_fits)
    for layout, rival in zip(layouts, lists, strict=True):
        fits_as_well = _how_well_it_fits(rival) == _how_well_it_fits(best)
        if fits_as_well and best.clues and rival.clues and rival.clues != best.clues:
            return clues_in(*layout, habits, sheet.has_columns, trust=False)
    if text.strip() and not (best.clues or best.left_out):
        return best._replace(left_out=[LeftOut(text, Refusal(Reason.NOT_A_CLUE))])
    return best


def _plain_lines(text: str) -> list[str]:
    """Return the lines that are not blank, without decoration or differences of width."""
    text = unicodedata.normalize("NFKC", re.sub("[①-⑳]", r" \g<0>. ", text))
    text = "\n".join(text.splitlines())
    for pattern, plain in DECORATION:
        text = re.sub(pattern, plain, text)
    return [line.strip(" ") for line in text.splitlines() if line.strip()]


def _how_well_it_fits(found: ClueList) -> tuple[bool, int, bool]:
    """Rank a reading by whether it has guesses, how few rows lack one, and whether it is whole."""
    asked = sum(bool(each.guess) for each in found.left_out)
    return bool(found.clues or asked), asked - len(found.left_out), not found.left_out
