import sqlite3
from contextlib import closing

import pytest
from discord import ShardInfo

from cogs.heartbeat import Heartbeat
from tests.support.loopback import Loopback


async def test_it_beats_once_a_minute_and_only_when_all_is_well(sim, monkeypatch):
    async def beats_after(seconds):
        await sim.wait(seconds)
        with sim.env.time_context():
            await heartbeat.beat_if_due()
        return monitor.requests["heartbeat"]

    async with Loopback() as monitor:
        app = sim.bot.get_cog("Clicks").app
        heartbeat = Heartbeat(app, f"http://127.0.0.1:{monitor.port}/monitor/secret")
        assert [await beats_after(seconds) for seconds in (0, 59, 1)] == [1, 1, 2]
        await sim.wait(60)
        with closing(sqlite3.connect(sim.settings.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(sqlite3.OperationalError):
                await beats_after(0)
        monkeypatch.setattr(ShardInfo, "is_closed", lambda shard: True)
        assert await beats_after(0) == 2
