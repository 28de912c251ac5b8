"""The commands, and the way to the home panel."""

from discord import ButtonStyle
from discord.utils import escape_markdown, escape_mentions

from bot.text.language import N_, Language
from cogs.features.lesson import GOAL
from cogs.play.commands import subcommand
from cogs.play.mode import App
from cogs.transport.requests import Request
from cogs.ui.board import Board, Button, Row, Tone
from cogs.ui.ids import plain_id


@subcommand(N_("Learn how to play"))
async def help(app: App, request: Request) -> None:
    _, contact = request.language, app.bot.settings.contact
    to = escape_mentions(escape_markdown(contact or ""))  # which leaves a link whole
    lines = [
        "**Hit & Blow**",
        _(GOAL),
        _(
            "If the number is 1234, the guess 1325 scores **1H 2B**. The 1 is in its place, "
            "which is a hit. The 3 and the 2 belong elsewhere, so they are blows."
        ),
        "",
        *(f"`/hitblow {mode.commands[0].name}` " + _(mode.pitch) for mode in app.modes),
        _("`/hitblow review`, `/hitblow stats` and `/hitblow top`: see how you did."),
        _("-# Also `undo`, `show`, `stop`, `settings`, and `forget` to erase your data."),
        *([_("-# To report a problem: {contact}", contact=to)] if contact else []),
    ]
    await request.whisper(Board(lines, [ways_in(_)], tone=Tone.ASKING))


def ways_in(_: Language) -> Row:
    home = Button(_("Play"), plain_id("home"), ButtonStyle.primary)
    return [home, Button(_("How to play"), plain_id("learn"))]
