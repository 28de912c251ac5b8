import discord
import pytest

from tests.cogs.test_daily import solve
from tests.support.reading import ROW, labels, parts, private, rows, text


async def test_a_finished_board_has_another_accent_and_the_legend_leaves(sim):
    await sim.slash("start")
    asking = sim.board
    await sim.click("0·1")
    assert ["its place" in text(board) for board in (asking, sim.board)] == [True, False]
    assert text(sim.board).count("1,440") == 1
    await sim.slash("stop")
    assert asking.components[0].accent_colour != sim.board.components[0].accent_colour


async def test_numeron_says_eat_and_bite(sim):
    await sim.slash("start", rules="numeron")
    await sim.slash("reply", score="1 1")
    assert "# guess EAT BITE left" in text(sim.board)
    assert "you said 1EAT 1BITE" in text(sim.board)


async def test_advice_is_a_clickable_command_for_the_mode(sim):
    assert "</hitblow crack:" in private(await sim.slash("guess", code="0123"))
    await solve(sim)
    advice = private(await sim.slash("guess", code="0123"))
    assert f"</hitblow daily:{sim.app.renderer.command_id}>" in advice
    assert "hitblow start" not in advice


async def test_a_duels_buttons_keep_their_places_and_their_owners(sim):
    await sim.slash("duel", opponent=sim.other)
    for label in ("Accept", "Accept by typing", "Decline"):
        assert f"is for {sim.other.mention}" in private(await sim.click(label))
    await sim.fill("Type it", "1234")
    assert labels(sim.board) == [
        ["Choose secret", "Withdraw"],
        ["Accept", "Accept by typing", "Decline"],
    ]


async def test_calling_off_an_accepted_duel_is_no_decline(sim):
    await sim.slash("duel", opponent=sim.other)
    await sim.fill("Accept by typing", "1234", by=sim.other)
    await sim.click("Cancel", by=sim.other)
    assert "was cancelled" in text(sim.board)
    refusal = private(await sim.click("Rematch", by=sim.member("onlooker")))
    assert f"between {sim.player.mention} and {sim.other.mention}" in refusal


async def test_a_level_beside_a_person_is_explained(sim):
    assert "how well I play" in private(await sim.slash("duel", opponent=sim.other, level="easy"))
    assert "do you accept" in text(sim.board)


async def test_a_stop_that_loses_asks_first(sim):
    await sim.start_duel()
    assert "counts for nobody" in private(await sim.click("Resign"))
    for player in (sim.player, sim.other):
        await sim.slash("guess", code="0123", by=player)
    for ask in (lambda: sim.slash("stop"), lambda: sim.click("Resign")):
        question = await ask()
        assert "counts as a loss" in private(question)
        await sim.click("Keep playing", on=question.response)
    assert (await sim.record()).game.outcome is None
    await sim.click("End it", on=(await sim.slash("stop")).response)
    assert "resigned" in text(sim.board)


async def test_a_share_is_posted_once_unless_it_failed(sim):
    board = (await solve(sim)).response
    sim.env.inject_error("POST", "/interactions/*/callback", status=403, code=50013)
    for _ in range(2):
        await sim.click("Share", on=board)
    assert "already shared" in private(await sim.click("Share", on=board))
    assert len(sim.said()) == 1


async def test_a_daily_has_one_live_board(sim):
    await solve(sim, misses=2)
    assert (
        sum("Daily puzzle" in text(message) for message in sim.channel.history(viewer=sim.player))
        == 1
    )


async def test_a_board_from_before_components_v2_still_takes_a_click(sim):
    await sim.slash("start")
    view = discord.ui.View(timeout=None)
    view.add_item(
        discord.ui.Button(label="0H 1B", custom_id=f"hb:{(await sim.record()).id}:0:score:01")
    ).stop()
    old = await sim.bot.get_channel(sim.channel.id).send("Is it **0123**?", view=view)
    await sim.database.run("UPDATE games SET message_id = ?", [old.id])
    await sim.click("0H 1B", on=old)
    assert rows(sim.board) == ["0123 0 1 1,440"]


async def test_the_menu_forgets_its_choice_after_back(sim):
    await sim.get_called_out("4721")
    menus = set()
    for _ in range(3):
        menus.add(parts(sim.board, ROW)[0]["components"][0]["custom_id"])
        await sim.player.select(sim.board, ["1"])
        await sim.click("Back")
    assert len(menus) == 3


async def test_a_correction_echoes_its_own_turn_and_can_be_the_win(sim):
    await sim.slash("start")
    await sim.click("0·1")
    await sim.answer("0123")
    await sim.slash("reply", score="1 0", turn=1)
    assert "-# Turn 1, 0123: you said 1H 0B" in text(sim.board)
    await sim.slash("reply", score="4 0", turn=1)
    assert "in 1 guess!" in text(sim.board)


@pytest.mark.parametrize("command", ["crack", "duel"])
async def test_custom_rules_and_colours_in_a_hunt(sim, command, monkeypatch):
    monkeypatch.setattr("cogs.hitblow.system.chance.secrets.randbelow", lambda limit: 0)
    assert "only 9 colours" in private(await sim.slash(command, colours=True))
    await sim.slash(command, length=3, digits="1-5", colours=True)
    if command == "duel":
        await sim.fill("Type it", "purple yellow green")
    assert "I need colours" in private(await sim.slash("guess", code="red white blue"))
    await sim.slash("guess", code="rbg")
    assert "🔴🔵🟢 RBG" in text(sim.board)
    assert (await sim.record()).game.turns[0] == ("123", (3, 0), sim.player.id)
    await sim.slash("stats")
    assert "mean" not in text(sim.board)


async def test_the_bot_guesses_in_colours(sim):
    await sim.slash("start", rules="mastermind", colours=True)
    assert text(sim.board).endswith("**🔴🔴🔵🟢**?  (hit · blow)\nred, red, blue, green")
    await sim.slash("stop")
    await sim.click("Play again")
    assert (await sim.record()).game.colours
