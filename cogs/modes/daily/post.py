"""The daily post: a Play button, and yesterday's secret and standings, once a day."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from discord import ButtonStyle, Forbidden, NotFound

from bot.storage import dailies
from bot.storage.records import Place
from bot.storage.standings import Standing
from bot.system import clock
from bot.system.faults import describe
from bot.text.language import N_, Language
from cogs.modes.daily.board import daily_title
from cogs.play.mode import App
from cogs.transport.messages import DISCORD_FAULTS
from cogs.ui.board import Board, Button, Tone
from cogs.ui.ids import plain_id
from cogs.ui.rankings import by_guesses

log = logging.getLogger(__name__)

SECONDS, _AT_ONCE = 10, 200
# Refused requests count towards a ban, so those are tried again more slowly.
_RETRY_SECONDS, _REFUSED_SECONDS = 60, 15 * 60
_NOT_A_MEMBER = -1
_WHY_NO_POST = {  # by Discord's error code
    _NOT_A_MEMBER: N_("I cannot post there, as I am not a member of this server."),
    10003: N_("I cannot post there, as the channel has gone."),
    50001: N_("I cannot post there: give me the View Channel permission in it."),
    50013: N_("I cannot post there: give me the Send Messages permission in it."),
}
_NO_POST = N_("I cannot post there at the moment, as Discord refused. I will keep trying.")


async def post_due(app: App) -> None:
    for guild_id in await app.store.settings.due_to_post(clock.now(), _AT_ONCE):
        _start(app, guild_id)


async def on_settings(app: App, guild_id: int, _: Language) -> list[str]:
    await asyncio.shield(_start(app, guild_id))
    error = app.store.settings.of(guild_id).post_error
    return [] if error is None else ["⚠️ " + _(_WHY_NO_POST.get(error, _NO_POST))]


def _start(app: App, guild_id: int) -> asyncio.Task[None]:
    channel_id = app.store.settings.of(guild_id).daily_channel
    return app.deliveries.start(("post", guild_id), partial(_post, app, guild_id), channel_id)


async def _post(app: App, guild_id: int) -> None:
    """Post today's unless that has been done, and note when to look again."""
    table, today = app.store.settings, await app.calendar.today(guild_id)
    if (channel_id := table.of(guild_id).daily_channel) is None:
        return
    name = f"{today.toordinal()}{channel_id}"
    error = None
    if table.of(guild_id).last_post != name:
        error = await _send(app, Place(guild_id, channel_id, ""), today, name)
    if error is None:
        midnight = app.calendar.end_of(guild_id, today)
        await table.change(guild_id, last_post=name, post_at=midnight, post_error=None)
    else:
        retry_at = clock.now() + (_REFUSED_SECONDS if error else _RETRY_SECONDS)
        await table.change(guild_id, post_at=retry_at, post_error=error)


async def _send(app: App, place: Place, today: date, name: str) -> int | None:
    """Returns the code of a refusal, or 0 for a passing fault."""
    if not (place.guild_id and app.messages.can_reach(place)):
        return _NOT_A_MEMBER
    store, guild_id, yesterday = app.store, place.guild_id, today - timedelta(1)
    await dailies.draw_secret(store, guild_id, today)  # so that the date cannot go back
    secret = await dailies.secret_if_drawn(store, guild_id, yesterday)
    standings = await dailies.standings(store, guild_id, str(yesterday))
    board = draw(today, secret, standings, app.public_language(place))
    told = await dailies.mark_told(store, guild_id, yesterday)  # first, as a receipt can be lost
    try:
        await app.messages.send(place, board, nonce=name)
    except DISCORD_FAULTS as fault:
        log.warning("No daily post in channel %d: %s", place.channel_id, describe(fault))
        if isinstance(fault, Forbidden | NotFound):  # so it certainly told nobody
            await dailies.unmark_told(store, told)
        return getattr(fault, "code", 0)
    return None


def draw(today: date, secret: str | None, standings: Sequence[Standing], _: Language) -> Board:
    """The secret and the standings are yesterday's."""
    lines = []
    if secret:
        lines.append(_("Yesterday's secret was {secret}.", secret=secret))
        lines += by_guesses(standings, _) or [_("Nobody solved it.")]
    about = _("One secret for the whole server, and only you see your guesses.")
    play = Button(_("Play"), plain_id("daily"), ButtonStyle.primary)
    return Board(lines, [[play]], [daily_title(today, _), about], Tone.ASKING)
