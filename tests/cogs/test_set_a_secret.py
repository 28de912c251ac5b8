from tests.support.reading import buttons, labels, private, text


async def set_a_secret(sim, **options):
    await sim.slash("crack", mine=True, **options)
    await sim.fill("Type it", "9753")


async def test_the_channel_cracks_it_and_it_counts_in_no_standings(sim):
    await sim.slash("crack", mine=True)
    assert ":ask-secret" in buttons(sim.board)["Type it"]
    for refused in (sim.slash("guess", code="0123", by=sim.other), sim.click("Type it", sim.other)):
        assert "still choosing" in private(await refused)
    own = (await sim.click("Choose secret")).response
    await sim.tap("9753", own)
    assert "Your secret: 9753" in text(sim.now(own))
    await sim.restart()
    theirs = (await sim.click("Guess", by=sim.other)).response
    await sim.tap("9735", theirs, sim.other)
    assert "9753" not in text(sim.board) + text(sim.now(theirs, sim.other))
    await sim.tap("9753", theirs, sim.other)
    assert sim.news()[0].startswith(f"{sim.player.mention}, {sim.other.mention} has cracked")
    assert sim.pinged() == [sim.player.id]
    stats = text((await sim.slash("stats", player=sim.other)).response)
    assert "mean" not in stats
    wins = await sim.click("Wins", on=(await sim.slash("top")).response)
    assert "1 win" not in text(wins.response)


async def test_the_setter_cannot_guess_take_a_hint_or_object(sim):
    await set_a_secret(sim, lies=1)
    await sim.slash("guess", code="0123", by=sim.other)
    for attempt in (
        sim.slash("guess", code="9753"),
        sim.slash("hint"),
        sim.click("Hint"),
        sim.click("Objection!"),
        sim.click("Type it"),
        sim.click("Guess"),
    ):
        assert "You set this secret" in private(await attempt)
    assert len((await sim.record()).game.turns) == 1


async def test_set_one_takes_the_next_turn(sim):
    await set_a_secret(sim, rules="repeats")
    await sim.confirm("End it")
    assert f"{sim.player.mention}'s secret was 9753" in text(sim.board)
    await sim.click("Set one", by=sim.other)
    assert labels(sim.board) == [["Choose secret", "Type it", "Cancel"]]
    await sim.fill("Type it", "1111", by=sim.other)
    assert (await sim.record()).game.setter == sim.other.id


async def test_a_secret_that_was_typed_in_public_is_not_taken(sim):
    await sim.slash("crack", mine=True)
    await sim.player.send(sim.channel, f"{sim.bot.user.mention} 9753")
    assert (await sim.record()).game.secret is None


async def test_it_needs_company_and_ends_if_its_setter_is_forgotten_first(sim):
    assert "Only you and I" in private(await sim.player.user.slash("hitblow crack", mine=True))
    await sim.slash("crack", mine=True)
    await sim.click("Erase my data", on=(await sim.slash("forget")).response)
    assert await sim.app.store.live(sim.channel.id) == []


async def test_a_secret_that_is_never_chosen_frees_the_channel(sim):
    await sim.slash("crack", mine=True)
    await sim.wait(300)
    assert "before a secret was chosen" in text(sim.board)
    await set_a_secret(sim)
    await sim.wait(300)
    assert (await sim.record()).game.outcome is None
