"""Typed messages: whether one is for the bot, and for which games."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import discord
from discord.ext import commands

from cogs.hitblow.listeners.sayings import Sayings
from cogs.hitblow.play import lookup
from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Subcommand
from cogs.hitblow.storage.records import Place
from cogs.hitblow.transport.gate import Gate
from cogs.hitblow.transport.requests import MessageRequest
from cogs.hitblow.ui.page import Page
from hitblow.notation import MAX_TEXT
from hitblow.text.language import ENGLISH, N_

_BY_ROLE = N_(
    "That mentions my role, so Discord hides its text from me: "
    "pick the mention with the APP tag, or use the buttons."
)
_HIDDEN = N_(
    "Discord hides that reply's text from me: use the buttons, or mention me in your message."
)


class Typed(commands.Cog):
    """Listens for chat messages, and passes on those that may be meant for the bot."""

    def __init__(self, app: App, gate: Gate, subcommands: Sequence[Subcommand]) -> None:
        self._sayings = Sayings(app, subcommands)
        self.app, self.bot, self.gate = app, app.bot, gate
        self.read_messages = app.bot.settings.read_messages

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        kind = message.reference.type if message.reference else None
        is_forward = kind is discord.MessageReferenceType.forward  # which is not a reply
        if message.author.bot or message.is_system() or is_forward:
            return
        role = message.guild.self_role if message.guild else None
        text, mentions = self._mention(role).subn(" ", message.content)
        text = text.strip()
        replied_to = message.reference.message_id if message.reference else None
        by_role = role in message.role_mentions
        addressed = bool(mentions) or by_role or self._is_addressed(message)
        if not (addressed or replied_to or self.read_messages):
            return
        if not addressed and len(text) > MAX_TEXT:
            return
        place = Place(message.guild.id if message.guild else None, message.channel.id, ENGLISH)
        request = MessageRequest(self.app.messages, message, self.app.public_language(place))
        request.addressed = addressed
        is_hidden = message.guild and not message.content and not self.read_messages
        why_hidden = (_BY_ROLE if by_role else _HIDDEN) if is_hidden else None
        await self.gate.serve(request, partial(self._read, request, text, replied_to, why_hidden))

    async def _read(
        self, request: MessageRequest, text: str, replied_to: int | None, why_hidden: str | None
    ) -> None:
        """Find the games that a message could be for, and answer it."""
        request.replied_to = await self.app.store.shown_on(replied_to)
        request.addressed |= bool(request.replied_to)
        if replied_to and not request.addressed:
            return  # they are talking to someone else
        games = await lookup.public_games(self.app, request)
        if games:
            request.place = replace(request.place, language=games[0].place.language)
            request.language = self.app.public_language(request.place)
        if why_hidden:
            await request.post(Page([request.language(why_hidden)]))
        elif request.addressed:
            await self._sayings.answer(request, text, games)
        else:
            await self._sayings.move(request, text, games)

    def _mention(self, role: discord.Role | None) -> re.Pattern[str]:
        """Build the pattern of a mention of the bot or of its role. Typing @ offers both."""
        assert self.bot.user is not None
        return re.compile(rf"<@!?{self.bot.user.id}>" + (f"|<@&{role.id}>" if role else ""))

    def _is_addressed(self, message: discord.Message) -> bool:
        """Say whether a message is a DM, a reply to the bot, or a mention of it."""
        original = message.reference.resolved if message.reference else None
        is_reply = isinstance(original, discord.Message) and original.author == self.bot.user
        return message.guild is None or is_reply or self.bot.user in message.mentions
