import pytest

from cogs.hitblow.ui.ids import read_id
from hitblow import PRESETS
from hitblow.games import GAMES
from tests.cogs.test_daily import solve
from tests.support.reading import BUTTON, id_ending, labels, parts, private, text


@pytest.mark.parametrize("name", sorted(GAMES.keys() - {"duel"}))
async def test_each_game_starts_in_one_tap(sim, name):
    await sim.press(f"home:{name}", await sim.home())
    assert type((await sim.record()).game) is GAMES[name]


async def test_the_panel_knows_the_player(sim):
    assert "Today's daily is done" not in private(await sim.slash("play"))
    await solve(sim)
    await sim.slash("start")
    panel = await sim.home()
    assert "Today's daily is done · Daily streak: 1 day" in text(panel)
    await sim.press(":resume:", panel)
    assert ["Is it" in text(board) for board in sim.said()] == [True]


async def test_chosen_rules_hold_across_a_restart_and_a_rematch(sim):
    panel = await sim.home(preset="mastermind", lies="1", help=False)
    await sim.restart()
    await sim.press("home:think", panel)
    await sim.click("1·0")
    assert not any(word in text(sim.board) for word in ("left", "fit if", "candidates"))
    await sim.slash("stop")
    assert "1,296" in text(sim.board)
    await sim.click("Play again")
    game = (await sim.record()).game
    assert (game.rules, game.colours, game.lies, game.help) == (
        PRESETS["mastermind"],
        True,
        1,
        False,
    )


async def test_with_help_off_a_hunt_rules_nothing_out(sim, monkeypatch):
    monkeypatch.setattr("cogs.hitblow.system.chance.secrets.randbelow", lambda limit: limit - 1)
    await sim.press("home:crack", await sim.home(help=False))
    await sim.slash("guess", code="0123")
    assert not any(word in text(sim.board) for word in ("360", "Ruled out", "candidates"))


async def test_colours_that_the_rules_cannot_have_lose_no_other_choice(sim):
    panel = sim.now(await sim.home(colours=True, lies="1", help=False))
    assert "One lie · Help is off\n⚠️ Colours is off" in text(panel)


async def rules_form(sim, panel, **changes):
    """Send the Rules form as it opens, but for some changes. Return what it showed."""
    form = await sim.press(":rules", panel)
    shown = {}
    for field in (label["component"] for label in form.modal["components"]):
        chosen = [each["value"] for each in field.get("options", ()) if each.get("default")]
        shown[field["custom_id"]] = chosen or field.get("default", False)
    await sim.player.submit_modal(form, shown | changes)
    return shown


@pytest.mark.parametrize("changes", [{}, {"lies": ["1"]}])
async def test_a_riddle_keeps_three_digits_until_rules_are_picked(sim, changes):
    await rules_form(sim, panel := await sim.home(), **changes)
    await sim.press("home:riddle", panel)
    assert (await sim.record()).game.rules == PRESETS["numeron"]
    await sim.press("home:crack", panel)
    assert (await sim.record()).game.lies == len(changes)
    await rules_form(sim, panel, preset=["classic"])
    await sim.press("home:riddle", panel)
    assert (await sim.record()).game.rules == PRESETS["classic"]


async def test_the_colours_tick_says_whether_mastermind_has_pegs(sim):
    await rules_form(sim, panel := await sim.home(), preset=["mastermind"])
    assert (await rules_form(sim, panel))["colours"]
    assert "4 pegs" in text(sim.now(panel))
    await rules_form(sim, panel, colours=False)
    assert not (await rules_form(sim, panel))["colours"]
    assert "4 digits" in text(sim.now(panel))
    await rules_form(sim, panel, colours=True)
    await rules_form(sim, panel, preset=["classic"])
    assert "⚠️" not in text(sim.now(panel))


def test_an_id_from_an_earlier_release_still_means_mastermind_in_colours():
    assert read_id("hb:mastermind.001:home:crack").setup.variant().colours


async def test_a_duel_asks_whom(sim):
    await sim.press("home:duel", panel := await sim.home(preset="quick"))
    await sim.player.select(panel, [sim.other])
    game = (await sim.record()).game
    assert (game.opponent, game.rules) == (sim.other.id, PRESETS["quick"])
    await sim.slash("stop")
    await sim.click("Me: easy", on=panel)
    assert (await sim.record()).game.level == "easy"


async def test_help_and_a_bare_mention_lead_to_the_panel(sim):
    await sim.player.send(sim.channel, sim.bot.user.mention)
    for page in (sim.board, (await sim.slash("help")).response):
        assert id_ending((await sim.press(":home", page)).response, "home:crack")


async def test_the_lesson_leaves_a_public_message_alone(sim):
    await sim.player.send(sim.channel, sim.bot.user.mention)
    assert "How many hits?" in private(await sim.click("How to play"))
    assert "How many hits?" not in text(sim.board)


async def test_the_lesson_explains_each_answer_and_ends_in_a_game(sim):
    panel = (await sim.click("How to play", on=await sim.home())).response
    assert "four different digits" in text(panel)
    for answer, verdict in [("1", "Right!"), ("3", "Not quite. The 3 and the 2"), ("0", "Right!")]:
        assert verdict in private(await sim.click(answer, on=panel))
    await sim.click("Play a first game", on=panel)
    assert labels(sim.board) == [["Guess", "Type it", "Hint", "Give up"]]


@pytest.mark.parametrize(("misses", "verdict"), [(0, "A draw!"), (1, "I win!")])
async def test_your_turn_compares_the_two_hunts(sim, misses, verdict):
    await sim.slash("start")
    await sim.click("That's it!")
    await sim.click("Your turn")
    for code in [*await sim.misses(misses), await sim.secret()]:
        await sim.slash("guess", code=code)
    assert text(sim.board).endswith(f"you {misses + 1}, me 1. {verdict}")


async def test_how_to_play_comes_first_and_leads_back_with_the_chosen_rules(sim):
    panel = sim.now(await sim.home(preset="quick"))
    assert parts(panel, BUTTON)[0]["label"] == "How to play"
    await sim.click("How to play", on=panel)
    assert "How many hits?" in text(sim.now(panel))
    await sim.click("1", on=panel)
    await sim.click("Back", on=panel)
    assert "Quick: 3 different" in text(sim.now(panel))


@pytest.mark.parametrize("start", [":home:daily", ":home:solve"])
async def test_the_panel_stays(sim, start):
    panel = sim.now(await sim.home())
    assert (await sim.press(start, panel)).response.id != panel.id
    assert text(sim.now(panel)) == text(panel)


async def test_more_games_keeps_every_choice_even_after_a_rematch(sim):
    panel = sim.now(await sim.home(preset="quick", lies="2", help=False))
    await sim.press("home:crack", panel)
    await sim.confirm("Give up")
    await sim.click("Play again")
    await sim.confirm("Give up")
    assert text((await sim.click("More games")).response) == text(panel)
    await sim.slash("crack", rules="numeron")
    await sim.stop()
    assert "Numer0n: 3 different" in text((await sim.click("More games")).response)
