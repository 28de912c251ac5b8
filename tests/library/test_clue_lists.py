from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hitblow import PRESETS, Clue, Score, parse_score, riddle
from hitblow.clue_list import USUAL, read_clues
from hitblow.games import BotGuesses
from hitblow.games.game import Turn
from hitblow.refusals import Reason
from hitblow.text.charts import clue_table
from hitblow.text.language import LANGUAGES, language
from hitblow.text.riddles import clue_lines
from hitblow.text.terms import rules_line
from hitblow.variant import Variant
from tests.library.test_lies import clues
from tests.library.test_notation import refused
from tests.support.plain import plain_codes, plain_score

CLASSIC = PRESETS["classic"]


def read(text):
    found = read_clues(text, USUAL)
    return found.clues, [(each.text.strip(" ,\n"), each.why.reason) for each in found.left_out]


@pytest.mark.parametrize(
    "text",
    [
        "1234 1H1B, 5678 0 2",
        "1234=1A1B; 5678=2B",
        "1234 1,1, 5678 0,2",
        "１２３４：１Ａ１Ｂ、５６７８：０Ａ２Ｂ",
        "1. 1234 -> 1 hit, 1 blow\n2. 5678 -> no hits and two blows\n",
        "1) 1234 1 1, 2) 5678 0 2",
        "1234 1 1. 5678 0 2.",
        "1234-1-1 5678-0-2",
        "1234 - 1H1B / 5678-0H2B",
        "1234(1H1B) 5678(2B)",
        "1234 +- 5678 --",
        "- 1234 +-\n- 5678 --",
        "1234 +1 -1, 5678 -2",
        "1234 1+ 1-, 5678 2- 0+",
        "1 2 3 4 = 1H1B, 5 6 7 8 = 0H2B",
        "1 2 3 4 1 1\n5 6 7 8 0 2",
        "1-2-3-4 1 1 2\n5-6-7-8 0 2 2",
        "Cows and Bulls 2024\n| # | guess | score |\n|---|\n| 1 | 1234 | 1A1B |\n| 2 | 5678 | 2B |",
        "1A2B, 2025-03-01\n2\n1234\t1\t1\r\n\r\n5678\t0\t2",
        "guess cows bulls\n1234 1 1\n5678 2 0",
        "Round 1: 1234 got a score of 1 bull\nand 1 cow (720 left)\nRound 2: 5678 got 2 cows",
        "12:30 1234: ●○\n12:32 5678: ○○",
        "1 1 2 3 4 1H1B\n2 5 6 7 8 0H2B",
        '[{"guess": "1234", "hits": 1, "blows": 1}, {"guess": "5678", "hits": 0, "blows": 2}]',
        "1234 1 correct, 1 misplaced\n5678: two numbers are correct but wrongly placed",
    ],
)
def test_a_list_reads_the_same_on_one_line_or_several(text):
    assert read(text) == read(text.replace("\n", " ")) == (clues("1234 1 1, 5678 0 2"), [])


def test_the_whole_list_settles_the_rules_and_what_b_means():
    text = "red, blue, green, yellow 2B RRBG 1B1W 🔴🔴🔵🔵 RRBB ⚫⚪"
    assert read(text) == (clues("1234 2 0, 1123 1 1, 1122 1 1"), [])
    assert read_clues(text, USUAL).variant == Variant(PRESETS["mastermind"], colours=True)
    assert read_clues("1 5 7 2 0", USUAL).variant.rules == PRESETS["numeron"]
    assert read("1,234;1;1\n5,678;0;2")[0] == clues("1234 1 1, 5678 0 2")
    assert read("1,234,1,1\n2,678,0,2")[0] == clues("234 1 1, 678 0 2")
    assert read_clues("12345 1 2", USUAL).variant.rules.length == 5


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ("567 0 2", Reason.WRONG_LENGTH),
        ("5678 2 Kühe, 1 Bulle", Reason.NOT_A_SCORE),
        ("5678 1 bull, eine Kuh", Reason.NOT_A_SCORE),
        ("5678 1 bull (2 Kühe)", Reason.NOT_A_SCORE),
        ("5678 2C 1P", Reason.NOT_A_SCORE),
        ("5678 2 bulls 1 cows 3", Reason.NOT_A_SCORE),
        ("5678 -", Reason.TWO_READINGS),
        ("5678 3,2", Reason.SCORE_TOO_BIG),
        ("5678 4 hits 1 blow", Reason.SCORE_TOO_BIG),
        ("5678 1 hit, 2 blwos", Reason.NOT_A_SCORE),
        ("5678 1 hit and two blwos", Reason.NOT_A_SCORE),
        ("5678 1 2 3", Reason.NOT_A_SCORE),
        ("5678 1H2B or 1H3B", Reason.NOT_A_SCORE),
        ("5678 *++", Reason.NOT_A_SCORE),
        ("5678 XX--", Reason.NOT_A_SCORE),
        ("5678 one digit is right and in the wrng place", Reason.NOT_A_SCORE),
        ("5678 - ++", Reason.TWO_READINGS),
        ("5678 two are right, but one is misplaced", Reason.TWO_READINGS),
        ("5678", Reason.NOT_A_CLUE),
        ("56x8 1 2", Reason.NOT_A_CLUE),
    ],
)
def test_a_bad_clue_is_quoted_and_spoils_no_other(bad, reason):
    assert read(f"1123 1 0\n{bad}\n9012 0 1") == (clues("1123 1 0, 9012 0 1"), [(bad, reason)])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1234 1\n5678 2\n9012 0", Reason.ONLY_HITS),
        ("90342 2 correct, 70794 0 correct", Reason.ONLY_HITS),
        ("123456 1 2\n654321 0 3", Reason.BAD_LENGTH),
        ("hello", Reason.NOT_A_CLUE),
    ],
)
def test_a_list_of_another_kind_gets_one_line(text, reason):
    found, [(_text, why)] = read(text)
    assert (found, why) == ([], reason)


