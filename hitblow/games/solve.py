"""Solve: the clues of a game that is being played elsewhere. It counts for nothing."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from hitblow.clue_list import USUAL, LeftOut, read_clues
from hitblow.codes import Codes
from hitblow.deduction import MAX_LIES, contradicts, counts, remaining
from hitblow.games.game import Audience, BotPlays, Game, Seat, Turn
from hitblow.lies import MOST_TURNS, FalseTurn, false_turns
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Clue, Rules, Score, is_win
from hitblow.scores import check_score
from hitblow.solver.strategies import Question

MOST_SLIPS = 8  # that are offered one by one


class Unread(NamedTuple):
    """A guess whose score must be asked for."""

    guess: str
    position: int  # how many clues come before it


class Slip(NamedTuple):
    """A code that fits every clue but one."""

    code: str
    wrong: FalseTurn


@dataclass(frozen=True, kw_only=True)
class Solve(Game, BotPlays):
    audience = Audience.PRIVATE
    turns_are_clues = True

    advised: str | None = None  # the next guess that was suggested
    b_is_hit: bool = False
    takes_rules: bool = False  # from the first clues, as none were given
    forgiven: int = 0  # how many of the lies were allowed only after a conflict
    unread: tuple[Unread, ...] = ()
    unordered: tuple[str, ...] = ()  # the guesses whose scores were two numbers with no names
    swapped: bool = False  # those numbers are read as blows, then hits
    trusts_a_win: bool = True  # so a clue that wins is never taken to be the wrong one

    @property
    def wins(self) -> tuple[Clue, ...]:
        return tuple(filter(is_win, self.clues))

    @cached_property
    def left(self) -> Codes:
        """The candidates."""
        left = remaining(self.rules, self.clues, self.lies)
        for clue in self.wins if self.trusts_a_win else ():
            left = left[~contradicts(left, clue)]
        return left

    @property
    def is_numeron(self) -> bool:
        return super().is_numeron and not self.takes_rules

    @property
    def can_be_explained(self) -> bool:
        return len(self.left) == 1 == counts(self.rules, self.clues, 0)[-1]

    @cached_property
    def slips(self) -> list[Slip]:
        """The ways in which one slip explains a conflict, if they are few."""
        lenient = replace(self, lies=1).left if not (self.left or self.lies) else None
        codes = lenient.texts() if lenient and len(lenient) <= MOST_SLIPS else []
        return [Slip(code, *false_turns(code, self.clues)) for code in codes]

    def with_clues(self, text: str) -> tuple[Self, list[LeftOut]]:
        """Return the game with a list added, and the parts of the list that were not read."""
        variants = USUAL if self.takes_rules and not (self.turns or self.unread) else [self.variant]
        found = read_clues(text, variants, self.total_first, self.b_is_hit)
        added = [Turn(*clue) for clue in found.clues]
        turns = (*self.turns, *(_swapping(added, found.unordered) if self.swapped else added))
        asked = [Unread(n.guess, len(self.turns) + n.position) for n in found.left_out if n.guess]
        unread, left_out = (*self.unread, *asked), found.left_out
        if len(turns) + len(unread) > MOST_TURNS:
            left_out = [*left_out, LeftOut("", Refusal(Reason.TOO_MANY_CLUES, most=MOST_TURNS))]
        variant = found.variant if added or asked else self.variant
        return replace(
            self,
            rules=variant.rules,
            colours=variant.colours,
            turns=turns[:MOST_TURNS],
            unread=unread[: max(0, MOST_TURNS - len(turns))],
            unordered=(*self.unordered, *found.unordered)[-2 * MOST_TURNS :],
            advised=None,
            b_is_hit=found.b_is_hit,
        ), left_out

    def answered(self, said: Score) -> Self:
        """Give the first unread guess its score."""
        game, (guess, position) = self.skipped(), self.unread[0]
        self._check_score(said)
        turns = (*self.turns[:position], Turn(guess, said), *self.turns[position:])
        unread = tuple(each._replace(position=each.position + 1) for each in game.unread)
        return replace(game, turns=turns, unread=unread, advised=None)

    def skipped(self) -> Self:
        if not self.unread:
            raise Refusal(Reason.NOTHING_TO_ASK)
        return replace(self, unread=self.unread[1:])

    @property
    def can_swap(self) -> bool:
        return any(turn.guess in self.unordered for turn in self.turns)

    def with_order_swapped(self) -> Self:
        game = self._mended(tuple(_swapping(self.turns, self.unordered)))
        return replace(game, swapped=not self.swapped)

    def with_slip_mended(self, code: str) -> Self:
        """Correct the one clue that this code does not fit."""
        for slip in self.slips:
            if slip.code == code:
                return self.corrected(self.player, slip.wrong.turn, slip.wrong.truth)
        raise Refusal(Reason.NO_SUCH_TURN)

    def with_guess_corrected(self, turn: int, text: str) -> Self:
        old, guess = (
            super().guess_to_score(turn),
            replace(self.variant, rules=self._lenient_rules).parse(text),
        )
        turns = tuple(
            t._replace(guess=guess) if n == turn else t for n, t in enumerate(self.turns, 1)
        )
        unordered = tuple(guess if each == old else each for each in self.unordered)
        return replace(self._mended(turns), unordered=unordered)

    def guess_to_score(self, turn: int) -> str:
        """Return a clue's guess. The turn after the last is the guess that was advised."""
        is_next = turn == len(self.turns) + 1 <= MOST_TURNS
        return self.advised if self.advised and is_next else super().guess_to_score(turn)

    def corrected(self, by: int, turn: int, said: Score) -> Self:
        self._check_score(said)
        turns, guess = self.rescored(turn, said), self.guess_to_score(turn)
        game = replace(self, unordered=tuple(each for each in self.unordered if each != guess))
        is_new = turn > len(self.turns)
        return replace(game, turns=turns, advised=None) if is_new else game._mended(turns)

    def removed(self, turn: int) -> Self:
        if not 1 <= turn <= len(self.turns):
            raise Refusal(Reason.NO_SUCH_TURN if self.turns else Reason.NOTHING_TO_UNDO)
        return self._mended((*self.turns[: turn - 1], *self.turns[turn:]))

    def undone(self) -> Self:
        game = self.removed(len(self.turns))
        return game if game.left else replace(self, turns=game.turns, advised=None)

    def forgiving(self) -> Self | None:
        """Allow for as few more wrong clues as will end a conflict. Return None if none will."""
        for more in range(1, MAX_LIES - self.lies + 1) if not self.left else ():
            if (game := replace(self, lies=self.lies + more, forgiven=self.forgiven + more)).left:
                return game
        return None

    def with_repeats(self) -> Self | None:
        """Allow repeated digits, if that ends a conflict. Otherwise return None."""
        game = replace(self, rules=replace(self.rules, repeats=True), takes_rules=False)
        return game if not self.left and game.left else None

    def question(self) -> Question | None:
        if self.advised or not self.left:
            return None
        if self.wins and self.trusts_a_win:  # which the solver would take for a possible lie
            return Question(self.rules, self.wins)
        return Question(self.rules, self.clues, lies=self.lies)

    def with_bots_guess(self, code: str) -> Self:
        return replace(self, advised=code)

    def seat(self, player: int) -> Seat:
        return Seat(player)

    def _mended(self, turns: tuple[Turn, ...]) -> Self:
        """Replace the clues, and stop allowing for wrong ones, since those may now be gone."""
        return replace(self, turns=turns, advised=None, lies=self.lies - self.forgiven, forgiven=0)

    @property
    def _lenient_rules(self) -> Rules:
        """The rules for a guess. Many people allow one that could not be the secret."""
        return replace(self.rules, repeats=True, leading_zero=True)

    def _check_score(self, said: Score) -> None:
        check_score(said, self._lenient_rules)


def _swapping(turns: Iterable[Turn], guesses: Container[str]) -> list[Turn]:
    return [t._replace(score=Score(*t.score[::-1])) if t.guess in guesses else t for t in turns]
