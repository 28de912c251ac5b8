import asyncio
import sqlite3
from datetime import timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from cogs.hitblow.modes.daily import post, posting
from cogs.hitblow.storage import dailies, erasure
from hitblow.text.language import language
from tests.cogs.test_daily import HOUR, solve
from tests.support.reading import private, text

DAY = 24 * HOUR


@pytest.fixture
def managers(sim):
    return sim.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))


@pytest.fixture
def change(sim, managers):
    manager = sim.member("manager", roles=[managers])

    async def change(**options):
        return private(await sim.slash("settings", by=manager, **options))

    return change


async def test_who_may_change_what(sim, change):
    assert "Manage Server" in private(await sim.slash("settings", language="ja"))
    assert "such as Asia/Tokyo" in await change(language="ja", timezone="../etc")
    assert "en, ja" in await change(language="xx")
    assert "whoever starts a game\nTime zone: `UTC`, the host's\nDaily post: off" in await change()
    for typed, hours in [("GMT+9", 9), ("ｕｔｃ −5", -5), ("+09:00", 9)]:
        assert f"`UTC{hours:+}`" in await change(timezone=typed)
        assert sim.app.calendar.zone(sim.guild.id).utcoffset(None) == timedelta(hours=hours)
    assert "such as Asia/Tokyo" in await change(timezone="UTC+15")
    assert "Darwin" in await change(timezone="UTC+9:30")  # Adelaide is an hour off in summer
    for typed in ("ASIA/tokyo", " ｔｏｋｙｏ"):
        assert "`Asia/Tokyo`" in await change(timezone=typed)
    assert "the host's" in await change(clear="timezone")
    assert "`America/New_York`" in await change(timezone="EST")
    for typed in ("Japanese", "日本語"):
        assert "Language: 日本語 · Japanese\n" in await change(language=typed)


@pytest.mark.parametrize(
    ("option", "typed", "values"),
    [
        ("timezone", "new y", ["America/New_York"]),
        ("timezone", "JST", ["Asia/Tokyo"]),
        ("timezone", "pst", ["America/Los_Angeles"]),
        ("timezone", "ＵＴＣ +9", ["Asia/Tokyo", "Asia/Seoul"]),
        ("timezone", "gmt+5:30", ["Asia/Kolkata"]),
        ("language", "chin", ["zh-CN", "zh-TW"]),
    ],
)
async def test_suggestions(sim, option, typed, values):
    offered = await sim.player.autocomplete(sim.channel, "hitblow settings", option, typed)
    assert [choice["value"] for choice in offered] == values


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
    assert "last player has finished.\n1 guess: other\n🔥 Server streak: 1 day" in text(sim.board)
    await sim.wait(30 * 60)
    assert f"secret was {secret}." in text(sim.board)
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
    for period, points in [("week", 2), ("last-week", 8), ("month", 10), ("all", 10)]:
        assert f": {points} points" in text((await sim.slash("top", period=period)).response)
    assert "other has no points" in text((await sim.slash("top", by=sim.other)).response)
    await sim.wait(27 * DAY)
    assert "Nobody has" in text((await sim.slash("top", period="month")).response)
    assert "in a server" in private(await sim.player.user.slash("hitblow top"))


async def test_a_servers_erasure_takes_its_settings(sim, change):
    await change(timezone="Asia/Tokyo", daily_channel=sim.channel, language="ja")
    await sim.slash("race")
    await sim.slash("guess", code=await sim.secret())
    await sim.wait(300)
    for _ in range(2):
        await erasure.erase_some(sim.app.store, sim.guild.id)
    for [table] in await sim.database.run("SELECT name FROM sqlite_master WHERE type = 'table'"):
        if table not in ("sqlite_sequence", "status"):
            assert not await sim.database.run(f"SELECT * FROM {table}")
    assert sim.app.store.settings.of(sim.guild.id).language is None


async def test_a_post_that_is_tried_again_keeps_its_nonce(sim, change):
    path = f"/channels/{sim.channel.id}/messages"
    sim.env.inject_error("POST", path, status=503)
    await change(daily_channel=sim.channel)
    await sim.wait(60)
    first, second = (r.json["nonce"] for r in sim.env.http_requests if r.path == path)
    assert first == second
    assert first.endswith(str(sim.channel.id))  # discord.py's own is random, but fixed in tests


async def test_no_post_is_sent_where_the_bot_is_no_member(sim, change, monkeypatch):
    monkeypatch.setattr(sim.bot, "get_guild", lambda guild_id: None)
    assert "not a member" in await change(daily_channel=sim.channel)
    assert sim.said() == []


