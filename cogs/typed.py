"""Typed messages. Most are chat, which must get silence."""

import re

import discord
from discord.ext import commands

from bot.storage.records import Record
from cogs.app import App
from cogs.callers import Message
from cogs.components import Board
from cogs.errors import attend
from hitblow.games.game import Game
from hitblow.notation import MAX_TEXT


class Typed(commands.Cog):
    def __init__(self, app: App, read_messages: bool) -> None:
        self.app, self.bot, self.read_messages = app, app.bot, read_messages

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or message.is_system():
            return
        text, mentions = self._mention(message).subn(" ", message.content)
        text = text.strip()
        replied_to = message.reference and message.reference.message_id
        addressed = bool(mentions) or self.bot.user in message.mentions or message.guild is None
        if len(text) > MAX_TEXT or not (text or replied_to):
            return
        if not (addressed or replied_to or self.read_messages):
            return
        record = await self.app.store.live(message.channel.id)
        if record is None or not record.game.admits(message.author.id):
            return
        to_board = replied_to is not None and replied_to == record.message_id
        if replied_to and not (to_board or addressed):
            return  # they are talking to someone else
        caller, mode = Message(self.app, message, record.place), self.app.mode_of(record.game)
        if to_board and not message.content and not self.read_messages:
            await attend(caller, _tell_how, record)
        elif mode.hears(record.game, text, addressed or to_board):
            await attend(caller, mode.take_text, record, text)

    def _mention(self, message: discord.Message) -> re.Pattern[str]:
        """The bot, or its own role: typing @ and its name offers both."""
        assert self.bot.user is not None
        role = message.guild and message.guild.self_role
        return re.compile(rf"<@!?{self.bot.user.id}>" + (f"|<@&{role.id}>" if role else ""))


async def _tell_how(caller: Message, record: Record[Game]) -> None:
    _ = caller.language
    if await caller.app.store.first_telling(record):
        advice = _(
            "Discord hides that reply's text from me: use the buttons, "
            "or mention me in your message."
        )
        await caller.post(Board([advice]))
