"""The rules of play: a module for each mode, and here what every mode can be asked."""

from dataclasses import replace

from hitblow.games import think
from hitblow.games.game import Game, Outcome
from hitblow.strategies import Question


def question(game: Game) -> Question | None:
    """What to ask the solver, if it is the bot's turn to guess."""
    return None if game.outcome else think.question(game)


def with_guess(game: Game, guess: str) -> Game:
    """Play the solver's reply to `question`."""
    return replace(game, guess=guess)


def stop(game: Game, by: int, *, moderator: bool = False) -> Game:
    game.check_live()
    if not moderator:
        game.check_player(by)
    return game.ended(Outcome.STOPPED)


def time_out(game: Game) -> Game:
    """End a game that nobody has moved in for too long."""
    return game.ended(Outcome.TIMED_OUT)


def take_turn(game: Game) -> Game:
    """The game after the bot's guess, if one is due. This blocks while the solver searches."""
    asked = question(game)
    return with_guess(game, asked.guess()) if asked else game
