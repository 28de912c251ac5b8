from hypothesis import given
from hypothesis import strategies as st

from hitblow import PRESETS, Score
from hitblow.games.solve import MOST_UNDOS, Solve
from hitblow.refusals import Reason
from tests.library.test_notation import refused
from tests.support.plain import plain_candidates, plain_codes, plain_score

QUICK = PRESETS["quick"]
CODES = st.sampled_from(plain_codes(QUICK))


@given(CODES, st.lists(CODES, min_size=2, max_size=5))
def test_the_suspects_are_the_clues_without_which_some_code_fits(secret, guesses):
    told = [(guess, plain_score(secret, guess)) for guess in guesses]
    told[0] = guesses[0], (0, 3)
    text = ", ".join(f"{guess} {hits}H{blows}B" for guess, (hits, blows) in told)
    game = Solve(rules=QUICK, player=1).with_clues(text)[0]
    turns = [n + 1 for n in range(len(told)) if plain_candidates(QUICK, told[:n] + told[n + 1 :])]
    assert game.suspects == ([] if plain_candidates(QUICK, told) else turns)


def test_undo_also_takes_back_what_was_learnt_from_a_list():
    start = Solve(rules=PRESETS["classic"], player=1, takes_rules=True)
    game = start.with_clues("RRBG 1B1W")[0]
    assert (game.colours, game.b_is_hit, game.rules) == (True, True, PRESETS["mastermind"])
    assert game.undone() == start
    assert refused(start.undone) is Reason.NOTHING_TO_UNDO


def test_an_action_that_changes_nothing_is_not_one_to_take_back():
    start = Solve(rules=QUICK, player=1)
    assert start.with_clues("123 1H0B")[0].with_clues("hello")[0].undone() == start


def test_only_so_many_actions_are_remembered():
    game = Solve(rules=QUICK, player=1).with_clues("123 1H0B")[0]
    for n in range(MOST_UNDOS + 5):
        game = game.corrected(1, 1, Score(0, n % 2))
    assert len(game.earlier) == MOST_UNDOS
    assert game.undone().clues[0].score != game.clues[0].score
