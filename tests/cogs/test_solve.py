import pytest

from cogs.hitblow.modes.solve.board import draw
from cogs.hitblow.storage.records import Place, Record
from cogs.hitblow.ui.height import PRIVATE_SCREEN, height
from hitblow import PRESETS
from hitblow.games import Solve
from hitblow.text.language import LANGUAGES, language
from tests.support.plain import plain_codes, plain_score
from tests.support.reading import buttons, guess_on, labels, private, rows, text, true_label


async def test_clues_are_added_and_taken_back_across_a_restart(sim):
    result = await sim.slash("solve", rules="quick", clues="978 2H0B, 97 1H, 976=1A0B")
    assert "Left out “97 1H”" in private(result)
    board = result.response
    assert rows(board) == ["978 2 0 18", "976 1 0 10"]
    await sim.restart()
    answer = private(await sim.fill("Add a clue", "378 1 0", on=board))
    assert "4 candidates:\n918 928 948 958\nCertain: 8 9\nRuled out: 3 6 7" in answer
    assert "which leaves 2 at most" in answer
    answer = private(await sim.fill("Add a clue", "928 1 0", on=board))
    assert "These clues conflict" in answer
    assert "If just one clue is wrong, it is clue 1, 2, 3 or 4." in answer
    assert "4 candidates" in private(await sim.click("Undo", on=board))
    assert sim.said() == []
    assert await sim.database.run("SELECT * FROM seats WHERE result NOTNULL") == []


async def test_the_limit_on_clues(sim):
    result = await sim.slash("solve", clues="1123 1 0," * 21)
    assert "20 clues at most" in private(result)
    assert len(rows(result.response)) == 20


async def test_it_helps_whatever_else_the_player_has_going(sim):
    await sim.start_duel()
    await sim.slash("daily")
    assert "Best next guess" in private(await sim.slash("solve"))


async def test_boards_expire_after_thirty_days(sim):
    await sim.slash("start")
    board = (await sim.slash("solve")).response
    await sim.wait(30 * 24 * 3600)
    assert (await sim.click("Add a clue", on=board)).modal
    await sim.wait(1)
    assert "expired after 30 days" in private(await sim.click("Add a clue", on=board))
    assert "Is it" in text(sim.board)


CONFLICT = "1234 0H1B, 5678 0H1B, 2143 0H3B"  # for 4721, the first is 0H3B


async def test_any_clue_can_be_corrected_or_removed(sim):
    board = (await sim.slash("solve", clues=CONFLICT)).response
    assert "turn" not in text(board).lower()
    await sim.click("Carry on", on=board)
    assert "1 clue may be wrong" in text(sim.now(board))
    assert "Best next guess" in text(sim.now(board))
    await sim.player.select(board, ["1"])
    assert "may be wrong" not in private(await sim.click("0·3", on=board))
    await sim.player.select(board, ["2"])
    await sim.click("Remove", on=board)
    assert [row[:8] for row in rows(sim.now(board))] == ["1234 0 3", "2143 0 3"]


async def test_the_advised_guess_is_scored_by_tapping(sim):
    board = (await sim.press(":home:solve", await sim.home())).response
    assert "like: 1234 0H 1B, 5678 1H 1B" in text(board)
    while "Score that guess" in buttons(sim.now(board)):
        asked = private(await sim.click("Score that guess", on=board))
        await sim.click(true_label("4721", asked), on=board)
    assert "Only 4721 fits" in text(sim.now(board))
    assert "Step 1 of" in private(await sim.click("Explain", on=board))


async def test_with_lies_a_win_is_only_the_likely_answer(sim):
    answer = private(await sim.slash("solve", clues="1234 0H3B, 4721 4H0B", lies=1))
    assert "264 candidates" in answer
    assert "4721 was scored as a win, so it is the likely answer" in answer
    assert "Only 4721" in private(await sim.slash("solve", clues="1234 0H3B, 4721 4H0B"))


async def test_the_rules_come_from_the_clues_unless_they_are_given(sim):
    answer = private(await sim.slash("solve", clues="157 1 1"))
    assert ["3 different digits" in answer, "Numer0n" in answer, "EAT" in answer] == [
        True,
        False,
        False,
    ]
    assert "must have 4" in private(await sim.slash("solve", clues="157 1 1", rules="classic"))
    board = (await sim.slash("solve", clues="1111 2 0")).response
    assert "repeats allowed" in private(await sim.click("Allow repeats", on=board))


async def test_what_is_left_out_is_quoted_as_text_with_no_advice(sim):
    answer = private(await sim.slash("solve", clues="123 1 0 **@everyone** <@1>", rules="classic"))
    assert "“123 1 0 \\*\\*@\u200beveryone\\*\\* \\<@1\\>”" in answer
    assert ["like: 1234" in answer, "Best next" in answer] == [True, False]
    many = await sim.slash("solve", clues="123 1 0\n" * 30, rules="classic")
    assert sum(text(each).count("⚠️") for each in (many.response, *many.followups)) == 30


async def test_a_score_that_is_not_read_is_asked_for_or_skipped(sim):
    board = (
        await sim.slash("solve", clues="260 ein Treffer, 349 nichts, 073 zwei, 157 1H1B")
    ).response
    assert guess_on(text(board)) == "260"
    assert guess_on(private(await sim.press(":score:01", board))) == "349"
    await sim.restart()
    await sim.click("Skip", on=board)
    await sim.click("0·2", on=board)
    assert [row[:7] for row in rows(sim.now(board))] == ["260 0 1", "073 0 2", "157 1 1"]


