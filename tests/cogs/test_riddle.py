import re
from dataclasses import replace

import pytest

from hitblow.lies import false_turns
from hitblow.riddles.steps import explain
from hitblow.text.explanations import step_sentences
from hitblow.text.language import language
from tests.support.reading import labels, private, text


async def wrong(sim):
    secret = await sim.secret()
    return [code for code in ("012", "345", "678", "901") if code != secret][:3]


async def read_on(sim, message):
    """The text of each step, from the one on a message to the last."""
    steps = [text(sim.now(message))]
    while not re.search(r"Step (\d+) of \1\b", steps[-1]):
        steps.append(private(await sim.click("Next step", on=message)))
    return steps


async def test_it_is_answered_in_private_and_blocks_nothing(sim):
    await sim.slash("riddle")
    board, secret, misses = sim.board, await sim.secret(), await wrong(sim)
    own = (await sim.click("Answer")).response
    assert "breaks clue" in private(await sim.tap(misses[0], own))
    assert "Step 1 of" in private(await sim.click("Next step", on=own))
    await sim.restart()
    assert "Step 2 of" in private(await sim.click("Next step", on=own))
    assert "Tries left: 2 of 3" in private(await sim.click("Answer", on=own))
    assert "Numer0n" not in text(sim.now(own))
    assert "opens the lock" in private(await sim.tap(secret, own))
    steps = await read_on(sim, (await sim.click("Explain", on=own)).followups[0])
    assert steps[-1].endswith(f"So the code is {secret}.")
    for code in misses:
        last = await sim.slash("guess", code=code, by=sim.other)
    assert f"The answer is {secret}" in private(last)
    assert "finished this riddle" in private(await sim.slash("guess", code=secret, by=sim.other))
    assert "Solved by: player💡\n" in text(sim.board)
    assert "answer is" not in text(sim.board)
    assert "Riddles solved: 1 of 1" in text((await sim.slash("stats")).response)
    assert "Nobody has points" in text((await sim.slash("top")).response)
    for command in ("crack", "riddle"):
        assert not (await sim.slash(command)).ephemeral
    await sim.wait(24 * 3600)
    assert f"The answer is {secret}" in text(sim.now(board))
    assert labels(sim.now(board)) == [["Play again", "Explain", "More games"]]


async def test_a_lying_bot_is_caught(sim):
    await sim.slash("crack", lies=1)
    assert "One of my first four scores is false" in text(sim.board)
    for code in await sim.misses(4):
        await sim.slash("guess", code=code)
    game = (await sim.record()).game
    [lie] = false_turns(game.secret, game.clues)
    assert "Hint: try" in private(await sim.slash("hint", by=sim.other))
    for turn in (lie.turn % 4 + 1, lie.turn):
        await sim.click(f"Turn {turn}", on=(await sim.click("Objection!")).response)
    assert "Guesses left: 7 of 12" in text(sim.board)
    await sim.slash("guess", code=game.secret)
    assert f"{sim.player.mention} caught my lie!** On turn {lie.turn}" in text(sim.board)
    ending = sim.board
    assert "With no lie" in text((await sim.slash("review")).response)
    assert "mean" not in text((await sim.slash("stats")).response)
    await sim.click("Play again", on=ending)
    assert (await sim.record()).game.lies == 1


async def test_an_answer_is_not_published_in_a_crack_on_the_same_rules(sim):
    await sim.slash("riddle", by=sim.other)
    secret = await sim.secret()
    await sim.slash("crack", rules="numeron", by=sim.other)
    assert "Which game" in private(await sim.slash("guess", code=secret))


async def test_someone_who_is_taking_steps_is_asked_about_before_a_stop(sim):
    await sim.slash("riddle")
    await sim.click("Next step", by=sim.other)
    assert "End it for everyone?" in private(await sim.slash("stop"))


async def test_show_finds_the_daily_before_a_riddle(sim):
    await sim.slash("riddle", by=sim.other)
    await sim.slash("daily")
    assert "Daily puzzle" in private(await sim.slash("show"))


async def test_nothing_is_explained_to_someone_who_is_still_solving(sim):
    await sim.slash("riddle")
    own = (await sim.slash("guess", code=await sim.secret())).response
    record = await sim.record()
    await sim.app.store.save(record, replace(record.game, turns=()), 0)  # as after a restore
    assert "Finish the riddle first" in private(await sim.click("Explain", on=own))


async def test_a_riddle_that_only_its_starter_has_touched_makes_way_for_their_next(sim):
    await sim.slash("riddle")
    await sim.click("Next step", by=sim.other)
    first = await sim.record()
    for _ in range(3):
        await sim.slash("riddle")
        await sim.click("Next step")
    live = await sim.app.store.live(sim.channel.id)
    assert [record.id for record in live] == [first.id, (await sim.record()).id]
    [choices] = labels((await sim.slash("stop")).response)
    assert len(set(choices)) == 2
    which = (await sim.slash("guess", code="012")).response
    assert len(set(labels(which)[0])) == 2


async def test_a_slip_that_was_meant_for_the_daily_spends_no_try(sim):
    await sim.slash("riddle", by=sim.other)
    await sim.slash("daily")
    assert "Which game" in private(await sim.slash("guess", code="012"))


@pytest.mark.parametrize("options", [{}, {"rules": "super", "colours": True, "level": "hard"}])
async def test_each_step_is_shown_alone_under_the_clues(sim, options):
    await sim.slash("riddle", **options)
    game = (await sim.record()).game
    message = (await sim.click("Next step")).response
    pages = await read_on(sim, message)
    assert all(game.variant.show(clue.guess) in page for clue in game.given for page in pages)
    steps = step_sentences(explain(game.rules, game.given), game.variant, language("en"))
    prose = [line for page in pages for line in page.split("**\n")[1].splitlines()]
    assert [line for line in prose if not line.startswith("-# ")] == [
        sentence.text for step in steps for sentence in step
    ]
    for earlier in reversed(pages[:-1]):
        assert private(await sim.click("Back", on=message)) == earlier
    assert (await sim.record()).game.steps_of(sim.player.id) == len(pages)


async def test_the_boards_next_step_goes_on_from_the_last_that_was_seen(sim):
    await sim.slash("riddle", level="medium")
    await sim.click("Next step")
    assert "Step 2 of" in private(await sim.click("Next step"))
    assert "Step 1 of" in private(await sim.click("Next step", by=sim.other))


async def test_a_step_stays_on_screen_when_someone_else_answers(sim):
    await sim.slash("riddle")
    own = (await sim.click("Answer")).response
    step = private(await sim.click("Next step", on=own))
    await sim.slash("guess", code=await sim.secret(), by=sim.other)
    await sim.wait(24 * 3600)
    assert text(sim.now(own)) == step
