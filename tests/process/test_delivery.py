"""The cases of delivery that random play seldom meets."""

from time import perf_counter

import pytest

from tests.support import payloads
from tests.support.process import Seat, query, running, until
from tests.support.reading import buttons, rows, text

MENTION = {"mentions": [payloads.BOT]}


def said(words):
    return f"<@{payloads.BOT_ID}> {words}"


def is_quiet(folder):
    return not query(folder, "SELECT 1 FROM games WHERE deliver_at NOTNULL")


def secret(folder):
    return query(folder, "SELECT json_extract(facts, '$.secret') FROM games ORDER BY id DESC")[0][0]


async def test_a_slow_key_does_not_leave_an_old_view(discord, bot):
    seat, other = Seat(discord), Seat(discord, user=101)
    await seat.slash("crack")
    keypad = await seat.click("Guess")
    held = discord.hold("POST", "/callback")
    slow = await seat.send_click("1", keypad)
    await until(lambda: discord.held)
    await other.slash("guess", code="0123")
    held.set()
    assert "0123" not in text(await seat.seen(slow))
    await until(lambda: "0123" in text(discord.messages[int(keypad["id"])]))


async def test_a_board_posted_just_before_a_kill_is_a_harmless_spare(discord, tmp_path):
    seat = Seat(discord)
    async with running(discord, tmp_path):
        discord.fail("POST", "/callback", 502, taken=True)  # so the bot has not learnt its id
        spare = await seat.slash("start")
    async with running(discord, tmp_path):
        await until(lambda: is_quiet(tmp_path))
        live = discord.shown_in(200)[-1]
        assert live["id"] in text(await seat.click("0·1", spare))
        await until(lambda: len(rows(discord.shown_in(200)[-1])) == 1)


@pytest.mark.parametrize("is_deleted", [False, True])
async def test_news_whose_receipt_was_lost_is_not_repeated(discord, bot, tmp_path, is_deleted):
    discord.fail("POST", "/channels/200/messages", 503, taken=True)
    await Seat(discord).slash("duel", opponent=Seat(discord, user=101))
    await until(lambda: discord.news_in(200))
    if is_deleted:
        await discord.delete(max(discord.messages))
    await until(lambda: is_quiet(tmp_path))
    assert (discord.pings, len(discord.news_in(200))) == ([101], 0 if is_deleted else 1)


async def test_a_board_deleted_while_the_bot_was_away_is_replaced_at_the_next_move(discord, bot):
    seat = Seat(discord)
    await discord.delete((await seat.slash("race"))["id"], is_heard=False)
    await seat.slash("guess", code="0123")
    await until(lambda: ["user100" in text(each) for each in discord.shown_in(200)] == [True])


async def test_a_board_deleted_under_a_tap_is_replaced(discord, bot):
    seat = Seat(discord)
    board = await seat.slash("start")
    await discord.delete(board["id"], is_heard=False)
    await seat.send_click("0·1", board)
    await until(lambda: [len(rows(each)) for each in discord.shown_in(200)] == [1])


async def test_a_board_that_is_rate_limited_holds_up_no_ping_and_no_keypad(discord, bot):
    seat, rival = Seat(discord), Seat(discord, user=101)
    board = await seat.slash("duel", opponent=rival)
    await seat.fill("Type it", "1234", board)
    await rival.fill("Accept by typing", "5678", board)
    await until(lambda: "Resign" in buttons(seat.board))
    keypad = int((await rival.click("Guess", seat.board))["id"])
    discord.hold("PATCH", "/channels/200/")  # as when discord.py sleeps through a 429
    await seat.fill("Type it", "5678", await seat.click("Guess"))
    await until(lambda: discord.held and "secret is found" in text(discord.messages[keypad]))
    await rival.fill("Type it", "0123", discord.messages[keypad])
    await until(lambda: "duel is over" in discord.news_in(200)[-1])


@pytest.mark.parametrize("kind", ["foreign", "refusing"])
async def test_a_race_plays_to_its_result_where_the_bot_cannot_post(discord, bot, tmp_path, kind):
    getattr(discord, kind).add(200)
    starter, racer = Seat(discord), Seat(discord, user=101)
    await starter.slash("race")
    await racer.slash("guess", code="0123")
    await until(lambda: kind == "foreign" or "Could not deliver" in (tmp_path / "log").read_text())
    await starter.click("Guess")
    await until(lambda: "user101" in text(starter.board))
    query(tmp_path, "UPDATE games SET deadline = 1")
    await racer.slash("guess", code=secret(tmp_path))
    await until(lambda: query(tmp_path, "SELECT 1 FROM games WHERE outcome NOTNULL"))
    await starter.click("Guess")
    await until(lambda: ["race is over" in each for each in discord.news_in(200)] == [True])
    assert "race is over" in text(starter.board)
    assert len(discord.refused) == (kind == "refusing")


