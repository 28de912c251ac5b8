"""Typed messages. Whatever is said to the bot gets an answer, and open chat gets silence."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import discord
from discord.ext import commands

from bot.storage.records import Place, Record
from bot.text.language import ENGLISH, N_
from cogs.features.help import help, ways_in
from cogs.play import lookup
from cogs.play.mode import App, Typing
from cogs.transport.gate import Gate
from cogs.transport.requests import MessageRequest
from cogs.ui.board import Board
from hitblow.games.game import Audience, Game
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
_NOT_TYPED = N_("Guesses go in private, since everyone can read this chat: use the buttons.")
_NO_GAME = N_("Tap Play, or run `/hitblow play`, to see every game.")


class Typed(commands.Cog):
    def __init__(self, app: App, gate: Gate) -> None:
        self.app, self.bot, self.gate = app, app.bot, gate
        self.read_messages = app.bot.settings.read_messages

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author.bot or message.is_system():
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
        await self.gate.serve(
            request, partial(_read, self.app, request, text, replied_to, why_hidden)
        )

    def _mention(self, role: discord.Role | None) -> re.Pattern[str]:
        """The bot, or its own role: typing @ and its name offers both."""
        assert self.bot.user is not None
        return re.compile(rf"<@!?{self.bot.user.id}>" + (f"|<@&{role.id}>" if role else ""))

    def _is_addressed(self, message: discord.Message) -> bool:
        original = message.reference.resolved if message.reference else None
        is_reply = isinstance(original, discord.Message) and original.author == self.bot.user
        return message.guild is None or is_reply or self.bot.user in message.mentions


async def _read(
    app: App, request: MessageRequest, text: str, replied_to: int | None, why_hidden: str | None
) -> None:
    live = await app.store.live(request.place.channel_id)
    boards = [record for record in live if replied_to and record.message_id == replied_to]
    request.addressed |= bool(boards)
    if replied_to and not request.addressed:
        return  # they are talking to someone else
    games = lookup.open_to(request.player, boards or live)
    if spoken := [*games, *boards]:
        request.place = replace(request.place, language=spoken[0].place.language)
        request.language = app.public_language(request.place)
    if why_hidden:
        await _advise(request, why_hidden)
    elif request.addressed:
        await _answer(app, request, games or boards, boards, text)
    elif heard := await _heard(app, request, games, text):
        await _take(app, request, *heard, text)


async def _heard(
    app: App, request: MessageRequest, games: Sequence[Record[Game]], text: str
) -> tuple[Record[Game], Typing[Game]] | None:
    for record in games:
        if not (typing := app.mode_of(record.game).typing):
            continue
        hears = partial(typing.hears, record.game, text, request.addressed)
        if await app.solver.compute(request, record.game.rules, hears):
            request.is_move = True
            return record, typing
    return None


async def _answer(
    app: App,
    request: MessageRequest,
    games: Sequence[Record[Game]],
    replied_to: Sequence[Record[Game]],
    text: str,
) -> None:
    plain = clean(text)
    if games:
        games[0].game.check_player(request.player)
    # A word finds its own game, which may have just ended, unless it replies to another mode's.
    modes = [app.mode_of(record.game) for record in replied_to] or app.modes
    words = {k: v for mode in modes if mode.typing for k, v in mode.typing.words.items()}
    if plain in _HELP:
        await help.action(app, request)
    elif plain in words:
        await words[plain](app, request)
    elif heard := await _heard(app, request, games, text):
        await _take(app, request, *heard, text)
    elif plain.startswith(("/hitblow", "</hitblow")):
        await _advise(request, _PASTED)
    elif games:
        typing = app.mode_of(games[0].game).typing
        await _advise(request, typing.advice if typing else _NOT_TYPED)
    else:
        await request.post(Board([request.language(_NO_GAME)], [ways_in(request.language)]))


async def _take(
    app: App, request: MessageRequest, record: Record[Game], typing: Typing[Game], text: str
) -> None:
    try:
        await typing.take(app, request, record, text)
    except Refusal:
        # Beside a shared game, a number that is no legal guess is just a number.
        if request.addressed or record.game.audience is not Audience.CHANNEL:
            raise


async def _advise(request: MessageRequest, sentence: str) -> None:
    await request.post(Board([request.language(sentence)]))
