from dataclasses import replace
from datetime import date

import pytest

from hitblow import PRESETS, next_guess
from hitblow.games import Crack, Daily, Duel
from hitblow.games.daily import streak
from hitblow.games.game import BOT, FORGOTTEN, Outcome, Seat
from hitblow.games.hunt import GUESS_LIMIT
from hitblow.refusals import Reason
from tests.library.test_notation import refused
from tests.support.plain import plain_codes

ME, YOU, STRANGER = 1, 2, 3
QUICK = PRESETS["quick"]
CRACK = Crack(rules=QUICK, player=ME, secret="987")
DAILY = Daily(rules=QUICK, player=ME, secret="987", day="2026-01-01")
OFFER = Duel(rules=QUICK, player=ME, opponent=YOU)
DUEL = OFFER.with_secret(ME, "986").with_secret(YOU, "987")


def missed(game, count):
    for code in plain_codes(QUICK)[:count]:
        for player in game.owners:
            game = game.guessed(player, code)
    return game


@pytest.mark.parametrize("game", [CRACK, DAILY, DUEL])
def test_the_limit_on_guesses(game):
    assert missed(game, GUESS_LIMIT - 1).outcome is None
    over = missed(game, GUESS_LIMIT)
    assert over.outcome is Outcome.OUT_OF_TURNS
    for move in (lambda: over.guessed(ME, "987"), lambda: over.stopped(ME)):
        assert refused(move) is Reason.GAME_OVER


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        (CRACK.guessed(YOU, "123"), [(ME, None, 0), (YOU, None, 0)]),
        (CRACK.guessed(YOU, "123").guessed(ME, "987"), [(ME, "won", 2), (YOU, "played", 0)]),
        (CRACK.guessed(YOU, "987"), [(ME, None, 0), (YOU, "won", 1)]),
        (CRACK.with_hint(ME).guessed(ME, "987"), [(ME, "played", 0)]),
        (CRACK.with_hint(YOU).guessed(ME, "987"), [(ME, "won", 1), (YOU, None, 0)]),
        (CRACK.with_hint(YOU).without(YOU), [(ME, None, 0)]),
        (DUEL.guessed(ME, "123").stopped(YOU), [(ME, None, 0), (YOU, None, 0)]),
        (DUEL.guessed(ME, "123").timed_out(), [(ME, None, 0), (YOU, None, 0)]),
        (missed(DAILY, 2).guessed(ME, "987"), [(ME, "won", 3, 10)]),
        (DAILY.given_up(ME), [(ME, "played", 0)]),
        (missed(DUEL, 1).stopped(ME), [(ME, "lost", 0), (YOU, "won", 0)]),
        (missed(DUEL, 1).timed_out(), [(ME, "lost", 0), (YOU, "won", 0)]),
        (missed(DUEL, 1).stopped(STRANGER, moderator=True), [(ME, None, 0), (YOU, None, 0)]),
        (missed(DUEL, GUESS_LIMIT), [(ME, "drawn", 0), (YOU, "drawn", 0)]),
        (DUEL.guessed(ME, "987").guessed(YOU, "986"), [(ME, "drawn", 0), (YOU, "drawn", 0)]),
        (OFFER.timed_out(), [(ME, None, 0), (YOU, None, 0)]),
    ],
)
def test_what_a_game_counts_as(game, seats):
    assert game.seats == [Seat(*seat) for seat in seats]


NOT_THEIRS = Reason.NOT_YOUR_GAME, Reason.NOT_YOUR_DUEL


def test_strangers_are_refused():
    for move in (DAILY.guessed, DUEL.guessed, OFFER.with_secret):
        assert refused(move, STRANGER, "123") in NOT_THEIRS
    for game in (CRACK, DAILY, DUEL):
        assert refused(game.stopped, STRANGER) in (*NOT_THEIRS, Reason.NOT_THE_STARTER)


def test_a_forgotten_player_leaves_no_id():
    won = CRACK.guessed(YOU, "123").guessed(ME, "987").without(ME)
    assert (won.player, won.winner, won.people) == (FORGOTTEN, FORGOTTEN, [YOU])
    left = missed(DUEL, 1).without(YOU)
    assert (left.owners, left.winner, left.people) == ((ME, FORGOTTEN), ME, [ME])


def test_the_bot_is_asked_only_on_its_turn_and_with_its_own_clues():
    game = replace(DUEL, opponent=BOT, level="easy", seed=7)
    assert game.question() is None
    assert game.guessed(ME, "123").question() == (QUICK, (), "random", 7, 0)


def test_each_duellist_hunts_the_others_secret():
    game = DUEL.guessed(ME, "987").guessed(YOU, "987")
    assert [turn.score for turn in game.turns] == [(3, 0), (2, 0)]
    assert (game.outcome, game.winner) == (Outcome.FOUND, ME)
    assert refused(DUEL.guessed, YOU, "123") is Reason.NOT_YOUR_TURN
    assert refused(OFFER.guessed, ME, "123") is Reason.NOT_STARTED
    assert refused(DUEL.with_secret, ME, "123") is Reason.SECRET_CHOSEN
    assert (OFFER.stopped(ME).outcome, OFFER.stopped(YOU).outcome) == ("stopped", "declined")


def test_a_repeated_guess_names_its_turn():
    with pytest.raises(ValueError) as caught:
        missed(DUEL, 2).guessed(ME, plain_codes(QUICK)[1])
    assert caught.value.facts == {"turn": 2}


def test_only_a_live_crack_gives_hints():
    assert refused(CRACK.timed_out().with_hint, ME) is Reason.GAME_OVER


@pytest.mark.parametrize(
    ("solved", "excused", "days"),
    [([9, 8, 6], [], 2), ([8, 7], [9], 2), ([8], [], 0), ([7], [9], 0), ([9, 6], [8, 7], 2)],
)
def test_a_streak_as_seen_on_the_ninth(solved, excused, days):
    solved, excused = ([date(2026, 1, day) for day in each] for each in (solved, excused))
    assert streak(solved, excused, date(2026, 1, 9)) == days


def test_the_normal_bot_varies_with_the_seed():
    def first_guess(seed):
        facts = {"opponent": BOT, "opponent_secret": "9875", "level": "normal", "seed": seed}
        game = Duel(rules=PRESETS["classic"], player=1, **facts).with_secret(1, "9876")
        return game.guessed(1, "0123").with_bots_turn().turns[-1].guess

    assert len(set(map(first_guess, range(20)))) > 15
    assert next_guess(PRESETS["classic"], [], strategy="greedy", seed=7) == "1234"
