"""Typed messages: whether one is for the bot, and for which games."""

import re
from dataclasses import replace
from functools import partial

import discord

from cogs.hitblow.listeners import sayings
from cogs.hitblow.play import lookup
from cogs.hitblow.play.app import App
from cogs.hitblow.storage.records import Place
from cogs.hitblow.transport.typed_messages import TypedMessage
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


async def answer(app: App, message: discord.Message, dedicated: bool) -> None:
    """Answer a message that is a move, or a reply to a board.

    A `dedicated` bot also answers any other message that is said to it.
    """
    kind = message.reference.type if message.reference else None
    is_forward = kind is discord.MessageReferenceType.forward  # which is not a reply
    if message.author.bot or message.is_system() or is_forward:
        return
    if app.sender.has_refused(message.channel.id):  # so nobody would see the answer
        return
    role = message.guild.self_role if message.guild else None
    text, mentions = _mention_of(app.bot, role).subn(" ", message.content)
    text = text.strip()
    replied_to = message.reference.message_id if message.reference else None
    by_role = role in message.role_mentions
    addressed = bool(mentions) or by_role or _is_addressed(app.bot, message)
    if not addressed and (len(text) > MAX_TEXT or not (replied_to or app.settings.read_messages)):
        return
    place = Place(message.guild.id if message.guild else None, message.channel.id, ENGLISH)
    request = TypedMessage(app.sender, message, app.drawer.public_language(place))
    request.addressed, request.expects_answer = addressed, addressed and dedicated
    is_hidden = message.guild and not message.content and not app.bot.intents.message_content
    why_hidden = (_BY_ROLE if by_role else _HIDDEN) if is_hidden else None
    await app.gate.serve(request, partial(_read, app, request, text, replied_to, why_hidden))


async def _read(
    app: App, request: TypedMessage, text: str, replied_to: int | None, why_hidden: str | None
) -> None:
    """Find the games that a message could be for, and answer it."""
    request.replied_to = await app.store.shown_on(replied_to)
    if request.replied_to:
        request.addressed = request.expects_answer = True
    if replied_to and not request.addressed:
        return  # they are talking to someone else
    games = await lookup.public_games(app, request)
    if games:
        request.place = replace(request.place, language=games[0].place.language)
        request.language = app.drawer.public_language(request.place)
    if why_hidden:
        if request.expects_answer:
            await request.post(Page([request.language(why_hidden)]))
    elif request.addressed:
        await sayings.answer(app, request, text, games)
    else:
        await sayings.make_move(app, request, text, games)


def _mention_of(bot: discord.Client, role: discord.Role | None) -> re.Pattern[str]:
    """Build the pattern of a mention of the bot or of its role. Typing @ offers both."""
    assert bot.user is not None
    return re.compile(rf"<@!?{bot.user.id}>" + (f"|<@&{role.id}>" if role else ""))


def _is_addressed(bot: discord.Client, message: discord.Message) -> bool:
    """Say whether a message is a DM, a reply to the bot, or a mention of it."""
    original = message.reference.resolved if message.reference else None
    is_reply = isinstance(original, discord.Message) and original.author == bot.user
    return message.guild is None or is_reply or bot.user in message.mentions
