import pytest

from hitblow import PRESETS, next_guess
from hitblow.games.game import BOT
from hitblow.games.hunt import GUESS_LIMIT
from tests.support.reading import labels, private, text


async def test_secrets_appear_nowhere_before_the_end(sim, caplog):
    caplog.set_level("INFO")
    await sim.slash("duel", opponent=sim.other)
    assert sim.pinged() == [sim.other.id]
    assert "both secrets" in private(await sim.slash("guess", code="0123"))
    await sim.fill("Accept by typing", "9753", by=sim.other)
    assert "already chosen" in private(await sim.click("Type it", by=sim.other))
    assert "appear twice" in private(await sim.fill("Type it", "8842"))
    await sim.fill("Type it", "8642")
    await sim.restart()
    await sim.fill("Type it", "0123")
    await sim.slash("guess", code="0123", by=sim.other)
    seen = "".join(text(message) for message in sim.channel.history()) + repr(await sim.record())
    seen = seen.replace(str(sim.player.id), "").replace(str(sim.other.id), "")
    assert not any(secret in seen + caplog.text for secret in ("9753", "8642"))
    await sim.confirm("Resign", by=sim.other)
    assert f"**{sim.player.mention} wins:** {sim.other.mention} resigned." in text(sim.board)
    assert "was 9753" in text(sim.board)


async def test_turns_alternate_and_onlookers_stay_out(sim):
    await sim.start_duel()
    onlooker = sim.member("onlooker")
    assert "opponent's turn" in private(await sim.click("Type it", by=sim.other))
    assert "no game running" in private(await sim.slash("guess", code="0123", by=onlooker))
    assert "duel is between" in private(await sim.click("Resign", by=onlooker))
    assert "only for" in private(await sim.slash("hint"))
    await sim.slash("guess", code="0123")
    assert "opponent's turn" in private(await sim.slash("guess", code="0124"))


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [("5678", "1234", "**A draw:**"), ("5678", "0123", "{0} wins"), ("0123", "1234", "{1} wins")],
)
async def test_the_second_player_gets_the_equalising_turn(sim, first, second, verdict):
    await sim.start_duel()
    await sim.slash("guess", code=first)
    assert ("one guess to draw" in text(sim.board)) == (first == "5678")
    await sim.slash("guess", code=second, by=sim.other)
    assert verdict.format(sim.player.mention, sim.other.mention) in text(sim.board)
    await sim.click("Review", by=sim.other)
    assert f"hunt for 1234\n{sim.other.mention}'s guesses:" in text(sim.board)


async def test_the_guess_limit_is_a_draw(sim):
    await sim.start_duel("9876", "9875")
    for code in await sim.misses(GUESS_LIMIT):
        await sim.slash("guess", code=code)
        await sim.slash("guess", code=code, by=sim.other)
    assert "both secrets held out" in text(sim.board)


async def test_decline_and_rematch(sim):
    await sim.slash("duel", opponent=sim.other, rules="quick")
    await sim.click("Decline", by=sim.other)
    assert "declined" in text(sim.board)
    await sim.click("Rematch", by=sim.other)
    game = (await sim.record()).game
    assert (game.player, game.opponent) == (sim.other.id, sim.player.id)
    assert game.rules == PRESETS["quick"]


async def test_an_absent_opponent_forfeits(sim):
    await sim.start_duel()
    await sim.slash("guess", code="0123")
    assert "30 min" in private(await sim.click("Claim win"))
    await sim.wait(30 * 60)
    assert "your own turn" in private(await sim.click("Claim win", by=sim.other))
    await sim.click("Claim win")
    assert f"{sim.other.mention} ran out of time" in text(sim.board)


async def test_an_unanswered_challenge_yields_with_no_result(sim):
    await sim.slash("duel", opponent=sim.other)
    await sim.wait(30 * 60)
    assert not (await sim.slash("start", by=sim.member("third"))).ephemeral
    await sim.slash("stats", player=sim.other)
    assert "No finished games" in text(sim.board)


async def test_who_can_be_challenged(sim):
    robot = sim.guild.add_member(sim.env.create_user("robot", bot=True))
    for opponent in (sim.player, robot):
        assert "another person" in private(await sim.slash("duel", opponent=opponent))


@pytest.mark.parametrize(
    ("level", "strategy"), [("easy", "random"), ("normal", "greedy"), ("perfect", "best")]
)
async def test_the_bot_plays_from_its_own_clues_alone(sim, level, strategy):
    await sim.slash("duel", level=level)
    assert labels(sim.board) == [["Choose secret", "Type it", "Cancel"]]
    await sim.fill("Type it", "4721")
    misses = await sim.misses(GUESS_LIMIT)
    while "wins" not in text(sim.board):
        await sim.fill("Type it", misses.pop())
    game = (await sim.record()).game
    clues = game.clues_for(BOT)
    expected = [next_guess(game.rules, clues[:n], strategy=strategy) for n in range(len(clues))]
    assert [clue.guess for clue in clues] == expected
    assert (game.winner, expected[-1]) == (BOT, "4721")
    await sim.click("Rematch")
    assert (await sim.record()).game.level == level


async def test_a_turn_that_was_not_drawn_is_redrawn_by_the_next_click(sim):
    await sim.start_duel()
    form = await sim.click("Type it")
    sim.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    await sim.player.submit_modal(form, {"code": "0123"})
    assert "opponent's turn" in private(await sim.click("Type it"))
    assert f"{sim.other.mention}, your guess" in text(sim.board)


