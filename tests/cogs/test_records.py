import discord

from tests.cogs.test_daily import solve
from tests.support.reading import private, text


async def some_games(sim):
    await sim.slash("start")
    await sim.play_out("0123")
    await solve(sim, misses=3)
    await sim.start_duel()
    await sim.slash("guess", code="0123")
    await sim.slash("guess", code="1234", by=sim.other)
    await sim.slash("crack")
    await sim.slash("guess", code=(await sim.misses(1))[0], by=sim.other)
    await sim.slash("guess", code=await sim.secret())


async def stats(sim, player):
    return text((await sim.slash("stats", player=player)).response)


async def wins(sim):
    await sim.click("Wins", on=(await sim.slash("top")).response)
    return text(sim.board)


async def test_stats(sim):
    await some_games(sim)
    mine = await stats(sim, sim.player)
    assert "Bot guesses 1 · You guess 1 · Duel 1 · Daily 1" in mine
    assert "0 won, 0 drawn, 1 lost" in mine
    assert "Classic: mean 3.00 (I average 5.21)" in mine
    assert " 2 ■■■■■■■■■■ 1\n 3 □□□□□□□□□□ 0\n 4 ■■■■■■■■■■ 1" in mine
    assert "#1 player: 2 wins\n#2 other: 1 win" in await wins(sim)
    assert "1 won, 0 drawn, 0 lost" in await stats(sim, sim.other)
    assert "No finished games" in text((await sim.player.user.slash("hitblow stats")).response)


async def test_forgetting_needs_a_confirmation(sim):
    await sim.slash("start")
    question = await sim.slash("forget")
    assert "cannot be undone" in private(question)
    await sim.click("Cancel", on=question.response)
    assert await sim.record()
    await sim.click("Erase my data", on=(await sim.slash("forget")).response)
    said = [str(request.json) for request in sim.env.http_requests]
    [begun], [done] = (
        [n for n, each in enumerate(said) if w in each] for w in ("has begun", "Done")
    )
    assert begun < done
    assert "erased" in text(sim.board)
    assert await sim.record() is None


async def test_forgetting_leaves_no_trace_and_others_records_whole(sim):
    await some_games(sim)
    await sim.start_duel()
    board = sim.board
    await sim.click("Erase my data", on=(await sim.slash("forget")).response)

    files = sim.settings.database.parent.rglob("games.db*")  # with the list of erasures
    stored = b"".join(file.read_bytes() for file in files if file.suffix != ".db-shm")
    for player, expected in [(sim.player.id, False), (sim.other.id, True)]:
        assert (str(player).encode() in stored) == (player.to_bytes(8) in stored) == expected
    assert "No finished games" in await stats(sim, sim.player)
    theirs = await stats(sim, sim.other)
    assert "You guess 1 · Duel 1" in theirs
    assert "1 won" in theirs
    [ended] = [message for message in sim.said() if message.id == board.id]
    assert "(former player) resigned" in text(ended)
    assert "another person" in private(await sim.click("Rematch", by=sim.other, on=ended))


async def test_games_in_dms_are_counted_apart(sim):
    user = sim.player.user
    await user.slash("hitblow crack")
    await user.slash("hitblow guess", code=await sim.secret())
    own = text((await user.slash("hitblow stats")).response)
    assert "You guess 1" in own
    assert "No finished games" in await stats(sim, sim.player)
    assert "in a server" in private(await user.slash("hitblow stats", player=sim.other.user))


async def test_a_game_with_lies_is_left_out_of_the_means(sim):
    await sim.slash("start", lies=1)
    await sim.play_out("4721")
    assert "mean" not in await stats(sim, sim.player)


async def test_a_manager_removes_a_player_from_this_server_only(sim):
    role = sim.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    manager = sim.member("manager", roles=[role])
    await some_games(sim)
    await sim.player.user.slash("hitblow crack")
    await sim.player.user.slash("hitblow guess", code=await sim.secret())
    assert "Manage Server" in private(await sim.slash("forget", by=sim.other, player=sim.player))
    question = (await sim.slash("forget", by=manager, player=sim.player)).response
    assert "#1 player" in text((await sim.slash("top")).response)
    await sim.click("Remove them", manager, question)
    assert "Nobody has points" in text((await sim.slash("top")).response)
    assert "No finished games" in await stats(sim, sim.player)
    assert "#1 other: 1 win\nplayer has no wins" in await wins(sim)
    assert "You guess 1" in text((await sim.player.user.slash("hitblow stats")).response)