async def test_the_answer_carries_news_that_the_channel_has_just_refused(discord, bot):
    discord.refusing.add(200)
    await Seat(discord).slash("duel", opponent=Seat(discord, user=101))
    await until(lambda: discord.pings == [101])


async def test_a_move_made_in_private_posts_a_fresh_board_where_the_bot_cannot_post(discord, bot):
    seat = Seat(discord, guild=301)
    await seat.slash("crack")
    await seat.fill("Type it", "0123", await seat.click("Guess"))
    await until(lambda: "0123" in text(discord.shown_in(200)[-1]))
    assert discord.refused == []


async def test_mentions_where_the_bot_cannot_send_are_refused_only_once(discord, bot, tmp_path):
    discord.refusing.add(200)
    await Seat(discord).say(said("hello"), **MENTION)
    await until(lambda: "Discord failed" in (tmp_path / "log").read_text())
    for user in range(101, 121):
        await Seat(discord, user=user).say(said("hello"), **MENTION)
    await Seat(discord, channel=201).say(said("hello"), **MENTION)
    await until(lambda: discord.shown_in(201))
    assert [path for path in discord.refused if "/200/" in path] == ["/channels/200/messages"]


async def test_a_ban_is_waited_out(discord, bot, tmp_path):
    discord.banned_until = perf_counter() + 3
    for channel in range(200, 210):
        seat = Seat(discord, user=channel, channel=channel)
        await seat.slash("duel", opponent=Seat(discord, user=101))
        await until(lambda: "has blocked" in (tmp_path / "log").read_text())
    await until(lambda: len(discord.pings) == 10)
    assert len(discord.refused) == 1
    assert "<html" not in (tmp_path / "log").read_text()


async def test_a_backlog_meets_no_429_and_holds_up_no_live_board(discord, tmp_path):
    channels = discord.guilds[300] = list(range(200, 301))
    seats = [Seat(discord, user=channel, channel=channel) for channel in channels]
    async with running(discord, tmp_path):
        for seat in seats:
            await seat.slash("race")
        await until(lambda: is_quiet(tmp_path))
    query(tmp_path, "UPDATE games SET deadline = 1 WHERE channel_id < 300")

    def ended():
        return sum("race is over" in text(seat.board) for seat in seats)

    async with running(discord, tmp_path):
        await until(ended)
        await seats[-1].slash("guess", code="0123")
        await until(lambda: "user300" in text(seats[-1].board))
        assert ended() < 100
        await until(lambda: ended() == 100)
    assert discord.rate_limited == 0


async def test_many_boards_in_one_channel_are_edited_within_its_limit(discord, tmp_path):
    async with running(discord, tmp_path):
        for user in range(100, 106):
            await Seat(discord, user=user).slash("start")
        await until(lambda: is_quiet(tmp_path))
    query(tmp_path, "UPDATE games SET shown = 0, deliver_at = 1")
    async with running(discord, tmp_path):
        await until(lambda: is_quiet(tmp_path))
    assert (len(discord.channel_edits[200]), discord.rate_limited) == (6, 0)


async def test_a_message_that_the_gateway_delivers_twice_is_one_move(discord, bot, tmp_path):
    seat = Seat(discord)
    await seat.slash("crack", lies=1, rules="repeats")
    query(tmp_path, "UPDATE games SET facts = json_set(facts, '$.secret', '9876')")
    message = payloads.typed(next(discord.ids), seat, said("0123"), **MENTION)
    for _ in range(2):
        await discord.dispatch("MESSAGE_CREATE", message, seat.guild)
    await seat.say(said("4567"), **MENTION)
    await until(lambda: "4567" in text(discord.shown_in(200)[-1]))
    assert query(tmp_path, "SELECT json_array_length(turns) FROM games") == [(2,)]


async def test_an_apology_never_takes_the_place_of_a_board(discord, bot):
    seat = Seat(discord)
    await seat.slash("start")
    discord.fail("POST", "/callback", 400, taken=True)
    await seat.click("0·1")
    await until(lambda: any("would not take" in text(m) for m in discord.messages.values()))
    assert "would not take" in text(discord.messages[max(discord.readers)])
