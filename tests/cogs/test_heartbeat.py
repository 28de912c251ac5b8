import sqlite3
from contextlib import closing

import pytest
from discord import ShardInfo

from cogs.hitblow.jobs.routine import Heartbeat
from tests.support.loopback import Loopback


async def test_it_beats_only_when_all_is_well(sim, monkeypatch):
    async with Loopback() as monitor:
        heartbeat = Heartbeat(f"http://127.0.0.1:{monitor.port}/monitor/secret")
        await heartbeat.beat(sim.app)
        with closing(sqlite3.connect(sim.settings.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(sqlite3.OperationalError):
                await heartbeat.beat(sim.app)
        monkeypatch.setattr(ShardInfo, "is_closed", lambda shard: True)
        await heartbeat.beat(sim.app)
        assert monitor.requests["heartbeat"] == 1
