from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from hitblow import PRESETS, Clue, Score, candidates
from hitblow.lies import false_turns, fits_other_scoring, smallest_conflict
from tests.library.test_rules import rules_and_clues

QUICK = PRESETS["quick"]


def clues(text):
    return [Clue(g, Score(int(h), int(b))) for g, h, b in map(str.split, text.split(","))]


def test_the_proof_leaves_out_an_innocent_turn():
    assert smallest_conflict(QUICK, clues("123 0 0, 456 1 0, 127 2 0")) == [1, 3]


def test_only_the_secret_shows_which_turn_was_false():
    told = clues("978 2 0, 976 1 0, 378 1 0, 928 1 0")
    assert smallest_conflict(QUICK, told) == [1, 2, 3, 4]
    assert false_turns("918", told) == [(4, "928", (1, 0), (2, 0))]


@given(rules_and_clues(), st.integers(0, 1))
def test_the_proof_is_a_conflict_and_none_is_smaller(case, lies):
    rules, told = case
    proof = [told[turn - 1] for turn in smallest_conflict(rules, told, lies)]
    assert bool(proof) != bool(candidates(rules, told, lies=lies))
    if proof:
        assert not candidates(rules, proof, lies=lies)
        assert all(candidates(rules, few, lies=lies) for few in combinations(told, len(proof) - 1))


def test_answers_given_in_the_other_convention():
    assert fits_other_scoring("918", clues("123 1 0, 945 1 1"), total_first=False)
    assert not fits_other_scoring("918", clues("123 1 0, 945 1 0"), total_first=False)
