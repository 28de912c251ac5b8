import resource
import signal

import pytest

from tests.support.process import Seat, is_private, query, running, until
from tests.support.reading import rows, text

SECRET = "9876"


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_finishes_the_moves_in_hand(discord, bot, tmp_path, number):
    seat = Seat(discord)
    await seat.slash("start", length=5, repeats=True)
    discord.delay, before = 0.5, discord.requests["POST"]
    exchange = await seat.send_click("0·2")
    await until(lambda: discord.requests["POST"] > before)
    bot.send_signal(number)
    assert await bot.wait() == 0
    assert len(rows(exchange.answer.result())) == 1
    assert not (tmp_path / "hitblow.db-wal").exists()  # a clean close removes it


async def test_a_signal_does_not_wait_for_a_discord_that_hangs(discord, bot):
    discord.delay = 3600
    await Seat(discord).send_slash("start")
    await until(lambda: discord.requests["POST"])
    bot.terminate()
    await until(lambda: bot.returncode == 0)


async def test_an_old_board_out_of_reach_holds_nothing_up(discord, bot):
    seat = Seat(discord)
    await seat.slash("start")
    for status, code in [(404, 10008), (404, 10003), (400, 50083), (403, 50001), (503, 0)]:
        discord.fail("DELETE", "/channels/", status, code)
        assert not is_private(await seat.slash("show"))
    await seat.play_out(SECRET)


async def test_play_goes_on_after_a_dropped_gateway(discord, bot):
    seat = Seat(discord)
    await seat.slash("start")
    await discord.sockets.pop(0).close(code=4000)
    await until(lambda: discord.sockets)
    await seat.play_out(SECRET)
    assert len(discord.commands) == 1


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_full_disk_is_reported_and_outlived(discord, bot, tmp_path):
    seat = Seat(discord)
    await seat.slash("start", rules="repeats")
    await until(lambda: query(tmp_path, "SELECT shown FROM games") == [(1,)])
    size = (tmp_path / "hitblow.db-wal").stat().st_size
    limits = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (size, limits[1]))
    refusal = await seat.click("0·1")
    assert is_private(refusal)
    assert "not saved" in text(refusal)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, limits)
    await seat.play_out(SECRET)


async def test_a_deferred_answer_fills_its_placeholder(discord, bot):
    await Seat(discord).slash("watch", secret="12345", length=5)
    assert (len(discord.messages), discord.refused) == (1, [])


async def test_an_expired_click_gets_no_apology(discord, bot):
    seat = Seat(discord)
    await seat.slash("start")
    discord.deadline = 1e-9
    await seat.send_click("0·1")
    await until(lambda: discord.refused)
    await seat.send_slash("help")
    await until(lambda: len(set(discord.refused)) == 2)
    assert len(discord.refused) == 2


@pytest.mark.parametrize("name", ["reply", "gone"])
async def test_a_command_in_an_old_form_gets_one_apology(discord, tmp_path, name):
    async with running(discord, tmp_path):
        seat = Seat(discord)
        assert "broke on my side" in text(await seat.slash(name))
        await seat.slash("help")
    assert (tmp_path / "log").read_text().count("A bug in channel") == 1
