import subprocess
import sys
from zipfile import ZipFile

from tests.support.process import ROOT, Seat, running


async def test_a_game_from_the_wheel_in_an_empty_folder(discord, tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    site = tmp_path / "site"
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    for package in ("hitblow", "bot", "cogs"):
        files = {f for f in (ROOT / package).rglob("*.*") if "__pycache__" not in f.parts}
        assert [f for f in files if not (site / f.relative_to(ROOT)).exists()] == []
    async with running(discord, tmp_path, PYTHONPATH=f"{site}:{ROOT}"):
        seat = Seat(discord)
        await seat.slash("start")
        await seat.play_out("9876")
