"""Reading a list of clues as people paste it: find the guesses, then read what lies between."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from hitblow.clue_list.gaps import Scorer, holds_a_clue
from hitblow.clue_list.guesses import Guess, find_guesses
from hitblow.palette import Palette
from hitblow.refusals import Reason, Refusal
from hitblow.rules import MAX_LENGTH, MIN_LENGTH, PRESETS, Clue, check_code
from hitblow.scores import holds_a_score

MAX_CHARACTERS = 4000  # what Discord's form takes

_CLASSIC, _PEGS = PRESETS["classic"], PRESETS["mastermind"]
# The rules that clues can suggest. Of those that read as many, the first is taken.
USUAL = (
    *(Palette(replace(_CLASSIC, length=length)) for length in (4, 3, 5)),
    *(Palette(rules, colours=True) for rules in (_PEGS, PRESETS["super"])),
    *(Palette(replace(_PEGS, length=n, symbols="123456789"), colours=True) for n in (4, 3)),
)
_LEFT = r"(?:left|remain\w*|candidates?|possib\w+)"
_NO_PART_OF_A_CLUE = re.compile(  # a date, a time, a row's number, or a count of candidates
    rf"\b\d{{4}}([-/.])\d\d\1\d\d\b|\b\d\d?([-/.])\d\d?\2(?:19|20)\d\d\b|\b\d\d?:\d\d\b(?::\d\d)?"
    rf"|#\d+|\b\d+(?:,\d{{3}})* {_LEFT}\b(?! ?[:=])|{_LEFT} ?[:=] ?\d+",
    re.IGNORECASE,
)
_LONG_RUN = re.compile(r"(\W)\1{20,}")  # a rule or padding, on which a pattern would be slow
_THOUSANDS = re.compile(r'^"?(\d\d?)[,. ](\d{3})\b', re.MULTILINE)  # as a spreadsheet writes 1234
_CLUE_IN_A_TITLE = re.compile(
    r"\d\d\S{0,9}\s+\d\D{1,9}\d|\d\d.{0,60}\b(?:is|are) (?:right|correct)"
)


class LeftOut(NamedTuple):
    text: str
    why: Refusal


class ClueList(NamedTuple):
    palette: Palette
    clues: list[Clue]
    left_out: list[LeftOut]
    b_is_hit: bool


def read_clues(
    text: str, palettes: Sequence[Palette], total_first: bool = False, b_is_hit: bool = False
) -> ClueList:
    """Each clue is read whole or left out, on whichever of the `palettes` reads the most."""
    if len(text) > MAX_CHARACTERS:
        raise Refusal(Reason.TOO_LONG, most=MAX_CHARACTERS)
    text = _LONG_RUN.sub(r"\1" * 20, text)
    text = "\n".join(unicodedata.normalize("NFKC", text).splitlines())
    firsts = [int(number) for number, _rest in _THOUSANDS.findall(text)]
    if any(later != number + 1 for number, later in pairwise(firsts)):  # so they number no rows
        text = _THOUSANDS.sub(r"\1\2", text)
    lists = [_read(text, palette, total_first, b_is_hit) for palette in palettes]
    best = max(lists, key=lambda each: (len(each.clues), -_misfits(each)))
    return _read(text, best.palette, total_first, True) if best.b_is_hit > b_is_hit else best


def _misfits(found: ClueList) -> int:
    of_the_rules = (Reason.WRONG_LENGTH, Reason.NOT_A_CLUE)
    return sum(each.why.reason in of_the_rules for each in found.left_out)


def _read(text: str, palette: Palette, total_first: bool, b_is_hit: bool) -> ClueList:
    # Many people's rules allow a guess that could not be the secret.
    rules = replace(palette.rules, repeats=True, leading_zero=True)
    plain = _NO_PART_OF_A_CLUE.sub(lambda found: "z" * len(found[0]), text)  # of the same length
    if palette.colours:  # a list of the colours is no guess
        plain = plain.replace(legend := palette.show(rules.symbols), "z" * len(legend))
    guesses = find_guesses(plain, replace(palette, rules=rules))
    opening = plain[: guesses[0].start] if guesses else plain
    scorer, clues = Scorer(rules, total_first, b_is_hit, opening), list[Clue]()
    left_out = _strays(text[: len(opening)], _CLUE_IN_A_TITLE.search)
    if guesses and _has_scores_first(opening, plain[guesses[-1].end :]):
        guesses, left_out = [], []
    for guess, end in _with_ends(plain, guesses):
        gap, row = plain[guess.end : end], text[guess.start : end]
        try:
            check_code(guess.digits, rules)
            score, rest = scorer.read(gap)
            clues.append(Clue(guess.digits, score))
            left_out += _strays(row[len(row) - len(rest) :], holds_a_clue)
        except Refusal as why:
            is_title = not clues and re.search(r"[^\W\d]", plain[: guess.start].split("\n")[-1])
            is_remark = is_title or len(guess.digits) != rules.length
            if not is_remark or re.match(r"[^\w\n]*\d", gap) or holds_a_clue(gap):
                left_out.append(LeftOut(row, why))
    lengths = [len(guess.digits) for guess in guesses]
    if scorer.tells_only_hits:
        clues, left_out = [], [LeftOut("", Refusal(Reason.ONLY_HITS))]
    elif not clues and lengths and median(lengths) > MAX_LENGTH:
        left_out = [LeftOut("", Refusal(Reason.BAD_LENGTH, least=MIN_LENGTH, most=MAX_LENGTH))]
    elif text.strip() and not (clues or left_out):
        left_out = [LeftOut(text, Refusal(Reason.NOT_A_CLUE))]
    return ClueList(palette, clues, left_out, scorer.b_is_hit)


def _has_scores_first(opening: str, close: str) -> bool:
    """As "1A2B 1234 0A1B 5678" has. Read the usual way, each would go to the wrong guess."""
    lead = opening.rpartition("\n")[2].upper()
    is_unlabelled = re.search(r"\d\D{1,9}\d\D{1,12}$", lead) and not holds_a_clue(close)
    return bool(is_unlabelled) or holds_a_score(lead.replace("1A2B", ""))  # also the game's name


def _with_ends(text: str, guesses: Sequence[Guess]) -> Iterator[tuple[Guess, int]]:
    """Each guess, with where its row ends: before the next one's number, name or bullet."""
    for row, (guess, following) in enumerate(pairwise(guesses), 1):
        gap, line_break, lead = text[guess.end : following.start].rpartition("\n")
        if not line_break or holds_a_clue(lead):
            gap += line_break + re.sub(
                _lead(text[: guesses[0].start], row) + "$", "", lead.rstrip()
            )
        yield guess, guess.end + len(gap)
    yield from ((guess, len(text)) for guess in guesses[-1:])


def _lead(opening: str, row: int) -> str:
    """Where rows share a line, each begins as the first does: "Try 2:", "2." or a bullet."""
    if label := re.search(r"([^\W\d]+ ?)?(\d+)[^\w\n]*\Z", opening[-30:]):
        word, number = label[1], int(label[2])
        leads = [rf"{re.escape(word)}\d+"] if word else []
        leads += [rf"(?<!\d){number + row}"] if number <= 1 else []
        return rf"(?:{'|'.join(leads) or '$'})\W*"
    return re.escape(re.split(r"[\w\n]", opening)[-1].strip())


def _strays(text: str, is_lost: Callable[[str], object]) -> list[LeftOut]:
    """The lines that hold a score, but no guess for it."""
    return [LeftOut(line, Refusal(Reason.NOT_A_CLUE)) for line in text.split("\n") if is_lost(line)]
