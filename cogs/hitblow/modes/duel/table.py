"""Both duellists' guesses side by side, since two tables are taller than a phone's screen."""

from itertools import zip_longest

from cogs.hitblow.ui.parts import fixed_width
from hitblow.games.duel import Duel
from hitblow.rules import Clue
from hitblow.text.charts import candidates_line, text_width
from hitblow.text.language import Language
from hitblow.text.terms import mention, score_names

_SCORE_WIDTH = len("1·2")


def side_by_side(game: Duel, _: Language) -> list[str]:
    """Draw a row for each round, after lines that say whose each side is."""
    rounds = list(zip_longest(*map(game.clues_for, game.owners)))
    names = "·".join(name[0].upper() for name in score_names(game, _))
    heading = " " * (game.rules.length + 1 + _SCORE_WIDTH - text_width(names)) + names
    digits = len(str(len(rounds)))
    rows = [f"{'#':<{digits}} {heading} │ {heading}"]
    for number, (first, second) in enumerate(rounds, 1):
        rows.append(f"{number:<{digits}} {_cell(game, first)} │ {_cell(game, second)}".rstrip())
    sides = [
        " · ".join([f"{arrow} {mention(side, _)}", *candidates_left(game, side, _)])
        for arrow, side in zip("←→", game.owners, strict=True)
    ]
    return [*sides, *fixed_width(rows)]


def candidates_left(game: Duel, side: int, _: Language) -> list[str]:
    """Say how many candidates a side has left, if the duel is live and has help."""
    if game.outcome or not game.help:
        return []
    return [candidates_line(game.counts_left(game.clues_for(side))[-1], _)]


def _cell(game: Duel, clue: Clue | None) -> str:
    """Write a guess and its score. There is no room for pegs, so they go by their initials."""
    if clue is None:
        return ""
    code = clue.guess
    if game.colours:
        code = "".join(colour.initial for colour in game.variant.colours_of(code))
    return f"{code} {clue.score.hits}·{clue.score.blows}"
