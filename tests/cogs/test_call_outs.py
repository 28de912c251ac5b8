import json
import re
from itertools import permutations

import pytest

from tests.support.plain import plain_score
from tests.support.reading import guess_on, labels, private, text

SECRET = "4721"


async def test_the_call_out_mentions_the_player_and_gives_proof(sim):
    await sim.slash("start", rules="quick")
    await sim.slash("reply", score="0 0")
    await sim.slash("reply", score="0 0")
    await sim.slash("reply", score="0 0")
    assert f", {sim.player.mention}" in text(sim.board)
    assert all("".join(code) in text(sim.board) for code in permutations("789"))
    assert labels(sim.board) == [
        ["menu"],
        ["Reveal", "Type it", "Undo"],
        ["Carry on", "Give up", "Why?"],
    ]
    assert "No guess is waiting" in private(await sim.slash("reply", score="1 0"))


async def test_reveal_by_button_names_the_false_turn(sim):
    truth = await sim.get_called_out(SECRET)
    assert "breaks the rules" in private(await sim.fill("Type it", "4421"))
    await sim.fill("Type it", "4 7 2 1")
    assert f"turn 1, 0123: you said 0H 1B, but the true score is {truth[0]}H" in text(sim.board)
    assert labels(sim.board) == [["Correct it and play on", "Play again", "Undo", "More games"]]


async def test_a_modal_outlives_a_restart(sim):
    await sim.get_called_out(SECRET)
    form = await sim.click("Type it")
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
    await sim.click("Carry on")
    await sim.play_out(SECRET)
    assert "turn 1, 0123: you said 0H 1B" in text(sim.board)
    await sim.click("Play again")
    assert (await sim.record()).game.lies == 0


async def test_a_lie_too_many_is_called_out(sim):
    await sim.slash("start", rules="quick", lies=2)
    while "Is it" in text(sim.board):
        await sim.click("0·0")
    assert "a lie too many in turns" in text(sim.board)
    assert "already needs a lie: turn" in private(await sim.click("Why?"))
    assert "Carry on" not in labels(sim.board)[-1]


async def test_giving_up_frees_the_channel(sim):
    await sim.get_called_out(SECRET)
    await sim.confirm("Give up")
    assert "stays a mystery" in text(sim.board)
    assert not (await sim.slash("start")).ephemeral


async def test_a_mistaken_win_is_undone_until_another_game_starts(sim):
    await sim.slash("start")
    for undo in (lambda: sim.click("Undo"), lambda: sim.slash("undo")):
        await sim.click("That's it!")
        await undo()
        assert guess_on(text(sim.board)) == "0123"
    assert await sim.database.run("SELECT * FROM seats WHERE result NOTNULL") == []
    await sim.click("That's it!")
    won = sim.board
    await sim.slash("start")
    await sim.slash("stop")
    assert "is final" in private(await sim.click("Undo", on=won))


async def test_a_reveal_teaches_how_repeats_count(sim):
    await sim.slash("start", rules="mastermind")
    assert "counts once at most" in text(sim.board)
    assert "counts once at most" in private(await sim.slash("reply", score="3 1"))
    while "Is it" in text(sim.board):
        pairs = list(zip("4516", guess_on(text(sim.board)), strict=True))
        hits, blows = sum(s == g for s, g in pairs), sum(s != g and g in "4516" for s, g in pairs)
        await sim.click(f"{hits}·{blows}")
    await sim.fill("Type it", "4516")
    assert "Perhaps you counted a repeated digit" in text(sim.board)


async def test_why_lists_what_the_call_out_only_counts(sim):
    await sim.slash("start")
    await sim.click("1·0")
    await sim.click("0·1")
    turns = '[["0123",[1,0],0],["0123",[0,1],0]]'
    await sim.database.run("UPDATE games SET turns = ?, facts = '{}'", [turns])
    await sim.slash("show")
    assert "480 secrets fit" in text(sim.board)
    assert len(private(await sim.click("Why?")).splitlines()[1].split()) == 480


async def test_two_lies(sim):
    await sim.slash("start", lies=2)
    assert "Lie twice" in text(sim.board)
    for _ in range(2):
        await sim.click("0·4")
    await sim.play_out(SECRET)
    assert "If it is 4721, this was false:\n- turn 1" in text(sim.board)


@pytest.mark.parametrize("by_button", [True, False])
async def test_a_revealed_game_is_corrected_and_played_on(sim, by_button):
    truth = await sim.get_called_out(SECRET)
    await sim.fill("Type it", SECRET)
    await (sim.press(":mend") if by_button else sim.slash("reply", score=truth, turn=1))
    await sim.play_out(SECRET)
    assert "corrected along the way:\n- turn 1, 0123: you said 0H 1B" in text(sim.board)
    assert "If it is" not in text(sim.board)


async def test_a_call_out_ends_with_the_turns_that_could_be_wrong(sim):
    await sim.get_called_out(SECRET)
    assert re.search(r"a slip or a lie in turns 1\b.* Reveal shows where.$", text(sim.board))


@pytest.mark.parametrize("is_proved", [True, False])
async def test_a_win_after_a_lie_is_confirmed_only_if_no_lie_is_proved(sim, is_proved):
    await sim.slash("start", lies=1)
    turns = [["0123", [0, 0], 0], ["0123", [1, 1], 0]][: 1 + is_proved]
    facts = json.dumps({"lies": 1, "guess": SECRET})
    await sim.database.run("UPDATE games SET turns = ?, facts = ?", [json.dumps(turns), facts])
    await sim.click("That's it!")
    if not is_proved:
        await sim.click("Confirm the win")
    assert "Got it" in text(sim.board)
