import pytest

from tests.support.reading import buttons, labels, private, rows, text


@pytest.fixture(autouse=True)
def known_secret(monkeypatch):
    monkeypatch.setattr(
        "cogs.hitblow.system.chance.secrets.randbelow", lambda limit: limit - 1
    )  # 9876


@pytest.mark.sim(throttled=True)
async def test_a_crack_is_tapped_on_one_keypad_within_the_rate_limit(sim):
    await sim.slash("crack")
    keypad = (await sim.press(":keypad")).response
    for digit in "3456789":
        assert f"012{digit}" in private(await sim.tap(f"012{digit}", keypad))
    assert "cracked it" in private(await sim.tap("9876", keypad))
    assert [len(rows(board)) for board in sim.said()] == [8]


async def test_a_key_is_one_request_and_no_write(sim):
    board = (await sim.slash("daily")).response
    before = len(sim.env.http_requests), await sim.database.run("SELECT total_changes()")
    assert "`1 _ _ _`" in private(await sim.press("key:1", board))
    after = len(sim.env.http_requests) - 1, await sim.database.run("SELECT total_changes()")
    assert before == after


async def test_illegal_keys_are_disabled_and_pegs_have_initials(sim):
    await sim.slash("crack", length=3, digits="0-3", leading_zero=False, colours=True)
    keypad = (await sim.press(":keypad")).response
    assert [label.split() for label in labels(keypad)[0]] == [["🔵", "B"], ["🟢", "G"], ["🟡", "Y"]]
    assert labels((await sim.press("key:1", keypad)).response)[0][0].split() == ["🔴", "R"]


async def test_a_refused_code_stays_and_a_lost_one_is_not_sent(sim):
    board = (await sim.slash("daily")).response
    await sim.tap("0123", board)
    assert "already guess 1" in private(await sim.tap("0123", board))
    assert "`0 1 2 _`" in private(await sim.press(":erase", board))
    await sim.restart()
    assert "lost the digits" in private(await sim.tap("4", board))
    assert "Fill every place" in private(await sim.press(":enter", board))
    assert len((await sim.record()).game.turns) == 1


async def test_a_duel_is_tapped_from_secret_to_end(sim):
    await sim.slash("duel", opponent=sim.other)
    first = (await sim.press(":keypad")).response
    await sim.tap("1234", first)
    second = (await sim.click("Accept", by=sim.other)).response
    await sim.tap("5678", second, sim.other)
    assert not any(code in text(sim.board) for code in ("1 2 3 4", "5 6 7 8"))
    await sim.tap("0123", first)
    assert "Your guess" in text(sim.now(second, sim.other))
    await sim.tap("1234", second, sim.other)
    assert all(f"{sim.other.mention} wins" in text(each) for each in (sim.board, sim.now(first)))


async def test_a_secrets_draft_never_becomes_a_guess(sim):
    await sim.slash("duel")
    keypad = (await sim.press(":keypad")).response
    for digit in "1234":
        await sim.press(f"key:{digit}", keypad)
    await sim.fill("Type it", "1234")
    assert "moved on" in private(await sim.press(":enter", keypad))


async def test_a_reveal_is_tapped(sim):
    await sim.get_called_out("4721")
    await sim.tap("4721", (await sim.click("Reveal")).response)
    assert "So it was 4721" in text(sim.board)


async def test_a_keypad_follows_the_game_before_its_first_guess(sim):
    await sim.slash("crack")
    own = (await sim.press(":keypad", by=sim.other)).response
    await sim.slash("guess", code=await sim.secret())
    assert "cracked it" in text(sim.now(own, sim.other))


async def test_a_view_whose_token_has_run_out_is_not_edited(sim):
    await sim.slash("crack")
    await sim.press(":keypad", by=sim.other)
    await sim.wait(10 * 60)
    await sim.press(":keypad")
    await sim.wait(6 * 60)
    before = len(sim.env.http_requests)
    await sim.slash("guess", code=await sim.secret())
    assert sum("/webhooks/" in request.path for request in sim.env.http_requests[before:]) == 1


