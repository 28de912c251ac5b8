"""A clock that is put right does no lasting harm."""

from datetime import timedelta

import discord
import pytest

from tests.cogs.test_daily import HOUR, solve
from tests.support.reading import private, text

DAY = 24 * HOUR


@pytest.fixture
def step(sim):
    """Move the time of day, which discord.py reads too, and not the monotonic clock."""
    now, total = sim.env.now, [timedelta()]
    sim.env.now = lambda: now() + total[0]

    def step(seconds):
        total[0] += timedelta(seconds=seconds)

    return step


async def is_over(sim):
    return bool((await sim.record()).game.outcome)


@pytest.mark.sim(scheduled=True)
@pytest.mark.parametrize("seconds", [120, HOUR])
@pytest.mark.parametrize("begins_first", [True, False])
async def test_a_race_ends_on_time_when_the_clock_steps_back(sim, step, seconds, begins_first):
    await sim.wait(3)
    step(0 if begins_first else -seconds)
    await sim.slash("race", minutes=1)
    ends_at = int(sim.env.now().timestamp()) + 60 - seconds * begins_first
    await sim.wait(20)
    step(-seconds if begins_first else 0)
    await sim.wait(39)
    assert f"<t:{ends_at}:R>" in text(sim.board)
    assert not await is_over(sim)
    await sim.wait(2)
    assert await is_over(sim)
    assert "My secret was" in text(sim.board)


@pytest.mark.sim(scheduled=True)
async def test_the_jobs_keep_their_pace_through_a_month_ahead_and_back(sim, step):
    for days in (30, -30):
        step(days * DAY)
        await sim.wait(20)
    await sim.slash("race", minutes=1)
    await sim.wait(61)
    assert await is_over(sim)


async def test_a_round_that_starts_just_after_a_step_gets_its_whole_time(sim, step):
    await sim.slash("race", minutes=1, rounds=1)
    step(-HOUR)
    await sim.click("Start")
    await sim.wait(59)
    assert not await is_over(sim)


async def test_a_message_that_was_due_does_not_wait_out_the_step(sim, step):
    await sim.slash("crack")
    await sim.slash("guess", code=await sim.secret())
    await sim.database.run("UPDATE games SET shown = false, deliver_at = moved_at")
    step(-HOUR)
    await sim.wait(0)
    assert (await sim.record()).shown


async def test_a_race_ends_though_the_clock_went_back_while_the_bot_was_stopped(sim, step):
    await sim.slash("race", minutes=1)
    await sim.close()
    step(-HOUR)
    await sim.restart()
    assert not await is_over(sim)
    await sim.wait(60)
    assert await is_over(sim)


@pytest.mark.parametrize("restart", [False, True])
async def test_the_daily_goes_on_after_a_clock_that_was_a_month_ahead(sim, step, restart):
    role = sim.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    await sim.slash("settings", by=sim.member("manager", roles=[role]), daily_channel=sim.channel)
    step(30 * DAY)
    await sim.wait(0)
    assert "2026-01-31" in text(sim.board)
    await solve(sim)
    step(-30 * DAY)
    if restart:
        await sim.restart()
    await sim.wait(DAY)
    assert "2026-01-02" in text(sim.board)
    assert "in 1 guess" in private(await solve(sim))
    assert (await sim.record()).game.winner
    await sim.wait(28 * DAY)
    assert "2026-01-30" in private(await sim.slash("daily"))
