import discord
import pytest

from cogs.hitblow.referee import GAMES_A_CHANNEL
from tests.support.reading import labels, private, text

IDLE = 30 * 60


async def live(sim):
    return [record.game for record in await sim.app.store.live(sim.channel.id)]


def moderator(sim):
    role = sim.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    return sim.member("moderator", roles=[role])


@pytest.mark.sim(read_messages=True)
async def test_each_move_finds_its_game(sim):
    third = sim.member("third")
    await sim.slash("crack", rules="repeats")
    shared = sim.board
    await sim.slash("start")
    await sim.slash("duel", by=sim.other)
    await sim.fill("Type it", "9876", by=sim.other)
    await sim.other.send(sim.channel, "0001", reply_to=shared)  # the board that it replies to
    await sim.other.send(sim.channel, "0123")  # their own duel
    await sim.player.send(sim.channel, "0 1")  # their own game
    await sim.player.send(sim.channel, "0002")  # which takes no guess, so the shared one
    await sim.slash("guess", code="0003", by=third)
    crack, think, duel = await live(sim)
    assert [turn.guess for turn in crack.turns] == ["0001", "0002", "0003"]
    assert (think.turns[0].score, duel.turns[0].guess) == ((0, 1), "0123")
    assert sum(bool(labels(message)) for message in sim.said()) == 3


async def test_a_second_game_offers_to_resume_or_end_the_first(sim):
    await sim.slash("start")
    await sim.click("0·1")
    offer = await sim.slash("start", rules="quick")
    assert sim.board.jump_url in private(offer)
    await sim.click("Resume", on=offer.response)
    assert [len(game.turns) for game in await live(sim)] == [1]
    await sim.click("End it", on=(await sim.slash("duel")).response)
    assert await live(sim) == []


async def test_a_second_shared_game_points_at_the_first(sim):
    await sim.slash("crack")
    assert sim.board.jump_url in private(await sim.slash("crack", by=sim.other))


async def test_a_challenge_occupies_nobody_until_it_is_accepted(sim):
    await sim.slash("duel", opponent=sim.other)
    challenge = sim.board
    assert not (await sim.slash("start", by=sim.other)).ephemeral
    offer = await sim.click("Accept by typing", by=sim.other, on=challenge)
    await sim.click("End it", by=sim.other, on=offer.response)
    form = await sim.click("Accept by typing", by=sim.other, on=challenge)
    await sim.slash("start", by=sim.other)
    assert "in the way" in private(await sim.other.submit_modal(form, {"code": "1234"}))
    await sim.click("Bot guesses", sim.other, (await sim.slash("stop", by=sim.other)).response)
    await sim.fill("Accept by typing", "1234", by=sim.other, on=challenge)
    assert "already have" in private(await sim.slash("start", by=sim.other))


async def test_a_full_channel_refuses_until_a_game_is_idle(sim):
    await sim.slash("start")
    await sim.wait(IDLE - 60)
    for number in range(GAMES_A_CHANNEL - 1):
        await sim.slash("start", by=sim.member(f"member{number}"))
    assert "25 games going" in private(await sim.slash("start", by=sim.other))
    await sim.wait(60)
    await sim.slash("start", by=sim.other)
    assert "sat idle" in text(sim.said()[0])
    assert len(await live(sim)) == GAMES_A_CHANNEL


async def test_a_forfeited_duels_board_says_so(sim):
    await sim.start_duel()
    await sim.wait(IDLE)
    await sim.slash("start", by=sim.other)
    assert f"{sim.player.mention} ran out of time" in text(sim.said()[0])


async def test_who_may_stop_what(sim):
    await sim.slash("start")
    assert "no game running" in private(await sim.slash("stop", by=sim.other))
    assert "Manage Messages" in private(await sim.slash("stop", by=sim.other, player=sim.player))
    mod = moderator(sim)
    assert "has no game" in private(await sim.slash("stop", by=mod, player=sim.other))
    await sim.slash("stop", by=mod, player=sim.player)
    assert "was stopped" in text(sim.board)
    assert await live(sim) == []


