from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hitblow import PRESETS, Clue, Score, parse_score
from hitblow.clue_list import USUAL, Habits, read_clues
from hitblow.refusals import Reason
from hitblow.variant import Variant
from tests.library.test_lies import clues
from tests.library.test_notation import refused
from tests.support.plain import plain_codes, plain_score

CLASSIC = PRESETS["classic"]
PEGS = Variant(PRESETS["mastermind"], colours=True)
TWO_CLUES = "1234 1 1, 5678 0 2"


def read(text, variants=USUAL, **habits):
    """A list's clues, the guesses that it asks about, and the rows that it reports."""
    found = read_clues(text, variants, Habits(**habits))
    asked = " ".join(each.guess for each in found.left_out if each.guess)
    return found.clues, asked, [each.quote for each in found.left_out if not each.guess]


def exactly(told):
    return clues(told), "", []


@pytest.mark.parametrize(
    "text",
    [
        "1234 1H1B,\n5678 0 2",
        "1234=1A1B;\n5678=2B",
        "1234 1,1,\n5678 0,2",
        "1234 11\n5678 02",
        "１２３４：１Ａ１Ｂ、\n５６７８：０Ａ２Ｂ",
        "1. 1234 -> 1 hit, 1 blow\n2. 5678 -> no hits and two blows!\n",
        "1) 1234 1 1,\n2) 5678 0 2",
        "1 1234 1 1\n2 5678 0 2",
        "①1234 1 1\n②5678 0 2",
        "1st guess: 1234 - 1 bull(s) 1 cow(s)\n2nd guess: 5678 - 2 cow(s)",
        "1234 1 1.\n5678 0 2.",
        "1234. 1 1\n5678? 0 2",
        "1234-1-1\n5678-0-2",
        "1234 - 1H1B /\n5678-0H2B",
        "1234(1H1B)\n5678(2B)",
        "**1234** `1H1B`\n**5678** “2B”",
        "\ufeff1234 +-\r\n5678 --",
        "- 1234 +-\n- 5678 --",
        "1234 -1 +1,\n5678 -2",
        "1234-1+1,\n5678 2- 0+",
        "1234: ●○\n5678: ○○",
        "1 2 3 4 = 1H1B,\n5 6 7 8 = 0H2B",
        "1 2 3 4 1 1,\n5 6 7 8 0 2",
        "[1][2][3][4] 1 1\n[5][6][7][8] 0 2",
        "1,234;1;1\n5,678;0;2",
        "Round 1: 1234 got 1 bull and 1 cow\nRound 2: 5678 got 2 cows",
        "Your guess: 1234\nResult: 1 1\nYour guess: 5678\nResult: 0 2",
        "第1次 1234 结果 1A1B\n第2次 5678 结果 0A2B",
        '[{"guess": "1234", "hits": 1, "blows": 1},\n{"guess": "5678", "hits": 0, "blows": 2}]',
        "1234 2 right, 1 placed\n5678: two numbers are correct but wrongly placed",
    ],
)
def test_a_list_reads_the_same_on_one_line_or_several(text):
    assert read(text) == read(" ".join(text.splitlines())) == exactly(TWO_CLUES)


