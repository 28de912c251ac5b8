"""Deciding which rows are clues, which to ask about, and which to report."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from hitblow.clue_list.guesses import parse_guess
from hitblow.clue_list.rows import Row
from hitblow.clue_list.scoring import (
    Form,
    Habits,
    Said,
    has_score_words,
    looks_like_a_score,
    parts_named,
    read_said,
    unwrapped,
)
from hitblow.clue_list.sentences import sentence_score
from hitblow.clue_list.words import KEY_LETTER, USUAL_KEYS
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Clue, Rules
from hitblow.scores import labels_in
from hitblow.variant import Variant

_LONGEST_QUOTE = 70


class LeftOut(NamedTuple):
    """Text that gave no clue, and why."""

    text: str
    why: Refusal
    guess: str = ""  # if the text has a legal one, whose score can be asked for
    position: int = 0  # how many clues were read before it

    @property
    def quote(self) -> str:
        """The text on one short line, with no control characters."""
        words = "".join(each if each.isprintable() else " " for each in self.text).split()
        line = " ".join(words).strip(",; ")
        return line if len(line) <= _LONGEST_QUOTE else line[:_LONGEST_QUOTE] + "…"


class ClueList(NamedTuple):
    variant: Variant
    clues: list[Clue]
    left_out: list[LeftOut]
    habits: Habits
    unordered: list[str]  # the guesses whose scores were two numbers with no names


class _Entry(NamedTuple):
    """A row that is no title, and as much of it as could be read."""

    row: Row
    guess: str
    said: Said | None
    why_not: Refusal = Refusal(Reason.TWO_READINGS)


def clues_in(
    rows: Sequence[Row], variant: Variant, habits: Habits, has_columns: bool, trust: bool = True
) -> ClueList:
    """Take the scores that are certain, which without `trust` is none, and leave out the rest."""
    # Many people's rules allow a guess that could not be the secret.
    lenient = replace(variant, rules=replace(variant.rules, repeats=True, leading_zero=True))
    joined = _with_scores_below(rows, lenient.rules, habits)
    habits = habits.learning_from(row.rest for row in joined if row.guess)
    titles, entries = list[str](), list[_Entry]()
    for row in joined:
        if not (row.guess or row.mistyped or looks_like_a_score(row.rest)):
            titles.append(row.rest.casefold())
            if not (entries and has_score_words(row.rest)):  # below a row, it may be a clue
                continue
        entries.append(_entry(row, lenient, habits))
    doubtful = {*_doubtful(entries, lenient.rules, habits), *_with_an_unclear_b(joined, habits)}
    entries = [each._replace(said=None) if each.row in doubtful else each for each in entries]

    all_fit = all(each.said for each in entries)
    trusted = _trusted_forms(titles, has_columns) & (set(Form) if all_fit else {Form.WHOLE})
    # If more are "placed" than "right", those words mean something else in this list.
    if not trust or any(each.why_not.reason is Reason.PLACED_OVER_RIGHT for each in entries):
        trusted = set()

    found = ClueList(variant, [], [], habits, [])
    for row, guess, said, why_not in entries:
        if said and said.form in trusted and (all_fit or not row.is_spread):
            found.clues.append(Clue(guess, said.score))
            if said.form is Form.PAIR and not habits.total_first:
                found.unordered.append(guess)
        else:
            found.left_out.append(LeftOut(row.quote, why_not, guess, len(found.clues)))
    return found


def _trusted_forms(titles: Sequence[str], has_columns: bool) -> set[Form]:
    """Return the forms of a score to which no title or header may have given another meaning."""
    forms = set(Form) - {Form.PAIR} if has_columns else set(Form)
    for title in titles:
        named, letters = parts_named(title), "".join(re.findall(KEY_LETTER, title))
        is_a_key = (named and letters) or re.search(
            rf"\w ?(?:=|means)|{KEY_LETTER}(?::| is )", title
        )
        if is_a_key:
            forms -= {Form.PART}
        if named != ["hits", "blows"] * (len(named) // 2) or (named and letters not in USUAL_KEYS):
            forms -= set(Form) if is_a_key else {Form.PAIR, Form.MARKS}
    return forms


def _with_scores_below(rows: Sequence[Row], rules: Rules, habits: Habits) -> list[Row]:
    """Join each guess to the lines below it, for as long as its score is missing or could go on."""

    def could_go_on(row: Row, below: str) -> bool:
        if sentence_score(row.rest):
            return has_score_words(below)
        return not row.rest or _form_of(row.rest, rules, habits) is Form.PART

    joined = list[Row]()
    for row in rows:
        row = row._replace(rest=unwrapped(row.rest))
        is_below_a_guess = joined and joined[-1].guess and not (row.guess or row.mistyped)
        if is_below_a_guess and could_go_on(joined[-1], row.rest):
            last = joined.pop()
            quote, rest = f"{last.quote} {row.quote}", f"{last.rest} {row.rest}".strip()
            row = last._replace(quote=quote, rest=rest, is_spread=True)
        joined.append(row)
    return joined


def _form_of(text: str, rules: Rules, habits: Habits) -> Form | None:
    with suppress(Refusal):
        return read_said(text, rules, habits).form
    return None


def _entry(row: Row, variant: Variant, habits: Habits) -> _Entry:
    guess = ""
    try:
        if row.guess or row.mistyped.isdecimal():
            guess = parse_guess(row.guess or row.mistyped, variant)
        if not (guess and row.rest):
            raise Refusal(Reason.NOT_A_CLUE)
        return _Entry(row, guess, read_said(row.rest, variant.rules, habits))
    except Refusal as why_not:
        return _Entry(row, guess, None, why_not)


def _doubtful(entries: Sequence[_Entry], rules: Rules, habits: Habits) -> Iterator[Row]:
    """Yield each row whose score may not belong to its guess, or may not be what it seems."""
    rows = [each.row for each in entries]
    yield from (row for row in rows if not row.is_clear)

    # A number before a guess must count the rows, or it could be anything.
    numbers = [row.number for row in rows if row.number is not None]
    if {b - a for a, b in pairwise(numbers)} not in ({1}, {-1}, set()):
        yield from (row for row in rows if row.number is not None)

    # Unless other rows have signs, a lone dash may stand for "nothing".
    if not any(re.search(r"\+|--", row.rest) for row in rows):
        yield from (row for row in rows if row.rest == "-")

    # If every row has a mark for every place, one of the marks may stand for "nothing".
    if len(rows) > 1 and all(_fills_the_code(each.said, rules) for each in entries):
        yield from rows

    # "My guess" and "your guess" are from two games.
    if {"i", "my"} & (owners := {row.owner for row in rows}) and "you" in owners:
        yield from rows

    has_many_lines = sum(row.gap == "\n" for row in rows) > 1
    for (first, _, said, _), (second, *_) in pairwise(entries):
        # A code may be a part of a remark, as in "1234 (pool 5040) 1H1B".
        if second.gap == " " and not said:
            yield second
        # Or it may be a stray, as in "1234 1 bull, 5040 2 cows", or in another player's column.
        shares_a_line = has_many_lines and second.gap != "\n"
        whole = f"{first.rest} {second.rest}"
        if shares_a_line and (second.gap == " " or _form_of(whole, rules, habits)):
            yield from (first, second)


def _with_an_unclear_b(rows: Sequence[Row], habits: Habits) -> list[Row]:
    """Return the rows with a B that could be the list's word "bull", if no score settles it."""
    with_b = [row for row in rows if row.guess and "b" in labels_in(row.rest)]
    is_settled = habits.b_is_hit or any(len(labels_in(row.rest)) > 1 for row in with_b)
    has_bulls = any(re.search("(?i)bull|black", row.rest) for row in rows)
    return with_b if has_bulls and not is_settled else []


def _fills_the_code(said: Said | None, rules: Rules) -> bool:
    return said is not None and said.form is Form.MARKS and sum(said.score) == rules.length
