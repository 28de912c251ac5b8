"""What the actions work with. It is built once, from the settings."""

import asyncio
from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

from bot import clock
from bot.client import HitBlowBot
from bot.referee import Referee
from bot.settings import Settings
from bot.storage.records import G
from cogs.components import Board
from cogs.forms import OpenForms
from cogs.reach import Reach

if TYPE_CHECKING:
    from cogs.modes.mode import Mode

# The rest of a burst waits in order. Begun all together, they would all finish late.
_ANSWERS_AT_ONCE = 128


class App:
    def __init__(self, bot: HitBlowBot, settings: Settings, modes: "Sequence[Mode[Any]]") -> None:
        self.bot, self.store, self.solver = bot, bot.store, bot.solver
        self.referee = Referee(bot.store, bot.solver, settings.idle_minutes)
        self.reach, self.forms = Reach(bot), OpenForms()
        self.queue = asyncio.Semaphore(_ANSWERS_AT_ONCE)
        self.refreshing: dict[int, bool] = {}  # by game: whether its board must be edited again
        self._timezone = settings.timezone
        self.modes = {mode.game: mode for mode in modes}

    def mode_of(self, game: G) -> "Mode[G]":
        return self.modes[type(game)]

    def message(self, board: Board) -> dict[str, Any]:
        return board.as_message(self.bot.command_id)

    def today(self) -> date:
        return clock.today(self._timezone)
