"""Each claim of a proof, checked with the plain scorer."""

import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.bluff import called_out
from hitblow import PRESETS
from hitblow.games import BotGuesses
from hitblow.games.game import Turn
from hitblow.proofs import (
    MOST_NAMED,
    FalseWin,
    RuledOut,
    Survivors,
    TooAlike,
    TooFew,
    TooMany,
    prove,
)
from hitblow.text.language import language
from hitblow.text.proofs import in_words, turns_named
from tests.library.test_lies import QUICK, clues
from tests.library.test_rules import rules_and_clues
from tests.support.plain import plain_candidates, plain_score


def words(rules, told, lies=0, brief=False):
    game = BotGuesses(rules=rules, player=1, lies=lies, turns=tuple(Turn(*clue) for clue in told))
    return in_words(game, language("en"), brief=brief)


def check(rules, told, lies):
    def picked(turns):
        return [told[turn - 1] for turn in turns]

    proof, said = prove(rules, tuple(told), lies), " ".join(words(rules, told, lies))
    match proof:
        case FalseWin(guess, false):
            assert (guess, (rules.length, 0)) in told
            assert len(false) > lies
            for turn, other, answer, truth in false:
                assert told[turn - 1] == (other, answer)
                assert truth == plain_score(guess, other) != answer
        case RuledOut(turns, digits, turn, needs):
            assert not any(set(digits) & set(c) for c in plain_candidates(rules, picked(turns)))
            guess, answer = told[turn - 1]
            assert sum(answer) == needs > sum(digit not in digits for digit in guess)
        case TooMany(turns, needs):
            one, other = picked(turns)
            assert needs == (sum(one.score), sum(other.score))
            assert sum(needs) > rules.length
            assert not set(one.guess) & set(other.guess)
        case TooFew(turns, needs, most):
            one, other = picked(turns)
            assert needs == (sum(one.score), sum(other.score))
            rest = [digit for digit in rules.symbols if digit not in one.guess + other.guess]
            assert sum(needs) + len(rest) == most < rules.length
        case TooAlike(turns, needs, differing):
            one, other = picked(turns)
            assert needs == (sum(one.score), sum(other.score))
            assert differing == rules.length - sum(plain_score(one.guess, other.guess))
            assert needs[0] + differing < needs[1]
        case Survivors(others, turn, left, codes):
            assert left == len(codes)
            guess, answer = told[turn - 1]
            assert codes == plain_candidates(rules, picked(others), lies)
            assert answer not in {plain_score(code, guess) for code in codes}
            for code in codes if 1 < left <= MOST_NAMED else ():
                case = re.search(rf"- [\d, or]*{code}.*? give (.*?)\.", said)[1]
                given, _and, lie = case.partition(",")
                assert tuple(map(int, re.findall(r"\d", given))) == plain_score(code, guess)
                broken = [n for n in others if plain_score(code, told[n - 1][0]) != told[n - 1][1]]
                assert list(map(int, re.findall(r"\d+", lie))) == broken
            brief = words(rules, told, lies, brief=True)[0]
            assert all(code in brief for code in codes) or left > MOST_NAMED
            assert ("none of them" in said) == (left > 1)
    if isinstance(proof, RuledOut | TooMany | TooFew | TooAlike):
        assert not lies
        assert not plain_candidates(rules, picked({*proof.turns, getattr(proof, "turn", 1)}))
    return type(proof)


@given(rules_and_clues(), st.integers(0, 2))
def test_any_conflict_has_a_true_proof(case, lies):
    rules, told = case
    told = [*told, *told[::-1]] if lies else told
    if not plain_candidates(rules, told, lies):
        check(rules, told, lies)


def test_call_outs_in_play_have_true_proofs_of_every_kind():
    games = filter(None, (called_out(seed, QUICK) for seed in range(400)))
    kinds = Counter(check(QUICK, game.clues, 0) for game in games)
    assert kinds.keys() == {RuledOut, TooMany, TooAlike, Survivors}


@pytest.mark.parametrize(
    ("told", "expected"),
    [
        ("978 2 0, 976 1 0, 378 1 0, 928 1 0", "- 928 would give 3H 0B."),
        ("123 0 0, 456 1 0, 127 2 0", "keeps just the 7. That is too few to make 2 right."),
        ("123 1 1, 456 0 2", "so together that is 4. But the secret has 3 places."),
        ("123 0 1, 214 0 3", "the other mixed up. So those counts can differ by 1 at most."),
        ("123 0 1, 213 0 2", "the other mixed up, so those counts must be equal."),
    ],
)
def test_the_conclusions(told, expected):
    assert words(QUICK, clues(told))[-1].endswith(expected)


def test_denying_everything_is_answered_by_counting():
    assert check(PRESETS["classic"], told := clues("1234 0 0, 5678 0 1"), 0) is TooFew
    assert (
        "0 and 9 went untried. Even with that, it is just 1 + 2 = 3."
        in words(PRESETS["classic"], told)[-1]
    )
    with_repeats = clues("1234 0 0, 5678 0 1, 5678 1 0")
    assert check(PRESETS["repeats"], with_repeats, 0) is Survivors


def test_two_blank_guesses_are_not_added_up():
    assert words(PRESETS["classic"], clues("1234 0 0, 5678 0 0"))[-1] == (
        "That leaves only the 0 and 9. But the secret has 4 places."
    )


@pytest.mark.parametrize(
    ("last", "but"),
    [
        ("918 2 0", "But on turn 6 you scored it 2H 0B, not a win."),
        ("981 0 3", "But on turn 6 you scored 981 as 0H 3B, and 918 gives 1H 2B."),
    ],
)
def test_one_candidate_is_spoken_of_as_one(last, but):
    told = clues(f"978 2 0, 976 1 0, 378 1 0, 245 0 0, 123 0 1, {last}")
    assert words(QUICK, told) == ["Only 918 fits turns 1 to 5.", but]


@pytest.mark.parametrize(
    ("turns", "named"),
    [
        ([4], "turn 4"),
        ([1, 2], "turns 1 and 2"),
        ([1, 2, 3, 4, 5, 6], "turns 1 to 6"),
        ([1, 2, 3, 5, 6], "turns 1 to 3, 5 and 6"),
    ],
)
def test_a_run_of_turns_is_named_by_its_ends(turns, named):
    assert turns_named(turns, BotGuesses(rules=QUICK, player=1), language("en")) == named
