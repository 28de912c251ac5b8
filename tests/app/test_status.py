import json
import shutil
from pathlib import Path

import pytest

from bot.cli import main
from cogs.hitblow.storage.files import claim
from cogs.hitblow.storage.upgrade import prepare
from hitblow import __version__
from tests.support.process import ROOT

FILE = Path("hitblow.db")


def status(capsys):
    capsys.readouterr()
    code = main(["status", "--json"])
    return code, json.loads(capsys.readouterr().out)


def test_with_no_database_it_makes_none(capsys):
    code, facts = status(capsys)
    assert (code, facts["running"], facts["live_games"]) == (1, False, 0)
    assert list(Path().iterdir()) == []


def test_an_earlier_releases_database_is_named_and_left_alone(capsys):
    shutil.copy(ROOT / "tests/fixtures/format-4.sqlite", FILE)
    before = FILE.read_bytes()
    with claim(FILE):
        assert main(["status"]) == 78
    assert f"restart the bot, so that {__version__} upgrades it" in capsys.readouterr().err
    assert FILE.read_bytes() == before


def test_it_knows_of_a_backup_by_hand_and_of_waiting_deliveries(capsys):
    shutil.copy(ROOT / "tests/fixtures/format-4.sqlite", FILE)
    prepare(FILE)
    before = FILE.read_bytes()
    assert status(capsys)[1]["backup_age_seconds"] is None
    main(["backup", "copy.db"])
    assert FILE.read_bytes() == before  # only the bot writes to it
    _code, facts = status(capsys)
    assert facts["backup_age_seconds"] < 600
    assert facts["deliveries_waiting"] > facts["live_games"] > 0


def test_help_sets_the_research_commands_apart(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    everyday, research = capsys.readouterr().out.split("commands for solver research:")
    assert [line.split()[0] for line in research.strip().splitlines()] == [
        "contest",
        "evaluate",
        "book",
    ]
    assert "status" in everyday
    assert "contest" not in everyday
