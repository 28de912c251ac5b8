"""Solve: the clues of a game that is being played elsewhere. It counts for nothing."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from hitblow.clue_list import USUAL, Habits, LeftOut, read_clues
from hitblow.codes import Codes, possible_scores
from hitblow.deduction import MAX_LIES, contradicts, counts, remaining
from hitblow.games.game import Audience, BotPlays, Game, Seat, Turn
from hitblow.lies import MOST_TURNS, FalseTurn, false_turns
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Clue, Rules, Score, is_win
from hitblow.scores import check_score
from hitblow.solver.strategies import Question

MOST_SLIPS = 8  # that are offered one by one
MOST_UNDOS = 2 * MOST_TURNS


class Unread(NamedTuple):
    """A guess whose score must be asked for."""

    guess: str
    position: int  # how many clues come before it
    row: str = ""  # the text that it came from


class Slip(NamedTuple):
    """A code that fits every clue but one."""

    code: str
    wrong: FalseTurn


class Snapshot(NamedTuple):
    """All the facts of a game that an action can change, and so that Undo must bring back."""

    rules: Rules
    colours: bool
    takes_rules: bool
    lies: int
    forgiven: int
    turns: tuple[Turn, ...]
    unread: tuple[Unread, ...]
    unordered: tuple[str, ...]
    swapped: bool
    b_is_hit: bool


@dataclass(frozen=True, kw_only=True)
class Solve(Game, BotPlays):
    """A player's clues, the questions that are left about them, and the way back."""

    audience = Audience.PRIVATE
    turns_are_clues = True

    advised: str | None = None  # the next guess that was suggested
    b_is_hit: bool = False
    takes_rules: bool = False  # from the first clues, as none were given
    forgiven: int = 0  # how many of the lies were allowed only after a conflict
    unread: tuple[Unread, ...] = ()
    unordered: tuple[str, ...] = ()  # the guesses whose scores were two numbers with no names
    swapped: bool = False  # those numbers are read as blows, then hits
    earlier: tuple[Snapshot, ...] = ()  # the game before each action, oldest first

    @property
    def wins(self) -> tuple[Clue, ...]:
        return tuple(filter(is_win, self.clues))

    @cached_property
    def left(self) -> Codes:
        """The candidates."""
        return remaining(self.rules, self.clues, self.lies)

    @property
    def is_numeron(self) -> bool:
        return super().is_numeron and not self.takes_rules

    @property
    def can_be_explained(self) -> bool:
        return len(self.left) == 1 == counts(self.rules, self.clues, 0)[-1]

    @property
    def is_won(self) -> bool:
        """Whether the clues are a whole game: the last is its only win, and all are true."""
        ends_in_a_win = len(self.wins) == 1 and is_win(self.clues[-1])
        return ends_in_a_win and not self.unread and counts(self.rules, self.clues, 0)[-1] == 1

    @cached_property
    def near_misses(self) -> Codes:
        """The codes that fit all the clues but one."""
        return remaining(self.rules, self.clues, 1)

    @cached_property
    def slips(self) -> list[Slip]:
        """The ways in which one slip explains a conflict, if they are few."""
        are_few = self.suspects and len(self.near_misses) <= MOST_SLIPS
        codes = self.near_misses.texts() if are_few else []
        return [Slip(code, *false_turns(code, self.clues)) for code in codes]

    @cached_property
    def suspects(self) -> list[int]:
        """The numbers of the clues that could each be the one wrong clue behind a conflict."""
        if self.left or self.lies:
            return []
        numbered = enumerate(self.clues, 1)
        return [turn for turn, clue in numbered if contradicts(self.near_misses, clue).any()]

    @property
    def can_swap(self) -> bool:
        """Whether some scores were two bare numbers, and all of those can be turned round."""
        turned = {turn.score[::-1] for turn in self.turns if turn.guess in self.unordered}
        return bool(turned) and turned <= set(possible_scores(self._lenient_rules))

    def with_clues(self, text: str) -> tuple[Self, list[LeftOut]]:
        """Return the game with a list added, and the parts of the list that were not read."""
        variants = USUAL if self.takes_rules and not (self.turns or self.unread) else [self.variant]
        found = read_clues(text, variants, Habits(self.total_first, self.b_is_hit, self.swapped))
        added, left_out = [Turn(*clue) for clue in found.clues], found.left_out
        asked = [
            Unread(each.guess, len(self.turns) + each.position, each.quote)
            for each in left_out
            if each.guess
        ]
        turns, unread = (*self.turns, *added), (*self.unread, *asked)
        if len(turns) + len(unread) > MOST_TURNS:
            left_out = [*left_out, LeftOut("", Refusal(Reason.TOO_MANY_CLUES, most=MOST_TURNS))]
        variant = found.variant if added or asked else self.variant
        return replace(
            self,
            rules=variant.rules,
            colours=variant.colours,
            turns=turns[:MOST_TURNS],
            unread=unread[: max(0, MOST_TURNS - len(turns))],
            unordered=(*self.unordered, *found.unordered[:MOST_TURNS]),
            b_is_hit=found.habits.b_is_hit,
        ).after(self), left_out

    def answered(self, said: Score) -> Self:
        """Give the first unread guess its score."""
        others, asked = self.skipped().unread, self.unread[0]
        check_score(said, self._lenient_rules)
        before, after = self.turns[: asked.position], self.turns[asked.position :]
        unread = tuple(each._replace(position=each.position + 1) for each in others)
        turns = (*before, Turn(asked.guess, said), *after)
        return replace(self, turns=turns, unread=unread).after(self)

    def skipped(self) -> Self:
        """Pass over the first unread guess."""
        if not self.unread:
            raise Refusal(Reason.NOTHING_TO_ASK)
        return replace(self, unread=self.unread[1:]).after(self)

    def with_order_swapped(self) -> Self:
        """Turn round each score that was two bare numbers, or refuse if one cannot be."""
        turns = tuple(
            turn._replace(score=Score(*turn.score[::-1])) if turn.guess in self.unordered else turn
            for turn in self.turns
        )
        for turn in turns:
            check_score(turn.score, self._lenient_rules)
        return replace(self._mended(turns), swapped=not self.swapped).after(self)

    def with_slip_mended(self, code: str) -> Self:
        """Correct the one clue that this code does not fit."""
        for slip in self.slips:
            if slip.code == code:
                return self.corrected(self.player, slip.wrong.turn, slip.wrong.truth)
        raise Refusal(Reason.NO_SUCH_TURN)

    def with_guess_corrected(self, turn: int, text: str) -> Self:
        """Give a clue another guess, and keep its score."""
        old = super().guess_to_score(turn)
        guess = replace(self.variant, rules=self._lenient_rules).parse(text)
        turns = tuple(
            t._replace(guess=guess) if n == turn else t for n, t in enumerate(self.turns, 1)
        )
        unordered = tuple(guess if each == old else each for each in self.unordered)
        return replace(self._mended(turns), unordered=unordered).after(self)

    def guess_to_score(self, turn: int) -> str:
        """Return a clue's guess. The turn after the last is the guess that was advised."""
        is_next = turn == len(self.turns) + 1 <= MOST_TURNS
        return self.advised if self.advised and is_next else super().guess_to_score(turn)

    def corrected(self, by: int, turn: int, said: Score) -> Self:
        """Give a clue another score, or score the guess that was advised."""
        check_score(said, self._lenient_rules)
        turns, guess = self.rescored(turn, said), self.guess_to_score(turn)
        game = replace(self, turns=turns) if turn > len(self.turns) else self._mended(turns)
        unordered = tuple(each for each in self.unordered if each != guess)
        return replace(game, unordered=unordered).after(self)

    def removed(self, turn: int) -> Self:
        """Take out one clue."""
        guess = super().guess_to_score(turn)
        game = self._mended((*self.turns[: turn - 1], *self.turns[turn:]))
        unordered = tuple(each for each in self.unordered if each != guess)
        return replace(game, unordered=unordered).after(self)

    def forgiving(self) -> Self | None:
        """Allow for as few more wrong clues as will end a conflict. Return None if none will."""
        for more in range(1, MAX_LIES - self.lies + 1) if not self.left else ():
            if (game := replace(self, lies=self.lies + more, forgiven=self.forgiven + more)).left:
                return game.after(self)
        return None

    def with_repeats(self) -> Self | None:
        """Allow repeated digits, if that ends a conflict. Otherwise return None."""
        game = replace(self, rules=replace(self.rules, repeats=True), takes_rules=False)
        return game.after(self) if not self.left and game.left else None

    def after(self, before: Self) -> Self:
        """Make this game the result of one action on another, to which Undo will go back."""
        if self._snapshot == before._snapshot:
            return before
        earlier = (*before.earlier, before._snapshot)[-MOST_UNDOS:]
        return replace(self, earlier=earlier, advised=None)

    def undone(self) -> Self:
        """Take back the last action, whatever it was."""
        if not self.earlier:
            raise Refusal(Reason.NOTHING_TO_UNDO)
        return replace(self, **self.earlier[-1]._asdict(), earlier=self.earlier[:-1], advised=None)

    def question(self) -> Question | None:
        if self.advised or not self.left:
            return None
        return Question(self.rules, self.clues, lies=self.lies)

    def with_bots_guess(self, code: str) -> Self:
        return replace(self, advised=code)

    def seat(self, player: int) -> Seat:
        return Seat(player)

    def _mended(self, turns: tuple[Turn, ...]) -> Self:
        """Replace the clues, and stop allowing for wrong ones, since those may now be gone."""
        return replace(self, turns=turns, lies=self.lies - self.forgiven, forgiven=0)

    @property
    def _snapshot(self) -> Snapshot:
        return Snapshot(*(getattr(self, name) for name in Snapshot._fields))

    @property
    def _lenient_rules(self) -> Rules:
        """The rules for a guess. Many people allow one that could not be the secret."""
        return replace(self.rules, repeats=True, leading_zero=True)
