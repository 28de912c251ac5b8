"""Rewriting a table or a CSV file as plain rows, each a guess and then its score."""

import csv
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from hitblow.clue_list.sentences import letters_of
from hitblow.clue_list.words import AROUND_A_NAME, GUESS_NAMES, IN_A_TITLE, PART_NAMES, SCORE_NAMES
from hitblow.score_words import LABELS

_DELIMITERS = ("|", "\t", ";", ",", "  ", " ")


class Line(NamedTuple):
    text: str  # to read
    quote: str  # as the player wrote it


class Sheet(NamedTuple):
    lines: list[Line]
    has_columns: bool  # for the parts of a score, so two bare numbers may be in any order


class _Header(NamedTuple):
    delimiter: str
    width: int
    guess: int
    score: dict[int, str]  # each column of the score, and the label for its numbers

    def rewrite(self, line: str) -> str:
        """Return a row as a guess and its score. One of another width is left as it is."""
        cells = _cells(line, self.delimiter)
        if len(cells) != self.width:
            return line
        return f"{cells[self.guess]}: " + " ".join(f"{cells[n]} {x}" for n, x in self.score.items())


def as_plain_rows(lines: Sequence[str]) -> Sheet:
    """Rewrite the rows under each header that is known, and leave all other lines as they are."""
    header, rows, has_columns = None, [], False
    for line, below in pairwise([*lines, ""]):
        is_above_numbers = not re.search(r"(?<![^\W\d])\d", line) and re.search(r"\d", below)
        delimiters = [each for each in _DELIMITERS if is_above_numbers and each in below]
        if known := next(filter(None, (_header(line, below, each) for each in delimiters)), None):
            header = known
            has_columns |= len(known.score) > 1
        else:
            rows.append(Line(header.rewrite(line) if header else line, line))
            has_columns |= any(_may_be_a_header(line, below, each) for each in delimiters)
    return Sheet(rows, has_columns)


def label_of(name: str) -> str:
    """Return the label for the numbers in a column, or nothing if it is no part of a score."""
    name = name.casefold()
    return name if name in LABELS else PART_NAMES.get(name) or PART_NAMES.get(letters_of(name), "")


def _header(line: str, below: str, delimiter: str) -> _Header | None:
    """Read a line as a header, if it names a column for the guess and one or two for a score."""
    names = [re.sub(AROUND_A_NAME, "", name) for name in _cells(line.casefold(), delimiter)]
    first_row = _cells(below, delimiter)
    if len(names) != len(first_row):
        return None
    guesses = [names.index(name) for name in GUESS_NAMES if name in names]
    guesses = [n for n in guesses if len(first_row[n]) > 2]  # "Try" may only number the rows
    parts = {n: label for n, name in enumerate(names) if (label := label_of(name))}
    if len(parts) > 2:  # the third may be their total, or say whether the guess was correct
        parts = {n: label for n, label in parts.items() if label not in ("right", "correct")}
    whole = {n: "" for n, name in enumerate(names) if name in SCORE_NAMES}
    if guesses and (len(parts) == 2 or (whole and not parts)):
        return _Header(delimiter, len(names), guesses[0], parts or whole)
    return None


def _may_be_a_header(line: str, below: str, delimiter: str) -> bool:
    """Say whether a line seems to name the columns below it, in words that are not known."""
    names = [name for name in _cells(line.casefold(), delimiter) if name]
    if delimiter == " ":  # as in any title
        return 1 < len(names) <= len(below.split()) and not re.search(IN_A_TITLE, line.casefold())
    return len(names) > 2 or not set(names).isdisjoint(GUESS_NAMES)


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter.startswith(" "):
        return re.split(f"{delimiter}+", line.strip())
    [cells] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [re.sub(r"^(\d+)\.0+$", r"\1", cell.strip()) for cell in cells]  # 1.0 is 1
