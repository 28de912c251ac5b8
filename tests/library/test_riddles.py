"""Riddles, checked against a plain enumeration."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.language import language
from bot.text.riddles import step_lines
from hitblow import PRESETS, Rules, riddle
from hitblow.palette import Palette
from hitblow.riddles.making import LEVELS
from hitblow.riddles.reasons import Kind
from hitblow.riddles.steps import explain
from tests.library.test_lies import clues
from tests.support.plain import plain_candidates, plain_codes, plain_score
from tests.support.specimens import fullest_riddle

NUMERON = PRESETS["numeron"]
OUT = (
    Kind.NOTHING_RIGHT,
    Kind.ALL_RIGHT,
    Kind.RIGHT_ONES_KNOWN,
    Kind.CANNOT_STAY,
    Kind.REST_ARE_KNOWN,
)


def facts_of(codes):
    places = tuple("".join(sorted(set(column))) for column in zip(*codes, strict=True))
    return places, "".join(sorted(set.intersection(*map(set, codes))))


def allowed(rules, places, present):
    codes = plain_codes(rules)
    return [c for c in codes if all(map(str.__contains__, places, c)) and set(present) <= set(c)]


def fitting(codes, told):
    return [code for code in codes if all(plain_score(code, guess) == said for guess, said in told)]


def check_reason(why, codes):
    where = list(zip(why.digits, why.places, strict=False))
    for code in codes:
        if why.kind in OUT:
            assert not set(why.digits) & set(code)
        elif why.kind in (Kind.ONLY_THESE_LEFT, Kind.REST_ARE_IN):
            assert set(why.digits) <= set(code)
        elif why.kind is Kind.STAYS_OR_GOES:
            assert all(code.find(digit) in (place, -1) for digit, place in where)
        else:
            is_there = why.kind in (Kind.ONLY_THESE_PLACES, Kind.MUST_STAY)
            assert all((code[place] == digit) is is_there for digit, place in where)
    assert why.kind is not Kind.FEW_CODES or list(why.codes) == codes


@settings(max_examples=45)
@given(
    st.sampled_from(["numeron", "quick", "mastermind"]),
    st.sampled_from(list(LEVELS)),
    st.integers(),
)
def test_every_step_is_true_and_the_level_is_needed(preset, level, seed):
    rules = PRESETS[preset]
    secret, told, steps = made = riddle(rules, level, seed)
    assert made == riddle(rules, level, seed)
    assert plain_candidates(rules, told) == [secret]
    assert all(len(plain_candidates(rules, few)) > 1 for few in combinations(told, len(told) - 1))
    left = plain_codes(rules)
    for step in steps:
        for fewer in combinations(told, len(step.clues) - 1):
            assert facts_of(fitting(left, fewer)) == facts_of(left)
        codes = fitting(left, [told[number - 1] for number in step.clues])
        assert (step.places, step.present) == facts_of(codes) != facts_of(left)
        check_reason(step.why, codes)
        left = allowed(rules, step.places, step.present)
    assert left == [secret]
    assert max(len(step.clues) for step in steps) == LEVELS[level]


def test_a_known_riddle_in_words():
    told = tuple(clues("157 1 1, 260 0 1, 073 0 2, 349 0 0, 568 1 0"))
    lines = step_lines(explain(NUMERON, told), told, Palette(NUMERON), language("en"))
    assert lines[0] == "Clue 4 has nothing right, so 3, 4 and 9 are out."
    assert lines[-1].endswith("507.")


@pytest.mark.parametrize("preset", ["numeron", "classic", "mastermind"])
def test_few_easy_steps_only_follow(preset):
    kinds = [s.why.kind for seed in range(50) for s in riddle(PRESETS[preset], "easy", seed).steps]
    assert kinds.count(Kind.FOLLOWS) < len(kinds) / 5


def test_rules_that_cannot_give_a_level_are_refused():
    with pytest.raises(ValueError, match="no riddle of that level"):
        riddle(Rules(3, "12", repeats=True), "hard", 0)
    with pytest.raises(ValueError, match="level must be"):
        riddle(NUMERON, "brutal", 0)


def test_a_hundred_people_fill_a_riddle():
    with pytest.raises(ValueError, match="as many solvers"):
        fullest_riddle().with_step(1)
