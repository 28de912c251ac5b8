"""Actions that are the same in every mode, or belong to none."""

from bot.storage import erasure
from bot.storage.records import Record
from bot.storage.stats import load_stats
from cogs import moves
from cogs.callers import Click, Command
from cogs.components import Board
from cogs.delivery import show
from cogs.pages import notices
from cogs.pages import stats as stats_page
from hitblow.games.game import Game
from hitblow.refusals import Reason, Refusal


async def repost(command: Command, record: Record[Game]) -> None:
    await show(command, record, ping=False)


async def stop(command: Command, record: Record[Game]) -> None:
    moderator = bool(command.place.guild_id) and command.interaction.permissions.manage_messages
    me, retry = command.player, not isinstance(command, Click)
    await moves.play(command, record, lambda g: g.stopped(me, moderator=moderator), retry=retry)


async def stats(command: Command, player: int) -> None:
    guild_id, app = command.place.guild_id, command.app
    if guild_id is None and player != command.player:
        raise Refusal(Reason.SERVER_ONLY)  # what others play in their DMs is their own affair
    found = await load_stats(app.store, guild_id, player, app.today())
    await command.post(stats_page.draw(found, command.language))


async def teach(command: Command) -> None:
    await command.whisper(notices.how_to_play(command.language))


async def ask_to_forget(command: Command) -> None:
    await command.whisper(notices.confirm_forgetting(command.language))


async def forget(click: Click) -> None:
    _ = click.language
    await click.defer()
    await erasure.forget_player(click.app.store, click.player)
    await click.edit(Board([_("Done: I have erased everything that I stored about you.")]))


async def keep(click: Click) -> None:
    _ = click.language
    await click.edit(Board([_("Nothing was erased.")]))
