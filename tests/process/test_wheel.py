import subprocess
import sys
from zipfile import ZipFile

from tests.support.portal import Portal, command
from tests.support.process import NEW_INTERPRETER, ROOT, Seat, running


async def test_setup_and_a_game_from_the_wheel_in_an_empty_folder(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    site = tmp_path / "site"
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    for package in ("hitblow", "bot", "cogs"):
        files = {f for f in (ROOT / package).rglob("*.*") if "__pycache__" not in f.parts}
        assert [f for f in files if not (site / f.relative_to(ROOT)).exists()] == []
    # Only a new interpreter imports from the wheel.
    installed = {"PYTHONPATH": f"{site}:{ROOT}", "module": NEW_INTERPRETER}
    async with Portal() as discord:
        assert (await command(discord, tmp_path, "setup", **installed))[0] == 0
        assert all((tmp_path / name).exists() for name in ("privacy.md", "hitblow.service"))
        async with running(discord, tmp_path, DISCORD_TOKEN="", **installed):
            seat = Seat(discord)
            await seat.slash("start")
            await seat.play_out("9876")
