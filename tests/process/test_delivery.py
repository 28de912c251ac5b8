"""The cases of delivery that random play seldom meets."""

import signal
from asyncio import sleep
from datetime import timedelta

import pytest

from tests.support.process import Seat, query, running, until
from tests.support.reading import rows, text


async def test_a_slow_key_does_not_leave_an_old_view(discord, bot, tmp_path):
    seat, other = Seat(discord), Seat(discord, user=101)
    await seat.slash("crack")
    keypad = await seat.click("Guess")
    held = discord.hold("POST", "/callback")
    slow = await seat.send_click("1", keypad)
    await until(lambda: discord.held)
    await other.slash("guess", code="0123")
    await until(lambda: "0123" in text(discord.messages[int(keypad["id"])]))
    held.set()
    assert "0123" not in text(await seat.seen(slow))
    await until(lambda: "0123" in text(discord.messages[int(keypad["id"])]))


async def test_a_board_posted_just_before_a_kill_is_found_again(discord, tmp_path):
    seat = Seat(discord)
    async with running(discord, tmp_path):
        discord.fail("POST", "/callback", 502, taken=True)  # so the bot has not learnt its id
        board = await seat.slash("start")
    async with running(discord, tmp_path):
        await until(lambda: query(tmp_path, "SELECT message_id FROM games") == [(seat.board_id,)])
    assert [each["id"] for each in discord.shown_in(200)] == [board["id"]]


@pytest.mark.parametrize("was_posted", [True, False])
async def test_a_notice_whose_id_was_never_learnt_goes_when_it_is_out_of_date(
    discord, tmp_path, was_posted
):
    seat, rival = Seat(discord), Seat(discord, user=101)
    async with running(discord, tmp_path):
        discord.fail("POST", "/channels/200/messages", 403, taken=was_posted)
        board = await seat.slash("duel", opponent=rival)
        await until(lambda: "Could not deliver" in (tmp_path / "log").read_text())
        assert len(discord.news_in(200)) == was_posted
        await rival.click("Decline", board)
        await until(lambda: query(tmp_path, "SELECT deliver_at FROM games") == [(None,)])
    assert [each.split(".")[0] for each in discord.news_in(200)] == ["Your duel is over"]
    assert len(discord.shown_in(200)) == 1


async def test_a_notice_that_is_tried_again_stays(discord, bot, tmp_path):
    discord.fail("POST", "/channels/200/messages", 503, taken=True)
    await Seat(discord).slash("duel", opponent=Seat(discord, user=101))
    await until(lambda: query(tmp_path, "SELECT announced, deliver_at FROM games") == [(1, None)])
    assert ["challenges you" in each for each in discord.news_in(200)] == [True]


async def test_an_expired_token_is_tried_once(discord, bot):
    seat, other = Seat(discord), Seat(discord, user=101)
    await seat.slash("crack")
    await seat.click("Guess")
    discord.token_seconds = 0
    for code in ("0123", "0124", "0125"):
        await other.slash("guess", code=code)
        await until(lambda: discord.refused and len(discord.shown_in(200)) == 1)
    assert len(discord.refused) == 1


@pytest.mark.parametrize("seconds", [-60, 60])
async def test_only_a_late_click_is_dropped_whatever_the_hosts_clock(discord, bot, seconds):
    discord.clock_offset, seat = timedelta(seconds=seconds), Seat(discord)
    await seat.slash("start")
    bot.send_signal(signal.SIGSTOP)
    late = await seat.send_click("0·1")
    await sleep(3)
    bot.send_signal(signal.SIGCONT)
    assert [row.split()[1:3] for row in rows(await seat.click("0·2"))] == [["0", "2"]]
    assert late.acknowledged_in is None


async def test_an_apology_never_takes_the_place_of_a_board(discord, bot):
    seat = Seat(discord)
    await seat.slash("start")
    discord.fail("POST", "/callback", 400, taken=True)
    await seat.click("0·1")
    await until(lambda: any("would not take" in text(m) for m in discord.messages.values()))
    assert "would not take" in text(discord.messages[max(discord.readers)])