@pytest.mark.parametrize(
    "text",
    [
        "guess,cows,bulls\n1234,3,0\n9021,0,2",
        "guess,cows,bulls 1234,3,0 9021,0,2",
        "| Guess | Cows (C) | Bulls (B) | Tries left |\n|---|\n| 1234 | 3 | 0 | 9 |\n| 9021 | 0 | "
        "2 | 8 |",
        "Try\tWrong place\tRight place\n1234\t3\t0\n9021\t0\t2",
        "Guess | Correct digits | Correct position\n1234 | 3 | 0\n9021 | 2 | 2",
        "secret;turn;guess;left;hits;blows\n4721;1;1234;5040;0;3\n4721;2;9021;264;2;0",
        "A: 1234\nB: 0 strikes 3 balls\nA: 9021\nB: 2 strikes",
        "1234. Reply (cows, bulls)? 3,0\n9021. Reply (cows, bulls)? 0,2",
        ">1234\nWell placed: 0\nMisplaced: 3\n>9021\nWell placed: 2\nMisplaced: 0",
        "Secret: 4721\nYour try> 1234\n1. 1234 0A3B\nYour try> 9021\n2. 9021 2A0B\nThe code was "
        "4721",
        "1234 3 cows 0 bull(s) (1, 2 and 4 have moved)\n9021 Fermi Fermi",
        "1234\n0 bulls, 3 cows. Next guess: 9021\n2 bulls, 0 cows",
        "guess 1234, secret 4721: 3 cows\nguess 9021, secret 4721: 2 bulls",
        "3 cows, 1234 0 bulls\n0 cows, 9021 2 bulls",
        "Three are right but misplaced (1 - 2 - 3 - 4)\nTwo are right and in place (9 - 0 - 2 - 1)",
    ],
)
def test_a_header_a_prompt_or_a_layout_gives_each_number_its_role(text):
    assert read(text) == (clues("1234 0 3, 9021 2 0"), [])


@pytest.mark.parametrize(
    "text",
    [
        "Versuch;Kühe;Bullen\n1234;3;0\n9021;0;2",
        "guess|bulls|Kühe\n1234|0|3\n9021|2|0",
        "Give the cows and bulls.\n1234 3 0\n9021 0 2",
        "1A2B 1234 0A1B 9021",
        "1234 3 2\n9021 2 2",
        "1234 3 1\n9021 0 2",
        "1234 1 correct, 2 in place\n9021 2 correct, 1 in place",
        "1234 ein Treffer\n9021 gar nichts",
    ],
)
def test_a_layout_in_doubt_is_asked_about_in_full(text):
    found = read_clues(text, USUAL)
    assert (found.clues, [each.guess for each in found.left_out]) == ([], ["1234", "9021"])


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_bots_own_boards_are_read(code):
    games = [("classic", "4721", False), ("numeron", "507", False), ("mastermind", "3512", True)]
    for (name, secret, colours), total_first in product(games, (False, True)):
        guesses = plain_codes(PRESETS[name])[53::211][:4]
        turns = tuple(Turn(guess, Score(*plain_score(secret, guess))) for guess in guesses)
        game = BotGuesses(
            rules=PRESETS[name], player=1, colours=colours, total_first=total_first, turns=turns
        )
        _ = language(code)
        board = "\n".join([rules_line(game.variant, _), *clue_table(game, game.clues, _)])
        assert read(board) == read(board.replace("\n", " ")) == (list(game.clues), []), board


