"""What every mode can be asked. A game is plain facts, and a move returns the next game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from hitblow.deduction import counts
from hitblow.refusals import Reason, Refusal
from hitblow.rules import PRESETS, Clue, Rules, Score
from hitblow.solver.strategies import Question
from hitblow.variant import Variant

BOT, FORGOTTEN, EVERYONE = 0, -1, -2  # stand-ins for a player's id
USUAL_IDLE_SECONDS = 30 * 60


class Audience(Enum):
    PRIVATE = "only its player sees it"
    OWNERS = "the channel sees it, and its owners play"
    CHANNEL = "anyone in the channel may play"


class Outcome(StrEnum):
    FOUND = "found"
    REVEALED = "revealed"
    RESIGNED = "resigned"
    DECLINED = "declined"
    OUT_OF_TURNS = "out_of_turns"
    STOPPED = "stopped"
    TIMED_OUT = "timed_out"


class Result(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    SOLVED = "solved"  # with nobody to beat, so it is no win
    PLAYED = "played"


class Turn(NamedTuple):
    guess: str
    score: Score
    by: int = BOT


class Seat(NamedTuple):
    """What a game counts as for one person."""

    player: int
    result: Result | None = None  # None while the game is live, or if it does not count
    guesses: int = 0  # how many it took to find the secret, if that was a fair test
    points: int = 0  # towards the server's standings


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    """What every kind of game has. It is frozen: each move returns a new one."""

    audience: ClassVar[Audience] = Audience.OWNERS
    hides_guesses: ClassVar[bool] = False  # from all but the one who made them
    counts_toward_channel_limit: ClassVar[bool] = True  # in its channel, if it is public
    turns_are_clues: ClassVar[bool] = False  # from elsewhere, and so called that

    rules: Rules
    player: int  # who started it
    seed: int = 0
    colours: bool = False
    total_first: bool = False  # scores are said as "right, placed"
    help: bool = True  # boards count the candidates, and name the digits that are ruled out
    lies: int = 0  # false answers allowed
    turns: tuple[Turn, ...] = ()
    outcome: Outcome | None = None
    winner: int | None = None
    secret: str | None = field(default=None, repr=False)
    deadline: int | None = None  # when it ends by itself, in Unix seconds
    chosen: str = ""  # the starter's choices for new games, to be offered again once this is over

    @abstractmethod
    def seat(self, player: int) -> Seat:
        """Return what the finished game counts as for one of its people."""

    @property
    def variant(self) -> Variant:
        return Variant(self.rules, self.colours)

    @cached_property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(Clue(turn.guess, turn.score) for turn in self.turns)

    @property
    def is_numeron(self) -> bool:
        """Whether the player chose Numer0n, and so expects its words for a score."""
        return self.rules == PRESETS["numeron"]

    def counts_left(self, clues: tuple[Clue, ...]) -> tuple[int, ...]:
        """Count the candidates at the start and after each of these clues."""
        return counts(self.rules, clues, self.lies)

    def makes_way_for(self, new: "Game") -> bool:
        """Say whether this game ends when that one begins in its channel."""
        return False

    @property
    def shows_help(self) -> bool:
        return self.help or bool(self.outcome)

    @property
    def is_quick(self) -> bool:
        """Whether a move or a drawing needs no more than a pass over the codes for each clue."""
        return False

    @property
    def owners(self) -> tuple[int, ...]:
        """The players whose game it is, who may always stop it."""
        return (self.player,)

    @property
    def committed(self) -> tuple[int, ...]:
        """The owners who have agreed to play."""
        return self.owners

    @property
    def nickname(self) -> str:
        """What tells this game apart from others of its kind in a channel, if there can be any."""
        return ""

    @property
    def shared_places(self) -> set[int]:
        """The places that a game for everyone takes in its channel. Each holds one game."""
        return {EVERYONE}

    @property
    def round(self) -> int:
        """The number of the current round, from 1. It is 0 in a game that has no rounds."""
        return 0

    def check_round(self, number: int) -> None:
        """Refuse a move that was begun in a round which has ended since."""
        if number != self.round:
            raise Refusal(Reason.ROUND_OVER)

    @property
    def people(self) -> list[int]:
        """Everyone who is in the game, apart from the bot and those who have been forgotten."""
        return sorted({*self.owners, *self.guessers} - {BOT, FORGOTTEN, EVERYONE})

    @property
    def guessers(self) -> set[int]:
        return {turn.by for turn in self.turns} - {BOT}

    @property
    def seats(self) -> list[Seat]:
        """What the game counts as for each of its people."""
        return [self.seat(player) if self.outcome else Seat(player) for player in self.people]

    @property
    def is_reviewable(self) -> bool:
        return False

    def guess_to_score(self, turn: int) -> str:
        """Return the guess of a turn, counted from 1, or refuse if there is no such turn."""
        if not 1 <= turn <= len(self.turns):
            raise Refusal(Reason.NO_SUCH_TURN)
        return self.turns[turn - 1].guess

    def rescored(self, turn: int, score: Score, by: int = BOT) -> tuple[Turn, ...]:
        """Return the turns with one of them given another score."""
        changed = Turn(self.guess_to_score(turn), score, by)
        return *self.turns[: turn - 1], changed, *self.turns[turn:]

    def stopped(self, by: int, *, moderator: bool = False) -> Self:
        """End the game with no result. Only an owner or a moderator may."""
        self.check_live()
        if by not in self.owners and not moderator:
            self.check_player(by)
            raise Refusal(Reason.NOT_THE_STARTER, player=self.player)
        return self.ended(Outcome.STOPPED)

    def given_up(self, by: int, *, moderator: bool = False) -> Self:
        """End the game for someone who has confirmed it. In most modes that only stops it."""
        return self.stopped(by, moderator=moderator)

    def ruled_out_for(self, player: int) -> set[str]:
        """Return the digits that a player's clues rule out, if the game helps them so."""
        return set()

    def is_lost_by_stopping(self, player: int) -> bool:
        return False

    def is_overdue(self, now: int) -> bool:
        return not self.outcome and self.deadline is not None and now >= self.deadline

    def timed(self, now: int, idle_seconds: int = USUAL_IDLE_SECONDS) -> Self:
        """Return the game with its next deadline, if a move has left it needing one."""
        return self

    def timed_out(self) -> Self:
        return self.ended(Outcome.TIMED_OUT)

    def ended(self, outcome: Outcome, winner: int | None = None) -> Self:
        return replace(self, outcome=outcome, winner=winner)

    def without(self, player: int) -> Self:
        """Return the same game with a player's id taken out."""
        return replace(
            self,
            player=FORGOTTEN if self.player == player else self.player,
            winner=FORGOTTEN if self.winner == player else self.winner,
            turns=tuple(t._replace(by=FORGOTTEN) if t.by == player else t for t in self.turns),
        )

    def admits(self, player: int) -> bool:
        """Say whether a player may take part."""
        return self.audience is Audience.CHANNEL or player in self.owners

    def check_player(self, player: int) -> None:
        if not self.admits(player):
            raise Refusal(Reason.NOT_YOUR_GAME, player=self.player)

    def check_live(self) -> None:
        if self.outcome:
            raise Refusal(Reason.GAME_OVER)

    def check_move(self, by: int) -> None:
        """Refuse a move if the game is over, or the player is not in it."""
        self.check_live()
        self.check_player(by)


class BotPlays(ABC):
    """A game in which the bot guesses too."""

    @abstractmethod
    def question(self) -> Question | None:
        """Return what to ask the solver, if it is the bot's turn."""

    @abstractmethod
    def with_bots_guess(self, code: str) -> Self:
        """Play the solver's reply to `question`."""

    def with_bots_turn(self) -> Self:
        """Play any guesses that the bot owes. This blocks while the solver searches."""
        question = self.question()
        return self.with_bots_guess(question.guess()).with_bots_turn() if question else self
