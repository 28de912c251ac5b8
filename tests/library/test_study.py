"""The functions for people who study the game."""

from itertools import repeat

import pytest

from hitblow import (
    PRESETS,
    Rules,
    candidates,
    conflict,
    evaluate,
    next_guess,
    parse_score,
    partition,
    score,
)
from tests.library.test_lies import QUICK, clues
from tests.support.plain import plain_candidates, plain_score

CLASSIC, MASTERMIND = PRESETS["classic"], PRESETS["mastermind"]


def test_knuths_published_total():
    result = evaluate(MASTERMIND, "knuth")
    assert (result.total, result.longest) == (5801, 5)
    assert next_guess(MASTERMIND, [], strategy="knuth") == "1122"


def test_a_function_is_played_as_it_would_be_on_each_secret():
    def lowest(rules, told):
        return plain_candidates(rules, told)[0]

    def length(secret, told=()):
        guess = lowest(rules, told)
        return (
            1
            if guess == secret
            else 1 + length(secret, (*told, (guess, plain_score(secret, guess))))
        )

    rules = Rules(3, "12345", repeats=False)
    assert evaluate(rules, lowest).total == sum(map(length, plain_candidates(rules, [])))


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        (lambda rules, told: "112" if told else "123", r"illegal guess '112' after 123 \dH\dB"),
        (lambda rules, told: None, "on the first turn"),
        (lambda rules, told: "123", "not done in 100 guesses, after 123"),
    ],
)
def test_a_broken_strategy_is_told_where(strategy, message):
    with pytest.raises(ValueError, match=message):
        evaluate(QUICK, strategy)


def test_a_partition_holds_each_candidate_under_its_score():
    told = clues("978 2 0")
    parts = partition(QUICK, told, "123")
    assert parts == {said: plain_candidates(QUICK, [*told, ("123", said)]) for said in parts}
    assert sum(map(len, parts.values())) == 18


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: next_guess("classic", []), "rules"),
        (lambda: next_guess(QUICK, None), "clues"),
        (lambda: next_guess(QUICK, [(123, (1, 0))]), "clues"),
        (lambda: next_guess(QUICK, [("123", "1H")]), "clues"),
        (lambda: next_guess(QUICK, [], seed=[]), "seed"),
        (lambda: candidates(QUICK, [], lies=1.5), "lies"),
        (lambda: Rules(4.5, "012345", False), "length"),
        (lambda: Rules(4, 6, False), "symbols"),
        (lambda: Rules(4, "012345", repeats="no"), "repeats"),
        (lambda: score(1234, "1234"), "secret"),
        (lambda: parse_score(12, QUICK), "text"),
        (lambda: partition(QUICK, [], 123), "guess"),
        (lambda: evaluate("quick", "best"), "rules"),
        (lambda: evaluate(QUICK, 5), "strategy"),
    ],
)
def test_a_wrong_type_is_named(call, name):
    with pytest.raises(TypeError, match=name):
        call()


def test_every_code_can_be_a_clue():
    every = [(code, score("4721", code)) for code in candidates(CLASSIC, [])]
    assert candidates(CLASSIC, every) == ["4721"]


def test_endless_clues_are_refused():
    for call, most in [(candidates, "10,000"), (next_guess, "10,000"), (conflict, "20")]:
        with pytest.raises(ValueError, match=f"{most} at most"):
            call(QUICK, repeat(("123", (1, 0))))
    assert next_guess(QUICK, clues("123 1 0") * 1000, lies=1) in candidates(QUICK, [])
