"""Buttons, menus and forms, routed by their ids."""

import re
from collections.abc import Mapping

from discord.ext import commands

from cogs.hitblow.play import answers, stopping
from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Action
from cogs.hitblow.referee import OVERTAKEN
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.gate import Gate
from cogs.hitblow.transport.interactions import ComponentClick, Interaction
from cogs.hitblow.transport.requests import Click
from cogs.hitblow.ui import keys
from cogs.hitblow.ui.ids import PREFIX, Setup
from hitblow.games.game import Audience, Game
from hitblow.refusals import Refusal
from hitblow.text.refusals import GAME_GONE, WRONG_MODE


class Clicks(commands.Cog):
    """Listens for every button, menu and form."""

    def __init__(self, app: App, gate: Gate, buttons: Mapping[str, Action]) -> None:
        self._app, self._gate, self._buttons = app, gate, buttons

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if str(dict(interaction.data or {}).get("custom_id")).startswith(PREFIX):
            click = ComponentClick(self._app.messages, interaction)
            await self._gate.serve(click, lambda: self._route(click))

    async def _route(self, click: Click) -> None:
        """Pass a click to its game's control, or to a button that belongs to no game."""
        if click.target.game_id is not None:
            await use_control(self._app, click, click.target.game_id)
        elif action := self._buttons.get(click.target.action):
            await action(self._app, click)
        else:
            raise Refusal(WRONG_MODE)


async def use_control(app: App, click: Click, game_id: int) -> None:
    """Check that a click may use one of a game's controls, and run the control's action."""
    record = await app.store.get(game_id)
    game, place = record.game, record.place
    here = place.channel_id == click.place.channel_id or game.audience is Audience.PRIVATE
    if not here or place.guild_id != click.place.guild_id:
        raise Refusal(GAME_GONE)  # the board is from another database
    controls = {**stopping.CONTROLS, **app.mode_of(game).controls}
    control = controls.get(click.target.action)
    if not (control and re.fullmatch(control.value, click.value, re.ASCII)):
        raise Refusal(WRONG_MODE)
    if not control.allows_onlookers:
        game.check_player(click.player)
    record, click.setup = await answers.record_origin(app, click, record), Setup.read(game.chosen)
    if control.needs_latest_revision and click.target.revision != record.revision:
        await answers.show(app, click, record)
        return
    try:
        await control.action(app, click, record)
    except Refusal as refusal:
        if refusal.reason == OVERTAKEN:  # the other half of a double tap is no mistake
            await answers.show(app, click, await app.store.get(game_id))
            return
        if _is_from_a_private_view(app, click, record):
            await answers.show_refusal(app, click, record, refusal)
            return
        if _is_from_a_stale_board(click, record) and not click.answered:
            await answers.show(app, click, record)  # the board may be what misled them
        raise


def _is_from_a_private_view(app: App, click: Click, record: Record[Game]) -> bool:
    if not (click.origin and answers.is_from_private_message(click, record)):
        return False
    message = app.delivery.sent.of(record.id).messages.get(click.origin.id)
    return bool(message and message.viewer) or click.target.action in keys.ACTIONS


def _is_from_a_stale_board(click: Click, record: Record[Game]) -> bool:
    origin = click.origin
    if not origin or origin.ephemeral or origin.id in record.other_messages:
        return False
    return not (record.shown and origin.id == record.message_id)
