"""Crack: the bot holds a secret, and anyone may guess."""

from dataclasses import replace

from hitblow.games.game import GUESS_LIMIT, Game, Mode, Outcome
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Rules, is_win


def start(rules: Rules, player: int, seed: int, secret: str) -> Game:
    return Game(Mode.CRACK, rules, player, seed, secret=secret)


def guess(game: Game, by: int, text: str) -> Game:
    game.check_move(by, Mode.CRACK, Mode.DAILY)
    game = game.with_guess_by(by, text)
    if is_win(game.clues[-1]):
        return game.ended(Outcome.FOUND, winner=by)
    return game.ended(Outcome.OUT_OF_TURNS) if len(game.turns) >= GUESS_LIMIT else game


def take_hint(game: Game) -> Game:
    game.check_live()
    if game.mode is not Mode.CRACK:
        raise Refusal(Reason.NO_HINTS)
    return replace(game, assisted=True)
