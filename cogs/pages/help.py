"""How to play."""

from discord.utils import escape_markdown, escape_mentions

from bot.language import Language
from bot.words.terms import legend, score_label
from cogs.components import Board, Tone
from hitblow.games.game import BOT
from hitblow.games.think import Think
from hitblow.rules import PRESETS, score


def how_to_play(contact: str | None, _: Language) -> Board:
    to = escape_mentions(escape_markdown(contact or ""))
    report = [_("-# To report a problem: {contact}", contact=to)] if contact else []
    secret, guess = "1234", "1325"
    game = Think(rules=PRESETS["classic"], player=BOT)
    return Board(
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
            _("**I guess**"),
            _("`/hitblow start`: think of a number and tap each score. Lie, and I will prove it."),
            _("`/hitblow reply`, or mention me with `1 2`: answer by typing."),
            _("`/hitblow watch`: see me work a number out."),
            _("`/hitblow solve`: get help with a game that you are playing elsewhere."),
            "",
            _("**You guess**"),
            _("`/hitblow crack`: find my number together, with `guess` and `hint`."),
            _("`/hitblow duel`: take turns against a friend, or me."),
            _("`/hitblow race`: everyone hunts one number in private, against the clock."),
            _("`/hitblow daily`: one private puzzle a day."),
            _("`/hitblow review`, `/hitblow stats` and `/hitblow top`: see how you did."),
            "",
            _("-# Also `undo`, `show`, `stop`, `settings`, and `forget` to erase your data."),
            *report,
        ],
        tone=Tone.ASKING,
    )