async def test_a_question_quotes_its_row_and_can_be_gone_back_to(sim):
    clues = "260 @everyone *x, 073 zwei, 157 1H1B"
    board = (await sim.slash("solve", clues=clues)).response
    assert "2 questions left\nYou wrote: “260 @\u200beveryone \\*x”" in text(board)
    before = text(board)
    for label in ("1·0", "Skip"):
        assert "1 question left\nYou wrote: “073 zwei”" in private(await sim.click(label, on=board))
        await sim.restart()
        assert private(await sim.click("Back", on=board)) == before


async def test_undo_takes_back_the_last_action_whatever_it_was(sim):
    async def correct(label):
        await sim.player.select(board, ["1"])
        await sim.click(label, on=board)

    board = (await sim.slash("solve", clues="1234 0 1, 5678 0 1, 2143 0 3")).response
    before = text(board)
    for action in (
        lambda: correct("0·3"),
        lambda: correct("Remove"),
        lambda: sim.click("Swap", on=board),
        lambda: sim.click("Carry on", on=board),
        lambda: sim.fill("Add a clue", "9012 0 1, 4721 2 0", on=board),
    ):
        await action()
        assert text(sim.now(board)) != before
        assert private(await sim.click("Undo", on=board)) == before
    assert rows((await sim.click("Undo", on=board)).response) == []
    assert all("Undo" not in row for row in labels(sim.now(board)))


async def test_undo_after_the_last_question_asks_it_again(sim):
    board = (await sim.slash("solve", clues="260 eins, 157 1H1B")).response
    before = text(board)
    await sim.click("1·0", on=board)
    assert private(await sim.click("Undo", on=board)) == before


async def test_swap_is_offered_only_if_every_score_can_be_turned_round(sim):
    board = (await sim.slash("solve", clues="1234 1 3, 5678 0 1")).response
    assert "Swap" not in buttons(board)
    board = (await sim.slash("solve", clues="5678 1 0")).response
    await sim.click("Swap", on=board)
    await sim.fill("Add a clue", "1234 3 0", on=board)
    assert [row[:8] for row in rows(sim.now(board))] == ["5678 0 1", "1234 0 3"]
    assert guess_on(private(await sim.fill("Add a clue", "2143 1 3", on=board))) == "2143"


async def test_the_clues_that_could_be_wrong_are_named_when_many_codes_fit(sim):
    answer = private(await sim.slash("solve", clues=CONFLICT))
    assert answer.endswith("If just one clue is wrong, it is clue 1 or 3.")


async def test_two_bare_numbers_can_be_swapped(sim):
    board = (await sim.slash("solve", clues="1234 3 0, 5678 0H1B")).response
    assert "I read hits first" in text(board)
    await sim.click("Swap", on=board)
    assert [row[:8] for row in rows(sim.now(board))] == ["1234 0 3", "5678 0 1"]
    assert "Swap" not in buttons((await sim.slash("solve", clues="1234 0H3B")).response)


async def test_a_slip_is_found_and_accepted(sim):
    clues = "1234 0 3, 5678 0 1, 2147 0 4, 4712 2 2, 9012 2 0, 4830 1 0"
    board = (await sim.slash("solve", clues=clues)).response
    assert "4721, if clue 5 is really 0H 2B" in text(board)
    assert "Only 4721 fits" in private(await sim.click("4721", on=board))


async def test_a_guess_is_corrected_and_show_brings_the_board_back(sim):
    board = (await sim.slash("solve", clues="1235 0H3B")).response
    await sim.player.select(board, ["1"])
    await sim.fill("Change the guess", "１２３４", on=board)
    assert rows((await sim.slash("show")).response) == ["1234 0 3 264"]
    assert "no game running" in private(await sim.slash("stop"))


async def test_a_pasted_game_that_ends_in_a_win_can_be_reviewed(sim):
    game = "1123 1 1, 5678 0 1, 4712 2 2, 4721 4 0"
    for lies in (0, 1):
        board = (await sim.slash("solve", clues=game, lies=lies)).response
        assert ":review" in buttons(board)["Review"]
        review = private(await sim.click("Review", on=board))
        assert ["4721" in review, "Skill" in review] == [True, True]
    for clues in ("4712 2 2", "4721 4 0, 1234 0 3", "1234 0 1, 4721 4 0", "4721 4 0, 4721 4 0"):
        assert "Review" not in buttons((await sim.slash("solve", clues=clues, lies=1)).response)


async def test_a_review_is_refused_once_the_win_is_taken_back(sim):
    board = (await sim.slash("solve", clues="1234 0 3")).response
    await sim.fill("Add a clue", "4721 4 0", on=board)
    review = (await sim.click("Review", on=board)).followups[-1]
    await sim.click("Undo", on=board)
    [figures] = [label for label, id in buttons(review).items() if ":figures" in id]
    assert "Finish a game" in private(await sim.click(figures, on=review))


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_board_fits_on_a_phone_up_to_the_sixth_clue(code):
    for name, rules in PRESETS.items():
        secret, *guesses = plain_codes(rules)[101::53][:7]
        rows = ["{} {} {}".format(guess, *plain_score(secret, guess)) for guess in guesses]
        start = Solve(rules=rules, player=1, colours=name in ("mastermind", "super"))
        for last in (rows[-1], f"{guesses[-1]} 0 0", f"{secret} 0 0", f"{secret} {'long ' * 20}"):
            for count in (1, 3, 5):
                game = start.with_clues("\n".join([*rows[:count], last]))[0]
                record = Record(
                    1, 0, Place(1, 1, code), None, True, 0, game.with_bots_guess(secret)
                )
                assert height(draw(record, language(code))) <= PRIVATE_SCREEN
