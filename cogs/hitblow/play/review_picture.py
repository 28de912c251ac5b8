"""The picture of a review: a chart of the candidates, above a row for each guess and objection.

It has no words, so it needs no translation. It has a background of its own, so it suits either
theme, and whatever has a colour also has a shape or a letter.

Importing this module loads Pillow, so import it only once a picture is wanted.
"""

from collections.abc import Sequence
from io import BytesIO
from itertools import groupby, pairwise
from math import cos, dist, log, pi, sin

from PIL import Image, ImageDraw, ImageFont

from hitblow.review import Judgement, Mark, Review, Ruling, Step
from hitblow.rules import Score
from hitblow.variant import Variant

Point = tuple[float, float]

# Sizes are in the pixels of a phone. The picture has several for each, and the client shrinks it.
# That smooths its edges, so it needs only a palette: a quarter of the memory of full colour.
_SCALE = 4
_WIDTH, _ROW, _MARGIN = 264, 20, 6
_LEFT, _RIGHT, _TOP, _FLOOR = 44, 250, 12, 104  # of the chart
_ROWS_TOP = _FLOOR + 26
_TURN_X, _GUESS_X, _SCORE_X, _COUNT_X, _MARK_X = 21, 28, 114, 214, 228  # of a row's columns

_PAPER, _STRIPE, _GRID, _FAINT, _INK = "#1e1f24", "#2b2d34", "#464953", "#b5bac1", "#ffffff"
_PLAYER, _LIE = "#8ab4ff", "#ff8f9b"
_MARKS = {Mark.BEST: "#57f287", Mark.COSTLIEST: "#ffb02e", Mark.LIE: _LIE, Mark.OBJECTION: _INK}
_PEGS = {  # by initial: the peg's colour, and its letter's
    "R": ("#d92b3a", _INK),
    "B": ("#2166d9", _INK),
    "G": ("#62c554", _PAPER),
    "Y": ("#ffd93b", _PAPER),
    "P": ("#9146d8", _INK),
    "W": (_INK, _PAPER),
    "O": ("#ff9429", _PAPER),
    "K": ("#000000", _INK),
    "N": ("#8a5636", _INK),
}


def draw(review: Review, variant: Variant) -> bytes:
    """Draw a review, and return it as a PNG file."""
    canvas = _Canvas(_WIDTH, _ROWS_TOP + _ROW * len(review.steps) + _MARGIN)
    _draw_chart(canvas, review, variant.rules.size)
    for row, step in enumerate(review.steps):
        y = _ROWS_TOP + _ROW * (row + 0.5)
        if row % 2 == 0:
            canvas.line([(_MARGIN, y), (_WIDTH - _MARGIN, y)], _STRIPE, _ROW)
        _draw_row(canvas, y, step, variant)
        for place, mark in enumerate(review.marks_of(step)):
            _draw_mark(canvas, (_MARK_X + 17 * place, y), mark)
    return canvas.as_png()


class _Canvas:
    """A picture that is drawn on in a phone's pixels."""

    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("P", (width * _SCALE, height * _SCALE), _PAPER)
        self._pen = ImageDraw.Draw(self._image)
        self._fonts = {size: ImageFont.load_default(size * _SCALE) for size in (11, 14)}

    def text(self, at: Point, text: str, colour: str, size: int = 14, align: str = "m") -> None:
        """Write text with its left (l), middle (m) or right (r) at a point."""
        font = self._fonts[size]
        self._pen.text(_scaled(at), text, colour, font, anchor=f"{align}m", stroke_width=1)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self._pen.line(list(map(_scaled, points)), colour, round(width * _SCALE), "curve")

    def dashes(self, points: Sequence[Point], colour: str, width: float) -> None:
        for (x, y), (to_x, to_y) in pairwise(points):
            parts = 2 * round(dist((x, y), (to_x, to_y)) / 7) + 1
            ends = [
                (x + (to_x - x) * n / parts, y + (to_y - y) * n / parts) for n in range(parts + 1)
            ]
            for dash in zip(ends[::2], ends[1::2], strict=True):
                self.line(dash, colour, width)

    def disc(self, at: Point, radius: float, colour: str, rim: str | None = None) -> None:
        self._pen.circle(_scaled(at), radius * _SCALE, colour, rim, _SCALE)

    def shape(self, at: Point, radii: Sequence[float], colour: str) -> None:
        """Fill a shape whose corners are evenly spread around a point, starting above it."""
        angles = [2 * pi * n / len(radii) for n in range(len(radii))]
        corners = [
            _scaled((at[0] + radius * sin(angle), at[1] - radius * cos(angle)))
            for radius, angle in zip(radii, angles, strict=True)
        ]
        self._pen.polygon(corners, colour)

    def as_png(self) -> bytes:
        self._image.save(file := BytesIO(), "PNG")
        return file.getvalue()


