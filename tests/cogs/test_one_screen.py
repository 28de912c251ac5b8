"""What boards leave out to fit a phone. The browser test measures their real heights."""

from dataclasses import replace

import pytest

from benchmarks.bluff import called_out
from cogs.hitblow.modes.bot_guesses import board as main_game
from cogs.hitblow.modes.riddle import board as riddle_board
from cogs.hitblow.play import step_pages
from cogs.hitblow.storage.records import Place, Record
from cogs.hitblow.ui.height import SCREEN, height
from hitblow import PRESETS, riddle
from hitblow.games import BotGuesses, Riddle
from hitblow.riddles.making import MOST_NEW_CLUES, explainable_seed
from hitblow.text.explanations import notes_lines, step_sentences
from hitblow.text.language import LANGUAGES, language
from hitblow.text.proofs import in_words
from hitblow.variant import Variant

SUPER, ENGLISH = PRESETS["super"], language("en")


def stored(game):
    return Record(1, 1, Place(1, 1, "en"), 1, True, 0, game)


def hard_riddle(seed):
    secret, clues, steps = riddle(SUPER, "hard", explainable_seed(SUPER, "hard", seed))
    game = Riddle(rules=SUPER, colours=True, player=1, level="hard", secret=secret, given=clues)
    return game, steps


def pages_of(game, _):
    pages = []
    while not pages or not pages[-1].rows[0][1].disabled:
        pages.append(step_pages.draw(stored(game), game.given, len(pages) + 1, [], _))
    return pages


@pytest.fixture(scope="module")
def riddles():
    return [hard_riddle(seed) for seed in (0, 100, 200)]


@pytest.fixture(scope="module")
def call_outs():
    games = [called_out(seed, PRESETS["classic"]) for seed in range(30)]
    games += [replace(g, colours=True) for n in range(10) if (g := called_out(n, SUPER))]
    return [game for game in games if game and len(game.turns) <= 6]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_tallest_boards_are_cut_to_one_screen(riddles, call_outs, code):
    _ = language(code)
    pages = [main_game.draw(stored(game), _) for game in call_outs]
    game = BotGuesses(rules=SUPER, colours=True, player=1)
    while (game := game.with_bots_turn()).guess and len(game.turns) < 6:
        pages.append(main_game.draw(stored(game), _))
        game = game.answered_truly("87165")
    for game, _steps in riddles:
        pages += [riddle_board.draw(stored(game), _), *pages_of(game, _)]
    assert max(map(height, pages)) <= SCREEN


def test_a_call_out_that_shortens_its_proof_offers_the_rest(call_outs):
    shortened = 0
    for game in call_outs:
        page = main_game.draw(stored(game), ENGLISH)
        if page.prompt[1:-1] != in_words(game, ENGLISH):
            shortened += 1
            assert page.rows[-1][-1].label == "Why?"
    assert shortened


def test_a_page_that_goes_on_with_a_supposition_repeats_it(riddles):
    reminded = 0
    for game, steps in riddles:
        sentences = iter(
            each for step in step_sentences(steps, game.variant, ENGLISH) for each in step
        )
        for page in pages_of(game, ENGLISH):
            first, *_rest = [next(sentences) for line in page.prompt[1:] if line[:3] != "-# "]
            reminded += bool(first.supposing)
            assert page.prompt[1] == (f"-# {first.supposing}" if first.supposing else first.text)
    assert reminded


def test_places_with_the_same_digits_left_share_a_line():
    step = riddle(PRESETS["classic"], "easy", 3).steps[0]
    step = step._replace(places=("125", "7", "125", "125"), present="17")
    assert notes_lines(step, Variant(PRESETS["classic"]), ENGLISH) == [
        "1st, 3rd and 4th: 1 2 5",
        "2nd: 7",
        "Somewhere in the code: 1 7",
    ]


def test_a_new_riddle_has_few_enough_clues_to_keep_in_view():
    rules = PRESETS["repeats"]
    long = next(n for n in range(999) if len(riddle(rules, "easy", n).clues) > MOST_NEW_CLUES)
    assert len(riddle(rules, "easy", explainable_seed(rules, "easy", long)).clues) <= MOST_NEW_CLUES
