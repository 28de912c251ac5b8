import numpy as np
import pytest

from hitblow import (
    PRESETS,
    Rules,
    candidates,
    conflict,
    evaluate,
    next_guess,
    parse_score,
    riddle,
    score,
)

QUICK = PRESETS["quick"]
TAKING_AN_INTEGER = [
    ("seed", lambda n: next_guess(QUICK, [], seed=n)),
    ("seed", lambda n: next_guess(QUICK, [], strategy="random", seed=n)),
    ("seed", lambda n: evaluate(Rules(3, "123", False), "random", seed=n)),
    ("seed", lambda n: riddle(QUICK, "easy", n)),
    ("lies", lambda n: next_guess(QUICK, [], lies=n)),
    ("lies", lambda n: candidates(QUICK, [("123", (0, 0))], lies=n)),
    ("lies", lambda n: conflict(QUICK, [("123", (0, 0)), ("123", (1, 0))], lies=n)),
    ("clues", lambda n: candidates(QUICK, [("123", (n, n))])),
]
TAKING_A_FLAG = [
    ("repeats", lambda flag: Rules(3, "0123", flag)),
    ("leading_zero", lambda flag: Rules(3, "0123", False, flag)),
    ("total_first", lambda flag: parse_score("1 1", QUICK, total_first=flag)),
]


@pytest.mark.parametrize(("name", "call"), TAKING_AN_INTEGER)
def test_an_integer_is_pythons_or_numpys(name, call):
    assert call(np.int64(1)) == call(np.uint8(1)) == call(1)
    for wrong in (None, "1", b"1", 1.0, np.float64(1)):
        with pytest.raises(TypeError, match=name):
            call(wrong)


@pytest.mark.parametrize(("name", "call"), TAKING_A_FLAG)
def test_a_flag_is_true_or_false(name, call):
    assert call(np.True_) == call(True) != call(False)
    for wrong in (None, "no", 1.0, []):
        with pytest.raises(TypeError, match=name):
            call(wrong)


def test_a_length_is_an_integer():
    assert Rules(np.int64(4), "0123456789", False) == PRESETS["classic"]
    with pytest.raises(TypeError, match="length"):
        Rules(4.0, "0123456789", False)


@pytest.mark.parametrize("wrong", [range(10**9), list("123"), b"123", 123])
def test_digits_are_a_string(wrong):
    with pytest.raises(TypeError, match="symbols"):
        Rules(4, wrong, True)
    with pytest.raises(TypeError, match="secret"):
        score(wrong, wrong)


def test_the_most_clues_are_taken():
    classic = PRESETS["classic"]
    every = [(code, score("4721", code)) for code in candidates(classic, [])]
    assert candidates(classic, (every * 2)[:10_000]) == ["4721"]