@pytest.mark.parametrize(
    "text",
    [
        "Friday's game\n\n1234 1 1\n\n5678 2B",
        "Friday night game\n1234 1 1\n5678 0 2",
        "Friday's game;;\n1234;1;1\n5678;0;2",
        "Bulls and Cows, March 2024\n2\n1234\t1\t1\n5678\t0\t2",
        "2024-03-01\n1234 1 1\n5678 0 2\nSaved on 1/3/2024",
        "Let's play 1A2B\n1234 1A1B\n5678 2B",
        "Puzzle #1005\n1234 1 1\n5678 0 2",
        "10 tries, 4 digits\n1234 1 1\n5678 0 2",
        "#1005\n1234 1 1\n5678 0 2",
        "Guess the number\n1234 1 1\n5678 0 2",
        "H = hit, B = blow\n1234 1H1B\n5678 0H2B",
        "> 1234 1 1\n> 5678 0 2",
        "Bulls and Cows\n1234 1 1\n5678 0 2\nHit and Blow",
        "Bulls Cows\n1234 1 1\n5678 0 2",
        "Played over lunch somewhere\n1234 1 1\n5678 0 2",
        "Lunch break\n1234 1H1B\n5678 2B",
        "Plan B\n1234 1H1B\n5678 2B",
        "A game of bulls and cows\n1234 1A1B\n5678 2B",
        "I'm told it's hits and blows\n1234 1A1B\n5678 2B",
        "A: right place, B: wrong place\n1234 1A1B\n5678 0A2B",
        "My guess: 1234, you gave 1H1B\nI tried 5678, you gave 0H2B",
        "1234 1 1\n5678 two are right but misplaced\nWhat is the correct code?",
        "1234 one is correct and well placed\nand one is wrongly placed\n5678 0 2",
        "1234 one is correct and well placed\nand another is in the wrong place\n5678 0 2",
        "GROW\n1234 1 1\n5678 0 2",
        "Written in plain C++\n1234 1 1\n5678 0 2",
        "Friday, at home, with tea\n1234 1 1\n5678 0 2",
        "Bulls and Cows\n1234 1H1B\n5678 2B",
        "1234\n11\n5678\n0\n2",
        "1234\n+-\n5678\n--",
        "Find the right number\n1234 1 1\n5678 0 2",
        "● right place, ○ wrong place\n1234 ●○\n5678 ○○",
        "Give the cows and bulls\n1234 1 bull 1 cow\n5678 2 cows",
        "Can you crack it? 1234 1 1, 5678 0 2",
        "Try 1 - guess: 1234 1 1\nTry 2 - guess: 5678 0 2",
        "guess 1234 1 bull 1 cows\nguess 5678 0 bull 2 cows",
        "guess 1234 one bull one cow\nguess 5678 no bull two cows",
        "2. 1234 1 1\n1. 5678 0 2",
        "Round 1\n1234\nBulls: 1\nCows: 1\nRound 2\n5678\nCows: 2\nRound 3",
        "1234\n-1 +1\n5678\n-2",
        "1234 1 1\n+------+\n5678 2B\n| --- |",
        "```\n1234 1 1\n5678 2B\n```",
    ],
)
def test_titles_and_line_breaks_change_nothing(text):
    assert read(text) == exactly(TWO_CLUES)


@pytest.mark.parametrize(
    "text",
    [
        "guess,cows,bulls\n1234,3,0\n9021,0,2",
        "Friday\nguess cows bulls\n1234 3 0\n9021 0 2",
        "|Guess|Cows (C)|Bulls (B)|Tries left|\n|-|-|-|-|\n|1234|3|0|9|\n|9021|0|2|8|",
        "Try\tWrong place\tRight place\n1234\t3\t0\n9021\t0\t2",
        "Try  Number  Wrong place  Right place\n1.   1234    3    0\n2.   9021    0    2",
        "Guess | Correct digits | Correct position\n1234 | 3 | 0\n9021 | 2 | 2",
        "code;turn;guess;left;hits;blows\n4721;1;1234;5040;0;3\n4721;2;9021;264;2;0",
        "Your guess,White pegs,Number of blacks\n1234,3,0\n9021,0,2",
        "guess,partial,exact\n1234,3,0\n9021,0,2",
        "guess,p1_note,blows,hits\n1234,a,3,0\n9021,b,0,2",
        "W,B,correct,guess\n3,0,no,1234\n0,2,no,9021",
        'note,result,guess\n"so, 3 cows?","0, 3",1234\nhm,2A,9021',
        "guess,score,hits,blows\n1234.0,30,0.0,3.0\n9021.0,20,2.0,0.0",
        "guess,hits,blows\n1234,0,3\nguess,blows,hits\n9021,0,2",
        "guess,blows,hits\n1234,3,0\n9021 2H0B",
    ],
)
def test_a_known_header_says_what_each_column_is(text):
    assert read(text) == exactly("1234 0 3, 9021 2 0")


