import json
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from string import Formatter

import pytest
from babel import Locale
from babel.lists import format_list
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent
from wcwidth import wcswidth

from bot.cli import main
from cogs.hitblow.features import stats, top
from cogs.hitblow.modes import MODES
from cogs.hitblow.modes.daily import board as daily
from cogs.hitblow.modes.daily import post as daily_post
from cogs.hitblow.play import correcting
from cogs.hitblow.storage.records import Place, Record
from cogs.hitblow.storage.standings import Standing, Stats
from cogs.hitblow.ui.ids import without_actions
from cogs.hitblow.ui.keys import keys
from cogs.hitblow.ui.news import in_messages
from cogs.hitblow.ui.page import Page, size_of
from cogs.hitblow.ui.rankings import with_names
from hitblow import PRESETS, Clue, Rules, parse_score
from hitblow.codes import possible_scores
from hitblow.games import GAMES, BotGuesses, Daily, Race
from hitblow.games.game import Result
from hitblow.refusals import Reason
from hitblow.text.charts import PHONE, candidates_line, clue_table
from hitblow.text.formats import EXTRACTS, extract_of, locale_of
from hitblow.text.language import LANGUAGES, language
from hitblow.text.refusals import SENTENCES
from hitblow.text.terms import rules_line, score_label
from hitblow.variant import Variant
from tests.support.messages import SOURCE
from tests.support.process import ROOT
from tests.support.reading import ROW, parts, text
from tests.support.specimens import FIRST, LARGEST, fullest_race, fullest_riddle, specimens

DRAW = {mode.game: mode.draw for mode in MODES}
OWN = {mode.game: mode.draw_own for mode in MODES}
games = cache(specimens)
LONGEST_NAMES = {FIRST + n: "*" * 32 for n in range(100)}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def markup(text):
    return (
        text.count("**"),
        text.count("`"),
        text.startswith("-# "),
        re.findall(r"/hitblow \w+", text),
    )


@pytest.mark.parametrize("code", LANGUAGES[1:])
def test_the_catalogue_matches_the_source(code):
    with (ROOT / f"hitblow/text/locales/{code}.po").open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]
    translated, stale = {}, []
    for entry in entries:
        one, many = entry.id if entry.pluralizable else (entry.id, "")
        if one not in SOURCE:
            stale.append(one)
        forms = entry.string if entry.pluralizable else [entry.string]
        if all(forms) and not entry.fuzzy:
            translated[one] = many
            for said in forms:
                assert placeholders(said) == placeholders(one), said
                assert markup(said) == markup(one), said
    assert SOURCE.items() - translated.items() == set(), "missing"
    assert stale == []


def test_every_refusal_has_a_sentence():
    assert SENTENCES.keys() == set(Reason)


def every_board(_):
    """The boards of every state, and the fullest that each other message can be."""
    for game in [*games(), race := fullest_race(), race.timed_out(), fullest_riddle()]:
        record = Record(10**12, 999, Place(1, 1, _.code), 1, True, 0, game)
        board, notes = DRAW[type(game)](record, _), []
        if isinstance(game, BotGuesses) and game.turns:
            yield correcting.question(record, len(game.turns), [], _)
        if draw_own := OWN[type(game)]:
            own = draw_own(record, FIRST + 11 * isinstance(game, Race), _)
            others = without_actions(own.rows, ("keypad", "ask-guess"))
            yield replace(
                own, rows=own.rows if game.outcome else [*keys(record, "", "ask-guess", _), *others]
            )
        elif isinstance(game, Daily):
            notes = daily.results([Standing(99_999, FIRST, 12)] * 11, 9999, 10**9, _)
            yield daily.shared(game, _)
        yield replace(board, prompt=[*board.prompt, *notes])
    best = [Standing(99_999, FIRST, 999_999)] * 10
    yield top.draw("all", best, best[0], _)
    yield top.draw_wins("all", best, best[0], _)
    groups = {guesses: [FIRST] * 8 for guesses in range(1, 13)}
    yield Page(daily_post.grouped(groups, 100, _), prompt=daily_post.grouped(groups, 50, _))
    lengths = {preset: Counter(dict.fromkeys(range(1, 21), 999_999)) for preset in PRESETS}
    totals = {mode: Counter(dict.fromkeys(Result, 999_999)) for mode in GAMES}
    yield stats.draw(Stats(FIRST, totals, lengths, lengths), [], _)
    yield from (
        Page([_(sentence, **dict.fromkeys(placeholders(sentence), ""))]) for sentence in SOURCE
    )


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_message_is_within_discords_limits(code):
    _ = language(code)
    boards = list(every_board(_))
    for board in [with_names(each, names) for each in boards for names in ({}, LONGEST_NAMES)]:
        assert all(size_of(m.lines) <= 2000 for n in board.news for m in in_messages(n, "x" * 88))
        message = {"components": board.as_view().to_components()}
        assert 0 < len(text(message).encode("utf-16-le")) // 2 <= 4000
        assert str(message).count("'type'") <= 40
        ids = []
        for row in parts(message, ROW):
            assert len(row["components"]) <= 5
            for control in row["components"]:
                assert len(control.get("options", ())) <= 25
                assert all(0 < len(c["label"]) <= 80 for c in control.get("options", [control]))
                ids.append(control["custom_id"])
        assert len(set(ids)) == len(ids)
        assert all(len(each) <= 100 for each in ids)
    in_modals = ["Guess", "Your guess", "Reveal", "What was your secret?", "Choose secret"]
    assert all(len(_(text)) <= 45 for text in [*in_modals, "Your secret", "Rules", "Add a clue"])
    for colours in (False, True):
        assert len(rules_line(Variant(Rules(5, "012345679", True, False), colours), _)) <= 100


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_table_fits_a_phone(code):
    for board in every_board(language(code)):
        for table in "\n".join(board.lines).split("```")[1::2]:
            assert max(map(wcswidth, table.split("\n"))) <= PHONE, table


