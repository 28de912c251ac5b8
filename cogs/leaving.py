"""Leaving a game before its end: stopping it, or replacing it with a new one."""

from dataclasses import replace

import discord

from bot.language import N_
from bot.storage.records import Record
from cogs import moves
from cogs.callers import Click, Command
from cogs.components import Board, is_current
from cogs.delivery import show
from cogs.errors import best_effort
from cogs.pages import notices
from hitblow.games.game import FORGOTTEN, Game, Outcome
from hitblow.refusals import Reason, Refusal

_UNKNOWN_MEMBER = 10007


def is_moderator(command: Command) -> bool:
    return bool(command.place.guild_id) and command.interaction.permissions.manage_messages


async def stop(command: Command, record: Record[Game]) -> None:
    if record.game.is_lost_by_stopping(command.player):
        await ask_first(command, record, N_("End this game? It counts as a loss."))
    else:
        await end(command, record)


async def ask_first(command: Command, record: Record[Game], question: str) -> None:
    title = command.app.mode_of(record.game).title  # since they may be in several games
    await command.whisper(notices.confirm_leaving(record, title, question, command.language))


async def stay(click: Click, record: Record[Game]) -> None:
    _ = click.language
    await click.edit(Board([_("The game goes on.")]))


async def confirm(click: Click, record: Record[Game]) -> None:
    await (stop if _may_cost_more(click, record) else end)(click, record)


def _may_cost_more(click: Click, record: Record[Game]) -> bool:
    """Whether leaving may have become a loss since the player was asked."""
    return record.game.is_lost_by_stopping(click.player) and not is_current(click.id, record)


async def end(command: Command, record: Record[Game]) -> None:
    me = command.player
    may = is_moderator(command) or await _inherits(command, record.game)
    await moves.play(command, record, lambda game: game.stopped(me, moderator=may), retry=True)


async def _inherits(command: Command, game: Game) -> bool:
    """Whether this is a shared game that its starter has left to the caller."""
    if command.player == game.player or not game.is_open_to(command.player):
        return False
    if game.player == FORGOTTEN:
        return True
    if guild := command.app.bot.get_guild(command.place.guild_id or 0):
        try:
            await guild.fetch_member(game.player)
        except discord.NotFound as error:
            return error.code == _UNKNOWN_MEMBER
    return False


async def resume(click: Click, record: Record[Game]) -> None:
    await show(click, record)
    with best_effort("drop a proposed game"):
        await _take_proposal(click)


async def replace_game(click: Click, record: Record[Game]) -> None:
    """End this game and begin the proposed one, if the button names one."""
    if _may_cost_more(click, record):
        kept = await click.app.store.get(int(click.value)) if click.value else None
        await click.edit(notices.in_the_way(record, kept, click.language))
        return
    proposal = await _take_proposal(click)
    if proposal is None:
        await end(click, record)
        return
    if not record.game.outcome:
        me, referee = click.player, click.app.referee
        click.displaced.append(
            await referee.move(click, record, lambda g: g.stopped(me), retry=True)
        )
    await click.defer()
    await moves.begin(click, proposal)
    if click.origin:
        with best_effort("take a prompt away"):
            await click.origin.delete()


async def _take_proposal(click: Click) -> Game | None:
    if not click.value:
        return None
    record = await click.app.store.get(int(click.value))
    is_theirs = record.game.player == click.player and record.game.outcome is Outcome.PROPOSED
    if not (is_theirs and await click.app.store.delete(record)):
        raise Refusal(Reason.GAME_GONE)
    return replace(record.game, outcome=None)
