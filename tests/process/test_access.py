"""Ids that no board in front of the player carries, as after a backup is restored."""

import pytest

from tests.support.process import Seat, is_private
from tests.support.reading import game_of, text


async def press(seat, board, action, revision=0):
    data = {"component_type": 2, "custom_id": f"hb:{game_of(board)}:{revision}:{action}:"}
    return await seat.seen(await seat.discord.interact(3, seat, data, board))


async def test_a_live_game_is_never_reviewed(discord, bot):
    seat = Seat(discord)
    await seat.slash("crack")
    await seat.slash("guess", code="0123")
    assert "Finish a game" in text(await press(seat, seat.board, "review", 1))


async def test_a_daily_is_the_clickers_own(discord, bot):
    owner, other = Seat(discord), Seat(discord, user=101)
    await owner.slash("daily")
    await owner.slash("guess", code="0123")
    board = await owner.click("End it", await owner.slash("stop"))
    for action in ("review", "share", "ask-guess"):
        assert "<@100>'s game" in text(await press(other, board, action))


@pytest.mark.parametrize(
    ("command", "elsewhere"), [("crack", {"channel": 201}), ("daily", {"guild": 301})]
)
async def test_a_button_works_only_where_its_game_is(discord, bot, command, elsewhere):
    board = await Seat(discord).slash(command)
    refusal = await press(Seat(discord, **elsewhere), board, "ask-guess")
    assert is_private(refusal)
    assert "no longer stored" in text(refusal)


async def test_a_button_that_no_longer_exists_redraws_its_board(discord, bot):
    seat = Seat(discord)
    board = await seat.slash("crack")
    for action in ("undo", "replace"):
        assert await press(seat, board, action) == board
    assert "no such move" in text(await press(seat, board, "UNDO"))


async def test_a_malformed_id_is_refused_like_any_other(discord, bot):
    seat = Seat(discord)
    board = await seat.slash("start")
    for end in ("score:", "score:123", "pick:", "correct:1", "key:", "key:12", "score:１２"):
        data = {"component_type": 2, "custom_id": f"hb:{game_of(board)}:0:{end}"}
        assert "no such move" in text(await seat.seen(await discord.interact(3, seat, data, board)))


async def test_an_open_riddle_is_explained_only_to_those_who_have_finished(discord, bot):
    seat = Seat(discord)
    assert "Finish the riddle" in text(await press(seat, await seat.slash("riddle"), "explain"))
