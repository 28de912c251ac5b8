from tests.support.reading import private, rows


async def test_clues_are_added_and_taken_back_across_a_restart(sim):
    result = await sim.slash("solve", rules="quick", clues="978 2H, 97 1H, 976=1A0B")
    assert "Clue 2 was left out" in private(result)
    board = result.response
    assert rows(board) == ["978 2 0 18", "976 1 0 10"]
    await sim.restart()
    answer = private(await sim.fill("Add a clue", "378 1 0", on=board))
    assert "4 candidates:\n918 928 948 958\nCertain: 8 9\nRuled out: 3 6 7" in answer
    assert "which leaves 2 at most" in answer
    answer = private(await sim.fill("Add a clue", "928 1 0", on=board))
    assert "Turns 1 to 3 leave 918" in answer
    assert "If one clue is wrong:" in answer
    assert "4 candidates" in private(await sim.click("Undo", on=board))
    assert sim.said() == []
    assert await sim.database.run("SELECT * FROM seats WHERE result NOTNULL") == []


async def test_the_limit_on_clues(sim):
    result = await sim.slash("solve", clues="1123 1 0," * 21)
    assert "20 clues at most" in private(result)
    assert len(rows(result.response)) == 20


async def test_it_declines_during_a_daily_or_a_duel_anywhere(sim):
    board = (await sim.slash("solve", clues="1234 1 1")).response
    await sim.slash("duel", by=sim.other, opponent=sim.player)
    assert "Best next guess" in private(await sim.slash("solve"))  # a challenge binds nobody
    await sim.fill("Accept", "1234")
    for label in ("Add a clue", "Undo"):
        assert "No help while" in private(await sim.click(label, on=board))
    await sim.slash("stop")
    await sim.slash("daily")
    assert "No help while" in private(await sim.player.user.slash("hitblow solve"))


async def test_waiting_in_a_duel_earns_no_help(sim):
    await sim.start_duel()
    await sim.wait(30 * 60)
    assert "No help" in private(await sim.slash("solve"))


async def test_an_abandoned_challenge_does_not_bar_it_for_good(sim):
    await sim.slash("duel", opponent=sim.other)
    assert "No help" in private(await sim.slash("solve"))
    await sim.wait(30 * 60)
    assert "Best next guess" in private(await sim.slash("solve"))


async def test_a_form_opened_before_a_contest_gives_no_help_during_it(sim):
    board = (await sim.slash("solve")).response
    form = await sim.click("Add a clue", on=board)
    await sim.slash("daily")
    assert "No help" in private(await sim.player.submit_modal(form, {"code": "1234 1 1"}))