@pytest.mark.parametrize(
    ("sentence", "score"),
    [
        ("Nothing is correct", "0 0"),
        ("None of the digits are right.", "0 0"),
        ("All three numbers are wrong", "0 0"),
        ("nothing", "0 0"),
        ("There is one correct digit in the wrong place", "0 1"),
        ("In place: 1, misplaced: 2", "1 2"),
        ("One number is correct and well placed", "1 0"),
        ("Only one digit is right, and it’s in the right spot", "1 0"),
        ("One number is correct but wrong place", "0 1"),
        ("1 correct digit (not in its place)", "0 1"),
        ("Two numbers are correct but both are wrongly placed", "0 2"),
        ("Two are right, but neither is in its place", "0 2"),
        ("Two digits are correct and correctly placed", "2 0"),
        ("Two digits are right, but only one is in the right place", "1 1"),
        ("Three are right: one is well placed and the others are misplaced", "1 2"),
        ("Three are right, two in the wrong position and one in the right position", "1 2"),
        ("One is right and in its place. Another is right but misplaced.", "1 1"),
        ("2 misplaced, 1 well-placed", "1 2"),
        ("Right place: 1, wrong place: 2", "1 2"),
        ("Wrong place: 2, right place: 1", "1 2"),
    ],
)
def test_the_sentences_of_a_lock_riddle(sentence, score):
    assert read(f"Crack the code\n6 8 2 - {sentence}\nWhat is it?") == exactly(f"682 {score}")


def test_the_whole_list_settles_the_rules_and_what_b_means():
    text = "red, blue, green, yellow 2B\nRRBG 1B1W\n🔴🔴🔵🔵 RRBB ⚫⚪"
    assert read(text) == exactly("1234 2 0, 1123 1 1, 1122 1 1")
    assert read_clues("RRBG 1B1W", USUAL, Habits()).variant == PEGS
    assert read("guess RRBG no bull one cow\nguess RRBB no bull no cow")[0] == clues(
        "1123 0 1, 1122 0 0"
    )
    assert read("1 5 7 2 0") == exactly("157 2 0")
    assert read("12345 1 2") == exactly("12345 1 2")
    assert read("1234 2B", b_is_hit=True) == exactly("1234 2 0")


def test_black_and_white_pegs_are_a_score_unless_a_score_follows_them():
    told = exactly("1234 2 2, 2143 0 4, 1111 1 0")
    assert read("🔴🔵🟢🟡 ⚫⚫⚪⚪ 🔵🔴🟡🟢 ⚪⚪⚪⚪ 🔴🔴🔴🔴 ⚫") == told
    assert read("🔴🔵🟢🟡\n⚫⚫⚪⚪\n🔵🔴🟡🟢\n⚪⚪⚪⚪\n🔴🔴🔴🔴\n⚫") == told
    assert read("🔴🔵🟢🟡 ⚫\n⚪⚪⚪⚪ ⚫") == exactly("1234 1 0, 6666 1 0")


def test_two_bare_numbers_follow_the_players_habits():
    text = "1234 3 0, 5678 2H0B"
    assert read(text, blows_first=True) == exactly("1234 0 3, 5678 2 0")
    assert read(text, total_first=True) == exactly("1234 0 3, 5678 2 0")
    assert read_clues(text, USUAL, Habits()).unordered == ["1234"]
    assert read_clues(text, USUAL, Habits(total_first=True)).unordered == []


