"""A score in words, which unlike a button does not name the guess that it answers."""

import asyncio

from discord.utils import snowflake_time

from cogs.hitblow.play import answers, moves
from cogs.hitblow.play.app import App
from cogs.hitblow.storage.records import Record
from cogs.hitblow.transport.requests import Request
from hitblow.games.bot_guesses import BotGuesses
from hitblow.refusals import Reason, Refusal
from hitblow.scores import could_be_chat, holds_a_score
from hitblow.text.language import N_
from hitblow.text.terms import answered

_SETTLE_SECONDS, _CROSSING_SECONDS = 0.2, 10
_MAYBE_CHAT = {Reason.HALF_A_SCORE, Reason.CODE_FOR_SCORE}  # a slip only if it is said to the bot


def is_a_move(game: BotGuesses, text: str, addressed: bool) -> bool:
    """Say whether some text is meant as a score, even an impossible one."""
    if not addressed and could_be_chat(text):
        return False
    try:
        game.reading(text)
    except Refusal as refusal:
        if refusal.reason is Reason.NOT_A_SCORE:
            return addressed and holds_a_score(text)
        return addressed or not (refusal.reason in _MAYBE_CHAT or text.isdecimal())
    return True


async def give_score(
    app: App, request: Request, record: Record[BotGuesses], text: str, turn: int | None = None
) -> None:
    """Score the waiting guess in words or, given a `turn`, correct that turn."""
    me, game = request.player, record.game
    (game.check_player if turn else game.check_move)(me)  # a reveal can still be corrected
    await app.solver.compute(request, game.rules, lambda: game.reading(text))  # refuse it early
    number = len(game.turns) + 1 if turn is None else turn
    if number == len(game.turns) + 1:
        game.check_asking(me)
        turn, record = None, await _check_guess_was_seen(app, request, record)

    def echo(game: BotGuesses) -> list[str]:
        """Say how the words were read, so that a misreading is caught at once."""
        _ = app.drawer.language_of(record)
        return [f"-# {answered(game, number, _)}"] if number <= len(game.turns) else []

    await moves.play(app, request, record, lambda game: game.told(me, text, turn), notes=echo)


async def _check_guess_was_seen(
    app: App, request: Request, record: Record[BotGuesses]
) -> Record[BotGuesses]:
    """Return the game, or refuse a score that was sent before its guess was shown."""
    latest = record
    if not record.shown:
        await asyncio.sleep(_SETTLE_SECONDS)  # its board may be on the way
        latest = (await app.store.get(record.id)).of(BotGuesses)
    if not latest.shown:
        await answers.show(app, request, latest)
    elif latest.revision == record.revision and not _crossed_with_board(request, latest):
        return latest
    raise Refusal(N_("I did not count that, as you had not seen my latest guess yet."))


def _crossed_with_board(request: Request, record: Record[BotGuesses]) -> bool:
    """Say whether a request was sent just before the board, as a repeated score is."""
    board_later_by = snowflake_time(record.message_id or 0) - snowflake_time(request.id)
    return 0 < board_later_by.total_seconds() < _CROSSING_SECONDS
