import discord
import pytest

from hitblow import PRESETS, candidates
from tests.support.plain import plain_score
from tests.support.reading import guess_on, labels, private, true_label


@pytest.mark.parametrize("preset", PRESETS)
async def test_a_whole_game_on_one_board(sim, preset):
    secret = candidates(PRESETS[preset], [])[-77]
    await sim.slash("start", rules=preset)
    await sim.play_out(secret)
    assert sim.board.content.startswith(f"Got it: **{secret}**")
    assert len(sim.said()) == 1
    assert (await sim.record()).game.secret == secret


async def test_the_board_shows_the_reading_and_the_counts(sim):
    await sim.slash("start")
    assert sim.board.content.startswith("Is it **0123**?")
    assert "Classic: 4 different digits from 0–9" in sim.board.content
    await sim.click("1H 2B")
    assert "Your answer to 0123: hits 1, blows 2." in sim.board.content
    assert "1 0123  1H 2B  ■■■■□□ 216" in sim.board.content
    assert "5,040 → 216" in sim.board.content


async def test_every_possible_score_stays_on_offer(sim):
    await sim.slash("start")
    await sim.click("0H 0B")
    assert labels(sim.board) == [
        ["0H 0B", "0H 1B", "0H 2B", "0H 3B", "0H 4B"],
        ["1H 0B", "1H 1B", "1H 2B", "1H 3B"],
        ["2H 0B", "2H 1B", "2H 2B"],
        ["3H 0B", "4H 0B"],
        ["Undo"],
    ]


async def test_a_book_move_is_one_request(sim):
    await sim.slash("start")
    before = len(sim.env.http_requests)
    assert not (await sim.click("0H 1B")).deferred
    assert len(sim.env.http_requests) == before + 1


async def test_a_slash_reply_replaces_the_board(sim):
    await sim.slash("start")
    await sim.slash("reply", score="１Ａ２Ｂ")
    assert [m.content.count("hits 1, blows 2") for m in sim.said()] == [1]
    await sim.slash("reply", score="0 1", turn=1)
    assert "1 0123  0H 1B" in sim.board.content


async def test_an_impossible_score_uses_no_turn(sim):
    await sim.slash("start")
    assert "cannot happen" in private(await sim.slash("reply", score="3H1B"))
    assert "@" not in private(await sim.slash("reply", score="@everyone **hi**"))
    assert (await sim.record()).revision == 0


async def test_right_placed(sim):
    await sim.slash("start", scoring="right-placed")
    assert labels(sim.board)[0] == ["0R 0P", "1R 0P", "1R 1P"]
    await sim.slash("reply", score="2 0")
    assert (await sim.record()).game.turns[0].score == (0, 2)
    assert "right 2, placed 0" in sim.board.content
    while sim.board.content.startswith("Is it"):
        hits, blows = plain_score("1045", guess_on(sim.board.content))
        await sim.slash("reply", score=f"{hits + blows} {hits}")
    assert sim.board.content.startswith("Got it: **1045**")


async def test_undo(sim):
    await sim.slash("start")
    first = sim.board.content
    assert "no answer to take back" in private(await sim.slash("undo"))
    for undo in (lambda: sim.click("Undo"), lambda: sim.slash("undo")):
        await sim.click("1H 1B")
        await undo()
        assert sim.board.content == first


async def test_show_reposts_for_anyone(sim):
    assert "no game running" in private(await sim.slash("show"))
    await sim.slash("start")
    old = sim.board
    await sim.slash("show", by=sim.other)
    assert [(m.id != old.id, m.content) for m in sim.said()] == [(True, old.content)]


async def test_play_again_keeps_the_options_and_is_open_to_all(sim):
    await sim.slash("start", length=3, digits="1-7", bluff=True, scoring="right-placed")
    before = (await sim.record()).game
    await sim.slash("stop")
    await sim.click("Play again", by=sim.other)
    game = (await sim.record()).game
    assert (game.rules, game.lies, game.total_first) == (before.rules, 1, True)
    assert game.player == sim.other.id
    assert sim.said()[0].content.startswith("The game was stopped.")


async def test_channels_threads_and_dms_are_independent(sim):
    parent = sim.bot.get_channel(sim.channel.id)
    await parent.create_thread(name="side", type=discord.ChannelType.public_thread)
    thread, user = sim.channel.threads[0], sim.player.user
    await sim.slash("start")
    await sim.player.slash(thread, "hitblow start", rules="quick")
    await user.slash("hitblow start", rules="mastermind")
    await sim.click("0H 1B", on=sim.said(thread)[-1])
    await user.click(user.dm_channel.last_message, label="2H 0B")
    assert "Your answer" not in sim.board.content
    assert "hits 0, blows 1" in sim.said(thread)[-1].content
    assert "hits 2, blows 0" in user.dm_channel.last_message.content


async def test_watch_shows_the_whole_deduction(sim):
    await sim.slash("watch", secret="０ ９ １ ８")
    assert sim.board.content.startswith("Got it: **0918**")
    assert "1 0123  1H 1B" in sim.board.content
    assert "5,040 → 720" in sim.board.content
    assert "appear twice" in private(await sim.slash("watch", secret="1123"))
    assert await sim.record() is None


async def test_the_largest_rules_are_searched_after_a_defer(sim):
    await sim.slash("start", length=5, repeats=True)
    assert sim.env.http_requests[-2].json["type"] == 5
    assert sum(map(len, labels(sim.board))) == 20
    await sim.play_out("90909")
    assert sim.board.content.startswith("Got it: **90909**")
    await sim.slash("watch", secret="10101", length=5, digits="01", repeats=True)
    assert sim.board.content.startswith("Got it: **10101**")


async def test_impossible_rules_are_refused(sim):
    assert "cannot fill 4 places" in private(await sim.slash("start", digits="1-3"))
    assert "which digits" in private(await sim.slash("start", digits="6"))


async def test_help_has_an_example(sim):
    assert "**1325** scores **1H 2B**" in private(await sim.slash("help"))


async def test_bluffing(sim):
    truth = await sim.get_called_out("4721", bluff=True)
    assert sim.board.content.startswith("Got it: **4721**")
    assert f"turn 1, 0123: you said 0H 1B, it was {truth}" in sim.board.content
    await sim.click("Play again")
    await sim.click(true_label("4721", sim.board.content))
    assert "720 fit if you have not lied, 4,320 if you have" in sim.board.content
    await sim.play_out("4721")
    assert "no lie" in sim.board.content
    await sim.click("Play again")
    await sim.click("4H 0B")
    assert "5,040 → 1\n" in sim.board.content
