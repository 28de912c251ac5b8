"""Taking the clues from one of the bot's own boards or riddles, on many lines or on one.

The text around them is the bot's own too. It names codes that are no guesses, so it is dropped,
except for any line that looks like one more clue.
"""

import re
from typing import NamedTuple

from hitblow.clue_list.guesses import PEGS
from hitblow.clue_list.scoring import looks_like_a_score
from hitblow.clue_list.sentences import sentence_score
from hitblow.clue_list.tables import Line, Sheet, label_of
from hitblow.clue_list.words import RIDDLE_TITLE
from hitblow.refusals import Reason, Refusal

_GUESS = rf"\d{{3,5}}|[{PEGS}]+ [A-Z]+"
_COUNT, _GAUGE = r"\d+(?:[, ]\d{3})?", "[▁-█]"
_HEADER = re.compile(r"# +\w+ +(\w+)[ ·]+(\w+)( +[^\s\d]+)?")  # "# guess hit blow left"
_ROW = rf"\s+\d\d? +({_GUESS}) +(\d)[ ·]+(\d)"
_RIDDLE_ROW = rf"\s\d\d?\. ({_GUESS}): "
# What is left of a mistyped row: its number and most of a guess. "32 768 вариантов" is a count.
_BROKEN_ROW = rf"(?<!\S)\d\d?\.? +(?!\d{{3}},? [а-я])(?:(?:[a-z]?\d){{2}}|[{PEGS}])"


class _Row(NamedTuple):
    start: int
    end: int
    plain: str


def own_clues(text: str) -> Sheet | None:
    """Return the rows of a board or a riddle that the bot drew, or None for any other text."""
    if not (rows := _table_rows(text) or _riddle_rows(text)):
        return None
    lines, position = list[Line](), 0
    for start, end, plain in rows:
        lines += [*_other_clues(text[position:start]), Line(plain, text[start:end])]
        position = end
    return Sheet([*lines, *_other_clues(text[position:])], has_columns=True)


def _table_rows(text: str) -> list[_Row]:
    headers = [each for each in _HEADER.finditer(text) if all(map(label_of, each.group(1, 2)))]
    if len(headers) > 1 or re.search(r"\d·\d │", text):  # as on a duel's board
        raise Refusal(Reason.TWO_TABLES)
    if not headers:
        return []
    header, labels = headers[0], [label_of(name) for name in headers[0].group(1, 2)]
    # On one line, a row ends before the next one or before a sentence, such as "12 candidates".
    end = r" *(?:\n|$)" if "\n" in text else rf"$|{_ROW}|(?: +{_COUNT})? *[^\d\s,▁-█]"
    last_column = f" +{_COUNT}(?: {_GAUGE})?" if header[3] else ""
    pattern = re.compile(f"{_ROW}{last_column}(?={end})")
    rows, position = [], header.end()
    while row := pattern.match(text, position):
        rows.append(_Row(*row.span(), f"{row[1]}: {row[2]} {labels[0]} {row[3]} {labels[1]}"))
        position = row.end()
    return rows


def _riddle_rows(text: str) -> list[_Row]:
    if not re.search(rf"(?i:{RIDDLE_TITLE}) ?\(\w+\)", text):
        return []
    rows = []
    for row in re.finditer(rf"{_RIDDLE_ROW}(.*?)(?={_RIDDLE_ROW}|\n|$)", text):
        is_before_other_text = row.end() == len(text) and "\n" not in text
        said = _opening_sentence(row[2]) if is_before_other_text else row[2]
        rows.append(_Row(row.start(), row.start(2) + len(said), f"{row[1]}: {said}"))
    return rows


def _opening_sentence(text: str) -> str:
    """Return the longest start of a text that is a known sentence, or else all of it."""
    starts = (text[: gap.start()] for gap in re.finditer(r"\s|$", text[:100]))
    return max(filter(sentence_score, starts), key=len, default=text)


def _other_clues(text: str) -> list[Line]:
    """Return the lines that have a row's number before a guess, or a score after one."""

    def has_a_clue(line: str) -> bool:
        after_guesses = re.split(rf"(?:{_GUESS})[\s:=]+", line)[1:]
        return bool(re.search(_BROKEN_ROW, line)) or any(
            sentence_score(_opening_sentence(after))
            or (after[:1].isdecimal() and looks_like_a_score(" ".join(after.split()[:2])))
            for after in after_guesses
        )

    return [Line(line, line) for line in text.splitlines() if has_a_clue(line)]