async def test_a_repost_does_not_lose_a_secret_being_typed(sim):
    await sim.slash("duel", opponent=sim.other)
    form = await sim.click("Accept by typing", by=sim.other)
    await sim.slash("show")
    await sim.other.submit_modal(form, {"code": "5678"})
    assert labels(sim.board) == [["Choose secret", "Type it", "Cancel"]]


async def test_an_open_challenge_is_taken_by_the_first_to_choose(sim):
    panel = await sim.home()
    await sim.press(":home:duel", panel)
    await sim.press(":duel-anyone", panel)
    assert "whoever takes up" in private(await sim.click("Accept"))
    assert "is for" in private(await sim.click("Withdraw", by=sim.other))
    form = await sim.click("Accept by typing", by=(third := sim.member("third")))
    await sim.fill("Accept by typing", "1234", by=sim.other)
    assert "was first to accept" in private(await third.submit_modal(form, {"code": "5678"}))
    assert (await sim.record()).game.opponent == sim.other.id


async def test_the_slower_of_two_who_accept_is_told_who_was_first(sim):
    panel = await sim.home()
    await sim.press(":home:duel", panel)
    await sim.press(":duel-anyone", panel)
    slower = (await sim.click("Accept", by=(third := sim.member("third")))).response
    await sim.tap("9753", (await sim.click("Accept", by=sim.other)).response, sim.other)
    assert text(sim.now(slower, third)).startswith(f"{sim.other.mention} was first to accept")
    assert labels(sim.now(slower, third)) == [["More games"]]
    assert (await sim.record()).game.secret_of(third.id) is None


async def test_a_rematch_after_an_open_duel_pings_the_opponent(sim):
    panel = await sim.home()
    await sim.press(":home:duel", panel)
    await sim.press(":duel-anyone", panel)
    await sim.fill("Accept by typing", "1234", by=sim.other)
    await sim.click("Cancel")
    await sim.click("Rematch")
    assert sim.news()[-1].startswith(f"{sim.other.mention}, {sim.player.mention} challenges you")


async def test_a_duellists_view_has_their_guesses_and_a_line_on_the_opponent(sim):
    await sim.start_duel("1234", "5678")
    await sim.slash("guess", code="5690")
    await sim.slash("guess", code="1243", by=sim.other)
    own = private(await sim.click("Guess"))
    assert ("1 5690" in own, "1243" in own) == (True, False)
    assert f"{sim.other.mention}: 2H 2B · 6 candidates" in own


@pytest.mark.parametrize("rules", ["classic", "mastermind"])
async def test_the_board_has_both_sides_and_solve_never_mixes_them(sim, rules):
    await sim.slash("duel", opponent=sim.other, rules=rules, colours=rules != "classic")
    await sim.fill("Type it", "1234")
    await sim.fill("Accept by typing", "1256", by=sim.other)
    await sim.slash("guess", code="1265")
    await sim.slash("guess", code="3456", by=sim.other)
    board = text(sim.board)
    assert ("1 1265 2·2 │ 3456 0·2" if rules == "classic" else "1 RBWP 2·2 │ GYPW 0·2") in board
    await sim.slash("solve", clues=board)
    assert not await sim.app.store.find("mode = 'solve' AND json_array_length(turns) > 1")


async def test_the_waiting_player_is_told_however_it_ends(sim):
    await sim.slash("duel", opponent=sim.other)
    await sim.click("Withdraw")
    await sim.start_duel()
    await sim.confirm("Resign", by=sim.other)
    assert sim.pinged()[-1] == sim.player.id
    await sim.start_duel()
    await sim.wait(30 * 60)
    await sim.slash("start", by=sim.other)
    told = [news for news in sim.news() if news.startswith("Your duel is over")]
    ends = ["was cancelled", "resigned", "ran out of time"]
    assert all(end in news for end, news in zip(ends, told, strict=True))
    assert sim.other.mention in sim.news()[0]


async def test_two_rematches_are_one(sim):
    await sim.start_duel()
    await sim.confirm("Resign")
    ended = sim.board
    await sim.click("Rematch")
    keypad = (await sim.click("Rematch", by=sim.other, on=ended)).response
    await sim.tap("1234", keypad, sim.other)
    [rematch] = await sim.app.store.live(sim.channel.id)
    assert rematch.game.opponent_secret == "1234"


async def test_a_turn_pings_only_once_it_has_waited_thirty_seconds(sim):
    await sim.start_duel()
    for player in (sim.player, sim.other, sim.player):
        await sim.wait(29)
        await sim.slash("guess", code=f"90{len((await sim.record()).game.turns) + 1}8", by=player)
    assert sim.pinged() == [sim.other.id]  # only the challenge did
    await sim.restart()
    await sim.wait(30)
    assert sim.pinged() == [sim.other.id] * 2
    assert "your turn" in sim.news()[-1]


async def test_a_repeated_challenge_does_not_ping_for_ten_minutes(sim):
    async def pings_for_a_challenge():
        before = len(sim.pinged())
        await sim.slash("duel", opponent=sim.other)
        await sim.click("Withdraw")
        return len(sim.pinged()) - before

    assert await pings_for_a_challenge() == 2
    await sim.wait(599)
    sim.channel = sim.guild.create_text_channel("elsewhere")
    assert await pings_for_a_challenge() == 0
    await sim.wait(2)
    assert await pings_for_a_challenge() == 2
