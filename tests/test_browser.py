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


@pytest.mark.browser
def test_the_demo_calls_out_a_liar(demo):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 600, "height": 900}, device_scale_factor=1.5)
        page.goto(demo)
        board = page.get_by_role("article").last
        expect(board).to_contain_text("Is it")
        lied = False
        while "Is it" in board.inner_text():
            guess = board.locator("strong").last.inner_text()
            hits, blows = plain_score("4721", guess)
            if not lied or hits == 4:
                lied, (hits, blows) = True, (0, 2 if (hits, blows) == (0, 1) else 1)
            board.get_by_role("button", name=f"{hits}·{blows}").click()
            expect(board).not_to_contain_text(f"Is it {guess}?")
        expect(board).to_contain_text("Correct an answer")
        if target := os.environ.get("SCREENSHOT"):
            page.mouse.move(0, 0)
            board.screenshot(path=target)

        board.get_by_role("button", name="Reveal").click()
        page.get_by_role("dialog").get_by_role("textbox").fill("4721")
        page.get_by_role("dialog").get_by_role("button", name="Submit").click()
        expect(board).to_contain_text("turn 1,")
