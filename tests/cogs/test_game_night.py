import pytest

from tests.support.reading import buttons, labels, private, text


async def lobby(sim, **options):
    await sim.slash("race", minutes=1, **options)
    own = (await sim.press(":join", by=sim.other)).response
    await sim.press(":begin")
    return own


async def find(sim, by, misses=0):
    for code in [*await sim.misses(misses), await sim.secret()]:
        await sim.slash("guess", code=code, by=by)


async def wins(sim):
    return text((await sim.click("Wins", on=(await sim.slash("top")).response)).response)


async def give_up(sim, own, by):
    await sim.press(":give-up", own, by)
    return await sim.press(":give-up:1", own, by)


def last_news(sim):
    return [each for each in sim.channel.history() if each.content][-1]


async def test_a_series_runs_itself_across_a_restart(sim):
    await sim.slash("race", rounds=2, minutes=1)
    assert "No round is running" in private(await sim.slash("guess", code="0123"))
    own = (await sim.press(":join", by=sim.other)).response
    assert "Joined: player, other" in text(sim.board)
    assert "opened the lobby" in private(await sim.press(":begin", by=sim.other))
    await sim.press(":begin")
    await sim.tap(first := await sim.secret(), own, sim.other)
    assert len(sim.news()) == 1
    await find(sim, sim.player, misses=2)
    news = sim.news()[-1]
    ranking = (
        "#1 other: 1 guess\n#2 player: 3 guesses\n**Total in this series**\n#1 other: 12 stars"
    )
    assert news.startswith(f"Round 1 of 2 is over.\nMy secret was {first}.\n{ranking}")
    assert "so far" not in text(sim.now(own, sim.other))

    await sim.restart()
    await sim.wait(15)
    assert "Round 2 of 2" in text(sim.board)
    await find(sim, late := sim.member("late"))
    await find(sim, sim.player, misses=1)
    await sim.wait(60)
    assert sim.news()[-1].startswith("The race is over. 🏆 player wins!")
    assert "#1 player: 21 stars\n#2 late: 12 stars\n#3 " in sim.news()[-1]
    assert sorted(sim.pinged()[-3:]) == [sim.player.id, sim.other.id, late.id]
    assert "#1 player: 1 win\n" in await wins(sim)


async def test_an_ending_reaches_the_private_boards(sim):
    own = await lobby(sim, rounds=1)
    await sim.tap(await sim.secret(), own, sim.other)
    await sim.wait(60)
    assert "Your place: 1" in text(sim.now(own, sim.other))
    assert "<t:" not in text(sim.now(own, sim.other))


async def test_an_idle_lobby_or_an_empty_round_ends_it(sim):
    await sim.press(":home:race", await sim.home())
    await sim.wait(30 * 60)
    assert "never started" in sim.news()[-1]
    await lobby(sim, rounds=5)
    await sim.wait(60)
    assert "Nobody found" in sim.news()[-1]
    await sim.click("Play again")
    assert "Round 1 of 5" in text(sim.board)
    assert labels(sim.board) == [["Join", "Start", "Leave"]]


async def test_a_racer_who_wanders_off_holds_up_one_round_only(sim):
    await lobby(sim, rounds=2)
    await find(sim, sim.player)
    for seconds in (60, 15):
        await sim.wait(seconds)
    await find(sim, sim.player)
    assert "player wins" in sim.news()[-1]


async def test_stopping_while_ahead_gains_nothing(sim):
    await sim.slash("race")
    await sim.slash("guess", code=(await sim.misses(1))[0], by=sim.other)
    await find(sim, sim.player)
    question = await sim.slash("stop")
    assert "Others have guessed" in private(question)
    await sim.click("End it", on=question.response)
    assert "nobody wins" in sim.news()[-1]
    assert "Nobody has won" in await wins(sim)


async def test_a_series_stopped_in_a_break_has_no_winner(sim):
    await lobby(sim, rounds=2)
    for racer in (sim.player, sim.other):
        await find(sim, racer)
    await sim.stop()
    assert "Nobody has won" in await wins(sim)


async def test_stop_asks_which_game(sim):
    await sim.slash("daily")
    await sim.slash("crack")
    which = (await sim.slash("stop")).response
    assert labels(which) == [["Daily: 2026-01-01", "You guess"]]
    assert "counts as a loss" in private(await sim.click("Daily: 2026-01-01", on=which))
    assert (await sim.record()).game.outcome is None
    await sim.click("You guess", on=(await sim.slash("stop")).response)
    assert "was stopped" in text(sim.board)


async def test_joining_redraws_nobody_elses_view(sim):
    await lobby(sim, rounds=2)
    before = len(sim.env.http_requests)
    await sim.press(":join", by=sim.member("late"))
    assert not [r for r in sim.env.http_requests[before:] if "/webhooks/" in r.path]


