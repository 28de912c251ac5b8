import pytest

from tests.support.reading import guess_on


async def scores(sim):
    return [turn.score for turn in (await sim.record()).game.turns]


async def test_a_mention_answers(sim):
    await sim.slash("start")
    await sim.player.send(sim.channel, f"{sim.bot.user.mention} 1h 2b")
    assert ["hits 1, blows 2" in message.content for message in sim.said()] == [True]


async def test_a_dm_answers(sim):
    user = sim.player.user
    await user.slash("hitblow start")
    await user.send_dm("hello!")
    assert len(sim.said(user.dm_channel)) == 1
    await user.send_dm("2")
    assert "half a score" in user.dm_channel.last_message.content
    await user.send_dm("2 1")
    assert await scores(sim) == [(2, 1)]
    assert guess_on(user.dm_channel.last_message.content)


async def test_by_default_no_privileged_intent_and_no_plain_answers(sim):
    intents = sim.bot.intents
    assert not (intents.message_content or intents.members or intents.presences)
    await sim.slash("start")
    await sim.player.send(sim.channel, "1 2")
    assert await scores(sim) == []


async def test_an_unreadable_reply_gets_advice_once(sim):
    await sim.slash("start")
    board = sim.board
    for _ in range(2):
        await sim.player.send(sim.channel, "1 2", reply_to=board)
        await sim.restart()
    assert ["hides that reply" in message.content for message in sim.said()] == [False, True]


@pytest.mark.sim(read_messages=True)
async def test_plain_answers_and_replies_count_where_the_host_allows(sim):
    await sim.slash("start")
    await sim.player.send(sim.channel, "0 1")
    await sim.player.send(sim.channel, "1 1", reply_to=sim.board)
    assert await scores(sim) == [(0, 1), (1, 1)]


@pytest.mark.sim(read_messages=True)
async def test_chat_other_people_and_other_channels_get_silence(sim):
    await sim.slash("start")
    elsewhere = sim.guild.create_text_channel("elsewhere")
    question = await sim.other.send(sim.channel, "1 2")
    before = len(sim.env.http_requests)
    for text in ("back in 1 or 2 minutes", "2", "2026", "42", "b", "1 2 " * 100):
        await sim.player.send(sim.channel, text)
    await sim.player.send(sim.channel, "1 2", reply_to=question)
    await sim.player.send(elsewhere, f"{sim.bot.user.mention} 1 2")
    assert len(sim.env.http_requests) == before
    assert await scores(sim) == []


@pytest.mark.sim(read_messages=True)
async def test_a_typing_error_is_explained_by_dm_or_else_in_the_channel(sim):
    await sim.slash("start")
    await sim.player.send(sim.channel, f"{sim.bot.user.mention} 3H1B")
    assert "cannot happen" in sim.player.user.dm_channel.last_message.content
    assert len(sim.said()) == 1
    await sim.player.send(sim.channel, "3H1B")  # not said to the bot, so not answered by DM
    assert "cannot happen" in sim.board.content
    assert len(sim.said(sim.player.user.dm_channel)) == 1
    assert await scores(sim) == []


async def test_a_near_miss_said_to_the_bot_is_explained(sim):
    user = sim.player.user
    await user.slash("hitblow start")
    for text in ("back in 1 or 2 minutes", "1 hit 2 blwos", "0123 1H2B"):
        await user.send_dm(text)
    assert ["could not read" in m.content for m in sim.said(user.dm_channel)] == [False, True, True]
