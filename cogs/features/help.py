"""How to play."""

from discord.utils import escape_markdown, escape_mentions

from bot.text.language import N_
from bot.text.terms import legend, score_label
from cogs.play.commands import subcommand
from cogs.play.mode import App
from cogs.transport.requests import Request
from cogs.ui.board import Board, Tone
from hitblow.games.game import BOT
from hitblow.games.think import Think
from hitblow.rules import PRESETS, score


@subcommand(N_("Learn how to play"))
async def help(app: App, request: Request) -> None:
    _, contact = request.language, app.bot.settings.contact
    to = escape_mentions(escape_markdown(contact or ""))
    report = [_("-# To report a problem: {contact}", contact=to)] if contact else []
    secret, guess = "1234", "1325"
    game = Think(rules=PRESETS["classic"], player=BOT)
    page = Board(
        [
            _("**Hit & Blow**: one side thinks of a number, and the other guesses it."),
            *legend(game, _),
            _(
                "If the number is {secret}, the guess {guess} scores **{score}**: "
                "the 1 is in its place, and the 3 and the 2 belong elsewhere.",
                secret=secret,
                guess=guess,
                score=score_label(score(secret, guess), game, _),
            ),
            "",
            *(f"`/hitblow {mode.commands[0].name}` " + _(mode.pitch) for mode in app.modes),
            _("`/hitblow review`, `/hitblow stats` and `/hitblow top`: see how you did."),
            _("-# Also `undo`, `show`, `stop`, `settings`, and `forget` to erase your data."),
            *report,
        ],
        tone=Tone.ASKING,
    )
    await request.whisper(page)
