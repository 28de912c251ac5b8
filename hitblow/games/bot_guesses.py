"""The main game: a player thinks of a secret and answers the bot's guesses."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from hitblow.deduction import MAX_LIES, counts
from hitblow.games.game import BotPlays, Game, Outcome, Result, Seat, Turn
from hitblow.lies import FalseTurn, false_turns
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Score, is_win, score
from hitblow.scores import Reading, check_score, read_score
from hitblow.solver.strategies import Question

# Only correction after correction gets this far. It keeps the board and the proof small.
MAX_TURNS = 20
_MOST_KEPT = 10


class Before(NamedTuple):
    """How a game stood before a move that did not just add an answer, such as a correction."""

    turns: tuple[Turn, ...]
    guess: str | None
    forgiven: int
    turns_after: int


@dataclass(frozen=True, kw_only=True)
class BotGuesses(Game, BotPlays):
    guess: str | None = None  # the bot's, waiting for an answer
    forgiven: int = 0  # how many of the lies were allowed only after a call-out
    claimed: bool = False  # the guess was called right, which waits to be confirmed
    b_is_hit: bool = False  # the player writes B for a bull or a black peg
    false_wins: tuple[str, ...] = ()  # guesses that were accepted, and then called out
    earlier: tuple[Before, ...] = ()  # for Undo
    replaced: tuple[tuple[int, Turn], ...] = ()  # numbered answers that may have been taken back
    known_secret: str | None = field(default=None, repr=False)  # revealed, before play went on

    @property
    def called_out(self) -> bool:
        """Whether play has halted, because no code fits or a wrong guess was accepted."""
        if self.outcome or self.guess:
            return False
        return any(map(is_win, self.clues)) or not counts(self.rules, self.clues, self.lies)[-1]

    @property
    def is_quick(self) -> bool:
        return not self.lies and (bool(self.guess) or self.outcome is Outcome.FOUND)

    @property
    def can_forgive(self) -> bool:
        return not self._allowing(MAX_LIES).called_out

    @property
    def can_undo(self) -> bool:
        is_open = self.outcome in (None, Outcome.FOUND, Outcome.REVEALED)
        return is_open and bool(self.turns or self.claimed)

    @property
    def corrections(self) -> list[FalseTurn]:
        """The false scores that were taken back before the game ended. Wins are in `false_wins`."""
        assert self.secret is not None
        return [
            FalseTurn(number, guess, said, truth)
            for number, (guess, said, _by) in sorted(self.replaced)
            if said != (truth := score(self.secret, guess))
            and (guess, said) not in self.clues
            and said.hits < self.rules.length
        ]

    def question(self) -> Question | None:
        if self.outcome or self.guess or self.called_out:
            return None
        return Question(self.rules, self.clues, "best", self.seed, self.lies)

    def with_bots_guess(self, code: str) -> Self:
        return replace(self, guess=code)

    def check_asking(self, by: int) -> str:
        """Return the guess that waits for this player's score, or refuse if there is none."""
        self.check_move(by)
        if self.guess is None:
            raise Refusal(Reason.NO_GUESS_WAITING)
        return self.guess

    def answered(self, by: int, said: Score) -> Self:
        guess = self.check_asking(by)
        check_score(said, self.rules)
        return self._leading_to(self._judged((*self.turns, Turn(guess, said)), self.claimed))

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
        (game := self._unrevealed()).check_move(by)
        turns = self.rescored(turn, said)
        check_score(said, self.rules)
        return game._corrected_to(turns)

    def mended(self, by: int) -> Self:
        """Correct every answer that a reveal has shown to be false, and play on."""
        if self.outcome is not Outcome.REVEALED or self.secret is None:
            raise Refusal(Reason.NOT_CALLED_OUT)
        (game := self._unrevealed()).check_move(by)
        turns = tuple(Turn(turn.guess, score(self.secret, turn.guess)) for turn in self.turns)
        return game._corrected_to(turns)

    def undone(self, by: int) -> Self:
        """Take back the last thing that the player did, even if it ended the game."""
        self.check_player(by)
        if not self.can_undo:
            raise Refusal(Reason.GAME_OVER if self.outcome else Reason.NOTHING_TO_UNDO)
        if self.outcome is Outcome.REVEALED:
            return self._unrevealed()
        game = replace(self, outcome=None, secret=None, claimed=False)
        if self.called_out:  # one of the answers is false, and only the ending can tell which
            game = game._remembering(enumerate(self.turns, 1))
        if self.earlier and len(self.turns) <= self.earlier[-1].turns_after:
            turns, guess, forgiven, _turns_after = self.earlier[-1]
            game = replace(game, turns=turns, guess=guess, earlier=self.earlier[:-1])
            return replace(game, lies=self.lies - self.forgiven + forgiven, forgiven=forgiven)
        if self.claimed:
            return game
        before = game._judged(self.turns[:-1])
        if before.outcome or before.guess or before.called_out:  # corrected turns can conflict
            return before
        return replace(before, guess=self.turns[-1].guess)

    def forgiving(self, by: int) -> Self:
        """Carry on from a call-out, taking as few answers to be false as it must."""
        self._check_called_out(by)
        for game in map(self._allowing, range(self.lies + 1, MAX_LIES + 1)):
            if not game.called_out:
                return self._leading_to(game)
        raise Refusal(Reason.NO_CANDIDATES)

    def stopped(self, by: int, *, moderator: bool = False) -> Self:
        stopped = super().stopped(by, moderator=moderator)
        return self.ended(Outcome.RESIGNED) if by == self.player and self.called_out else stopped

    def revealed(self, by: int, text: str) -> Self:
        if self.claimed and self.variant.read(text) == self.guess:
            return self.answered(by, Score(self.rules.length, 0))
        self._check_called_out(by)
        self.variant.read(text)
        try:
            secret = self.variant.parse(text)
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

    def _unrevealed(self) -> Self:
        is_revealed = self.outcome is Outcome.REVEALED
        unrevealed = replace(self, outcome=None, secret=None, known_secret=self.secret)
        return unrevealed if is_revealed else self

    def _corrected_to(self, turns: tuple[Turn, ...]) -> Self:
        """Return the game with these answers, keeping those that they replace for the ending."""
        changed = [(n, old) for n, old in enumerate(self.turns, 1) if old != turns[n - 1]]
        return self._leading_to(self._remembering(changed)._judged(turns))

    def _remembering(self, answers: Iterable[tuple[int, Turn]]) -> Self:
        """Keep some numbered answers, so that the ending can name any that were false."""
        replaced = tuple(dict.fromkeys([*self.replaced, *answers]))
        return replace(self, replaced=replaced[-MAX_TURNS:])

    def _leading_to(self, game: Self) -> Self:
        """Return the game after a move, with what Undo and the ending need to know of it."""
        if not game.outcome:
            accepted = {clue.guess for clue in (*self.clues, *game.clues) if is_win(clue)}
            false_wins = sorted(accepted.union(self.false_wins))[:_MOST_KEPT]
            game = replace(game, false_wins=tuple(false_wins))
        if game.turns[:-1] == self.turns and len(game.turns) > len(self.turns):
            return game
        before = Before(self.turns, self.guess, self.forgiven, len(game.turns))
        return replace(game, earlier=(*self.earlier, before)[-_MOST_KEPT:])

    def _allowing(self, lies: int) -> Self:
        more = replace(self, lies=lies, forgiven=self.forgiven + lies - self.lies)
        return more._judged(self.turns)

    def _judged(self, turns: tuple[Turn, ...], confirmed: bool = False) -> Self:
        """Return the game with these answers. It is over if they claim a win that can be true."""
        game = replace(self, turns=turns, guess=None, claimed=False)
        for index, clue in enumerate(game.clues):
            if not is_win(clue) or len(false := false_turns(clue.guess, game.clues)) > game.lies:
                continue
            rest = (*game.clues[:index], *game.clues[index + 1 :])
            # The win may be the lie, unless the other answers already prove as many.
            if false and not confirmed and counts(self.rules, rest, len(false) - 1)[-1]:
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