@pytest.mark.parametrize(
    "row",
    [
        "5678",
        "5678 no reply yet",
        "5678 at least 1 bull",
        "5678 > 1 bull",
        "5678 2 Kühe, 1 Bulle",
        "5678 1 bull. Eine Kuh",
        "5678 1 hit, 2 blwos",
        "5678 1H2B or 1H3B",
        "5678 1H2B?",
        "5678 1H +",
        "5678 *2B",
        "5678 2C 1P",
        "5678.0",
        "5678 3,2",
        "5678 1 2 3",
        "5678 - 2",
        "5678 - ++",
        "5678 !+",
        "5678 +..",
        "5678 **+",
        "5678 one digit is right and in the wrng place",
        "5678 two are right, and of them is in its place",
        "5678 none is right and in place",
        "5678 two are right, but one is misplaced",
        "5678 three are right, one in place and one misplaced",
        "5678 five are right, but misplaced",
        "not 5678 1H2B",
        "1 cow, 5678 1 bull 0 cows",
    ],
)
def test_a_row_that_is_not_known_is_asked_about_and_only_whole_scores_are_taken(row):
    text = f"1123 1H0B\n2345 2B\n{row}\n3456 1 0\n4567 ++\n9012 nothing is right\n6789 4H"
    assert read(text) == (clues("1123 1 0, 9012 0 0, 6789 4 0"), "2345 5678 3456 4567", [])


@pytest.mark.parametrize(
    "text",
    [
        "Versuch;Kühe;Bullen\n1234;3;0\n9021;0;2",
        "guess,cowsbulls\n1234,3,0\n9021,0,2",
        "Tahmin Yanlış Doğru\n1234 3 0\n9021 0 2",
        "C B\n1234 3 0\n9021 0 2",
        "A B\n1. 1234 3 0\n2. 9021 0 2",
        "B is bulls\n1234 1B\n9021 2B",
        "B is Stiere\n1234 1B\n9021 2B",
        "B: Stiere\n1234 1B\n9021 2B",
        "Bulls and Cows\n1234 1B\n9021 2B",
        "Bulls and Cows club\n1234 1B\n9021 2B",
        "1234 1 bull\n9021 2B",
        "A: wrong place, B: right place\n1234 3A0B\n9021 0A2B",
        "right place (B), wrong place (A)\n1234 3A0B\n9021 0A2B",
        "My guess: 1234 1H2B\nYour guess: 9021 0H1B",
        "I tried 1234 1H2B, you tried 9021 0H1B",
        "My guess 1: 1234 1H2B\nYour guess 2: 9021 0H1B",
        "Guess Good Bad\n1234 3 0\n9021 0 2",
        "B = bulls, C = cows\n1234 1B\n9021 2B",
        "A means wrong place, B means right place\n1234 3A0B\n9021 0A2B",
        "1234 +---\n9021 ++--",
        "guess cowz bulls\n1234 3 0\n9021 0 2",
        "guess|bulls|Kühe\n1234|0|3\n9021|2|0",
        "guess,score,cows\n1234,0,3\n9021,0,2",
        "guess,result,answer\n1234,0,3\n9021,0,2",
        "Give the cows and bulls.\n1234 3 0\n9021 0 2",
        "Say: wrong place, right place\n1234 3 0\n9021 0 2",
        "○ right place, ● wrong place\n1234 ●●●\n9021 ○○",
        "1A2B 1234 0A1B 9021",
        "Nothing is right. 1234 One is right but misplaced. 9021",
        "nichts\n1234\n0 1\n9021",
        "1234 3 2\n9021 2 2",
        "1234 1\n9021 0",
        "1234 -\n9021 2B",
        "1234 1 correct, 2 in place\n9021 2 correct, 1 in place",
        "1234 1 bull\nune vache\n9021 2 cows",
        "1234 (pool 9021) 1H1B",
        "1234, 9021, 1H1B",
        "1234 -> 9021 1H1B",
        "Versuch,Kühe,Bullen\n1234,4,0\n9021,2,0",
        "1234\n9021\n1 1",
        "1 1234 0 3 9021 2 0",
        "1 1234 02 9021 2 0",
        "1234 1 hiti 9021 2B",
        "2 1234 1H0B\n0 9021 0H2B",
        "1-2-3-4 1 1 1 1\n9-0-2-1 0 2 2 2",
    ],
)
def test_a_layout_in_doubt_is_asked_about_in_full(text):
    assert read(text) == ([], "1234 9021", [])


