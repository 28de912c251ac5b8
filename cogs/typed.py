"""Typed messages. Most are chat, which must get silence."""

import re

import discord
from discord.ext import commands

from bot.client import HitBlowBot
from bot.store import Record
from cogs.actions import guessing, think
from cogs.boards.parts import Board
from cogs.boundary import attend
from cogs.requests import Message
from hitblow.games.game import Game, Mode
from hitblow.notation import MAX_TEXT, holds_a_score, parse_score, read_digits
from hitblow.refusals import Reason, Refusal

_MAYBE_CHAT = {Reason.HALF_A_SCORE, Reason.CODE_FOR_SCORE}  # a slip only if it is said to the bot


class Typed(commands.Cog):
    def __init__(self, bot: HitBlowBot) -> None:
        self.bot = bot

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
        if not (addressed or replied_to or self.bot.settings.read_messages):
            return
        record = await self.bot.store.live(message.channel.id)
        if record is None or not record.game.admits(message.author.id):
            return
        to_board = replied_to is not None and replied_to == record.message_id
        if replied_to and not (to_board or addressed):
            return  # they are talking to someone else
        request = Message(self.bot, message, record.place)
        if to_board and not message.content and not self.bot.settings.read_messages:
            await attend(request, _tell_how, record)
        elif record.game.mode is Mode.THINK:
            if _is_score(text, record.game, addressed or to_board):
                await attend(request, think.reply, record, text)
        elif _is_guess(text, record.game, addressed or to_board):
            await attend(request, guessing.guess, record, text)

    def _mention(self, message: discord.Message) -> re.Pattern[str]:
        """The bot, or its own role: typing @ and its name offers both."""
        assert self.bot.user is not None
        role = message.guild and message.guild.self_role
        return re.compile(rf"<@!?{self.bot.user.id}>" + (f"|<@&{role.id}>" if role else ""))


def _is_score(text: str, game: Game, addressed: bool) -> bool:
    """Whether the text is meant as a score, even an impossible one."""
    try:
        parse_score(text, game.rules, total_first=game.total_first)
    except Refusal as refusal:
        if refusal.reason is Reason.NOT_A_SCORE:
            return addressed and holds_a_score(text)
        return addressed or not (refusal.reason in _MAYBE_CHAT or text.isdecimal())
    return True


def _is_guess(text: str, game: Game, addressed: bool) -> bool:
    """Whether the text is meant as a guess, even an illegal one."""
    try:
        digits = read_digits(text)
    except Refusal:
        return False
    # In open chat, 10:35 and 12/30 are not guesses.
    return addressed or (len(digits) == game.rules.length and "".join(text.split()).isdecimal())


async def _tell_how(request: Message, record: Record) -> None:
    _ = request.language
    if await request.bot.store.first_telling(record):
        advice = _(
            "Discord hides that reply's text from me: use the buttons, "
            "or mention me in your message."
        )
        await request.post(Board([advice]))
