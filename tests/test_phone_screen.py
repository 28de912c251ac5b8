"""Every message on which a player must act fits a phone's screen, in every language.

The games are played in SimCord, and their messages are then posted again, many to a page, for
Chromium to measure. `-k "en-duel or en-race"` picks languages and tours. With TALLEST set to a
folder, each page's tallest message is saved there as a picture.
"""

import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

import discord
import pytest
import pytest_asyncio
from aiolimiter import AsyncLimiter
from playwright.async_api import async_playwright, expect

from cogs.hitblow.transport import interactions, sender, throttle
from hitblow import PRESETS
from hitblow.text.language import LANGUAGES, language
from tests.support.sim import simulated
from tests.tours import TOURS, Tour, crack, daily

pytestmark = [pytest.mark.browser, pytest.mark.asyncio(loop_scope="module")]

WIDTH, ROOM = 390, 600  # pixels: the phone's width, and the height that its chat has to spare
PAGE = 50  # messages, which is all that the preview shows


@pytest.fixture(scope="module")
def tallest(request):
    """Collect the heights in each language, and report the tallest once the tests have run."""
    heights = {}
    yield heights
    plugins = request.config.pluginmanager
    with plugins.get_plugin("capturemanager").global_and_fixture_disabled():
        for code, found in heights.items():
            height, name = max(found)
            print(f"\n{code}: the tallest of {len(found)} messages is {height} px ({name})", end="")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def page():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield await browser.new_page(viewport={"width": WIDTH, "height": 1200})


@pytest.fixture(autouse=True)
def same_games_at_full_speed(monkeypatch):
    monkeypatch.setattr("cogs.hitblow.system.chance.secrets.randbits", Random(1).getrandbits)
    monkeypatch.setattr("cogs.hitblow.system.chance.secrets.randbelow", Random(1).randrange)
    monkeypatch.setattr(throttle, "ACTIONS", 10**9)
    monkeypatch.setattr(sender, "AsyncLimiter", lambda most, seconds: AsyncLimiter(10**9))


@pytest.mark.parametrize("play", TOURS)
@pytest.mark.parametrize("code", LANGUAGES)
async def test_every_message_fits(code, play, page, tallest, tmp_path, monkeypatch):
    monkeypatch.setattr(interactions, "language", lambda locale: language(code))  # SimCord's is en
    sights, found = [], []
    async with simulated(tmp_path) as sim:
        for preset in ["classic"] if play is daily else PRESETS:
            await play(tour := Tour(sim, preset))
            sights += tour.sights.values()
        for some in (sights[start : start + PAGE] for start in range(0, len(sights), PAGE)):
            async with posted_again(sim, page, some) as articles:
                heights = await articles.evaluate_all("all => all.map(each => each.offsetHeight)")
                names = [f"{play.__name__}, {sight.name}" for sight in some]
                found += zip(heights, names, strict=True)
                if folder := os.environ.get("TALLEST"):
                    n = heights.index(max(heights))
                    path = Path(folder, f"{code}-{names[n]}, {heights[n]} px.png")
                    await articles.nth(n).screenshot(path=path)
    tallest.setdefault(code, []).extend(found)
    if too_tall := [f"{height} px: {name}" for height, name in found if height > ROOM]:
        pytest.fail("\n".join(too_tall), pytrace=False)


@pytest.mark.parametrize("preset", ["classic", "super"])
async def test_no_key_moves_when_some_gain_a_cross(preset, page, tmp_path):
    async with simulated(tmp_path) as sim:
        await crack(tour := Tour(sim, preset))
        sights = [each for each in tour.sights.values() if each.name.endswith("own view")][:2]
        async with posted_again(sim, page, sights) as articles:
            keys = [articles.nth(n).locator(".component-row button") for n in range(2)]
            assert ["×" in "".join(await each.all_inner_texts()) for each in keys] == [False, True]
            lefts = "all => all.map(key => key.offsetLeft)"
            before, after = [await each.evaluate_all(lefts) for each in keys]
    assert after == pytest.approx(before, abs=1)


@asynccontextmanager
async def posted_again(sim, page, sights):
    """Post messages again, each as the answer to a command, and yield their elements."""
    sim.channel, messages = sim.guild.create_text_channel("again"), iter(sights)

    @discord.app_commands.command()
    async def again(interaction: discord.Interaction):
        message = next(messages).message
        view = discord.ui.LayoutView.from_message(message)
        view.stop()  # or SimCord would check on it after every later command
        await interaction.response.send_message(view=view, ephemeral=message.flags.ephemeral)

    sim.bot.tree.add_command(again, override=True)
    await sim.bot.tree.sync()
    for _sight in sights:
        await sim.player.slash(sim.channel, "again")
    async with sim.env.preview(sim.channel, viewers=[sim.player], layout="channel") as preview:
        await page.goto(preview.url)
        articles = page.get_by_role("article")
        await expect(articles).to_have_count(len(sights), timeout=60_000)
        await page.evaluate("document.fonts.ready")
        yield articles
        await page.goto("about:blank")