def test_a_dash_is_a_minus_where_the_list_has_signs():
    assert read("1234 -\n5678 +") == exactly("1234 0 1, 5678 1 0")
    assert read("1234 -\n5678--") == exactly("1234 0 1, 5678 0 2")
    assert read("1234 +---") == exactly("1234 1 3")
    assert read("1234 1H3B\n2143 2H2B") == exactly("1234 1 3, 2143 2 2")
    assert read("1234-1+2") == exactly("1234 2 1")


def test_a_guess_is_never_a_piece_of_a_longer_number():
    assert read("1,234,1,1\n2,678,0,2") == exactly("234 1 1, 678 0 2")
    for text in ("12 3 4 5 1H1B", "12,345 1H1B"):
        assert read(text, [Variant(CLASSIC)])[0] == []


def test_the_rules_are_those_that_find_the_most_guesses():
    assert read("Versuch 260 eins") == ([], "260", [])
    assert read("124 3H0B\n0125 3 0") == ([], "0125", ["124 3H0B"])
    assert read("RBGY BBWW") == ([], "1234 2266", [])


def test_a_guess_alone_is_said_to_lack_its_score():
    [alone] = read_clues("1234", USUAL, Habits()).left_out
    assert (alone.guess, alone.why.reason) == ("1234", Reason.NOT_A_CLUE)
    assert read("1234 1H1B\n2B\nGood luck") == (clues("1234 1 1"), "", ["2B"])


def test_numbers_that_count_no_rows_spoil_only_their_own_rows():
    assert read("2 1234 1H0B\n0 9021 0H2B\n5678 0H1B") == (clues("5678 0 1"), "1234 9021", [])


def test_a_row_of_another_width_has_no_known_order():
    text = "guess,cows,turn,bulls\n1234,3,1,0\n9021,0,2"
    assert read(text) == (clues("1234 0 3"), "9021", [])


def test_a_comma_ends_an_unknown_row_on_a_shared_line():
    assert read("260 ein Treffer, 157 1H1B") == (clues("157 1 1"), "260", [])


def test_a_code_inside_a_score_is_no_guess():
    assert read("1234 1 bull, 5040 2 cows\n5678 0H1B") == (clues("5678 0 1"), "1234 5040", [])
    assert read("5040 4: 1234 1H1B\n5678 0H1B") == (clues("5678 0 1"), "5040 1234", [])
    assert read("1234 1 bull, 5040 2 cows") == exactly("1234 1 0, 5040 0 2")
    assert read("1234 1H, 5040 2H\n5678 0H1B") == exactly("1234 1 0, 5040 2 0, 5678 0 1")


def test_two_players_columns_are_not_one_game():
    text = "Me    Bob\n1234 1H2B   5678 0H1B\n9012 0H1B   3456 1H1B"
    assert read(text) == read(text.replace("   ", ",")) == ([], "1234 5678 9012 3456", [])


@pytest.mark.parametrize("line", ["and a cow", "and another is correct", "plus one misplaced"])
def test_score_words_below_a_row_are_never_dropped(line):
    text = f"682 One is correct and well placed\n{line}\n614 nothing is correct"
    assert read(text) == (clues("614 0 0"), "682", [])
    assert read(f"682 1H0B\n{line}\n614 0H0B") == (clues("682 1 0, 614 0 0"), "", [line])


def test_a_key_below_the_rows_counts_too():
    key = "A: wrong place, B: right place"
    assert read(f"1234 3A0B\n{key}") == ([], "1234", [key])


