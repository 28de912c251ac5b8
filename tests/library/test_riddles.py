"""Riddles, checked against a plain enumeration."""

from functools import partial
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hitblow import PRESETS, Rules, riddle
from hitblow.riddles.arguments import CONTRADICTIONS, Kind, sentences_in
from hitblow.riddles.levels import LEVELS
from hitblow.riddles.making import MOST_SENTENCES, explainable_seed
from hitblow.riddles.notes import Notes, at, has
from hitblow.riddles.steps import explain
from hitblow.text.explanations import step_lines
from hitblow.text.language import language
from hitblow.variant import Variant
from tests.library.test_lies import clues
from tests.support.plain import plain_candidates, plain_codes, plain_score
from tests.support.specimens import fullest_riddle

NUMERON = PRESETS["numeron"]
SMALL = [
    NUMERON,
    PRESETS["mastermind"],
    Rules(4, "012345", False, False),
    Rules(3, "0123", True, False),
]


def fitting(codes, told, numbers):
    named = [told[number - 1] for number in numbers]
    return [
        code for code in codes if all(plain_score(code, guess) == said for guess, said in named)
    ]


def agrees(code, facts):
    true = sum(at(d, n) + has(d, code.count(d, 0, n)) for n, d in enumerate(code))
    return not (facts.true & ~true or facts.false & true)


def check_arguments(arguments, notes, rules, told):
    """Each uses only what was stated, and that and its own clues force its conclusion."""
    for argument in arguments:
        assert notes.includes(argument.uses)
        codes = [code for code in plain_codes(rules) if agrees(code, argument.uses)]
        codes = fitting(codes, told, argument.clues)
        assert all(agrees(code, argument.gives) for code in codes)
        if argument.kind in CONTRADICTIONS:
            assert not codes
        if argument.inside:
            supposed = notes.adding(Notes(argument.gives.false, argument.gives.true), rules)
            assert argument.inside[-1].kind in CONTRADICTIONS
            check_arguments(argument.inside, supposed, rules, told)
        notes = notes.adding(argument.gives, rules)
    return notes


@settings(max_examples=30)
@given(st.sampled_from(SMALL), st.sampled_from(list(LEVELS)), st.integers())
def test_every_argument_and_step_holds_by_brute_force(rules, level, seed):
    level = "medium" if rules.size < 500 and level == "hard" else level
    secret, told, steps = riddle(rules, level, seed)
    assert plain_candidates(rules, told) == [secret]
    assert all(len(plain_candidates(rules, few)) > 1 for few in combinations(told, len(told) - 1))
    notes, left = Notes.from_rules(rules), plain_codes(rules)
    for step in steps:
        notes = check_arguments(step.why.arguments, notes, rules, told)
        after = [
            c
            for c in left
            if all(map(str.__contains__, step.places, c)) and set(step.present) <= set(c)
        ]
        assert step.clues
        assert set(fitting(left, told, step.clues)) <= set(after)
        left = after
    assert left == [secret]
    assert all(step_lines(steps, Variant(rules), language("en")))


def test_no_argument_can_be_spared():
    def solves(arguments, notes):
        for argument in arguments:
            if not notes.includes(argument.uses):
                return False
            notes = notes.adding(argument.gives, NUMERON)
        return (
            all(len(digits) == 1 for digits in notes.places(NUMERON))
            and notes.true.bit_count() == 6
        )

    for seed in range(30):
        arguments = [
            a for step in riddle(NUMERON, "medium", seed).steps for a in step.why.arguments
        ]
        fewer = combinations(arguments, len(arguments) - 1)
        assert solves(arguments, Notes.from_rules(NUMERON))
        assert not any(solves(each, Notes.from_rules(NUMERON)) for each in fewer)


def test_a_known_riddle_in_words():
    told = tuple(clues("349 0 0, 568 1 0, 260 0 1, 157 1 1, 073 0 2"))
    lines = step_lines(explain(NUMERON, told), Variant(NUMERON), language("en"))
    assert lines[:3] == [
        "Clue 1 has nothing right, which rules out 3, 4 and 9.",
        "Clue 5 has two right, and we have ruled out 3, so the code has 0 and 7.",
        "Clue 3 has one right, and we already have 0, which rules out 2 and 6.",
    ]
    assert lines[-1].endswith("So the code is 507.")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("preset", ["numeron", "classic", "mastermind"])
def test_a_new_riddle_is_fully_explained_and_short(preset, level):
    rules, new_seed = PRESETS[preset], partial(Random(1).getrandbits, 31)
    for _ in range(5):
        steps = riddle(rules, level, explainable_seed(rules, level, new_seed())).steps
        arguments = [each for step in steps for each in step.why.arguments]
        kinds = {each.kind for each in arguments}
        assert steps[-1].why.kind is not Kind.TRIAL_AND_ERROR
        assert sentences_in(arguments) <= MOST_SENTENCES[level]
        assert level != "easy" or Kind.SUPPOSITION not in kinds
        assert level != "hard" or kinds & {Kind.SUPPOSITION, Kind.COMPARISON}


def test_what_no_argument_reaches_is_called_trial_and_error():
    rules = PRESETS["super"]
    made = (riddle(rules, "hard", seed) for seed in range(300))
    secret, _told, steps = next(r for r in made if r.steps[-1].why.kind is Kind.TRIAL_AND_ERROR)
    last = step_lines(steps, Variant(rules), language("en"))[-1]
    assert last.startswith("The rest is trial and error.")
    assert secret in steps[-1].why.codes
    assert len(steps[-1].why.codes) > 1
    assert all(code in last for code in steps[-1].why.codes)


def test_a_seed_keeps_its_clues():
    made = [
        riddle(PRESETS[name], level, 7).clues
        for name, level in [("numeron", "hard"), ("classic", "easy")]
    ]
    assert [[clue.guess for clue in told] for told in made] == [
        ["672", "895", "714", "653"],
        ["0734", "0924", "6248", "5793"],
    ]


def test_rules_that_cannot_give_a_level_are_refused():
    with pytest.raises(ValueError, match="no riddle of that level"):
        riddle(Rules(3, "12", repeats=True), "hard", 0)
    with pytest.raises(ValueError, match="level must be"):
        riddle(NUMERON, "brutal", 0)


def test_a_hundred_people_fill_a_riddle():
    with pytest.raises(ValueError, match="as many solvers"):
        fullest_riddle().with_step(1)
