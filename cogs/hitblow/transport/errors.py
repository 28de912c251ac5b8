"""Every failure gives the player a sentence and the host a log entry."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from cogs.hitblow.system.faults import describe
from cogs.hitblow.transport.requests import Request
from cogs.hitblow.transport.sender import DISCORD_FAULTS
from cogs.hitblow.ui.page import Page
from hitblow.refusals import Refusal
from hitblow.text.refusals import explain

log = logging.getLogger(__name__)

_EXPIRED = 10062


async def report(request: Request, error: Exception) -> None:
    """Log an error, and tell the player about it in one sentence."""
    _, channel = request.language, request.place.channel_id
    if isinstance(error, Refusal):
        log.info("Refused in channel %d: %s", channel, error)
        sentence = explain(error, _)
    elif isinstance(error, sqlite3.Error):
        log.error("The database failed in channel %d: %s", channel, error)
        sentence = _("That was not saved because my storage is in trouble, so try again shortly.")
    elif isinstance(error, DISCORD_FAULTS):
        log.warning("Discord failed in channel %d: %s", channel, describe(error))
        if isinstance(error, discord.HTTPException) and _stops_any_answer(error):
            return  # an apology would fail in the same way
        sentence = _("Discord would not take my message: `/hitblow show` shows where things stand.")
    else:
        log.error("A bug in channel %d", channel, exc_info=error)
        sentence = _("Something broke on my side: `/hitblow show` shows where things stand.")
    try:
        await request.tell(Page([sentence]))
    except DISCORD_FAULTS as fault:
        log.warning("Could not tell the player in channel %d: %s", channel, describe(fault))


def _stops_any_answer(error: discord.HTTPException) -> bool:
    return error.code == _EXPIRED or error.status == 429


@contextmanager
def best_effort(task: str) -> Iterator[None]:
    """Log a fault of Discord or the database, and carry on.

    It is for tidying up once a move is saved, when the player has lost nothing.
    """
    try:
        yield
    except (*DISCORD_FAULTS, sqlite3.Error, Refusal) as error:
        log.info("Could not %s: %s", task, describe(error))
