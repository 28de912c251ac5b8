"""Actions that are the same in every mode, or belong to none."""

from dataclasses import replace

from bot import erasure
from bot.store import Record
from cogs import boards, table
from cogs.actions import think
from cogs.boards import notices
from cogs.boards.parts import Board
from cogs.requests import Click, Command
from hitblow import games


async def repost(command: Command, record: Record) -> None:
    await table.post(command, record, replace(boards.draw(record), ping=None))


async def stop(command: Command, record: Record) -> None:
    moderator = bool(command.place.guild_id) and command.interaction.permissions.manage_messages
    await table.play(command, record, lambda g: games.stop(g, command.player, moderator=moderator))


async def play_again(click: Click, record: Record) -> None:
    game = record.game
    bluff = bool(game.lies) and not game.assisted
    await think.start(click, game.rules, game.total_first, bluff)


async def teach(command: Command) -> None:
    await command.whisper(notices.how_to_play(command.language))


async def ask_to_forget(command: Command) -> None:
    await command.whisper(notices.confirm_forgetting(command.language))


async def forget(click: Click) -> None:
    _ = click.language
    await click.defer()
    await erasure.forget_player(click.bot.store, click.player)
    await click.edit(Board([_("Done: I have erased everything that I stored about you.")]))


async def keep(click: Click) -> None:
    _ = click.language
    await click.edit(Board([_("Nothing was erased.")]))
