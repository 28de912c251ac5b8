"""Reading codes and sets of digits as people type them."""

import re
import unicodedata
from dataclasses import replace

from hitblow.refusals import Reason, Refusal
from hitblow.rules import DIGITS, Rules

MAX_TEXT = 100

DASHES = "-‐‑‒–—―−ー〜~"
GAP = rf"[\s,.;:/|+&=、。・·`*_\u200b\ufe0f\u20e3{re.escape(DASHES)}]"
_WRAPPING = " \t\r\n`|\"'“”‘’()[]「」!?.,。、\u200b\ufeff\ufe0f\u20e3"


def fold(text: str) -> str:
    """The text without differences of width or case, or spaces around it."""
    return unicodedata.normalize("NFKC", text).casefold().strip()


def clean(text: str) -> str:
    """Short text, folded and unwrapped."""
    if len(text) > MAX_TEXT:
        raise Refusal(Reason.TOO_LONG, most=MAX_TEXT)
    text = fold(text)
    # Among marks, a star or an underscore may be one too, unless it plainly wraps some emoji.
    stars = re.fullmatch(r"([*_]+)[^\x00-\x1f!-\x7f]+\1", text)
    return text.strip(_WRAPPING + ("*_" if stars or re.search(r"[^\W_]", text) else ""))


def read_digits(text: str) -> str:
    """The digits of a typed code, whatever stands between them."""
    text = clean(text)
    if not re.fullmatch(rf"(?:\d{GAP}*)+", text):
        raise Refusal(Reason.NOT_A_CODE)
    return "".join(str(int(digit)) for digit in re.findall(r"\d", text))


def parse_symbols(text: str) -> str:
    """Read a set of digits: ranges, single digits or both, as in `1-6` or `0, 2, 4-8`."""

    def spelled_out(span: re.Match[str]) -> str:
        low, high = map(int, span.groups())
        if low > high:  # not turned round, since "1-0" may mean the keyboard's whole row
            raise Refusal(Reason.BACKWARDS_RANGE)
        return DIGITS[low : high + 1]

    text = clean(text)
    if re.fullmatch(r"\d|10", text):
        raise Refusal(Reason.AMBIGUOUS_DIGITS)
    dash = rf"\s*(?:[{re.escape(DASHES)}]|\.\.|to)\s*"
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