def test_a_star_may_be_a_mark():
    for text in ("*+", "+*", "**+**", "_+"):
        assert refused(parse_score, text, CLASSIC) is Reason.NOT_A_SCORE
    assert parse_score("**⚫⚪**", CLASSIC) == parse_score("*1 1*", CLASSIC) == (1, 1)


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_printed_riddle_is_read(code):
    for name, seed in product(PRESETS, range(3)):
        variant, _ = Variant(PRESETS[name], name in ("mastermind", "super")), language(code)
        given = riddle(variant.rules, "easy", seed).clues
        lines = ["Lock riddle (easy)", rules_line(variant, _), *clue_lines(given, variant, _)]
        assert read("\n".join(lines)) == read(" ".join(lines)) == (list(given), []), lines


CODES = st.sampled_from(plain_codes(CLASSIC))
TITLES = ["", "Friday's game\n", "3\n", "try | hits | blows\n", "Bulls & Cows, 1 May 2025\n"]
LEADS = ["", "{n} ", "{n}. ", "Try {n}: ", "| {n} | ", "- ", "P1 ", "#{n} ", "(", "A: "]
GUESSES = ["", " ", "-", "][", ", "]
LINKS = [" ", ": ", " -> ", "\t", " | ", "\n", " gave ", ", ", " = "]
SCORES = ["{h} {b}", "{h}H{b}B", "{h}A / {b}B", "{b} cows; {h} bulls", "hits: {h}, blows: {b}"]
SCORES += ["{h},{b},{m}", "+{h} -{b}", "{h} hits, {b} blwos", "{h} hist and {b} blows", "{h}-{b}"]
SCORES += ["B: {h} strikes {b} balls", "{b} Kühe, {h} Bullen", "lehmät: {b}, sonnit: {h}"]
REMARKS = ["", " ✅", " (72 left)", ".", " |", ")", " hmm", " 3 to go"]


@settings(max_examples=400)
@given(
    CODES,
    st.lists(CODES, min_size=1, max_size=4),
    st.tuples(*map(st.sampled_from, (TITLES, LEADS, GUESSES, LINKS, SCORES, REMARKS))),
    st.sampled_from(["\n", " ", ", ", "\n\n", "; "]),
)
def test_a_decorated_list_gives_its_clues_or_a_warning(secret, guesses, style, between):
    title, lead, gap, link, score, remark = style
    told = [Clue(guess, Score(*plain_score(secret, guess))) for guess in guesses]
    rows = [
        (lead + gap.join(guess) + link + score + remark).format(n=n, h=h, b=b, m=4 - h - b)
        for n, (guess, (h, b)) in enumerate(told, 1)
    ]
    found = read_clues(title + between.join(rows), [Variant(CLASSIC)])
    assert set(found.clues) <= set(told)
    assert found.clues == told or found.left_out


NAMES = {"h": ["bulls", "Hits", "right place", "Treffer"], "b": ["Cows", "misplaced", "Kühe"]}


@settings(max_examples=200)
@given(
    CODES,
    st.lists(CODES, min_size=2, max_size=4),
    st.permutations(["n", "guess", "h", "b", "left", "note"]),
    st.fixed_dictionaries({part: st.sampled_from(names) for part, names in NAMES.items()}),
    st.sampled_from([",", ";", "\t", " | "]),
)
def test_a_table_is_read_by_its_header_or_asked_about(secret, guesses, columns, names, between):
    told = [Clue(guess, Score(*plain_score(secret, guess))) for guess in guesses]
    cells = [
        {"n": n, "guess": g, "h": h, "b": b, "left": 5040 // n, "note": "hm"}
        for n, (g, (h, b)) in enumerate(told, 1)
    ]
    rows = [
        [names.get(each, each) for each in columns],
        *([str(row[c]) for c in columns] for row in cells),
    ]
    found = read_clues("\n".join(map(between.join, rows)), USUAL)
    is_known = not {"Treffer", "Kühe"} & {*names.values()}
    assert found.clues == told * is_known
    assert [each.guess for each in found.left_out] == guesses * (not is_known)
