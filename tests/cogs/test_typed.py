import pytest

from tests.support.reading import guess_on, private, text


async def scores(sim):
    return [turn.score for turn in (await sim.record()).game.turns]


async def test_a_mention_answers(sim):
    await sim.slash("start")
    await sim.player.send(sim.channel, f"{sim.bot.user.mention} 1h 2b")
    assert ["you said 1H 2B" in text(message) for message in sim.said()] == [True]


async def test_a_dm_answers(sim):
    user = sim.player.user
    await user.slash("hitblow start")
    await user.send_dm("hello!")
    assert "Tap the score" in text(user.dm_channel.last_message)
    await user.send_dm("2")
    assert "half a score" in text(user.dm_channel.last_message)
    await user.send_dm("2 1")
    assert await scores(sim) == [(2, 1)]
    assert guess_on(text(user.dm_channel.last_message))


async def test_by_default_no_privileged_intent_and_no_plain_answers(sim):
    intents = sim.bot.intents
    assert not (intents.message_content or intents.members or intents.presences)
    await sim.slash("start")
    await sim.player.send(sim.channel, "1 2")
    assert await scores(sim) == []


async def test_an_unreadable_reply_gets_advice(sim):
    await sim.slash("start")
    board = sim.board
    for player in (sim.player, sim.player, sim.other):
        await player.send(sim.channel, "1 2", reply_to=board)
    assert ["hides that reply" in text(message) for message in sim.said()[1:]] == [True] * 3


@pytest.mark.parametrize("command", [None, "start", "crack", "duel"])
async def test_whatever_is_said_to_the_bot_gets_an_answer(sim, command):
    user = sim.player.user
    await user.slash(f"hitblow {command or 'help'}")
    for typed in ("no", "hello", "/hitblow start", "undo", "help", "x" * 500, "12345", "yes"):
        await user.send_dm(typed)
        assert user.dm_channel.last_message.author.bot, typed


async def test_yes_and_undo_do_what_they_say(sim):
    await sim.slash("start")
    for typed, turns in [("nothing", [(0, 0)]), ("Undo", []), ("no", []), ("Yes!", [(4, 0)])]:
        await sim.player.send(sim.channel, f"{sim.bot.user.mention} {typed}")
        assert await scores(sim) == turns


async def test_a_score_typed_at_a_call_out_gets_the_choices(sim):
    await sim.get_called_out("4721")
    await sim.database.run("UPDATE games SET shown = 0")
    assert "reveal your secret" in private(await sim.slash("reply", score="1 1"))


async def test_a_secret_typed_in_public_is_pointed_out(sim):
    await sim.slash("duel")
    await sim.player.send(sim.channel, f"{sim.bot.user.mention} 1234")
    assert "public now" in text(sim.player.user.dm_channel.last_message)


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
    for typed in (
        "back in 1 or 2 minutes",
        "2",
        "2026",
        "42",
        "b",
        "nothing",
        "+1",
        "4",
        "yes",
        "--",
        "1 2 " * 100,
    ):
        await sim.player.send(sim.channel, typed)
    await sim.player.send(sim.channel, "1 2", reply_to=question)
    await sim.player.send(elsewhere, "1 2")
    assert len(sim.env.http_requests) == before
    assert await scores(sim) == []


@pytest.mark.sim(read_messages=True)
async def test_a_typing_error_is_explained_by_dm_or_else_in_the_channel(sim):
    await sim.slash("start")
    await sim.player.send(sim.channel, f"{sim.bot.user.mention} 3H1B")
    assert "cannot happen" in text(sim.player.user.dm_channel.last_message)
    assert len(sim.said()) == 1
    await sim.player.send(sim.channel, "3H1B")  # not said to the bot, so not answered by DM
    assert "cannot happen" in text(sim.board)
    assert len(sim.said(sim.player.user.dm_channel)) == 1
    assert await scores(sim) == []


async def test_a_near_miss_said_to_the_bot_is_explained(sim):
    user = sim.player.user
    await user.slash("hitblow start")
    for typed in ("back in 1 or 2 minutes", "1 hit 2 blwos", "0123 1H2B"):
        await user.send_dm(typed)
    assert ["could not read" in text(m) for m in sim.said(user.dm_channel)][-2:] == [True, True]


@pytest.mark.parametrize("word", ["yes", "undo"])
async def test_a_word_in_reply_to_one_board_leaves_another_game_alone(sim, word):
    await sim.slash("start")
    await sim.click("0·1")
    before = await sim.record()
    await sim.slash("duel", by=sim.other, opponent=sim.player)
    await sim.player.send(sim.channel, f"{sim.bot.user.mention} {word}", reply_to=sim.board)
    assert "use the buttons on its board" in text(sim.player.user.dm_channel.last_message)
    assert await sim.app.store.get(before.id) == before


