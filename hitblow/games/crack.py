"""Crack: the bot or the starter holds a secret, and anyone else may guess."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self

from hitblow.codes import key_of, possible_scores, score_of
from hitblow.deduction import remaining
from hitblow.games.game import (
    FORGOTTEN,
    USUAL_IDLE_SECONDS,
    Audience,
    Outcome,
    Result,
    Seat,
)
from hitblow.games.hunt import ChosenSecret
from hitblow.knowledge import LIE_WITHIN, History, Knowledge
from hitblow.lies import FalseTurn, false_turns
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Clue, Score, score

_CHOOSING_SECONDS = 300  # nobody else can play a crack here until the secret is chosen
_FEW = 10  # candidates, with which the next guess may leave no believable lie


class Objection(NamedTuple):
    turn: int  # from 1
    by: int
    after: int  # how many guesses had been made
    lie: Score | None = None  # what the bot had said, if it was false


@dataclass(frozen=True, kw_only=True)
class Crack(ChosenSecret):
    audience = Audience.CHANNEL

    hinted: tuple[int, ...] = ()  # who has seen a hint
    to_beat: int = 0  # the guesses that the bot took on its starter's secret, just before
    objections: tuple[Objection, ...] = ()
    is_set_by_starter: bool = False  # so it has no secret until they choose one

    @property
    def setter(self) -> int | None:
        """Who chose the secret, unless the bot did."""
        return self.player if self.is_set_by_starter else None

    @property
    def has_begun(self) -> bool:
        return self.secret is not None

    def awaits_secret_from(self, player: int) -> bool:
        return player == self.setter and not self.has_begun

    def check_choosing(self, by: int) -> None:
        self.check_move(by)
        if self.has_begun:
            raise Refusal(Reason.SECRET_CHOSEN)
        if by != self.setter:
            raise Refusal(Reason.STILL_CHOOSING, player=self.player)

    def with_secret(self, by: int, text: str) -> Self:
        self.check_choosing(by)
        return replace(self, secret=self.variant.parse(text), deadline=None)

    def timed(self, now: int, idle_seconds: int = USUAL_IDLE_SECONDS) -> Self:
        is_waiting = not (self.has_begun or self.deadline)
        return replace(self, deadline=now + _CHOOSING_SECONDS) if is_waiting else self

    def check_turn(self, by: int) -> None:
        self.check_move(by)
        if by == self.setter:
            raise Refusal(Reason.OWN_SECRET)
        if not self.has_begun:
            raise Refusal(Reason.STILL_CHOOSING, player=self.player)

    @property
    def is_quick(self) -> bool:
        return not self.lies

    @property
    def people(self) -> list[int]:
        others = {*self.hinted, *(each.by for each in self.objections)} - {FORGOTTEN}
        return sorted({*super().people, *others})

    def clues_for(self, guesser: int) -> tuple[Clue, ...]:
        return self.clues

    @property
    def caught(self) -> Objection | None:
        """The objection that caught the lie, if any did.

        Its turn is then corrected, and `lies` is 0.
        """
        return next((each for each in self.objections if each.lie), None)

    @property
    def has_a_liar(self) -> bool:
        return bool(self.lies or self.caught)

    @property
    def suspects(self) -> list[int]:
        """The turns that could be the lie, as far as the bot has said."""
        cleared = {objection.turn for objection in self.objections}
        turns = range(1, min(len(self.turns), LIE_WITHIN) + 1)
        return [turn for turn in turns if self.lies and turn not in cleared]

    @property
    def lie(self) -> FalseTurn | None:
        if (caught := self.caught) and caught.lie:
            guess, truth = self.clues[caught.turn - 1]
            return FalseTurn(caught.turn, guess, caught.lie, truth)
        return next(iter(false_turns(self.target_of(self.player), self.clues)), None)

    def knowledge(self, guesser: int) -> Knowledge:
        cleared = frozenset(each.turn for each in self.objections)
        return Knowledge(self.clues, has_a_lie=bool(self.lies), cleared=cleared)

    def history(self, guesser: int) -> History:
        said = list(self.clues)
        if lie := self.lie:  # which an objection may have corrected since
            said[lie.turn - 1] = Clue(lie.guess, lie.said)
        objections = tuple((each.after, each.turn) for each in self.objections)
        return History(tuple(said), self.target_of(guesser), self.has_a_liar, objections)

    def counts_left(self, clues: tuple[Clue, ...]) -> tuple[int, ...]:
        if not self.lies:
            return super().counts_left(clues)
        return tuple(map(len, self.knowledge(self.player).stages(self.rules)))

    def guesses_left(self, guesser: int) -> int:
        return super().guesses_left(guesser) - sum(not each.lie for each in self.objections)

    def answer(self, guess: str, by: int) -> Score:
        """Score a guess. If the bot may lie, one of its first four scores is false."""
        secret, truth, turn = self.target_of(by), super().answer(guess, by), len(self.turns) + 1
        if not self.lies or guess == secret or false_turns(secret, self.clues):
            return truth
        keys, draw = remaining(self.rules, self.clues).keys(guess), Random(self.seed).random
        if turn <= draw() * LIE_WITHIN and (keys == key_of(truth)).sum() >= _FEW:
            return truth
        # As if it held another of the candidates, so that the lie looks like any other score.
        others = keys[(keys != key_of(truth)) & (keys != key_of(Score(len(guess), 0)))]
        if len(others):
            return score_of(int(others[int(draw() * len(others))]))
        # The guess can tell nothing new. A lie would show at once, so it waits as long as it may.
        lies = [each for each in possible_scores(self.rules)[:-1] if each != truth]
        return lies[int(draw() * len(lies))] if turn == LIE_WITHIN else truth

    def objected(self, by: int, turn: int) -> Self:
        """Test a player's claim that a turn is the lie: correct it, or charge a guess."""
        self.check_turn(by)
        if turn not in self.suspects:
            raise Refusal(Reason.CANNOT_OBJECT if self.lies else Reason.NO_LIE_TO_FIND)
        guess, said, guesser = self.turns[turn - 1]
        truth, objection = score(self.target_of(by), guess), Objection(turn, by, len(self.turns))
        if said == truth:
            return replace(self, objections=(*self.objections, objection))._judged()
        objections = (*self.objections, objection._replace(lie=said))
        turns = self.rescored(turn, truth, guesser)
        return replace(self, turns=turns, lies=0, objections=objections)

    def with_hint(self, by: int) -> Self:
        self.check_turn(by)
        return self if by in self.hinted else replace(self, hinted=(*self.hinted, by))

    def given_up(self, by: int, *, moderator: bool = False) -> Self:
        stopped = self.stopped(by, moderator=moderator)
        return stopped if self.is_set_by_starter else self.ended(Outcome.RESIGNED)

    def was_hinted(self, player: int) -> bool:
        return player in self.hinted

    def without(self, player: int) -> Self:
        if player == self.setter and not (self.has_begun or self.outcome):
            return self.ended(Outcome.STOPPED).without(player)
        hinted = tuple(FORGOTTEN if each == player else each for each in self.hinted)
        objections = tuple(
            o._replace(by=FORGOTTEN) if o.by == player else o for o in self.objections
        )
        return replace(super().without(player), hinted=hinted, objections=objections)

    def seat(self, player: int) -> Seat:
        is_fair = not self.is_set_by_starter and not self.was_hinted(player)  # friends can tell
        if self.winner == player and is_fair:
            return Seat(player, Result.WON, 0 if self.has_a_liar else len(self.turns))
        guessed = any(turn.by == player for turn in self.turns)
        return Seat(player, Result.PLAYED if guessed else None)
