import logging

import pytest

from cogs.hitblow.transport import sender, throttle
from tests.support.sim import simulated


@pytest.fixture
async def sim(request, tmp_path, caplog, monkeypatch):
    """The mark `sim(...)` takes settings, and `errors`, `throttled` or `scheduled`."""
    marker = request.node.get_closest_marker("sim")
    options = dict(marker.kwargs) if marker else {}
    expect_errors = options.pop("errors", False)
    monkeypatch.setattr("cogs.hitblow.system.chance.secrets.randbits", lambda bits: 0)
    monkeypatch.setattr(sender, "CHANNEL_EDITS", 10**9)  # or each edit would take real seconds
    if not options.pop("throttled", False):  # the simulated clock stands still between actions
        monkeypatch.setattr(throttle, "ACTIONS", 10**9)
    async with simulated(tmp_path, **options) as sim:
        yield sim
    errors = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert bool(errors) == expect_errors, errors
