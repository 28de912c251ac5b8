"""The files that `hitblow setup` writes: `.env`, the privacy page and the service file."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from bot.cli.setup import env_file, privacy_page, service, service_file
from cogs.hitblow.settings import Settings, load_settings
from cogs.hitblow.system.faults import SetupError

needs_systemd = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "100% our bot").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr(service_file, "INSTALLED", tmp_path / "hitblow.service")
    return folder


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "DISCORD_TOKEN=new\n"),
        ("# mine\nOTHER=1", "# mine\nOTHER=1\nDISCORD_TOKEN=new\n"),
        ("\ufeff# é\r\nDISCORD_TOKEN=\r\nA=1\r\n", "\ufeff# é\r\nDISCORD_TOKEN=new\r\nA=1\r\n"),
        ("DISCORD_TOKEN=old\r\n", "DISCORD_TOKEN=old\r\nDISCORD_TOKEN=new\r\n"),
        (
            "DISCORD_TOKEN=\nDISCORD_TOKEN=x\n",
            "DISCORD_TOKEN=\nDISCORD_TOKEN=x\nDISCORD_TOKEN=new\n",
        ),
        ("A='\nDISCORD_TOKEN=\n'\n", "A='\nDISCORD_TOKEN=\n'\nDISCORD_TOKEN=new\n"),
        ("\ufeffexport discord_token = 'new' # ours\n",) * 2,
    ],
)
def test_every_line_of_env_stays(before, after):
    Path(".env").write_bytes(before.encode())
    Path(".env").chmod(0o644)
    env_file.save({"DISCORD_TOKEN": "new"})
    assert Path(".env").read_bytes().decode() == after
    assert Path(".env").stat().st_mode & 0o777 == 0o600
    assert load_settings({}).token == "new"


@pytest.mark.parametrize("contact", ["a #b", "it's \\ $HOME", 'say "hi"', "管理人まで"])
def test_a_contact_is_read_back_as_it_was_typed(contact):
    env_file.save({"HITBLOW_CONTACT": contact})
    assert load_settings({}).contact == contact


def test_a_full_disk_leaves_env_as_it_was(folder, monkeypatch):
    def fail(handle):
        raise OSError("No space left on device")

    Path(".env").write_text("A=1\n")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError):
        env_file.save({"DISCORD_TOKEN": "new"})
    assert [each.read_text() for each in folder.iterdir()] == ["A=1\n"]


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_root_leaves_env_to_the_folders_owner(folder):
    os.chown(folder, 12345, 12345)
    env_file.save({"DISCORD_TOKEN": "new"})
    assert Path(".env").stat().st_uid == 12345


def test_the_privacy_page_follows_the_settings_until_the_host_edits_it():
    page = Path("privacy.md")
    privacy_page.write(Settings(contact="*Ann* <b>", backup_keep=30))
    assert r"\*Ann\* \<b\>" in page.read_text()
    assert "30 days" in page.read_text() and "7 days" not in page.read_text()
    assert page.read_text().count("<!--") == 1
    privacy_page.write(Settings(backup_keep=0))
    assert "no daily backups" in page.read_text()
    page.write_text(edited := page.read_text().replace("# Privacy", "# Our privacy"))
    privacy_page.write(Settings())
    assert page.read_text() == edited


@needs_systemd
def test_systemd_accepts_the_service_file(folder, tmp_path):
    service_file.write(Settings(database=tmp_path / "else where" / "games.db"))
    check = ["systemd-analyze", "verify", shutil.copy("hitblow.service", tmp_path)]
    done = subprocess.run(check, capture_output=True, text=True)
    assert done.returncode == 0
    assert "hitblow.service" not in done.stderr
    lines = Path("hitblow.service").read_text().splitlines()
    escaped = str(folder).replace("%", "%%")
    assert f"WorkingDirectory={escaped}" in lines
    assert f"ReadWritePaths='{escaped}' '{tmp_path}/else where'" in lines
    assert f"RestartPreventExitStatus={SetupError.exit_code}" in lines
    assert "User=root" not in lines
    assert (tmp_path / "else where").is_dir()


def test_the_service_can_see_a_database_in_a_home_folder():
    assert "\nProtectHome=read-only\n" in service_file.unit(Settings(database=Path("/home/a/b.db")))


def test_a_path_cannot_add_a_line_to_the_service_file():
    with pytest.raises(SetupError, match="line break"):
        service_file.unit(Settings(database=Path("/srv/a\nUser=root\n/b.db")))


@pytest.mark.parametrize("checks_code", [0, 1])
def test_the_service_is_started_only_if_the_checks_pass(folder, monkeypatch, checks_code):
    commands = []

    def call(command, user=None, **_):
        commands.append((user, command[-1]) if user else (None, *command[:3]))
        return {"id": 1, "setup": checks_code}.get(command[-1] if user else command[0], 0)

    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(shutil, "chown", lambda *args: commands.append((None, "chown", *args[1:])))
    monkeypatch.setattr(service, "FOLDER", home := folder / "home")
    monkeypatch.setenv("HOME", "/nowhere")
    assert service.install() == checks_code
    assert commands == [
        (None, "id", "hitblow"),
        (None, "useradd", "--system", "--user-group"),
        (None, "chown", "hitblow", "hitblow"),
        (None, "systemctl", "daemon-reload"),
        ("hitblow", "setup"),
        *([] if checks_code else [(None, "systemctl", "enable", "--now")]),
    ]
    assert home.stat().st_mode & 0o777 == 0o700
    assert "our bot/home\n" in service_file.INSTALLED.read_text()