@pytest.mark.sim(scheduled=True, timezone=ZoneInfo("Etc/GMT+1"))
async def test_the_scheduler_posts_at_midnight(sim, change):
    await change(daily_channel=sim.channel)
    await sim.bot.hitblow.scheduler.stop()  # to skip most of the hour
    await sim.wait(HOUR - 60)
    await sim.restart()
    await sim.wait(40)
    assert len(sim.said()) == 1
    await sim.wait(31)
    assert len(sim.said()) == 2


async def test_posts_that_fall_due_together_are_one(sim):
    await sim.app.store.settings.change(sim.guild.id, daily_channel=sim.channel.id)
    with sim.env.time_context():
        await asyncio.gather(*(posting.update_now(sim.app, sim.guild.id, True) for _ in range(3)))
    assert sum(request.path.endswith("/messages") for request in sim.env.http_requests) == 1


async def test_the_post_is_live_and_tells_no_code(sim, change):
    await change(daily_channel=sim.channel)
    await solve(sim, misses=2)
    await sim.slash("daily", by=sim.other)
    await sim.slash("guess", code=(await sim.misses(1))[0], by=sim.other)
    await sim.wait(10)
    assert text(sim.board).endswith("guesses.\n3 guesses: player\nStill looking: other")
    assert sum(r.method == "PATCH" and "/channels" in r.path for r in sim.env.http_requests) == 1
    await sim.click("Erase my data", on=(await sim.slash("forget")).response)
    await change(language="ja")
    assert ["player" in text(sim.board), "Daily" in text(sim.board)] == [False, False]
    assert len(sim.said()) == 1


async def test_mondays_post_names_the_champion_at_its_hour(sim, change):
    await sim.wait(2 * DAY)
    await solve(sim, misses=1)
    await sim.wait(DAY)
    await solve(sim, sim.other, misses=3)
    await change(daily_channel=sim.channel, daily_hour=8)
    await sim.wait(DAY + 8 * HOUR - 1)
    assert sim.said() == []
    await sim.wait(1)
    assert "streak: 2 days\n👑 Last week's champion: player, with 11 points." in text(sim.board)
    assert sim.pinged() == []


async def test_a_channel_that_is_chosen_twice_gets_one_post(sim, change):
    for channel in (sim.channel, sim.guild.create_text_channel("b"), sim.channel):
        await change(daily_channel=channel)
    assert len(sim.said()) == 1


async def test_a_setting_never_tells_the_secret_of_an_open_daily(sim, change):
    await change(daily_channel=sim.channel)
    await sim.wait(20 * HOUR)
    await sim.slash("daily")
    await change(timezone="Asia/Tokyo")
    assert "once its last player has finished" in text(sim.board)
    assert "#1 player" in private(await sim.slash("guess", code=(secret := await sim.secret())))
    await sim.wait(10)
    assert f"secret was {secret}" in text(sim.board)


def test_a_tie_is_never_cut():
    lines = post.grouped({3: range(60), 4: range(41), 5: [1]}, 100, language("en"))
    assert [lines[0].count("<@"), *lines[1:]] == [60, "4 guesses: 41 people", "5 guesses: 1 person"]


async def test_the_post_agrees_with_someone_who_solves_after_midnight(sim, change):
    await change(daily_channel=sim.channel)
    await sim.wait(DAY - 120)
    await sim.slash("daily")
    secret = await sim.secret()
    await sim.slash("guess", code=(await sim.misses(1))[0])
    for seconds in (10, 110):
        await sim.wait(seconds)
    assert "once its last player has finished.\nStill looking: player" in text(sim.board)
    assert "#1 player: 2 guesses" in private(await sim.slash("guess", code=secret))
    await sim.wait(10)
    assert f"secret was {secret}.\n2 guesses: player" in text(sim.board)
    assert not any("Still looking" in text(each) for each in sim.said())


async def test_play_on_yesterdays_post_says_which_day_it_is(sim, change):
    await change(daily_channel=sim.channel, daily_hour=9)
    await sim.wait(9 * HOUR)
    assert "earlier day" not in private(await sim.click("Play"))
    await sim.wait(16 * HOUR)
    assert "earlier day. Today is 2026-01-02." in private(await sim.click("Play"))


