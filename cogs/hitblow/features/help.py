"""Help: the list of commands, and a lesson of three questions."""

from typing import NamedTuple

import discord
from discord import ButtonStyle, app_commands
from discord.utils import escape_markdown, escape_mentions

from cogs.hitblow.modes import MODES
from cogs.hitblow.play.app import App
from cogs.hitblow.play.commands import context_of, guarded
from cogs.hitblow.storage.records import MODE_NAMES
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.ids import Setup, plain_id
from cogs.hitblow.ui.page import Button, Page, Row, Tone
from hitblow.rules import score
from hitblow.text.language import N_, Language

_SECRET = "1234"
GOAL = N_(
    "One of us thinks of a number of four different digits, and the other guesses it. "
    "Four hits win."
)
_HITS = N_("My number is {secret} and you guess {guess}. How many hits?")
_BLOWS = N_("My number is {secret} and you guess {guess}. How many blows?")


class Question(NamedTuple):
    """One question of the lesson."""

    teaching: str
    asked: str
    guess: str
    why: str

    @property
    def answer(self) -> int:
        return score(_SECRET, self.guess)[self.asked == _BLOWS]


_QUESTIONS = (
    Question(
        N_("A hit is a right digit in the right place."),
        _HITS,
        "1325",
        N_("Only the 1 is in its place, so that is one hit."),
    ),
    Question(
        N_("A blow is a right digit in the wrong place."),
        _BLOWS,
        "1325",
        N_("The 3 and the 2 are in my number, but elsewhere. So the score is 1 hit, 2 blows."),
    ),
    Question(
        N_("To win, every digit must be in its place."),
        _HITS,
        "4321",
        N_("All four digits are right, but none is in its place: no hits, and four blows."),
    ),
)


async def learn(app: App, click: Click) -> None:
    """Show the lesson's next page.

    The button's value is the number of the question that it answers, and then the answer.
    """
    _, lines = click.language, []
    answers = {f"{n}{answer}": (n, answer) for n in range(len(_QUESTIONS)) for answer in range(5)}
    last, answer = answers.get(click.value, (-1, 0))
    if last < 0:
        lines.append(_(GOAL))
    else:
        verdict = _("✅ Right!") if answer == _QUESTIONS[last].answer else _("❌ Not quite.")
        lines.append(f"{verdict} " + _(_QUESTIONS[last].why))
    if last + 1 < len(_QUESTIONS):
        prompt, rows = _ask(last + 1, click.setup, _)
    else:
        prompt, rows = _first_game(click.setup, _)
    page = Page([_("**How to play**"), *lines], rows, prompt, Tone.ASKING)
    is_theirs_alone = click.origin and click.origin.ephemeral
    await (click.edit if is_theirs_alone else click.tell)(page)


def _ask(number: int, setup: Setup, _: Language) -> tuple[list[str], list[Row]]:
    """Return the lines and the buttons of one question."""
    teaching, asked, guess, _why = _QUESTIONS[number]
    answers = [Button(str(n), plain_id("learn", f"{number}{n}", setup)) for n in range(5)]
    back = Button(_("Back"), plain_id("panel", None, setup))
    return [_(teaching), _(asked, secret=_SECRET, guess=guess)], [answers, [back]]


def _first_game(setup: Setup, _: Language) -> tuple[list[str], list[Row]]:
    """Return the lines and the buttons that end the lesson."""
    start = plain_id("home", MODE_NAMES[MODES[0].game], setup)
    buttons = [
        Button(_("Play a first game"), start, ButtonStyle.primary),
        Button(_("More games"), plain_id("panel", None, setup)),
    ]
    return [_("That is all there is to it. Now find a number that you cannot see!")], [buttons]


@app_commands.command(description=N_("Learn how to play"))
@guarded
async def help(interaction: discord.Interaction) -> None:
    app, request = context_of(interaction)
    await show_help(app, request)


async def show_help(app: App, request: Request) -> None:
    _, contact = request.language, app.settings.contact
    to = escape_mentions(escape_markdown(contact or ""))  # which leaves a link whole
    policy = app.bot.application and app.bot.application.privacy_policy_url
    link = f"<{policy}>"  # which Discord shows with no preview
    lines = [
        "**Hit & Blow**",
        _(GOAL),
        _(
            "If the number is 1234, the guess 1325 scores **1H 2B**. The 1 is in its place, "
            "which is a hit. The 3 and the 2 belong elsewhere, so they are blows."
        ),
        "",
        *(f"`/hitblow {mode.commands[0].name}` " + _(mode.pitch) for mode in MODES),
        _("`/hitblow review`, `/hitblow stats` and `/hitblow top`: see how you did."),
        _("-# Also `undo`, `show`, `stop`, `settings`, and `forget` to erase your data."),
        *([_("-# To report a problem: {contact}", contact=to)] if contact else []),
        *([_("-# Privacy policy: {link}", link=link)] if policy else []),
    ]
    await request.tell(Page(lines, [start_buttons(_)], tone=Tone.ASKING))


def start_buttons(_: Language) -> Row:
    """Build the Play and How to play buttons."""
    home = Button(_("Play"), plain_id("home"), ButtonStyle.primary)
    return [home, Button(_("How to play"), plain_id("learn"))]
