import pytest

from tests.support.reading import labels, private, rows, text


async def test_a_race_across_a_restart(sim):
    await sim.slash("race", minutes=2)
    secret, [miss] = await sim.secret(), await sim.misses(1)
    assert "<t:1767225720:R>" in text(sim.board)
    own = (await sim.fill("Type it", miss)).response
    assert own.ephemeral
    assert rows(own)[0].startswith(miss)
    assert "You found it" in private(await sim.slash("guess", code=secret, by=sim.other))
    assert "#1 other: 1 guess" in text(sim.board)
    assert "**Still looking**\n1 guess: player" in text(sim.board)
    await sim.restart()
    await sim.click("Guess", by=(slow := sim.member("slow")))
    assert "Your place so far: 2" in private(await sim.fill("Type it", secret, on=own))
    assert "Finish a" in private(await sim.slash("review"))
    await sim.wait(119)
    said = text(sim.board).replace("1767225720", "").replace(sim.player.mention, "")
    assert secret not in said.replace(sim.other.mention, "")

    await sim.wait(1)
    assert len(sim.said()) == 1
    assert f"My secret was {secret}.\nI would have needed" in text(sim.board)
    [news] = sim.news()
    winner = sim.other.mention  # whose name was lost in the restart
    assert news.startswith(f"The race is over. 🏆 {winner} wins!\nMy secret was {secret}.\n#1 ")
    assert sorted(sim.pinged()) == [sim.player.id, sim.other.id, slow.id]
    figures = await sim.click("Figures", on=(await sim.click("Review")).followups[-1])
    assert miss in private(figures)
    assert f"hunt for {secret}" in private(await sim.slash("review", by=sim.other))
    assert "no guesses of yours" in private(await sim.click("Review", by=sim.member("onlooker")))


async def test_a_guess_after_the_deadline_is_refused_before_the_loop_notices(sim):
    await sim.slash("race")
    await sim.env.advance_time(300)
    assert "over" in private(await sim.slash("guess", code=await sim.secret()))


async def test_a_long_race_is_never_idle(sim):
    await sim.slash("race", minutes=60)
    await sim.wait(45 * 60)
    assert "join in" in private(await sim.slash("race", by=sim.other))


async def test_no_help_and_no_typing(sim):
    await sim.slash("race", by=sim.other)
    await sim.player.send(sim.channel, f"{sim.bot.user.mention} 0123")
    assert "Guesses go in private" in text(sim.board)
    assert not (await sim.record()).game.racers
    await sim.slash("guess", code="0123")
    assert "only for" in private(await sim.slash("hint"))
    assert "who started it" in private(await sim.slash("stop"))
    await sim.stop(by=sim.other)
    assert labels(sim.board) == [["Play again", "Review", "More games"]]


async def test_a_look_at_ones_own_guesses_edits_nothing(sim):
    await sim.slash("race")
    await sim.slash("guess", code="0123")
    await sim.click("Guess")
    assert sum(request.method == "PATCH" for request in sim.env.http_requests) == 1


@pytest.mark.sim(scheduled=True)
async def test_the_scheduler_ends_a_race_on_the_second(sim):
    await sim.wait(7)
    await sim.slash("race", minutes=1)
    await sim.wait(59)
    assert "race is over" not in text(sim.board)
    await sim.wait(1)
    assert "race is over" in text(sim.board)


async def test_a_race_earns_a_win_and_no_points(sim):
    await sim.slash("race")
    for racer in (sim.other, sim.player):
        assert sim.news() == []
        await sim.slash("guess", code=await sim.secret(), by=racer)
    assert "other wins" in sim.news()[0]  # at once, as everyone has finished
    top = (await sim.slash("top", period="last-week")).response
    await sim.press(":wins:last_week", top)
    assert "#1 other: 1 win\n" in text(sim.now(top))
    assert "player has no wins yet" in text(sim.now(top))
    await sim.click("Points", on=sim.now(top))
    assert "last week" in text(sim.now(top))
    assert "Nobody has points" in text((await sim.slash("top")).response)
    assert "#1" not in text((await sim.slash("stats")).response)


async def test_play_again_starts_as_the_last_race_did(sim):
    await sim.slash("race")
    await sim.slash("guess", code=await sim.secret())
    await sim.click("Play again")
    assert labels(sim.board) == [["Guess", "Type it", "Join", "Leave"]]


async def test_a_racer_who_is_out_of_guesses_is_not_still_looking(sim):
    await sim.slash("race", by=sim.other)
    for miss in await sim.misses(12):
        await sim.slash("guess", code=miss)
    await sim.wait(5)
    assert "**Did not find it**\n12 guesses" in text(sim.board)


async def test_a_racers_guess_is_never_published_in_their_duel(sim):
    await sim.start_duel()
    await sim.slash("race", by=sim.other)
    question = await sim.slash("guess", code=await sim.secret())
    assert labels(question.response) == [["Duel", "Race"]]
    assert "You found it" in private(await sim.click("Race", on=question.response))


async def test_review_passes_over_a_race_that_the_player_did_not_run(sim):
    await sim.slash("daily")
    await sim.slash("guess", code=(secret := await sim.secret()))
    await sim.slash("race", by=sim.other)
    await sim.slash("guess", code="0123", by=sim.other)
    await sim.wait(300)
    assert f"hunt for {secret}" in private(await sim.slash("review"))


async def test_a_race_ends_on_time_among_many_dailies(sim):
    for number in range(21):
        await sim.slash("daily", by=sim.member(f"sleeper{number}"))
    await sim.wait(24 * 3600 + 29 * 60)
    await sim.slash("race", minutes=2)
    await sim.wait(120)
    assert "race is over" in text(sim.board)


async def test_review_finds_the_players_crack_behind_anothers_race(sim):
    await sim.slash("crack")
    await sim.slash("guess", code=(secret := await sim.secret()))
    await sim.slash("race", by=sim.other)
    await sim.slash("guess", code="0123", by=sim.other)
    await sim.wait(300)
    assert f"hunt for {secret}" in text((await sim.slash("review")).response)
