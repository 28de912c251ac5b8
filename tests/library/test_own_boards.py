"""`solve` reads what the bot draws today, and what it drew in 1.3.0."""

import re
from functools import cache

import pytest

from cogs.hitblow.modes import MODES
from cogs.hitblow.storage.records import Place, Record
from hitblow import PRESETS
from hitblow.codes import possible_scores
from hitblow.games import Duel, Riddle, Solve
from hitblow.refusals import Reason
from hitblow.rules import Clue
from hitblow.text.language import LANGUAGES, language
from hitblow.text.riddles import clue_lines
from hitblow.variant import Variant
from tests.library.test_clue_lists import clues, exactly, read, refused
from tests.support.specimens import FIRST, specimens

games = cache(specimens)
MODE_OF = {mode.game: mode for mode in MODES}


def as_copied(text):
    """The text as it is sent, and as it is seen once a command's option has joined its lines."""
    seen = re.sub(r"```\n?|\*\*|(?m:^-# )", "", re.sub(r"<[@t][:\w]+>", "someone", text))
    return text, seen.replace("\n", " ")


def drawings(game, code):
    """Each page of a game that shows one player's clues, and those clues."""
    mode, record = MODE_OF[type(game)], Record(1, 0, Place(1, 1, code), None, True, 0, game)
    own = [mode.draw_own(record, FIRST, language(code))] if mode.draw_own else []
    for page in [mode.draw(record, language(code)), *own]:
        text = "\n".join([*page.lines, *page.prompt])
        is_a_question, has_both_sides = isinstance(game, Solve) and game.unread, "│" in text
        if isinstance(game, Riddle):
            yield text, list(game.given)
        elif "```" in text and not (is_a_question or has_both_sides):
            yield text, list(game.clues_for(FIRST) if hasattr(game, "clues_for") else game.clues)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_board_is_read_with_no_question(code):
    boards = {text: told for game in games() for text, told in drawings(game, code)}
    assert len(boards) > 40
    for text, told in boards.items():
        for copied in as_copied(text):
            assert read(copied) == (told, "", []), copied


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_sentence_of_a_riddle_is_read(code):
    for variant in (Variant(PRESETS["super"]), Variant(PRESETS["super"], colours=True)):
        given = [Clue("12345", score) for score in possible_scores(variant.rules)]
        for copied in as_copied("\n".join(clue_lines(given, variant, language(code)))):
            assert read(copied) == (given, "", []), copied


@pytest.mark.parametrize(
    "text",
    [
        "# guess hit blow  left\n1 4537    0    1 1,440 ▇\n2 1208    2    1    12 ▃\n"
        "12 candidates:\n1209 1268\nRuled out: 3 6 7 9\nIs it 9876?  (hit · blow)",
        "# 予想 ヒ·ブ    残\n1 4537   0·1 1,440 ▇\n2 1208   2·1    12 ▃\n含まない：0 1 2 3",
        "# 추측 숫·위\n1 4537 1·0\n2 1208 3·2\n후보 3,095개",
        "# ход  бык корова ост.\n1 4537   0      1 1440 ▇\n2 1208   2      1   12 ▃\n12 вариантов",
        "# 猜測 數字 位置    剩\n1 4537    1    0 1,440 ▇\n2 1208    3    2    12 ▃",
        "Lock riddle (hard)\nClassic: 4 different digits from 0–9\n"
        "1. 4537: one digit is right, but in the wrong place\n"
        "2. 1208: three digits are right, and two of them are in their places\n"
        "You have three tries, in private. The answer is 1280.",
        "カギ開けパズル（上級）\n1. 4537: 数字が1つ当たりだが、位置が違う\n"
        "2. 1208: 数字が3つ当たりで、そのうち2つは位置も合っている\n答えは 1280 です。",
        "자물쇠 퀴즈 (어려움)\n1. 4537: 숫자 1개 맞음, 자리는 틀림\n"
        "2. 1208: 숫자 3개 맞음, 그중 2개는 자리도 맞음\n정답은 1280",
        "Кодовый замок (сложный)\n1. 4537: одна цифра верна, но стоит не на своём месте\n"
        "2. 1208: три цифры верны, из них две на своих местах\nОтвет: 1280.",
        "密码锁谜题（困难）\n1. 4537: 一个数字正确，但位置不对\n"
        "2. 1208: 三个数字正确，其中两个位置也对\n答案是 1280。",
    ],
)
def test_the_forms_that_were_drawn_before_are_still_read(text):
    assert read(text) == read(text.replace("\n", " ")) == exactly("4537 0 1, 1208 2 1")


BOARD = "# guess blow hit left\n1 1234    3    0  264 ▆\n"
RIDDLE = "Lock riddle (easy)\n1. 1234: three digits are right, but none is in its place\n"


@pytest.mark.parametrize(
    ("text", "asked", "reported"),
    [
        (BOARD + "2 5678    0 1    0  132 ▅", "5678", []),
        (BOARD + "2 5678 no reply yet", "5678", []),
        (BOARD + "2 x678    1    0  132", "", ["2 x678 1 0 132"]),
        (BOARD + "2 🔴🔵🟢 RBG 1·0", "", ["2 🔴🔵🟢 RBG 1·0"]),
        (BOARD + "5678 1 0", "5678", []),
        (RIDDLE + "2. 5678: one digit is right, but in the wrnog place", "5678", []),
        (RIDDLE + "2x 5678: one digit is right, but in the wrong place", "5678", []),
    ],
)
def test_a_spoiled_row_of_a_board_is_not_lost(text, asked, reported):
    assert read(text) == (clues("1234 0 3"), asked, reported)
    found, asked_on_one_line, reported_on_one_line = read(text.replace("\n", " "))
    if "🔴" not in text:
        assert set(found) <= {*clues("1234 0 3")}
        assert asked_on_one_line or reported_on_one_line


def test_only_a_riddle_on_one_line_can_have_other_text_after_its_last_clue():
    text = RIDDLE + "2. 5678: one digit is right, but in the wrong place, or not"
    assert read(text) == (clues("1234 0 3"), "5678", [])
    assert read(text.replace("its place\n", "its place, or not ").replace("\n", " "))[1] == "1234"


def test_a_clue_can_be_added_under_a_board():
    assert read(BOARD + "Is it 5678?\n5678 0H1B") == exactly("1234 0 3, 5678 0 1")


def test_only_the_bots_own_drawings_have_text_that_is_skipped():
    assert read(RIDDLE.replace(" (easy)", "") + "5678 zwei")[1] == "5678"
    assert read("# guess Kühe Bullen\n1 1234 3 0\nIs it 5678?")[:2] == ([], "1234 5678")


def test_a_board_with_two_players_tables_is_refused():
    assert refused(read, BOARD + BOARD) is Reason.TWO_TABLES
    duel = next(game for game in games() if isinstance(game, Duel) and len(game.turns) > 3)
    page = MODE_OF[Duel].draw(Record(1, 0, Place(1, 1, "en"), None, True, 0, duel), language("en"))
    assert refused(read, "\n".join(page.lines)) is Reason.TWO_TABLES
