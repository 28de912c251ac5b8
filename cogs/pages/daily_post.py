"""The message that opens a server's day."""

from collections.abc import Sequence
from datetime import date

from discord import ButtonStyle

from bot.language import Language
from bot.storage.standings import Standing
from bot.words.terms import daily_title
from cogs.components import PREFIX, Board, Button, Tone
from cogs.pages.rankings import by_guesses

PLAY = f"{PREFIX}daily"


def draw(today: date, secret: str | None, standings: Sequence[Standing], _: Language) -> Board:
    """The secret and the standings are yesterday's."""
    lines = []
    if secret:
        lines.append(_("Yesterday's secret was {secret}.", secret=secret))
        lines += by_guesses(standings, _) or [_("Nobody solved it.")]
    prompt = [
        daily_title(today, _),
        _("One secret for the whole server, and only you see your guesses."),
    ]
    return Board(lines, [[Button(_("Play"), PLAY, ButtonStyle.primary)]], prompt, Tone.ASKING)
