"""A button for every score that the rules allow, true or not: lying must be possible."""

from functools import lru_cache
from itertools import groupby

from discord import ButtonStyle

from cogs.hitblow.ui.page import Button, Row
from hitblow.codes import possible_scores
from hitblow.games.game import Game
from hitblow.rules import Rules, Score
from hitblow.scores import as_pair
from hitblow.text.language import Language

_WIDTH, _HEIGHT = 5, 4  # Discord allows five rows of five, and the last is for the win


def score_keys(
    game: Game, id_start: str, others: list[Button], _: Language, win_label: str = ""
) -> list[Row]:
    """Build rows with a button for every score.

    Each id is `id_start` and then the hits and the blows. `others` go in the last row, beside the
    win.
    """
    rows = [
        [Button(label, id_start + digits) for label, digits in row]
        for row in _keys(game.rules, game.total_first)
    ]
    win = Button(
        win_label or _("That's it!"), f"{id_start}{game.rules.length}0", ButtonStyle.success
    )
    return [*rows, [win, *others]]


@lru_cache(maxsize=64)
def _keys(rules: Rules, total_first: bool) -> list[list[tuple[str, str]]]:
    """Lay out the losing scores in rows, each as its label and its two digits."""

    def key(score: Score) -> tuple[str, str]:
        return "{}·{}".format(*as_pair(score, total_first)), f"{score.hits}{score.blows}"

    scores = sorted(possible_scores(rules)[:-1], key=lambda score: as_pair(score, total_first))
    # A row for each first number is the quickest to scan. The two shortest share one.
    groups = groupby(scores, lambda score: as_pair(score, total_first)[0])
    rows = [list(group) for _first, group in groups]
    shortest = slice(0, 2) if total_first else slice(-2, None)
    rows[shortest] = [[score for row in rows[shortest] for score in row]]
    if len(rows) > _HEIGHT or max(map(len, rows)) > _WIDTH:
        rows = [scores[start : start + _WIDTH] for start in range(0, len(scores), _WIDTH)]
    return [[key(score) for score in row] for row in rows]
