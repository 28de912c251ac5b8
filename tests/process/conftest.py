import pytest

from tests.support.loopback import Loopback
from tests.support.process import TOKEN, running


@pytest.fixture
async def discord():
    async with Loopback() as fake:
        yield fake


@pytest.fixture
async def bot(discord, tmp_path):
    async with running(discord, tmp_path) as process:
        yield process
    log = (tmp_path / "log").read_text()
    assert "Traceback" not in log
    assert TOKEN not in log
