"""The roles of a table's columns, which its header sets."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from hitblow.clue_list.guesses import find_guesses
from hitblow.clue_list.rows import Rows
from hitblow.clue_list.tokens import Kind, Token, text_of, tokens_of, words_of
from hitblow.clue_list.words import GUESS_NAMES, TURN_NAMES, Sign
from hitblow.variant import Variant

_NAMES_A_PART = (Sign.HIT, Sign.BLOW, Sign.RIGHT, Sign.PLACED, Sign.MISPLACED, Sign.DIGIT)


class Entry(NamedTuple):
    """A guess, and the tokens that should be its score."""

    digits: str
    lead: list[Token]  # what stands before it on its line
    tail: list[Token]
    text: str  # to quote
    is_doubtful: bool = False  # the list's layout leaves open what those tokens mean


class Header(NamedTuple):
    """The names of a score's two parts, above rows that have no cells to line them up by."""

    labels: tuple[Token, ...] = ()
    columns: int = 0  # after the guess, these two included
    end: int = 0  # among the tokens
    is_doubtful: bool = False


def table_entries(rows: Rows, variant: Variant) -> list[Entry]:
    """Return the rows of a table with a header, or nothing if the text is no such table."""
    heads = [tokens_of(name) for name in rows.header]
    table = [row for row in rows.cells if len(row) == len(heads)]
    cells = [[tokens_of(cell) for cell in row] for row in table]
    codes = [[_code_in(cell, variant) for cell in row] for row in cells]
    with_codes = [
        n for n in range(len(heads)) if 2 * sum(bool(row[n]) for row in codes) > len(table)
    ]
    if not with_codes or any(
        tokens_of(" ".join(row))[0].text.isdecimal() for row in rows.cells if row not in table
    ):
        return []
    named = [n for n in with_codes if {*words_of(heads[n])} & GUESS_NAMES]
    named = named or [n for n in with_codes if {*words_of(heads[n])} & TURN_NAMES]
    column, *rivals = named or with_codes
    labels = {
        n: found for n, head in enumerate(heads) if n != column and (found := _labels_in(head))
    }
    columns = list(labels) or [n for n in range(column + 1, len(heads)) if n not in with_codes]
    entries = []
    for row, tokens, code in zip(table, cells, codes, strict=True):
        parts = [_under(labels.get(n, []), tokens[n]) for n in columns]
        # Under a name that is not known, a bare number could be either part of the score.
        lone_numbers = [
            n for n in range(len(heads)) if len(tokens[n]) == 2 and tokens[n][0].is_small_number
        ]
        is_doubtful = bool(rivals) or (bool({*lone_numbers} & {*columns}) and len(labels) < 2)
        tail = [*(token for part in parts for token in part), *tokens_of("")]
        if code[column] or any(each.kind is Kind.NUMBER for each in tail):
            entries.append(Entry(code[column], [], tail, " ".join(row), is_doubtful))
    return entries


def header_of(opening: Sequence[Token]) -> Header:
    """Find the order of a score's parts in what stands before the first guess."""
    parts = [
        n for n, each in enumerate(opening) if each.sign in _NAMES_A_PART and each.text[0].isalpha()
    ]
    pairs = [n for n in parts if n + 1 in parts and not opening[n + 1].gap.strip(" \t,;|/·")]
    if not pairs:  # "cows and bulls" may give the order, or may be the game's name
        names = [opening[n].sign for n in parts if len(opening[n].text) > 1]
        is_backwards = names[:1] in ([Sign.BLOW], [Sign.MISPLACED])
        return Header(is_doubtful=is_backwards and "&" not in text_of(opening))
    first = pairs[-1]
    after = list(takewhile(lambda each: each.kind not in (Kind.NUMBER, Kind.END), opening[first:]))
    before = words_of(each for each in opening[:first] if each.line == opening[first].line)
    follows_the_guess = not {*before[:-1], *words_of(after)} & GUESS_NAMES
    is_doubtful = len(pairs) > 1 or not follows_the_guess
    return Header(tuple(after[:2]), len(after), first + len(after), is_doubtful)


def _labels_in(head: Sequence[Token]) -> list[Token]:
    """Return the score words that name a column. In "Bulls (B)" the letter adds nothing."""
    labels = [each for each in head if each.sign in _NAMES_A_PART]
    outside = [each for each in labels if not each.in_brackets]
    is_a_letter = all(len(each.text) == 1 for each in labels if each.in_brackets)
    chosen = outside if outside and is_a_letter else labels
    return [replace(each, in_brackets=False) for each in chosen]


def _under(labels: list[Token], cell: list[Token]) -> list[Token]:
    """Return a cell's tokens, after its column's labels unless it has labels of its own."""
    *said, end = cell
    is_labelled = any(each.is_label for each in said)
    return [
        *([] if is_labelled else labels),
        *said,
        *[replace(end, kind=Kind.WORD)] * bool(end.gap),
    ]


def _code_in(cell: Sequence[Token], variant: Variant) -> str:
    if len(cell) == 3 and cell[1].gap in (",", ".", " ") and len(cell[1].sign) == 3:  # as in 1,234
        return cell[0].sign + cell[1].sign
    found = find_guesses(cell, variant)
    return found[0].digits if [each[:2] for each in found] == [(0, len(cell) - 1)] else ""
