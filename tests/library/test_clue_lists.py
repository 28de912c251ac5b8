import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.language import language
from bot.text.riddles import clue_lines
from bot.text.terms import rules_line
from hitblow import PRESETS, Clue, Score, parse_score, riddle
from hitblow.clue_list import USUAL, read_clues
from hitblow.palette import Palette
from hitblow.refusals import Reason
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
    assert read_clues(text, USUAL).palette == Palette(PRESETS["mastermind"], colours=True)
    assert read_clues("1 5 7 2 0", USUAL).palette.rules == PRESETS["numeron"]
    assert read("1,234;1;1\n5,678;0;2")[0] == clues("1234 1 1, 5678 0 2")
    assert read("1,234,1,1\n2,678,0,2")[0] == clues("234 1 1, 678 0 2")
    assert read_clues("12345 1 2", USUAL).palette.rules.length == 5


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ("567 0 2", Reason.WRONG_LENGTH),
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
        ("1A2B 1234 0A1B 5678", Reason.NOT_A_CLUE),
        ("1 cow, 1234 0 bulls\n2 cows, 5678 0 bulls", Reason.NOT_A_CLUE),
        ("hello", Reason.NOT_A_CLUE),
    ],
)
def test_a_list_of_another_kind_gets_one_line(text, reason):
    found, [(_text, why)] = read(text)
    assert (found, why) == ([], reason)


def test_a_star_may_be_a_mark():
    for text in ("*+", "+*", "**+**", "_+"):
        assert refused(parse_score, text, CLASSIC) is Reason.NOT_A_SCORE
    assert parse_score("**⚫⚪**", CLASSIC) == parse_score("*1 1*", CLASSIC) == (1, 1)


@pytest.mark.parametrize("name", PRESETS)
def test_a_printed_riddle_is_read(name):
    palette, _ = Palette(PRESETS[name], colours=name in ("mastermind", "super")), language("en")
    for seed in range(5):
        given = riddle(palette.rules, "easy", seed).clues
        lines = ["Lock riddle (easy)", rules_line(palette, _), *clue_lines(given, palette, _)]
        assert read("\n".join(lines)) == (list(given), [])


CODES = st.sampled_from(plain_codes(CLASSIC))
TITLES = ["", "Friday's game\n", "3\n", "try | hits | blows\n", "Bulls & Cows, 1 May 2025\n"]
LEADS = ["", "{n} ", "{n}. ", "Try {n}: ", "| {n} | ", "- ", "P1 ", "#{n} ", "("]
GUESSES = ["", " ", "-", "][", ", "]
LINKS = [" ", ": ", " -> ", "\t", " | ", "\n", " gave ", ", ", " = "]
SCORES = ["{h} {b}", "{h}H{b}B", "{h}A / {b}B", "{b} cows; {h} bulls", "hits: {h}, blows: {b}"]
SCORES += ["{h},{b},{m}", "+{h} -{b}", "{h} hits, {b} blwos", "{h} hist and {b} blows", "{h}-{b}"]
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
    found = read_clues(title + between.join(rows), [Palette(CLASSIC)])
    assert set(found.clues) <= set(told)
    assert found.clues == told or found.left_out
