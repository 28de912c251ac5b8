"""Reading scores, codes and sets of digits as people type them."""

import re
import unicodedata
from dataclasses import replace

from hitblow.codes import possible_scores
from hitblow.refusals import Reason, Refusal
from hitblow.rules import DIGITS, Rules, Score, check_code

MAX_TEXT = 100

_COWS = "c cow cows w white whites"  # beside these, a lone B is a bull or a black peg
_LABELS = {
    "hits": "h hit hits a e eat eats bull bulls black blacks s strike strikes ヒット イート"
    " ストライク ひっと 스트라이크 公牛 б бык быка быки быков p placed place 位置 位",
    "blows": f"b blow blows bite bites ball balls {_COWS} ブロー ブロウ バイト ボール ぶろー 볼"
    " 母牛 к корова коровы коров",
    "right": "r right correct 数字 數字 数 數",
}
_PARTS = {label: part for part, labels in _LABELS.items() for label in labels.split()}
_NUMBERS = {"no": 0, "ノー": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_FILLERS = ["and", "in", "и", "と", "です", "でした", "和", "喔", "哦"]

_DASHES = "-‐‑‒–—―−ー〜~"
_GAP = rf"[\s,.;:/|+&=、。・`*_\u200b\ufe0f\u20e3{re.escape(_DASHES)}]"
_WRAPPING = " \t\r\n`*_|\"'“”‘’()[]「」!?.,。、\u200b\ufeff\ufe0f\u20e3"
_WORDS = "|".join(sorted([*_PARTS, *_NUMBERS, *_FILLERS], key=len, reverse=True))
# Alphabetic words must end where a word ends. Japanese and Chinese ones run together.
_TOKEN = re.compile(rf"(\d+|(?:{_WORDS})(?!(?<=[a-zа-я])[a-zа-я])){_GAP}*")


def _clean(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise Refusal(Reason.TOO_LONG, most=MAX_TEXT)
    return unicodedata.normalize("NFKC", text).casefold().strip(_WRAPPING)


def as_pair(score: Score, total_first: bool) -> tuple[int, int]:
    """The two numbers that a player of either convention says for a score."""
    return (score.hits + score.blows, score.hits) if total_first else (score.hits, score.blows)


def parse_score(text: str, rules: Rules, *, total_first: bool = False) -> Score:
    """Read a score such as `1H2B`, `1A2B` or `1 2`, or raise a `ValueError` that says why not.

    A bare pair is hits then blows or, with `total_first`, right digits then those in place.
    Labelled parts mean the same either way.
    """
    text = _clean(text)
    if (
        _TOKEN.sub("", text)
        or text.startswith(tuple(_FILLERS))
        or re.search(r"[:=]\s*[-−]\d", text)
    ):
        raise Refusal(Reason.NOT_A_SCORE)
    tokens = [token for token in _TOKEN.findall(text) if token not in _FILLERS]
    if any(token in _PARTS for token in tokens):
        parts = _labelled(tokens, total_first)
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
    return score


def holds_a_score(text: str) -> bool:
    """Whether a part of a score, such as "2 hits", is somewhere in the text."""
    labelled = rf"\d\s*(?:{'|'.join(_PARTS)})(?![a-zа-я])"
    return re.search(labelled, unicodedata.normalize("NFKC", text).casefold()) is not None


def check_score(score: Score, rules: Rules) -> None:
    if score == (rules.length - 1, 1):
        raise Refusal(Reason.LONE_BLOW)
    if score not in possible_scores(rules):
        raise Refusal(Reason.IMPOSSIBLE_SCORE)


def _bare_pair(tokens: list[str], length: int, total_first: bool) -> tuple[int, int]:
    if not tokens or not all(token.isdecimal() for token in tokens):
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


def _labelled(tokens: list[str], total_first: bool) -> dict[str, int]:
    labels, numbers = tokens[0::2], tokens[1::2]
    if tokens[0] not in _PARTS:
        labels, numbers = numbers, labels
    if len(labels) != len(numbers) or [token for token in tokens if token in _PARTS] != labels:
        raise Refusal(Reason.NOT_A_SCORE)
    bulls_and_cows = not set(labels).isdisjoint(_COWS.split())
    parts: dict[str, int] = {}
    for label, number in zip(labels, numbers, strict=True):
        part = "hits" if label == "b" and bulls_and_cows else _PARTS[label]
        if part in parts:
            raise Refusal(Reason.PART_TWICE)
        parts[part] = _NUMBERS[number] if number in _NUMBERS else int(number)
    if "right" in parts and "blows" in parts:
        raise Refusal(Reason.NOT_A_SCORE)
    if set(parts) == {"right"} and not total_first:
        raise Refusal(Reason.HALF_A_SCORE)
    return parts


def read_digits(text: str) -> str:
    """The digits of a typed code, whatever stands between them."""
    text = _clean(text)
    if not re.fullmatch(rf"(?:\d{_GAP}*)+", text):
        raise Refusal(Reason.NOT_A_CODE)
    return "".join(str(int(digit)) for digit in re.findall(r"\d", text))


def parse_code(text: str, rules: Rules) -> str:
    code = read_digits(text)
    check_code(code, rules)
    return code


def parse_symbols(text: str) -> str:
    """Read a set of digits: ranges, single digits or both, as in `1-6` or `0, 2, 4-8`."""

    def spelled_out(span: re.Match[str]) -> str:
        low, high = map(int, span.groups())
        if low > high:  # "1-0" may mean the keyboard's whole row
            raise Refusal(Reason.BAD_DIGITS)
        return DIGITS[low : high + 1]

    text = _clean(text)
    if re.fullmatch(r"\d|10", text):
        raise Refusal(Reason.AMBIGUOUS_DIGITS)
    dash = rf"\s*(?:[{re.escape(_DASHES)}]|\.\.|to)\s*"
    if re.search(rf"\d\d{dash}|{dash}\d\d", text):  # "1-10" is not 1, 1 and 0
        raise Refusal(Reason.BAD_DIGITS)
    if re.search(rf"\d{dash}\d{dash}", text) is None:  # "1-3-5" is a list
        text = re.sub(rf"(\d){dash}(\d)", spelled_out, text)
    try:
        return read_digits(text)
    except Refusal:
        raise Refusal(Reason.BAD_DIGITS) from None


def custom_rules(
    preset: Rules,
    length: int | None = None,
    digits: str | None = None,
    repeats: bool | None = None,
    leading_zero: bool | None = None,
) -> Rules:
    """A preset with whatever the player chose to change."""
    return replace(
        preset,
        length=preset.length if length is None else length,
        symbols=preset.symbols if digits is None else parse_symbols(digits),
        repeats=preset.repeats if repeats is None else repeats,
        leading_zero=preset.leading_zero if leading_zero is None else leading_zero,
    )
