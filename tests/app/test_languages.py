import re
from collections import Counter
from dataclasses import replace
from functools import cache
from string import Formatter
from unicodedata import east_asian_width

import polib
import pytest

from bot.cli import main
from bot.language import LANGUAGES, language
from bot.storage.dailies import Standing
from bot.storage.records import Place, Record
from bot.storage.stats import Stats
from bot.words.charts import clue_rows
from bot.words.refusals import SENTENCES
from bot.words.terms import rules_line, score_label
from cogs.components import Board, Menu
from cogs.modes import MODES, crack, daily
from cogs.modes.think import board as think
from cogs.pages import notices, review, stats
from hitblow import PRESETS, Clue, Rules, parse_score
from hitblow.codes import possible_scores
from hitblow.games import GAMES, Crack, Daily, Think
from hitblow.games.game import Result
from hitblow.games.hunt import GUESS_LIMIT
from hitblow.refusals import Reason
from hitblow.review import Judgement, Outlook, Review
from tests.support.messages import SOURCE
from tests.support.process import ROOT
from tests.support.specimens import FIRST, LARGEST, specimens

DRAW = {mode.game: mode.draw for mode in MODES}
games = cache(specimens)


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
    catalogue = polib.pofile(str(ROOT / f"bot/locales/{code}.po"))
    translated = {entry.msgid: entry.msgid_plural for entry in catalogue.translated_entries()}
    assert SOURCE.items() - translated.items() == set(), "missing"
    assert {entry.msgid for entry in catalogue} - SOURCE.keys() == set(), "stale"
    for entry in catalogue:
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            assert placeholders(text) == placeholders(entry.msgid), text
            assert markup(text) == markup(entry.msgid), text


def test_every_refusal_has_a_sentence():
    assert SENTENCES.keys() == set(Reason)


def every_board(_):
    """The boards of every state, and the fullest that each other message can be."""
    advice = Outlook("98765", 10_000, 1.0, 10_000)
    for game in games():
        record = Record(10**12, 999, Place(1, 1, _.code), 1, True, 0, game)
        board, notes = DRAW[type(game)](record, _), []
        if isinstance(game, Think) and game.turns:
            yield think.correction(record, len(game.turns), _)
        elif isinstance(game, Crack):
            notes = [crack.hint_line(advice, _)]
        elif isinstance(game, Daily):
            notes = daily.results([Standing(99_999, FIRST, 12)] * 11, 9999, _)
            yield daily.shared(game, _)
        yield replace(board, lines=[*board.lines, *notes])
    better = advice._replace(bits=2.0)
    turn = Judgement(Clue("9876", possible_scores(LARGEST)[0]), advice, better, 10_000, 11)
    yield review.draw(Review([turn] * GUESS_LIMIT, 7), "9876", FIRST, _)
    lengths = {preset: Counter(dict.fromkeys(range(1, 21), 999_999)) for preset in PRESETS}
    totals = {mode: Counter(dict.fromkeys(Result, 999_999)) for mode in GAMES}
    yield stats.draw(Stats(FIRST, 9999, [(FIRST, 999_999)] * 10, totals, lengths, lengths), _)
    yield from (notices.how_to_play(_), notices.confirm_forgetting(_))
    yield from (
        Board([_(sentence, **dict.fromkeys(placeholders(sentence), ""))]) for sentence in SOURCE
    )


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_message_is_within_discords_limits(code):
    _ = language(code)
    for board in every_board(_):
        assert 0 < len("\n".join(board.lines).encode("utf-16-le")) // 2 <= 2000
        assert len(board.rows) <= 5
        ids = []
        for row in board.rows:
            if isinstance(row, Menu):
                assert 1 <= len(row.options) <= 25
                assert max(map(len, [row.placeholder, *row.options.values()])) <= 100
                ids.append(row.id)
            else:
                assert len(row) <= 5
                assert all(0 < len(button.label) <= 80 for button in row)
                ids += [button.id for button in row]
        assert len(set(ids)) == len(ids)
        assert all(len(each) <= 100 for each in ids)
    in_modals = ["Guess", "Your guess", "Reveal", "What was your number?"]
    assert all(len(_(text)) <= 45 for text in [*in_modals, "Choose secret", "Your secret number"])
    assert len(rules_line(Rules(5, "012345679", True, leading_zero=False), _)) <= 100


@pytest.mark.parametrize("total_first", [False, True])
@pytest.mark.parametrize("code", LANGUAGES)
def test_labels_read_back_and_line_up(code, total_first):
    _, scores = language(code), possible_scores(LARGEST)
    for score in scores:
        label = score_label(score, _, total_first)
        assert parse_score(label, LARGEST, total_first=total_first) == score
    counts = [10**5 >> turn for turn in range(len(scores) + 1)]
    rows = clue_rows([Clue("12345", score) for score in scores], counts, _, total_first)
    assert len({sum(1 + (east_asian_width(c) in "WF") for c in row) for row in rows}) == 1


@pytest.mark.parametrize(
    ("lang", "word"),
    [("ja_JP.UTF-8", "ヒット"), ("zh_CN.UTF-8", "经典"), ("zh_TW", "經典"), ("fr_FR", "Classic")],
)
def test_the_terminal_follows_the_locale(lang, word, monkeypatch, capsys):
    monkeypatch.setenv("LANG", lang)
    main(["play", "--secret", "4721"])
    assert word in capsys.readouterr().out
