"""Erasing is no way to cheat, and a restore neither undoes it nor confuses an old board."""

import shutil

import discord
import pytest

from cogs.hitblow.storage.files import write_copy
from tests.cogs.test_daily import HOUR, solve
from tests.support.reading import private, text

ERASED = "data was erased"


@pytest.fixture
def manager(sim):
    permissions = discord.Permissions(manage_guild=True, manage_messages=True)
    return sim.member("manager", roles=[sim.guild.create_role("managers", permissions=permissions)])


async def forget(sim, by=None):
    question = (await sim.slash("forget", by=by)).response
    await sim.click("Erase my data", by, question)
    return text(question), text(sim.now(question, by))


async def remove(sim, manager):
    question = (await sim.slash("forget", by=manager, player=sim.player)).response
    await sim.click("Remove them", manager, question)


def back_up(sim):
    write_copy(sim.settings.database, sim.settings.database.with_name("copy"))


async def put_back(sim):
    await sim.close()
    shutil.copy(sim.settings.database.with_name("copy"), sim.settings.database)
    await sim.restart()


@pytest.mark.sim(backup_keep=3)
async def test_forget_says_what_remains_before_and_after(sim):
    assert all("up to 3 more days" in said for said in await forget(sim))


async def test_the_days_daily_cannot_be_played_again(sim):
    await sim.slash("daily")
    secret = await sim.secret()
    await sim.stop()
    await forget(sim)
    for _ in range(2):
        said = private(await sim.slash("daily"))
        assert ERASED in said
        assert secret not in said + private(await sim.slash("play"))
        await sim.restart()
    assert "in 1 guess" in private(await solve(sim, sim.other))
    await sim.wait(24 * HOUR)
    assert "in 1 guess" in private(await solve(sim))


async def test_moving_the_time_zone_west_does_not_reopen_the_daily(sim, manager):
    await solve(sim)
    await forget(sim)
    await sim.slash("settings", by=manager, timezone="Pacific/Honolulu")
    for hours in (0, 12):
        await sim.wait(hours * HOUR)
        assert ERASED in private(await sim.slash("daily"))


async def test_forgetting_does_not_undo_a_removal_which_covers_one_server(sim, manager):
    await solve(sim)
    await remove(sim, manager)
    assert ERASED not in text((await sim.player.user.slash("hitblow daily")).response)
    await forget(sim)
    assert ERASED in private(await sim.slash("daily"))


async def test_a_race_cannot_be_entered_again_but_the_next_one_can(sim):
    await sim.slash("race", by=sim.other)
    secret = await sim.secret()
    await sim.slash("guess", code=secret)
    await forget(sim)
    for attempt in (sim.slash("guess", code=secret), sim.click("Guess"), sim.click("Type it")):
        assert ERASED in private(await attempt)
    assert sim.player.id not in (await sim.record()).game.people
    await sim.stop(by=sim.other)
    await sim.click("Play again")  # within the same second
    assert "You found it" in private(await sim.slash("guess", code=await sim.secret()))


async def test_an_erased_moderator_cannot_guess_but_can_still_stop_a_game(sim, manager):
    await sim.slash("crack")
    await forget(sim, manager)
    assert ERASED in private(await sim.slash("guess", code=await sim.secret(), by=manager))
    await sim.stop(by=manager)
    assert (await sim.record()).game.outcome == "stopped"


async def test_a_restore_puts_nobody_back_on_top(sim):
    for racer in (sim.player, sim.other):
        await solve(sim, racer)
    back_up(sim)
    await forget(sim)
    await put_back(sim)
    top = text((await sim.slash("top")).response)
    assert ("#1 other" in top, "#1 player" in top) == (True, False)
    assert ERASED in private(await sim.slash("daily"))


async def test_an_old_board_never_moves_a_new_game(sim):
    back_up(sim)
    await sim.slash("start")
    old = sim.board
    await put_back(sim)
    await sim.slash("start")
    assert "no longer" in private(await sim.click("0·1", on=old))
    assert (await sim.record()).game.turns == ()
