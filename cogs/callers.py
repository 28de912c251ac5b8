"""Someone asking the bot for something, and the ways to answer them."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Any

import discord

from bot.client import HitBlowBot
from bot.language import Language, language
from bot.storage.records import Place, Record
from cogs.app import App
from cogs.components import Board, Form
from hitblow.games.game import Game
from hitblow.notation import MAX_TEXT

Interaction = discord.Interaction[HitBlowBot]


class Caller(ABC):
    def __init__(
        self, app: App, snowflake: int, player: int, place: Place, reader: Language
    ) -> None:
        self.app = app
        self.snowflake = snowflake  # Discord's ids rise with time, so this says when it was made
        self.player = player
        self.place = place
        self.language = reader

    @abstractmethod
    async def defer(self) -> None:
        """Let the player know that the answer will take a moment."""

    @abstractmethod
    async def post(self, board: Board) -> int | None:
        """Send a new message, and return its id."""

    @abstractmethod
    async def whisper(self, board: Board) -> None:
        """Answer for this player's eyes only."""


class Command(Caller):
    """A slash command or any other interaction. Answering through it needs no permissions."""

    def __init__(self, app: App, interaction: Interaction) -> None:
        assert interaction.channel_id is not None
        reader = language(interaction.locale.value)
        place = Place(interaction.guild_id, interaction.channel_id, reader.code)
        super().__init__(app, interaction.id, interaction.user.id, place, reader)
        self.interaction = interaction
        self._thinking = False  # a public placeholder is waiting to become the answer

    async def defer(self, private: bool = False) -> None:
        if not self.interaction.response.is_done():
            await self.interaction.response.defer(thinking=True, ephemeral=private)
            self._thinking = not private

    async def post(self, board: Board) -> int | None:
        message = board.as_message()
        if not self.interaction.response.is_done():
            return (await self.interaction.response.send_message(**message)).message_id
        if not self._thinking:
            return (await self.interaction.followup.send(**message, wait=True)).id
        posted = await self.interaction.edit_original_response(**message)
        self._thinking = False
        return posted.id

    async def whisper(self, board: Board) -> None:
        if not self.interaction.response.is_done():
            await self.interaction.response.send_message(**board.as_message(), ephemeral=True)
            return
        # A follow-up would take a waiting placeholder's place, in public. So use that up first.
        placeholder = self._thinking and await self.post(Board(["…"]))
        await self.interaction.followup.send(**board.as_message(), ephemeral=True)
        if placeholder:
            await self.interaction.delete_original_response()


class Click(Command):
    """A button, a menu or a modal. It can also redraw the message that it came from."""

    def __init__(self, app: App, interaction: Interaction) -> None:
        super().__init__(app, interaction)
        self.board_id = interaction.message.id if interaction.message else None
        # The parsed board is most of a click's memory, and a cycle would keep it long after.
        interaction.message = None
        data: Any = interaction.data
        self.id: str = data["custom_id"]
        typed = [label["component"]["value"] for label in data.get("components", ())]
        # What was typed in the modal, chosen in the menu, or written at the end of the id.
        self.value: str = [*typed, *data.get("values", ()), self.id.rpartition(":")[2]][0]

    def can_redraw(self, record: Record[Game]) -> bool:
        """A modal can stay open while its board is replaced. Private boards never are."""
        is_modal = self.interaction.type is discord.InteractionType.modal_submit
        return not is_modal or record.game.is_private or self.board_id == record.message_id

    async def defer(self, private: bool = False) -> None:
        """This leaves no placeholder, so the answer can still be public or private."""
        if not self.interaction.response.is_done():
            await self.interaction.response.defer()

    async def edit(self, board: Board) -> None:
        if self.interaction.response.is_done():
            await self.interaction.edit_original_response(**board.as_message())
        else:
            await self.interaction.response.edit_message(**board.as_message())

    async def ask(self, form: Form) -> None:
        modal = discord.ui.Modal(title=form.title, custom_id=form.id)
        text: discord.ui.TextInput[discord.ui.Modal]
        text = discord.ui.TextInput(custom_id="code", max_length=MAX_TEXT)
        modal.add_item(discord.ui.Label(text=form.label, description=form.rules, component=text))
        self.app.modal_boards.append(self.board_id)
        modal.stop()  # as with views, so that it also works after a restart
        await self.interaction.response.send_modal(modal)


class Message(Caller):
    """A typed message. It has no locale, so it is answered in its game's language."""

    def __init__(self, app: App, message: discord.Message, place: Place) -> None:
        super().__init__(app, message.id, message.author.id, place, language(place.language))
        self.message = message

    async def defer(self) -> None:
        """A message has no deadline to beat."""

    async def post(self, board: Board) -> int | None:
        return (await self.message.channel.send(**board.as_message())).id

    async def whisper(self, board: Board) -> None:
        # Only an interaction can have an ephemeral answer. A DM is next best, if they take DMs.
        if self.place.guild_id:
            with suppress(discord.Forbidden):
                await self.message.author.send(**board.as_message())
                return
        await self.post(board)
