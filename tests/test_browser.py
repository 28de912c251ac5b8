import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.plain import plain_score


@pytest.fixture
def demo(tmp_path):
    command = [Path(sys.executable).with_name("hitblow"), "demo"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        yield process.stdout.readline().split()[-1]
        process.send_signal(signal.SIGINT)


@pytest.fixture
def page(demo):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 2400}, device_scale_factor=1.5)
        page.goto(demo)
        yield page


def picture(page, message, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.mouse.move(0, 0)
        message.screenshot(path=Path(folder, f"{name}.png"))


def start(page, number):
    """Tap a game on the home panel, and return the newest message, whichever that is."""
    newest = page.get_by_role("article").last
    expect(newest).to_contain_text("How to play")
    newest.get_by_role("button").nth(1 + number).click()
    return newest


@pytest.mark.browser
def test_a_liar_is_called_out_and_reveals_on_the_keypad(page):
    picture(page, page.get_by_role("article").last, "home")
    board, lied = start(page, 1), False
    expect(board).to_contain_text("Is it")
    while "Is it" in board.inner_text():
        guess = board.locator("strong").last.inner_text()
        hits, blows = plain_score("4721", guess)
        if not lied or hits == 4:
            lied, (hits, blows) = True, (0, 2 if (hits, blows) == (0, 1) else 1)
        board.get_by_role("button", name=f"{hits}·{blows}").click()
        expect(board).not_to_contain_text(f"Is it {guess}?")
    expect(board).to_contain_text("Correct an answer")
    picture(page, board, "call-out")

    board.get_by_role("button", name="Reveal", exact=True).click()
    expect(board).to_contain_text("What was your secret?")
    for digit in "4721":
        board.get_by_role("button", name=digit, exact=True).click()
        expect(board.get_by_role("button", name=digit, exact=True)).to_be_disabled()
    board.get_by_role("button", name="Enter").click()
    expect(board).to_contain_text("turn 1,")


@pytest.mark.browser
def test_a_riddle_gives_a_step(page):
    board = start(page, 3)
    board.get_by_role("button", name="Next step").click()
    expect(board).to_contain_text("Still possible")
    picture(page, board, "riddle")


@pytest.mark.browser
def test_no_tap_is_lost_while_the_clock_steps(page):
    board = start(page, 2)
    one, erase = (board.get_by_role("button", name=name, exact=True) for name in ("1", "Erase"))
    for _ in range(int(os.environ.get("TAPS", "40")) // 2):
        one.click()
        expect(one).to_be_disabled()
        erase.click()
        expect(one).to_be_enabled()
