"""A race: everyone hunts the same secret, each in private, for one round or several."""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from hitblow.games.game import (
    BOT,
    EVERYONE,
    USUAL_IDLE_SECONDS,
    Audience,
    BotPlays,
    Outcome,
    PointsOnceADay,
    Result,
    Seat,
    Turn,
)
from hitblow.games.hunt import Hunt, points_for
from hitblow.refusals import Reason, Refusal
from hitblow.rules import is_win
from hitblow.solver.strategies import Question

MOST_RACERS, MOST_ROUNDS = 100, 10
FEWEST_CODES = 500  # for a race to count: every preset has more, and luck decides one with fewer
_BREAK_SECONDS = 15
_STARTERS_SECONDS = 120  # for which only its starter can start a lobby
_RACE_PLACE = -3  # a channel holds one race at a time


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


@dataclass(frozen=True, kw_only=True)
class Race(Hunt, BotPlays, PointsOnceADay):
    """Everyone hunts one secret in each round. The bot does too, unseen and outside the ranking."""

    audience = Audience.CHANNEL
    hides_guesses = True

    minutes: int
    day: str  # the ISO date on which it began, which says the week and month of its points
    # Each racer whose first round of the day is in this race, with that round's number.
    # A race from an earlier release has None: all its rounds count, unless they need a rival.
    counted: tuple[tuple[int, int], ...] | None = None
    needs_rival: bool = False
    phase: Phase = Phase.RUNNING
    joined: tuple[int, ...] | None = None  # whom a round waits for, if it began with a lobby
    past: tuple[Round, ...] = field(default=(), repr=False)  # before this one
    to_come: tuple[str, ...] = field(default=(), repr=False)  # the later rounds' secrets
    by_hand: bool = False  # the bot cannot post here, so a click starts each round
    is_cut_short: bool = False
    anyone_starts_at: int = 0  # in Unix seconds
    gave_up: tuple[int, ...] = ()  # in this round
    dropped: tuple[int, ...] = ()  # who had joined, and made no move in the last round to end

    @property
    def shared_places(self) -> set[int]:
        """The places that it takes. With a lobby, it leaves room for a crack."""
        return {_RACE_PLACE, EVERYONE} if self.joined is None else {_RACE_PLACE}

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
        return list(dict.fromkeys([*earlier, *(self.joined or ()), *self.racers, *self.gave_up]))

    @property
    def looking(self) -> list[int]:
        """The racers whom this round is still waiting for."""
        waited_for = dict.fromkeys([*(self.joined or ()), *self.racers])
        return [racer for racer in waited_for if not self.is_done(racer)]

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
    def counts(self) -> bool:
        """Whether the rules have enough codes for the race to earn points and wins."""
        return self.rules.size >= FEWEST_CODES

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
        return bool(self.outcome and self.racers)

    def is_done(self, racer: int) -> bool:
        is_out = racer in self.gave_up or self.racers.get(racer, 0) >= self.limit
        return is_out or racer in self.ranking

    def is_in(self, racer: int) -> bool:
        """Say whether someone is taking part. Where there was no lobby, everyone is."""
        return self.joined is None or racer in self.joined or racer in self.racers

    def uses_up_the_day(self, player: int) -> bool:
        return self.counts and player in self.guessers

    def counting_for(self, player: int) -> Self:
        if self.counted is None:
            return self
        return replace(self, counted=(*self.counted, (player, self.round)))

    def earns_points(self, player: int, number: int) -> bool:
        """Say whether a round of this race counts in the server's standings for a player."""
        if self.counted is not None:
            return (player, number) in self.counted
        racers = (*self.past, self.this_round)[number - 1].racers
        return len(racers) > 1 or (number == 1 and not self.needs_rival)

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

    def with_racer(self, by: int) -> Self:
        self._check_room(by)
        if self.joined is None or by in self.joined:
            return self
        return replace(self, joined=(*self.joined, by))

    def left_by(self, racer: int) -> Self:
        """Take someone out of the lobby, which closes if they were the last."""
        self.check_live()
        if self.phase is not Phase.LOBBY:
            raise Refusal(Reason.LOBBY_CLOSED)
        game = replace(self, joined=(others := _except(racer, self.joined or ())))
        if racer == self.player and others:  # so the race passes to whoever joined next
            game = replace(game, player=others[0], anyone_starts_at=0)
        return game._judged()

    def started_by(self, racer: int, now: int, day: str) -> Self:
        """Join, and start the first round if this is still the lobby."""
        is_too_soon = now < self.anyone_starts_at and self.is_in(self.player)
        game = self.with_racer(racer)
        if self.phase is not Phase.LOBBY:
            return game
        if racer != self.player and is_too_soon:
            raise Refusal(Reason.TOO_SOON_TO_START, player=self.player)
        return replace(game, day=day).next_round()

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
        game = replace(game, past=(*self.past, self.this_round), turns=(), gave_up=())
        return replace(game, secret=self.to_come[0], to_come=self.to_come[1:])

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
        game = replace(
            super().without(player),
            turns=tuple(turn for turn in self.turns if turn.by != player),
            past=tuple(each.without(player) for each in self.past),
            joined=self.joined and _except(player, self.joined),
            gave_up=_except(player, self.gave_up),
            dropped=_except(player, self.dropped),
            counted=self.counted and tuple(each for each in self.counted if each[0] != player),
        )
        return game if game.outcome else game._judged()

    def seat(self, player: int) -> Seat:
        if player not in self.totals or not self.counts:
            return Seat(player, Result.PLAYED if player in self.guessers else None)
        points = sum(
            points_for(guesses)
            for number, each in enumerate(self.finished, 1)
            if (guesses := dict(each.found).get(player)) and self.earns_points(player, number)
        )
        result = Result.WON if player == self.winner and len(self.guessers) > 1 else Result.PLAYED
        return Seat(player, result, self.racers[player] if self.rounds == 1 else 0, points)

    def _check_room(self, by: int) -> None:
        self.check_move(by)
        if by not in self.entrants and len(self.entrants) >= MOST_RACERS:
            raise Refusal(Reason.RACE_FULL, most=MOST_RACERS)

    def _judged(self) -> Self:
        """Close the lobby or end the round, if there is nobody left to wait for."""
        if self.joined is None or self.looking or self.phase is Phase.BREAK:
            return self  # with no lobby, anyone may be about to join
        return self._round_ended(Outcome.FOUND) if self.has_begun else self.ended(Outcome.STOPPED)

    def _round_ended(self, outcome: Outcome) -> Self:
        present = tuple(dict.fromkeys([*self.racers, *self.gave_up]))
        if not (self.to_come and present):
            return self.ended(outcome)
        # Someone who has wandered off must not hold up every round.
        dropped = tuple(racer for racer in self.joined or () if racer not in present)
        return replace(self, phase=Phase.BREAK, joined=present, dropped=dropped, deadline=None)


def _except(player: int, people: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(each for each in people if each != player)
