"""The daily post: a Play button, and yesterday's secret and standings, once a day."""

import asyncio
import logging
from datetime import date, timedelta

from bot import clock
from bot.faults import describe
from bot.storage import dailies
from bot.storage.records import Place
from cogs.app import App
from cogs.errors import DISCORD_FAULTS
from cogs.pages import daily_post as page

log = logging.getLogger(__name__)

NOT_A_MEMBER = -1  # beside Discord's own error codes
_AT_ONCE = 20  # posts a second, well inside Discord's limit of 50 requests
# Refused requests count towards a ban, so those are tried again more slowly.
_RETRY_SECONDS, _REFUSED_SECONDS = 60, 15 * 60


async def post_due(app: App) -> None:
    servers = await app.store.settings.next_to_post(_AT_ONCE)
    for server in servers:
        app.due.wake_at(server.post_at)
    await asyncio.gather(*(post(app, s.guild_id) for s in servers if s.post_at <= clock.now()))


async def post(app: App, guild_id: int) -> None:
    """Post today's unless that has been done, and note when to look again."""
    async with app.posting.setdefault(guild_id, asyncio.Lock()):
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
    if not (place.guild_id and app.reach.is_member(place)):
        return NOT_A_MEMBER
    store, guild_id, yesterday = app.store, place.guild_id, today - timedelta(1)
    await dailies.draw_secret(store, guild_id, today)  # so that the date cannot go back
    secret = await dailies.secret_if_drawn(store, guild_id, yesterday)
    standings = await dailies.standings(store, guild_id, str(yesterday))
    board = page.draw(today, secret, standings, app.public_language(place))
    try:
        # With a nonce, Discord drops a repeat of a post whose receipt was lost.
        channel = app.bot.get_partial_messageable(place.channel_id)
        await channel.send(**app.message(board), nonce=name)
    except DISCORD_FAULTS as fault:
        log.warning("No daily post in channel %d: %s", place.channel_id, describe(fault))
        return getattr(fault, "code", 0)
    await dailies.mark_told(store, guild_id, yesterday)
    return None
