"""Codes as they are shown and typed: digits, or coloured pegs. Everything else keeps digits."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from hitblow.notation import GAP, clean, read_digits
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Rules, check_code


class Colour(NamedTuple):
    peg: str
    initial: str
    names: str  # and other signs. Russian ones are stems, which take any ending.


COLOURS = (
    Colour("🔴", "R", "red 🟥 ❤ 赤 あか レッド 红 紅 빨강 빨간 빨 красн"),
    Colour("🔵", "B", "blue 🟦 💙 青 あお ブルー 蓝 藍 파랑 파란 파 син голуб"),
    Colour("🟢", "G", "green 🟩 💚 緑 みどり グリーン 绿 綠 초록 녹 초 зел[её]н"),
    Colour("🟡", "Y", "yellow 🟨 💛 黄 きいろ イエロー 黃 노랑 노란 노 ж[её]лт"),
    # The Switch has pink, for which there is no round emoji.
    Colour("🟣", "P", "purple pink 🟪 💜 🩷 紫 むらさき ピンク 粉 보라 분홍 보 фиолетов розов"),
    Colour("⚪", "W", "white ⬜ 🤍 白 しろ ホワイト 하양 하얀 흰 бел"),
    Colour("🟠", "O", "orange 🟧 🧡 橙 オレンジ 橘 주황 주 оранжев"),
    Colour("⚫", "K", "black ⬛ 🖤 黒 くろ ブラック 黑 검정 검은 검 ч[её]рн"),
    Colour("🟤", "N", "brown 🟫 🤎 茶 ちゃいろ ブラウン 棕 褐 갈 коричнев"),
)
# A group for each colour's names, then one for each initial: a whole word is tried first.
_FORMS = [f"{c.peg}|{c.names.replace(' ', '|')}" for c in COLOURS] + [c.initial for c in COLOURS]
_ENDING = r"(?:[色색]|[ыиоаяе][йяе])?"
_PEG = re.compile(f"(?:({')|('.join(_FORMS)})){_ENDING}{GAP}*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Variant:
    rules: Rules
    colours: bool = False

    def __post_init__(self) -> None:
        if self.colours and len(self.rules.symbols) > len(COLOURS):
            raise Refusal(Reason.TOO_MANY_COLOURS, most=len(COLOURS))

    def colours_of(self, code: str) -> list[Colour]:
        return [COLOURS[self.rules.symbols.index(digit)] for digit in code]

    def pegs(self, code: str) -> str:
        return "".join(colour.peg for colour in self.colours_of(code)) if self.colours else code

    def show(self, code: str) -> str:
        """Pegs come with their initials, so that nothing relies on colour alone."""
        if not self.colours:
            return code
        return f"{self.pegs(code)} {''.join(colour.initial for colour in self.colours_of(code))}"

    def read(self, text: str) -> str:
        """The digits that the text stands for, whether or not they make a legal code."""
        text = clean(text)
        if not self.colours or text[:1].isdecimal():
            return read_digits(text)
        numbers = [((peg.lastindex or 0) - 1) % len(COLOURS) for peg in _PEG.finditer(text)]
        if _PEG.sub("", text) or not numbers or max(numbers) >= len(self.rules.symbols):
            raise Refusal(Reason.NOT_COLOURS, colours=self.show(self.rules.symbols))
        code = "".join(self.rules.symbols[number] for number in numbers)
        half = code[: len(code) // 2]
        return half if text == clean(self.show(half)) else code  # as copied from a board

    def parse(self, text: str) -> str:
        code = self.read(text)
        try:
            check_code(code, self.rules)
        except Refusal:
            if self.colours:  # the usual reasons speak of digits
                raise Refusal(Reason.ILLEGAL_PEGS, variant=self) from None
            raise
        return code

    def allows(self, text: str) -> bool:
        with suppress(Refusal):
            return bool(self.parse(text))
        return False
