"""What a request must pass before its action runs, and the solver's queue."""

import asyncio
import gc
from threading import Event, get_ident
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from discord import Container, ui

from cogs.hitblow import HitBlow
from cogs.hitblow.solver import Solver
from cogs.hitblow.transport import throttle
from hitblow import PRESETS
from hitblow.codes import Codes
from tests.support.reading import private, text


async def test_no_move_is_taken_during_shutdown(sim):
    await sim.slash("start")
    sim.app.background.closing = True
    assert "restarting" in private(await sim.click("0·1"))
    assert (await sim.record()).revision == 0


@pytest.mark.sim(throttled=True)
async def test_a_typed_flood_gets_one_warning_and_then_silence(sim):
    user = sim.player.user
    for _ in range(throttle.ACTIONS + 5):
        await user.send_dm("hello")
    answers = [text(message) for message in sim.said(user.dm_channel)]
    assert len(answers) == throttle.ACTIONS + 1
    assert "wait 10 seconds" in answers[-1]


async def test_a_player_holds_one_place_in_the_solvers_queue():
    solver, done, may_start = Solver(), [], Event()

    def search(player):
        def work():
            may_start.wait()
            done.append(player)

        asker = SimpleNamespace(player=player, defer=AsyncMock())
        return asyncio.create_task(solver.search(asker, PRESETS["quick"], work))

    searches = [search(player) for player in (1, 1, 1, 2)]
    await asyncio.sleep(0)
    may_start.set()
    await asyncio.gather(*searches)
    await solver.close()
    assert done == [1, 2, 1, 1]


async def test_no_work_on_the_codes_runs_on_the_loop(sim, monkeypatch):
    threads, count = set(), Codes.__len__
    monkeypatch.setattr(Codes, "__len__", lambda codes: threads.add(get_ident()) or count(codes))
    await sim.slash("solve", digits="0-8", clues="1234 1 0, 1234 0 1")
    await sim.get_called_out("4721", digits="1-9")
    await sim.player.select(sim.board, ["1"])
    await sim.click("Back")
    await sim.slash("stop")
    await sim.slash("watch", secret="123", length=3, digits="1-7")
    for command in ("crack", "race"):
        await sim.slash(command, digits="1-8")
        await sim.player.send(sim.channel, f"{sim.bot.user.mention} 1234")
        await sim.slash("hint")
        await sim.slash("guess", code=await sim.secret())
        await sim.slash("review")
    assert threads
    assert get_ident() not in threads


@pytest.mark.sim(errors=True)
async def test_a_typed_message_meets_the_error_boundary_before_the_database(sim):
    await sim.database.run("ALTER TABLE games RENAME TO lost")
    await sim.player.user.send_dm("1 2")
    assert "storage is in trouble" in text(sim.player.user.dm_channel.last_message)


async def test_a_clicks_board_and_its_answer_are_freed_without_the_garbage_collector(sim):
    """This fails if discord.py comes to hold either of them in some other way."""

    def boards_in_memory():
        return sum(isinstance(each, Container | ui.Container) for each in gc.get_objects())

    await sim.slash("start")
    gc.collect()
    gc.disable()
    try:
        before = boards_in_memory()
        for label in ("0·1", "Undo") * 3:
            await sim.click(label)
        assert boards_in_memory() <= before
    finally:
        gc.enable()


async def test_a_cog_loaded_just_before_the_bot_is_ready_keeps_its_servers(sim, monkeypatch):
    await sim.close()
    with monkeypatch.context() as patch:
        patch.setattr(sim.bot, "is_ready", lambda: False)
        sim.bot.hitblow = HitBlow(sim.bot, sim.settings)
        await sim.bot.add_cog(sim.bot.hitblow)
    await sim.bot.hitblow.on_shard_ready(0)
    await sim.app.background.task_for(("catch up", 0))
    assert [each["erase_at"] for each in await sim.database.run("SELECT * FROM servers")] == [None]