@pytest.mark.sim(errors=True)
async def test_a_storage_error_on_enter_keeps_the_digits(sim):
    board = (await sim.slash("daily")).response
    await sim.database.run("PRAGMA query_only = ON")
    assert "not saved" in private(await sim.tap("0123", board))
    await sim.database.run("PRAGMA query_only = OFF")
    assert rows((await sim.press(":enter", board)).response)[0].startswith("0123")


async def test_a_view_that_waits_can_be_refreshed_after_its_token_is_lost(sim):
    await sim.slash("race", rounds=2)
    own = (await sim.press(":join", by=sim.other)).response
    await sim.restart()
    await sim.press(":begin")
    assert "Enter" in buttons((await sim.press(":refresh", own, sim.other)).response)


async def test_buttons_that_mean_the_same_keep_their_ids(sim):
    await sim.slash("crack")
    keypad = (await sim.press(":keypad")).response
    before = buttons(sim.board), [*buttons(keypad).values()]
    await sim.tap((await sim.misses(1))[0], keypad)
    assert (buttons(sim.board), [*buttons(sim.now(keypad)).values()]) == before


async def test_a_move_that_changes_nothing_on_anothers_view_does_not_edit_it(sim):
    await sim.slash("riddle")
    await sim.press(":keypad", by=sim.other)
    before = len(sim.env.http_requests)
    await sim.slash("guess", code="012")
    assert not any("/webhooks/" in request.path for request in sim.env.http_requests[before:])


async def test_refusals_show_on_the_view_and_do_not_pile_up(sim):
    await sim.slash("crack")
    keypad, [miss] = (await sim.press(":keypad")).response, await sim.misses(1)
    await sim.restart()
    await sim.tap(miss, keypad)
    await sim.press(":enter", keypad)
    assert "⚠️ Fill every place" in text(sim.now(keypad))
    await sim.fill("Type it", "1123", on=keypad)
    assert "⚠️ No digit may appear twice" in text(sim.now(keypad))
    await sim.press(":key:1", keypad)
    assert "⚠️" not in text(sim.now(keypad))
    assert len(sim.channel.history(viewer=sim.player)) == 2


@pytest.mark.parametrize(("help", "marked"), [(True, ["×1", "×2", "×3", "×0"]), (False, [])])
async def test_ruled_out_digits_are_marked_where_help_is_on(sim, monkeypatch, help, marked):
    monkeypatch.setattr("cogs.hitblow.system.chance.secrets.randbelow", lambda limit: limit - 1)
    await sim.press("home:crack", await sim.home(help=help))
    await sim.tap("0123", keypad := (await sim.press(":keypad")).response)
    keys = [label for row in labels(sim.now(keypad)) for label in row]
    assert [label for label in keys if "×" in label] == marked


async def test_the_form_for_a_guess_shows_the_players_own_clues_and_no_secret(sim):
    await sim.start_duel("1234", "5678")
    await sim.slash("guess", code="5012")
    await sim.slash("guess", code="9034", by=sim.other)
    form = (await sim.click("Type it")).modal
    assert [row[:8] for row in rows(form)] == ["5012 1 0"]
    assert not any(code in text(form) for code in ("1234", "5678"))


async def test_the_form_for_a_riddles_answer_shows_its_clues(sim):
    await sim.slash("riddle")
    form = (await sim.click("Type it")).modal
    assert all(clue.guess in text(form) for clue in (await sim.record()).game.given)


async def test_a_riddles_keypad_marks_nothing(sim):
    await sim.slash("riddle")
    keypad, secret = (await sim.press(":keypad")).response, await sim.secret()
    await sim.tap("".join(digit for digit in "0123456789" if digit not in secret)[:3], keypad)
    assert "×" not in "".join(buttons(sim.now(keypad)))
