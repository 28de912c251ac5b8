"""What typed text asks for: a move, one of a few words, or nothing that the bot knows."""

import re
from collections.abc import Sequence
from functools import partial
from unicodedata import normalize

from cogs.hitblow.features.games import stop_game
from cogs.hitblow.features.help import show_help, start_buttons
from cogs.hitblow.listeners.words import word_in
from cogs.hitblow.modes import MODES, mode_of
from cogs.hitblow.play import guessing
from cogs.hitblow.play.app import App
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.typed_messages import TypedMessage
from cogs.hitblow.ui.page import Page
from hitblow.games.game import EVERYONE, Game
from hitblow.games.hunt import Hunt
from hitblow.notation import clean, fold
from hitblow.refusals import Refusal
from hitblow.text.language import N_
from hitblow.variant import COLOURS

Games = Sequence[Record[Game]]

_QUESTION = re.compile(r"\?$|^(?:how|what|why|who|where|which)\b")
_BEFORE_A_MOVE = re.compile(r"^(?:guess|reply)\b[\s:]*(?=\S)", re.IGNORECASE)
# A number, with any marks that make it a time or a price; a word; or a row of pegs.
_MAYBE_A_CODE = re.compile(
    rf"\d+(?:[.,:/]\d+)*|[A-Za-z]+|[{''.join(colour.peg for colour in COLOURS)}]+"
)
_PASTED = N_(
    "That came as text: type / and pick the command from the list, or tap `/hitblow help`."
)
_NOT_TYPED = N_("Guesses go in private, since everyone can read this chat: use the buttons.")
_NO_GAME = N_("Tap Play, or run `/hitblow play`, to see every game.")
_ACTIONS = {"help": show_help, "stop": stop_game} | {
    word: action for mode in MODES if mode.typing for word, action in mode.typing.words.items()
}


async def answer(app: App, message: TypedMessage, text: str, games: Games) -> None:
    """Answer text that was said to the bot. If it expects no answer, only a move gets one."""
    word = word_in(clean(text))
    if message.replied_to and word != "help" and not _QUESTION.search(fold(text)):
        games[0].game.check_player(message.player)
    if word:
        message.expects_answer |= any(_is_a_move_in(r.game, word, message.player) for r in games)
        if message.expects_answer:
            await _ACTIONS[word](app, message)
        return
    is_played = await make_move(app, message, _BEFORE_A_MOVE.sub("", text), games)
    if not is_played and (code := _only_code_in(text, games)):
        is_played = await make_move(app, message, code, games)
    if not is_played and message.expects_answer:
        await _advise(app, message, text, games)


async def make_move(app: App, message: TypedMessage, text: str, games: Games) -> bool:
    """Make the move that some text stands for, and say whether it was one.

    A code goes to a game in which people guess, before any other can take it for a score.
    """
    for record in sorted(games, key=lambda record: not _is_a_guess(record.game, text)):
        if not (typing := mode_of(record.game).typing):
            if message.addressed and _is_a_guess(record.game, text):
                await message.post(Page([message.language(_NOT_TYPED)]))
                return True
            continue
        is_a_move = partial(typing.is_a_move, record.game, text, message.expects_answer)
        if await app.solver.compute(message, record.game.rules, is_a_move):
            message.expects_answer = True
            try:
                await typing.make_move(app, message, record, text)
            except Refusal:
                # Beside a game that is open to all, a number that is no move is just a number.
                if message.addressed or not record.game.admits(EVERYONE):
                    raise
            return True
    return False


async def _advise(app: App, message: TypedMessage, text: str, games: Games) -> None:
    """Tell someone whose text meant nothing what they can do."""
    if _QUESTION.search(fold(text)):
        await show_help(app, message)
        return
    meant = (r.game for r in games if message.replied_to or r.game.counts_toward_channel_limit)
    sentence, rows = _NO_GAME, [start_buttons(message.language)]
    if clean(text).startswith(("/hitblow", "</hitblow")):
        sentence, rows = _PASTED, []
    elif going := next((game for game in meant if not game.outcome), None):
        typing = mode_of(going).typing
        sentence, rows = typing.advice if typing else _NOT_TYPED, []
    await message.post(Page([message.language(sentence)], rows))


def _is_a_move_in(game: Game, word: str, player: int) -> bool:
    typing = mode_of(game).typing
    return player in game.owners if word == "stop" else bool(typing and word in typing.words)


def _only_code_in(text: str, games: Games) -> str | None:
    """Return the code in a sentence such as "is it 1234?", unless it holds none or several."""
    hunts = [record.game for record in games if isinstance(record.game, Hunt)]
    codes = {
        part
        for part in _MAYBE_A_CODE.findall(normalize("NFKC", text))
        if any(guessing.is_a_move(game, part, addressed=False) for game in hunts)
    }
    return codes.pop() if len(codes) == 1 else None


def _is_a_guess(game: Game, text: str) -> bool:
    if not isinstance(game, Hunt):
        return False
    return game.variant.allows(text) or guessing.is_a_move(game, text, addressed=False)
