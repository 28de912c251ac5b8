from tests.support.plain import plain_score
from tests.support.reading import guess_on, labels, private, text

SECRET = "4721"


async def test_the_call_out_mentions_the_player_and_gives_proof(sim):
    await sim.slash("start", rules="quick")
    await sim.slash("reply", score="0 0")
    await sim.slash("reply", score="0 0")
    await sim.slash("reply", score="0 0")
    assert sim.pinged() == [sim.player.id]
    assert "cannot all be true" in text(sim.board)
    assert "- Turn 1, 123: you said 0H 0B" in text(sim.board)
    assert labels(sim.board) == [["menu"], ["Reveal", "Work it out anyway"], ["Undo", "Give up"]]
    assert "No guess is waiting" in private(await sim.slash("reply", score="1 0"))


async def test_reveal_by_button_names_the_false_turn(sim):
    truth = await sim.get_called_out(SECRET)
    assert "breaks the rules" in private(await sim.fill("Reveal", "4421"))
    await sim.fill("Reveal", "4 7 2 1")
    assert f"turn 1, 0123: you said 0H 1B, it was {truth[0]}H {truth[2]}B" in text(sim.board)
    assert labels(sim.board) == [["Play again"]]


async def test_a_modal_outlives_a_restart(sim):
    await sim.get_called_out(SECRET)
    form = await sim.click("Reveal")
    await sim.restart()
    await sim.player.submit_modal(form, {"code": SECRET})
    assert "So it was 4721!" in text(sim.board)


async def test_reveal_explains_the_other_convention(sim):
    await sim.slash("start")
    while "Is it" in text(sim.board):
        hits, blows = plain_score("0145", guess_on(text(sim.board)))
        result = await sim.slash("reply", score=f"{hits + blows} {hits}")
        assert not result.ephemeral
    await sim.slash("reveal", secret="0145")
    assert "set scoring to right-placed" in text(sim.board)


async def test_correcting_an_earlier_answer_plays_on(sim):
    truth = await sim.get_called_out(SECRET)
    await sim.player.select(sim.board, ["2"])
    await sim.click("Back")
    await sim.player.select(sim.board, ["1"])
    assert "true score of **0123**" in text(sim.board)
    await sim.click(truth)
    await sim.play_out(SECRET)
    assert "**Got it:** 4721" in text(sim.board)


async def test_working_it_out_anyway(sim):
    await sim.get_called_out(SECRET)
    await sim.click("Work it out anyway")
    await sim.play_out(SECRET)
    assert "turn 1, 0123: you said 0H 1B" in text(sim.board)
    await sim.click("Play again")
    assert (await sim.record()).game.lies == 0


async def test_a_second_lie_is_called_out(sim):
    await sim.slash("start", rules="quick", bluff=True)
    while "Is it" in text(sim.board):
        await sim.click("0·0")
    assert "at least two of these answers are false" in text(sim.board)
    assert ["Reveal"] in labels(sim.board)


async def test_giving_up_frees_the_channel(sim):
    await sim.get_called_out(SECRET)
    await sim.confirm("Give up")
    assert "stays a mystery" in text(sim.board)
    assert not (await sim.slash("start")).ephemeral
