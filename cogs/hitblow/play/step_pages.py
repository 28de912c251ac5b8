"""An explanation on a phone: one step at a time, under the clues that it is about."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.height import PRIVATE_SCREEN, height
from cogs.hitblow.ui.page import Button, Page, Tone
from cogs.hitblow.ui.parts import button, fixed_width, more_games
from hitblow.games.game import Game
from hitblow.riddles.steps import explain
from hitblow.rules import Clue
from hitblow.text.charts import riddle_table
from hitblow.text.explanations import Sentence, notes_lines, step_sentences
from hitblow.text.language import Language

_LEAST_ROOM = 200  # pixels for a step, even where a long list of clues fills the screen


def draw(
    record: Record[Game], clues: tuple[Clue, ...], number: int, others: list[Button], _: Language
) -> Page:
    """Draw a step, counted from 1, or else the last. A long one is told as several.

    `others` go beside Back and Next step. Without any, the last step offers More games.
    """
    game = record.game
    table = fixed_width(riddle_table(clues, game.variant, _))

    def page(number: int, total: int, lines: Sequence[str]) -> Page:
        heading = _("**Step {number} of {total}**", number=number, total=total)
        is_last = number == total
        back = button(record, _("Back"), "back", number - 1, disabled=number == 1)
        forward = button(record, _("Next step"), "step", number + 1, main=True, disabled=is_last)
        ways_on = others or ([more_games(game.chosen, _)] if is_last else [])
        return Page(table, [[back, forward, *ways_on]], [heading, *lines], Tone.ASKING)

    def fits(lines: Sequence[str], is_last: bool = False) -> bool:
        return height(page(1 + is_last, 2, lines)) <= room

    room = max(PRIVATE_SCREEN, height(page(1, 2, [])) + _LEAST_ROOM)
    steps, texts = explain(game.rules, clues), list[list[str]]()
    *told, conclusion = step_sentences(steps, game.variant, _)
    for step, sentences in zip(steps, told, strict=False):
        notes = [_("Still possible in each place:"), *notes_lines(step, game.variant, _)]
        texts += _split(sentences, [f"-# {line}" for line in notes], fits)
    texts += _split(conclusion, [], partial(fits, is_last=True))
    number = max(1, min(number, len(texts)))
    return page(number, len(texts), texts[number - 1])


def _split(
    sentences: Sequence[Sentence], notes: list[str], fits: Callable[[Sequence[str]], bool]
) -> Iterator[list[str]]:
    """Share a step's sentences among pages. The notes follow the last, if they can fit with it."""
    lines: list[str] = []
    for number, (text, supposing) in enumerate(sentences, 1):
        # Without this reminder, a page would state as a fact what is only supposed.
        reminder = [f"-# {supposing}"] if supposing else []
        has_notes = number == len(sentences) and fits([*reminder, text, *notes])
        added = [text, *notes] if has_notes else [text]
        if lines and not fits([*lines, *added]):
            yield lines
            lines = reminder
        lines = [*lines, *added]
    yield lines
