"""Getting a saved game in front of its players, on one board that is up to date."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot import dailies
from bot.language import language
from bot.store import Record
from cogs import boards
from cogs.boards import daily, notices
from cogs.boards.parts import Board
from cogs.boundary import DISCORD_FAULTS, describe
from cogs.requests import Click, Request
from hitblow.games.game import Mode
from hitblow.refusals import Refusal

log = logging.getLogger(__name__)


async def show(
    request: Request, record: Record, *notes: str, fresh: bool = False, ping: bool = True
) -> None:
    """Redraw the board that was clicked or, for anything else or if `fresh`, post a new one."""
    drawn = boards.draw(record)
    is_done_daily = record.game.day and record.game.outcome
    results = await _daily_results(request, record) if is_done_daily else []
    board = Board([*notes, *drawn.lines, *results], drawn.rows, drawn.ping if ping else None)
    if isinstance(request, Click) and not fresh and request.can_redraw(record):
        message_id = await _redraw(request, record, board)
    elif record.game.day:
        return await request.whisper(board)
    else:
        message_id = await _post(request, record, board)
    if message_id and record.game.mode in (Mode.CRACK, Mode.DUEL):
        with _best_effort(record):
            await _catch_up(request, record, message_id)
    return None


async def _redraw(click: Click, record: Record, board: Board) -> int | None:
    async with click.bot.sending:
        await click.edit(board)
    if not record.shown and record.game.guess:  # only a typed score asks
        with _best_effort(record):
            await click.bot.store.mark_shown(record)
    return click.board_id


async def _post(request: Request, record: Record, board: Board) -> int | None:
    async with request.bot.sending:
        message_id = await request.post(board)
    with _best_effort(record):
        if message_id and (spare := await request.bot.store.move_board(record, message_id)):
            await _retire(request, record, spare)
    return message_id


async def _retire(request: Request, record: Record, message_id: int) -> None:
    if message_id in request.bot.modal_boards:  # a modal cannot be submitted without its message
        stub = notices.moved(language(record.place.language))
        await _message(request, message_id).edit(**stub.as_message())
    else:
        await _message(request, message_id).delete()


async def _catch_up(request: Request, drawn: Record, message_id: int) -> None:
    """When people move at once, an old drawing can land last. So look again after each one."""
    while True:
        latest = await request.bot.store.get(drawn.id)
        if latest.message_id and latest.message_id > message_id:
            with _best_effort(latest):
                await _retire(request, latest, message_id)
            message_id = latest.message_id
        elif latest.revision == drawn.revision:
            return
        await _message(request, message_id).edit(**boards.draw(latest).as_message())
        drawn = latest


async def _daily_results(request: Request, record: Record) -> list[str]:
    store, today = request.bot.store, dailies.today(request.bot.settings.timezone)
    streak = await dailies.streak(store, record.place.guild_id, record.game.player, today)
    standings = await dailies.standings(store, record)
    return daily.results(standings, streak, language(record.place.language))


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