async def test_a_moderator_can_stop_a_duel_that_is_under_way(sim):
    await sim.start_duel()
    for player in (sim.player, sim.other):
        await sim.slash("guess", code="0123", by=player)
    question = await sim.slash("stop", by=(mod := moderator(sim)), player=sim.player)
    assert "goes on" in private(await sim.click("Keep playing", mod, question.response))
    question = await sim.slash("stop", by=mod, player=sim.player)
    await sim.click("End it", mod, question.response)
    assert "was cancelled" in text(sim.board)
    assert [seat.result for seat in (await sim.record()).game.seats] == [None, None]


async def test_guess_asks_which_of_two_public_games(sim):
    await sim.slash("crack", rules="repeats", by=sim.other)
    await sim.start_duel()
    which = (await sim.slash("guess", code="0123")).response
    assert len(labels(which)[0]) == 2
    await sim.click("Duel", on=which)
    assert "4 digits" in private(await sim.slash("guess", code="01", by=sim.other))
    await sim.slash("guess", code="0124")  # it is not their turn in the duel
    assert [[turn.guess for turn in game.turns] for game in await live(sim)] == [["0124"], ["0123"]]


async def test_a_passing_turn_notifies_and_leaves_one_board(sim):
    await sim.start_duel()
    await sim.fill("Type it", "0123")
    await sim.wait(30)
    await sim.slash("guess", code="0123", by=sim.other)
    await sim.wait(30)
    assert sim.pinged() == [sim.other.id, sim.other.id, sim.player.id]
    turn = f"{sim.player.mention}, it is your turn to guess in the duel.\n{sim.board.jump_url}"
    assert sim.news()[-1] == turn
    assert [labels(message)[0][0] for message in sim.said() if labels(message)] == ["Guess"]


async def test_a_moderators_stop_may_be_meant_for_their_own_daily(sim):
    role = sim.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    moderator = sim.member("moderator", roles=[role])
    await sim.slash("race")
    await sim.slash("daily", by=moderator)
    assert labels((await sim.slash("stop", by=moderator)).response) == [
        ["Daily: 2026-01-01", "Race"]
    ]
    assert "It ends when" in text(sim.board)


async def test_an_unanswered_challenge_takes_no_guess_from_the_crack(sim):
    await sim.slash("crack")
    [miss] = await sim.misses(1)
    await sim.slash("duel", opponent=sim.other)
    await sim.slash("guess", code=miss)
    assert f"1 {miss}" in text(sim.board)


async def test_idle_games_give_way_behind_a_long_race(sim, monkeypatch):
    monkeypatch.setattr("cogs.hitblow.referee.GAMES_A_CHANNEL", 2)
    await sim.slash("race", minutes=60)
    await sim.slash("start")
    await sim.wait(40 * 60)
    assert "Is it" in text((await sim.slash("start", by=sim.other)).response)


async def test_leaving_is_asked_again_once_it_has_become_a_loss(sim):
    await sim.start_duel()
    await sim.slash("guess", code="0123")
    resigning, replacing = await sim.click("Resign"), await sim.slash("start")
    await sim.slash("guess", code="0123", by=sim.other)
    assert "as a loss" in private(await sim.click("End it", on=replacing.response))
    again = await sim.click("End it", on=resigning.response)
    assert "as a loss" in private(again)
    await sim.click("End it", on=again.response)
    assert "resigned" in text(sim.board)


async def test_a_game_begun_before_a_win_does_not_make_it_final(sim):
    await sim.slash("start")
    board = sim.board
    await sim.slash("crack")
    await sim.wait(1)
    await sim.click("That's it!", on=board)
    assert "Is it" in text((await sim.slash("undo")).response)


async def test_forget_leaves_a_finished_board_as_it_was_posted(sim):
    await sim.slash("crack")
    await sim.slash("guess", code=await sim.secret(), by=sim.other)
    forget = await sim.slash("forget", by=sim.other)
    await sim.click("Erase my data", by=sim.other, on=forget.response)
    await sim.wait(60)
    assert sim.other.mention in text(sim.board)
