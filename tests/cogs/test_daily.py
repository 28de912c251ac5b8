from datetime import date
from random import Random
from zoneinfo import ZoneInfo

import pytest

from cogs.hitblow.modes.daily import post
from cogs.hitblow.storage import erasure
from tests.support.reading import labels, private, text

HOUR = 3600  # the simulated clock starts at midnight UTC on 1 January 2026


async def solve(sim, by=None, misses=0):
    await sim.slash("daily", by=by)
    for code in [*await sim.misses(misses), await sim.secret()]:
        result = await sim.slash("guess", code=code, by=by)
    return result


async def test_it_is_private_once_a_person_and_leaves_the_channel_free(sim):
    board = (await sim.slash("daily")).response
    secret, [miss] = await sim.secret(), await sim.misses(1)
    assert "no hints" in private(await sim.slash("hint"))
    await sim.fill("Type it", miss, on=board)
    assert sim.said() == []
    assert not (await sim.slash("start")).ephemeral
    await sim.restart()
    elsewhere = sim.guild.create_text_channel("elsewhere")
    resumed = await sim.player.slash(elsewhere, "hitblow daily")
    assert f"1 {miss}" in private(resumed)
    await sim.fill("Type it", secret, on=resumed.response)
    assert "in 2 guesses" in private(await sim.slash("daily"))
    assert "Skill" in private(await sim.slash("review"))
    assert "Finish a" in private(await sim.slash("review", by=sim.other))
    assert (len(sim.said()), sim.said(elsewhere)) == (1, [])


async def test_one_secret_a_server_a_day(sim, monkeypatch):
    monkeypatch.setattr("cogs.hitblow.system.chance.secrets.randbelow", Random(1).randrange)
    await sim.slash("daily")
    secrets = [await sim.secret()]
    await sim.slash("daily", by=sim.other)
    assert await sim.secret() == secrets[0]
    guild = sim.env.create_guild()
    await guild.add_member(sim.player.user).slash(guild.create_text_channel("a"), "hitblow daily")
    secrets.append(await sim.secret())
    await sim.wait(24 * HOUR)
    await sim.slash("daily")
    assert len({*secrets, await sim.secret()}) == 3


async def test_standings_share_and_review(sim):
    await solve(sim, sim.other)
    end = await solve(sim, misses=2)
    standings = "#1 other: 1 guess\n#2 player: 3 guesses"
    assert private(end).endswith(standings)
    assert "Skill" in private(await sim.click("Review", on=end.response))
    await sim.click("Share", on=end.response)
    assert "player 3/12" in text(sim.board)
    assert "3 guesses" in private(await sim.click("Play"))
    shared = text(sim.board).replace(sim.player.mention, "").replace("2026", "")
    assert not any(turn.guess in shared for turn in (await sim.record()).game.turns)


async def test_streaks(sim):
    for days, streak in [(0, "1 day"), (1, "2 days"), (1, "3 days"), (2, "1 day")]:
        await sim.wait(days * 24 * HOUR)
        assert f"Daily streak: {streak}\n" in private(await solve(sim))
    await sim.wait(24 * HOUR)
    board = (await sim.slash("daily")).response
    assert "streak: 1 day" in text((await sim.slash("stats")).response)
    await sim.confirm("Give up for today", on=board)
    record = "Daily streak: 0 days\nBest streak: 3 days\nDailies solved: 4 of 5 (80%)"
    assert record in text((await sim.slash("stats")).response)


@pytest.mark.sim(timezone=ZoneInfo("Asia/Tokyo"))
async def test_a_game_belongs_to_the_local_day_it_began(sim):
    await sim.wait(15 * HOUR - 60)
    await sim.slash("daily")
    await sim.wait(120)
    ending = private(await sim.slash("guess", code=await sim.secret()))
    assert "2026-01-01" in ending
    assert "streak: 1 day" in ending
    assert "2026-01-02" in private(await sim.slash("daily"))


async def test_a_guess_that_could_be_for_either_game_is_asked_about(sim, monkeypatch):
    monkeypatch.setattr("cogs.hitblow.system.chance.secrets.randbelow", lambda limit: limit - 1)
    await sim.slash("daily")
    assert "Daily puzzle" in private(await sim.slash("show"))
    await sim.wait(60)
    await sim.slash("crack", by=sim.other)
    assert "no hints" in private(await sim.slash("hint"))
    which = await sim.slash("guess", code="0 1 2 3")
    assert labels(which.response.message) == [["Daily: 2026-01-01", "You guess"]]
    assert "0123" not in text(sim.board)
    await sim.click("You guess", on=which.response)
    assert "1 0123" in text(sim.board)
    await sim.slash("guess", code=await sim.secret(), by=sim.other)
    assert "1 0123" in private(await sim.slash("guess", code="0123"))


