"""What typed text asks for. Whatever is said to the bot gets an answer, and chat gets silence."""

import re
from collections.abc import Sequence
from functools import partial
from inspect import Parameter, signature
from itertools import chain

from cogs.hitblow.features.help import help, start_buttons
from cogs.hitblow.listeners.clicks import use_control
from cogs.hitblow.play import guessing
from cogs.hitblow.play.app import App
from cogs.hitblow.play.mode import Subcommand
from cogs.hitblow.storage.records import MODE_NAMES, Record
from cogs.hitblow.transport.requests import MessageRequest
from cogs.hitblow.ui.ids import plain_id, read_id
from cogs.hitblow.ui.options import variant_of
from cogs.hitblow.ui.page import Button, Page
from hitblow.games.game import EVERYONE, Audience, Game
from hitblow.games.hunt import Hunt
from hitblow.notation import clean, fold
from hitblow.refusals import Refusal
from hitblow.text.language import N_

Games = Sequence[Record[Game]]

_HELP = ("help", "ヘルプ", "帮助", "幫助", "說明", "도움말", "помощь")
_QUESTION = re.compile(r"\?$|^(?:how|what|why|who|where|which)\b")
_BEFORE_A_MOVE = re.compile(r"^(?:guess|reply)\b[\s:]*(?=\S)", re.IGNORECASE)
_PASTED = N_(
    "That came as text: type / and pick the command from the list, or tap `/hitblow help`."
)
_NOT_TYPED = N_("Guesses go in private, since everyone can read this chat: use the buttons.")
_NO_GAME = N_("Tap Play, or run `/hitblow play`, to see every game.")


class Sayings:
    """Works out what a typed message asks for, and does it."""

    def __init__(self, app: App, subcommands: Sequence[Subcommand]) -> None:
        self._app, self._commands = app, {each.name: each for each in subcommands}
        self._words = {k: v for m in app.modes if m.typing for k, v in m.typing.words.items()}

    async def answer(self, request: MessageRequest, text: str, games: Games) -> None:
        """Answer text that was said to the bot: as a move, a button, a command or a question."""
        app, word = self._app, _letters(clean(text))
        if word in _HELP:
            await help.action(app, request)
            return
        if request.replied_to and not _QUESTION.search(fold(text)):
            games[0].game.check_player(request.player)
        if word in self._words:
            await self._words[word](app, request)
        elif not (
            await self.move(request, _BEFORE_A_MOVE.sub("", text), games)
            or await self._press(request, word, games)
            or await self._run(request, text)
        ):
            going = [
                r
                for r in games
                if (request.replied_to or r.game.counts_toward_channel_limit) and not r.game.outcome
            ]
            await self._advise(request, text, going)

    async def move(self, request: MessageRequest, text: str, games: Games) -> bool:
        """Make the move that some text stands for, and say whether it was one.

        A code goes to a game in which people guess, before any other can take it for a score.
        """
        for record in sorted(games, key=lambda record: not _is_a_guess(record.game, text)):
            if not (typing := self._app.mode_of(record.game).typing):
                if request.addressed and _is_a_guess(record.game, text):
                    await request.post(Page([request.language(_NOT_TYPED)]))
                    return True
                continue
            is_a_move = partial(typing.is_a_move, record.game, text, request.addressed)
            if await self._app.solver.compute(request, record.game.rules, is_a_move):
                request.is_move = True
                try:
                    await typing.make_move(self._app, request, record, text)
                except Refusal:
                    # Beside a game that is open to all, a number that is no move is just a number.
                    if request.addressed or not record.game.admits(EVERYONE):
                        raise
                return True
        return False

    async def _press(self, request: MessageRequest, word: str, games: Games) -> bool:
        """Press the button whose label was typed, and say whether there is one."""
        for record in games[:3] if word.isalpha() else ():
            for control in chain(*(await self._app.draw(record)).rows):
                is_said = isinstance(control, Button) and _letters(control.label) == word
                if is_said and (target := read_id(control.id)).game_id:
                    request.target, request.value = target, target.value
                    await use_control(self._app, request, record.id)
                    return True
        return False

    async def _run(self, request: MessageRequest, text: str) -> bool:
        """Run the command whose name was typed, and say whether there is one.

        It can be followed by one value, if the command needs one.
        """
        name, _space, value = clean(text).partition(" ")
        if not (command := self._commands.get(name)):
            return False
        _app, _request, *options = signature(command.action).parameters.values()
        needed = {each.name: value for each in options if each.default is Parameter.empty}
        if len(needed.keys() - {"variant"}) != bool(value):
            return False
        private = [m for m in self._app.modes if m.game.audience is Audience.PRIVATE]
        if mode := next((mode for mode in private if command in mode.commands), None):
            _, start = request.language, plain_id("home", MODE_NAMES[mode.game])
            await request.post(Page([_(mode.pitch)], [[Button(_("Play"), start)]]))
        else:
            rules = {"variant": variant_of()} if "variant" in needed else {}
            await command.action(self._app, request, **needed | rules)
        return True

    async def _advise(self, request: MessageRequest, text: str, games: Games) -> None:
        """Tell someone whose text meant nothing what they can do."""
        if _QUESTION.search(fold(text)):
            await help.action(self._app, request)
            return
        sentence, rows = _NO_GAME, [start_buttons(request.language)]
        if clean(text).startswith(("/hitblow", "</hitblow")):
            sentence, rows = _PASTED, []
        elif games:
            typing = self._app.mode_of(games[0].game).typing
            sentence, rows = typing.advice if typing else _NOT_TYPED, []
        await request.post(Page([request.language(sentence)], rows))


def _letters(text: str) -> str:
    """Reduce text to its letters and digits, in lower case."""
    return re.sub(r"[\W_]", "", fold(text))


def _is_a_guess(game: Game, text: str) -> bool:
    if not isinstance(game, Hunt):
        return False
    return game.variant.allows(text) or guessing.is_a_move(game, text, addressed=False)
