"""The cog: its commands, its listeners, and the life of all that it owns."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import AsyncExitStack

import discord
from discord import app_commands
from discord.ext import commands

from cogs.hitblow import features
from cogs.hitblow.features.greeting import greet
from cogs.hitblow.jobs.routine import jobs_for
from cogs.hitblow.jobs.scheduler import Scheduler
from cogs.hitblow.listeners import clicks, typed
from cogs.hitblow.listeners.membership import Membership
from cogs.hitblow.modes import MODES
from cogs.hitblow.play.app import AnyBot, App
from cogs.hitblow.play.commands import COG_NAME
from cogs.hitblow.settings import Settings, load_settings
from cogs.hitblow.storage.opening import open_storage
from cogs.hitblow.storage.upgrade import MIGRATIONS
from cogs.hitblow.system import clock
from cogs.hitblow.system.faults import SetupError
from cogs.hitblow.transport.errors import report
from cogs.hitblow.transport.interactions import InteractionRequest
from cogs.hitblow.ui.translator import GROUP_NAME, CommandTranslator
from hitblow.text.language import N_, load_languages

log = logging.getLogger(__name__)

_FINISH_SECONDS = 3  # for the moves in hand


class HitBlow(commands.Cog, name=COG_NAME):
    """Hit & Blow, played with `/hitblow`.

    Without `settings`, it reads them from the environment or `.env`. Pass `dedicated=True` if the
    bot does nothing else: it then answers every mention and DM, and greets each new server.
    """

    group = app_commands.Group(name=GROUP_NAME, description=N_("Play Hit & Blow"))
    app: App  # what commands and buttons work with, once the cog is loaded
    database_format = len(MIGRATIONS)

    def __init__(
        self, bot: AnyBot, settings: Settings | None = None, *, dedicated: bool = False
    ) -> None:
        self.bot, self.dedicated = bot, dedicated
        self.settings = settings or load_settings(with_token=False)
        self._resources = AsyncExitStack()
        for command in [*features.COMMANDS, *(each for mode in MODES for each in mode.commands)]:
            self.group.add_command(command)
        self.group.error(self.report_command_error)

    async def cog_load(self) -> None:
        """Open the database, and start the jobs as soon as the bot is ready."""
        clock.source = discord.utils.utcnow  # so that a simulator moves both clocks together
        await asyncio.to_thread(load_languages)
        async with AsyncExitStack() as resources:
            store = await resources.enter_async_context(open_storage(self.settings))
            self.app = App(self.bot, self.settings, store, MODES)
            resources.push_async_callback(self.app.solver.close)
            jobs = [*jobs_for(self.settings), *(job for mode in MODES for job in mode.jobs)]
            self.scheduler = Scheduler(self.app, jobs, self._stop_for)
            self._membership = Membership(self.app)
            resources.push_async_callback(self.finish_moves)
            if self.bot.tree.translator is None:
                await self.bot.tree.set_translator(CommandTranslator())
                resources.push_async_callback(self._remove_translator)
            self._resources = resources.pop_all()
        if self.bot.is_ready():
            self._membership.trust_the_list_of_servers()
            self.scheduler.start()

    async def cog_unload(self) -> None:
        """Finish the moves in hand, and then close the solver and the database."""
        await self._resources.aclose()

    async def finish_moves(self) -> None:
        """Tell players from now on that the bot is restarting, and finish the moves in hand."""
        await asyncio.gather(self.app.background.finish(_FINISH_SECONDS), self.scheduler.stop())

    async def check_database(self) -> None:
        """Raise `sqlite3.Error` if a move could not be saved just now."""
        await self.app.store.database.check_writable()

    async def report_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Report a failure outside `guarded`, as when Discord still lists a command's old form."""
        if not interaction.response.is_done():  # our own bot passes on what the group has reported
            request = InteractionRequest(interaction, self.app.sender, self.app.store.settings)
            await report(request, error)

    def link_commands(self, synced: Iterable[app_commands.AppCommand]) -> None:
        """Make the commands in messages clickable, given what `tree.sync()` returned.

        Without this, they are clickable from the first time that one is used.
        """
        for command in synced:
            if command.name == GROUP_NAME:
                self.app.renderer.command_id = command.id

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Answer one of our buttons, menus or forms."""
        await clicks.answer(self.app, interaction, self.dedicated)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Answer a typed move."""
        await typed.answer(self.app, message, self.dedicated)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Start the jobs. Until now, the bot did not know which servers it is in."""
        if not isinstance(self.bot, discord.AutoShardedClient):  # so no shard's event does this
            self._membership.trust_the_list_of_servers()
        self.scheduler.start()

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        self._membership.shard_connected(shard)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        self._membership.catch_up(shard)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._membership.is_in(guild)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if await self._membership.joined(guild) and self.dedicated:
            await greet(self.app, guild)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._membership.left(guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._membership.end_games_in(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._membership.end_games_in(event.thread_id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.app.delivery.replace_if_a_board(event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            await self.app.delivery.replace_if_a_board(message_id)

    async def _remove_translator(self) -> None:
        if isinstance(self.bot.tree.translator, CommandTranslator):
            await self.bot.tree.set_translator(None)

    def _stop_for(self, fault: SetupError) -> None:
        """Stop taking moves for a fault that only the host can mend, and tell the host."""
        log.error("%s", fault)
        self.app.background.closing = True
        self.bot.dispatch("hitblow_fault", fault)
