"""Reading a list of guesses and scores as people write one down."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from hitblow.notation import fold
from hitblow.palette import Palette
from hitblow.refusals import Reason, Refusal
from hitblow.rules import MIN_LENGTH, Clue
from hitblow.scores import Reading, read_score

MAX_CHARACTERS = 600

_NUMBERING = re.compile(r"(?<![^\s,、])#?\d{1,2}[.)]\s")
_LINK = re.compile(r"[-=]>|[=:→]|(?<=\d{3})\s*[-–/|]\s*(?=\d[-\s]*\w)|(?<=\d{3})(?=\D)")
_WORD = re.compile(r"([^\s,、]+)\s*([,、]?)")
_SCORE_WORDS = 6  # as in "no hits and two blows"


class Word(NamedTuple):
    text: str
    before_comma: bool


class ClueReader:
    """Remembers from clue to clue what the writer means by B."""

    def __init__(self, palette: Palette, total_first: bool, b_is_hit: bool = False) -> None:
        # Many people's rules allow a guess that could not be the secret.
        self._any_guess = replace(palette.rules, repeats=True, leading_zero=True)
        self._palette = replace(palette, rules=self._any_guess)
        self._total_first, self.b_is_hit = total_first, b_is_hit

    def read(self, text: str) -> Iterator[Clue | Refusal]:
        """Each clue in turn, or why it could not be read."""
        if len(text) > MAX_CHARACTERS:
            raise Refusal(Reason.TOO_LONG, most=MAX_CHARACTERS)
        for line in _lines(fold(text)):
            spaced = _LINK.sub(" ", line)
            words = [Word(word, bool(comma)) for word, comma in _WORD.findall(spaced)]
            while words:
                try:
                    clue, words = self._first_clue(words)
                    yield clue
                except Refusal as refusal:
                    yield refusal
                    words = words[self._guess_size(words) or 1 :]
                    while words and not self._guess_size(words):
                        words = words[1:]

    def _first_clue(self, words: list[Word]) -> tuple[Clue, list[Word]]:
        size = self._guess_size(words)
        if not size:
            raise Refusal(Reason.NOT_A_CLUE)
        guess, rest = self._palette.parse(_joined(words[:size])), words[size:]
        refusal = Refusal(Reason.NOT_A_CLUE)
        # A comma can stand inside a score or after it, so the longest reading goes first.
        for end in range(min(len(rest), _SCORE_WORDS), 0, -1):
            if end == len(rest) or rest[end - 1].before_comma or self._guess_size(rest[end:]):
                try:
                    score, self.b_is_hit = self._score(rest[:end])
                    return Clue(guess, score), rest[end:]
                except Refusal as why:
                    if why.reason is Reason.NOT_A_SCORE:
                        refusal = why
                    elif why.reason is not Reason.CODE_FOR_SCORE:  # which is the next clue's guess
                        raise
        raise refusal

    def _score(self, words: list[Word]) -> Reading:
        return read_score(_joined(words), self._any_guess, self._total_first, self.b_is_hit)

    def _guess_size(self, words: list[Word]) -> int:
        """How many words the guess at the start takes: one, one for each symbol, or none."""
        length = self._any_guess.length
        with suppress(Refusal):
            symbols = [self._palette.read(word.text) for word in words[:1]]
            if symbols and len(symbols[0]) >= MIN_LENGTH:
                return 1
            if all(len(self._palette.read(word.text)) == 1 for word in words[:length]):
                return length if len(words) > length else 0
        return 0


def _lines(text: str) -> Iterator[str]:
    for line in re.split(r"[;\n]|\s[/|]\s", text):
        is_numbered = _NUMBERING.match(line.lstrip())  # if not, "1." is the end of a score
        yield from _NUMBERING.split(line) if is_numbered else [line]


def _joined(words: list[Word]) -> str:
    return " ".join(word.text for word in words)
