import pytest
from hypothesis import given
from hypothesis import strategies as st

from hitblow import PRESETS, Rules, parse_score
from hitblow.codes import possible_scores
from hitblow.notation import custom_rules, parse_symbols
from hitblow.refusals import Reason, Refusal
from hitblow.variant import Variant
from tests.support.plain import plain_codes

CLASSIC = PRESETS["classic"]
FORMS = {
    (1, 2): "1H2B|1h 2b|1 hit, 2 blows|2 blows 1 hit|1A2B|1EAT 2BITE|1EAT、2BITE|1ヒット2ブロー"
    "|1イート2バイト|１Ｈ　２Ｂ|1 bull and 2 cows|1B2C|1 black 2 white|1B2W|1S2B|2볼 1스트라이크"
    "|1Б2К|hits: 1, blows: 2|1 2|1,2|1-2|1ー2|12|`1h2b`|1h2b!|1ﾋｯﾄ2ﾌﾞﾛｰ|H1 B2|2C1B|(1, 2)"
    "|one hit two blows|  1/2  |**1H 2B**|3R 1P|1 бык, 2 коровы|1️⃣2️⃣"
    "|1H2B？|1ヒット2ブローでした|1A2B喔"
    "|один бык, две коровы|원 스트라이크 투 볼|스트라이크 하나 볼 둘|1스 2볼"
    "|ワンヒットツーブロー|一A两B|一个公牛两个母牛|ヒット一つブロー二つ|one two"
    "|+--|－＋－|⚫⚪⚪|⚫️ ⚪️ ⚪️|●○○|○△△|🟩🟨🟨⬛|1⚫ 2⚪|🐂🐄🐄"
    "|+1 -2|＋１－２|-2 +1|+1, −2",
    (2, 0): "2Hit / 0Blow|2H|2 0|+2|++|два быка|투 스트라이크",
    (1, 0): "1 hit",
    (
        0,
        0,
    ): "0a0b|0|00|Nothing.|no match|なし|ナッシング|没有|全錯|낫싱|아웃|ничего|ноль|ノーヒット",
    (4, 0): "4H|4A|4|4 0",
    (0, 2): "2B|no hits, 2 blows",
}


def refused(read, *arguments, **options):
    with pytest.raises(Refusal) as caught:
        read(*arguments, **options)
    return caught.value.reason


@pytest.mark.parametrize(
    ("text", "expected"), [(text, s) for s, texts in FORMS.items() for text in texts.split("|")]
)
def test_score_forms(text, expected):
    assert parse_score(text, CLASSIC) == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("3H1B", Reason.LONE_BLOW),
        ("3 2", Reason.SCORE_TOO_BIG),
        ("5A", Reason.SCORE_TOO_BIG),
        ("1h 2h", Reason.PART_TWICE),
        ("2", Reason.HALF_A_SCORE),
        ("1234", Reason.CODE_FOR_SCORE),
        ("back in 1 or 2 minutes", Reason.NOT_A_SCORE),
        ("in 1h", Reason.NOT_A_SCORE),
        ("-1 2", Reason.NOT_A_SCORE),
        ("no", Reason.NOT_A_SCORE),
        ("2B0P", Reason.MIXED_SCORING),
        ("+++++", Reason.SCORE_TOO_BIG),
        ("", Reason.NOT_A_SCORE),
        ("1 " * 5000, Reason.TOO_LONG),
    ],
    ids=lambda value: str(value)[:24],
)
def test_refused_scores(text, reason):
    assert refused(parse_score, text, CLASSIC) is reason


@pytest.mark.parametrize(
    ("text", "expected"), [("2 0", (0, 2)), ("4 4", (4, 0)), ("3,1", (1, 2)), ("1H2B", (1, 2))]
)
def test_right_placed(text, expected):
    assert parse_score(text, CLASSIC, total_first=True) == expected


def test_the_convention_is_never_guessed():
    assert refused(parse_score, "4 4", CLASSIC) is Reason.SCORE_TOO_BIG
    assert refused(parse_score, "1 2", CLASSIC, total_first=True) is Reason.PLACED_OVER_RIGHT
    assert refused(parse_score, "4", CLASSIC, total_first=True) is Reason.HALF_A_SCORE


def test_a_score_that_only_these_rules_forbid():
    assert refused(parse_score, "0 0", Rules(3, "1234", False)) is Reason.IMPOSSIBLE_SCORE


@given(st.text("0123459 hbacwrpHB-,:²٣ヒットtwo\n", max_size=12) | st.text(max_size=8))
def test_any_text_is_a_possible_score_or_a_refusal(text):
    try:
        outcome = parse_score(text, CLASSIC)
    except Refusal as refusal:
        outcome = refusal.reason
    assert outcome in (*possible_scores(CLASSIC), *Reason)


@pytest.mark.parametrize("text", ["0123", "０１２３", "0 1 2 3", " 0,1,2,3 ", "`0123`", "0-1-2-3"])
def test_code_forms(text):
    assert Variant(CLASSIC).parse(text) == "0123"


@pytest.mark.parametrize(
    ("text", "rules", "reason"),
    [
        ("123", CLASSIC, Reason.WRONG_LENGTH),
        ("1123", CLASSIC, Reason.REPEATED_DIGIT),
        ("12a4", CLASSIC, Reason.NOT_A_CODE),
        ("012", PRESETS["quick"], Reason.FOREIGN_DIGIT),
        ("0123", custom_rules(CLASSIC, leading_zero=False), Reason.LEADING_ZERO),
    ],
)
def test_refused_codes(text, rules, reason):
    assert refused(Variant(rules).parse, text) is reason


@pytest.mark.parametrize("text", ["1-6", "１〜６", "123456", "1, 2, 3-6", "1 to 6", "1..6"])
def test_digit_sets(text):
    assert custom_rules(CLASSIC, digits=text).symbols == "123456"


def test_a_count_of_digits_is_ambiguous():
    assert refused(parse_symbols, "6") is Reason.AMBIGUOUS_DIGITS
    assert refused(parse_symbols, "1-10") is Reason.BAD_DIGITS
    assert refused(parse_symbols, "6-1") is Reason.BACKWARDS_RANGE


PEGS = Variant(PRESETS["mastermind"], colours=True)


@pytest.mark.parametrize(
    "text",
    [
        "🔴🔵🟢🟡",
        "🔴 🔵 🟢 🟡",
        "RBGY",
        "r, b, g, y",
        "Red Blue Green Yellow",
        "red-blue-green-yellow",
        "ｒｂｇｙ",
        "赤青緑黄",
        "红色、蓝色、绿色、黄色",
        "紅藍綠黃",
        "빨강 파랑 초록 노랑",
        "красный синий зелёный желтый",
        "1234",
        "🔴🔵🟢🟡 RBGY",
    ],
)
def test_peg_forms(text):
    assert PEGS.parse(text) == "1234"


def test_pegs_read_back_on_any_digits():
    variant = Variant(Rules(3, "012345679", repeats=True), colours=True)
    for code in plain_codes(variant.rules):
        pegs, initials = variant.show(code).split()
        assert variant.parse(pegs) == variant.parse(initials) == code


def test_refused_pegs():
    assert refused(PEGS.parse, "red black green blue") is Reason.NOT_COLOURS
    assert refused(PEGS.parse, "RBG") is Reason.ILLEGAL_PEGS
    assert refused(Variant, CLASSIC, True) is Reason.TOO_MANY_COLOURS
