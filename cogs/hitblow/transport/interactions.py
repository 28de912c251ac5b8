"""Answering through an interaction, within its three seconds."""

import asyncio
from collections.abc import Awaitable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, TypeVar

import discord

from cogs.hitblow.storage.records import Place
from cogs.hitblow.storage.server_settings import SettingsTable
from cogs.hitblow.system import clock
from cogs.hitblow.transport.requests import Click, Posted, Request
from cogs.hitblow.transport.sender import DISCORD_FAULTS, Sender, allows_posting
from cogs.hitblow.ui.ids import read_id
from cogs.hitblow.ui.page import MOVED, News, Page
from hitblow.text.language import LANGUAGES, Language, language

Callback = discord.InteractionCallbackResponse[discord.Client]
T = TypeVar("T")

_ALREADY_ANSWERED = 40060
_PATIENCE_SECONDS = 1  # of Discord's three, before a slow answer is deferred
_LAST_SAVE_SECONDS = 2  # of those three. The rest is for getting here and back, when busy.


class TooLate(Exception):
    """Raised when an answer would miss Discord's deadline, so that the move is not saved."""


class InteractionRequest(Request):
    """A slash command or any other interaction. Answering through it needs no permissions."""

    def __init__(
        self, interaction: discord.Interaction, sender: Sender, servers: SettingsTable
    ) -> None:
        _ = _language_of(interaction, servers)
        super().__init__(sender, interaction.id, interaction.user.id, _place_of(interaction, _), _)
        self.interaction, self.permissions = interaction, interaction.permissions
        self.name = interaction.user.display_name
        self.may_attach = interaction.app_permissions.attach_files
        self.until_answered = ExitStack()
        self._renderer, self._save_by = sender.renderer, clock.ticks() + _LAST_SAVE_SECONDS
        self._waited, self._has_tried_to_answer = 0.0, False
        self._placeholder: bool | None = None  # if one waits to become the answer: is it private?

    def check_in_time(self) -> None:
        if not self.answered and clock.ticks() > self._save_by:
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
        try:
            if not self.answered:
                await asyncio.wait([future], timeout=max(0.01, _PATIENCE_SECONDS - self._waited))
                self._waited += clock.ticks() - began
                if not future.done():
                    with suppress(*DISCORD_FAULTS):  # the answer will meet it again, and report it
                        await self.defer()
            return await future
        finally:
            future.cancel()  # if this task was cancelled

    async def post(self, page: Page | News) -> Posted:
        self.has_posted = True
        return await self._send(page, private=False)

    async def send_private(self, page: Page) -> Posted:
        # A public placeholder cannot be made private, so it is used up and taken away.
        used_up = await self._send(MOVED, private=False) if self._placeholder is False else None
        posted = await self._send(page, private=True)
        if used_up:
            await used_up.delete()
        return posted

    async def _send(self, page: Page | News, private: bool) -> Posted:
        """Send a message as the response, in place of its placeholder, or as a follow-up."""
        response, followup = self.interaction.response, self.interaction.followup
        # If an earlier try took effect after all, the response holds that, perhaps in public.
        is_the_response = not self._has_tried_to_answer or self._placeholder is not None
        if not self.answered:
            sending = self._renderer.send(response.send_message, page, ephemeral=private)
            callback = await self._answer(sending)
            if callback and callback.message_id:
                self._placeholder = None
                return self._original(callback.message_id, callback.is_ephemeral())
            is_the_response |= bool(callback)
        if not is_the_response:
            extra = await self._renderer.send(followup.send, page, ephemeral=private, wait=True)
            edit = partial(self._renderer.edit, partial(followup.edit_message, extra.id))
            delete = partial(followup.delete_message, extra.id)
            return Posted(extra.id, edit, delete, extra.flags.ephemeral)
        # This fills the placeholder, or learns the id of an answer whose receipt was lost.
        sent = await self._renderer.edit(self.interaction.edit_original_response, page)
        self._placeholder = None
        return self._original(sent.id, sent.flags.ephemeral)

    def _original(self, message_id: int, ephemeral: bool) -> Posted:
        """Return the ways to change the interaction's original response."""
        edit = partial(self._renderer.edit, self.interaction.edit_original_response)
        return Posted(message_id, edit, self.interaction.delete_original_response, ephemeral)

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

    def __init__(
        self, interaction: discord.Interaction, sender: Sender, servers: SettingsTable
    ) -> None:
        super().__init__(interaction, sender, servers)
        if message := interaction.message:  # a form can come without one
            self.origin = self._original(message.id, message.flags.ephemeral)
            self.is_on_news = bool(message.content)
        data: Any = interaction.data
        self.target = read_id(data["custom_id"])
        self.setup = self.target.setup
        # A form's plain text has no component inside it.
        given = [each["component"] for each in data.get("components", ()) if "component" in each]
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

    async def edit(self, page: Page) -> None:
        if self.answered:
            await self._renderer.edit(self.interaction.edit_original_response, page)
        else:
            await self._answer(self._renderer.edit(self.interaction.response.edit_message, page))

    async def open_form(self, form: discord.ui.Modal) -> None:
        await self._answer(self.interaction.response.send_modal(form))


def _language_of(interaction: discord.Interaction, servers: SettingsTable) -> Language:
    """Return the player's language or, if the bot lacks that, their server's."""
    own = interaction.locale.value
    if own in LANGUAGES or own.startswith("en"):
        return language(own)
    of_community = interaction.guild_locale or interaction.locale
    return language(servers.of(interaction.guild_id).language or of_community.value)


def _place_of(interaction: discord.Interaction, _: Language) -> Place:
    assert interaction.channel_id is not None
    guild_id = interaction.guild_id
    may_post = not guild_id or allows_posting(interaction.app_permissions, interaction.channel)
    others_dm = interaction.context.private_channel
    return Place(guild_id, interaction.channel_id, _.code, others_dm, may_post)


def _value_of(component: dict[str, Any]) -> Any:
    """Return what was typed or chosen in a form's field or a menu."""
    return next(iter(component.get("values", ())), component.get("value"))
