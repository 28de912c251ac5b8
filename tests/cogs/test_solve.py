from tests.support.reading import private, rows, text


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


async def test_it_helps_whatever_else_the_player_has_going(sim):
    await sim.start_duel()
    await sim.slash("daily")
    assert "Best next guess" in private(await sim.slash("solve"))


async def test_boards_and_proposals_expire_after_thirty_days(sim):
    await sim.slash("start")
    offer, board = (await sim.slash("start")).response, (await sim.slash("solve")).response
    await sim.wait(30 * 24 * 3600)
    assert (await sim.click("Add a clue", on=board)).modal
    await sim.wait(1)
    assert "expired after 30 days" in private(await sim.click("Add a clue", on=board))
    assert "expired after 30 days" in private(await sim.click("Replace it", on=offer))
    assert "Is it" in text(sim.board)
