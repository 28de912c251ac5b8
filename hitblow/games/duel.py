"""A duel: each side has a secret, and they take turns. The challenger goes first."""

from dataclasses import dataclass, field, replace
from typing import Self

from hitblow.games.game import BOT, EVERYONE, FORGOTTEN, BotPlays, Outcome, Result, Seat
from hitblow.games.hunt import ChosenSecret
from hitblow.refusals import Reason, Refusal
from hitblow.rules import is_win
from hitblow.solver.strategies import VARIED_GREEDY, Question

LEVELS = {"easy": "random", "normal": VARIED_GREEDY, "perfect": "best"}


@dataclass(frozen=True, kw_only=True)
class Duel(ChosenSecret, BotPlays):
    opponent: int  # EVERYONE, while a challenge is open to anyone
    opponent_secret: str | None = field(default=None, repr=False)
    level: str | None = None  # how well the bot plays, if it is the opponent
    is_repeat: bool = False  # of a challenge that was made a moment ago
    was_open: bool = False  # to anyone, until the opponent accepted

    @property
    def owners(self) -> tuple[int, int]:
        return self.player, self.opponent

    @property
    def is_quick(self) -> bool:
        return self.opponent != BOT

    @property
    def committed(self) -> tuple[int, ...]:
        return self.owners if self.opponent_secret else (self.player,)

    @property
    def to_move(self) -> int | None:
        """Whose turn it is, once both secrets are in."""
        if self.outcome or not self.has_begun:
            return None
        return self.owners[len(self.turns) % 2]

    @property
    def has_begun(self) -> bool:
        return bool(self.secret and self.opponent_secret)

    @property
    def counts(self) -> bool:
        """Whether the duel counts in the statistics, which it does once both sides have guessed.

        Otherwise wins could be farmed by resigning.
        """
        return len(self.turns) >= 2

    def rival(self, player: int) -> int:
        return self.opponent if player == self.player else self.player

    def secret_of(self, player: int) -> str | None:
        """Return the secret that a player chose. Someone who is not a duellist has none."""
        return {self.player: self.secret, self.opponent: self.opponent_secret}.get(player)

    def target_of(self, guesser: int) -> str:
        secret = self.opponent_secret if guesser == self.player else self.secret
        assert secret is not None
        return secret

    def question(self) -> Question | None:
        if self.level is None or self.to_move != BOT:
            return None
        return Question(self.rules, self.clues_for(BOT), LEVELS[self.level], self.seed)

    def with_bots_guess(self, code: str) -> Self:
        return self.guessed(BOT, code)

    def admits(self, player: int) -> bool:
        return player in self.owners or self.opponent == EVERYONE

    def check_player(self, player: int) -> None:
        if not self.admits(player):
            reason = Reason.CHALLENGE_TAKEN if self.was_open else Reason.NOT_YOUR_DUEL
            raise Refusal(reason, player=self.player, opponent=self.opponent)

    def awaits_secret_from(self, player: int) -> bool:
        return self.admits(player) and not self.secret_of(player)

    def check_choosing(self, by: int) -> None:
        self.check_move(by)
        if self.secret_of(by):
            raise Refusal(Reason.SECRET_CHOSEN)

    def with_secret(self, by: int, text: str) -> Self:
        """Set a player's secret. For the opponent, this is also how the challenge is accepted."""
        self.check_choosing(by)
        secret = self.variant.parse(text)
        if by == self.player:
            return replace(self, secret=secret)
        was_open = self.opponent == EVERYONE
        return replace(self, opponent=by, opponent_secret=secret, was_open=was_open)

    def check_turn(self, by: int) -> None:
        self.check_move(by)
        if self.to_move != by:
            raise Refusal(Reason.NOT_STARTED if self.to_move is None else Reason.NOT_YOUR_TURN)

    def stopped(self, by: int, *, moderator: bool = False) -> Self:
        """Resign for a duellist or, before play has begun, call the duel off at no cost."""
        stopped = super().stopped(by, moderator=moderator)
        if by in self.owners and self.to_move is not None:
            return self.ended(Outcome.RESIGNED, winner=self.rival(by))
        declines = by == self.opponent and not self.opponent_secret
        return self.ended(Outcome.DECLINED) if declines else stopped

    def is_lost_by_stopping(self, player: int) -> bool:
        return player in self.owners and self.counts and not self.outcome

    def timed_out(self) -> Self:
        """End the duel. Whoever let their turn go by loses."""
        absent = self.to_move
        return self.ended(Outcome.TIMED_OUT, None if absent is None else self.rival(absent))

    def without(self, player: int) -> Self:
        if not self.outcome:
            return self.stopped(player).without(player)
        opponent = FORGOTTEN if self.opponent == player else self.opponent
        return replace(super().without(player), opponent=opponent)

    def seat(self, player: int) -> Seat:
        # No guesses are counted: a duel cuts the longer hunt short, which would flatter the mean.
        if self.winner is not None and self.counts:
            return Seat(player, Result.WON if self.winner == player else Result.LOST)
        played_out = self.outcome in (Outcome.FOUND, Outcome.OUT_OF_TURNS)
        return Seat(player, Result.DRAWN if played_out else None)

    def _judged(self) -> Self:
        if len(self.turns) % 2:
            return self  # the second player always gets the equalising turn
        finders = [side for side in self.owners if is_win(self.clues_for(side)[-1])]
        if finders:
            return self.ended(Outcome.FOUND, winner=finders[0] if len(finders) == 1 else None)
        return self.ended(Outcome.OUT_OF_TURNS) if len(self.turns) >= 2 * self.limit else self