def test_only_a_guess_that_awaits_a_score_is_in_bold():
    for game in games():
        board = DRAW[type(game)](Record(1, 1, Place(1, 1, "en"), 1, True, 0, game), language("en"))
        bold = "\n".join([*board.lines, *board.prompt]).split("**")[1::2]
        codes = [each for each in bold if not re.search(r"[a-z]", each)]
        guess = (
            game.unread[0].guess if getattr(game, "unread", ()) else getattr(game, "guess", None)
        )
        awaited = [game.variant.pegs(guess)] if guess else []
        assert codes == awaited
        assert all(code in "".join(board.prompt[-2:]) for code in codes)


@pytest.mark.parametrize("total_first", [False, True])
@pytest.mark.parametrize("code", LANGUAGES)
def test_labels_read_back_and_line_up(code, total_first):
    _, scores = language(code), possible_scores(LARGEST)
    game = BotGuesses(rules=LARGEST, player=FIRST, total_first=total_first)
    for score in scores:
        label = score_label(score, game, _)
        assert parse_score(label, LARGEST, total_first=total_first) == score
    clues = tuple(Clue("12345", score) for score in scores)
    heads, *rows = clue_table(game, clues, _, room=99)
    rows = [heads, *(row[:-2] for row in rows)]  # which leaves out the gauge
    assert len(set(map(wcswidth, rows))) == 1


@pytest.mark.parametrize(
    ("lang", "word"),
    [
        ("ja_JP.UTF-8", "ヒット"),
        ("zh_CN.UTF-8", "经典"),
        ("zh_TW", "經典"),
        ("ko_KR.UTF-8", "스트라이크"),
        ("ru_RU.UTF-8", "бык"),
        ("fr_FR", "Classic"),
    ],
)
def test_the_terminal_follows_the_locale(lang, word, monkeypatch, capsys):
    monkeypatch.setenv("LANG", lang)
    main(["play", "--secret", "4721"])
    assert word in capsys.readouterr().out


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", "0|2|4.5|13|5,040|5.20|+1.2|-1.1|+0.0|45%|1, 2 and 3|1 or 2"),
        ("ru", "0|2|4,5|13|5\xa0040|5,20|+1,2|-1,1|+0,0|45\xa0%|1, 2 и 3|1 или 2"),
        ("zh-TW", "0|2|4.5|13|5,040|5.20|+1.2|-1.1|+0.0|45%|1、2和3|1或2"),
    ],
)
def test_numbers_and_lists_are_written_in_each_languages_way(code, written):
    _ = language(code)
    numbers = [*map(_.number, (0, 2.0, 4.54, 12.6, 5040)), _.decimal(5.2, 2)]
    numbers += [*map(_.signed, (1.24, -1.1, -0.04)), _.percent(0.45)]
    assert [*numbers, _.listed([1, 2, 3]), _.either("12")] == written.split("|")


@pytest.mark.parametrize("code", LANGUAGES[1:])
def test_the_formats_that_are_kept_agree_with_the_whole_locale(code):
    _, whole = language(code), Locale.parse(code, sep="-")
    assert _.number(1_234_567) == format_decimal(1_234_567, locale=whole)
    assert _.percent(0.5) == format_percent(0.5, locale=whole)
    for items in ("1", "12", "1234"):
        assert _.listed(items) == format_list(items, locale=whole)
        assert _.either(items) == format_list(items, "or", locale=whole)


def test_the_extracts_are_babels_and_a_new_language_needs_none():
    assert json.loads(EXTRACTS.read_bytes()) == {code: extract_of(code) for code in LANGUAGES}
    assert format_decimal(4.5, locale=locale_of("pt-BR")) == "4,5"


def test_russian_has_three_plural_forms():
    assert [candidates_line(n, language("ru")) for n in (21, 22, 25)] == [
        "21 вариант",
        "22 варианта",
        "25 вариантов",
    ]


def test_no_locale_data_is_opened_nor_any_file_once_the_languages_are_loaded():
    script = """
import sys
from hitblow import PRESETS, Clue, Score
from hitblow.games import BotGuesses
from hitblow.text.charts import clue_table
from hitblow.text.formats import EXTRACTS, extract_of, locale_of
from hitblow.text.language import LANGUAGES, language, load_languages

is_data = lambda path: str(path).endswith(".dat")
sys.addaudithook(lambda event, args: event == "open" and is_data(args[0]) and print(args[0]))
load_languages()
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
game = BotGuesses(rules=PRESETS["classic"], player=1)
for _ in map(language, (*LANGUAGES, "fr")):
    clue_table(game, (Clue("1234", Score(1, 1)),), _)
    _.decimal(1, 2), _.signed(1), _.percent(1), _.listed("123"), _.either("123")
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT) == b""
