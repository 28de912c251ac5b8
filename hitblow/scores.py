"""Reading a score as people type it."""

import re
from collections import Counter
from typing import NamedTuple

from hitblow.arguments import as_flag, check_type
from hitblow.codes import possible_scores
from hitblow.notation import DASHES, GAP, clean, fold
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Rules, Score, check_rules
from hitblow.score_words import (
    BLANK_PEGS,
    BLOW_PEGS,
    FILLERS,
    HIT_PEGS,
    LABELS,
    NO_MATCH,
    NONE_OF,
    NUMBERS,
    TWO_FACED,
)

_WORDS = "|".join(sorted([*LABELS, *NUMBERS, *NONE_OF, *FILLERS], key=len, reverse=True))
# Alphabetic words must end where a word ends. Japanese, Chinese and Korean ones run together.
_TOKEN = re.compile(rf"(\d+|(?:{_WORDS})(?!(?<=[a-zа-я])[a-zа-я])){GAP}*")
_LABEL = "|".join(LABELS)
_PART = re.compile(rf"\d *(?:{_LABEL})(?![a-zа-я])|\b(?:{_LABEL}) ?[:=] ?\d\b")
_SIGNS_AS_PEGS = str.maketrans(dict.fromkeys("+➕", "⚫") | dict.fromkeys(DASHES + "➖", "⚪"))
_SPACING = re.compile(r"[\s,、/\ufe0f]")


class Reading(NamedTuple):
    score: Score
    b_is_hit: bool  # what this player means by B, as far as is known now


def as_pair(score: Score, total_first: bool) -> tuple[int, int]:
    """The two numbers that a player of either convention says for a score."""
    return (score.hits + score.blows, score.hits) if total_first else (score.hits, score.blows)


def parse_score(text: str, rules: Rules, *, total_first: bool = False) -> Score:
    """Read a score such as `1H2B`, `1A2B` or `1 2`, or raise a `ValueError` that says why not.

    A bare pair is hits then blows or, with `total_first`, right digits then those in place.
    Labelled parts mean the same either way.
    """
    check_type("text", text, str, "a string")
    check_rules(rules)
    return read_score(text, rules, as_flag("total_first", total_first)).score


def read_score(text: str, rules: Rules, total_first: bool, b_is_hit: bool = False) -> Reading:
    tokens = _tokens(_in_labels(clean(text)))
    if labels := {token for token in tokens if token in LABELS}:
        parts = _labelled(tokens, total_first, b_is_hit)
        b_is_hit = _part("b", labels, b_is_hit) == "hits" if "b" in labels else b_is_hit
    else:
        names = ("right", "hits") if total_first else ("hits", "blows")
        parts = dict(zip(names, _bare_pair(tokens, rules.length, total_first), strict=True))

    hits = parts.get("hits", 0)
    right = parts.get("right", hits + parts.get("blows", 0))
    if max(hits, right) > rules.length:
        raise Refusal(Reason.SCORE_TOO_BIG, length=rules.length)
    if hits > right:
        raise Refusal(Reason.PLACED_OVER_RIGHT)
    score = Score(hits, right - hits)
    check_score(score, rules)
    return Reading(score, b_is_hit)


def labels_in(text: str) -> set[str]:
    """Return the words, letters and pegs that name the parts of a score. A sign counts as a peg."""
    return {token for token in _TOKEN.findall(_in_labels(fold(text))) if token in LABELS}


def holds_a_score(text: str) -> bool:
    """Whether a part of a score, such as "2 hits", is somewhere in the text."""
    return _PART.search(fold(text)) is not None


def could_be_chat(text: str) -> bool:
    """Whether people also say this without meaning a score, like "nothing", "+1" or "4"."""
    tokens = [token for token in _TOKEN.findall(clean(text)) if token not in FILLERS]
    if len(tokens) == 1 and re.fullmatch("[1-9]", NUMBERS.get(tokens[0], tokens[0])):
        return True
    text = _SPACING.sub("", clean(text))
    return text in NO_MATCH or text in NUMBERS or re.fullmatch(r"[-+]\d|(\W)\1*", text) is not None


def check_score(score: Score, rules: Rules) -> None:
    if score == (rules.length - 1, 1):
        raise Refusal(Reason.LONE_BLOW, repeats=rules.repeats)
    if score not in possible_scores(rules):
        raise Refusal(Reason.IMPOSSIBLE_SCORE)


def _in_labels(text: str) -> str:
    """Rewrite a word for no match, a signed pair or a row of pegs as numbers with labels."""
    if _SPACING.sub("", text) in NO_MATCH:
        return "0h"
    pegs = _SPACING.sub("", text).translate(_SIGNS_AS_PEGS)
    if re.fullmatch(r"([⚫⚪]\d){1,2}|(\d[⚫⚪]){2}", pegs):
        return pegs
    if set(pegs) <= set(HIT_PEGS + BLOW_PEGS + BLANK_PEGS):
        counts = Counter(peg for peg in pegs if peg not in BLANK_PEGS)
        return "".join(f"{count}{peg}" for peg, count in counts.items())
    return text


def _tokens(text: str) -> list[str]:
    tokens = _TOKEN.findall(text)
    is_negative = re.search(r"[:=]\s*[-−]\d", text)
    if _TOKEN.sub("", text) or not tokens or tokens[0] in FILLERS or is_negative:
        raise Refusal(Reason.NOT_A_SCORE)
    return [NUMBERS.get(token, token) for token in tokens if token not in FILLERS]


def _bare_pair(tokens: list[str], length: int, total_first: bool) -> tuple[int, int]:
    if not all(token.isdecimal() for token in tokens):
        raise Refusal(Reason.NOT_A_SCORE)
    digits = [int(digit) for digit in "".join(tokens)]
    if len(digits) > 2:
        raise Refusal(Reason.NOT_A_SCORE if len(tokens) == 2 else Reason.CODE_FOR_SCORE)
    if len(tokens) == 1 and max(digits) > length:
        raise Refusal(Reason.NOT_A_SCORE)  # just a number, such as 42
    if len(digits) == 2:
        return digits[0], digits[1]
    # "All right" is a win only when the first number counts hits.
    if digits == [0] or (digits == [length] and not total_first):
        return digits[0], 0
    raise Refusal(Reason.HALF_A_SCORE)


def _part(label: str, beside: set[str], b_is_hit: bool) -> str:
    if label in TWO_FACED and beside == {label}:
        return "hits" if b_is_hit else "blows"
    if LABELS[label] == "placed" or not beside.isdisjoint(TWO_FACED.get(label, ())):
        return "hits"
    return LABELS[label]


def _labelled(tokens: list[str], total_first: bool, b_is_hit: bool) -> dict[str, int]:
    labels, numbers = tokens[0::2], tokens[1::2]
    if tokens[0] not in LABELS:
        labels, numbers = numbers, labels
    if len(labels) != len(numbers) or [token for token in tokens if token in LABELS] != labels:
        raise Refusal(Reason.NOT_A_SCORE)
    meanings = {LABELS[label] for label in labels}
    # Beside a word for "placed", B could stand for "right" as well as for a blow.
    if {"blows", "right"} <= meanings or ("placed" in meanings and "b" in labels):
        raise Refusal(Reason.MIXED_SCORING)
    parts: dict[str, int] = {}
    for label, number in zip(labels, numbers, strict=True):
        part = _part(label, set(labels), b_is_hit)
        if part in parts:
            raise Refusal(Reason.PART_TWICE)
        parts[part] = int(NONE_OF.get(number, number))
    if set(parts) == {"right"} and not total_first:
        raise Refusal(Reason.HALF_A_SCORE)
    return parts
