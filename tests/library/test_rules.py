import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hitblow import PRESETS, Clue, Rules, Score, candidates, score
from hitblow.codes import possible_scores
from hitblow.deduction import counts
from tests.support.plain import plain_candidates, plain_codes, plain_score

SMALL_RULES = st.builds(
    Rules,
    length=st.integers(3, 4),
    symbols=st.sampled_from(["0123", "02468", "123456", "01789"]),
    repeats=st.booleans(),
    leading_zero=st.booleans(),
)


@st.composite
def rules_and_clues(draw):
    rules = draw(SMALL_RULES)
    codes, scores = st.sampled_from(plain_codes(rules)), st.sampled_from(possible_scores(rules))
    return rules, draw(st.lists(st.builds(Clue, codes, scores), max_size=5))


@pytest.mark.parametrize(
    ("preset", "secret", "turns"),
    [
        ("quick", "918", "978 2 0 18, 976 1 0 10, 378 1 0 4, 928 2 0 3, 918 3 0 1"),
        ("repeats", "3422", "6897 0 0 1296, 5555 0 0 625, 4444 1 0 256, 4333 0 2 27, 3422 4 0 1"),
    ],
)
def test_known_games(preset, secret, turns):
    clues = []
    for guess, hits, blows, left in map(str.split, turns.split(",")):
        clues.append(Clue(guess, score(secret, guess)))
        assert clues[-1].score == (int(hits), int(blows))
        assert len(candidates(PRESETS[preset], clues)) == int(left)


def test_a_repeated_digit_counts_once():
    assert score("5543", "5255") == Score(1, 1)


def test_preset_sizes():
    sizes = {name: len(candidates(rules, [])) for name, rules in PRESETS.items()}
    assert sizes == {
        "quick": 504,
        "numeron": 720,
        "classic": 5040,
        "mastermind": 1296,
        "repeats": 10_000,
        "super": 32_768,
    }


@given(st.text("0123", min_size=5, max_size=5), st.text("0123", min_size=5, max_size=5))
def test_score_agrees_with_the_plain_scorer(secret, guess):
    assert score(secret, guess) == plain_score(secret, guess)


@given(rules_and_clues(), st.integers(0, 1))
def test_candidates_agree_with_the_plain_filter(case, lies):
    rules, clues = case
    assert list(candidates(rules, clues, lies=lies)) == plain_candidates(rules, clues, lies)
    assert rules.size == len(plain_codes(rules))
    assert counts(rules, tuple(clues), lies)[-1] == len(plain_candidates(rules, clues, lies))


@pytest.mark.parametrize("symbols", ["01", "012", "0123", "12345"])
@pytest.mark.parametrize("repeats", [True, False])
@pytest.mark.parametrize("leading_zero", [True, False])
def test_possible_scores_are_exactly_those_that_occur(symbols, repeats, leading_zero):
    rules = Rules(3, symbols, repeats or len(symbols) < 3, leading_zero)
    codes = plain_codes(rules)
    assert list(possible_scores(rules)) == sorted({plain_score(a, b) for a in codes for b in codes})


@pytest.mark.parametrize(
    "arguments",
    [(2, "123", True), (6, "123", True), (4, "123", False), (3, "112", True), (3, "abc", True)],
)
def test_impossible_rules_are_refused(arguments):
    with pytest.raises(ValueError, match=r"digits|symbols"):
        Rules(*arguments)


@pytest.mark.parametrize("guess", ["123", "1123", "12a4", ""])
def test_an_illegal_clue_is_refused(guess):
    with pytest.raises(ValueError, match="the code"):
        candidates(PRESETS["classic"], [Clue(guess, Score(0, 0))])


def test_the_library_imports_nothing_heavy():
    code = "import hitblow, sys; print({'discord', 'numba', 'bot'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
