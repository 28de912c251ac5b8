"""Every mode, wherever the application can be used."""

from dataclasses import replace

import pytest

from tests.support.process import Seat, is_private, query, running, until
from tests.support.reading import buttons, guess_on, text

PLACES = {
    "channel": {},
    "thread": {"channel": 250, "parent": 200},
    "dm": {"guild": None, "channel": 100},
    "group-dm": {"guild": None, "channel": 260, "group_dm": True},
    "no-member": {"guild": 301, "channel": 270},
}


def secret(folder):
    either = "coalesce(json_extract(facts, '$.opponent_secret'), json_extract(facts, '$.secret'))"
    return query(folder, f"SELECT {either} FROM games ORDER BY id DESC")[0][0]


@pytest.mark.parametrize(
    ("supported", "types", "contexts"), [("01", [0, 1], [0, 1, 2]), ("0", [0], [0, 1])]
)
async def test_it_registers_what_the_application_supports(
    discord, tmp_path, supported, types, contexts
):
    discord.application["integration_types_config"] = {kind: {} for kind in supported}
    async with running(discord, tmp_path):
        [command] = discord.commands[0]
    assert (command["integration_types"], command["contexts"]) == (types, contexts)


async def test_every_mode_in_every_place(discord, bot, tmp_path):
    for number, (name, place) in enumerate(PLACES.items()):
        seat = Seat(discord, user=110 + number, **place)
        await seat.slash("start")
        await seat.slash("reply", score="0 1")
        await seat.slash("undo")
        await seat.play_out("9876")
        await seat.slash("crack")
        await seat.slash("show")
        assert "cracked it" in text(await seat.fill("Type it", secret(tmp_path)))
        if seat.guild:
            board = await seat.slash("daily")
            assert "cracked it" in text(await seat.fill("Type it", secret(tmp_path), board))
        seat.user += 10  # to stay under the rate limit
        rival = replace(seat, user=seat.user + 10, board_id=None)
        if name == "dm":
            assert "Only you and I" in text(await seat.slash("duel", opponent=rival))
            continue
        await seat.slash("duel", opponent=rival)
        await until(lambda rival=rival: discord.pings[-1:] == [rival.user])
        await rival.fill("Accept by typing", "5678", seat.board)
        await seat.slash("show")
        await seat.fill("Type it", "1234")
        await seat.fill("Type it", "5678")
        assert "wins" in text(await rival.slash("guess", code="0123"))
        await until(lambda seat=seat: "duel is over" in discord.news_in(seat.channel)[-1])
    assert discord.refused == []


async def test_a_response_forced_private_holds_nothing_that_others_wait_for(discord, bot, tmp_path):
    seat = Seat(discord, **PLACES["no-member"], hidden=True)
    for command, options in [("crack", {}), ("duel", {"opponent": replace(seat, user=101)})]:
        board = int((await seat.slash(command, **options))["id"])
        await until(lambda board=board: "to you alone" in text(discord.messages[board]))
        await until(lambda: query(tmp_path, "SELECT * FROM games") == [])
    board = await seat.slash("start")
    assert "\n1 " in text(await seat.click("0·1", board))


async def test_an_old_board_that_cannot_be_deleted_only_leads_to_the_game(discord, bot, tmp_path):
    seat = Seat(discord, **PLACES["no-member"])
    old = await seat.slash("start")
    latest = await seat.slash("reply", score="0 1")
    assert guess_on(text(await seat.click("0·2", old))) == guess_on(text(latest))
    assert query(tmp_path, "SELECT revision FROM games") == [(1,)]
    assert discord.refused == []


async def test_forms_and_stale_buttons_outlive_a_restart_in_every_mode(discord, tmp_path):
    seats = [Seat(discord, user=100 + n, channel=200 + n) for n in range(4)]
    think, crack, duel, daily = seats
    async with running(discord, tmp_path):
        stale = [await think.slash("start", rules="quick"), await crack.slash("crack")]
        stale += [await duel.slash("duel"), await daily.slash("daily")]
        query(
            tmp_path,
            "UPDATE games SET facts = json_set(facts, '$.secret', '9876') WHERE channel_id % 2",
        )
        while think.is_asked:
            await think.click("0·0")
        await duel.fill("Type it", "9876")
        boards = [think.board, await crack.fill("Type it", "0123"), duel.board]
        boards.append(await daily.fill("Type it", "0123", stale[3]))
        labels = ["Type it"] * 4
        forms = [await s.click(label, b) for s, label, b in zip(seats, labels, boards, strict=True)]
    async with running(discord, tmp_path):
        before = query(tmp_path, "SELECT revision FROM games")
        assert "Reveal" in buttons(await think.click("0·1", stale[0]))
        assert "custom_id" in await crack.click("Type it", stale[1])
        assert "Guess" in buttons(await duel.click("Cancel", stale[2]))
        assert "Enter" in buttons(await daily.click("Give up for today", stale[3]))
        assert query(tmp_path, "SELECT revision FROM games") == before
        for seat, form, board in zip(seats, forms, boards, strict=True):
            code = "456" if seat is think else "4567"
            assert code in text(await seat.seen(await seat.send_form(form, code, board)))


async def test_forget_reaches_every_server_and_mode(discord, bot, tmp_path):
    me = 777_000_111
    for place in PLACES.values():
        seat = Seat(discord, user=me, **place)
        await seat.slash("start")
        await seat.slash("crack")
        await seat.slash("daily")
    seat, rival = Seat(discord, user=me, channel=201), Seat(discord, channel=201)
    await seat.slash("duel", opponent=rival)
    await seat.fill("Type it", "1234")
    await rival.fill("Accept by typing", "5678")
    assert is_private(await seat.click("Erase my data", await seat.slash("forget")))
    await until(lambda: "resigned" in text(discord.shown_in(201)[-1]))
    assert not any(str(me).encode() in f.read_bytes() for f in tmp_path.glob("hitblow.db*"))
    assert query(tmp_path, "SELECT DISTINCT player FROM seats") == [(100,)]
    assert discord.refused == []


async def test_a_race_catches_up_on_a_click(discord, tmp_path):
    racer = Seat(discord, channel=201, guild=301)
    async with running(discord, tmp_path):
        await racer.slash("race")
        await until(lambda: query(tmp_path, "SELECT * FROM games WHERE shown"))
    async with running(discord, tmp_path):
        await racer.fill("Type it", "1234")
        await until(lambda: "user100" in text(racer.board))
        assert "1234" not in text(racer.board)
    query(tmp_path, "UPDATE games SET deadline = 1")
    async with running(discord, tmp_path):
        await until(lambda: query(tmp_path, "SELECT * FROM games WHERE outcome NOTNULL"))
        await racer.click("Type it")
        await until(lambda: "race is over" in text(racer.board))
        await until(lambda: discord.news_in(201))
    assert discord.refused == []
