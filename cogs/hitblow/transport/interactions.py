"""Answering through an interaction, within its three seconds."""

import asyncio
from collections.abc import Awaitable
from contextlib import ExitStack, suppress
from functools import partial
from math import inf
from typing import Any, TypeVar

import discord

from bot.client import HitBlowBot
from cogs.hitblow.storage.records import Place
from cogs.hitblow.system import clock
from cogs.hitblow.transport.messages import DISCORD_FAULTS, TOKEN_SECONDS, Messages, Posted
from cogs.hitblow.transport.requests import Click, Request
from cogs.hitblow.ui.ids import read_id
from cogs.hitblow.ui.page import MOVED, News, Page
from hitblow.text.language import language

Interaction = discord.Interaction[HitBlowBot]
Callback = discord.InteractionCallbackResponse[HitBlowBot]

T = TypeVar("T")

_ALREADY_ANSWERED = 40060
_PATIENCE_SECONDS = 1  # of Discord's three, before a slow answer is deferred


class TooLate(Exception):
    """Raised when an answer would miss Discord's deadline, so that the move is not saved."""


class InteractionRequest(Request):
    """A slash command or any other interaction. Answering through it needs no permissions."""

    def __init__(self, messages: Messages, interaction: Interaction) -> None:
        assert interaction.channel_id is not None
        _, others_dm = language(interaction.locale.value), interaction.context.private_channel
        may = interaction.app_permissions
        can_view = may.view_channel or not interaction.guild_id
        place = Place(interaction.guild_id, interaction.channel_id, _.code, others_dm, can_view)
        is_thread = isinstance(interaction.channel, discord.Thread)
        may_send = may.send_messages_in_threads if is_thread else may.send_messages
        self.bot_may_post = may_send and messages.can_reach(place)
        self._waited, self._has_tried_to_answer = 0.0, False
        super().__init__(messages, interaction.id, interaction.user.id, place, _)
        self.interaction, self.permissions = interaction, interaction.permissions
        self.name = interaction.user.display_name
        self.until_answered = ExitStack()
        self.expires_at = clock.ticks() + TOKEN_SECONDS
        self.answer_by = inf  # in ticks. The gate sets it.
        self._placeholder: bool | None = None  # if one waits to become the answer: is it private?

    @property
    def response_token(self) -> str:
        is_used = self.answered and self._placeholder is None
        return "" if is_used else self.interaction.token

    def check_in_time(self) -> None:
        if not self.answered and clock.ticks() > self.answer_by:
            raise TooLate

    async def defer(self) -> None:
        await self.defer_new_message()

    async def defer_new_message(self) -> None:
        if not self.answered:
            response = self.interaction.response
            # Recorded first, since the defer may work even if it seems to fail.
            self._placeholder = private = bool(self._is_private)
            await self._answer(response.defer(thinking=True, ephemeral=private))

    async def wait_for(self, work: Awaitable[T]) -> T:
        future, began = asyncio.ensure_future(work), clock.ticks()
        if not self.answered:
            await asyncio.wait([future], timeout=max(0.01, _PATIENCE_SECONDS - self._waited))
            self._waited += clock.ticks() - began
            if not future.done():
                with suppress(*DISCORD_FAULTS):  # the answer will meet it again, and report it
                    await self.defer()
        return await future

    async def post(self, board: Page | News) -> Posted:
        return await self._send(board, private=False)

    async def tell(self, board: Page) -> Posted:
        # A public placeholder cannot be made private, so it is used up and taken away.
        used_up = await self.post(MOVED) if self._placeholder is False else None
        posted = await self._send(board, private=True)
        if used_up:
            await used_up.delete()
        return posted

    async def _send(self, board: Page | News, private: bool) -> Posted:
        """Send a message as the response, in place of its placeholder, or as a follow-up."""
        response, followup = self.interaction.response, self.interaction.followup
        send_with = self._messages.send_with
        # If an earlier try took effect after all, the response holds that, perhaps in public.
        is_the_response = not self._has_tried_to_answer or self._placeholder is not None
        if not self.answered:
            callback = await self._answer(
                send_with(response.send_message, board, ephemeral=private)
            )
            if callback and callback.message_id:
                self._placeholder = None
                return self._original(callback.message_id, callback.is_ephemeral())
            is_the_response |= bool(callback)
        if not is_the_response:
            extra = await send_with(followup.send, board, ephemeral=private, wait=True)
            edit = partial(followup.edit_message, extra.id)
            delete = partial(followup.delete_message, extra.id)
            return Posted(extra.id, edit, delete, extra.flags.ephemeral, self.expires_at)
        # This fills the placeholder, or learns the id of an answer whose receipt was lost.
        sent = await send_with(self.interaction.edit_original_response, board)
        self._placeholder = None
        return self._original(sent.id, sent.flags.ephemeral)

    def _original(self, message_id: int, ephemeral: bool) -> Posted:
        """Return the ways to change the interaction's original response."""
        self.response_id, edit = message_id, self.interaction.edit_original_response
        return Posted(
            message_id, edit, self.interaction.delete_original_response, ephemeral, self.expires_at
        )

    async def _answer(self, response: Awaitable[Callback | None]) -> Callback | None:
        """Give the first response, which is the one with a deadline."""
        self._has_tried_to_answer = True
        try:
            with self.until_answered:
                callback = await response
        except discord.HTTPException as error:
            if error.code != _ALREADY_ANSWERED:  # a retry gets this if the first try took effect
                raise
            callback = None
        self.answered = True
        return callback


class ComponentClick(InteractionRequest, Click):
    """A button, a menu or a form. It can also change the message that it came from."""

    def __init__(self, messages: Messages, interaction: Interaction) -> None:
        super().__init__(messages, interaction)
        if message := interaction.message:  # a form can come without one
            self.origin = self._original(message.id, message.flags.ephemeral)
        # The parsed board is most of a click's memory, and a cycle would keep it long after.
        interaction.message = None
        data: Any = interaction.data
        self.target = read_id(data["custom_id"])
        self.setup = self.target.setup
        given = [label["component"] for label in data.get("components", ())]
        self.fields = {each["custom_id"]: _value_of(each) for each in given}
        self.value = self.fields.get("code", _value_of(data) or self.target.value)
        users = data.get("resolved", {}).get("users", {}).values()
        self.chose_a_bot = any(user.get("bot") for user in users)

    async def defer(self) -> None:
        """Acknowledge a click. It leaves no placeholder, so the answer can be public or private."""
        if self.origin is None:
            await super().defer()
        elif not self.answered:
            await self._answer(self.interaction.response.defer())

    async def edit(self, board: Page) -> None:
        send_with = self._messages.send_with
        if self.answered:
            await send_with(self.interaction.edit_original_response, board)
        else:
            await self._answer(send_with(self.interaction.response.edit_message, board))

    async def open_form(self, form: discord.ui.Modal) -> None:
        if self.origin:
            self._messages.open_forms[self.player] = self.origin.id
        await self._answer(self.interaction.response.send_modal(form))


def _value_of(component: dict[str, Any]) -> Any:
    """Return what was typed or chosen in a form's field or a menu."""
    return next(iter(component.get("values", ())), component.get("value"))
