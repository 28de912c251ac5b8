"""Buttons, menus and forms, routed by their ids.

They are not discord.py's views, which forget a form at a restart and hide a dynamic item's errors.
"""

import re

import discord

from cogs.hitblow import features
from cogs.hitblow.modes import MODES, mode_of
from cogs.hitblow.play import answers, stopping
from cogs.hitblow.play.app import App
from cogs.hitblow.referee import OVERTAKEN
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.interactions import ComponentClick
from cogs.hitblow.transport.requests import Click
from cogs.hitblow.ui import keys
from cogs.hitblow.ui.ids import PREFIX, Setup
from hitblow.games.game import Audience, Game
from hitblow.refusals import Refusal
from hitblow.text.refusals import GAME_GONE, WRONG_MODE, explain

_BUTTONS = features.BUTTONS | {name: each for mode in MODES for name, each in mode.buttons.items()}


async def answer(app: App, interaction: discord.Interaction, dedicated: bool) -> None:
    """Answer an interaction, if it comes from one of our controls."""
    if str(dict(interaction.data or {}).get("custom_id")).startswith(PREFIX):
        click = ComponentClick(interaction, app.sender, app.store.settings)
        if dedicated:  # so no other listener needs it
            # The parsed board is most of a click's memory, and a cycle would keep it long after.
            # A test checks that this still frees it.
            interaction.message = None
        await app.gate.serve(click, lambda: _route(app, click))


async def _route(app: App, click: Click) -> None:
    """Pass a click to its game's control, or to a button that belongs to no game."""
    if click.target.game_id is not None:
        await _use_control(app, click, await app.store.get(click.target.game_id))
    elif action := _BUTTONS.get(click.target.action):
        await action(app, click)
    else:
        raise Refusal(WRONG_MODE)


async def _use_control(app: App, click: Click, record: Record[Game]) -> None:
    """Check that a click may use one of a game's controls, and run the control's action."""
    game, place = record.game, record.place
    here = place.channel_id == click.place.channel_id or game.audience is Audience.PRIVATE
    if not here or place.guild_id != click.place.guild_id:
        raise Refusal(GAME_GONE)  # the board is from another database
    control = {**stopping.CONTROLS, **mode_of(game).controls}.get(click.target.action)
    if not (control and control.allows_onlookers):
        app.store.erasures.check_may_play(click.player, record)
        game.check_player(click.player)
    if control and not re.fullmatch(control.value, click.value, re.ASCII):
        raise Refusal(WRONG_MODE)
    click.setup = Setup.read(game.chosen)
    if not control or (control.needs_latest_revision and click.target.revision != record.revision):
        await _redraw(app, click, record)
        return
    try:
        await control.action(app, click, record)
    except Refusal as refusal:
        record = await app.store.get(record.id)
        if refusal.reason == OVERTAKEN:  # the other half of a double tap is no mistake
            await _redraw(app, click, record)
        elif _is_from_a_private_view(app, click, record):  # so that its keypad stays on screen
            await answers.show_privately(
                app, click, record, f"⚠️ {explain(refusal, click.language)}"
            )
        else:
            if _is_from_a_stale_board(click, record) and not click.answered:
                await answers.show(app, click, record)  # the board may be what misled them
            raise


async def _redraw(app: App, click: Click, record: Record[Game]) -> None:
    """Answer a click that is out of date, by showing the game as it is."""
    is_view = _is_from_a_private_view(app, click, record)
    await (answers.show_privately if is_view else answers.show)(app, click, record)


def _is_from_a_private_view(app: App, click: Click, record: Record[Game]) -> bool:
    if not (click.origin and answers.is_from_private_message(click, record)):
        return False
    return app.views.is_view(record.id, click.origin.id) or click.target.action in keys.ACTIONS


def _is_from_a_stale_board(click: Click, record: Record[Game]) -> bool:
    origin = click.origin
    if not origin or origin.ephemeral or click.is_on_news:
        return False
    return not (record.shown and origin.id == record.message_id)
