"""The lines of a ranking."""

from collections.abc import Iterable

from bot.storage.standings import Standing
from bot.text.language import Language
from bot.text.terms import mention


def in_guesses(count: int, _: Language) -> str:
    return _.plural("{count} guess", "{count} guesses", count)


def by_guesses(standings: Iterable[Standing], _: Language) -> list[str]:
    return [_line(each, in_guesses(each.total, _), _) for each in standings]


def by_wins(standings: Iterable[Standing], _: Language) -> list[str]:
    return [_line(s, _.plural("{count} win", "{count} wins", s.total), _) for s in standings]


def by_points(standings: Iterable[Standing], _: Language) -> list[str]:
    return [_line(s, _.plural("{count} point", "{count} points", s.total), _) for s in standings]


def _line(standing: Standing, total: str, _: Language) -> str:
    return f"#{_.number(standing.rank)} {mention(standing.player, _)}: {total}"
