"""Turning a page into the arguments of discord.py's methods that send and edit messages."""

import re
from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Any, TypeVar

import discord
from discord import ui

from cogs.hitblow.ui.page import News, Page

T = TypeVar("T")

_COMMAND = re.compile(r"`(/hitblow \w+)`")


class Renderer:
    """Hands pages to discord.py. It always says who may be pinged, whatever the bot's default."""

    command_id: int | None = None  # of /hitblow, once it is known

    async def send(
        self, method: Callable[..., Awaitable[T]], page: Page | News, **options: Any
    ) -> T:
        """Give a page to a method that sends a new message."""
        if files := _files_of(page):
            options["files"] = files
        return await _call(method, self._arguments_for(page) | options)

    async def edit(self, method: Callable[..., Awaitable[T]], page: Page | News) -> T:
        """Give a page to a method that edits a message. Nothing is left of the old one."""
        cleared = {"content": None, "attachments": _files_of(page)}
        return await _call(method, cleared | self._arguments_for(page))

    def _arguments_for(self, page: Page | News) -> dict[str, Any]:
        if isinstance(page, Page):
            view = page.as_view(self._with_clickable_commands)
            return {"view": view, "allowed_mentions": discord.AllowedMentions.none()}
        pinged = discord.AllowedMentions(
            everyone=False,
            users=[discord.Object(each) for each in page.people],
            roles=[discord.Object(each) for each in page.roles] or False,
            replied_user=False,
        )
        buttons = {"view": page.as_view()} if page.buttons else {}
        return {"content": "\n".join(page.lines), "allowed_mentions": pinged, **buttons}

    def _with_clickable_commands(self, text: str) -> str:
        """Turn each `/hitblow name` in some text into a command that can be clicked."""
        return _COMMAND.sub(rf"<\1:{self.command_id}>", text) if self.command_id else text


def _files_of(page: Page | News) -> list[discord.File]:
    if isinstance(page, News) or not (picture := page.picture):
        return []
    return [discord.File(BytesIO(picture.png), picture.name, description=picture.alt_text)]


async def _call(method: Callable[..., Awaitable[T]], arguments: dict[str, Any]) -> T:
    """Call a method, and then empty the view that it sent, so that its memory is freed at once.

    A view and its items refer to each other, which would leave them to the garbage collector.
    """
    try:
        return await method(**arguments)
    finally:
        if view := arguments.get("view"):
            for part in [view, *view.walk_children()]:
                if isinstance(part, ui.View | ui.LayoutView | ui.Container | ui.ActionRow):
                    part.clear_items()
