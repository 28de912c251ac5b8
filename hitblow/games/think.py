"""The main game: a player thinks of a secret and answers the bot's guesses."""

from dataclasses import dataclass, replace
from typing import Self

from hitblow.deduction import MAX_LIES, counts
from hitblow.games.game import BotGuesses, Game, Outcome, Result, Seat, Turn
from hitblow.lies import false_turns
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Score, is_win, score
from hitblow.scores import Reading, check_score, read_score
from hitblow.solver.strategies import Question

# Only correction after correction gets this far. It keeps the board and the proof small.
MAX_TURNS = 20


@dataclass(frozen=True, kw_only=True)
class Think(Game, BotGuesses):
    guess: str | None = None  # the bot's, waiting for an answer
    forgiven: int = 0  # how many of the lies were allowed only after a call-out
    claimed: bool = False  # the guess was called right, which waits to be confirmed
    b_is_hit: bool = False  # the player writes B for a bull or a black peg

    @property
    def called_out(self) -> bool:
        """Whether play has halted, because no code fits or a wrong guess was accepted."""
        if self.outcome or self.guess:
            return False
        return any(map(is_win, self.clues)) or not counts(self.rules, self.clues, self.lies)[-1]

    @property
    def can_forgive(self) -> bool:
        return not self._allowing(MAX_LIES).called_out

    @property
    def can_undo(self) -> bool:
        return self.outcome in (None, Outcome.FOUND) and bool(self.turns or self.claimed)

    def question(self) -> Question | None:
        if self.outcome or self.guess or self.called_out:
            return None
        return Question(self.rules, self.clues, "best", self.seed, self.lies)

    def with_bots_guess(self, code: str) -> Self:
        return replace(self, guess=code)

    def check_asking(self, by: int) -> str:
        """The guess that waits for this player's score."""
        self.check_move(by)
        if self.guess is None:
            raise Refusal(Reason.NO_GUESS_WAITING)
        return self.guess

    def answered(self, by: int, said: Score) -> Self:
        guess = self.check_asking(by)
        check_score(said, self.rules)
        return self._judged((*self.turns, Turn(guess, said)), confirmed=self.claimed)

    def reading(self, text: str) -> Reading:
        return read_score(text, self.rules, self.total_first, self.b_is_hit)

    def told(self, by: int, text: str, turn: int | None = None) -> Self:
        """Answer in words or, given a `turn`, correct that turn."""
        said, b_is_hit = self.reading(text)
        game = replace(self, b_is_hit=b_is_hit)
        return game.answered(by, said) if turn is None else game.corrected(by, turn, said)

    def answered_truly(self, secret: str) -> Self:
        """Score the waiting guess for the player. The secret stays out of the game."""
        assert self.guess is not None
        return self.answered(self.player, score(secret, self.guess))

    def corrected(self, by: int, turn: int, said: Score) -> Self:
        """Change the answer of an earlier turn, counted from 1. The later ones stand."""
        self.check_move(by)
        turns = self.rescored(turn, said)
        check_score(said, self.rules)
        return self._judged(turns)

    def undone(self, by: int) -> Self:
        """Take back the last answer, even one that ended the game."""
        self.check_player(by)
        if not self.can_undo:
            raise Refusal(Reason.GAME_OVER if self.outcome else Reason.NOTHING_TO_UNDO)
        if self.claimed:
            return replace(self, claimed=False)
        before = replace(self, outcome=None, secret=None)._judged(self.turns[:-1])
        if before.outcome or before.guess or before.called_out:  # corrected turns can conflict
            return before
        return replace(before, guess=self.turns[-1].guess)

    def forgiving(self, by: int) -> Self:
        """Carry on from a call-out, taking as few answers to be false as it must."""
        self._check_called_out(by)
        for game in map(self._allowing, range(self.lies + 1, MAX_LIES + 1)):
            if not game.called_out:
                return game
        raise Refusal(Reason.NO_CANDIDATES)

    def stopped(self, by: int, *, moderator: bool = False) -> Self:
        stopped = super().stopped(by, moderator=moderator)
        return self.ended(Outcome.RESIGNED) if by == self.player and self.called_out else stopped

    def revealed(self, by: int, text: str) -> Self:
        if self.claimed and self.palette.read(text) == self.guess:
            return self.answered(by, Score(self.rules.length, 0))
        self._check_called_out(by)
        self.palette.read(text)
        try:
            secret = self.palette.parse(text)
        except Refusal as why:
            # It may be a slip of the finger, so the game stays open.
            raise Refusal(Reason.SECRET_BREAKS_RULES, why=why) from None
        return replace(self.ended(Outcome.REVEALED), secret=secret)

    def ended(self, outcome: Outcome, winner: int | None = None) -> Self:
        return replace(self, outcome=outcome, guess=None, claimed=False)

    def seat(self, player: int) -> Seat:
        # There is no verdict, because a slip looks like a lie.
        fair = self.outcome is Outcome.FOUND and not self.lies
        return Seat(player, Result.PLAYED if self.turns else None, len(self.turns) if fair else 0)

    def _allowing(self, lies: int) -> Self:
        more = replace(self, lies=lies, forgiven=self.forgiven + lies - self.lies)
        return more._judged(self.turns)

    def _judged(self, turns: tuple[Turn, ...], confirmed: bool = False) -> Self:
        """The game with these answers: over if they claim a win that can be true."""
        game = replace(self, turns=turns, guess=None, claimed=False)
        for index, clue in enumerate(game.clues):
            if not is_win(clue) or len(false := false_turns(clue.guess, game.clues)) > game.lies:
                continue
            if false and not confirmed:  # the win may be the lie, so blame no other turn yet
                others = (*turns[:index], *turns[index + 1 :])
                return replace(game, turns=others, guess=clue.guess, claimed=True)
            return replace(game.ended(Outcome.FOUND), secret=clue.guess, turns=turns[: index + 1])
        if len(turns) >= MAX_TURNS and not game.called_out:
            return game.ended(Outcome.OUT_OF_TURNS)
        return game

    def _check_called_out(self, by: int) -> None:
        self.check_move(by)
        if not self.called_out:
            raise Refusal(Reason.NOT_CALLED_OUT)