async def test_an_unfinished_daily_closes_once_the_idle_time_has_passed_after_midnight(sim):
    board = (await sim.slash("daily")).response
    await sim.wait(24 * HOUR + 29 * 60)
    form = await sim.click("Type it", on=board)
    await sim.wait(60)
    late = await sim.player.submit_modal(form, {"code": await sim.secret()})
    assert "over" in private(late)
    assert "no game running" in private(await sim.slash("guess", code="0123"))
    assert (await sim.record()).game.outcome == "timed_out"


async def test_a_daily_past_its_time_is_not_open_before_the_loop_notices(sim):
    await sim.slash("daily")
    await sim.env.advance_time(25 * HOUR)
    await sim.slash("crack")
    assert "Hint: try" in private(await sim.slash("hint"))


async def test_a_dm_has_its_own_secret_and_streak(sim, monkeypatch):
    monkeypatch.setattr("cogs.hitblow.system.chance.secrets.randbelow", Random(1).randrange)
    secrets = set()
    for user in (sim.player.user, sim.other.user):
        await user.slash("hitblow daily")
        secrets.add(secret := await sim.secret())
        ending = private(await user.slash("hitblow guess", code=secret))
        assert "streak: 1 day" in ending
        assert ending.endswith(f"standings**\n#1 {user.name}: 1 guess")
    assert len(secrets) == 2
    assert "streak" not in private(await sim.slash("play"))
    await erasure.forget_player(sim.app.store, sim.player.id)
    assert len(await sim.database.run("SELECT * FROM dailies")) == 1


async def test_a_name_is_kept_as_text_for_those_with_results(sim):
    sneak = sim.member("sneak", nick="**x** <@1> @everyone http://a.b")
    await sim.slash("crack", by=sim.other)
    await sim.stop(by=sim.other)
    await solve(sim, sneak)
    await sim.restart()
    top = text((await sim.slash("top")).response)
    assert "#1 \\*\\*x\\*\\* \\<@1\\> @\u200beveryone http\\:\\/\\/a\\.b: 12 points" in top
    assert [row[0] for row in await sim.database.run("SELECT player FROM names")] == [sneak.id]
    await sim.database.run("UPDATE names SET name = 'old'")
    await sim.slash("help", by=sneak)
    assert not await sim.database.run("SELECT * FROM names WHERE name = 'old'")
    await sim.click("Erase my data", sneak, (await sim.slash("forget", by=sneak)).response)
    assert not await sim.database.run("SELECT * FROM names")


async def test_an_unfinished_daily_tells_its_secret_once_nobody_can_hunt_it(sim):
    await sim.slash("daily")
    told = f"2026-01-01. Its secret was {await sim.secret()}."
    await sim.wait(23 * HOUR)
    await sim.slash("daily", by=sim.other)
    await sim.database.run(
        "UPDATE games SET deadline = deadline + 60 WHERE id = (SELECT max(id) FROM games)"
    )
    await sim.wait(HOUR + 30 * 60)
    assert told not in private(await sim.slash("play"))
    await sim.wait(60)
    for command in ("play", "daily"):
        assert told in private(await sim.slash(command))


async def test_more_games_has_the_rules_chosen_since_the_daily_was_begun(sim):
    await solve(sim)
    board = (await sim.press(":home:daily", await sim.home(preset="quick"))).response
    assert "Quick" in private(await sim.click("More games", on=board))


async def test_someone_who_gives_up_before_guessing_is_on_the_post(sim):
    await sim.confirm("Give up for today", on=(await sim.slash("daily")).response)
    drawn = await post.draw(sim.app, (await sim.record()).place, date(2026, 1, 1))
    assert "Did not find it: player" in drawn.prompt


async def test_the_button_that_posts_in_public_says_so(sim):
    await sim.click("Start a public game", on=(await solve(sim)).response)
    assert "Crack my code" in text(sim.board)


async def test_yesterdays_open_daily_is_not_lost_behind_todays(sim):
    await sim.wait(24 * HOUR - 120)
    await sim.slash("daily")
    secret = await sim.secret()
    await sim.slash("guess", code=(await sim.misses(1))[0])
    await sim.wait(180)
    today = await sim.slash("daily")
    assert "2026-01-01 is still open" in private(today)
    which = (await sim.slash("guess", code=secret)).response
    assert labels(which) == [["Daily: 2026-01-02", "Daily: 2026-01-01"]]
    await sim.click("Resume", on=today.response)
    await sim.tap(secret, today.response)
    assert "in 2 guesses" in text(sim.now(today.response))
    assert "<t:" not in text(sim.now(today.response))
