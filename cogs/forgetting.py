"""`/hitblow forget`: asking first, erasing, and telling the boards of live games."""

from bot.storage import erasure
from bot.storage.records import Record
from cogs.app import App
from cogs.callers import Click, Command
from cogs.components import Board
from cogs.delivery import board_of, refresh
from cogs.errors import best_effort
from cogs.pages import notices
from hitblow.games.game import Game


async def ask(command: Command) -> None:
    await command.whisper(notices.confirm_forgetting(command.language))


async def forget(click: Click) -> None:
    _ = click.language
    await click.defer()
    live = await erasure.forget_player(click.app.store, click.player)
    await click.edit(Board([_("Done: I have erased everything that I stored about you.")]))
    for record in live:
        await _say_what_became_of(click.app, record)


async def _say_what_became_of(app: App, record: Record[Game]) -> None:
    if await app.store.exists(record.id):
        await refresh(app, record.id)
    elif posted := board_of(app, record):
        with best_effort("clear an erased game's board"):
            await posted.edit(**app.message(notices.erased(app.language_of(record))))


async def keep(click: Click) -> None:
    _ = click.language
    await click.edit(Board([_("Nothing was erased.")]))
