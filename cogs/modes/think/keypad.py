"""A button for every score that the rules allow, true or not: lying must be possible."""

from functools import lru_cache
from itertools import groupby

from discord import ButtonStyle

from bot.language import Language
from bot.words.terms import score_label
from cogs.components import Button, Row
from hitblow.codes import possible_scores
from hitblow.games.think import Think
from hitblow.notation import as_pair
from hitblow.rules import Rules, Score

_WIDTH, _HEIGHT = 5, 4  # Discord allows five rows of five, and the last is for Undo


def keypad(game: Think, id_start: str, _: Language) -> list[Row]:
    """Each button's id ends with two digits: its hits and its blows."""
    return [
        [Button(label, id_start + digits, style) for label, digits, style in row]
        for row in _keys(game.rules, game.total_first, _)
    ]


@lru_cache(maxsize=64)
def _keys(rules: Rules, total_first: bool, _: Language) -> list[list[Button]]:
    def key(score: Score) -> Button:
        style = ButtonStyle.success if score.hits == rules.length else ButtonStyle.secondary
        return Button(score_label(score, _, total_first), f"{score.hits}{score.blows}", style)

    scores = sorted(possible_scores(rules), key=lambda score: as_pair(score, total_first))
    # A row for each first number is the quickest to scan. The two shortest can share one.
    groups = groupby(scores, lambda score: as_pair(score, total_first)[0])
    rows = [list(group) for _first, group in groups]
    if len(rows) > _HEIGHT:
        shortest = slice(0, 2) if total_first else slice(-2, None)
        rows[shortest] = [[score for row in rows[shortest] for score in row]]
    if len(rows) > _HEIGHT or max(map(len, rows)) > _WIDTH:
        rows = [scores[start : start + _WIDTH] for start in range(0, len(scores), _WIDTH)]
    return [[key(score) for score in row] for row in rows]
