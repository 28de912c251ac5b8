import re
from pathlib import Path

import pytest

from cogs.hitblow.settings import VARIABLES, Settings, load_settings
from cogs.hitblow.system.faults import SetupError
from tests.support.process import ROOT


@pytest.mark.parametrize(
    "saved",
    [
        "DISCORD_TOKEN=a.b\nHITBLOW_READ_MESSAGES=true\nHITBLOW_IDLE_MINUTES=5",
        "\ufeffDISCORD_TOKEN=a.b\r\nHITBLOW_READ_MESSAGES=True\r\nHITBLOW_IDLE_MINUTES=5\r\n",
        " DISCORD_TOKEN = \"a.b\" \nHITBLOW_READ_MESSAGES='YES'\nHITBLOW_IDLE_MINUTES= 5 # short",
        "export discord_token=Bot a.b\nHITBLOW_READ_MESSAGES=ｏｎ\nHITBLOW_IDLE_MINUTES=５",
    ],
)
def test_env_files_as_people_save_them(saved):
    Path(".env").write_bytes(saved.encode())
    assert load_settings({}) == Settings(token="a.b", read_messages=True, idle_minutes=5)


def test_another_encoding_is_named_as_the_cause():
    Path(".env").write_text("DISCORD_TOKEN=a.b", "utf-16")
    with pytest.raises(SetupError, match="UTF-8"):
        load_settings({})


def test_the_environment_wins_and_the_token_stays_out_of_sight():
    Path(".env").write_text("DISCORD_TOKEN=saved")
    settings = load_settings({"DISCORD_TOKEN": "exported"})
    assert settings.token == "exported"
    assert "exported" not in repr(settings)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DISCORD_TOKEN", "two words"),
        ("HITBLOW_READ_MESSAGES", "maybe"),
        ("HITBLOW_IDLE_MINUTES", "-7"),
        ("HITBLOW_TIMEZONE", "../Mars"),
        ("HITBLOW_HEARTBEAT_URL", "kuma/push/secret"),
        ("HITBLOW_SHARD_COUNT", "1.5"),
        ("HITBLOW_SHARD_IDS", "2,3"),
    ],
)
def test_a_bad_value_is_named_but_not_repeated(name, value):
    with pytest.raises(SetupError, match=name) as caught:
        load_settings({name: value})
    assert value not in str(caught.value)


def test_a_proxy_that_is_meant_for_other_programs_stops_nothing(caplog):
    assert load_settings({"https_proxy": "socks5://me:secret@proxy"}).proxy is None
    assert "HTTPS_PROXY is ignored" in caplog.text
    assert "secret" not in caplog.text


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("HITBLOW_DATABSE", "HITBLOW_DATABASE"),
        ("HITBLWO_TIMEZONE", "HITBLOW_TIMEZONE"),
        ("TOKEN", "DISCORD_TOKEN"),
        ("DISCORD_BOT_TOKEN", "DISCORD_TOKEN"),
    ],
)
def test_a_near_miss_is_named_without_its_value(name, meant, caplog):
    load_settings({name: "secret", "GITHUB_TOKEN": "secret"})
    [warning] = caplog.messages
    assert re.match(f"'{name}'.*{meant}", warning)
    assert "secret" not in warning


@pytest.mark.parametrize("name", ["HITBLOW_DATABASE", "HITBLOW_BACKUP_DIR", "DISCORD_TOKEN"])
def test_quotes_that_were_passed_on_are_named(name):
    with pytest.raises(SetupError, match=f"quotes around {name}"):
        load_settings({name: '"/data/x"'})


def test_the_example_lists_every_setting_with_its_default():
    example = (ROOT / ".env.example").read_text()
    assert re.findall(r"^(\w+)=", example, re.MULTILINE) == list(VARIABLES)
    Path(".env").write_text(example)
    assert load_settings({}) == Settings()


@pytest.mark.parametrize("saved", ["a.b", "a.b\n", "\ufeff Bot a.b\r\n"])
def test_a_token_from_a_file(saved):
    Path("secret").write_bytes(saved.encode())
    assert load_settings({"DISCORD_TOKEN_FILE": "secret"}).token == "a.b"


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"DISCORD_TOKEN_FILE": "a.b"}, "No such file"),
        ({"DISCORD_TOKEN_FILE": "empty"}, "token alone"),
        ({"DISCORD_TOKEN_FILE": "two"}, "token alone"),
        ({"DISCORD_TOKEN_FILE": "good", "DISCORD_TOKEN": "c.d"}, "different tokens"),
        ({"DISCORD_TOKEN": "'a.b'"}, "quotes"),
    ],
)
def test_a_fault_in_the_token_stops_only_what_needs_one(variables, cause):
    for name, saved in {"empty": "", "two": "a.b c.d", "good": "a.b"}.items():
        Path(name).write_text(saved)
    with pytest.raises(SetupError, match=cause) as caught:
        load_settings(variables)
    assert "a.b" not in str(caught.value)
    assert load_settings(variables, with_token=False) == Settings()


def test_backups_are_beside_the_database_and_copies_expire_even_with_them_off():
    settings = load_settings({"HITBLOW_DATABASE": "data/x.db", "HITBLOW_BACKUP_KEEP": "0"})
    assert (settings.backup_folder, settings.retention_days) == (Path("data/backups"), 7)


def test_a_time_zone_as_it_is_typed():
    assert (
        load_settings({"HITBLOW_TIMEZONE": "america/new york"}).timezone.key == "America/New_York"
    )
