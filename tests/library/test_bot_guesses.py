from dataclasses import replace
from random import Random

import pytest

from hitblow import PRESETS, Score, score
from hitblow.codes import all_codes, possible_scores, score_of
from hitblow.deduction import split
from hitblow.games import BotGuesses, bot_guesses
from hitblow.games.game import Outcome, Turn
from hitblow.lies import false_turns
from hitblow.refusals import Reason
from hitblow.solver.books import LIE_BOUNDS
from hitblow.solver.evaluation import play_all
from hitblow.solver.strategies import Question
from hitblow.text import bot_guesses as words
from hitblow.text.language import language
from tests.library.test_notation import refused
from tests.support.plain import plain_codes

ME, QUICK = 1, PRESETS["quick"]


def told(text, **facts):
    """A quick game that has heard these answers."""
    game = BotGuesses(rules=QUICK, player=ME, seed=0, **facts)
    for guess, hits, blows in map(str.split, text.split(",")):
        game = replace(game, guess=guess).answered(ME, Score(int(hits), int(blows)))
    return game


def finished(game, secret):
    while not game.outcome:
        game = game.with_bots_turn().answered_truly(secret)
    return game


@pytest.mark.parametrize("preset", ["quick", "numeron", "mastermind"])
def test_an_honest_player_is_never_accused(preset):
    rules, found = PRESETS[preset], []
    waiting = [(BotGuesses(rules=rules, player=ME, seed=5), all_codes(rules))]
    while waiting:
        game, secrets = waiting.pop()
        if game.outcome:
            assert (game.outcome, [game.secret]) == (Outcome.FOUND, secrets.texts())
            found.append(game.secret)
            continue
        game = game.with_bots_turn()
        assert game.guess
        parts = split(secrets, game.guess).items()
        waiting += [(game.answered(ME, score_of(key)), part) for key, part in parts]
    assert sorted(found) == plain_codes(rules)


def test_one_lie_on_any_turn_is_found_and_named():
    random, wrong = Random(1), possible_scores(QUICK)[:-1]
    for secret in plain_codes(QUICK)[::5]:
        game = BotGuesses(rules=QUICK, player=ME, seed=0, lies=1)
        while not game.outcome:
            game = game.with_bots_turn()
            truth = score(secret, game.guess)
            lie = random.choice([each for each in wrong if each != truth])
            end = finished(game.answered(ME, lie), secret)
            assert end.secret == secret
            assert false_turns(secret, end.clues) == [(len(game.turns) + 1, game.guess, lie, truth)]
            game = game.answered(ME, truth)
        assert game.secret == secret
        assert not false_turns(secret, game.clues)


def test_a_win_on_a_ruled_out_guess_is_a_lie():
    assert told("123 0 0, 145 3 0").called_out


def test_a_win_that_blames_another_turn_is_confirmed_first():
    for claim in (told("123 0 0, 145 3 0", lies=1), told("123 0 0, 145 3 0").forgiving(ME)):
        assert (claim.outcome, claim.guess, len(claim.turns)) == (None, "145", 1)
        assert claim.told(ME, "3H").secret == claim.revealed(ME, "145").secret == "145"
        assert finished(claim, "789").secret == "789"
    assert told("123 0 0, 145 3 0", lies=1).undone(ME).told(ME, "3H").outcome is None
    assert told("123 0 0, 456 0 0, 145 3 0", lies=1).called_out


def test_forgiveness_goes_up_to_two():
    assert told("123 0 0, 456 0 0, 145 3 0").forgiving(ME).lies == 2
    hopeless = told("123 0 0, 456 0 0, 124 0 0, 145 3 0")
    assert not hopeless.can_forgive
    assert refused(hopeless.forgiving, ME) is Reason.NO_CANDIDATES


def test_a_lone_b_means_what_the_player_has_used_it_for():
    fresh = BotGuesses(rules=PRESETS["classic"], player=ME).with_bots_turn()
    for first, meant in [("1B1C", (2, 0)), ("1H1B", (0, 2)), ("1 1", (0, 2))]:
        assert fresh.told(ME, first).with_bots_turn().told(ME, "2B").turns[-1].score == meant


def test_no_liar_holds_out_past_the_bound():
    result = play_all(QUICK, lambda clues: Question(QUICK, clues, seed=77, lies=1).guess(), 1)
    assert (result.longest, sum(result.lengths.values())) == (LIE_BOUNDS["quick"], 504)
    assert result.mean <= 5.15


def test_a_correction_keeps_the_later_answers():
    game = told("978 2 0, 976 1 0, 378 1 0, 928 1 0").corrected(ME, 4, Score(2, 0))
    assert finished(game, "918").secret == "918"
    game = told("123 0 0, 145 3 0").corrected(ME, 1, Score(1, 0))
    assert game.outcome is Outcome.FOUND


def test_working_it_out_anyway():
    game = finished(told("978 2 0, 976 1 0, 378 1 0, 928 1 0").forgiving(ME), "918")
    assert [lie.turn for lie in false_turns(game.secret, game.clues)] == [4]


def test_undo_asks_the_same_guess_again():
    game = told("123 0 0, 145 3 0").undone(ME)
    assert (game.guess, game.turns) == ("145", (Turn("123", Score(0, 0)),))


