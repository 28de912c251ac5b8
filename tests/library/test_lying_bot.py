from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from hitblow import PRESETS, next_guess
from hitblow.games import Crack
from hitblow.lies import false_turns
from hitblow.refusals import Reason
from hitblow.review import Position
from tests.library.test_notation import refused
from tests.support.plain import plain_candidates, plain_codes

ME, QUICK = 1, PRESETS["quick"]
GAME = Crack(rules=QUICK, player=ME, secret="987", lies=1)


def missed(game, guesses=("123", "456", "789", "147")):
    for guess in guesses:
        game = game.guessed(ME, guess)
    return game


@given(st.integers(), st.sampled_from(plain_codes(QUICK)), st.sampled_from(["best", "random"]))
def test_one_believable_lie_comes_in_the_first_four_scores(seed, secret, strategy):
    game = replace(GAME, seed=seed, secret=secret)
    while not game.outcome:
        game = game.guessed(ME, next_guess(QUICK, game.clues, strategy=strategy, seed=seed, lies=1))
    lies = [lie.turn for lie in false_turns(secret, game.clues)]
    assert len(lies) == 1 or (not lies and len(game.turns) <= 4)
    for turn in lies:
        assert turn <= 4
        assert game.turns[turn - 1].guess != secret
        assert plain_candidates(QUICK, game.clues[:turn])
    assert game.seats[0].guesses == 0


def test_the_seed_spreads_the_lie_and_repeating_a_guess_does_not_escape_it():
    games = [
        replace(GAME, rules=PRESETS["repeats"], secret="9876", seed=seed) for seed in range(40)
    ]
    for guesses, turns in [
        (["1123", "4455", "0000", "6666"], {1, 2, 3, 4}),
        (["1234"] * 4, {1, 4}),
    ]:
        lies = [false_turns("9876", missed(game, guesses).clues) for game in games]
        assert {lie.turn for [lie] in lies} == turns


def test_objections():
    game = missed(GAME)
    [lie] = false_turns("987", game.clues)
    wrong = game.objected(ME, lie.turn % 4 + 1)
    assert (wrong.guesses_left(ME), wrong.clues) == (7, game.clues)
    assert refused(wrong.objected, ME, lie.turn % 4 + 1) is Reason.CANNOT_OBJECT
    caught = wrong.objected(2, lie.turn).guessed(ME, "258")
    assert (false_turns("987", caught.clues), caught.lies, caught.guesses_left(ME)) == ([], 0, 6)
    said, objections = (*game.clues, caught.clues[-1]), ((4, lie.turn % 4 + 1), (4, lie.turn))
    assert caught.history(ME) == (said, "987", True, objections)
    assert caught.lie == game.lie == lie
    assert caught.without(2).people == [ME]
    assert missed(game, ["258"] * 7).objected(ME, lie.turn % 4 + 1).outcome == "out_of_turns"


@given(st.integers(), st.lists(st.sampled_from(plain_codes(QUICK)[:-1]), min_size=1, max_size=6))
def test_the_count_is_what_the_player_really_knows(seed, guesses):
    game = missed(replace(GAME, seed=seed), guesses)
    cleared = [turn for turn in game.suspects if not game.lie or turn != game.lie.turn][:1]
    game = game.objected(ME, *cleared) if cleared else game

    def could_be(code):
        lies = [each.turn for each in false_turns(code, game.clues)]
        is_allowed = len(lies) == 1 and lies[0] <= 4 and lies != cleared
        return code not in guesses and (is_allowed or (not lies and len(guesses) < 4))

    left = list(filter(could_be, plain_codes(QUICK)))
    assert game.counts_left(game.clues)[-1] == len(left)
    assert Position(QUICK, game.knowledge(ME), 0).solvers_choice().candidates == len(left)