def test_a_lone_b_is_a_bull_once_cows_are_counted():
    assert read("Bulls and Cows\n1234 1 cow\n5678 2B") == exactly("1234 0 1, 5678 2 0")


@pytest.mark.parametrize(
    "rows",
    [
        ("1H2B 1234", "0H1B 5678", "0H2B 9012"),
        ("1234 eins", "5678 zwei", "9012"),
    ],
)
def test_a_question_never_quotes_the_score_of_another_guess(rows):
    found = read_clues(", ".join(rows), USUAL, Habits())
    assert tuple(each.quote for each in found.left_out) == rows


def test_a_stray_score_before_a_list_does_not_shift_its_quotes():
    found = read_clues("1 cow 1234 1H2B, 5678 0H1B", USUAL, Habits())
    assert [each.quote for each in found.left_out] == ["1234 1H2B", "5678 0H1B"]


def test_scores_above_their_guesses_are_not_given_to_the_wrong_ones():
    assert read("1H1B\n1234\n0H2B\n5678") == ([], "1234 5678", ["1H1B"])


def test_digits_that_could_number_the_rows_are_asked_about_unless_the_rules_say():
    text = "1 4 7 2 1H0B\n2 9 0 5 0H1B"
    assert read(text) == ([], "472 905", [])
    assert read(text, [Variant(CLASSIC)]) == exactly("1472 1 0, 2905 0 1")
    assert read(text, [Variant(PRESETS["numeron"])]) == exactly("472 1 0, 905 0 1")


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("567 0 2", Reason.WRONG_LENGTH),
        ("56789 zwei", Reason.WRONG_LENGTH),
        ("56 1 1", Reason.WRONG_LENGTH),
        ("56x8 zwei", Reason.NOT_A_CLUE),
        ("Try 2: 56x8 zwei", Reason.NOT_A_CLUE),
        ("then 1 bull", Reason.NOT_A_CLUE),
        ("5 6 x 8 0 2", Reason.NOT_A_CLUE),
        ("xxxx +-", Reason.NOT_A_CLUE),
        ("nothing is right", Reason.NOT_A_CLUE),
    ],
)
def test_a_row_with_no_guess_is_reported(row, reason):
    for text in (f"{row}\n1123 1H0B\n9012 0H1B", f"1123 1H0B\n{row}\n9012 0H1B"):
        assert read(text) == (clues("1123 1 0, 9012 0 1"), "", [row])
        assert read_clues(text, USUAL, Habits()).left_out[0].why.reason is reason


def test_a_mistyped_guess_is_reported_wherever_it_stands():
    assert read("1123 1H0B, 567 0 2, 9012 0H1B") == (clues("1123 1 0, 9012 0 1"), "", ["567 0 2"])
    assert read("56x8 0H2B, 9012 0H1B") == ([], "9012", ["56x8 0H2B"])
    assert read("1123 1H\n56x8 0H2B") == ([], "1123", ["56x8 0H2B"])
    assert read("RGXY 0\nRRBB 1H0B") == (clues("1122 1 0"), "", ["RGXY 0"])
    assert read("🔴🔵🟢🟡🔴", [PEGS]) == ([], "", ["🔴🔵🟢🟡🔴"])
    assert read("120 1H0B", [Variant(PRESETS["quick"])]) == ([], "", ["120 1H0B"])
    assert read("hello") == ([], "", ["hello"])
    assert read(" \n") == ([], "", [])


def test_a_year_is_a_guess_wherever_it_could_be_one():
    assert read("Try 2019\n1H1B") == exactly("2019 1 1")
    assert read("Versuch 2019 1H1B\n5678 0H2B") == (clues("5678 0 2"), "2019", [])
    assert read("5678 0H2B\nVersuch 2019") == (clues("5678 0 2"), "2019", [])
    assert read("Versuch 1234\n5678 0H2B") == (clues("5678 0 2"), "1234", [])