async def test_each_days_post_pings_the_role_once_in_words(sim, change):
    role = sim.guild.create_role("puzzlers", mentionable=True)
    assert "also choose a `daily_channel`" in await change(daily_role=role)
    assert "⚠️" not in await change(daily_channel=sim.channel)
    await solve(sim)
    for seconds in (10, DAY):
        await sim.wait(seconds)
    assert [each.split("\n")[0] for each in sim.news()] == [
        f"<@&{role.id}> The daily puzzle for 2026-01-0{day} is here." for day in (1, 2)
    ]
    bodies = [r.json for r in sim.env.http_requests if r.json and r.method == "POST"]
    assert [b["allowed_mentions"]["roles"] for b in bodies if b.get("content")] == [[role.id]] * 2
    assert "It pings: nobody" in await change(clear="daily_role")


async def test_a_role_that_the_bot_may_not_ping_is_explained(sim, change):
    role = sim.guild.create_role("quiet")
    denied = {sim.guild.default_role: discord.PermissionOverwrite(mention_everyone=False)}
    channel = sim.guild.create_text_channel("daily", overwrites=denied)
    assert "Allow anyone to @mention" in await change(daily_channel=channel, daily_role=role)
    assert "do not ping everyone" in await change(daily_role=sim.guild.default_role)


async def test_in_a_thread_the_missing_permission_is_the_one_for_threads(sim, change):
    thread = await sim.bot.get_channel(sim.channel.id).create_thread(
        name="daily", type=discord.ChannelType.public_thread
    )
    sim.env.inject_error("POST", f"/channels/{thread.id}/messages", status=403, code=50013)
    assert "Send Messages in Threads" in await change(daily_channel=sim.channel.threads[0])


async def test_a_channel_where_the_bot_cannot_post_is_named_before_any_post(sim, managers, change):
    for permission, name in [("send_messages", "Send Messages"), ("view_channel", "View Channel")]:
        overwrites = {
            sim.guild.default_role: discord.PermissionOverwrite(**{permission: False}),
            managers: discord.PermissionOverwrite(**{permission: True}),
        }
        channel = sim.guild.create_text_channel(permission, overwrites=overwrites)
        warning = f"⚠️ I cannot post there: give me the {name}"
        assert warning in await change(daily_channel=channel, daily_hour=9)
        assert warning in await change()


@pytest.mark.parametrize("hour", [0, 9])
async def test_a_deleted_channel_is_named(sim, change, hour):
    channel = sim.guild.create_text_channel("daily")
    assert "⚠️" not in await change(daily_channel=channel, daily_hour=hour)
    await sim.bot.get_channel(channel.id).delete()
    await sim.env.settle()
    assert "⚠️ I cannot post there, as the channel has gone." in await change()


async def test_a_thread_gets_a_warning_and_its_post(sim, change):
    await sim.bot.get_channel(sim.channel.id).create_thread(
        name="daily", type=discord.ChannelType.public_thread
    )
    assert "⚠️ That is a thread" in await change(daily_channel=sim.channel.threads[0])
    assert "⚠️ That is a thread" in await change()
    assert len(sim.said(sim.channel.threads[0])) == 1


async def delete_the_post(sim):
    await sim.bot.get_channel(sim.channel.id).get_partial_message(sim.board.id).delete()
    await sim.env.settle()


@pytest.mark.parametrize("has_noticed", [False, True])
async def test_choosing_the_channel_again_replaces_a_deleted_post(sim, change, has_noticed):
    role = sim.guild.create_role("puzzlers", mentionable=True)
    await change(daily_channel=sim.channel, daily_role=role)
    await delete_the_post(sim)
    if has_noticed:
        await change()
        assert sim.said() == []
    await change(daily_channel=sim.channel)
    await solve(sim)
    await sim.wait(10)
    assert (len(sim.said()), len(sim.news())) == (1, 1)
    assert "1 guess: player" in text(sim.board)
    posts = [r.json for r in sim.env.http_requests if r.path.endswith("/messages")]
    assert len({post["nonce"] for post in posts}) == 3


async def test_a_post_that_was_sent_and_deleted_unheard_is_not_sent_again(sim, change):
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=404, code=10008)
    await change(daily_channel=sim.channel, daily_hour=1)
    for _ in range(2):
        await sim.wait(HOUR)
    assert sim.said() == []


async def test_on_a_full_disk_the_post_and_its_ping_are_sent_once(sim, change, monkeypatch):
    async def fail(*_):
        raise sqlite3.OperationalError("database or disk is full")

    role = sim.guild.create_role("puzzlers", mentionable=True)
    await change(daily_channel=sim.channel, daily_role=role, daily_hour=1)
    with monkeypatch.context() as full_disk:
        full_disk.setattr(dailies, "save_post", fail)
        for seconds in (HOUR, 600, 600):
            await sim.wait(seconds)
    await sim.wait(600)
    await sim.restart()
    assert sum(request.path.endswith("/messages") for request in sim.env.http_requests) == 2
