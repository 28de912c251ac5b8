"""Tapping through the demo on a phone. SCREENSHOTS names a folder for the README's pictures."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from hitblow import PRESETS, Clue, Score
from tests.support.plain import plain_candidates, plain_score
from tests.support.process import ROOT

pytestmark = pytest.mark.browser

FOLDER = os.environ.get("SCREENSHOTS")


@pytest.fixture
def demo():
    command = [sys.executable, "-m", "bot", "demo"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        yield process.stdout.readline().split()[-1]
        process.send_signal(signal.SIGINT)


@pytest.fixture
def page(demo):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 2400}, device_scale_factor=1.5)
        page.goto(demo)
        expect(page.get_by_role("article").last).to_have_js_property("offsetWidth", 390)
        yield page


def picture(page, message, name):
    if FOLDER:
        page.mouse.move(0, 0)
        message.screenshot(path=Path(FOLDER, f"{name}.png"))


def start(page, game):
    """Tap a game on the home panel, and return the newest message, whichever that is."""
    newest = page.get_by_role("article").last
    tap(newest, game)
    return newest


def tap(message, label):
    message.get_by_role("button", name=label, exact=True).click()


def enter(view, code):
    for digit in code:
        tap(view, digit)
        expect(view.get_by_role("button", name=digit, exact=True)).to_be_disabled()
    tap(view, "Enter")


def get_called_out(board):
    """Score the bot's guesses against 4721, but deny it when it finds that."""
    expect(board).to_contain_text("Is it")
    while "Is it" in board.inner_text():
        guess = board.locator("strong").last.inner_text()
        hits, blows = (2, 0) if guess == "4721" else plain_score("4721", guess)
        tap(board, f"{hits}·{blows}")
        expect(board).not_to_contain_text(f"Is it {guess}?")


def reveal(board):
    tap(board, "Reveal")
    expect(board).to_contain_text("What was your secret?")
    enter(board, "4721")
    expect(board).to_contain_text("4721: you said 2H 0B")


def test_a_liar_is_called_out_and_reveals_on_the_keypad(page):
    picture(page, page.get_by_role("article").last, "home")
    get_called_out(board := start(page, "Bot guesses"))
    # Its picture waits for a game that ends in the plainest kind of proof.
    while FOLDER and not re.search("(?s)# guess.*Only 4721 fits", board.inner_text()):
        reveal(board)
        tap(board, "Play again")
        get_called_out(board)
    picture(page, board, "call-out")
    reveal(board)


def test_a_menu_takes_the_same_pick_twice(page):
    get_called_out(board := start(page, "Bot guesses"))
    for _ in range(2):
        board.get_by_role("combobox").click()
        page.get_by_role("option", name="Turn 1").click()
        expect(board).to_contain_text("what is the true score")
        tap(board, "Back")


def test_a_riddle_gives_a_step(page):
    tap(board := start(page, "Riddle"), "Next step")
    expect(board).to_contain_text("Still possible")
    picture(page, board, "riddle")


def test_a_game_is_reviewed_as_a_picture(page):
    view, clues = start(page, "Daily"), []
    expect(view).to_contain_text("Guesses left")
    while "Guesses left" in view.inner_text():
        guess = plain_candidates(PRESETS["classic"], clues)[0]
        tap(view, "Type it")
        page.get_by_role("dialog").get_by_role("textbox").fill(guess)
        tap(page.get_by_role("dialog"), "Submit")
        expect(view).to_contain_text(f"{len(clues) + 1} {guess}")
        hits, blows = re.search(rf"{guess} +(\d) +(\d)", view.inner_text()).groups()
        clues.append(Clue(guess, Score(int(hits), int(blows))))
    tap(view, "Review")
    expect(view.get_by_alt_text("A chart of the candidates")).to_have_js_property(
        "naturalWidth", 1056
    )
    expect(view.locator(".media-lightbox-trigger")).to_be_enabled()
    picture(page, view, "review")
    tap(view, "Figures")
    expect(view).to_contain_text("5,040 →")


def test_a_countdown_starts_from_the_time_of_the_tap(page):
    tap(start(page, "Race"), "Start")
    view = page.get_by_role("article").filter(has_text="Only you can see this").last
    expect(view).to_contain_text("Enter")
    time.sleep(3)  # for the demo's clock to move on
    tap(view, "Give up")
    expect(view).to_contain_text("Keep playing")
    tap(view, "Give up")
    expect(view).to_contain_text("in 15 seconds")


def test_a_command_is_typed_after_a_tap(page):
    view = start(page, "Daily")
    expect(view).to_contain_text("Guesses left")
    page.get_by_role("textbox", name="Message").press_sequentially("/hitblow hel")
    page.get_by_role("option", name="hitblow help").click()
    tap(page, "Send")
    expect(view).to_contain_text("Four hits win")


def test_no_tap_is_lost_while_the_clock_steps(page):
    board = start(page, "Daily")
    one, erase = (board.get_by_role("button", name=name, exact=True) for name in ("1", "Erase"))
    for _ in range(int(os.environ.get("TAPS", "40")) // 2):
        one.click()
        expect(one).to_be_disabled()
        erase.click()
        expect(one).to_be_enabled()
