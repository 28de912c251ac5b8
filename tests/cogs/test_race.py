from tests.support.reading import labels, private, rows, text


async def test_a_race_across_a_restart(sim):
    await sim.slash("race", minutes=2)
    secret, [miss] = await sim.secret(), await sim.misses(1)
    assert "<t:1767225720:R>" in text(sim.board)
    own = (await sim.fill("Guess", miss)).response
    assert own.ephemeral
    assert rows(own)[0].startswith(miss)
    assert "You found it" in private(await sim.slash("guess", code=secret, by=sim.other))
    assert f"#1 {sim.other.mention}: 1 guess" in text(sim.board)
    assert f"**Still looking**\n1 guess: {sim.player.mention}" in text(sim.board)
    await sim.restart()
    assert "Your place: 2" in private(await sim.fill("Guess", secret, on=own))
    assert "Finish a" in private(await sim.slash("review"))
    await sim.wait(119)
    said = text(sim.board).replace("1767225720", "").replace(sim.player.mention, "")
    assert secret not in said.replace(sim.other.mention, "")

    await sim.wait(1)
    assert len(sim.said()) == 1
    assert f"Time is up.\nMy secret was {secret}.\nI would have needed" in text(sim.board)
    assert f"`1 {miss}" in private(await sim.click("Review"))
    assert f"`1 {secret}" in private(await sim.slash("review", by=sim.other))
    assert "Finish a" in private(await sim.click("Review", by=sim.member("onlooker")))
    top = text((await sim.slash("top")).response)
    assert f"#1 {sim.other.mention}: 12 points" in top
    assert f"Your place: #2 {sim.player.mention}: 11 points" in top


async def test_a_guess_after_the_deadline_is_refused_before_the_loop_notices(sim):
    await sim.slash("race")
    await sim.env.advance_time(300)
    assert "over" in private(await sim.slash("guess", code=await sim.secret()))


async def test_a_long_race_is_never_idle(sim):
    await sim.slash("race", minutes=60)
    await sim.wait(45 * 60)
    assert "join in" in private(await sim.slash("crack", by=sim.other))


async def test_no_help_and_no_typing(sim):
    await sim.slash("race", by=sim.other)
    await sim.player.send(sim.channel, f"{sim.bot.user.mention} 0123")
    assert "use the buttons" in text(sim.board)
    assert not (await sim.record()).game.racers
    await sim.slash("guess", code="0123")
    assert "only for" in private(await sim.slash("hint"))
    assert "No help" in private(await sim.slash("solve"))
    assert "who started it" in private(await sim.slash("stop"))
    await sim.slash("stop", by=sim.other)
    assert labels(sim.board) == [["Review", "Play again"]]
    assert "Best next guess" in private(await sim.slash("solve"))


async def test_edits_past_the_rate_limit_are_merged(sim):
    await sim.slash("race")
    [miss] = await sim.misses(1)
    for number in range(9):
        await sim.slash("guess", code=miss, by=sim.member(f"racer{number}"))
    await sim.wait(5)
    assert text(sim.board).count("<@") == 9
    assert sum(request.method == "PATCH" for request in sim.env.http_requests) == 5


async def test_the_loop_wakes_for_a_deadline(sim):
    await sim.close()
    await sim.env.restart_bot(await sim.new_bot())  # which leaves its loop running
    await sim.env.advance_time(7)
    await sim.slash("race", minutes=1)
    await sim.env.advance_time(61)
    assert "Time is up" in text(sim.board)
