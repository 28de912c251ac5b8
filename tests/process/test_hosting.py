import json
import re
import shutil
import subprocess
import time
import venv
from functools import partial
from importlib.metadata import distribution

import pytest
from aiohttp import web
from discord import Intents

from bot.cli import main
from bot.portal import proxy_for
from cogs.hitblow import Settings
from cogs.hitblow.storage.upgrade import MIGRATIONS
from cogs.hitblow.system.faults import SetupError
from hitblow import __version__
from tests.support import payloads
from tests.support.loopback import Loopback
from tests.support.process import (
    NEW_INTERPRETER,
    ROOT,
    TOKEN,
    Seat,
    launched,
    query,
    running,
    until,
)
from tests.support.reading import text

EXIT_SETUP = SetupError.exit_code


def log_of(folder):
    return (folder / "log").read_text()


async def last_words(discord, folder, **variables):
    async with launched(discord, folder, **variables) as process:
        await until(lambda: process.returncode is not None)
    log = (folder / "log").read_text()
    assert process.returncode == EXIT_SETUP
    assert "Traceback" not in log
    assert TOKEN not in log
    return log.splitlines()[-1]


async def test_start_up_and_a_clean_stop(discord, tmp_path):
    async with running(discord, tmp_path, module=NEW_INTERPRETER) as process:
        await until(lambda: "is ready" in log_of(tmp_path))
        process.terminate()
        assert await process.wait() == 0
    summary = f"hitblow.db, format {len(MIGRATIONS)}; servers: 1; shards: 0 of 1; "
    assert summary + "optional features: user installs, backups to backups\n" in log_of(tmp_path)
    assert "oauth2/authorize?client_id=4242" in log_of(tmp_path)
    assert "WARNING" not in log_of(tmp_path)
    assert [command["name"] for command in discord.commands[0]] == ["hitblow"]
    assert discord.logins[0]["intents"] == Intents(guilds=True, messages=True).value


async def test_no_token(discord, tmp_path):
    assert "Reset Token" in await last_words(
        discord, tmp_path, DISCORD_TOKEN="", module=NEW_INTERPRETER
    )


async def test_a_bad_token(discord, tmp_path):
    discord.fail("GET", "/users/@me", 401)
    assert "refused DISCORD_TOKEN" in await last_words(discord, tmp_path)


@pytest.mark.parametrize(
    ("code", "advice"),
    [(4014, "Message Content Intent"), (4004, "Reset Token"), (4011, "HITBLOW_SHARD_COUNT")],
)
async def test_a_refused_login(discord, tmp_path, code, advice):
    discord.close_code = code
    assert advice in await last_words(discord, tmp_path, HITBLOW_SHARD_COUNT="1")


async def test_automatic_shards_restart_when_more_are_needed(discord, tmp_path):
    discord.close_code = 4011
    async with launched(discord, tmp_path) as process:
        assert await process.wait() == 1


async def test_a_bad_setting(discord, tmp_path):
    assert "Set HITBLOW_IDLE" in await last_words(discord, tmp_path, HITBLOW_IDLE_MINUTES="soon")
    assert not discord.requests


async def test_a_backup_taken_in_play_restores(discord, bot, tmp_path):
    seat = Seat(discord)
    await seat.slash("start", rules="repeats")
    await seat.click("0·0")
    board = seat.board
    restored = tmp_path / "restored"
    restored.mkdir()
    command = ["backup", str(restored / "hitblow.db")]
    async with launched(discord, tmp_path, *command) as process:
        assert await process.wait() == 0
    await seat.click("0·1")
    bot.kill()
    async with running(discord, restored):
        assert text(await seat.slash("show")) == text(board)


async def test_status_beside_a_running_bot_and_after_a_kill(discord, tmp_path, monkeypatch, capsys):
    def status():
        code = main(["status", "--json"])
        facts = json.loads(capsys.readouterr().out)
        has_backup = facts["backup_age_seconds"] is not None
        return code, facts["running"], facts["servers"], facts["live_games"], has_backup

    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("HITBLOW_BACKUP_DIR=backups")
    async with running(discord, tmp_path):
        await Seat(discord).slash("start")
        await until(lambda: status() == (0, True, 1, 1, True))
        main(["status"])
        assert f"Version: {__version__}\n" in capsys.readouterr().out
    assert status() == (1, False, 1, 1, True)