def _scaled(point: Point) -> Point:
    return point[0] * _SCALE, point[1] * _SCALE


def _draw_chart(canvas: _Canvas, review: Review, codes: int) -> None:
    """Draw both hunts' candidates against their guesses. A hunt that is won reaches the floor."""
    moments = _moments(review.steps)
    last = max(moments[-1], review.solver_guesses)

    def at(guesses: float, left: int) -> Point:
        height = log(left + 1) / log(codes + 1)
        return _LEFT + (_RIGHT - _LEFT) * guesses / last, _FLOOR - (_FLOOR - _TOP) * height

    for count in (10**power for power in range(len(str(codes)))):
        y = at(0, count)[1]
        canvas.line([(_LEFT, y), (_RIGHT, y)], _GRID, 0.5)
        canvas.text((_LEFT - 5, y), str(count), _FAINT, 11, "r")
    canvas.line([(_LEFT, _FLOOR), (_RIGHT, _FLOOR)], _FAINT, 1)
    for turn in range(1, int(last) + 1, 1 if last < 14 else 2):
        canvas.text((at(turn, 0)[0], _FLOOR + 15), str(turn), _FAINT, 11)

    solver = [at(turn, left) for turn, left in enumerate([codes, *review.solver_left])]
    player = [at(moment, step.left) for moment, step in zip(moments, review.steps, strict=True)]
    canvas.line([solver[0], *player], _PLAYER, 2.5)
    canvas.dashes(solver, _FAINT, 1.25)
    for point in solver[1:]:
        canvas.disc(point, 2.75, _PAPER, rim=_FAINT)
    for (x, y), step in zip(player, review.steps, strict=True):
        canvas.disc((x, y), 3.5, _PLAYER)
        for place, mark in enumerate(review.marks_of(step)):
            _draw_mark(canvas, (x, y + 15 * place), mark)


def _moments(steps: Sequence[Step]) -> list[float]:
    """Place each step along the chart: a guess at its turn, and objections before the next."""
    moments: list[float] = []
    for is_guess, run in groupby(steps, lambda step: isinstance(step, Judgement)):
        turns = [step.turn for step in run]
        if is_guess:
            moments += turns
        else:
            moments += [moments[-1] + (n + 1) / (len(turns) + 1) for n in range(len(turns))]
    return moments


def _draw_row(canvas: _Canvas, y: float, step: Step, variant: Variant) -> None:
    """Draw a step's turn, guess, score and the candidates that it left."""
    length = variant.rules.length
    if isinstance(step, Ruling):
        canvas.text((_GUESS_X + 2, y), f"#{step.turn}", _FAINT, align="l")
        _draw_score(canvas, y, step.truth, length, _INK if step.is_upheld else _FAINT)
    else:
        canvas.text((_TURN_X, y), str(step.turn), _FAINT, 11, "r")
        _draw_guess(canvas, y, step.clue.guess, variant)
        _draw_score(canvas, y, step.clue.score, length, _LIE if step.is_lie else _INK)
    if step.left:
        canvas.text((_COUNT_X, y), str(step.left), _PLAYER, align="r")
    else:
        canvas.line([(_COUNT_X - 11, y), (_COUNT_X - 7, y + 4), (_COUNT_X, y - 5)], _PLAYER, 2)


def _draw_guess(canvas: _Canvas, y: float, guess: str, variant: Variant) -> None:
    for place, digit in enumerate(guess):
        if variant.colours:
            [colour] = variant.colours_of(digit)
            peg, letter = _PEGS[colour.initial]
            canvas.disc(at := (_GUESS_X + 7 + 16 * place, y), 7.5, peg, rim=_FAINT)
            canvas.text(at, colour.initial, letter, 11)
        else:
            canvas.text((_GUESS_X + 7 + 11 * place, y), digit, _INK)


def _draw_score(canvas: _Canvas, y: float, score: Score, length: int, colour: str) -> None:
    """Draw a filled peg for each hit, a hollow one for each blow, and a dot for each miss."""
    for place in range(length):
        at = _SCORE_X + 4 + 11 * place, y
        if place < sum(score):
            canvas.disc(at, 4.5, colour if place < score.hits else _PAPER, rim=colour)
        else:
            canvas.disc(at, 1, _FAINT)


def _draw_mark(canvas: _Canvas, at: Point, mark: Mark) -> None:
    canvas.disc(at, 8, _MARKS[mark], rim=_PAPER)
    x, y = at
    if mark is Mark.BEST:
        canvas.shape(at, [6, 2.5] * 5, _PAPER)
    elif mark is Mark.LIE:
        canvas.line([(x - 3, y - 3), (x + 3, y + 3)], _PAPER, 1.75)
        canvas.line([(x - 3, y + 3), (x + 3, y - 3)], _PAPER, 1.75)
    else:
        canvas.text(at, mark, _PAPER)
