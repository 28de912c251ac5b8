import re
from collections import Counter
from dataclasses import replace
from functools import cache
from string import Formatter
from unicodedata import east_asian_width

import polib
import pytest

from bot.cli import main
from cogs.hitblow.features import stats, top
from cogs.hitblow.modes import MODES
from cogs.hitblow.modes.daily import board as daily
from cogs.hitblow.modes.daily import post as daily_post
from cogs.hitblow.play import correcting, review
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
from hitblow.games.hunt import GUESS_LIMIT
from hitblow.refusals import Reason
from hitblow.review import Judgement, Outlook, Review
from hitblow.text.charts import PHONE, clue_table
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
    catalogue = polib.pofile(str(ROOT / f"hitblow/text/locales/{code}.po"))
    translated = {entry.msgid: entry.msgid_plural for entry in catalogue.translated_entries()}
    assert SOURCE.items() - translated.items() == set(), "missing"
    assert {entry.msgid for entry in catalogue} - SOURCE.keys() == set(), "stale"
    for entry in catalogue:
        for said in entry.msgstr_plural.values() or [entry.msgstr]:
            assert placeholders(said) == placeholders(entry.msgid), said
            assert markup(said) == markup(entry.msgid), said


def test_every_refusal_has_a_sentence():
    assert SENTENCES.keys() == set(Reason)


def every_board(_):
    """The boards of every state, and the fullest that each other message can be."""
    advice = Outlook("98765", 10_000, 1.0, 10_000)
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
        if game.is_reviewable:
            played = advice._replace(guess=game.secret)
            turn = Judgement(game.clues[0], played, played._replace(bits=2.0), 0.5, 10_000, 11)
            yield review.draw(record, game.player, Review([turn] * GUESS_LIMIT, 7), _)
    best = [Standing(99_999, FIRST, 999_999)] * 10
    yield top.draw("all", best, best[0], _)
    groups = {guesses: [FIRST] * 8 for guesses in range(1, 13)}
    yield Page(daily_post.grouped(groups, 100, _), prompt=daily_post.grouped(groups, 50, _))
    lengths = {preset: Counter(dict.fromkeys(range(1, 21), 999_999)) for preset in PRESETS}
    totals = {mode: Counter(dict.fromkeys(Result, 999_999)) for mode in GAMES}
    yield stats.draw(Stats(FIRST, best, totals, lengths, lengths), [], _)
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
            widths = [
                sum(1 + (east_asian_width(c) in "WF") for c in row) for row in table.split("\n")
            ]
            assert max(widths) <= PHONE, table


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
    assert len({sum(1 + (east_asian_width(c) in "WF") for c in row) for row in rows}) == 1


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


def test_thousands_take_no_comma_where_that_is_a_decimal_mark():
    assert [language(code).number(5040) for code in ("en", "ja", "ru")] == [
        "5,040",
        "5,040",
        "5040",
    ]
    assert [language("ru").number(n) for n in (0, 2.0, 2.54, 12.6)] == ["0", "2", "2.5", "13"]
