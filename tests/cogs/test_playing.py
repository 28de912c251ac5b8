import discord
import pytest

from hitblow import PRESETS, candidates
from tests.support.plain import plain_score
from tests.support.reading import guess_on, labels, private, rows, text, true_label


@pytest.mark.parametrize("preset", PRESETS)
async def test_a_whole_game_on_one_board(sim, preset):
    secret = candidates(PRESETS[preset], [])[-77]
    await sim.slash("start", rules=preset)
    await sim.play_out(secret)
    assert f"**Got it:** {secret}" in text(sim.board)
    assert len(sim.said()) == 1
    assert (await sim.record()).game.secret == secret


async def test_the_board_shows_the_reading_and_the_counts(sim):
    await sim.slash("start")
    assert "Is it **0123**?" in text(sim.board)
    assert "Classic: 4 different digits from 0–9" in text(sim.board)
    await sim.click("1·2")
    assert "# guess hit blow left\n1 0123    1    2  216 ▆" in text(sim.board)


async def test_every_possible_score_stays_on_offer(sim):
    await sim.slash("start")
    await sim.click("0·0")
    assert labels(sim.board) == [
        ["0·0", "0·1", "0·2", "0·3", "0·4"],
        ["1·0", "1·1", "1·2", "1·3"],
        ["2·0", "2·1", "2·2", "3·0"],
        ["That's it!", "Undo"],
    ]


async def test_a_book_move_is_one_request(sim):
    await sim.slash("start")
    before = len(sim.env.http_requests)
    assert not (await sim.click("0·1")).deferred
    assert len(sim.env.http_requests) == before + 1


async def test_a_slash_reply_replaces_the_board(sim):
    await sim.slash("start")
    await sim.slash("reply", score="１Ａ２Ｂ")
    assert [text(m).count("you said 1H 2B") for m in sim.said()] == [1]
    await sim.slash("reply", score="0 1", turn=1)
    assert rows(sim.board) == ["0123 0 1 1,440"]


async def test_an_impossible_score_uses_no_turn(sim):
    await sim.slash("start")
    assert "cannot happen" in private(await sim.slash("reply", score="3H1B"))
    assert "@" not in private(await sim.slash("reply", score="@everyone **hi**"))
    assert (await sim.record()).revision == 0


async def test_right_placed(sim):
    await sim.slash("start", scoring="right-placed")
    assert labels(sim.board)[0] == ["0·0", "1·0", "1·1"]
    await sim.slash("reply", score="2 0")
    assert (await sim.record()).game.turns[0].score == (0, 2)
    assert "you said 2R 0P" in text(sim.board)
    while "Is it" in text(sim.board):
        hits, blows = plain_score("1045", guess_on(text(sim.board)))
        await sim.slash("reply", score=f"{hits + blows} {hits}")
    assert "**Got it:** 1045" in text(sim.board)


async def test_undo(sim):
    await sim.slash("start")
    first = text(sim.board)
    assert "no answer to take back" in private(await sim.slash("undo"))
    for undo in (lambda: sim.click("Undo"), lambda: sim.slash("undo")):
        await sim.click("1·1")
        await undo()
        assert text(sim.board) == first


async def test_show_reposts_for_anyone(sim):
    assert "no game running" in private(await sim.slash("show"))
    await sim.slash("start")
    old = sim.board
    await sim.slash("show", by=sim.other)
    assert [(m.id != old.id, text(m)) for m in sim.said()] == [(True, text(old))]


async def test_play_again_keeps_the_options_and_is_open_to_all(sim):
    await sim.slash("start", length=3, digits="1-7", lies=1, scoring="right-placed")
    before = (await sim.record()).game
    await sim.slash("stop")
    await sim.click("Play again", by=sim.other)
    game = (await sim.record()).game
    assert (game.rules, game.lies, game.total_first) == (before.rules, 1, True)
    assert game.player == sim.other.id
    assert "The game was stopped." in text(sim.said()[0])


async def test_channels_threads_and_dms_are_independent(sim):
    parent = sim.bot.get_channel(sim.channel.id)
    await parent.create_thread(name="side", type=discord.ChannelType.public_thread)
    thread, user = sim.channel.threads[0], sim.player.user
    await sim.slash("start")
    await sim.player.slash(thread, "hitblow start", rules="quick")
    await user.slash("hitblow start", rules="mastermind")
    await sim.click("0·1", on=sim.said(thread)[-1])
    await user.click(user.dm_channel.last_message, label="2·0")
    assert rows(sim.board) == []
    assert rows(sim.said(thread)[-1]) == ["123 0 1 180"]
    assert rows(user.dm_channel.last_message) == ["1123 2 0 105"]


async def test_watch_shows_the_whole_deduction(sim):
    await sim.slash("watch", secret="０ ９ １ ８")
    assert "**Got it:** 0918" in text(sim.board)
    assert rows(sim.board)[0] == "0123 1 1 720"
    assert "appear twice" in private(await sim.slash("watch", secret="1123"))
    assert await sim.record() is None


async def test_the_largest_rules_are_searched_after_a_defer(sim):
    await sim.slash("start", length=5, repeats=True)
    assert sim.env.http_requests[-2].json["type"] == 5
    assert sum(map(len, labels(sim.board))) == 20
    await sim.play_out("90909")
    assert "**Got it:** 90909" in text(sim.board)
    await sim.slash("watch", secret="10101", length=5, digits="01", repeats=True)
    assert "**Got it:** 10101" in text(sim.board)


async def test_impossible_rules_are_refused(sim):
    assert "cannot fill 4 places" in private(await sim.slash("start", digits="1-3"))
    assert "which digits" in private(await sim.slash("start", digits="6"))


async def test_help_has_an_example(sim):
    assert "1325 scores **1H 2B**" in private(await sim.slash("help"))


async def test_bluffing(sim):
    truth = await sim.get_called_out("4721", lies=1)
    assert "**Got it:** 4721" in text(sim.board)
    assert f"turn 1, 0123: you said 0H 1B, but the true score is {truth[0]}H {truth[2]}B" in text(
        sim.board
    )
    assert "held out for" in text(sim.board)
    await sim.click("Play again")
    assert "I need 9 guesses at most" in text(sim.board)
    await sim.click(true_label("4721", text(sim.board)))
    assert "720 fit if you have not lied, 4,320 if you have" in text(sim.board)
    await sim.play_out("4721")
    assert "no lie" in text(sim.board)
    await sim.click("Play again")
    await sim.click("That's it!")
    assert rows(sim.board) == ["0123 4 0 1"]
