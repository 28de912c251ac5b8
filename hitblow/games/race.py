"""A race: everyone hunts the same secret, each in private, for one round or several."""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from hitblow.games.game import (
    BOT,
    USUAL_IDLE_SECONDS,
    Audience,
    BotPlays,
    Outcome,
    Result,
    Seat,
    Turn,
)
from hitblow.games.hunt import Hunt, points_for
from hitblow.refusals import Reason, Refusal
from hitblow.rules import Clue, is_win, score
from hitblow.solver.strategies import Question

MOST_RACERS, MOST_ROUNDS = 100, 10
_BREAK_SECONDS = 15
_STARTERS_SECONDS = 120  # for which only its starter can start a lobby
_RACE_PLACE = -3  # a channel holds one race at a time, beside one crack


class Phase(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    BREAK = "break"  # between rounds. The last one's guesses and secret are still in place.


class Round(NamedTuple):
    secret: str
    found: tuple[tuple[int, int], ...]  # each finder with their guesses, best first
    missed: tuple[int, ...]

    @property
    def racers(self) -> list[int]:
        return [*dict(self.found), *self.missed]

    def without(self, player: int) -> Self:
        found = tuple(each for each in self.found if each[0] != player)
        return self._replace(found=found, missed=tuple(n for n in self.missed if n != player))


class PastGuesses(NamedTuple):
    """What one racer guessed in an earlier round, which is kept for its review."""

    round: int
    racer: int
    codes: str  # with spaces between, since a full series has thousands to load at every move


@dataclass(frozen=True, kw_only=True)
class Race(Hunt, BotPlays):
    """Everyone hunts one secret in each round. The bot does too, unseen and outside the ranking."""

    audience = Audience.CHANNEL
    hides_guesses = True

    minutes: int
    phase: Phase = Phase.RUNNING
    has_lobby: bool = False  # or else its first round began at once
    joined: tuple[int, ...] = ()  # whom a round waits for
    past: tuple[Round, ...] = field(default=(), repr=False)  # before this one
    past_guesses: tuple[PastGuesses, ...] = field(default=(), repr=False)
    to_come: tuple[str, ...] = field(default=(), repr=False)  # the later rounds' secrets
    by_hand: bool = False  # the bot cannot post here, so a click starts each round
    is_cut_short: bool = False
    anyone_starts_at: int = 0  # in Unix seconds
    gave_up: tuple[int, ...] = ()  # in this round
    dropped: tuple[int, ...] = ()  # who had joined, and made no move in the last round to end
    handovers: int = 0  # how many times the lobby has passed to a new owner
    day: str | None = None  # dates the points that a stored race earned, when races earned any

    @property
    def shared_places(self) -> set[int]:
        return {_RACE_PLACE}

    @property
    def round(self) -> int:
        return len(self.past) + 1

    @cached_property
    def racers(self) -> dict[int, int]:
        """Each racer's number of guesses in this round, in the order of their first."""
        return dict(Counter(turn.by for turn in self.turns if turn.by != BOT))

    @cached_property
    def ranking(self) -> list[int]:
        """Who has found the secret: by fewest guesses, and then by who was first."""
        finders = [turn.by for turn in self.turns if turn.guess == self.secret and turn.by != BOT]
        return sorted(finders, key=self.racers.__getitem__)

    @cached_property
    def entrants(self) -> list[int]:
        """Everyone who has joined or played in any round."""
        earlier = [racer for each in self.past for racer in each.racers]
        return list(dict.fromkeys([*earlier, *self.joined, *self.racers, *self.gave_up]))

    @property
    def looking(self) -> list[int]:
        """The racers whom this round is still waiting for."""
        return [racer for racer in self.joined if not self.is_done(racer)]

    @property
    def rounds(self) -> int:
        return len(self.past) + 1 + len(self.to_come)

    @property
    def this_round(self) -> Round:
        found = tuple((racer, self.racers[racer]) for racer in self.ranking)
        missed = tuple(racer for racer in self.racers if racer not in self.ranking)
        return Round(self.target_of(BOT), found, missed)

    @property
    def sat_out(self) -> list[int]:
        """Who gave up this round without a guess."""
        return [racer for racer in self.gave_up if racer not in self.racers]

    @cached_property
    def finished(self) -> tuple[Round, ...]:
        """The rounds that were run to their end."""
        was_run_out = self.outcome and not (self.is_cut_short and self.looking)
        is_over = self.phase is Phase.BREAK or (self.racers and was_run_out)
        return (*self.past, self.this_round) if is_over else self.past

    @cached_property
    def totals(self) -> dict[int, int]:
        """Each finder's stars in this race, most first. The latest round breaks a tie."""
        stars: Counter[int] = Counter()
        for each in reversed(self.finished):
            stars.update({racer: points_for(guesses) for racer, guesses in each.found})
        return dict(stars.most_common())

    @property
    def people(self) -> list[int]:
        return sorted({*super().people, *self.entrants, *self.dropped})

    @property
    def guessers(self) -> set[int]:
        return set(self.racers).union(*(each.racers for each in self.past))

    @property
    def has_begun(self) -> bool:
        return self.phase is Phase.RUNNING

    @property
    def is_reviewable(self) -> bool:
        return bool(self.past_guesses or (self.racers and self._is_round_over))

    @property
    def _is_round_over(self) -> bool:
        return bool(self.outcome) or self.phase is Phase.BREAK

    def is_reviewable_by(self, player: int) -> bool:
        return bool(self.rounds_guessed_in(player))

    def rounds_guessed_in(self, player: int) -> dict[int, tuple[tuple[Clue, ...], str]]:
        rounds = {}
        for number, racer, codes in self.past_guesses:
            if racer == player:
                secret = self.past[number - 1].secret
                clues = tuple(Clue(code, score(secret, code)) for code in codes.split())
                rounds[number] = clues, secret
        if self._is_round_over and player in self.racers:
            rounds[self.round] = self.clues_for(player), self.target_of(player)
        return rounds

    def is_done(self, racer: int) -> bool:
        is_out = racer in self.gave_up or self.racers.get(racer, 0) >= self.limit
        return is_out or racer in self.ranking

    def question(self) -> Question | None:
        if self.phase is Phase.LOBBY or any(map(is_win, clues := self.clues_for(BOT))):
            return None
        return Question(self.rules, clues, seed=self.seed)

    def with_bots_guess(self, code: str) -> Self:
        return replace(self, turns=(*self.turns, Turn(code, self.answer(code, BOT))))

    def check_turn(self, by: int) -> None:
        self._check_room(by)
        if not self.has_begun:
            raise Refusal(Reason.ROUND_NOT_BEGUN)
        if self.is_done(by):
            raise Refusal(Reason.RACE_RUN)

    def check_round(self, number: int) -> None:
        if number != self.round or self.phase is Phase.BREAK:
            raise Refusal(Reason.ROUND_OVER)

    def guessed(self, by: int, text: str) -> Self:
        """Score a guess. A latecomer joins by making it."""
        return super(Race, self.with_racer(by)).guessed(by, text)

    def with_racer(self, by: int) -> Self:
        self._check_room(by)
        return self if by in self.joined else replace(self, joined=(*self.joined, by))

    def left_by(self, racer: int) -> Self:
        """Stop waiting for a racer. They keep their guesses and stars, and can join again."""
        self.check_live()
        if racer not in self.joined:
            return self
        game = replace(self, joined=_except(racer, self.joined))
        if self.phase is Phase.LOBBY and racer == self.player and game.joined:
            owner, handovers = game.joined[0], self.handovers + 1
            game = replace(game, player=owner, handovers=handovers, anyone_starts_at=0)
        return game._judged()

    def started_by(self, racer: int, now: int) -> Self:
        """Join, and start the first round if this is still the lobby."""
        game = self.with_racer(racer)
        if self.phase is not Phase.LOBBY:
            return game
        if racer != self.player and now < self.anyone_starts_at:
            raise Refusal(Reason.TOO_SOON_TO_START, player=self.player)
        return game.next_round()

    def given_up_by(self, racer: int) -> Self:
        """Finish a racer's part in this round. They stay in the race."""
        self.check_turn(racer)
        return replace(self.with_racer(racer), gave_up=(*self.gave_up, racer))._judged()

    def next_round(self) -> Self:
        """Leave the lobby or the break."""
        self.check_live()
        if self.has_begun:
            return self
        game = replace(self, phase=Phase.RUNNING, deadline=None)
        if self.phase is Phase.LOBBY:
            return game
        guesses = [
            PastGuesses(self.round, racer, " ".join(clue.guess for clue in self.clues_for(racer)))
            for racer in self.racers
        ]
        return replace(
            game,
            past=(*self.past, self.this_round),
            past_guesses=(*self.past_guesses, *guesses),
            secret=self.to_come[0],
            to_come=self.to_come[1:],
            turns=(),
            gave_up=(),
        )

    def timed(self, now: int, idle_seconds: int = USUAL_IDLE_SECONDS) -> Self:
        if self.deadline:
            return self
        if self.phase is Phase.LOBBY:
            opens_up = now + _STARTERS_SECONDS
            return replace(self, deadline=now + idle_seconds, anyone_starts_at=opens_up)
        pause = _BREAK_SECONDS if self.phase is Phase.BREAK and not self.by_hand else idle_seconds
        return replace(self, deadline=now + (self.minutes * 60 if self.has_begun else pause))

    def timed_out(self) -> Self:
        if self.phase is Phase.BREAK and not self.by_hand:
            return self.next_round()
        return self._round_ended(Outcome.TIMED_OUT) if self.has_begun else super().timed_out()

    def ended(self, outcome: Outcome, winner: int | None = None) -> Self:
        """End the race.

        If it is stopped early nobody wins, so that a leader gains nothing by that.
        """
        is_cut_short = outcome is Outcome.STOPPED and bool(self.looking or self.to_come)
        game = replace(self, outcome=outcome, is_cut_short=is_cut_short)
        return replace(game, winner=None if is_cut_short else next(iter(game.totals), None))

    def without(self, player: int) -> Self:
        """Remove a racer with their guesses, which helped nobody else."""
        if player in self.joined and not self.outcome:
            return self.left_by(player).without(player)
        return replace(
            super().without(player),
            turns=tuple(turn for turn in self.turns if turn.by != player),
            past=tuple(each.without(player) for each in self.past),
            past_guesses=tuple(each for each in self.past_guesses if each.racer != player),
            joined=_except(player, self.joined),
            gave_up=_except(player, self.gave_up),
            dropped=_except(player, self.dropped),
        )

    def seat(self, player: int) -> Seat:
        if player not in self.totals:
            return Seat(player, Result.PLAYED if player in self.guessers else None)
        result = Result.WON if player == self.winner and len(self.guessers) > 1 else Result.PLAYED
        return Seat(player, result, self.racers[player] if self.rounds == 1 else 0)

    def _check_room(self, by: int) -> None:
        self.check_move(by)
        if by not in self.entrants and len(self.entrants) >= MOST_RACERS:
            raise Refusal(Reason.RACE_FULL, most=MOST_RACERS)

    def _judged(self) -> Self:
        """End the round, or the whole race, if there is nobody left to wait for."""
        if self.has_begun and not self.looking:
            return self._round_ended(Outcome.FOUND if self.ranking else Outcome.RESIGNED)
        return self if self.joined else self.ended(Outcome.RESIGNED)

    def _round_ended(self, outcome: Outcome) -> Self:
        # Someone who has wandered off must not hold up every round.
        moved = {*self.racers, *self.gave_up}
        present = tuple(racer for racer in self.joined if racer in moved)
        if not (self.to_come and present):
            return self.ended(outcome)
        dropped = tuple(racer for racer in self.joined if racer not in moved)
        return replace(self, phase=Phase.BREAK, joined=present, dropped=dropped, deadline=None)


def _except(player: int, people: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(each for each in people if each != player)
