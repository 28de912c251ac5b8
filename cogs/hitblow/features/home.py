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
from cogs.hitblow.ui.ids import USUAL_RULES, Setup, plain_id
from cogs.hitblow.ui.options import ABOUT_COLOURS
from cogs.hitblow.ui.page import Button, Offer, Page, Tone, in_rows
from cogs.hitblow.ui.parts import button
from hitblow.refusals import Refusal
from hitblow.rules import PRESETS
from hitblow.text.language import N_, Language
from hitblow.text.refusals import WRONG_MODE
from hitblow.text.terms import rules_line, rules_title
from hitblow.variant import COLOURS as PEGS

_LIES = {"0": N_("No lies"), "1": N_("One lie"), "2": N_("Two lies")}
_ABOUT_USUAL_RULES = N_("Classic, and three digits for a riddle")
_TOO_FEW_COLOURS = N_(
    "⚠️ Colours is off, as {title} has ten digits and there are only nine colours. For pegs, "
    "choose Mastermind."
)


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
    lines, first_row = ["## Hit & Blow"], [Button(_("How to play"), plain_id("learn", None, setup))]
    for mode in MODES:
        lines += [f"-# {line}" for line in await mode.extras.on_home_panel(app, request)]
    games = await lookup.public_games(app, request)
    if going := [r for r in games if request.player in r.game.people and places_taken(r.game)]:
        title = _(mode_of(going[0].game).title)
        lines.append(_("You have a game going here: “{title}”", title=title))
        first_row.append(
            button(going[0], _("Resume"), "resume")._replace(style=ButtonStyle.success)
        )
    starts = [
        Button(_(mode.title), plain_id("home", MODE_NAMES[mode.game], setup), ButtonStyle.primary)
        for mode in MODES
    ]
    rules = Button(_("Rules"), plain_id("rules", None, setup))
    offer = Offer("\n".join([_choices(setup, _), *notes]), rules)
    return Page(lines, [first_row, *in_rows(starts, across=2)], tone=Tone.ASKING, offer=offer)


def _choices(setup: Setup, _: Language) -> str:
    """Say in one line what has been chosen in the Rules form."""
    chosen = [rules_line(setup.variant(), _) if setup.preset else _(_ABOUT_USUAL_RULES)]
    chosen += [_(_LIES[str(setup.lies)])] if setup.lies else []
    chosen += [] if setup.help else [_("Help is off")]
    return f"-# {' · '.join(chosen)}"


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
    usual = SelectOption(label=_("Usual"), value=USUAL_RULES, description=_(_ABOUT_USUAL_RULES))
    presets = [usual, *(_preset_option(name, _) for name in PRESETS)]
    lies = [SelectOption(label=_(label), value=number) for number, label in _LIES.items()]
    who_lies = _("You may lie when I guess. When you guess, I lie once at most.")
    pegs, counts = _(ABOUT_COLOURS), _("Count the candidates, and show what is ruled out")
    fields = (
        choice_field(_("Rules"), None, "preset", presets, setup.preset or USUAL_RULES),
        tick_field(_("Colours"), pegs, "colours", setup.colours),
        choice_field(_("Lies"), who_lies, "lies", lies, str(setup.lies)),
        tick_field(_("Help"), counts, "help", setup.help),
    )
    await click.open_form(form(_("Rules"), plain_id("set-rules", None, setup), *fields))


def _preset_option(name: str, _: Language) -> SelectOption:
    variant = Setup.of(name).variant()
    about = rules_line(variant, _)
    return SelectOption(label=rules_title(variant.rules, _), value=name, description=about)


async def _set_rules(app: App, click: Click) -> None:
    """Redraw the home panel with the choices from the Rules form."""
    _, given, before = click.language, click.fields, click.setup
    name, lies = given.get("preset") or USUAL_RULES, given.get("lies") or "0"
    if name not in (USUAL_RULES, *PRESETS) or lies not in _LIES:
        raise Refusal(WRONG_MODE)
    preset = name if name in PRESETS else ""
    colours, notes = bool(given.get("colours")), []
    if preset != before.preset and colours == before.colours:  # they left the tick alone
        colours = Setup.of(preset).colours
    rules = Setup(preset).variant().rules
    if colours and len(rules.symbols) > len(PEGS):
        colours, notes = False, [_(_TOO_FEW_COLOURS, title=rules_title(rules, _))]
    setup = Setup(preset, colours, int(lies), bool(given.get("help", True)))
    await (click.edit if click.origin else click.tell)(await _panel(app, click, setup, notes))


BUTTONS: dict[str, Action] = {
    "home": _open_or_start,
    "panel": _go_back,
    "rules": _ask_rules,
    "set-rules": _set_rules,
}
