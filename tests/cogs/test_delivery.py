"""Boards and news, as the simulator's clock moves."""

import pytest
from discord import Permissions

from tests.support.reading import game_of, labels, private, rows, text

CALLBACK = "/interactions/*/callback"


def requests(sim, method):
    return [each for each in sim.env.http_requests if each.method == method]


async def test_starting_a_game_and_a_tap_in_a_game_of_one_are_one_request_each(sim):
    before = len(sim.env.http_requests)
    await sim.slash("start")
    await sim.click("0·1")
    await sim.slash("crack")
    await sim.wait(60)
    assert len(sim.env.http_requests) - before == 3
    assert await sim.app.store.deliveries.next_due() is None


async def test_a_start_whose_answer_fails_gets_its_board_from_the_worker(sim):
    sim.env.inject_error("POST", CALLBACK, status=404, code=10062)
    await sim.slash("start")
    await sim.play_out("9876")
    assert ["Got it" in text(each) for each in sim.said()] == [True]


async def test_a_deleted_board_is_replaced_until_its_game_is_over(sim):
    await sim.slash("start")
    await sim.board.delete()
    await sim.env.settle()
    await sim.play_out("9876")
    await sim.board.delete()
    await sim.env.settle()
    assert sim.said() == []


async def test_a_replaced_board_is_deleted_in_a_game_of_one_and_shrunk_in_a_shared_game(sim):
    await sim.slash("start")
    await sim.slash("show")
    await sim.slash("crack", by=sim.other)
    await sim.slash("show", by=sim.other)
    own, old, shared = sim.said()
    assert game_of(own) != game_of(shared)
    assert (labels(old), str(shared.id) in text(old)) == ([], True)


async def test_a_tap_on_a_spare_board_leads_to_the_game(sim):
    await sim.slash("start")
    spare = sim.board
    sim.env.inject_error("DELETE", "/channels/*", status=503)
    await sim.slash("reply", score="0 1")
    await sim.click("0·2", on=spare)
    assert str(sim.board.id) in text(sim.now(spare))
    assert rows(sim.board) == ["0123 0 1 1,440"]
    assert len(requests(sim, "DELETE")) == 1


@pytest.mark.parametrize(("status", "code"), [(503, 0), (401, 0), (403, 40333), (400, 40001)])
async def test_a_fault_that_is_not_about_the_channel_is_retried_soon(sim, status, code):
    await sim.slash("race", minutes=1)
    await sim.slash("guess", code=(await sim.misses(1))[0])
    for method in ("PATCH", "POST"):
        sim.env.inject_error(method, "/channels/*", status=status, code=code)
    await sim.wait(60)
    assert sim.news() == []
    await sim.restart()
    await sim.wait(5)
    assert ["race is over" in each for each in sim.news()] == [True]
    assert "race is over" in text(sim.board)


async def test_a_channel_that_refuses_is_left_alone_and_then_tried_again(sim):
    await sim.slash("race", minutes=30)
    sim.env.inject_error("PATCH", "/channels/*", status=403, code=50001)
    for code in await sim.misses(3):
        await sim.slash("guess", code=code)
        await sim.wait(60)
    assert len(requests(sim, "PATCH")) == 1
    await sim.wait(300)
    assert len(requests(sim, "PATCH")) == 2
    assert (await sim.record()).shown


async def test_a_channel_that_always_refuses_is_given_up_after_a_day(sim):
    sim.env.inject_error("POST", "/channels/*", status=403, code=50013, times=None)
    await sim.slash("race", minutes=1)
    await sim.slash("guess", code=(await sim.misses(1))[0])
    for _hour in range(40):
        await sim.wait(3600)
    assert await sim.app.store.deliveries.next_due() is None
    assert 2 < sum("/channels/" in each.path for each in requests(sim, "POST")) < 10


async def test_a_private_view_follows_the_others_guesses(sim):
    await sim.slash("crack")
    view = (await sim.click("Guess")).response
    await sim.slash("guess", code=(miss := (await sim.misses(1))[0]), by=sim.other)
    assert miss in text(sim.now(view))


async def test_a_new_private_view_replaces_the_players_last(sim):
    await sim.slash("crack")
    views = [(await sim.click("Guess")).response.id for _ in range(2)]
    shown = [each.id for each in sim.channel.history(viewer=sim.player) if each.flags.ephemeral]
    assert shown == views[1:]


async def test_a_second_start_offers_to_resume_or_end_the_first(sim):
    await sim.slash("start")
    offer = await sim.slash("start")
    assert "already have" in private(offer)
    assert labels(offer.response) == [["Resume", "End it"]]
    await sim.click("End it", on=offer.response)
    assert not (await sim.slash("start")).ephemeral


async def test_a_board_that_is_deleted_again_and_again_waits_for_the_next_move(sim):
    await sim.slash("start")
    for _ in range(4):
        await sim.board.delete()
        await sim.env.settle()
    assert sim.said() == []
    await sim.slash("reply", score="0 1")
    assert len(rows(sim.board)) == 1


async def test_a_race_ends_in_a_channel_that_was_closed_to_the_bot_for_a_moment(sim):
    await sim.slash("race", minutes=1)
    await sim.slash("guess", code=(await sim.misses(1))[0])
    await sim.app.store.set_permission(await sim.record(), False)
    await sim.wait(60)
    assert ["race is over" in each for each in sim.news()] == [True]


async def test_anothers_guess_leaves_a_question_on_a_private_view(sim):
    await sim.slash("crack")
    view = (await sim.click("Guess")).response
    await sim.click("Give up", on=view)
    await sim.slash("guess", code=(await sim.misses(1))[0], by=sim.other)
    assert labels(sim.now(view)) == [["End it", "Keep playing"]]


async def test_a_moderator_with_no_game_is_told_how_to_stop_anothers(sim):
    role = sim.guild.create_role("moderator", permissions=Permissions(manage_messages=True))
    await sim.slash("duel", opponent=sim.other)
    assert "`player`" in private(await sim.slash("stop", by=sim.member("mod", roles=[role])))


async def test_guess_offers_no_game_that_an_erasure_rules_out(sim):
    for command in ("crack", "race"):
        await sim.slash(command, by=sim.other)
    await sim.click("Erase my data", on=(await sim.slash("forget")).response)
    assert "was erased" in private(await sim.slash("guess", code="0123"))
