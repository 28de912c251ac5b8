"""Cutting lines into rows. A row is one guess and the text after it, or text with no guess."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hitblow.clue_list.guesses import find_guesses, nearly_a_guess
from hitblow.clue_list.scoring import looks_like_a_score
from hitblow.clue_list.tables import Line
from hitblow.clue_list.words import AFTER_A_ROW_NUMBER, BEFORE_A_GUESS
from hitblow.variant import Variant

# A lead is what may stand before a guess: a bullet or the row's number, and labels.
_LABELS = rf"(?i:{BEFORE_A_GUESS})*+"
_NUMBER = rf"(?P<number>\d\d?)(?:{AFTER_A_ROW_NUMBER})?"
_LEAD = re.compile(rf"(?:(?P<bullet>[-*]) |{_LABELS}{_NUMBER})?{_LABELS}(?:[-–—] {_LABELS})?")
_OWNER = re.compile(rf"(?i)\b(i|my|you)r?\b{_LABELS}(?:{_NUMBER})?{_LABELS}$")
_LONGEST_LEAD = 40


class Row(NamedTuple):
    quote: str
    guess: str  # as it is written, or nothing
    rest: str
    number: int | None = None
    is_clear: bool = True  # all that stands before the guess is known
    gap: str = "\n"  # what parts it from the row before: a line break, a comma or a space
    owner: str = ""  # whose guess its labels say it is: "i", "my" or "you"
    is_spread: bool = False  # over more than one line
    mistyped: str = ""  # a word that stands where a guess should


def rows_of(lines: Sequence[Line], variant: Variant, skip_numbers: bool) -> list[Row]:
    """Cut lines into rows. With `skip_numbers`, no guess begins at a line's first digit."""
    rows = list[Row]()
    for text, quote in lines:
        first_digit = re.search(r"\d", text) if skip_numbers else None
        guesses = find_guesses(text, variant, first_digit.end() if first_digit else 0)
        if guesses and (any(row.guess for row in rows) or not _is_a_year(guesses[0])):
            found = list(_cut_at(guesses, text, variant))
            rows += found if len(found) > 1 else [found[0]._replace(quote=quote)]
        elif text.isdecimal() or not _LEAD.fullmatch(text):  # "Round 2" alone says nothing
            rows.append(_without_a_guess(text, variant)._replace(quote=quote))
    return rows


def _is_a_year(guess: re.Match[str]) -> bool:
    """Say whether a guess above all the others is really the year in a title."""
    before, after = guess.string[: guess.start()], guess.string[guess.end() :]
    is_in_a_title = not _LEAD.fullmatch(before) and not looks_like_a_score(after)
    return is_in_a_title and re.fullmatch(r"20[0-3]\d", guess[0]) is not None


def _cut_at(guesses: Sequence[re.Match[str]], text: str, variant: Variant) -> Iterator[Row]:
    """Cut a line into a row for each guess. All must be numbered or bulleted as the first is."""
    before = text[: guesses[0].start()]
    if (first := _without_a_guess(before, variant)).mistyped:
        yield first
    lead = _LEAD.fullmatch(before)
    is_a_title = re.fullmatch(r"\D*[.?!]\s+", before) and not looks_like_a_score(before)
    number = int(lead["number"]) if lead and lead["number"] else None
    mark, gap = lead and lead["bullet"], "\n"
    scores_lead = looks_like_a_score(before) and not looks_like_a_score(text[guesses[-1].end() :])
    start = 0
    for guess, following in zip(guesses, [*guesses[1:], None], strict=True):
        next_number = None if number is None else number + 1
        after, next_gap = text[guess.end() :], ""
        if following:
            after, next_gap = _up_to_lead(
                text[guess.end() : following.start()], next_number or mark
            )
        rest, *others = re.split(rf"[,;]\s+(?={nearly_a_guess(variant)})", after)
        score = re.sub(r"^[-–—](?=\d[^+]*$)", "", rest)  # in 1234-1-1, the dash is no minus
        quote = text[start : guess.end()] if scores_lead else guess[0] + rest
        said_by = _OWNER.search(text, guess.start() - _LONGEST_LEAD, guess.start())
        owner = said_by[1].casefold() if said_by else ""
        yield Row(quote, guess[0], score, number, bool(lead or is_a_title), gap, owner)
        yield from (_without_a_guess(other, variant) for other in others)
        number, gap, start = next_number, next_gap, guess.end()


def _up_to_lead(text: str, mark: int | str | None) -> tuple[str, str]:
    """Cut the next guess's lead off a text, and return what is left and the gap between the two."""
    wanted = rf"(?<![\d+-]){re.escape(str(mark))}(?:{AFTER_A_ROW_NUMBER})?" if mark else ""
    lead = re.compile(f"{_LABELS}{wanted}{_LABELS}$").search(text, len(text) - _LONGEST_LEAD)
    if not lead:
        return f"{text.strip()}…", " "  # which no score can end in
    return text[: lead.start()], "," if lead.start() and re.match("[,;] |、", lead[0]) else " "


def _without_a_guess(text: str, variant: Variant) -> Row:
    found = re.match(rf"{_LEAD.pattern}(?P<word>{nearly_a_guess(variant)})", text)
    return Row(text, "", text, mistyped=found["word"] if found else "")
