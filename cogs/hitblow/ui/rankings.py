"""The lines of a ranking. People stand in them as marks, which become names as they are sent."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from unicodedata import bidirectional

from discord.utils import escape_mentions

from cogs.hitblow.storage.standings import Standing
from cogs.hitblow.ui.page import ROOM, Page, size_of
from hitblow.text.language import Language

Unit = Callable[[int, Language], str]

_MARK = re.compile(r"<@!(\d+)>")
# The signs that can begin markdown, a link, an invite, a command or an emoji's code.
_ACTIVE = re.compile(r"[\\*_~|`<>\[\]():./#]|^[-+]")
_ALONE, _SHARING = 12, 20  # the first have a line each, and the rest share, so that 100 fit


def named(player: int) -> str:
    """Return a mark that is replaced by a player's name when the board is sent.

    A mention that pings nobody can show as a raw id, so rankings use names.
    """
    return f"<@!{player}>"


def in_guesses(count: int, _: Language) -> str:
    return _.plural("{count} guess", "{count} guesses", count)


def in_wins(count: int, _: Language) -> str:
    return _.plural("{count} win", "{count} wins", count)


def in_points(count: int, _: Language) -> str:
    return _.plural("{count} point", "{count} points", count)


def ranking(standings: Sequence[Standing], unit: Unit, _: Language) -> list[str]:
    """List standings. The first few have a line each, and the rest are grouped by total."""

    def place(standing: Standing) -> str:
        return f"#{_.number(standing.rank)} {named(standing.player)}"

    lines = [f"{place(each)}: {unit(each.total, _)}" for each in standings[:_ALONE]]
    for total, group in groupby(standings[_ALONE:], lambda each: each.total):
        lines += sharing_lines(unit(total, _), list(map(place, group)))
    return lines


def sharing_lines(label: str, people: Sequence[str]) -> list[str]:
    """List people after a label, on as many lines as keep each within a plain message."""
    starts = range(0, len(people), _SHARING)
    return [f"{label}: {', '.join(people[start : start + _SHARING])}" for start in starts]


def name_list(players: Iterable[int]) -> str:
    return ", ".join(map(named, players))


def people_in(board: Page) -> set[int]:
    """Return the players whose names a board needs."""
    lines = [*board.lines, *board.prompt, *(line for each in board.news for line in each.lines)]
    return set(map(int, _MARK.findall("".join(lines))))


def with_names(board: Page, names: Mapping[int, str]) -> Page:
    """Replace the marks for players with their names."""
    lines, count = _filled([*board.lines, *board.prompt], names), len(board.lines)
    news = [each._replace(lines=_filled(each.lines, names)) for each in board.news]
    return replace(board, lines=lines[:count], prompt=lines[count:], news=news)


def _filled(lines: Sequence[str], names: Mapping[int, str]) -> list[str]:
    """Put names into lines, cut as short as it takes to fit. An unknown name is a mention."""

    def name(mark: re.Match[str]) -> str:
        if not (known := names.get(int(mark[1]))):
            return f"<@{mark[1]}>" if width > 8 else "…"
        return as_text(known if len(known) <= width else known[: width - 1] + "…")

    for width in (32, 20, 12, 8, 3):  # noqa: B007
        if size_of(filled := [_MARK.sub(name, line) for line in lines]) <= ROOM:
            break
    return filled


def as_text(text: str) -> str:
    """Escape what a person wrote, so that it shows as plain text and cannot reorder its line."""
    escaped = escape_mentions(_ACTIVE.sub(r"\\\g<0>", text))
    is_right_to_left = any(bidirectional(each) in ("R", "AL", "AN", "RLO", "RLE") for each in text)
    return (
        f"\N{FIRST STRONG ISOLATE}{escaped}\N{POP DIRECTIONAL ISOLATE}"
        if is_right_to_left
        else escaped
    )
