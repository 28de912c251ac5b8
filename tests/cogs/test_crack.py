import pytest

from hitblow.games.hunt import GUESS_LIMIT
from tests.support.reading import buttons, labels, private, rows, text


@pytest.fixture(autouse=True)
def known_secret(monkeypatch):
    monkeypatch.setattr(
        "cogs.hitblow.system.chance.secrets.randbelow", lambda limit: limit - 1
    )  # 9876


@pytest.mark.sim(read_messages=True)
async def test_anyone_guesses_in_any_of_three_ways(sim):
    await sim.slash("crack")
    await sim.slash("guess", code="０１２３", by=sim.other)
    assert rows(sim.board) == ["0123 0 0 360"]
    assert f"Guessed by: {sim.other.mention} 1" in text(sim.board)
    assert "Ruled out: 0 1 2 3\n" in text(sim.board)
    await sim.fill("Type it", "4 5 6 7")
    await sim.restart()
    await sim.other.send(sim.channel, "see you at 1030, or 12")
    await sim.other.send(sim.channel, "12")
    assert "9876" not in str(sim.env.http_requests)
    await sim.other.send(sim.channel, "9876")
    assert f"**{sim.other.mention} cracked it:** 9876, in 3 guesses!" in text(sim.board)
    await sim.click("Play again")
    assert labels(sim.board) == [["Guess", "Type it", "Hint", "Give up"]]


async def test_a_bad_or_repeated_guess_costs_nothing(sim):
    await sim.slash("crack")
    await sim.slash("guess", code="0123")
    assert "already guess 1" in private(await sim.slash("guess", code="0 1 2 3", by=sim.other))
    assert "appear twice" in private(await sim.fill("Type it", "0012"))
    assert "4 digits" in private(await sim.slash("guess", code="123"))
    assert "no such move" in private(await sim.slash("reply", score="1 2"))
    assert (await sim.record()).revision == 1


async def test_a_modal_counts_after_its_board_was_replaced(sim):
    await sim.slash("crack")
    form = await sim.click("Type it")
    await sim.slash("guess", code="0123", by=sim.other)
    await sim.player.submit_modal(form, {"code": "4567"})
    assert [row[:4] for row in rows(sim.board)] == ["0123", "4567"]


async def test_the_secret_is_shown_at_the_limit_and_on_a_stop(sim):
    await sim.slash("crack")
    for code in await sim.misses(GUESS_LIMIT):
        await sim.slash("guess", code=code)
    assert "Out of guesses!\nMy secret was 9876." in text(sim.board)
    await sim.slash("crack")
    assert sim.player.mention in private(await sim.slash("stop", by=sim.other))
    await sim.slash("stop")
    assert "My secret was 9876." in text(sim.board)


async def test_a_hint_is_private_and_marks_its_asker_only(sim):
    for asker, wins in [(sim.player, False), (sim.other, True)]:
        await sim.slash("crack")
        hint = private(await sim.slash("hint", by=asker))
        assert "Hint: try 0123. Of 5,040 candidates" in hint
        assert "1,440 at most" in hint
        assert f"cannot earn the win: {asker.mention}" in text(sim.board)
        assert "0123" not in text(sim.board)
        await sim.slash("guess", code="0123")
        assert "Of 360 candidates" in private(await sim.click("Hint", by=asker))
        await sim.slash("guess", code="9876")
        assert ("nobody earns the win" not in text(sim.board)) is wins


async def test_a_board_left_behind_is_redrawn_by_its_guess_button(sim):
    await sim.slash("crack")
    old = sim.board
    await sim.wait(30 * 60)
    sim.env.inject_error("PATCH", "/channels/*", status=403, code=50001)
    await sim.slash("crack")
    assert "is over" in private(await sim.click("Type it", on=old))
    assert "My secret was 9876." in text(sim.said()[0])


@pytest.mark.sim(read_messages=True)
async def test_times_and_dates_are_chat(sim):
    await sim.slash("crack")
    for typed in ("10:35", "12/30", "1,250", "１ ２ ３ ４"):
        await sim.other.send(sim.channel, typed)
    assert [turn.guess for turn in (await sim.record()).game.turns] == ["1234"]


async def test_the_hint_button_asks_first_and_the_question_becomes_the_keypad(sim):
    await sim.slash("crack")
    question = await sim.click("Hint")
    assert "cannot earn the win" in private(question)
    assert (await sim.record()).game.hinted == ()
    assert "Hint: try" in private(await sim.click("Take the hint", on=question.response))
    assert "Fill every place" in private(await sim.click("Enter", on=question.response))


async def test_a_hint_stays_on_the_players_own_view_until_the_next_guess(sim):
    await sim.slash("crack")
    view = (await sim.press(":keypad")).response
    await sim.press(":key:0", view)
    for label in ("Hint", "Keep playing", "Hint", "Take the hint"):
        await sim.click(label, on=view)
    await sim.press(":key:1", view)
    assert [each.id for each in sim.channel.history(viewer=sim.player)] == [sim.board.id, view.id]
    assert "Hint: try 0123" in text(sim.now(view))
    assert "`0 1 _ _`" in text(sim.now(view))
    theirs = (await sim.press(":keypad", by=sim.other)).response
    assert "Hint:" not in private(await sim.press(":key:1", theirs, sim.other))
    await sim.tap("23", view)
    assert "Hint:" not in private(await sim.press(":key:4", view))


async def test_an_objection_is_made_and_answered_on_the_players_own_view(sim):
    await sim.slash("crack", lies=1)
    for code in ("0123", "4567", "8901", "2345"):
        await sim.slash("guess", code=code)
    view, lie = (await sim.press(":keypad")).response, (await sim.record()).game.lie.turn
    assert "My lie is on turn 1, 2, 3 or 4." in text(view)
    true = lie % 4 + 1
    for turn, result in (true, f"Turn {true} is true"), (lie, f"caught my lie on turn {lie}"):
        await sim.click("Objection!", on=view)
        await sim.click(f"Turn {turn}", on=view)
        assert result in text(sim.now(view))
        assert "Enter" in buttons(sim.now(view))


async def test_a_shared_game_can_be_ended_by_tapping(sim):
    await sim.slash("crack")
    await sim.confirm("Give up")
    assert "My secret was" in text(sim.board)
    await sim.slash("crack")
    await sim.click("End it", on=(await sim.slash("crack")).response)
    assert "My secret was" in text(sim.board)
