"""Actions that are the same in every mode, or belong to none."""

from functools import partial

from bot import erasure
from bot.store import Record
from cogs import table
from cogs.actions import guessing, think
from cogs.boards import notices
from cogs.boards.parts import Board
from cogs.display import show
from cogs.requests import Click, Command
from hitblow import games
from hitblow.games.game import Mode


async def repost(command: Command, record: Record) -> None:
    await show(command, record, ping=False)


async def stop(command: Command, record: Record) -> None:
    moderator = bool(command.place.guild_id) and command.interaction.permissions.manage_messages
    move = partial(games.stop, by=command.player, moderator=moderator)
    await table.play(command, record, move, retry=not isinstance(command, Click))


async def play_again(click: Click, record: Record) -> None:
    game = record.game
    if game.mode is Mode.CRACK:
        await guessing.start_crack(click, game.rules)
    else:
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
