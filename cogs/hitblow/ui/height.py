"""Estimating how tall a page is on a phone, so that a board can leave out what it can spare.

The figures are pixels at a width of 390, as the demo draws them. The browser test checks them.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.keys import keys
from cogs.hitblow.ui.page import FENCE, Button, Page, Row
from hitblow.games.game import Game
from hitblow.text.charts import text_width
from hitblow.text.language import Language

SCREEN = 590  # 600, less what an estimate can be out by
PRIVATE_SCREEN = SCREEN - 24  # Discord adds "Only you can see this"
_ACROSS = 265
_FRAME, _SEPARATOR, _ROW, _TABLE_FRAME, _DRAFT = 108, 17, 39, 18, 36
_LINE, _SMALL_LINE, _LIST_GAP, _LIST_INDENT = 22, 18, 4, 36
_BUTTON_PADDING, _BUTTON_GAP = 24, 8
_LETTER, _THIN_LETTER, _WIDE_LETTER, _PEG = 9.4, 4.9, 16, 22
_SMALL, _LABEL = 0.875, 0.93  # the size of small print, and of a label's bold print
_THIN = re.compile(r"[\sfijlrtI.,:;·!'()]")
_PEGS = re.compile("[⚪⚫🔴🔵🟠-🟤]")
_UNSEEN = re.compile(r"\*\*|(?<=<@\d{6})\d+")  # a mention shows as a short name
_WORDS = re.compile(r"[\u3000-\u9fff] ?|[^ \u3000-\u9fff]+ ?")  # Chinese and Japanese wrap anywhere


def height(page: Page) -> int:
    """Estimate a page's height, with the command that asked for it and the bot's name above."""
    text = _text_height(page.lines) + _text_height(page.prompt)
    separator = _SEPARATOR if page.lines and page.lines[-1] != FENCE and page.prompt else 0
    return _FRAME + text + separator + sum(map(_row_height, page.rows))


def first_that_fits(pages: Sequence[Page], room: int = SCREEN) -> Page:
    """Return the first of some versions of a page that fits on a screen, or else the last."""
    return next((page for page in pages if height(page) <= room), pages[-1])


def trimmed(page: Page, spare: Sequence[str | list[str]], room: int = SCREEN) -> Page:
    """Take `spare` lines off the top part of a page, in their order, until it fits on a screen.

    Lines in a list, such as a table's, go together.
    """
    for part in spare:
        if height(page) <= room:
            break
        gone = [part] if isinstance(part, str) else part
        page = replace(page, lines=[line for line in page.lines if line not in gone])
    return page


def keypad_height(record: Record[Game], _: Language) -> int:
    """Estimate what a game's keypad adds to a private view."""
    return _DRAFT + _ROW * len(keys(record, "", "", _))


def _text_height(lines: Sequence[str]) -> int:
    parts = "\n".join(lines).split(FENCE)
    tables = sum(_TABLE_FRAME + _LINE * (table.count("\n") - 1) for table in parts[1::2])
    seen = (_UNSEEN.sub("", line) for part in parts[::2] for line in part.splitlines())
    return tables + sum(map(_line_height, seen))


@lru_cache(maxsize=256)  # most lines of a board are the same in every game
def _line_height(line: str) -> int:
    words = list(map(_width, _WORDS.findall(line.removeprefix("-# "))))
    if line.startswith("-# "):
        return _SMALL_LINE * _lines_filled(words, _ACROSS / _SMALL)
    if re.match(r"(-|\d+\.) ", line):
        return _LIST_GAP + _LINE * _lines_filled(words[1:], _ACROSS - _LIST_INDENT)
    return _LINE * _lines_filled(words, _ACROSS)


def _row_height(row: Row) -> int:
    """Measure a row of controls, which wraps if they do not fit across. A menu fills its row."""
    widths = [_button_width(each.label) if isinstance(each, Button) else _ACROSS for each in row]
    return _ROW * _lines_filled(widths, _ACROSS + _BUTTON_GAP)


@lru_cache(maxsize=256)
def _button_width(label: str) -> float:
    return _LABEL * _width(label) + _BUTTON_PADDING + _BUTTON_GAP


def _width(text: str) -> float:
    thin, pegs = len(_THIN.findall(text)), len(_PEGS.findall(text))
    wide = max(0, text_width(text) - len(text) - pegs)
    usual = len(text) - thin - pegs - wide
    return usual * _LETTER + thin * _THIN_LETTER + wide * _WIDE_LETTER + pegs * _PEG


def _lines_filled(widths: Sequence[float], across: float) -> int:
    """Count the lines that some things take, if each goes on a new line when it does not fit."""
    lines, used = 0, across
    for width in widths:
        if used + width > across:
            lines, used = lines + 1, 0
        used += width
    return lines
