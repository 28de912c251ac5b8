"""Cutting lines into rows. A row is one guess and the text after it, or text with no guess."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from hitblow.clue_list.guesses import find_guesses, nearly_a_guess
from hitblow.clue_list.scoring import looks_like_a_score, unwrapped
from hitblow.clue_list.sentences import letters_of
from hitblow.clue_list.tables import Line
from hitblow.clue_list.words import AFTER_A_ROW_NUMBER, BEFORE_A_GUESS
from hitblow.variant import Variant

_MARK = r'[\s:=,;、|#>•"(){\[\]「]'
_LABELS = rf"(?i:(?<![a-z])(?:{'|'.join(BEFORE_A_GUESS)})(?![a-z])|{_MARK})*"
_ORDINAL = rf"(?:{'|'.join(AFTER_A_ROW_NUMBER)})?\.?"
_NUMBER = rf"(?P<number>\d\d?)(?!\d){_ORDINAL}"
_LEAD = re.compile(rf"(?:(?P<bullet>[-*]) |{_LABELS}{_NUMBER})?{_LABELS}(?:(?<= )[-–—] )?")
_DATE = re.compile(r"\b(?:20\d\d[-/.]\d\d[-/.]\d\d|\d\d?([/.])\d\d?\1(?:20\d\d))\b")


class Gap(Enum):
    LINE_BREAK = auto()
    COMMA = auto()
    SPACE = auto()


class Row(NamedTuple):
    quote: str
    guess: str  # as it is written, or nothing
    rest: str
    number: int | None = None
    is_clear: bool = True  # all that stands before the guess is known
    gap: Gap = Gap.LINE_BREAK  # between this row and the one before
    is_spread: bool = False  # over more than one line
    mistyped: str = ""  # a word that stands where a guess should


def rows_of(lines: Sequence[Line], variant: Variant, skip_numbers: bool) -> list[Row]:
    """Cut lines into rows. With `skip_numbers`, no guess begins at a line's first digit."""
    rows = list[Row]()
    for text, quote in lines:
        text = _DATE.sub("date", text)
        first_digit = re.search(r"\d", text) if skip_numbers else None
        guesses = find_guesses(text, variant, first_digit.end() if first_digit else 0)
        guesses = _without_score_pegs(guesses, rows[-1] if rows else None)
        if guesses and (any(row.guess for row in rows) or not _is_a_year(guesses[0])):
            found = list(_cut_at(guesses, text, variant))
            rows += found if len(found) > 1 else [found[0]._replace(quote=quote)]
        elif text.strip().isdecimal() or not _LEAD.fullmatch(text):  # unlike "Round 2"
            rows.append(Row(quote, "", text, mistyped=_mistyped_guess(text, variant)))
    return rows


def _without_score_pegs(guesses: list[re.Match[str]], above: Row | None) -> list[re.Match[str]]:
    """Drop any black and white pegs that come straight after a guess, since they are its score."""
    kept, end = [], 0
    follows_a_guess = bool(above and above.guess and not unwrapped(above.rest))
    for guess in guesses:
        is_next = follows_a_guess and not unwrapped(guess.string[end : guess.start()])
        follows_a_guess, end = not (is_next and re.fullmatch("[⚫⚪ ]+", guess[0])), guess.end()
        kept += [guess] if follows_a_guess else []
    return kept


def _is_a_year(guess: re.Match[str]) -> bool:
    """Say whether a guess above all the others is really the year in a title."""
    before, after = guess.string[: guess.start()], guess.string[guess.end() :]
    is_in_a_title = not _LEAD.fullmatch(before) and not looks_like_a_score(after)
    return is_in_a_title and re.fullmatch(r"20[0-3]\d", guess[0]) is not None


def _cut_at(guesses: Sequence[re.Match[str]], text: str, variant: Variant) -> Iterator[Row]:
    """Cut a line into a row for each guess. All are labelled in the same way as the first."""
    before = text[: guesses[0].start()]
    lead = _LEAD.fullmatch(before)
    if mistyped := _mistyped_guess(before, variant):
        yield Row(before, "", before, mistyped=mistyped)
    is_clear = bool(lead) or _is_a_title(before)
    number, bullet = (lead["number"], lead["bullet"]) if lead else (None, None)
    gap = Gap.LINE_BREAK
    for index, guess in enumerate(guesses):
        own_number = int(number) + index if number else None
        between = after = text[guess.end() :]
        if index + 1 < len(guesses):
            between = text[guess.end() : guesses[index + 1].start()]
            after = _without_next_lead(between, str(int(number) + index + 1) if number else bullet)
        rest, *others = re.split(rf"[,;]\s+(?={nearly_a_guess(variant)})", after)
        said = re.sub(r"^[-–—](?=\d[^+]*$)", " ", rest)  # in 1234-1-1, the dash is no minus
        yield Row(guess[0] + rest, guess[0], said, own_number, is_clear, gap)
        yield from (Row(x, "", x, mistyped=_mistyped_guess(x, variant)) for x in others)
        gap = Gap.COMMA if after and between[len(after) :].startswith(tuple(",;、")) else Gap.SPACE


def _is_a_title(text: str) -> bool:
    """Say whether the start of a line is sentences that cannot be a score."""
    return bool(re.fullmatch(r"\D*[.?!]\s+", text)) and not re.search(
        r"X|[\dA][RW]", letters_of(text)
    )


def _without_next_lead(text: str, mark: str | None) -> str:
    """Drop the labels of the next guess, which must include any number or bullet."""
    wanted = rf"(?<![\d+-]){re.escape(mark)}{_ORDINAL}" if mark else ""
    found = re.search(rf"{_LABELS}{wanted}{_LABELS}$", text)
    return text[: found.start()] if found else f"{text.strip()}…"  # which no score can end in


def _mistyped_guess(text: str, variant: Variant) -> str:
    """Return the first word after a line's labels, if that is nearly a guess."""
    found = re.match(rf"{_LEAD.pattern}(?P<word>{nearly_a_guess(variant)})", text)
    return found["word"] if found else ""
