"""The rules of play: a module for each mode, and here what any game can be asked."""

from dataclasses import replace

from hitblow.games import crack, duel, think
from hitblow.games.game import BOT, Game, Mode, Outcome
from hitblow.refusals import Reason, Refusal
from hitblow.strategies import Question


def question(game: Game) -> Question | None:
    """What to ask the solver, if it is the bot's turn to guess."""
    if game.mode is Mode.THINK:
        return think.question(game)
    return duel.question(game) if game.mode is Mode.DUEL else None


def with_guess(game: Game, code: str) -> Game:
    """Play the solver's reply to `question`."""
    return replace(game, guess=code) if game.mode is Mode.THINK else guess(game, BOT, code)


def take_turn(game: Game) -> Game:
    """The game after the bot's guess, if one is due. This blocks while the solver searches."""
    asked = question(game)
    return with_guess(game, asked.guess()) if asked else game


def guess(game: Game, by: int, text: str) -> Game:
    return (duel.guess if game.mode is Mode.DUEL else crack.guess)(game, by, text)


def stop(game: Game, by: int, *, moderator: bool = False) -> Game:
    game.check_live()
    if by not in (game.player, game.opponent):
        if not moderator:
            raise Refusal(Reason.NOT_YOUR_GAME, player=game.player)
    elif game.mode is Mode.DUEL:
        return duel.withdraw(game, by)
    return game.ended(Outcome.STOPPED)


def time_out(game: Game) -> Game:
    """End a game that nobody has moved in for too long."""
    return duel.time_out(game) if game.mode is Mode.DUEL else game.ended(Outcome.TIMED_OUT)
