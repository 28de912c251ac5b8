"""What the modes share in which people guess and the bot scores."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from hitblow.games.game import Game, Outcome, Turn
from hitblow.knowledge import History, Knowledge
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Clue, Score, is_win, score

GUESS_LIMIT = 12  # A review of that many guesses still fits in one message.


def points_for(guesses: int) -> int:
    return GUESS_LIMIT + 1 - guesses


@dataclass(frozen=True, kw_only=True)
class Hunt(Game):
    """A game in which people guess and the bot scores.

    Unless a mode says otherwise, there is one secret, and the first to find it wins.
    """

    limit: ClassVar[int] = GUESS_LIMIT

    @property
    def is_reviewable(self) -> bool:
        return bool(self.outcome and self.turns)

    @property
    def has_begun(self) -> bool:
        return True

    def is_reviewable_by(self, player: int) -> bool:
        return self.is_reviewable and bool(self.clues_for(player) or not self.hides_guesses)

    def clues_for(self, guesser: int) -> tuple[Clue, ...]:
        """Return the clues that a guesser has about the secret that they are hunting."""
        return tuple(Clue(turn.guess, turn.score) for turn in self.turns if turn.by == guesser)

    def knowledge(self, guesser: int) -> Knowledge:
        """Return what a guesser knows now."""
        return Knowledge(self.clues_for(guesser))

    def history(self, guesser: int) -> History:
        """Return how a guesser's hunt went, for its review."""
        return History(self.clues_for(guesser), self.target_of(guesser))

    def rounds_guessed_in(self, player: int) -> dict[int, tuple[tuple[Clue, ...], str]]:
        """Return a player's clues and the secret, for each finished round that they guessed in."""
        return {}

    def ruled_out_for(self, player: int) -> set[str]:
        if not (self.shows_help and self.clues_for(player)):
            return set()
        return set(self.rules.symbols) - self.knowledge(player).candidates(self.rules).symbols()

    def guesses_left(self, guesser: int) -> int:
        return self.limit - len(self.clues_for(guesser))

    def target_of(self, guesser: int) -> str:
        """Return the secret that a guesser is hunting."""
        assert self.secret is not None
        return self.secret

    def answer(self, guess: str, by: int) -> Score:
        """Return the score that the bot gives for a guess."""
        return score(self.target_of(by), guess)

    def check_turn(self, by: int) -> None:
        """Refuse a player who may not guess now."""
        self.check_move(by)

    def takes_a_guess_from(self, player: int) -> bool:
        """Say whether a player may guess now."""
        try:
            self.check_turn(player)
        except Refusal:
            return False
        return True

    def guessed(self, by: int, text: str) -> Self:
        """Score a typed guess, and return the game with that turn added."""
        self.check_turn(by)
        guess = self.variant.parse(text)
        for turn, clue in enumerate(self.clues_for(by), 1):
            if clue.guess == guess and not self.lies:  # asking again is a way to test a liar
                raise Refusal(Reason.REPEATED_GUESS, turn=turn)
        scored = Turn(guess, self.answer(guess, by), by)
        return replace(self, turns=(*self.turns, scored))._judged()

    def _judged(self) -> Self:
        """End the game if its latest guess settles it."""
        if is_win(self.clues[-1]):
            return self.ended(Outcome.FOUND, winner=self.turns[-1].by)
        return self.ended(Outcome.OUT_OF_TURNS) if self.guesses_left(self.player) <= 0 else self


class ChosenSecret(Hunt):
    """A hunt in which a person may choose a secret."""

    @abstractmethod
    def awaits_secret_from(self, player: int) -> bool: ...

    @abstractmethod
    def check_choosing(self, by: int) -> None:
        """Refuse someone who has no secret to choose."""

    @abstractmethod
    def with_secret(self, by: int, text: str) -> Self: ...
