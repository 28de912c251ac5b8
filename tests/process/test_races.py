import asyncio
from dataclasses import replace

import pytest
from discord.utils import time_snowflake, utcnow

from tests.support.payloads import subcommand
from tests.support.process import Seat, is_private, query, until
from tests.support.reading import buttons, rows, text


async def together(seats, sends):
    exchanges = [await send for send in sends]
    return await asyncio.gather(*(s.seen(e) for s, e in zip(seats, exchanges, strict=True)))


@pytest.mark.parametrize("options", [{}, {"length": 5}], ids=["book", "search"])
async def test_a_double_tap_counts_once(discord, bot, options):
    seat = Seat(discord)
    await seat.slash("start", **options)
    board = seat.board
    answers = await together([seat] * 5, [replace(seat).send_click("0·1", board) for _ in range(5)])
    answers.append(await seat.click("0·1", board))
    assert len({text(answer) for answer in answers}) == 1
    assert len(rows(seat.board)) == 1


async def test_a_reply_sent_twice_counts_once(discord, bot, tmp_path):
    seat = Seat(discord)
    await seat.slash("start")
    await seat.click("0·2")
    await until(lambda: query(tmp_path, "SELECT revision, shown FROM games") == [(1, 1)])
    held = discord.hold("POST", "/callback")
    first = await seat.send_slash("reply", score="0 1")
    await until(lambda: discord.held)  # saved, but not yet shown
    await seat.slash("reply", score="0 1")
    held.set()
    await seat.seen(first)
    assert len(rows(await seat.slash("show"))) == 2


@pytest.mark.parametrize("options", [{}, {"length": 5}], ids=["book", "search"])
async def test_starts_at_once_give_one_game(discord, bot, options):
    seats = [Seat(discord) for _ in range(5)]
    await together(seats, [seat.send_slash("start", **options) for seat in seats])

    def shown():
        return sorted((is_private(m), "Is it" in text(m)) for m in discord.messages.values())

    await until(lambda: shown() == [(False, True)] + [(True, False)] * 4)


async def test_many_channels_play_at_once(discord, bot):
    async def play(n):
        seat = Seat(discord, user=100 + n, channel=200 + n)
        await seat.slash("start", rules="repeats")
        await seat.play_out(f"{n * 199:04}")

    await asyncio.gather(*map(play, range(50)))


async def test_a_book_move_does_not_queue_behind_searches(discord, bot):
    heavy = [Seat(discord, user=100 + n, channel=200 + n) for n in range(12)]
    light = heavy.pop()
    await light.slash("start")
    options = {"secret": "90909", "length": 5, "repeats": True}
    searches = [await seat.send_slash("watch", **options) for seat in heavy]
    await light.answer("9876")
    assert not all(search.answer.done() for search in searches)


async def test_guesses_at_once_all_count_and_end_on_one_board(discord, bot, tmp_path):
    seats = [Seat(discord, user=100 + n) for n in range(6)]
    board = await seats[0].slash("crack", rules="repeats")
    query(tmp_path, "UPDATE games SET facts = json_set(facts, '$.secret', '9876')")
    sends = []
    for n, seat in enumerate(seats):
        seat.board_id = int(board["id"])
        if n % 2:
            sends.append(seat.send_form(await seat.click("Type it"), str(n) * 4))
        else:
            sends.append(seat.send_slash("guess", code=str(n) * 4))
    discord.fail("POST", "/callback", 429)  # which holds an early drawing back
    for send in sends:
        await send

    def guessers():
        return [text(m).count("<@") for m in discord.messages.values() if buttons(m)]

    await until(lambda: guessers() == [6])


async def test_a_reply_that_crossed_with_the_next_board_does_not_answer_it(discord, bot, tmp_path):
    seat = Seat(discord)
    sent_early = int((await seat.slash("start"))["id"]) + 1
    await until(lambda: time_snowflake(utcnow()) > sent_early)
    await seat.slash("reply", score="0 1")
    await until(lambda: query(tmp_path, "SELECT message_id FROM games") == [(seat.board_id,)])
    late = await discord.interact(2, seat, subcommand("reply", {"score": "0 1"}), number=sent_early)
    assert "had not seen" in text(await seat.seen(late))


async def test_a_reply_does_not_answer_a_guess_whose_edit_is_being_retried(discord, bot):
    seat = Seat(discord)
    await seat.slash("start")
    discord.fail("POST", "/callback", 503, times=2)
    await seat.send_click("0·1")
    await until(lambda: discord.requests["POST"] == 3)
    assert len(rows(await seat.slash("reply", score="0 1"))) == 1


async def test_a_cheap_search_does_not_queue_behind_heavy_ones(discord, bot):
    light, *heavy = [Seat(discord, user=100 + n, channel=200 + n) for n in range(12)]
    options = {"secret": "90909", "length": 5, "repeats": True}
    searches = [await seat.send_slash("watch", **options) for seat in heavy]
    await light.slash("watch", secret="123", length=3, digits="1-8")
    assert not any(search.answer.done() for search in searches[-5:])


async def test_a_hundred_racers_guess_at_once(bot, discord):
    racers = [Seat(discord, user=1000 + number) for number in range(100)]
    await racers[0].slash("race")
    boards = await asyncio.gather(*(racer.slash("guess", code="1234") for racer in racers))
    assert all("Your race" in text(board) for board in boards)
    await until(lambda: text(discord.shown_in(200)[0]).count("user") == 100)
    edits = discord.channel_edits[200]
    assert (len(edits) < 10, discord.rate_limited) == (True, 0)
    assert "full" in text(await Seat(discord).slash("guess", code="1234"))


async def test_keys_tapped_ahead_of_the_drawing_all_count_in_order(discord, bot, tmp_path):
    seat = Seat(discord)
    board = await seat.slash("daily")
    query(tmp_path, "UPDATE games SET facts = json_set(facts, '$.secret', '9876')")
    held = discord.hold("POST", "/callback")
    labels = ["1", "1", "5", "Erase", "2", "3", "4", "Enter", "7"]
    taps = [await replace(seat).send_click(label, board) for label in labels]
    await until(lambda: discord.held)
    held.set()
    await until(lambda: all(tap.acknowledged_in for tap in taps))
    await until(lambda: "`7 _ _ _`" in text(discord.messages[int(board["id"])]))
    await until(lambda: rows(discord.messages[int(board["id"])]) == ["1234 0 0 360"])


async def test_riddles_started_at_once_stop_at_the_limit(discord, bot, tmp_path):
    seats = [Seat(discord, user=100 + n) for n in range(30)]
    await together(seats, [seat.send_slash("riddle") for seat in seats])
    await until(lambda: sum("its limit" in text(m) for m in discord.messages.values()) == 5)
    assert query(tmp_path, "SELECT count(*) FROM games") == [(25,)]
