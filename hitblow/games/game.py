"""A game as plain facts. A move is a function from one game to the next."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from hitblow.refusals import Reason, Refusal
from hitblow.rules import Clue, Rules, Score

BOT = 0  # the bot's place among player ids


class Mode(StrEnum):
    THINK = "think"


class Outcome(StrEnum):
    FOUND = "found"
    REVEALED = "revealed"
    RESIGNED = "resigned"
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
    secret: str | None = None  # the player's own, once it is found or revealed
    guess: str | None = None  # the bot's guess, waiting for an answer
    total_first: bool = False  # scores are said as "right, placed"
    lies: int = 0  # false answers allowed
    assisted: bool = False  # the solver was asked to help

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(Clue(turn.guess, turn.score) for turn in self.turns)

    def check_live(self, *modes: Mode) -> None:
        """Refuse a move on a finished game, or one meant for other `modes`."""
        if self.outcome:
            raise Refusal(Reason.GAME_OVER)
        if modes and self.mode not in modes:
            raise Refusal(Reason.WRONG_MODE)

    def admits(self, player: int) -> bool:
        return player == self.player

    def check_player(self, player: int) -> None:
        if not self.admits(player):
            raise Refusal(Reason.NOT_YOUR_GAME, player=self.player)

    def ended(self, outcome: Outcome) -> "Game":
        return replace(self, outcome=outcome, guess=None)


Move = Callable[[Game], Game]