def test_a_question_knows_its_row_and_its_place():
    text = "note,guess,score\na,1234,1H1B\nb,5678,\x00zwei\nc,9012," + "?" * 100
    first, second = read_clues(text, USUAL, Habits()).left_out
    assert (first.quote, first.position) == ("b,5678, zwei", 1)
    assert second.quote == "c,9012," + "?" * 63 + "…"


def test_a_list_past_the_limit_is_refused():
    assert read("1234 1 1".ljust(4000)) == exactly("1234 1 1")
    assert refused(read, "1234 1 1".ljust(4001)) is Reason.TOO_LONG


def test_a_star_may_be_a_mark():
    for text in ("*+", "+*", "**+**", "_+"):
        assert refused(parse_score, text, CLASSIC) is Reason.NOT_A_SCORE
    assert parse_score("**⚫⚪**", CLASSIC) == parse_score("*1 1*", CLASSIC) == (1, 1)


CODES = st.sampled_from(plain_codes(CLASSIC))
HEADS = ["", "Friday's game\n", "3\n"]
LEADS = ["", "{n} ", "{n}. ", "Try {n}: ", "| {n} | ", "- "]
LINKS = [" ", ": ", " -> ", "\t", "\n", " gave ", ", "]
SCORES = ["{h} {b}", "{h}H{b}B", "{b} cows; {h} bulls", "hits: {h}, blows: {b}", "+{h} -{b}"]
SCORES += ["{r} digits are right, and {h} of them in the right place"]
STYLES = [
    (head, lead + "{guess}" + link + score)
    for head, lead, link, score in product(HEADS, LEADS, LINKS, SCORES)
]
TABLES = [
    ("guess,cows,bulls\n", "{guess},{b},{h}"),
    ("| # | blows | guess | hits | left |\n", "| {n} | {b} | {guess} | {h} | 72 |"),
    ("# guess hit blow left\n", "{n} {guess}    {h}    {b} 1,440 ▇"),
    ("Lock riddle (easy)\n", "{n}. {guess}: {r} are right, and {h} of them is in its place"),
]


@st.composite
def true_lists(draw):
    """A list in a known form, and its clues."""
    secret, guesses = draw(CODES), draw(st.lists(CODES, min_size=2, max_size=4, unique=True))
    told = [Clue(guess, Score(*plain_score(secret, guess))) for guess in guesses]
    head, row = draw(st.sampled_from(STYLES) | st.sampled_from(TABLES))
    rows = [row.format(n=n, guess=g, h=h, b=b, r=h + b) for n, (g, (h, b)) in enumerate(told, 1)]
    text = head + "\n".join(rows)
    can_be_joined = head == "" or head.startswith(("#", "Lock"))
    return (text.replace("\n", " ") if can_be_joined and draw(st.booleans()) else text), told


@st.composite
def spoiled(draw, text):
    """The text with an unknown word, a stray number or a typing slip somewhere in it."""
    gaps = [
        n for n in range(len(text) + 1) if not (text[n - 1 : n + 1].isalnum() and n < len(text))
    ]
    if draw(st.booleans()):
        stray = draw(
            st.sampled_from(["not", "least", "Kühe", "İ", "≥", "0", "2", "17", "264", "5040"])
        )
        at = draw(st.sampled_from(gaps))
        return f"{text[:at]} {stray} {text[at:]}"
    at, letter = draw(st.integers(0, len(text) - 1)), draw(st.sampled_from("xqz"))
    slip = draw(st.sampled_from([letter, letter + text[at], text[at] * 2, ""]))
    return text[:at] + slip + text[at + 1 :]


@settings(max_examples=300)
@given(true_lists(), st.data())
def test_a_spoiled_list_gives_the_same_clues_or_a_question(true_list, data):
    text, told = true_list
    assert read(text) == (told, "", [])
    found, asked, reported = read(data.draw(spoiled(text)))
    assert set(found) <= set(told)
    assert found == told or asked or reported
