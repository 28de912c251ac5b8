import subprocess
import sys
import threading
from io import BytesIO

import discord
import pytest
from PIL import Image

from cogs.hitblow.play import review_pages, review_picture
from cogs.hitblow.play.review_pages import Subject
from cogs.hitblow.storage.records import Place, Record
from cogs.hitblow.ui.page import ROOM, size_of
from hitblow import PRESETS, Clue, Score, score
from hitblow.games import Crack
from hitblow.games.hunt import GUESS_LIMIT
from hitblow.knowledge import History
from hitblow.lies import MOST_TURNS
from hitblow.review import Judgement, Outlook, Review, Ruling, review
from hitblow.text.language import LANGUAGES, language
from hitblow.variant import Variant
from tests.support.process import ROOT
from tests.support.reading import buttons, parts, private, text
from tests.support.specimens import FIRST, PEGS

GALLERY = 12


@pytest.fixture(autouse=True)
def known_secret(monkeypatch):
    monkeypatch.setattr("cogs.hitblow.system.chance.secrets.randbelow", lambda limit: limit - 1)


async def crack_it(sim):
    await sim.slash("crack")
    for code in ("0123", "0456", "9876"):
        await sim.slash("guess", code=code)


async def test_the_first_review_is_a_public_picture_and_its_figures_are_private(sim):
    assert "Finish a game" in private(await sim.slash("review"))
    await crack_it(sim)
    await sim.click("Review", by=sim.other)
    review = sim.board
    assert Image.open(BytesIO(await review.attachments[0].read())).format == "PNG"
    alt_text = parts(review, GALLERY)[0]["items"][0]["description"]
    assert "The player's: 360 → " in alt_text
    assert "Turn 2: costliest guess." in alt_text
    assert "Guess 2 cost the most: it could leave 126 candidates, and my 4567" in text(review)
    assert "Clue 1 had ruled yours out." in text(review)
    assert "I would have needed" in text(review)
    assert "5,040" not in text(review)
    figures = await sim.click("Figures", on=review)
    assert "`1 0123  0H 0B` 5,040 → 360\n-# Luck +1.0." in private(figures)
    assert private(await sim.slash("review")) == text(review)


async def test_where_the_bot_may_not_attach_files_the_review_is_text(sim):
    barred = {sim.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    sim.channel = sim.guild.create_text_channel("plain", overwrites=barred)
    await crack_it(sim)
    await sim.click("Review")
    assert not sim.board.attachments
    assert all(each in text(sim.board) for each in ("5,040 → 360", "Skill", "cost the most"))


async def test_an_objection_has_its_own_line_in_the_figures(sim):
    await sim.slash("crack", lies=1)
    for code in ("0123", "4567", "8901", "2345"):
        await sim.slash("guess", code=code)
    before = (game := (await sim.record()).game).counts_left(game.clues)[-1]
    await sim.click(f"Turn {game.lie.turn}", on=(await sim.click("Objection!")).response)
    after = (caught := (await sim.record()).game).counts_left(caught.clues)[-1]
    await sim.slash("guess", code="9876")
    await sim.click("Review")
    assert "With no lie, I would have needed" in text(sim.board)
    figures = private(await sim.click("Figures"))
    assert f" → {before}\n-# Luck" in figures
    assert f"Objection to turn {game.lie.turn}, upheld: {before} → {after}\n" in figures
    assert figures.count("Here I lied") == 1


async def test_either_side_of_a_duel_can_be_reviewed(sim):
    await sim.start_duel()
    await sim.slash("guess", code="0123")
    await sim.confirm("Resign", by=sim.other)
    await sim.slash("review", by=sim.other)
    assert f"{sim.player.mention}'s guesses" in text(sim.board)
    await sim.start_duel()
    await sim.slash("guess", code="0123")
    await sim.slash("guess", code="1234", by=sim.other)
    await sim.slash("review", by=sim.other)
    assert "`1 1234" in private(await sim.click("Figures", by=sim.member("onlooker")))
    assert f"{sim.player.mention}'s guesses" in private(await sim.click("See the other side"))


async def test_the_picture_is_drawn_off_the_event_loop(sim, monkeypatch):
    threads, draw = [], review_picture.draw
    monkeypatch.setattr(
        review_picture,
        "draw",
        lambda *all: threads.append(threading.current_thread()) or draw(*all),
    )
    await crack_it(sim)
    await sim.click("Review")
    assert "Figures" in buttons(sim.board)
    assert len(threads) == 1
    assert threads[0] is not threading.main_thread()


def test_loading_the_cog_does_not_load_pillow():
    program = "import sys, cogs.hitblow.cog; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize(("guesses", "objections"), [(MOST_TURNS, 0), (GUESS_LIMIT, 4)])
def test_the_longest_reviews_are_within_discords_limits(code, guesses, objections):
    game = Crack(rules=PEGS, colours=True, player=FIRST, secret="98765")
    subject = Subject(Record(1, 1, Place(1, 1, code), 1, True, 0, game), History((), "98765", True))
    clue, played = Clue("12345", Score(1, 2)), Outlook("12345", 59_049, 1.0, 59_049)
    turn = Judgement(1, clue, clue.score, played, played._replace(bits=2.0), 0.5, 59_049, 11)
    steps = [turn._replace(turn=number) for number in range(1, guesses + 1)]
    steps[0] = steps[0]._replace(truth=Score(0, 0))
    review = Review(steps + [Ruling(1, clue.score, False, 59_049, 59_049)] * objections, [9] * 9)
    figures = review_pages.with_figures(subject, review, language(code))
    assert size_of([*figures.lines, *figures.prompt]) <= ROOM
    assert len(review_pages.with_picture(subject, review, language(code)).picture.alt_text) <= 1024


def test_the_picture_tells_each_mark_and_score_apart_without_colour():
    rules, secret = PRESETS["quick"], "789"
    judged = review(rules, [Clue(g, score(secret, g)) for g in ("123", "321", secret)], secret, 0)
    first, second, win = judged.steps
    first = first._replace(usual_loss=1)  # so that it is the best
    versions = [
        [first, second, win],
        [first._replace(truth=Score(0, 1)), second, win],  # a lie
        [first, second._replace(solver=second.played), win],  # no longer the costliest
        [first._replace(usual_loss=-1), second, win],  # no longer the best
        *(
            [first._replace(clue=Clue("123", said), truth=said), second, win]
            for said in (Score(1, 0), Score(0, 1))
        ),
    ]
    pictures = [review_picture.draw(judged._replace(steps=s), Variant(rules)) for s in versions]
    stencils = {
        Image.open(BytesIO(png)).convert("L").point([0] * 128 + [255] * 128).tobytes()
        for png in pictures
    }
    assert len(stencils) == len(versions)
