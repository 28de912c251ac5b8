"""`hitblow setup`, from a new application and an empty folder."""

from base64 import b64decode
from io import BytesIO

import pytest
from discord import Permissions
from dotenv import dotenv_values
from PIL import Image

from tests.support.portal import Portal, command, in_a_terminal
from tests.support.process import ROOT, TOKEN, Seat, running, until
from tests.support.reading import text

NEEDED = Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


@pytest.fixture
async def discord():
    async with Portal() as fake:
        yield fake


def files_in(folder):
    files = [each for each in folder.iterdir() if each.name != "log"]
    return {each.name: (each.read_bytes(), each.stat().st_mtime_ns) for each in files}


def install(discord, kind):
    return discord.application["integration_types_config"][kind]["oauth2_install_params"]


async def test_one_run_prepares_everything_and_a_second_changes_nothing(discord, tmp_path):
    code, said = await command(discord, tmp_path, "setup", HITBLOW_CONTACT="me@example.org")
    assert code == 0
    assert install(discord, "0")["scopes"] == ["applications.commands", "bot"]
    assert install(discord, "0")["permissions"] == NEEDED.value
    assert install(discord, "1")["scopes"] == ["applications.commands"]
    application = discord.application
    assert 0 < len(application["description"]) <= 400
    assert 0 < len(application["tags"]) <= 5 and max(map(len, application["tags"])) <= 20
    assert Image.open(BytesIO(b64decode(application["icon"].split(",")[1]))).size == (512, 512)
    assert discord.user["avatar"] == application["icon"]
    assert said.count("\nSet ") == len(discord.edits)
    ending = said[said.index(f"permissions={NEEDED.value}") :]
    assert "Public Bot" in ending and "Privacy Policy URL" in ending

    saved = (ROOT / ".env.example").read_text()
    saved = saved.replace("\nDISCORD_TOKEN=\n", f"\nDISCORD_TOKEN={TOKEN}\n")
    saved = saved.replace("\nHITBLOW_CONTACT=\n", "\nHITBLOW_CONTACT=me@example.org\n")
    assert (tmp_path / ".env").read_text() == saved
    assert (tmp_path / ".env").stat().st_mode & 0o777 == 0o600
    assert "<me@example.org>" in (tmp_path / "privacy.md").read_text()

    before, edits = files_in(tmp_path), len(discord.edits)
    assert sorted(before) == [".env", "hitblow.service", "privacy.md"]
    assert (await command(discord, tmp_path, "setup", DISCORD_TOKEN=""))[0] == 0
    assert (files_in(tmp_path), len(discord.edits)) == (before, edits)
    assert not discord.logins


async def test_what_the_host_has_set_stays(discord, tmp_path):
    own = {"description": "Ours", "icon": "abc", "tags": ["ours"]}
    link = {"scopes": ["bot", "identify"], "permissions": str(Permissions(speak=True).value)}
    discord.application.update(own, integration_types_config={"0": {"oauth2_install_params": link}})
    await command(discord, tmp_path, "setup")
    assert [list(edit) for edit in discord.edits] == [["integration_types_config"]]
    assert install(discord, "0")["scopes"] == ["bot", "identify", "applications.commands"]
    assert install(discord, "0")["permissions"] == (NEEDED | Permissions(speak=True)).value


@pytest.mark.parametrize("installs", [{"0": {}, "1": {}}, {"0": {}}])
async def test_a_private_bot_with_a_policy_is_left_no_step(discord, tmp_path, installs):
    policy = "https://example.org/privacy"
    discord.application.update(
        bot_public=False, integration_types_config=installs, privacy_policy_url=policy
    )
    code, said = await command(discord, tmp_path, "setup", HITBLOW_CONTACT="me@example.org")
    assert (code, "WARN" in said, "portal" in said) == (0, False, False)
    assert ("Could not" in said) == ("1" not in installs)
    assert discord.application["icon"]


async def test_help_links_the_policy(discord, tmp_path):
    discord.application["privacy_policy_url"] = "https://example.org/our_privacy"
    async with running(discord, tmp_path):
        assert "https://example.org/our_privacy" in text(await Seat(discord).slash("help"))


async def test_reading_messages_needs_no_visit_to_the_portal(discord, tmp_path):
    code, _ = await command(discord, tmp_path, "setup", HITBLOW_READ_MESSAGES="true")
    assert (code, discord.application["flags"]) == (0, 1 << 19)


async def test_a_change_that_fails_is_made_by_the_next_run(discord, tmp_path):
    discord.fail("PATCH", "/applications/@me", 503)
    code, said = await command(discord, tmp_path, "setup")
    assert code == 1
    assert "Could not set the scopes" in said and "HTTP 503" in said
    assert (await command(discord, tmp_path, "setup"))[0] == 0


@pytest.mark.parametrize(
    ("variables", "advice"),
    [
        ({"DISCORD_TOKEN": ""}, "No token"),
        ({"DISCORD_TOKEN": "a.wrong.one"}, "refused"),
        ({"HITBLOW_BACKUP_KEEP": "many"}, "Set HITBLOW_BACKUP_KEEP"),
    ],
)
async def test_a_bad_start_asks_and_writes_nothing(discord, tmp_path, variables, advice):
    code, said = await command(discord, tmp_path, "setup", **variables)
    assert (code, advice in said) == (78, True)
    assert not files_in(tmp_path) and not discord.edits


async def test_a_token_in_a_file_is_not_copied(discord, tmp_path):
    (tmp_path / "secret").write_text(f"{TOKEN}\n")
    await command(discord, tmp_path, "setup", DISCORD_TOKEN="", DISCORD_TOKEN_FILE="secret")
    assert TOKEN not in (tmp_path / ".env").read_text()
    assert (await command(discord, tmp_path, "doctor", DISCORD_TOKEN=""))[0] == 0


async def test_in_a_terminal_it_asks_until_the_answers_are_right(discord, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=an.old.one\n")
    async with in_a_terminal(discord, tmp_path, "setup") as (process, terminal):
        for typed in ("", "two words", "a.wrong.one", f' DISCORD_TOKEN="{TOKEN}" '):
            await terminal.answer("will not show): ", typed)
        await until(lambda: "to skip" in terminal.screen)
        assert TOKEN not in terminal.screen and "a.wrong.one" not in terminal.screen
        for typed in (TOKEN, "x" * 201, "Ask Ann's bot in #help"):
            await terminal.answer("to skip): ", typed)
        await until(lambda: terminal.screen and process.returncode is not None)
        assert process.returncode == 0
        assert "discord.com/developers" in terminal.screen
        assert terminal.screen.count("not a token") == 2
    saved = {"DISCORD_TOKEN": TOKEN, "HITBLOW_CONTACT": "Ask Ann's bot in #help"}
    assert dotenv_values(tmp_path / ".env") == saved


async def test_run_with_no_token_in_a_terminal_sets_up_and_then_runs(discord, tmp_path):
    async with in_a_terminal(discord, tmp_path, "run") as (_, terminal):
        await terminal.answer("will not show): ", TOKEN)
        await terminal.answer("to skip): ", "")
        await until(lambda: "is ready" in terminal.screen)
        assert "Is it" in text(await Seat(discord).slash("start"))
    assert discord.commands[0][0]["integration_types"] == [0, 1]
