"""A game as plain facts. A move is a function from one game to the next."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from hitblow.notation import parse_code
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Clue, Rules, Score, score

BOT, FORGOTTEN = 0, -1  # stand-ins for a player's id
GUESS_LIMIT = 12  # for people. A review of that many guesses still fits in one message.


class Mode(StrEnum):
    THINK = "think"
    CRACK = "crack"
    DUEL = "duel"
    DAILY = "daily"


class Outcome(StrEnum):
    FOUND = "found"
    REVEALED = "revealed"
    RESIGNED = "resigned"
    DECLINED = "declined"
    OUT_OF_TURNS = "out_of_turns"
    STOPPED = "stopped"
    TIMED_OUT = "timed_out"


class Turn(NamedTuple):
    guess: str
    score: Score
    by: int = BOT


@dataclass(frozen=True, slots=True)
class Game:
    mode: Mode
    rules: Rules
    player: int  # who started it
    seed: int = 0
    turns: tuple[Turn, ...] = ()
    outcome: Outcome | None = None
    winner: int | None = None
    # The bot's in crack and the daily; otherwise the player's, once the bot knows it.
    secret: str | None = field(default=None, repr=False)
    assisted: bool = False  # the solver gave a hint, or worked round a lie

    guess: str | None = None  # think: the bot's guess, waiting for an answer
    total_first: bool = False  # think: scores are said as "right, placed"
    lies: int = 0  # think: false answers allowed

    opponent: int | None = None  # duel
    opponent_secret: str | None = field(default=None, repr=False)
    level: str | None = None  # duel: how well the bot plays

    day: str | None = None  # daily: an ISO date

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(Clue(turn.guess, turn.score) for turn in self.turns)

    def clues_for(self, guesser: int) -> tuple[Clue, ...]:
        """What is known of the secret that this guesser is after. Only a duel has two."""
        if self.mode is not Mode.DUEL:
            return self.clues
        return tuple(Clue(turn.guess, turn.score) for turn in self.turns if turn.by == guesser)

    def target_of(self, guesser: int) -> str:
        rival = self.mode is Mode.DUEL and guesser == self.player
        secret = self.opponent_secret if rival else self.secret
        assert secret is not None
        return secret

    def with_guess_by(self, guesser: int, text: str) -> "Game":
        """Score a new guess against a secret that the game holds."""
        guess = parse_code(text, self.rules)
        for turn, clue in enumerate(self.clues_for(guesser), 1):
            if clue.guess == guess:
                raise Refusal(Reason.REPEATED_GUESS, turn=turn)
        scored = Turn(guess, score(self.target_of(guesser), guess), guesser)
        return replace(self, turns=(*self.turns, scored))

    def check_move(self, by: int, *modes: Mode) -> None:
        """Refuse a move on a finished game, one meant for other `modes`, or a stranger's."""
        self.check_live()
        if self.mode not in modes:
            raise Refusal(Reason.WRONG_MODE)
        self.check_player(by)

    def check_live(self) -> None:
        if self.outcome:
            raise Refusal(Reason.GAME_OVER)

    def admits(self, player: int) -> bool:
        return self.mode is Mode.CRACK or player in (self.player, self.opponent)

    def check_player(self, player: int) -> None:
        if not self.admits(player):
            raise Refusal(Reason.NOT_YOUR_GAME, player=self.player)

    def ended(self, outcome: Outcome, winner: int | None = None) -> "Game":
        return replace(self, outcome=outcome, winner=winner, guess=None)


Move = Callable[[Game], Game]
