"""Each player's private view of a game, which only a recent token can reach."""

from typing import NamedTuple

from cachetools import TTLCache

from bot.system import clock
from bot.text.language import Language
from cogs.transport.messages import MOST_KEPT, TOKEN_SECONDS, Posted


class Viewer(NamedTuple):
    player: int
    language: Language
    message_id: int | None = None  # if the view is there already


class OwnView(NamedTuple):
    viewer: Viewer
    posted: Posted


class OwnViews:
    def __init__(self) -> None:
        self._views = TTLCache[tuple[int, int], OwnView](MOST_KEPT, TOKEN_SECONDS, clock.ticks)

    def get(self, game_id: int, player: int) -> OwnView | None:
        return self._views.get((game_id, player))

    def keep(self, game_id: int, viewer: Viewer, posted: Posted) -> Posted | None:
        """The view that a player last touched is their live one. Any other is returned."""
        last = self.get(game_id, viewer.player)
        self._views[game_id, viewer.player] = OwnView(viewer._replace(message_id=posted.id), posted)
        return last.posted if last and last.posted.id != posted.id else None
