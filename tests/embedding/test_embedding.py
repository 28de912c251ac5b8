import asyncio
import json
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager
from zipfile import ZipFile

import pytest

from cogs.hitblow.storage.files import is_claimed
from tests.embedding import other_bot
from tests.support.loopback import Loopback
from tests.support.payloads import BOT, BOT_ID
from tests.support.process import ROOT, Seat, clean_environment, query, until
from tests.support.reading import rows, text

EXTEND_PATH = '__path__ = __import__("pkgutil").extend_path(__path__, __name__)'


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder in which the wheel is installed."""
    folder = tmp_path_factory.mktemp("site")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder)
    return folder


@asynccontextmanager
async def hosted(site, folder, main="bot.py", cogs_init=None, **variables):
    """Run the other bot, and give a player in its server."""
    for path in (folder / "cogs", (folder / main).parent):
        path.mkdir(exist_ok=True)
    shutil.copy(other_bot.__file__, folder / main)
    (folder / "cogs/own.py").write_text(other_bot.OWN_COG)
    if cogs_init is not None:
        (folder / "cogs/__init__.py").write_text(cogs_init)
    if main != "bot.py":
        (folder / "bot/__init__.py").touch()
    environment = clean_environment(PYTHONPATH=str(site), **variables)
    async with Loopback() as discord:
        with (folder / "log").open("w") as log:
            command = [sys.executable, "-m", "bot", str(discord.port)]
            process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        try:
            await until(lambda: discord.logins or process.poll() is not None)
            assert discord.logins, (folder / "log").read_text()
            yield Seat(discord)
        finally:
            process.kill()
            process.wait()
    assert "Traceback" not in (folder / "log").read_text()


async def host_command(seat, name, **options):
    given = [{"name": name, "type": 3, "value": value} for name, value in options.items()]
    data = {"id": "2", "name": name, "type": 1, "options": given}
    return (await (await seat.discord.interact(2, seat, data)).answer)["content"]


async def admin(seat, action):
    return json.loads(await host_command(seat, "admin", action=action))


@pytest.mark.parametrize(
    "layout", [{}, {"main": "bot/__main__.py"}, {"cogs_init": EXTEND_PATH}], ids=str
)
async def test_a_game_beside_the_hosts_own_cog(site, tmp_path, layout):
    async with hosted(site, tmp_path, **layout, HITBLOW_DATABASE="ours.db") as seat:
        await seat.slash("start")
        await seat.play_out("9876")
        assert "no game running" in text(await seat.slash("reply", score="1 1"))
        assert await host_command(seat, "boom") == "the host's handler"
    assert (tmp_path / "log").read_text().count("the host's handler") == 1
    assert (tmp_path / "ours.db").exists()
    commands = {each["name"]: each for each in seat.discord.commands[0]}
    assert "ja" in commands["hitblow"]["description_localizations"]
    assert '"ja"' not in json.dumps(commands["boom"])


def test_the_manual_gives_the_line_for_a_cogs_package():
    assert EXTEND_PATH in (ROOT / "docs/embedding.md").read_text()


async def test_a_host_whose_cogs_folder_is_a_package_is_unharmed(site, tmp_path):
    async with hosted(site, tmp_path, cogs_init="", LATE="1") as seat:
        assert await host_command(seat, "boom") == "the host's handler"


async def test_it_loads_late_reloads_in_mid_game_and_leaves_nothing_behind(site, tmp_path):
    async with hosted(site, tmp_path, LATE="1") as seat:
        while "delay_ready" in str(before := await admin(seat, "look")):
            await asyncio.sleep(0.05)
        assert (await admin(seat, "load"))["process"] == before["process"]
        racer = Seat(seat.discord, user=101, channel=201)
        await racer.slash("race")
        await seat.slash("start", length=5)
        await seat.answer("98765")
        query(tmp_path, "UPDATE games SET deadline = 1 WHERE mode = 'race'")
        held = seat.discord.hold("POST", "/callback")
        in_hand = await seat.send_slash("crack")
        await until(lambda: seat.discord.held)
        reloading = asyncio.create_task(admin(seat, "reload"))
        await asyncio.sleep(0.1)
        held.set()
        await reloading
        assert "Crack my code" in text(await in_hand.answer)
        await until(lambda: "race is over" in text(racer.board))  # so the jobs run
        assert len(rows(seat.board)) == 1
        await seat.play_out("98765")
        assert await admin(seat, "unload") == before
        assert not is_claimed(tmp_path / "hitblow.db")


async def test_it_takes_settings_and_leaves_the_hosts_translator(site, tmp_path):
    async with hosted(site, tmp_path, LATE="1") as seat:
        await admin(seat, "translate")
        assert (await admin(seat, "add"))["translator"] == "Translator"
        await seat.slash("start")
    assert [each.name for each in tmp_path.glob("*.db")] == ["given.db"]


async def test_it_answers_only_moves_and_replies_and_pings_only_whom_it_means(site, tmp_path):
    async def say(words, by, **more):
        await by.say(f"<@{BOT_ID}> {words}", mentions=[BOT], **more)

    async with hosted(site, tmp_path) as seat:
        discord, board = seat.discord, await seat.slash("start")
        for words in ("hello", "help", "what is 2 and 2?", "roll 2d6", "", "x" * 500):
            await say(words, seat)
            await Seat(discord, guild=None, channel=100).say(words)
        for words in ("stop", "undo", "1 2"):
            await say(words, Seat(discord, user=101))
        await say("hello", seat, message_reference={"channel_id": 200, "message_id": board["id"]})
        await until(lambda: "Tap the score" in text(discord.shown_in(200)[-1]))
        assert len(discord.messages) == 2
        await say("1 2", seat)
        await until(lambda: rows(discord.shown_in(200)[-1]))
        await Seat(discord, user=102).slash("duel", opponent=seat)
        await until(lambda: discord.pings == [100])
    assert discord.unguarded == []
