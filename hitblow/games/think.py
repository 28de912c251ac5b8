"""The main game: a player thinks of a secret and answers the bot's guesses."""

from dataclasses import replace

from hitblow.deduction import counts
from hitblow.games.game import Game, Mode, Outcome, Turn
from hitblow.lies import false_turns
from hitblow.notation import check_score, read_digits
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Rules, Score, check_code, is_win, score
from hitblow.strategies import Question

# Only correction after correction gets this far. It keeps the board and the proof small.
MAX_TURNS = 20


def start(
    rules: Rules, player: int, seed: int, *, total_first: bool = False, lies: int = 0
) -> Game:
    return Game(Mode.THINK, rules, player, seed, total_first=total_first, lies=lies)


def question(game: Game) -> Question | None:
    if game.outcome or game.guess or called_out(game):
        return None
    return Question(game.rules, game.clues, "best", game.seed, game.lies)


def called_out(game: Game) -> bool:
    """Whether play has halted because no code fits the answers."""
    return not (game.outcome or game.guess or counts(game.rules, game.clues, game.lies)[-1])


def answer(game: Game, by: int, said: Score) -> Game:
    game.check_move(by, Mode.THINK)
    if game.guess is None:
        raise Refusal(Reason.NO_GUESS_WAITING)
    check_score(said, game.rules)
    return _judged(game, (*game.turns, Turn(game.guess, said)))


def answer_truly(game: Game, secret: str) -> Game:
    """Score the waiting guess for the player. The secret stays out of the game."""
    assert game.guess is not None
    return answer(game, game.player, score(secret, game.guess))


def correct(game: Game, by: int, turn: int, said: Score) -> Game:
    """Change the answer of an earlier turn, counted from 1. The later ones stand."""
    game.check_move(by, Mode.THINK)
    if not 1 <= turn <= len(game.turns):
        raise Refusal(Reason.NO_SUCH_TURN)
    check_score(said, game.rules)
    turns = list(game.turns)
    turns[turn - 1] = turns[turn - 1]._replace(score=said)
    return _judged(game, tuple(turns))


def undo(game: Game, by: int) -> Game:
    game.check_move(by, Mode.THINK)
    if not game.turns:
        raise Refusal(Reason.NOTHING_TO_UNDO)
    before = _judged(game, game.turns[:-1])
    if before.outcome or called_out(before):  # after a correction, earlier turns can conflict
        return before
    return replace(before, guess=game.turns[-1].guess)


def allow_lie(game: Game, by: int) -> Game:
    """Carry on from a call-out, taking one of the answers to be false."""
    _check_called_out(game, by)
    if not can_allow_lie(game):
        raise Refusal(Reason.NO_CANDIDATES)
    return _judged(replace(game, lies=1, assisted=True), game.turns)


def can_allow_lie(game: Game) -> bool:
    return counts(game.rules, game.clues, 1)[-1] > 0


def give_up(game: Game, by: int) -> Game:
    _check_called_out(game, by)
    return game.ended(Outcome.RESIGNED)


def reveal(game: Game, by: int, text: str) -> Game:
    _check_called_out(game, by)
    secret = read_digits(text)
    try:
        check_code(secret, game.rules)
    except Refusal as why:
        # It may be a slip of the finger, so the game stays open.
        raise Refusal(Reason.SECRET_BREAKS_RULES, why=why) from None
    return replace(game.ended(Outcome.REVEALED), secret=secret)


def _judged(game: Game, turns: tuple[Turn, ...]) -> Game:
    """The game with these answers: over if they claim a win that can be true."""
    game = replace(game, turns=turns, guess=None)
    for clue in filter(is_win, game.clues):
        if len(false_turns(clue.guess, game.clues)) <= game.lies:
            return replace(game.ended(Outcome.FOUND), secret=clue.guess)
    if len(turns) >= MAX_TURNS and not called_out(game):
        return game.ended(Outcome.OUT_OF_TURNS)
    return game


def _check_called_out(game: Game, by: int) -> None:
    game.check_move(by, Mode.THINK)
    if not called_out(game):
        raise Refusal(Reason.NOT_CALLED_OUT)
