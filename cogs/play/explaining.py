"""The whole explanation of some clues that leave one code."""

from functools import partial

from bot.text.riddles import step_lines
from cogs.play.mode import App
from cogs.transport.requests import Click
from cogs.ui.board import Board, Tone
from cogs.ui.parts import more_games
from hitblow.palette import Palette
from hitblow.riddles import steps
from hitblow.rules import Clue

_ROOM = 1900  # characters a message: half of the 4,000, since a peg counts as two


async def explain(app: App, click: Click, palette: Palette, clues: tuple[Clue, ...]) -> None:
    _, click.private = click.language, True
    found = await app.solver.search(
        click, palette.rules, partial(steps.explain, palette.rules, clues)
    )
    page = [_("**Step by step**")]
    for number, line in enumerate(step_lines(found, clues, palette, _), 1):
        if len("".join(page)) + len(line) > _ROOM:
            await click.whisper(Board(page, tone=Tone.ENDED))
            page = []
        page.append(f"{number}. {line}")
    await click.whisper(Board(page, [[more_games(_)]], tone=Tone.ENDED))
