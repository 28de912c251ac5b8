"""Typed messages. Most are chat, which must get silence."""

import re

import discord
from discord.ext import commands

from bot.language import ENGLISH
from bot.storage.records import Record
from cogs import finding
from cogs.app import App
from cogs.callers import Message
from cogs.components import Board
from cogs.errors import attend
from hitblow.games.game import Game
from hitblow.notation import MAX_TEXT
from hitblow.refusals import Refusal


class Typed(commands.Cog):
    def __init__(self, app: App, read_messages: bool) -> None:
        self.app, self.bot, self.read_messages = app, app.bot, read_messages

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or message.is_system():
            return
        role = message.guild.self_role if message.guild else None
        text, mentions = self._mention(role).subn(" ", message.content)
        text = text.strip()
        replied_to = message.reference and message.reference.message_id
        by_role = role in message.role_mentions
        named = bool(mentions) or by_role or self.bot.user in message.mentions
        addressed = named or message.guild is None
        if len(text) > MAX_TEXT or not (addressed or replied_to or self.read_messages):
            return
        live = await self.app.store.live(message.channel.id)
        boards = [record for record in live if replied_to and record.message_id == replied_to]
        if replied_to and not (boards or addressed):
            return  # they are talking to someone else
        games = finding.open_to(message.author.id, boards or live)
        locale = games[0].place.language if games else ENGLISH
        caller = Message(self.app, message, locale, addressed or bool(boards))
        if not message.content and not self.read_messages:
            if by_role:
                await attend(caller, _tell_of_role)
            elif boards and games:
                await attend(caller, _tell_how, games[0])
            return
        for record in games:
            if self.app.mode_of(record.game).hears(record.game, text, caller.addressed):
                await attend(caller, _take, record, text)
                return

    def _mention(self, role: discord.Role | None) -> re.Pattern[str]:
        """The bot, or its own role: typing @ and its name offers both."""
        assert self.bot.user is not None
        return re.compile(rf"<@!?{self.bot.user.id}>" + (f"|<@&{role.id}>" if role else ""))


async def _take(caller: Message, record: Record[Game], text: str) -> None:
    try:
        await caller.app.mode_of(record.game).take_text(caller, record, text)
    except Refusal:
        # Beside a shared game, a number that is no legal guess is just a number.
        if caller.addressed or not record.game.is_shared:
            raise


async def _tell_how(caller: Message, record: Record[Game]) -> None:
    _ = caller.language
    if await caller.app.store.first_telling(record):
        advice = _(
            "Discord hides that reply's text from me: use the buttons, "
            "or mention me in your message."
        )
        await caller.post(Board([advice]))


async def _tell_of_role(caller: Message) -> None:
    _ = caller.language
    advice = _(
        "That mentions my role, so Discord hides its text from me: "
        "pick the mention with the APP tag, or use the buttons."
    )
    await caller.post(Board([advice]))
