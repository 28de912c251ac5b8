"""A duel: each side has a secret, and they take turns. The challenger goes first."""

from dataclasses import replace

from hitblow.games.game import BOT, FORGOTTEN, GUESS_LIMIT, Game, Mode, Outcome
from hitblow.notation import parse_code
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Rules, is_win
from hitblow.strategies import Question

LEVELS = {"easy": "random", "normal": "greedy", "perfect": "best"}


def challenge(rules: Rules, player: int, seed: int, opponent: int) -> Game:
    if opponent in (player, FORGOTTEN):
        raise Refusal(Reason.BAD_OPPONENT)
    return Game(Mode.DUEL, rules, player, seed, opponent=opponent)


def challenge_bot(rules: Rules, player: int, seed: int, secret: str, level: str) -> Game:
    return replace(challenge(rules, player, seed, BOT), opponent_secret=secret, level=level)


def sides(game: Game) -> tuple[int, int]:
    assert game.opponent is not None
    return game.player, game.opponent


def rival(game: Game, player: int) -> int:
    first, second = sides(game)
    return second if player == first else first


def has_secret(game: Game, player: int) -> bool:
    return bool(game.secret if player == game.player else game.opponent_secret)


def to_move(game: Game) -> int | None:
    """Whose turn it is, once both secrets are in."""
    if game.outcome or not (game.secret and game.opponent_secret):
        return None
    return sides(game)[len(game.turns) % 2]


def question(game: Game) -> Question | None:
    if game.level is None or to_move(game) != BOT:
        return None
    return Question(game.rules, game.clues_for(BOT), LEVELS[game.level], game.seed)


def check_choosing(game: Game, by: int) -> None:
    game.check_move(by, Mode.DUEL)
    if has_secret(game, by):
        raise Refusal(Reason.SECRET_CHOSEN)


def choose_secret(game: Game, by: int, text: str) -> Game:
    """For the opponent, this is also how the challenge is accepted."""
    check_choosing(game, by)
    secret = parse_code(text, game.rules)
    if by == game.player:
        return replace(game, secret=secret)
    return replace(game, opponent_secret=secret)


def check_turn(game: Game, by: int) -> None:
    game.check_move(by, Mode.DUEL)
    if to_move(game) != by:
        raise Refusal(Reason.NOT_STARTED if to_move(game) is None else Reason.NOT_YOUR_TURN)


def guess(game: Game, by: int, text: str) -> Game:
    check_turn(game, by)
    game = game.with_guess_by(by, text)
    if len(game.turns) % 2:
        return game  # the second player always gets the equalising turn
    finders = [side for side in sides(game) if is_win(game.clues_for(side)[-1])]
    if finders:
        return game.ended(Outcome.FOUND, winner=finders[0] if len(finders) == 1 else None)
    return game.ended(Outcome.OUT_OF_TURNS) if len(game.turns) >= 2 * GUESS_LIMIT else game


def withdraw(game: Game, by: int) -> Game:
    """Resign or, before play has begun, call it off at no cost."""
    if to_move(game) is not None:
        return game.ended(Outcome.RESIGNED, winner=rival(game, by))
    return game.ended(Outcome.STOPPED if by == game.player else Outcome.DECLINED)


def time_out(game: Game) -> Game:
    """Whoever let their turn go by loses."""
    absent = to_move(game)
    return game.ended(Outcome.TIMED_OUT, winner=None if absent is None else rival(game, absent))