def test_moves_out_of_place_are_refused():
    playing, caught = told("123 0 0").with_bots_turn(), told("123 0 0, 145 3 0")
    assert refused(BotGuesses.answered, playing, 2, Score(0, 0)) is Reason.NOT_YOUR_GAME
    assert refused(BotGuesses.answered, playing, ME, Score(2, 1)) is Reason.LONE_BLOW
    assert refused(BotGuesses.revealed, playing, ME, "456") is Reason.NOT_CALLED_OUT
    assert refused(BotGuesses.corrected, playing, ME, 2, Score(0, 0)) is Reason.NO_SUCH_TURN
    assert refused(BotGuesses.answered, caught, ME, Score(0, 0)) is Reason.NO_GUESS_WAITING
    assert refused(BotGuesses.revealed, caught, ME, "445") is Reason.SECRET_BREAKS_RULES
    assert refused(BotGuesses.undone, playing.stopped(ME), ME) is Reason.GAME_OVER


def test_a_game_cannot_grow_without_end():
    assert told(",".join(["123 0 0"] * bot_guesses.MAX_TURNS)).outcome is Outcome.OUT_OF_TURNS


def test_undo_onto_turns_that_conflict_is_a_call_out():
    game = told("123 0 0, 456 1 0, 147 0 1").corrected(ME, 1, Score(0, 3))
    game = replace(game, earlier=()).undone(ME)  # as when that correction is too old to undo
    assert (game.called_out, game.guess, len(game.turns)) == (True, None, 2)


def test_only_a_fair_game_counts_its_guesses():
    assert told("123 0 0, 456 3 0").seats == [(ME, "played", 2, 0)]
    assert told("123 0 0, 456 3 0", lies=1).seats == [(ME, "played", 0, 0)]
    assert told("123 0 0").stopped(ME).seats == [(ME, "played", 0, 0)]
    assert BotGuesses(rules=QUICK, player=ME).stopped(ME).seats == [(ME, None, 0, 0)]


def test_the_choices_from_a_call_out():
    caught = told("123 0 0, 145 3 0")
    assert caught.question() is None
    assert caught.forgiving(ME).forgiven == 1
    assert caught.stopped(ME).outcome is Outcome.RESIGNED
    shown = caught.revealed(ME, "4 5 6")
    assert (shown.outcome, shown.secret) == (Outcome.REVEALED, "456")
    for move in (caught.forgiving, caught.stopped, caught.undone):
        assert refused(move, 2) is Reason.NOT_YOUR_GAME


def test_the_solver_is_asked_once_and_told_the_seed_and_the_lies():
    game = replace(told("123 0 0", lies=1), seed=7)
    assert game.question() == (QUICK, game.clues, "best", 7, 1)
    assert game.with_bots_turn().question() is game.with_bots_turn().stopped(ME).guess is None


def test_undo_takes_back_the_last_thing_that_the_player_did():
    games = [told("123 0 0, 456 1 0").with_bots_turn()]
    moves = [
        lambda game: game.corrected(ME, 1, Score(0, 1)),
        lambda game: game.answered(ME, Score(0, 1)),
        lambda game: game.corrected(ME, 2, Score(0, 3)),
        lambda game: game.forgiving(ME),
    ]
    for move in moves:
        games.append(move(games[-1]).with_bots_turn())
    game = games.pop()
    while games:
        game = game.undone(ME)
        assert replace(game, replaced=()) == replace(games.pop(), replaced=())
    caught = told("123 0 0, 145 3 0")
    assert caught.revealed(ME, "456").undone(ME) == replace(caught, known_secret="456")


def test_a_false_win_is_named_at_the_end_and_a_change_of_terms_at_once():
    _, caught = language("en"), told("123 0 0, 456 0 0, 145 3 0", lies=1)
    game = caught.forgiving(ME)
    assert words.invitation(game, _) == ["I now allow for 2 lies."]
    ending = words.ending(finished(game, "789"), _)
    assert ending[1:] == ["If it is 789, this was false:", "- you said that 145 was it"]


def said_at_the_end(game):
    return "\n".join(words.ending(game, language("en")))


@pytest.mark.parametrize("reveals", [True, False])
@pytest.mark.parametrize("turns_kept", [0, 1])
def test_a_lie_that_was_called_out_is_still_named_after_undo(reveals, turns_kept):
    game = told("123 0 0, 456 0 0, 789 0 0")
    game = game.revealed(ME, "789").undone(ME) if reveals else game
    while len(game.turns) > turns_kept:
        game = game.undone(ME)
    ending = said_at_the_end(finished(game, "789"))
    assert "no lie" not in ending
    assert "turn 3, 789: you said 0H 0B, but the true score is 3H 0B" in ending


def test_a_win_on_another_code_than_was_revealed_says_so():
    game = told("123 0 0, 456 0 0, 789 0 0").revealed(ME, "145").undone(ME).undone(ME)
    assert said_at_the_end(finished(game, "789")).endswith("you revealed earlier was 145.")


def test_a_tap_that_is_taken_back_before_any_call_out_is_no_lie():
    game = told("123 0 0, 456 3 0").undone(ME)
    assert said_at_the_end(finished(game, "789")).endswith("you told no lie.")


def test_a_misunderstanding_is_only_offered_and_hides_no_false_score():
    ending = said_at_the_end(told("123 1 0, 312 1 0").revealed(ME, "289")).splitlines()
    assert ending[2:4] == [
        "- turn 1, 123: you said 1H 0B, but the true score is 0H 1B",
        "- turn 2, 312: you said 1H 0B, but the true score is 0H 1B",
    ]
    assert ending[4].startswith("Perhaps you counted right digits")
