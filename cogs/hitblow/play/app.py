"""The services that every command, button and job works with."""

from collections.abc import Sequence
from typing import Any

from discord.ext import commands

from cogs.hitblow.calendar import Calendar
from cogs.hitblow.play.delivery import Delivery
from cogs.hitblow.play.drawer import Appearance, Drawer
from cogs.hitblow.play.views import Views
from cogs.hitblow.referee import Referee
from cogs.hitblow.settings import Settings
from cogs.hitblow.solver import Solver
from cogs.hitblow.storage.games import Store
from cogs.hitblow.transport.background import Background
from cogs.hitblow.transport.gate import Gate
from cogs.hitblow.transport.renderer import Renderer
from cogs.hitblow.transport.sender import Sender
from cogs.hitblow.ui.keys import Drafts

AnyBot = commands.Bot | commands.AutoShardedBot


class App:
    """The cog's services."""

    def __init__(
        self, bot: AnyBot, settings: Settings, store: Store, modes: Sequence[Appearance[Any]]
    ) -> None:
        self.bot, self.settings, self.store = bot, settings, store
        self.solver = Solver()
        self.calendar = Calendar(store, settings.timezone, settings.idle_minutes)
        self.background = Background()
        self.gate = Gate(self.background, store.names)
        self.renderer = Renderer()
        self.sender = Sender(bot, self.renderer)
        self.drafts = Drafts()
        self.drawer = Drawer(store, self.solver, self.calendar, self.drafts, modes)
        self.views = Views(store, self.background, self.drawer)
        self.delivery = Delivery(store, self.sender, self.background, self.drawer, self.views)
        self.referee = Referee(store, self.solver, settings.idle_minutes, self.delivery.record_move)
