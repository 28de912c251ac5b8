"""Typed messages. Whatever is said to the bot gets an answer, and open chat gets silence."""

import re
from collections import ChainMap
from collections.abc import Sequence

import discord
from discord.ext import commands

from bot.language import ENGLISH, N_
from bot.storage.records import Record
from cogs import finding, general
from cogs.app import App
from cogs.attending import attend
from cogs.callers import Message
from cogs.components import Board
from cogs.modes.mode import Typing
from hitblow.games.game import Game
from hitblow.notation import MAX_TEXT, clean
from hitblow.refusals import Refusal

_HELP = ("help", "ヘルプ", "帮助", "幫助", "說明", "도움말", "помощь")
_BY_ROLE = N_(
    "That mentions my role, so Discord hides its text from me: "
    "pick the mention with the APP tag, or use the buttons."
)
_HIDDEN = N_(
    "Discord hides that reply's text from me: use the buttons, or mention me in your message."
)
_PASTED = N_(
    "That came as text: type / and pick the command from the list, or tap `/hitblow help`."
)
_NOT_TYPED = N_("Everyone can read this chat, so use the buttons on the board.")
_NO_GAME = N_("Play with `/hitblow start`, or see every game in `/hitblow help`.")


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
        addressed = bool(mentions) or by_role or self._is_addressed(message)
        if not (addressed or replied_to or self.read_messages):
            return
        live = await self.app.store.live(message.channel.id)
        boards = [record for record in live if replied_to and record.message_id == replied_to]
        addressed = addressed or bool(boards)
        if not addressed and (replied_to or len(text) > MAX_TEXT):
            return  # they are talking to someone else
        games = finding.open_to(message.author.id, boards or live)
        locale = next((record.place.language for record in [*games, *boards]), ENGLISH)
        caller = Message(self.app, message, locale, addressed)
        if message.guild and not message.content and not self.read_messages:
            await attend(caller, _advise, _BY_ROLE if by_role else _HIDDEN)
        elif addressed:
            await attend(caller, _answer, games or boards, boards, text)
        elif heard := _heard(caller, games, text):
            await attend(caller, _take, *heard, text)

    def _mention(self, role: discord.Role | None) -> re.Pattern[str]:
        """The bot, or its own role: typing @ and its name offers both."""
        assert self.bot.user is not None
        return re.compile(rf"<@!?{self.bot.user.id}>" + (f"|<@&{role.id}>" if role else ""))

    def _is_addressed(self, message: discord.Message) -> bool:
        original = message.reference.resolved if message.reference else None
        is_reply = isinstance(original, discord.Message) and original.author == self.bot.user
        return message.guild is None or is_reply or self.bot.user in message.mentions


def _heard(
    caller: Message, games: Sequence[Record[Game]], text: str
) -> tuple[Record[Game], Typing[Game]] | None:
    for record in games:
        typing = caller.app.mode_of(record.game).typing
        if typing and typing.hears(record.game, text, caller.addressed):
            return record, typing
    return None


async def _answer(
    caller: Message, games: Sequence[Record[Game]], replied_to: Sequence[Record[Game]], text: str
) -> None:
    plain, app = clean(text), caller.app
    if games:
        games[0].game.check_player(caller.player)
    # A word finds its own game, which may have just ended, unless it replies to another mode's.
    modes = [app.mode_of(record.game) for record in replied_to] or app.modes.values()
    words = ChainMap(*(mode.typing.words for mode in modes if mode.typing))
    if plain in _HELP:
        await general.teach(caller)
    elif plain in words:
        await words[plain](caller)
    elif heard := _heard(caller, games, text):
        await _take(caller, *heard, text)
    elif plain.startswith(("/hitblow", "</hitblow")):
        await _advise(caller, _PASTED)
    elif games:
        typing = caller.app.mode_of(games[0].game).typing
        await _advise(caller, typing.advice if typing else _NOT_TYPED)
    else:
        await _advise(caller, _NO_GAME)


async def _take(caller: Message, record: Record[Game], typing: Typing[Game], text: str) -> None:
    try:
        await typing.take(caller, record, text)
    except Refusal:
        # Beside a shared game, a number that is no legal guess is just a number.
        if caller.addressed or not record.game.is_shared:
            raise


async def _advise(caller: Message, sentence: str) -> None:
    await caller.post(Board([caller.language(sentence)]))
