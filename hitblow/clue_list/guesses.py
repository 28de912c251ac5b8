"""Finding the guesses among tokens: symbols written together, or one by one with the same gap."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from hitblow.clue_list.tokens import Kind, Token
from hitblow.clue_list.words import Sign
from hitblow.refusals import Refusal
from hitblow.rules import MIN_LENGTH
from hitblow.variant import Variant


class Guess(NamedTuple):
    start: int  # among the tokens
    end: int
    digits: str  # of any length, so that a mistyped guess can be reported


def find_guesses(tokens: Sequence[Token], variant: Variant, columns: int = 0) -> list[Guess]:
    """Return the guesses. The next `columns` numbers after each belong to a table's columns."""
    size, guesses = variant.rules.length, list[Guess]()
    runs = [_without_score(tokens, run) for run in _runs(tokens, _symbols(tokens, variant))]
    runs = [
        run
        for run in runs
        if len(_joined(run).digits) >= MIN_LENGTH or _is_cut_short(tokens, run, size)
    ]
    firsts = [run[0].digits for run in runs if len(run) > 1]
    if len(firsts) > 1 and firsts == [str(n + 1) for n in range(len(firsts))]:  # the rows' numbers
        runs = [run[1:] if len(run) in (size + 1, size + 3) else run for run in runs]
    for run in runs:
        since = tokens[guesses[-1].end : run[0].start] if guesses else []
        is_on_its_line = bool(guesses) and not any(each.kind is Kind.END for each in since)
        is_next = (
            is_on_its_line and not since and not re.search(r"[-+]{2}|\+", tokens[run[0].start].gap)
        )
        if is_next and _joined(run).digits == guesses[-1].digits:  # pegs, and then their initials
            guesses[-1] = guesses[-1]._replace(end=run[-1].end)
        elif (
            is_on_its_line
            and sum(each.kind in (Kind.NUMBER, Kind.ASIDE) for each in since) < columns
        ):
            continue
        elif len(run) == 1:
            guesses += run
        elif not is_next:  # or else it is the last guess's score
            guesses += _in_run(tokens, run, size)
    return guesses


def _symbols(tokens: Sequence[Token], variant: Variant) -> list[Guess]:
    """Return each token that stands for one symbol or more."""
    symbols = []
    for index, token in enumerate(tokens):
        if token.text.isdecimal():
            symbols.append(Guess(index, index + 1, token.sign))
        elif (
            variant.colours
            and token.kind in (Kind.WORD, Kind.SCORE_WORD)
            and _may_be_colours(tokens, index)
        ):
            with suppress(Refusal):
                if len(digits := variant.read(token.text)) in (1, variant.rules.length):
                    symbols.append(Guess(index, index + 1, digits))
    return _with_thousands(tokens, symbols) if variant.rules.length > MIN_LENGTH else symbols


def _may_be_colours(tokens: Sequence[Token], index: int) -> bool:
    """Rule out a colour in a score, as in "2 white", and a word of initials, such as "know"."""
    token = tokens[index]
    is_counted = index > 0 and tokens[index - 1].text.isdecimal() and token.gap in ("", " ")
    is_a_word = re.fullmatch("[rbgypwkn]*o[rbgypwkno]*", token.text) and not token.typed.isupper()
    is_a_peg = is_counted and token.text in ("b", "w", "black", "white")
    return not is_a_peg and (not is_a_word or token.text in ("o", "brown"))


def _with_thousands(tokens: Sequence[Token], symbols: list[Guess]) -> list[Guess]:
    """Join "1,234" at the start of a line, as a spreadsheet writes it, unless 1 numbers the row."""
    split = {
        one: other
        for one, other in pairwise(symbols)
        if _begins_a_line(tokens, one.start)
        and one.end == other.start
        and tokens[other.start].gap in (",", ".", " ")
        and len(one.digits) < len(other.digits) == 3
    }
    if all(int(b.digits) == int(a.digits) + 1 for a, b in pairwise(split)):
        return symbols
    return [_joined([s, split[s]]) if s in split else s for s in symbols if s not in split.values()]


def _runs(tokens: Sequence[Token], symbols: Sequence[Guess]) -> Iterator[list[Guess]]:
    """Group single symbols that follow one another with the same gap."""

    def gap(n: int) -> str | None:
        one, other = symbols[n], symbols[n + 1]
        first, second = tokens[one.start], tokens[other.start]
        is_alike = first.text.isdecimal() == second.text.isdecimal()
        is_in_a_name = (
            one.start
            and not first.gap
            and tokens[one.start - 1].text.isascii()
            and tokens[one.start - 1].text.isalpha()
        )  # as in P1
        is_linked = is_alike and one.end == other.start and len(one.digits + other.digits) == 2
        return second.gap if is_linked and not is_in_a_name else None

    start = 0
    while start < len(symbols):
        end = start + 1
        while end < len(symbols) and gap(start) is not None and gap(end - 1) == gap(start):
            end += 1
        if end + 1 < len(symbols) and gap(start) != gap(end - 1) == gap(end) not in (None, " "):
            end -= 1  # in "1 1 2-6-0" the 2 begins a guess
        end = end if end - start >= MIN_LENGTH else start + 1
        yield list(symbols[start:end])
        start = end


def _without_score(tokens: Sequence[Token], run: list[Guess]) -> list[Guess]:
    """Drop a run's last digit if it starts the score, as in "1 2 3 4 0 bulls" or "1 2 3 4 0-1"."""
    if len(run) == 1 or (after := tokens[run[-1].end]).kind is Kind.END:
        return run
    is_counted = (
        after.is_label
        and after.gap in ("", " ")
        and not re.match(" ?[:=]", tokens[run[-1].end + 1].gap)
    )
    is_paired = (
        " " in tokens[run[1].start].gap and after.gap in tuple("-,/") and after.text.isdecimal()
    )
    needs_no_count = (
        after.sign in (Sign.NOTHING, Sign.ALL, Sign.ONE_HIT, Sign.ONE_BLOW)
        or not after.text[:1].isalpha()
    )
    return run[:-1] if (is_counted and not needs_no_count) or is_paired else run


def _is_cut_short(tokens: Sequence[Token], run: list[Guess], size: int) -> bool:
    """Say whether two digits are a mistyped guess of three, as in "978 2H, 97 1H"."""
    [first, *_rest], after = run, tokens[run[-1].end]
    is_set_apart = re.search("[,;]", tokens[first.start].gap) and after.gap in (" ", "=")
    return len(first.digits) == size - 1 == 2 and bool(is_set_apart) and after.is_small_number


def _in_run(tokens: Sequence[Token], run: list[Guess], size: int) -> list[Guess]:
    """Return a run's guesses. A bare score can go on with the same gap as its guess."""
    after, ends_in_a_digit = tokens[run[-1].end], tokens[run[-1].start].text.isdecimal()
    has_its_score = ends_in_a_digit and not (after.is_small_number and len(after.gap) < 3)
    if has_its_score and len(run) % (size + 2) == 0:
        return [_joined(run[n : n + size]) for n in range(0, len(run), size + 2)]
    begins_a_line = _begins_a_line(tokens, run[0].start) and not tokens[run[0].start].gap.strip()
    return [_joined(run)] if len(run) == size or begins_a_line else []


def _begins_a_line(tokens: Sequence[Token], index: int) -> bool:
    return index == 0 or tokens[index - 1].kind is Kind.END


def _joined(run: Sequence[Guess]) -> Guess:
    return Guess(run[0].start, run[-1].end, "".join(each.digits for each in run))
