"""Where a request meets its game: find it, have the referee save the move, then show it."""

import asyncio
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.store import Record
from cogs import boards
from cogs.boards.parts import Board
from cogs.boundary import DISCORD_FAULTS, describe
from cogs.requests import Click, Request
from hitblow.games.game import Game, Move
from hitblow.refusals import Reason, Refusal

log = logging.getLogger(__name__)

_SETTLE_SECONDS = 0.2


async def live_game(request: Request) -> Record:
    record = await request.bot.store.live(request.place.channel_id)
    if record is None:
        raise Refusal(Reason.NO_GAME)
    return record


async def begin(request: Request, game: Game) -> None:
    record = await request.bot.referee.begin(request, game, request.place)
    try:
        await post(request, record, boards.draw(record))
    except BaseException:
        await request.bot.store.discard(record)  # nobody saw it, so it must not hold the channel
        raise


async def play(request: Request, record: Record, move: Move) -> None:
    # A click's edit nearly always works. Assuming so saves a second write on every move.
    shown = isinstance(request, Click)
    await show(request, await request.bot.referee.move(request, record, move, shown=shown))


async def show(request: Request, record: Record) -> None:
    """Redraw the board that was clicked, or else post a new one."""
    board = boards.draw(record)
    try:
        if isinstance(request, Click):
            async with request.bot.sending:
                await request.edit(board)
            if not record.shown:
                with _best_effort(record):
                    await request.bot.store.set_shown(record, True)
        else:
            await post(request, record, board)
    except DISCORD_FAULTS:
        with _best_effort(record):
            await request.bot.store.set_shown(record, False)
        raise


async def post(request: Request, record: Record, board: Board) -> None:
    """Post a game's board, and delete the one before it."""
    async with request.bot.sending:
        message_id = await request.post(board)
    with _best_effort(record):
        replaced = message_id and await request.bot.store.move_board(record, message_id)
        if replaced and replaced != message_id:
            await _message(request, replaced).delete()


async def as_seen(request: Request, record: Record) -> Record:
    """The game, provided that the player can have seen its waiting guess.

    A button names the guess that it answers, but a typed score does not.
    """
    if record.shown:
        return record
    await asyncio.sleep(_SETTLE_SECONDS)  # its board may be on the way
    latest = await request.bot.store.get(record.id)
    if not latest.shown:
        await show(request, latest)
    elif latest.revision == record.revision and (latest.message_id or 0) < request.snowflake:
        return latest
    raise Refusal(Reason.UNSEEN_GUESS)


def _message(request: Request, message_id: int) -> discord.PartialMessage:
    channel = request.bot.get_partial_messageable(request.place.channel_id)
    return channel.get_partial_message(message_id)


@contextmanager
def _best_effort(record: Record) -> Iterator[None]:
    """For tidying up once a move is saved. The player has lost nothing if it fails."""
    try:
        yield
    except (*DISCORD_FAULTS, sqlite3.Error, Refusal) as error:
        log.info("Could not tidy up after game %d: %s", record.id, describe(error))
