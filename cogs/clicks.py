"""Buttons, menus and modals. Their ids say everything, so they outlive a restart."""

import re

from discord.ext import commands

from cogs import forgetting, leaving
from cogs.app import App
from cogs.attending import attend
from cogs.callers import Click, Interaction
from cogs.components import PREFIX, is_current
from cogs.delivery import show
from cogs.modes import daily
from cogs.modes.mode import Control
from cogs.pages.daily_post import PLAY
from cogs.pages.notices import FORGET, KEEP
from hitblow.refusals import Reason, Refusal

_ID = re.compile(rf"{PREFIX}(?P<game>\d{{1,18}}):\d{{1,9}}:(?P<action>[a-z-]+):\d{{0,18}}")
_COMMON = {  # to every mode
    "resume": Control(leaving.resume, any_revision=True),
    "end": Control(leaving.confirm, any_revision=True),
    "stay": Control(leaving.stay, any_revision=True),
    "replace": Control(leaving.replace_game, any_revision=True),
}
_GAMELESS = {FORGET: forgetting.forget, KEEP: forgetting.keep, PLAY: daily.start}


class Clicks(commands.Cog):
    def __init__(self, app: App) -> None:
        self.app = app

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        custom_id = str(dict(interaction.data or {}).get("custom_id"))
        if custom_id.startswith(PREFIX):
            await attend(Click(self.app, interaction), _GAMELESS.get(custom_id, _route))


async def _route(click: Click) -> None:
    if not (named := _ID.fullmatch(click.id)):
        raise Refusal(Reason.WRONG_MODE)
    record = await click.app.store.get(int(named["game"]))
    here = record.place.channel_id == click.place.channel_id or record.game.is_private
    if not here or record.place.guild_id != click.place.guild_id:
        raise Refusal(Reason.GAME_GONE)  # the board is from another database
    control = click.app.mode_of(record.game).controls.get(named["action"])
    if not (control := control or _COMMON.get(named["action"])):
        raise Refusal(Reason.WRONG_MODE)
    if not control.anyone:
        record.game.check_player(click.player)
    stale = not is_current(click.id, record)
    if stale and not control.any_revision:
        await show(click, record)
        return
    try:
        await control.action(click, record)
    except Refusal as refusal:
        if refusal.reason is Reason.OVERTAKEN:  # the other half of a double tap is no mistake
            await show(click, await click.app.store.get(record.id))
            return
        if stale and click.can_redraw(record) and not click.answered:
            await show(click, record)  # the board may be what misled them
        raise