async def test_people_can_leave_a_lobby_and_anyone_can_then_start_it(sim):
    await sim.slash("race", rounds=1)
    own = (await sim.press(":join", by=sim.other)).response
    await sim.press(":leave", own, sim.other)
    assert "Joined: player\n" in text(sim.board)
    assert labels(sim.now(own, sim.other)) == [["Join"]]
    await sim.press(":join", own, sim.other)
    await sim.press(":leave")
    assert "Anyone can start it" in text(sim.board)
    assert sim.news()[-1].startswith(f"{sim.other.mention}, the lobby is now yours")
    assert sim.pinged() == [sim.other.id]
    await sim.press(":begin", by=sim.other)
    await find(sim, sim.other)
    assert "other wins" in sim.news()[-1]


async def test_a_lobby_that_everyone_has_left_closes_without_a_word(sim):
    await sim.slash("race", rounds=1)
    await sim.press(":leave")
    assert "never started" in text(sim.board)
    assert sim.news() == []


async def test_anyone_can_start_a_lobby_after_two_minutes(sim):
    await sim.slash("race", rounds=1)
    await sim.wait(119)
    assert "first two minutes" in private(await sim.press(":begin", by=sim.other))
    await sim.wait(1)
    await sim.press(":begin", by=sim.other)
    assert (await sim.record()).game.looking == [sim.player.id, sim.other.id]


async def test_joining_does_not_keep_a_lobby_open(sim):
    await sim.slash("race", rounds=1)
    await sim.wait(29 * 60)
    await sim.press(":join", by=sim.other)
    await sim.wait(60)
    assert "never started" in text(sim.board)


async def test_end_it_still_ends_a_lobby(sim):
    await sim.slash("race", rounds=1)
    await sim.press(":join", by=sim.other)
    await sim.click("End it", on=(await sim.slash("race")).response)
    assert (await sim.record()).game.outcome == "stopped"


async def test_a_lobby_and_a_crack_do_not_block_each_other(sim):
    await sim.slash("race", rounds=1)
    waiting = sim.board
    await sim.slash("crack")
    await sim.slash("guess", code=(miss := (await sim.misses(1))[0]))
    assert f"1 {miss}" in text(sim.board)
    await sim.press(":begin", waiting)
    assert "has begun" in sim.news()[-1]


async def test_nobody_waits_for_a_racer_who_gives_up(sim):
    own = await lobby(sim, rounds=2)
    await find(sim, sim.player)
    await give_up(sim, own, sim.other)
    assert "Round 1 of 2 is over" in sim.news()[-1]
    assert "Did not find it: other" in sim.news()[-1]
    await sim.wait(15)
    assert "Enter" in buttons(sim.now(own, sim.other))


async def test_nobody_waits_for_a_racer_who_is_forgotten(sim):
    await lobby(sim, rounds=2)
    await find(sim, sim.player)
    await sim.click("Erase my data", sim.other, (await sim.slash("forget", by=sim.other)).response)
    assert "Round 1 of 2 is over" in sim.news()[-1]
    await sim.wait(15)
    assert "Round 2 of 2 has begun" in sim.news()[-1]


async def test_a_dropped_racer_is_told_and_can_join_again(sim):
    own = await lobby(sim, rounds=2)
    await find(sim, sim.player)
    await sim.wait(60)
    assert "must tap Join to play on: other" in sim.news()[-1]
    assert labels(last_news(sim)) == [["Join", "Review"]]
    await sim.wait(15)
    assert "no longer waits for you" in text(sim.now(own, sim.other))
    await sim.press(":join", own, sim.other)
    await find(sim, sim.player)
    assert (await sim.record()).game.looking == [sim.other.id]


@pytest.mark.parametrize("way_in", ["Guess", "Type it"])
async def test_a_round_waits_for_a_latecomer_who_is_entering_a_guess(sim, way_in):
    await lobby(sim, rounds=1)
    await sim.click(way_in, by=(late := sim.member("late")))
    for racer in (sim.player, sim.other):
        await find(sim, racer)
    assert (await sim.record()).game.looking == [late.id]


async def test_a_guess_begun_in_one_round_is_not_scored_in_the_next(sim):
    await lobby(sim, rounds=2)
    await sim.slash("guess", code=(await sim.misses(1))[0], by=sim.other)
    own = (await sim.click("Guess", by=sim.other)).response
    for digit in "4567":
        await sim.press(f":key:{digit}", own, sim.other)
    await sim.slash("daily")
    which = (await sim.slash("guess", code="4567")).response
    form = await sim.click("Type it")
    for seconds in (60, 15):
        await sim.wait(seconds)
    assert "`_ _ _ _`" in text(sim.now(own, sim.other))
    assert "round is over" in private(await sim.player.submit_modal(form, {"code": "4567"}))
    assert "round is over" in private(await sim.click("Race", on=which))
    assert "round is over" in private(await sim.press(":enter", own, sim.other))
    [race] = await sim.app.store.live(sim.channel.id)
    assert (race.game.round, race.game.racers) == (2, {})


async def test_each_round_begins_with_a_message_that_has_guess_on_it(sim):
    await lobby(sim, rounds=2)
    for number, order in enumerate([(sim.player, sim.other), (sim.other, sim.player)], 1):
        begun = last_news(sim)
        assert begun.content.startswith(f"Round {number} of 2")
        assert "Enter" in buttons((await sim.click("Guess", on=begun)).response)
        for racer in order:
            await find(sim, racer)
        await sim.wait(15)
    assert "other wins!\n**Round 2 of 2**\nMy secret" in sim.news()[-1]
    assert "#1 other: 24 stars\n#2 player: 24 stars\n-# A tie goes to" in sim.news()[-1]
    assert "<t:" not in "".join(sim.news())


