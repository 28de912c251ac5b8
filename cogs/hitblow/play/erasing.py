"""Showing an erasure on the boards of the games that it touched."""

from collections.abc import Iterable

from cogs.hitblow.play.app import App
from cogs.hitblow.storage.records import Record
from cogs.hitblow.ui.page import Page
from hitblow.games.game import Game


async def update_boards(app: App, erased: Iterable[Record[Game]]) -> None:
    """Redraw the live games that lost a player, and clear the boards of those that were deleted."""
    for record in (each for each in erased if not each.game.outcome):
        if await app.store.find("id = ?", record.id):
            app.delivery.wake(record.id)
        else:
            _ = app.drawer.language_of(record)
            await app.delivery.replace_all(record, Page([_("This game was erased.")]))
