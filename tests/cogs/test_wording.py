"""The words on a board match the state of its game, and a name stays text."""

import pytest

from cogs.hitblow.ui.rankings import as_text
from tests.cogs.test_daily import solve
from tests.support.reading import private, text


async def test_giving_up_says_so_and_keep_playing_then_says_that_it_is_over(sim):
    await sim.slash("crack")
    earlier = (await sim.click("Give up")).response
    await sim.confirm("Give up")
    assert "was given up" in text(sim.board)
    assert "is over" in private(await sim.click("Keep playing", on=earlier))
    await sim.confirm("Give up for today", on=(await sim.slash("daily")).response)
    assert "was given up" in private(await sim.slash("daily"))


async def test_someone_who_may_not_end_a_game_is_not_asked_whether_to(sim):
    await sim.slash("crack")
    assert "who started it" in private(await sim.click("Give up", by=sim.other))


async def test_a_hinted_game_is_no_draw(sim):
    await sim.slash("start")
    await sim.click("That's it!")
    await sim.click("Your turn")
    await sim.slash("hint")
    await sim.slash("guess", code=await sim.secret())
    assert text(sim.board).endswith("nobody earns the win.")


@pytest.mark.parametrize(("colours", "has_column"), [(False, True), (True, False)])
async def test_the_key_explains_only_a_column_that_is_there(sim, colours, has_column):
    await sim.slash("start", rules="super", colours=colours)
    assert ("🔴\xa0R\xa0red" in text(sim.board)) == colours
    await sim.click("0·1")
    assert ("Left: how many" in text(sim.board)) == has_column


@pytest.mark.parametrize(
    "name",
    ["[a](http://b) [c](d)", "discord.gg/x", "`/hitblow stop`", "</hitblow stop:1>", "# big"],
)
async def test_a_name_is_never_a_link_or_a_command(sim, name):
    await solve(sim, sim.member("sneak", nick=name))
    shown = text((await sim.slash("top")).response).splitlines()[1]
    assert shown.replace("\\", "") == f"#1 {name}: 12 points"
    assert not any(active in shown for active in ("](", ".gg/", "</", "1 # "))


def test_only_a_right_to_left_name_is_isolated():
    assert [as_text("שלום"), as_text("hello")] == ["\u2068שלום\u2069", "hello"]
