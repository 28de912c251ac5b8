"""Buttons, menus and modals. Their ids say everything, so they outlive a restart."""

import re
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from discord.ext import commands

from bot.client import HitBlowBot
from cogs.actions import duel, general, guessing, reports, think
from cogs.boards.notices import FORGET, KEEP
from cogs.boards.parts import PREFIX
from cogs.boundary import attend
from cogs.display import show
from cogs.requests import Click, Interaction
from hitblow.refusals import Reason, Refusal

_ID = re.compile(rf"{PREFIX}(\d{{1,18}}):(\d{{1,9}}):([a-z-]+):(\d*)")


class Control(NamedTuple):
    # Takes the click, the record and, if it has one, the id's, the menu's or the modal's value.
    action: Callable[..., Awaitable[None]]
    # A click on an older revision only redraws, unless the control works on any.
    any_revision: bool = False
    anyone: bool = False


# These names are in messages that have been sent: add to them, but never rename one.
CONTROLS = {
    "score": Control(think.tap_score),
    "undo": Control(think.undo),
    "pick": Control(think.pick_turn),
    "correct": Control(think.tap_correction),
    "anyway": Control(think.allow_lie),
    "give-up": Control(think.give_up),
    "ask-reveal": Control(think.ask_reveal),
    "reveal": Control(think.reveal, any_revision=True),
    "show": Control(show),
    "again": Control(general.play_again, any_revision=True, anyone=True),
    "ask-guess": Control(guessing.ask_guess, any_revision=True),
    "guess": Control(guessing.guess, any_revision=True),
    "hint": Control(guessing.hint, any_revision=True),
    "share": Control(guessing.share),
    "stop": Control(general.stop),
    "accept": Control(duel.ask_secret, any_revision=True),  # ids in a message must differ
    "ask-secret": Control(duel.ask_secret, any_revision=True),
    "secret": Control(duel.choose_secret, any_revision=True),
    "claim": Control(duel.claim_win),
    "rematch": Control(duel.rematch, any_revision=True),
    "review": Control(reports.review, any_revision=True, anyone=True),
}
_GAMELESS = {FORGET: general.forget, KEEP: general.keep}


class Clicks(commands.Cog):
    def __init__(self, bot: HitBlowBot) -> None:
        self.bot = bot

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        data: Any = interaction.data or {}
        custom_id = data.get("custom_id", "")
        if custom_id in _GAMELESS:
            await attend(Click(interaction), _GAMELESS[custom_id])
        elif custom_id.startswith(PREFIX):
            await attend(Click(interaction), _route, data)


async def _route(click: Click, data: Any) -> None:
    parts = _ID.fullmatch(data["custom_id"])
    if parts is None or parts[3] not in CONTROLS:
        raise Refusal(Reason.WRONG_MODE)
    control, record = CONTROLS[parts[3]], await click.bot.store.get(int(parts[1]))
    here = record.place.channel_id == click.place.channel_id or record.game.day
    if not here or record.place.guild_id != click.place.guild_id:
        raise Refusal(Reason.GAME_GONE)  # the board is from another database
    if record.game.day or not control.anyone:
        record.game.check_player(click.player)
    stale = record.revision != int(parts[2])
    if stale and not control.any_revision:
        await show(click, record)
        return
    try:
        await control.action(click, record, *([parts[4]] if parts[4] else _entered(data)))
    except Refusal as refusal:
        if refusal.reason is Reason.OVERTAKEN:  # the other half of a double tap is no mistake
            await show(click, await click.bot.store.get(record.id))
            return
        if stale and click.can_redraw(record) and not click.interaction.response.is_done():
            await show(click, record)  # the board may be what misled them
        raise


def _entered(data: Any) -> list[str]:
    """What was chosen in a menu or typed in a modal."""
    typed = [label["component"]["value"] for label in data.get("components", ())]
    return typed or list(data.get("values", ()))
