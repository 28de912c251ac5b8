"""Each player's latest private view of a game, which is redrawn when someone else moves."""

from dataclasses import dataclass
from functools import partial

import msgspec
from cachetools import TTLCache

from cogs.hitblow.play.drawer import Drawer, Viewer
from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.records import Record
from cogs.hitblow.system import clock
from cogs.hitblow.system.locks import Locks
from cogs.hitblow.transport.background import Background
from cogs.hitblow.transport.requests import Posted
from cogs.hitblow.ui.page import Page
from hitblow.games.game import Game

_MOST_GAMES = 2000
_TOKEN_SECONDS = 14 * 60  # Discord allows 15 minutes


@dataclass(slots=True)
class View:
    """A private message, and what it shows."""

    viewer: Viewer
    message: Posted
    expires_at: float  # in ticks: the token that edits it stops working then
    revision: int
    contents: int  # a hash of the page


class Views:
    """Remembers private views while they can be edited. None is retried: a tap mends it."""

    def __init__(self, store: Store, background: Background, drawer: Drawer) -> None:
        self._store, self._background, self._drawer = store, background, drawer
        self._games = TTLCache[int, dict[int, View]](_MOST_GAMES, _TOKEN_SECONDS, clock.ticks)
        self.locks = Locks()  # by game and player: only the holder edits that view

    def of(self, game_id: int) -> dict[int, View]:
        """Return a game's views that can still be edited, by player."""
        views = self._games.get(game_id, {}).items()
        return {player: view for player, view in views if view.expires_at > clock.ticks()}

    def is_view(self, game_id: int, message_id: int) -> bool:
        return any(view.message.id == message_id for view in self.of(game_id).values())

    def remember(self, record: Record[Game], viewer: Viewer, message: Posted, page: Page) -> None:
        """Record that a message is a player's view, and delete the one that it replaces."""
        views = self.of(record.id)
        if (old := views.get(viewer.player)) and old.message.id != message.id:
            self._background.start(("old view", old.message.id), old.message.delete)
        viewer, expires_at = viewer._replace(message_id=message.id), clock.ticks() + _TOKEN_SECONDS
        views[viewer.player] = View(viewer, message, expires_at, record.revision, _hash_of(page))
        self._games[record.id] = views

    def forget(self, game_id: int, message_id: int) -> None:
        """Stop redrawing a message, as it is about to show something other than the view."""
        views = self._games.get(game_id, {})
        for player in [player for player, view in views.items() if view.message.id == message_id]:
            del views[player]

    def wake(self, game_id: int) -> None:
        """Have a game's views brought up to date, each in a task of its own."""
        if game_id in self._games:
            self._background.start(("views", game_id), partial(self._update_all, game_id))

    async def _update_all(self, game_id: int) -> None:
        record = await self._store.get(game_id)
        for player, view in self.of(game_id).items():
            if view.revision < record.revision:
                update = partial(self._update, record, player)
                self._background.start(("view", game_id, player), update)

    async def _update(self, record: Record[Game], player: int) -> None:
        async with self.locks[record.id, player]:
            view = self._games.get(record.id, {}).get(player)
            if not view or view.revision >= record.revision:
                return
            page = await self._drawer.own_view(record, view.viewer)
            if (contents := _hash_of(page)) != view.contents:
                await view.message.edit(page)
            view.revision, view.contents = record.revision, contents


def _hash_of(page: Page) -> int:
    return hash(msgspec.json.encode([page.lines, page.prompt, page.rows, page.tone]))
