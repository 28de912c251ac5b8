"""Each player's private view of a game, which only a recent token can reach."""

from typing import NamedTuple

from cachetools import TTLCache

from bot.storage.records import Record
from bot.system import clock
from bot.text.language import Language
from cogs.transport.messages import MOST_KEPT, TOKEN_SECONDS, Posted
from hitblow.games.game import Game


class Viewer(NamedTuple):
    player: int
    language: Language
    message_id: int | None = None  # if the view is there already


class OwnView(NamedTuple):
    viewer: Viewer
    posted: Posted
    shows: object  # the game's `shared_state`, as it was drawn
    until: float  # when its token runs out


class OwnViews:
    def __init__(self) -> None:
        self._views = TTLCache[int, dict[int, OwnView]](MOST_KEPT, TOKEN_SECONDS, clock.ticks)

    def of(self, game_id: int) -> dict[int, OwnView]:
        views, now = self._views.get(game_id, {}), clock.ticks()
        return {player: view for player, view in views.items() if view.until > now}

    def keep(self, record: Record[Game], viewer: Viewer, posted: Posted) -> Posted | None:
        """The view that a player last touched is their live one. Any other is returned."""
        views, viewer = self.of(record.id), viewer._replace(message_id=posted.id)
        view = OwnView(viewer, posted, record.game.shared_state, clock.ticks() + TOKEN_SECONDS)
        self._views[record.id], last = views | {viewer.player: view}, views.get(viewer.player)
        return last.posted if last and last.posted.id != posted.id else None

    def take_stale(self, record: Record[Game]) -> list[int]:
        """The players whose views the caller must now redraw."""
        views, state = self._views.get(record.id, {}), record.game.shared_state
        stale = {p: view._replace(shows=state) for p, view in views.items() if view.shows != state}
        views |= stale
        return list(stale)
