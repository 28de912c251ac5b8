"""Stopping a game before its end."""

import asyncio
from collections.abc import Sequence

import discord

from cogs.hitblow.play import answers, moves
from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Control
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.page import Page, in_rows
from cogs.hitblow.ui.parts import button
from hitblow.games.game import FORGOTTEN, Audience, Game
from hitblow.text.language import N_

_UNKNOWN_MEMBER = 10007
_PATIENCE_SECONDS = 1  # discord.py would sleep through a rate limit


async def stop(app: App, request: Request, record: Record[Game]) -> None:
    """End a game. Ask first if that would be a loss, or if others have guessed."""
    game = record.game
    if game.is_lost_by_stopping(request.player):
        await ask_first(app, request, record, N_("End this game? It counts as a loss."))
    elif game.guessers - {request.player}:
        await ask_first(app, request, record, N_("Others have guessed. End it for everyone?"))
    else:
        await _end(app, request, record)


async def stop_one(app: App, request: Request, records: Sequence[Record[Game]]) -> None:
    """Stop the only game given or, if there are several, ask which."""
    if len(records) == 1:
        await stop(app, request, records[0])
        return
    _ = request.language
    choices = [button(record, app.drawer.title_of(record.game, _), "leave") for record in records]
    await request.tell(Page([_("Which game do you want to end?")], in_rows(choices)))


async def ask_first(app: App, request: Request, record: Record[Game], question: str) -> None:
    """Ask a player to confirm that a game should end. Someone who may not end it is refused."""
    _, game = request.language, record.game
    game.stopped(request.player, moderator=await _may_end(app, request, game))
    title = app.drawer.title_of(record.game, _)  # they may be in several games
    leave = button(record, _("End it"), "end")._replace(style=discord.ButtonStyle.danger)
    buttons = [leave, button(record, _("Keep playing"), "stay")]
    await request.tell(Page([f"-# {title}", _(question)], [buttons]))


async def _stay(app: App, click: Click, record: Record[Game]) -> None:
    """Answer Keep playing."""
    _ = click.language
    await click.edit(
        Page([_("That game is over.") if record.game.outcome else _("The game goes on.")])
    )


async def _confirm(app: App, click: Click, record: Record[Game]) -> None:
    """Answer End it. Ask again if the game has become a loss meanwhile."""
    if _became_a_loss(click, record):
        await stop(app, click, record)
        return
    me, may = click.player, await _may_end(app, click, record.game)
    await moves.play(app, click, record, lambda game: game.given_up(me, moderator=may), retry=True)


def _became_a_loss(click: Click, record: Record[Game]) -> bool:
    """Say whether leaving may have become a loss since the player was asked."""
    has_moved = click.target.revision != record.revision
    return has_moved and record.game.is_lost_by_stopping(click.player)


async def _end(app: App, request: Request, record: Record[Game]) -> None:
    """Stop a game at once."""
    me, may = request.player, await _may_end(app, request, record.game)
    await moves.play(app, request, record, lambda game: game.stopped(me, moderator=may), retry=True)


async def _may_end(app: App, request: Request, game: Game) -> bool:
    """Say whether someone other than its starter may end a game.

    A moderator may. So may a player in a shared game whose starter has left the server.
    """
    if request.permissions.manage_messages:
        return True
    is_in = request.player in game.people or set(game.people) <= {game.player}
    if request.player == game.player or not (game.audience is Audience.CHANNEL and is_in):
        return False
    if game.player == FORGOTTEN:
        return True
    if guild := app.bot.get_guild(request.place.guild_id or 0):
        try:
            await asyncio.wait_for(guild.fetch_member(game.player), _PATIENCE_SECONDS)
        except (TimeoutError, discord.RateLimited):
            return False
        except discord.NotFound as error:
            return error.code == _UNKNOWN_MEMBER
    return False


CONTROLS = {  # which every mode has
    "resume": Control(answers.show),
    "leave": Control(stop),
    "end": Control(_confirm),
    "stay": Control(_stay),
}
