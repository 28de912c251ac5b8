from math import log2
from statistics import fmean

import pytest

from benchmarks.skill import skills
from hitblow import PRESETS, Clue, Score, next_guess, score
from hitblow.knowledge import Knowledge
from hitblow.review import Mark, Position, Ruling, review
from tests.support.plain import plain_candidates

QUICK = PRESETS["quick"]


def played(secret, *guesses):
    return [Clue(guess, score(secret, guess)) for guess in guesses]


def test_a_known_game():
    turns = review(QUICK, played("918", "978", "976", "378", "928", "918"), "918", 0).turns
    assert [turn.played.candidates for turn in turns] == [504, 18, 10, 4, 3]
    assert [turn.ignored for turn in turns] == [None] * 5
    # 918, 948 and 958 are left: one wins, and the others score alike.
    assert turns[-1].played.bits == pytest.approx((log2(4 / 1) + 2 * log2(4 / 3)) / 3)
    assert turns[-1].luck == pytest.approx(2 - turns[-1].played.bits)
    assert turns[-1].loss > 0


def test_the_solvers_own_game_has_full_skill():
    clues = []
    while not clues or clues[-1].guess != "918":
        clues += played("918", next_guess(QUICK, clues, seed=3))
    judged = review(QUICK, clues, "918", seed=3)
    assert (judged.skill, judged.solver_guesses) == (1, len(clues))


def test_a_guess_that_can_teach_nothing():
    turn = review(QUICK, played("789", "123", "321"), "789", 0).turns[1]
    assert (turn.played.bits, turn.luck, turn.ignored) == (0, 0, 1)
    assert turn.played.worst == turn.left == 120


def test_luck_averages_to_nothing():
    clues = played("918", "978")
    lucks = [
        review(QUICK, clues + played(secret, "976"), secret, 0).turns[1].luck
        for secret in plain_candidates(QUICK, clues)
    ]
    assert sum(lucks) == pytest.approx(0, abs=1e-9)
    assert Position(QUICK, Knowledge(tuple(clues)), 0).outlook("976").worst == 10


def test_an_objections_gain_is_a_step_of_its_own_and_no_luck():
    clues = played("1679", "0123", "4567", "8901", "2345", "1687", "1679")
    clues[1] = Clue("4567", Score(1, 0))
    unopposed = review(PRESETS["classic"], clues, "1679", 0, has_a_lie=True)
    judged = review(PRESETS["classic"], clues, "1679", 0, True, objections=[(3, 1), (5, 2)])
    *_, third, overruled, _fourth, fifth, upheld, sixth = judged.steps
    assert third == unopposed.turns[2]
    assert (overruled.is_upheld, overruled.candidates) == (False, third.left)
    assert overruled.left < third.left
    truly = plain_candidates(PRESETS["classic"], played("1679", *(c.guess for c in clues[:5])))
    assert upheld == Ruling(2, Score(0, 2), True, fifth.left, len(truly))
    assert fifth.left > upheld.left == sixth.played.candidates
    assert [turn.turn for turn in judged.turns if Mark.LIE in judged.marks_of(turn)] == [2]


def test_the_best_and_the_costliest_guess():
    judged = review(QUICK, played("789", "123", "321", "456", "789"), "789", 0)
    assert judged.costliest.clue.guess == "321"
    opening = review(PRESETS["mastermind"], played("6543", "1234", "6543"), "6543", 0)
    assert opening.best.loss < opening.best.usual_loss


def test_skill_tells_any_fitting_guess_from_good_play():
    assert fmean(skills(PRESETS["classic"], "any candidate", 40)) < 0.75


def test_an_opening_like_any_other_is_not_the_best_and_a_win_is_not_the_costliest():
    clues = [Clue(guess, score("5678", guess)) for guess in ("1234", "5678")]
    judged = review(PRESETS["classic"], clues, "5678", 0)
    assert (judged.best, judged.costliest) == (None, None)
