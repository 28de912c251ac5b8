"""Sending the daily post once a day, and editing it as people play."""

import asyncio
import logging
import sqlite3
from datetime import date, timedelta
from functools import partial
from math import ceil

from discord import HTTPException, NotFound, RateLimited

from cogs.hitblow.modes.daily import post
from cogs.hitblow.modes.daily.problems import NOT_A_MEMBER, RATE_LIMITED
from cogs.hitblow.play.app import App
from cogs.hitblow.storage import dailies
from cogs.hitblow.storage.dailies import Post
from cogs.hitblow.storage.records import Place
from cogs.hitblow.system import clock
from cogs.hitblow.system.faults import describe
from cogs.hitblow.transport.sender import DISCORD_FAULTS, UNKNOWN_MESSAGE, is_final
from cogs.hitblow.ui.page import Page

log = logging.getLogger(__name__)

SECONDS, _AT_ONCE = 10, 200
# Refused requests count towards a ban, so those are tried again more slowly.
_RETRY_SECONDS, _REFUSED_SECONDS = 60, 15 * 60
_PATIENCE_SECONDS = 1  # for which `settings` waits to hear whether a post was refused


async def post_due(app: App) -> None:
    """Start work on every daily post that is due to be sent or edited."""
    due = await app.store.settings.due_to_post(clock.now(), _AT_ONCE)
    idle = [each for each in due if not app.background.task_for(("post", each))]
    await app.background.work_through(idle, partial(_start, app))


async def update_now(app: App, guild_id: int, replace_deleted: bool) -> None:
    """Bring the post up to date for a manager, who is not kept waiting by a slow try.

    Someone may delete a post on purpose, so it is sent again only with `replace_deleted`.
    """
    app.sender.forget_refusal(app.store.settings.of(guild_id).daily_channel or 0)
    is_busy = app.background.task_for(("post", guild_id))
    posting = _start(app, guild_id, replace_deleted)
    if not is_busy:
        await asyncio.wait(posting, timeout=_PATIENCE_SECONDS)


def _start(app: App, guild_id: int, replace_deleted: bool = False) -> list[asyncio.Task[None]]:
    """Bring a server's post up to date in the background."""
    update = partial(_update, app, guild_id, replace_deleted)
    return [app.background.start(("post", guild_id), update)]


async def _update(app: App, guild_id: int, replace_deleted: bool) -> None:
    """Send today's post if it is due, record when to look again, and edit the latest post."""
    table, calendar, today = app.store.settings, app.calendar, await app.calendar.today(guild_id)
    if (channel_id := table.of(guild_id).daily_channel) is None:
        return
    place, shown = Place(guild_id, channel_id, ""), None
    latest = await dailies.latest_post(app.store.database, place)

    def next_at() -> int:
        return calendar.posting_time(guild_id, today + timedelta(latest.day >= today))

    try:
        if not app.bot.get_guild(guild_id):
            await _failed(app, place, NOT_A_MEMBER)
            return
        if latest.day < today and clock.now() >= calendar.posting_time(guild_id, today):
            latest, shown = await _send(app, place, today, latest)
        # Before the drawing, so that a move which it misses makes the post due again.
        await table.change(guild_id, post_at=next_at(), post_error=None)
        latest = await _edit(app, place, latest, shown)
        if replace_deleted and latest == Post(today, None):
            await _replace(app, place, today)
    except RateLimited as limit:  # as for edits to a post that has been published
        log.warning("The daily post in channel %d must wait %d s", channel_id, limit.retry_after)
        retry_at = clock.now() + ceil(limit.retry_after)
        if (next_post_at := next_at()) > clock.now():  # a new post has a limit of its own
            retry_at = min(retry_at, next_post_at)
        await table.change(guild_id, post_at=retry_at, post_error=RATE_LIMITED)
    except DISCORD_FAULTS as fault:
        log.warning("No daily post in channel %d: %s", channel_id, describe(fault))
        await _failed(app, place, getattr(fault, "code", 0))


async def _failed(app: App, place: Place, code: int) -> None:
    """Record why a post failed, and when to try again."""
    retry_at = clock.now() + (_REFUSED_SECONDS if code else _RETRY_SECONDS)
    await app.store.settings.change(place.scope, post_at=retry_at, post_error=code)


async def _send(app: App, place: Place, today: date, previous: Post) -> tuple[Post, Page]:
    """Send the day's post and its ping. The nonces make it safe to try both again."""
    await dailies.draw_secret(app.store, place.scope, today)  # so that the date cannot go back
    board, nonce = await post.draw(app, place, today), f"{today.toordinal()}{place.channel_id}"
    try:
        sent = await app.sender.post(place, board, nonce)
    except NotFound as fault:
        if fault.code != UNKNOWN_MESSAGE:
            raise
        sent = None  # an earlier try did post it, and someone has deleted that
    if sent and (role := app.store.settings.of(place.scope).daily_role):
        ping = post.ping(role, today, place.link_to(sent), app.drawer.public_language(place))
        try:
            await app.sender.post(place, ping, f"r{nonce[1:]}")
        except HTTPException as fault:
            if not is_final(fault):
                raise
    await _record(app, place, latest := Post(today, sent))
    app.background.start(("old post", place.scope), partial(_finish, app, place, previous))
    return latest, board


async def _replace(app: App, place: Place, today: date) -> None:
    """Send today's post again, without its ping, and without the nonce of the deleted one."""
    await dailies.save_post(app.store.database, place, Post())  # so a failure leaves it due
    sent = await app.sender.post(place, await post.draw(app, place, today))
    await _record(app, place, Post(today, sent))


async def _record(app: App, place: Place, sent: Post) -> None:
    """Record a post that was sent, waiting for as long as the disk is full.

    A server has one task at a time, so nothing sends the post again while this one waits.
    """
    while True:
        try:
            return await dailies.save_post(app.store.database, place, sent)
        except sqlite3.OperationalError as fault:
            log.warning("Cannot record the daily post in channel %d: %s", place.channel_id, fault)
            await asyncio.sleep(_RETRY_SECONDS)


async def _finish(app: App, place: Place, old: Post) -> None:
    """Edit a post for the last time, if it would otherwise say for ever that someone is looking."""
    is_live = dailies.PLAYING in await dailies.players(app.store, place.scope, old.day)
    if is_live and old.message_id:
        page = await post.draw(app, place, old.day, is_final=True)
        await app.sender.edit(place, old.message_id, page)


async def _edit(app: App, place: Place, latest: Post, shown: Page | None) -> Post:
    """Redraw the latest post, unless it is known to show the same already.

    Return the post, which has no message if someone has deleted it.
    """
    if latest.message_id and (board := await post.draw(app, place, latest.day)) != shown:
        try:
            await app.sender.edit(place, latest.message_id, board)
        except NotFound as fault:
            if fault.code != UNKNOWN_MESSAGE:
                raise
            await dailies.save_post(app.store.database, place, latest := Post(latest.day))
    return latest
