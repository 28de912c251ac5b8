"""Getting a saved game in front of its players, on one board that is up to date."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.language import language
from bot.storage.records import Record
from cogs.app import App
from cogs.callers import Caller, Click
from cogs.components import Board
from cogs.errors import DISCORD_FAULTS, describe
from cogs.pages import notices
from hitblow.games.game import Game
from hitblow.refusals import Refusal

log = logging.getLogger(__name__)


async def draw(app: App, record: Record[Game]) -> Board:
    mode, _ = app.mode_of(record.game), language(record.place.language)
    board, footer = mode.draw(record, _), await mode.footer(app, record, _) if mode.footer else []
    return Board([*board.lines, *footer], board.rows, board.ping)


async def show(
    caller: Caller, record: Record[Game], *notes: str, fresh: bool = False, ping: bool = True
) -> None:
    """Redraw the board that was clicked or, for anything else or if `fresh`, post a new one."""
    drawn = await draw(caller.app, record)
    board = Board([*notes, *drawn.lines], drawn.rows, drawn.ping if ping else None)
    if isinstance(caller, Click) and not fresh and caller.can_redraw(record):
        message_id = await _redraw(caller, record, board)
    elif record.game.is_private:
        return await caller.whisper(board)
    else:
        message_id = await _post(caller, record, board)
    if message_id and (record.game.is_shared or len(record.game.owners) > 1):
        with _best_effort(record):
            await _catch_up(caller, record, message_id)
    return None


async def _redraw(click: Click, record: Record[Game], board: Board) -> int | None:
    async with click.app.bot.sending:
        await click.edit(board)
    if not record.shown:
        with _best_effort(record):
            await click.app.store.mark_shown(record)
    return click.board_id


async def _post(caller: Caller, record: Record[Game], board: Board) -> int | None:
    async with caller.app.bot.sending:
        message_id = await caller.post(board)
    with _best_effort(record):
        if message_id and (spare := await caller.app.store.move_board(record, message_id)):
            await _retire(caller, record, spare)
    return message_id


async def _retire(caller: Caller, record: Record[Game], message_id: int) -> None:
    if message_id in caller.app.modal_boards:  # a modal cannot be submitted without its message
        stub = notices.moved(language(record.place.language))
        await _message(caller, message_id).edit(**stub.as_message())
    else:
        await _message(caller, message_id).delete()


async def _catch_up(caller: Caller, drawn: Record[Game], message_id: int) -> None:
    """When people move at once, an old drawing can land last. So look again after each one."""
    while True:
        latest = await caller.app.store.get(drawn.id)
        if latest.message_id and latest.message_id > message_id:
            with _best_effort(latest):
                await _retire(caller, latest, message_id)
            message_id = latest.message_id
        elif latest.revision == drawn.revision:
            return
        await _message(caller, message_id).edit(**(await draw(caller.app, latest)).as_message())
        drawn = latest


def _message(caller: Caller, message_id: int) -> discord.PartialMessage:
    channel = caller.app.bot.get_partial_messageable(caller.place.channel_id)
    return channel.get_partial_message(message_id)


@contextmanager
def _best_effort(record: Record[Game]) -> Iterator[None]:
    """For tidying up once a move is saved. The player has lost nothing if it fails."""
    try:
        yield
    except (*DISCORD_FAULTS, sqlite3.Error, Refusal) as error:
        log.info("Could not tidy up after game %d: %s", record.id, describe(error))
