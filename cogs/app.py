"""What the actions work with. It is built once, from the settings."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

from bot.calendar import Calendar
from bot.client import HitBlowBot
from bot.language import Language, language
from bot.referee import Referee
from bot.settings import Settings
from bot.storage.records import G, Place, Record
from cogs.components import Board
from cogs.due import Due
from cogs.forms import OpenForms
from cogs.pace import Pace
from cogs.reach import Reach
from hitblow.games.game import Game

if TYPE_CHECKING:
    from cogs.modes.mode import Mode

# The rest of a burst waits in order. Begun all together, they would all finish late.
_ANSWERS_AT_ONCE = 128


class App:
    def __init__(self, bot: HitBlowBot, settings: Settings, modes: "Sequence[Mode[Any]]") -> None:
        self.bot, self.store, self.solver = bot, bot.store, bot.solver
        self.referee = Referee(bot.store, bot.solver, settings.idle_minutes)
        self.calendar = Calendar(bot.store, settings.timezone, settings.idle_minutes)
        self.reach, self.forms, self.pace, self.due = Reach(bot), OpenForms(), Pace(), Due(bot)
        self.queue = asyncio.Semaphore(_ANSWERS_AT_ONCE)
        self.refreshing: dict[int, bool] = {}  # by game: whether its board must be edited again
        self.held_back: set[int] = set()  # games whose next edit waits for the rate limit
        self.posting: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # by server
        self.contact = settings.contact
        self.modes = {mode.game: mode for mode in modes}

    def mode_of(self, game: G) -> "Mode[G]":
        return self.modes[type(game)]

    def message(self, board: Board) -> dict[str, Any]:
        return board.as_message(self.bot.command_id)

    def public_language(self, place: Place) -> Language:
        return language(self.store.settings.of(place.guild_id).language or place.language)

    def language_of(self, record: Record[Game]) -> Language:
        place = record.place
        return language(place.language) if record.game.is_private else self.public_language(place)
