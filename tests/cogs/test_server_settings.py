import asyncio
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.storage import erasure
from cogs.modes.daily import post
from tests.cogs.test_daily import HOUR, solve
from tests.support.reading import private, text

DAY = 24 * HOUR


@pytest.fixture
def change(sim):
    role = sim.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    manager = sim.member("manager", roles=[role])

    async def change(**options):
        return private(await sim.slash("settings", by=manager, **options))

    return change


async def test_who_may_change_what(sim, change):
    assert "Manage Server" in private(await sim.slash("settings", language="ja"))
    assert "such as Asia/Tokyo" in await change(language="ja", timezone="../etc")
    assert "en, ja" in await change(language="xx")
    assert "whoever starts a game\nTime zone: `UTC`, the host's\nDaily post: off" in await change()
    assert "such as Asia/Tokyo" in await change(timezone="GMT+9")  # Etc/GMT+9 is 18 hours off
    assert not await sim.player.autocomplete(sim.channel, "hitblow settings", "timezone", "+9")
    for typed in ("ASIA/tokyo", " ｔｏｋｙｏ"):
        assert "`Asia/Tokyo`" in await change(timezone=typed)
    assert "the host's" in await change(clear="timezone")
    offered = await sim.player.autocomplete(sim.channel, "hitblow settings", "timezone", "new y")
    assert [choice["value"] for choice in offered] == ["America/New_York"]


async def test_the_language_is_for_public_boards(sim, change):
    await change(language="JA_jp")
    await sim.restart()
    await sim.slash("crack")
    assert "Guesses left" not in text(sim.board)
    assert "Daily puzzle" in private(await sim.slash("daily"))
    await change(clear="language")
    await sim.slash("show")
    assert "Guesses left" in text(sim.board)


async def test_one_post_a_day_across_restarts_and_downtime(sim, change):
    await change(daily_channel=sim.channel, timezone="Asia/Tokyo")
    await change(daily_channel=sim.channel)
    assert "2026-01-01" in private(await sim.click("Play"))
    secret = await sim.secret()
    await solve(sim, sim.other)
    await sim.restart()
    await sim.wait(15 * HOUR - 1)
    assert len(sim.said()) == 1
    await sim.wait(1)
    assert f"secret was {secret}.\n#1 {sim.other.mention}: 1 guess" in text(sim.board)
    ending = await sim.slash("guess", code=secret)
    late = private(ending)
    assert "has told" in text((await sim.click("Share", on=ending.response)).response)
    assert "only for your streak" in late
    assert "streak: 1 day" in late
    assert late.endswith(f"standings**\n#1 {sim.other.mention}: 1 guess")
    assert "You have no points" in text((await sim.slash("top")).response)
    await sim.env.advance_time(3 * DAY)
    await sim.restart()
    await change(clear="daily_channel")
    await sim.wait(DAY)
    posts = [post for post in sim.said() if "One secret" in text(post)]
    assert [text(post).split("2026-01-")[1][:2] for post in posts] == ["01", "02", "05"]
    assert sim.pinged() == []


async def test_a_refused_post_is_explained_and_tried_again(sim, change):
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=403, code=50013)
    assert "Send Messages" in await change(daily_channel=sim.channel)
    await sim.wait(15 * 60)
    assert len(sim.said()) == 1
    assert "Send Messages" not in await change()


async def test_a_refused_post_spoils_no_open_daily(sim, change):
    await change(daily_channel=sim.channel)
    await sim.slash("daily")
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=403, code=50013)
    await sim.wait(DAY)
    ending = private(await sim.slash("guess", code=await sim.secret()))
    assert f"#1 {sim.player.mention}" in ending


async def test_moving_west_never_reopens_a_date(sim, change):
    await sim.slash("daily")
    await change(timezone="America/Los_Angeles")
    assert "2026-01-01" in private(await sim.slash("daily", by=sim.other))
    await sim.wait(DAY + 7 * HOUR)  # which is still that day there
    ending = private(await sim.slash("guess", code=await sim.secret()))
    assert "streak: 1 day\nNext puzzle: <t:1767340800:R>" in ending


async def test_moving_east_breaks_no_streak(sim, change):
    await change(timezone="Pacific/Pago_Pago")
    await sim.wait(10 * HOUR + 1800)
    assert "2025-12-31" in private(await solve(sim))
    await change(timezone="Pacific/Kiritimati")
    ending = private(await solve(sim))
    assert "2026-01-02" in ending
    assert "streak: 2 days" in ending
    await sim.wait(2 * DAY)
    assert "streak: 1 day" in private(await solve(sim))


async def test_points_by_period(sim):
    await solve(sim, misses=4)  # on Thursday 1 January
    await sim.wait(4 * DAY)
    await solve(sim, misses=10)
    for period, points in [("week", 2), ("month", 10), ("all", 10)]:
        assert f": {points} points" in text((await sim.slash("top", period=period)).response)
    assert "You have no points" in text((await sim.slash("top", by=sim.other)).response)
    await sim.wait(27 * DAY)
    assert "Nobody has" in text((await sim.slash("top", period="month")).response)
    assert "in a server" in private(await sim.player.user.slash("hitblow top"))


async def test_a_servers_erasure_takes_its_settings(sim, change):
    await change(timezone="Asia/Tokyo", daily_channel=sim.channel, language="ja")
    await sim.slash("race")
    await sim.slash("guess", code=await sim.secret())
    await sim.wait(300)
    for _ in range(2):
        await erasure.erase_some(sim.bot.store, sim.guild.id)
    for [table] in await sim.database.run("SELECT name FROM sqlite_master WHERE type = 'table'"):
        assert table == "sqlite_sequence" or not await sim.database.run(f"SELECT * FROM {table}")
    assert sim.bot.store.settings.of(sim.guild.id).language is None


async def test_a_post_that_is_tried_again_keeps_its_nonce(sim, change):
    path = f"/channels/{sim.channel.id}/messages"
    sim.env.inject_error("POST", path, status=503)
    await change(daily_channel=sim.channel)
    await sim.wait(60)
    first, second = (r.json["nonce"] for r in sim.env.http_requests if r.path == path)
    assert first == second
    assert first.endswith(str(sim.channel.id))  # discord.py's own is random, but fixed in tests


async def test_no_post_is_sent_where_the_bot_is_no_member(sim, change, monkeypatch):
    monkeypatch.setattr(sim.app.messages, "can_reach", lambda place: False)
    assert "not a member" in await change(daily_channel=sim.channel)
    assert sim.said() == []


@pytest.mark.sim(scheduled=True, timezone=ZoneInfo("Etc/GMT+1"))
async def test_the_scheduler_posts_at_midnight(sim, change):
    await change(daily_channel=sim.channel)
    await sim.wait(HOUR - 1)
    assert len(sim.said()) == 1
    await sim.wait(11)
    assert len(sim.said()) == 2


async def test_posts_that_fall_due_together_are_one(sim):
    await sim.bot.store.settings.change(sim.guild.id, daily_channel=sim.channel.id)
    with sim.env.time_context():
        await asyncio.gather(*(post.on_settings(sim.app, sim.guild.id, None) for _ in range(3)))
    assert sum(request.path.endswith("/messages") for request in sim.env.http_requests) == 1


async def test_a_secret_counts_as_told_though_the_posts_receipt_is_lost(sim, change):
    await change(daily_channel=sim.channel)
    await sim.slash("daily")
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=503)
    await sim.wait(DAY)
    assert "only for your streak" in private(await sim.slash("guess", code=await sim.secret()))
