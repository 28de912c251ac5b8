"""Finding the guesses in a text: symbols written together, or one by one with the same gap."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from hitblow.palette import Palette
from hitblow.refusals import Refusal
from hitblow.rules import MIN_LENGTH
from hitblow.score_words import LABELS

_WORD = re.compile(r"\d+|[^\W\d_]+|[^\x00-\x7f\ufe0f]\ufe0f?")


class Guess(NamedTuple):
    start: int
    end: int
    digits: str  # of any length, so that a mistyped guess can be reported


def find_guesses(text: str, palette: Palette) -> list[Guess]:
    guesses: list[Guess] = []
    runs = [_without_score(text, run) for run in _runs(text, palette)]
    runs = [run for run in runs if len(_joined(run).digits) >= MIN_LENGTH]
    size, firsts = palette.rules.length, [run[0].digits for run in runs if len(run) > 1]
    if firsts == [str(n + 1) for n in range(len(firsts))] != ["1"]:  # the rows' numbers
        runs = [run[1:] if len(run) in (size + 1, size + 3) else run for run in runs]
    for run in runs:
        since = text[guesses[-1].end : run[0].start] if guesses else "\n"
        is_next = not re.search(r"[\w\n+⚫⚪●○]", since)
        if is_next and _joined(run).digits == guesses[-1].digits:  # pegs, and then their initials
            guesses[-1] = guesses[-1]._replace(end=run[-1].end)
        elif len(run) == 1:
            guesses += run
        elif not is_next:  # or else it is the last guess's score
            guesses += _in_run(text, run, size)
    return guesses


def _without_score(text: str, run: list[Guess]) -> list[Guess]:
    """In "1 2 3 4 0 bulls" and "1 2 3 4 0-1" the 0 starts the score."""
    if len(run) == 1:
        return run
    after, gap = text[run[-1].end :], text[run[0].end : run[1].start]
    label = re.match(r" ?([^\W\d]++)(?! ?[:=])", after)
    is_tied = (label and label[1].lower() in LABELS) or (" " in gap and re.match(r"[-,/]\d", after))
    return run[:-1] if is_tied else run


def _in_run(text: str, run: list[Guess], size: int) -> list[Guess]:
    """A bare score can go on with the same gap as its guess."""
    if len(run) % (size + 2) == 0 and not re.match(r"[^\w\n]{1,2}\d\b", text[run[-1].end :]):
        return [_joined(run[n : n + size]) for n in range(0, len(run), size + 2)]
    begins_a_line = not text[: run[0].start].rpartition("\n")[2].strip()
    return [_joined(run)] if len(run) == size or begins_a_line else []


def _joined(run: list[Guess]) -> Guess:
    return Guess(run[0].start, run[-1].end, "".join(each.digits for each in run))


def _runs(text: str, palette: Palette) -> Iterator[list[Guess]]:
    """Words that stand for symbols, in runs of single ones with the same gap between them."""
    words = list(_symbols(text, palette))

    def gap(n: int) -> str | None:
        one, other = words[n], words[n + 1]
        between = text[one.end : other.start]
        is_alike = text[one.start].isdecimal() == text[other.start].isdecimal()
        is_linked = is_alike and len(one.digits + other.digits) == 2
        is_in_a_name = re.match("[A-Za-z]", text[one.start - 1 : one.start])  # as in "P1"
        is_apart = is_in_a_name or re.search(r"[\w\n]", between)
        return between if is_linked and not is_apart else None

    start = 0
    while start < len(words):
        end = start + 1
        while end < len(words) and gap(start) is not None and gap(end - 1) == gap(start):
            end += 1
        if end + 1 < len(words) and gap(start) != gap(end - 1) == gap(end) not in (None, " "):
            end -= 1  # in "1 1 2-6-0" the 2 begins a guess
        end = end if end - start >= MIN_LENGTH else start + 1
        yield words[start:end]
        start = end


def _symbols(text: str, palette: Palette) -> Iterator[Guess]:
    for word in _WORD.finditer(text):
        if word[0].isdecimal():
            yield Guess(*word.span(), "".join(str(int(digit)) for digit in word[0]))
        elif palette.colours and not _is_a_label(text, word):
            with suppress(Refusal):
                if len(digits := palette.read(word[0])) in (1, palette.rules.length):
                    yield Guess(*word.span(), digits)


def _is_a_label(text: str, word: re.Match[str]) -> bool:
    """As white is in "2 white"."""
    is_counted = text[: word.start()].removesuffix(" ")[-1:].isdecimal()
    return is_counted and word[0].lower() in ("b", "w", "black", "white")
