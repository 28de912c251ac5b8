import logging

import pytest

from tests.support.sim import simulated


@pytest.fixture
async def sim(request, tmp_path, caplog, monkeypatch):
    """Mark a test `sim(...)` to change the settings, or to expect `errors` in the log."""
    marker = request.node.get_closest_marker("sim")
    options = dict(marker.kwargs) if marker else {}
    expect_errors = options.pop("errors", False)
    monkeypatch.setattr("bot.chance.secrets.randbits", lambda bits: 0)
    async with simulated(tmp_path, **options) as sim:
        yield sim
    errors = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert bool(errors) == expect_errors, errors