async def test_two_processes_share_the_servers(discord, tmp_path):
    discord.shard_count = 2
    seats = [Seat(discord, channel=200 + n, guild=(10 + n) << 22) for n in range(2)]
    folders = [tmp_path / "0", tmp_path / "1"]
    for folder in folders:
        folder.mkdir()
        (folder / ".env").write_text(f"HITBLOW_SHARD_COUNT=2\nHITBLOW_SHARD_IDS={folder.name}")
    async with running(discord, folders[0]), running(discord, folders[1]):
        for seat in seats:
            await seat.slash("start")
            await seat.play_out("9876")
    assert [login["shard"] for login in discord.logins] == [[0, 2], [1, 2]]
    assert len(discord.commands) == 1
    for folder, seat in zip(folders, seats, strict=True):
        assert query(folder, "SELECT guild_id FROM games") == [(seat.guild,)]


def test_the_procfile_starts_from_a_checkout_with_only_the_requirements(tmp_path):
    for name in ("hitblow", "bot", "cogs"):
        shutil.copytree(ROOT / name, tmp_path / name)
    venv.create(home := tmp_path / ".python")
    [site] = home.glob("lib/python*/site-packages")
    for name in re.findall(r"^(\S+)==", (ROOT / "requirements.txt").read_text(), re.MULTILINE):
        installed = distribution(name)
        for top in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
            (site / top).symlink_to(installed.locate_file(top))
    command = (ROOT / "Procfile").read_text().removeprefix("worker:").split()
    start = partial(subprocess.Popen, cwd=tmp_path, env={"PATH": str(home / "bin")}, text=True)
    assert start(["python", "-c", "import cogs"]).wait() == 0
    with start(command, stderr=subprocess.PIPE) as process:
        assert "No token" in process.stderr.readline()
        with pytest.raises(subprocess.TimeoutExpired):  # it pauses
            process.wait(0.5)
        process.kill()


async def test_a_refused_registration_gives_discords_reason(discord, tmp_path):
    errors = {"0": {"options": {"3": {"_errors": [{"code": "X", "message": "Too long."}]}}}}
    refusal = {"code": 50035, "message": "Invalid Form Body", "errors": errors}
    discord.fail("PUT", "/commands", 400, page=refusal)
    async with running(discord, tmp_path):
        await until(lambda: "is connected" in log_of(tmp_path))
    assert "try again" not in log_of(tmp_path)
    assert "Too long." in log_of(tmp_path)
    assert "is ready" not in log_of(tmp_path)


async def test_a_host_erases_someone_while_the_bot_runs(discord, bot, tmp_path):
    seat = Seat(discord, user=777_000_111)
    board = await seat.slash("start")
    await until(lambda: query(tmp_path, "SELECT * FROM games WHERE shown"))
    async with launched(discord, tmp_path, "forget", "777000111") as process:
        assert await process.wait() == 0
    assert not any(b"777000111" in file.read_bytes() for file in tmp_path.glob("hitblow.db*"))
    assert "no longer stored" in text(await seat.click("0·1", board))


async def test_registration_is_tried_again_until_it_works(discord, tmp_path):
    discord.fail("PUT", "/commands", 503)
    async with running(discord, tmp_path):
        await until(lambda: "commands are synced" in log_of(tmp_path))
    assert len(discord.commands) == 1


class Banning(Loopback):
    """Answers the first request for one path as Cloudflare does in a ban."""

    def __init__(self, path, seconds):
        super().__init__()
        self.path, self.seconds, self.asked_at = path, seconds, []

    @web.middleware
    async def with_faults(self, request, handler):
        if request.path.endswith(self.path):
            self.asked_at.append(time.monotonic())
            if len(self.asked_at) == 1:
                headers = {"Retry-After": str(self.seconds)}
                return web.Response(text="<html>Banned</html>", status=429, headers=headers)
        return await super().with_faults(request, handler)


async def test_registration_waits_out_a_ban(tmp_path):
    async with Banning("/commands", 3) as discord, running(discord, tmp_path):
        await until(lambda: discord.commands)
    assert discord.asked_at[1] - discord.asked_at[0] >= 3


async def test_a_login_waits_out_a_ban_and_no_longer(tmp_path):
    async with Banning("/users/@me", 1) as discord, launched(discord, tmp_path) as process:
        await until(lambda: process.returncode == 1)
        assert time.monotonic() - discord.asked_at[0] >= 1


async def test_a_voice_channel_that_stops_the_library_is_named(discord, tmp_path):
    async with running(discord, tmp_path) as process:
        hidden = payloads.channel(201) | {"type": 2, "guild_id": "300"}
        await discord.dispatch("CHANNEL_CREATE", hidden, 300)
        await until(lambda: process.returncode == 1)
    assert "a voice channel that came without 'bitrate'" in log_of(tmp_path)


def test_no_proxy_is_matched_against_the_librarys_address_for_discord(monkeypatch):
    settings = Settings(proxy="http://127.0.0.1:1")
    for exempt, proxy in [("discord.com", None), ("example.org", settings.proxy)]:
        monkeypatch.setenv("no_proxy", exempt)
        assert proxy_for(settings) == proxy
