"""A place that is slow or out of reach costs nobody else anything."""

import json

from discord import Permissions

from tests.support.payloads import Channel
from tests.support.process import Seat, query, running, until
from tests.support.reading import text


async def test_a_channel_that_hangs_holds_up_no_other_ending(discord, tmp_path):
    discord.guilds = {300: list(range(200, 231))}
    async with running(discord, tmp_path):
        for channel in discord.guilds[300]:
            await Seat(discord, user=channel, channel=channel).slash("race")
        await until(lambda: query(tmp_path, "SELECT sum(shown) FROM games") == [(31,)])
    query(tmp_path, "UPDATE games SET deadline = channel_id")
    for channel in range(200, 230):
        discord.hold("PATCH", f"/channels/{channel}/")
    async with running(discord, tmp_path):
        await until(lambda: "race is over" in text(discord.shown_in(230)[0]))
    assert not any("race is over" in text(discord.shown_in(n)[0]) for n in range(200, 230))


async def test_a_move_behind_its_games_slow_search_is_acknowledged(discord, bot):
    seat = Seat(discord)
    await seat.slash("duel")
    await seat.fill("Type it", "9876")
    held = discord.hold("POST", "/callback")  # the search's defer, while it has the game
    await seat.send_slash("guess", code="0123")
    await until(lambda: discord.held)
    second = await seat.send_slash("guess", code="0124")
    await until(lambda: second.acknowledged_in)
    held.set()
    assert "0124" in text(await seat.seen(second))


async def test_a_series_that_the_bot_cannot_post_in_moves_on_by_a_click(discord, bot, tmp_path):
    seat = Seat(discord, channel=201, guild=301)
    lobby = await seat.slash("race", rounds=2)
    await seat.click("Start")
    await until(lambda: query(tmp_path, "SELECT * FROM games WHERE announced"))
    [[secret]] = query(tmp_path, "SELECT json_extract(facts, '$.secret') FROM games")
    await seat.slash("guess", code=secret)
    await until(lambda: "Round 1 of 2 is over" in "".join(discord.news_in(201)))
    assert query(tmp_path, "SELECT deadline - moved_at > 60 FROM games") == [(1,)]
    await seat.click("Join", lobby)
    await until(lambda: "Round 2 of 2 has begun" in discord.news_in(201)[-1])
    await until(lambda: any("Round 2 of 2" in text(each) for each in discord.shown_in(201)))
    assert discord.refused == []


async def test_two_lists_sent_at_once_are_both_kept(discord, bot, tmp_path):
    seat = Seat(discord)
    board = await seat.slash("solve")
    form, title = await seat.click("Add a clue", board), "my game " * 400
    sent = [await seat.send_form(form, f"{title}\n{code} 0H1B", board) for code in (1234, 5678)]
    for exchange in sent:
        await seat.seen(exchange)
    assert query(tmp_path, "SELECT json_array_length(turns) FROM games") == [(2,)]


async def test_no_command_waits_for_a_daily_post_that_is_rate_limited(discord, bot, tmp_path):
    manager = Seat(discord, may=Permissions(manage_guild=True).value)
    await manager.slash("settings", daily_channel=Channel(200))
    await until(lambda: discord.shown_in(200))
    discord.fail("PATCH", "/channels/200", 429, code=20028, wait=1163)
    assert "Japanese" in text(await manager.slash("settings", language="ja"))
    waits = "SELECT * FROM server_settings WHERE post_error = -2"
    await until(lambda: query(tmp_path, waits))
    discord.hold("PATCH", "/channels/200")  # as when discord.py sleeps through a short limit
    assert "Korean" in text(await manager.slash("settings", language="ko"))


async def test_a_full_race_ends_within_five_follow_ups_where_the_bot_is_no_member(
    discord, tmp_path
):
    racers = [Seat(discord, user=10**18 + n, channel=201, guild=301) for n in range(100)]
    async with running(discord, tmp_path):
        await racers[0].slash("race", rounds=2)
        await racers[0].click("Start")
        await until(lambda: discord.news_in(201))
    everyone = [racer.user for racer in racers]
    first_round = ["0123", [[racer, racer % 12 + 1] for racer in everyone], []]
    facts = json.dumps({"past": [first_round], "to_come": [], "joined": everyone, "secret": "4567"})
    turns = json.dumps([["4567", [4, 0], racer] for racer in everyone])
    query(
        tmp_path,
        "UPDATE games SET facts = json_patch(facts, ?), turns = ?, deadline = 1",
        facts,
        turns,
    )
    async with running(discord, tmp_path):
        await until(lambda: query(tmp_path, "SELECT * FROM games WHERE outcome NOTNULL"))
        await racers[0].click("Guess", racers[0].board)
        await until(lambda: query(tmp_path, "SELECT * FROM games WHERE announced = 100"))
    assert set(everyone) <= set(discord.pings)
    assert discord.refused == []
