"""The greeting that a dedicated bot posts when it is added to a server."""

import discord

from cogs.hitblow.features import settings
from cogs.hitblow.features.help import GOAL, start_buttons
from cogs.hitblow.modes.daily import posting
from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Action
from cogs.hitblow.storage.records import Place
from cogs.hitblow.transport.errors import best_effort
from cogs.hitblow.transport.requests import Click
from cogs.hitblow.ui.ids import plain_id
from cogs.hitblow.ui.page import ChannelMenu, Page, Tone
from hitblow.refusals import Refusal
from hitblow.text.language import Language
from hitblow.text.refusals import WRONG_MODE


async def greet(app: App, guild: discord.Guild) -> None:
    """Greet a server that the bot has just been added to, if it may post in the system channel."""
    channel = guild.system_channel
    if not channel or (guild.me and not channel.permissions_for(guild.me).send_messages):
        return
    place = Place(guild.id, channel.id, guild.preferred_locale.value)
    with best_effort("greet a server"):
        await app.sender.post(place, draw(app.drawer.public_language(place)))


def draw(_: Language) -> Page:
    lines = [
        _("**Hello! I play Hit & Blow.**"),
        _(GOAL),
        _("-# Start any time with `/hitblow play`. A manager can have me post a daily puzzle."),
    ]
    menu = ChannelMenu(_("Managers: the daily puzzle's channel"), plain_id("daily-channel"))
    return Page(lines, [start_buttons(_), [menu]], tone=Tone.ASKING)


async def _choose_daily_channel(app: App, click: Click) -> None:
    """Do what `/hitblow settings daily_channel:` does, for the channel picked in the menu."""
    click.decide_privacy(True)
    guild_id = settings.managed_server(click)
    if not click.value.isdecimal():
        raise Refusal(WRONG_MODE)
    await click.defer()
    await app.store.settings.change(guild_id, daily_channel=int(click.value), post_error=None)
    await posting.update_now(app, guild_id, replace_deleted=True)
    await settings.show(app, click)


BUTTONS: dict[str, Action] = {"daily-channel": _choose_daily_channel}