async def test_a_rounds_result_is_told_though_the_next_round_has_begun(sim):
    await lobby(sim, rounds=2)
    await find(sim, sim.player)
    await sim.slash("guess", code=(await sim.misses(1))[0], by=sim.other)
    sim.env.inject_error("POST", f"/channels/{sim.channel.id}/messages", status=503)
    await sim.wait(60)
    await sim.wait(15)
    assert [each.split("\n")[0] for each in sim.news()[1:]] == [
        "Round 1 of 2 is over.",
        "Round 2 of 2 has begun!",
    ]


async def test_a_refusal_on_the_rounds_message_does_not_make_it_the_board(sim, monkeypatch):
    await lobby(sim, rounds=1)
    monkeypatch.setattr("hitblow.games.race.MOST_RACERS", 2)
    [begun] = [each for each in sim.channel.history() if each.content]
    assert "full" in private(await sim.click("Guess", sim.member("late"), begun))
    assert (await sim.record()).message_id != begun.id


async def test_give_up_asks_first_and_keep_playing_brings_the_keypad_back(sim):
    own = await lobby(sim, rounds=2)
    await sim.press(":key:4", own, sim.other)
    await sim.press(":give-up", own, sim.other)
    assert labels(sim.now(own, sim.other)) == [["Give up", "Leave", "Keep playing"]]
    await sim.press(":stay:", own, sim.other)
    assert "4 _ _ _" in text(sim.now(own, sim.other))
    assert (await sim.record()).game.gave_up == ()


async def test_no_round_waits_for_a_racer_who_has_left(sim):
    await lobby(sim, rounds=3)
    await find(sim, sim.other)
    await sim.press(":leave", by=sim.other)
    for number in (1, 2):
        await find(sim, sim.player, misses=1)
        assert sim.news()[-1].startswith(f"Round {number} of 3 is over")
        assert sim.other.mention not in sim.news()[-1]
        await sim.wait(15)
    await sim.press(":leave")
    assert "player wins" in sim.news()[-1]
    assert "#2 other: 12 stars" in sim.news()[-1]


async def test_each_new_owner_is_told_and_so_is_the_start(sim):
    await sim.slash("race", rounds=1)
    people = [sim.player, sim.other, sim.member("third"), sim.member("fourth")]
    for person in people[1:]:
        await sim.press(":join", by=person)
    for person in people[:2]:
        await sim.press(":leave", by=person)
    await sim.click("Start", people[2], last_news(sim))
    assert "has begun" in sim.news()[-1]
    assert sim.pinged() == [person.id for person in people[1:]]


async def test_each_round_that_a_racer_guessed_in_can_be_reviewed(sim):
    await lobby(sim, rounds=3)
    secrets = []
    for number in (1, 2, 3):
        secrets.append(await sim.secret())
        await find(sim, sim.player)
        if number < 3:
            await find(sim, sim.other)
        else:
            await give_up(sim, (await sim.click("Guess", sim.other)).response, sim.other)
        if number == 1:
            first = last_news(sim)
            assert secrets[0] in private(await sim.click("Review", on=first))
        await sim.wait(15)
    latest = await sim.click("Review", sim.other, last_news(sim))
    assert secrets[1] in private(latest)
    assert secrets[0] in private(await sim.click("Round 1", sim.other, latest.followups[-1]))
    assert secrets[1] in private(await sim.slash("review", by=sim.other))
    assert "no guesses of yours" in private(await sim.click("Review", sim.member("late"), first))


async def test_a_place_in_a_series_says_that_it_is_the_rounds(sim):
    own = await lobby(sim, rounds=2)
    await sim.tap(await sim.secret(), own, sim.other)
    await find(sim, sim.player)
    assert "Your place in this round: 1" in text(sim.now(own, sim.other))


async def test_give_up_from_an_earlier_round_loses_nothing(sim):
    own = await lobby(sim, rounds=2)
    await sim.tap((await sim.misses(1))[0], own, sim.other)
    await sim.restart()
    for seconds in (60, 15):
        await sim.wait(seconds)
    assert "round is over" in private(await sim.press(":give-up", own, sim.other))
    assert (await sim.record()).game.gave_up == ()


async def test_a_starter_who_has_left_cannot_stop_the_race(sim):
    await sim.slash("race", rounds=1)
    await sim.press(":join", by=sim.other)
    await sim.press(":leave")
    assert "who started it" in private(await sim.slash("stop"))


async def test_a_racers_typed_guess_is_not_spent_on_a_crack(sim):
    await lobby(sim, rounds=1)
    await sim.slash("crack", by=sim.member("third"))
    await sim.player.send(sim.channel, f"{sim.bot.user.mention} 0123")
    assert (await sim.record()).game.turns == ()
    assert "Race!" in text((await sim.slash("show")).response)
