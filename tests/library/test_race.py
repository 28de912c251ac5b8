import pytest

from hitblow.games.game import BOT, Seat
from hitblow.games.race import Phase
from hitblow.refusals import Reason
from tests.library.test_notation import refused
from tests.support.plain import plain_codes
from tests.support.specimens import CLASSIC, FIRST, fullest_race, new_race

RACE, MISSES = new_race(), plain_codes(CLASSIC)[:12]
SERIES = new_race(player=1, joined=(1, 2), to_come=("1234", "5678"))


def run(game, racer, misses, found=True):
    for code in MISSES[:misses] + [game.secret] * found:
        game = game.guessed(racer, code)
    return game


def test_fewest_guesses_come_first_and_then_the_earliest():
    game = run(run(run(run(RACE, 4, 2), 3, 1), 2, 1), 1, 3, found=False).timed_out()
    assert (game.ranking, game.winner) == ([3, 2, 4], 3)
    results = [(1, "played"), (2, "played", 2), (3, "won", 2), (4, "played", 3), [FIRST]]
    assert game.seats == [Seat(*each) for each in results]


def test_the_bot_runs_first_and_outside_the_ranking():
    assert RACE.clues_for(BOT)[-1].guess == RACE.secret
    assert (RACE.racers, RACE.ranking, RACE.timed_out().is_reviewable) == ({}, [], False)


def test_no_win_without_a_rival():
    assert run(RACE, FIRST, 0).seats == [(FIRST, "played", 1, 0)]


@pytest.mark.parametrize("done", [run(RACE, 1, 0), run(RACE, 1, 12, found=False)])
def test_a_racer_who_is_done_holds_up_nobody(done):
    assert refused(done.guessed, 1, "5678") is Reason.RACE_RUN
    assert done.guessed(2, MISSES[0]).outcome is None


def test_a_full_race_takes_only_its_racers():
    game = fullest_race()
    assert refused(game.guessed, 1, "98765") is Reason.RACE_FULL
    assert FIRST + 60 in game.guessed(FIRST + 60, "98765").ranking


def test_a_racer_who_leaves_keeps_their_stars_and_is_not_waited_for():
    second = run(run(SERIES, 1, 0), 2, 1).next_round().guessed(1, MISSES[0])
    after = run(second.left_by(1), 2, 1)
    assert (after.phase, after.joined, after.dropped) == (Phase.BREAK, (2,), ())
    assert after.totals == {2: 22, 1: 12}
    back = second.left_by(1).with_racer(1)
    assert (back.looking, back.clues_for(1)) == ([2, 1], second.clues_for(1))


def test_a_series_that_everyone_leaves_goes_to_its_leader():
    pause = run(run(SERIES, 1, 0), 2, 1)
    for game in (pause, pause.next_round()):
        assert game.left_by(1).outcome is None
        assert game.left_by(1).left_by(2).winner == 1


def test_only_finished_rounds_can_be_reviewed():
    assert not run(SERIES, 1, 1).is_reviewable_by(1)
    first = run(run(SERIES, 1, 1), 2, 0)
    second = first.next_round().guessed(2, MISSES[0])
    assert second.rounds_guessed_in(1) == {1: (first.clues_for(1), "9876")}
    assert list(second.rounds_guessed_in(2)) == [1]
    assert list(second.timed_out().rounds_guessed_in(2)) == [1, 2]
    assert [each.racer for each in second.without(1).past_guesses] == [2]
