"""Bars and tables for a fixed-width font, narrow enough for a phone."""

from collections.abc import Mapping, Sequence
from math import ceil, inf, log

from wcwidth import wcswidth

from hitblow.games.game import Game
from hitblow.rules import Clue, is_win
from hitblow.scores import as_pair
from hitblow.text.language import Language
from hitblow.text.terms import score_names
from hitblow.variant import Variant

PHONE = 25  # characters across a board, at 390 pixels
_GAUGE = " ▁▂▃▄▅▆▇█"


def bar(share: float, width: int) -> str:
    """Draw a bar that is filled to a share of its width."""
    filled = ceil(share * width)
    return "■" * filled + "□" * (width - filled)


def clue_table(game: Game, clues: tuple[Clue, ...], _: Language, room: int = PHONE) -> list[str]:
    """Lay out clues as lines of a table, dropping columns until it fits in `room` characters."""
    if not clues:
        return []
    # A win leaves one, even where lies are allowed.
    won_at = next((turn for turn, clue in enumerate(clues, 1) if is_win(clue)), inf)
    stages = enumerate(game.counts_left(clues))
    counts = [min(n, 1) if turn >= won_at else n for turn, n in stages]
    names = score_names(game, _)
    cells = [["#", _("guess"), *names, _("left")]]
    for turn, ((guess, score), left) in enumerate(zip(clues, counts[1:], strict=True), 1):
        pair = map(str, as_pair(score, game.total_first))
        cells.append([str(turn), game.variant.show(guess), *pair, _.number(left)])
    wide = [row if game.shows_help else row[:-1] for row in cells]
    # Where that is too wide, the score's two numbers share a column, as on its buttons.
    narrow = [[*row[:2], f"{row[2][0]}·{row[3][0]}".upper(), *row[4:]] for row in wide]
    for heads, *rows in map(_aligned, (wide, narrow)):
        if game.shows_help and text_width(heads) + 2 <= room:
            # A guess divides the candidates, so only a log scale shows the later turns.
            shares = [log(left + 1) / log(counts[0] + 1) for left in counts[1:]]
            rows = [f"{row} {_GAUGE[ceil(8 * s)]}" for row, s in zip(rows, shares, strict=True)]
        if (
            text_width(heads) + game.colours * game.rules.length // 4 <= room
        ):  # an emoji is a bit wider
            return [heads, *rows]
    last_count = [candidates_line(counts[-1], _)] if game.shows_help else []
    return [*_aligned([row[:3] for row in narrow]), *last_count]


def riddle_table(clues: Sequence[Clue], variant: Variant, _: Language) -> list[str]:
    """Lay out clues as an explanation speaks of them: how many are right, and how many placed."""
    rows = [
        [str(number), variant.show(guess), *map(str, as_pair(score, total_first=True))]
        for number, (guess, score) in enumerate(clues, 1)
    ]
    heads = ["#", _("guess"), _("right"), _("placed")]
    if not variant.colours:
        return _aligned([heads, *rows])
    # Pegs leave room for one column, whose heading reaches back over them.
    heading = "{} {}  {}·{}".format(*heads)
    return [heading, *_aligned([[*row[:2], "·".join(row[2:])] for row in rows])]


def _aligned(cells: Sequence[Sequence[str]]) -> list[str]:
    """Pad cells into lines. The turn and the guess are aligned left, and the numbers right."""
    widths = [max(map(text_width, column)) for column in zip(*cells, strict=True)]

    def padded(column: int, cell: str) -> str:
        room = " " * (widths[column] - text_width(cell))
        return cell + room if column < 2 else room + cell

    return [" ".join(padded(*each) for each in enumerate(row)) for row in cells]


def text_width(text: str) -> int:
    """Measure text in a fixed-width font, where a wide character counts as two."""
    if text.isascii():
        return len(text)
    return int(wcswidth(text))


def candidates_line(count: int, _: Language) -> str:
    return _.plural("{count} candidate", "{count} candidates", count)


def histogram(games: Mapping[int, int], width: int, _: Language) -> list[str]:
    """Draw a bar for each number of guesses, from the fewest to the most."""
    tallest = max(games.values())
    rows = {guesses: games.get(guesses, 0) for guesses in range(min(games), max(games) + 1)}
    return [f"{guesses:>2} {bar(n / tallest, width)} {_.number(n)}" for guesses, n in rows.items()]
