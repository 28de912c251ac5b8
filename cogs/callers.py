"""Someone asking the bot for something, and the ways to answer them."""

import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from bot.client import HitBlowBot
from bot.language import Language, language
from bot.storage.records import Place, Record
from cogs.app import App
from cogs.components import Board, Form
from cogs.reach import Posted
from hitblow.games.game import Game
from hitblow.refusals import Reason, Refusal

Interaction = discord.Interaction[HitBlowBot]
Callback = discord.InteractionCallbackResponse[HitBlowBot]

_ANSWER_SECONDS = 3
_ALREADY_ANSWERED = 40060


class Caller(ABC):
    def __init__(self, app: App, snowflake: int, player: int, place: Place, _: Language) -> None:
        self.app = app
        self.snowflake = snowflake  # Discord's ids rise with time, so this says when it was made
        self.player = player
        self.place = place
        self.language = _
        self.displaced: list[Record[Game]] = []

    def server(self) -> int:
        """For an action that needs one."""
        if self.place.guild_id is None:
            raise Refusal(Reason.SERVER_ONLY)
        return self.place.guild_id

    @abstractmethod
    async def wait_in_queue(self) -> bool:
        """Wait to be served, and return whether an answer can still be in time."""

    @abstractmethod
    def leave_queue(self) -> None: ...

    @abstractmethod
    async def defer(self, private: bool = False) -> None:
        """Let the player know that the answer will take a moment."""

    @abstractmethod
    async def post(self, board: Board) -> Posted:
        """Send a new message for all to see."""

    @abstractmethod
    async def whisper(self, board: Board) -> Posted | None:
        """Answer for this player's eyes only."""


class Command(Caller):
    """A slash command or any other interaction. Answering through it needs no permissions."""

    def __init__(self, app: App, interaction: Interaction) -> None:
        assert interaction.channel_id is not None
        _, others_dm = language(interaction.locale.value), interaction.context.private_channel
        place = Place(interaction.guild_id, interaction.channel_id, _.code, others_dm)
        super().__init__(app, interaction.id, interaction.user.id, place, _)
        self.interaction = interaction
        self.answered = False
        self._placeholder: bool | None = None  # if one waits to become the answer: is it private?
        self._being_served = False

    async def wait_in_queue(self) -> bool:
        arrived = time.monotonic()  # not the wall clock, which may be wrong
        self._being_served = await self.app.queue.acquire()
        return time.monotonic() - arrived < _ANSWER_SECONDS

    def leave_queue(self) -> None:
        if self._being_served:
            self._being_served = False
            self.app.queue.release()

    async def defer(self, private: bool = False) -> None:
        if not self.answered:
            await self._answer(self.interaction.response.defer(thinking=True, ephemeral=private))
            self._placeholder = private

    async def post(self, board: Board) -> Posted:
        return await self._send(board, private=False)

    async def whisper(self, board: Board) -> Posted:
        # A public placeholder cannot be made private, so it is used up and taken away.
        used_up = await self.post(Board(["…"])) if self._placeholder is False else None
        posted = await self._send(board, private=True)
        if used_up:
            await used_up.delete()
        return posted

    async def _send(self, board: Board, private: bool) -> Posted:
        ask, message = self.interaction, self.app.message(board)
        if not self.answered:
            callback = await self._answer(ask.response.send_message(**message, ephemeral=private))
            if callback and callback.message_id:
                return self._original(callback.message_id, callback.is_ephemeral())
        elif self._placeholder is None:
            extra = await ask.followup.send(**message, ephemeral=private, wait=True)
            edit = partial(ask.followup.edit_message, extra.id)
            delete = partial(ask.followup.delete_message, extra.id)
            return Posted(extra.id, edit, delete, extra.flags.ephemeral)
        # This fills the placeholder, or learns the id of an answer whose receipt was lost.
        sent = await ask.edit_original_response(**message)
        self._placeholder = None
        return self._original(sent.id, sent.flags.ephemeral)

    def _original(self, message_id: int, hidden: bool) -> Posted:
        ask = self.interaction
        return Posted(message_id, ask.edit_original_response, ask.delete_original_response, hidden)

    async def _answer(self, response: Awaitable[Callback | None]) -> Callback | None:
        """Give the first response, which is the one with a deadline."""
        try:
            callback = await response
        except discord.HTTPException as error:
            if error.code != _ALREADY_ANSWERED:  # a retry gets this if the first try took effect
                raise
            callback = None
        finally:
            self.leave_queue()
        self.answered = True
        return callback


class Click(Command):
    """A button, a menu or a modal. It can also change the message that it came from."""

    def __init__(self, app: App, interaction: Interaction) -> None:
        super().__init__(app, interaction)
        message = interaction.message
        # A modal can come without its message.
        self.origin = self._original(message.id, message.flags.ephemeral) if message else None
        # The parsed board is most of a click's memory, and a cycle would keep it long after.
        interaction.message = None
        data: Any = interaction.data
        self.id: str = data["custom_id"]
        typed = [label["component"]["value"] for label in data.get("components", ())]
        # What was typed in the modal, chosen in the menu, or written at the end of the id.
        given = typed or data.get("values")
        self.value: str = given[0] if given else self.id.rpartition(":")[2]

    def can_redraw(self, record: Record[Game]) -> bool:
        """Not if it came from a private prompt, or from a modal whose board has been replaced."""
        if self.origin is None:
            return False
        is_modal = self.interaction.type is discord.InteractionType.modal_submit
        if self.origin.id == record.message_id:
            return True
        return record.game.is_private if self.origin.hidden else not is_modal

    async def defer(self, private: bool = False) -> None:
        """This leaves no placeholder, so the answer can still be public or private."""
        if self.origin is None:
            await super().defer(private)
        elif not self.answered:
            await self._answer(self.interaction.response.defer())

    async def edit(self, board: Board) -> None:
        if self.answered:
            await self.interaction.edit_original_response(**self.app.message(board))
        else:
            await self._answer(self.interaction.response.edit_message(**self.app.message(board)))

    async def ask(self, form: Form) -> None:
        self.app.forms.opened(self.player, self.origin.id if self.origin else None)
        await self._answer(self.interaction.response.send_modal(form.as_modal()))


class Message(Caller):
    """A typed message. It has no locale, so it is answered in its server's or game's language."""

    def __init__(self, app: App, message: discord.Message, locale: str, addressed: bool) -> None:
        place = Place(message.guild.id if message.guild else None, message.channel.id, locale)
        super().__init__(app, message.id, message.author.id, place, app.public_language(place))
        self.message = message
        self.addressed = addressed  # said to the bot, and not just in its hearing

    async def wait_in_queue(self) -> bool:
        """A message has no deadline to beat, and its rate limits must hold up no button."""
        return True

    def leave_queue(self) -> None:
        pass

    async def defer(self, private: bool = False) -> None:
        pass

    async def post(self, board: Board) -> Posted:
        sent = await self.message.channel.send(**self.app.message(board))
        return Posted(sent.id, sent.edit, sent.delete)

    async def whisper(self, board: Board) -> None:
        # Only an interaction can have an ephemeral answer. A DM is next best, if they take DMs.
        if self.place.guild_id and self.addressed:
            with suppress(discord.HTTPException):
                await self.message.author.send(**self.app.message(board))
                return
        await self.post(board)
