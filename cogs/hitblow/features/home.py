"""The home panel: every game, a tap away."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle, SelectOption, app_commands

from cogs.hitblow.modes import MODES, mode_of
from cogs.hitblow.play import lookup
from cogs.hitblow.play.app import App
from cogs.hitblow.play.commands import context_of, guarded
from cogs.hitblow.play.mode import Action
from cogs.hitblow.referee import places_taken
from cogs.hitblow.storage.records import MODE_NAMES
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.form import choice_field, form, tick_field
from cogs.hitblow.ui.ids import Setup, plain_id
from cogs.hitblow.ui.options import (
    ABOUT_COLOURS,
)
from cogs.hitblow.ui.page import Button, Offer, Page, Tone
from cogs.hitblow.ui.parts import button
from hitblow.refusals import Refusal
from hitblow.rules import PRESETS
from hitblow.text.language import N_, Language
from hitblow.text.refusals import WRONG_MODE
from hitblow.text.terms import rules_line, rules_title
from hitblow.variant import COLOURS as PEGS

_LIES = {"0": N_("No lies"), "1": N_("One lie"), "2": N_("Two lies")}


@app_commands.command(description=N_("Start here: every game, a tap away"))
@guarded
async def play(interaction: discord.Interaction) -> None:
    app, request = context_of(interaction)
    await _open(app, request)


async def _open(app: App, request: Request) -> None:
    await request.tell(await _panel(app, request, request.setup))


async def _panel(app: App, request: Request, setup: Setup, notes: Sequence[str] = ()) -> Page:
    """Draw the home panel, with these choices carried in its buttons."""
    _ = request.language
    offers = [
        Offer(
            _("New here? Learn it in three questions."),
            Button(_("How to play"), plain_id("learn", None, setup)),
        )
    ]
    games = await lookup.public_games(app, request)
    for record in [r for r in games if request.player in r.game.people and places_taken(r.game)][
        :1
    ]:
        text = _("You have a game going here: {title}", title=_(mode_of(record.game).title))
        offers.append(
            Offer(text, button(record, _("Resume"), "resume")._replace(style=ButtonStyle.success))
        )
    for mode in MODES:
        standing = await mode.extras.on_home_panel(app, request)
        text = "\n-# ".join([_(mode.pitch), *standing])
        start = plain_id("home", MODE_NAMES[mode.game], setup)
        offers.append(Offer(text, Button(_(mode.title), start, ButtonStyle.primary)))
    variant = setup.variant()
    chosen = [rules_line(variant, _)] if setup.preset else []
    chosen += [_(_LIES[str(setup.lies)])] if setup.lies else []
    chosen += [] if setup.help else [_("Help is off")]
    rules = Button(
        _("Rules: {title}", title=rules_title(variant.rules, _)), plain_id("rules", None, setup)
    )
    lines = ["**Hit & Blow**", *([f"-# {' · '.join(chosen)}"] if chosen else [])]
    return Page([*lines, *notes], [[rules]], tone=Tone.ASKING, offers=offers)


async def _open_or_start(app: App, click: Click) -> None:
    """Start the mode that a button names, or open the home panel if it names none."""
    starts = {MODE_NAMES[mode.game]: mode.start for mode in MODES}
    if not click.value:
        await _open(app, click)
    elif click.value in starts:
        await starts[click.value](app, click, click.setup)
    else:
        raise Refusal(WRONG_MODE)


async def _go_back(app: App, click: Click) -> None:
    """Turn the clicked message into the home panel."""
    await click.edit(await _panel(app, click, click.setup))


async def _ask_rules(app: App, click: Click) -> None:
    """Open the form for choosing the rules."""
    _, setup = click.language, click.setup
    presets = [_preset_option(name, _) for name in PRESETS]
    lies = [SelectOption(label=_(label), value=number) for number, label in _LIES.items()]
    who_lies = _("You may lie when I guess. When you guess, I lie once at most.")
    pegs, counts = _(ABOUT_COLOURS), _("Count the candidates, and show what is ruled out")
    fields = (
        choice_field(_("Rules"), None, "preset", presets, setup.preset or "classic"),
        tick_field(_("Colours"), pegs, "colours", setup.colours),
        choice_field(_("Lies"), who_lies, "lies", lies, str(setup.lies)),
        tick_field(_("Help"), counts, "help", setup.help),
    )
    await click.open_form(form(_("Rules"), plain_id("set-rules"), *fields))


def _preset_option(name: str, _: Language) -> SelectOption:
    variant = Setup(name).variant()
    about = rules_line(variant, _)
    return SelectOption(label=rules_title(variant.rules, _), value=name, description=about)


async def _set_rules(app: App, click: Click) -> None:
    """Redraw the home panel with the choices from the Rules form."""
    given = click.fields
    preset, lies = given.get("preset") or "classic", given.get("lies") or "0"
    if preset not in PRESETS or lies not in _LIES:
        raise Refusal(WRONG_MODE)
    setup = Setup(preset, bool(given.get("colours")), int(lies), bool(given.get("help", True)))
    _, notes = click.language, []
    if setup.colours and len(PRESETS[preset].symbols) > len(PEGS):
        why = N_(
            "⚠️ Colours is off, as {title} has ten digits and there are only nine colours. For "
            "pegs, choose Mastermind."
        )
        setup, notes = (
            setup._replace(colours=False),
            [_(why, title=rules_title(PRESETS[preset], _))],
        )
    await (click.edit if click.origin else click.tell)(await _panel(app, click, setup, notes))


BUTTONS: dict[str, Action] = {
    "home": _open_or_start,
    "panel": _go_back,
    "rules": _ask_rules,
    "set-rules": _set_rules,
}