@pytest.mark.sim(read_messages=True)
async def test_a_lone_number_in_chat_is_no_win_however_it_is_counted(sim):
    await sim.slash("start")
    for chat in ("4", "4개", "4つ", "4~", "four!"):
        await sim.player.send(sim.channel, chat)
    assert not (await sim.record()).game.turns


async def say(sim, typed, by=None, **options):
    await (by or sim.player).send(sim.channel, f"{sim.bot.user.mention} {typed}", **options)


async def test_a_code_reaches_the_crack_and_a_score_the_players_own_game(sim):
    await sim.slash("start")
    await sim.slash("crack", by=sim.other)
    misses = await sim.misses(2)
    for typed in ("-".join(misses[0]), f"Guess {misses[1]}", "1 2"):
        await say(sim, typed)
    think, crack = await sim.app.store.live(sim.channel.id)
    assert [turn.guess for turn in crack.game.turns] == misses
    assert think.game.turns[0].score == (1, 2)


async def test_a_reply_to_anothers_finished_board_is_no_move(sim):
    await sim.slash("start", by=sim.other)
    await sim.click("That's it!", by=sim.other)
    theirs = sim.board
    await sim.slash("start")
    await say(sim, "1 2", reply_to=theirs)
    assert await scores(sim) == []
    await say(sim, "help", reply_to=theirs)
    assert "Four hits win" in text(sim.board)


@pytest.mark.parametrize(
    ("command", "typed", "shown"),
    [
        ("start", "That’s it!", "Got it"),
        ("start", "STOP", "was stopped"),
        ("start", "Стоп!", "was stopped"),
        ("start", "ｈｅｌｐ", "Four hits win"),
        ("start", "how do I score this?", "Four hits win"),
        ("crack", "hint", "Took a hint"),
        ("crack", "ヒント", "Took a hint"),
        ("start", "show", "Tap the score"),
        ("duel", "Cancel", "Use the buttons"),
        ("riddle", "", "to see every game"),
        ("help", "watch 4721", "to see every game"),
    ],
)
async def test_a_few_words_do_what_they_say_and_the_rest_get_advice(sim, command, typed, shown):
    await sim.slash(command)
    await say(sim, typed)
    assert shown in text(sim.board)


async def test_someone_who_takes_no_dms_gets_no_hint_and_keeps_the_win(sim):
    await sim.slash("crack")
    sim.env.inject_error("POST", "/users/@me/channels", status=403)
    await say(sim, "hint")
    assert not any("Hint: try" in text(message) for message in sim.said())
    assert "your eyes only" in text(sim.board)
    assert (await sim.record()).game.hinted == ()


async def test_a_typed_hint_comes_by_dm(sim):
    await sim.slash("crack")
    await say(sim, "hint")
    assert ["Hint: try" in text(each) for each in sim.said(sim.player.user.dm_channel)] == [True]


@pytest.mark.parametrize(
    ("rules", "typed", "guesses"),
    [
        ({}, "is it 1234?", ["1234"]),
        ({}, "try １２３４", ["1234"]),
        ({}, "1234🤞", ["1234"]),
        ({}, "1234かな", ["1234"]),
        ({}, "I have 2 ideas, but try 1234.", ["1234"]),
        ({}, "1234 or 5678", []),
        ({}, "back at 12:34", []),
        ({"rules": "mastermind", "colours": True}, "maybe RBGY?", ["1234"]),
        ({"rules": "mastermind", "colours": True}, "try 🔴🔵🟢🟡🤞", ["1234"]),
        ({"rules": "mastermind", "colours": True}, "will it grow", []),
    ],
)
async def test_a_sentence_that_holds_exactly_one_code_is_a_guess(sim, rules, typed, guesses):
    await sim.slash("crack", **rules)
    await say(sim, typed)
    assert [turn.guess for turn in (await sim.record()).game.turns] == guesses


@pytest.mark.parametrize("word", ["yes", "undo", "stop"])
async def test_a_word_in_reply_to_an_old_board_leaves_the_new_game_alone(sim, word):
    await sim.slash("start")
    await sim.click("That's it!")
    old = sim.board
    await sim.slash("start")
    await sim.click("0·1")
    before = await sim.record()
    await say(sim, word, reply_to=old)
    assert (await sim.record()).game == before.game


@pytest.mark.parametrize(("command", "typed"), [("daily", "guess 0123"), ("riddle", "next step")])
async def test_a_move_whose_answer_is_private_is_not_spent_by_typing(sim, command, typed):
    await sim.slash(command)
    await say(sim, typed)
    assert (await sim.record()).revision == 0


@pytest.mark.sim(read_messages=True)
async def test_a_number_in_chat_is_nothing_to_an_open_challenge(sim):
    panel = await sim.home()
    await sim.press("home:duel", panel)
    await sim.press(":duel-anyone", panel)
    await sim.other.send(sim.channel, "2026")
    assert "Anyone can accept" in text(sim.board)
