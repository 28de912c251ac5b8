import sqlite3
from contextlib import closing

import pytest

from cogs.hitblow.transport import throttle
from tests.support.reading import private, rows, text

CALLBACK = "/interactions/*/callback"


async def test_old_buttons_work_after_a_restart_and_an_hour(sim):
    await sim.slash("start")
    await sim.answer("9876")
    await sim.restart()
    await sim.wait(3600)
    await sim.play_out("9876")
    assert "**Got it:** 9876" in text(sim.board)


async def test_a_stranger_is_refused(sim):
    await sim.slash("start")
    assert sim.player.mention in private(await sim.click("0·0", by=sim.other))
    assert "no game running" in private(await sim.slash("reply", by=sim.other, score="0 0"))
    assert (await sim.record()).revision == 0


async def test_a_move_whose_answer_failed_is_shown_by_the_worker(sim):
    await sim.slash("start")
    sim.env.inject_error("POST", CALLBACK, status=404, code=10062)
    sim.env.inject_error("PATCH", "/channels/*", status=503)
    await sim.click("0·1")
    await sim.wait(5)
    assert rows(sim.board) == ["0123 0 1 1,440"]
    await sim.slash("reply", score="1 1")
    assert [turn.score for turn in (await sim.record()).game.turns] == [(0, 1), (1, 1)]


async def test_a_typed_score_never_answers_an_unseen_guess(sim):
    await sim.slash("start")
    sim.env.inject_error("POST", CALLBACK, status=404, code=10062)
    sim.env.inject_error("PATCH", "/channels/*", status=403, code=50001)
    await sim.click("0·1")
    assert "had not seen" in private(await sim.slash("reply", score="0 1"))
    assert rows(sim.board) == ["0123 0 1 1,440"]
    assert len((await sim.record()).game.turns) == 1


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (400, 50083), (403, 50001)])
async def test_an_old_board_that_cannot_be_deleted_is_harmless(sim, status, code):
    await sim.slash("start")
    old = sim.board
    sim.env.inject_error("DELETE", "/channels/*", status=status, code=code)
    assert not (await sim.slash("reply", score="0 1")).followups
    await sim.click("0·1", on=old)
    assert len((await sim.record()).game.turns) == 1


@pytest.mark.sim(errors=True)
async def test_a_read_only_database_is_reported_and_outlived(sim):
    await sim.slash("start")
    await sim.database.run("PRAGMA query_only = ON")
    assert "not saved" in private(await sim.click("0·1"))
    await sim.database.run("PRAGMA query_only = OFF")
    await sim.click("0·2")
    assert [turn.score for turn in (await sim.record()).game.turns] == [(0, 2)]


@pytest.mark.sim(errors=True)
async def test_a_locked_database_is_reported_and_outlived(sim):
    await sim.slash("start")
    with closing(sqlite3.connect(sim.settings.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "not saved" in private(await sim.click("0·1"))
    await sim.click("0·2")
    assert [turn.score for turn in (await sim.record()).game.turns] == [(0, 2)]


@pytest.mark.sim(errors=True)
async def test_a_bug_gets_a_sentence_and_a_traceback(sim, monkeypatch, caplog):
    await sim.slash("start")
    monkeypatch.setattr("hitblow.games.BotGuesses.answered", lambda *_: 1 / 0)
    assert "broke on my side" in private(await sim.click("0·1"))
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.sim(throttled=True)
async def test_the_rate_limit_is_for_each_player_and_passes(sim):
    for _ in range(throttle.ACTIONS):
        assert "Hit & Blow" in private(await sim.slash("help"))
    assert "wait 10 seconds" in private(await sim.slash("start"))
    assert "Hit & Blow" in private(await sim.slash("help", by=sim.other))
    await sim.wait(throttle.SECONDS)
    assert not (await sim.slash("start")).ephemeral


async def test_no_view_stays_in_memory(sim):
    await sim.get_called_out("4721")
    await sim.click("Type it")
    store = sim.bot._connection._view_store
    assert not (store._views or store._synced_message_views or store._modals)
