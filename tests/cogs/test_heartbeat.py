import sqlite3
from contextlib import closing

from discord import ShardInfo

from bot.heartbeat import Heartbeat
from tests.support.loopback import Loopback


async def test_it_beats_only_when_all_is_well(sim, monkeypatch):
    async with Loopback() as monitor:
        heartbeat = Heartbeat(sim.bot, f"http://127.0.0.1:{monitor.port}/monitor/secret")
        await heartbeat.beat()
        with closing(sqlite3.connect(sim.settings.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            await heartbeat.beat()
        monkeypatch.setattr(ShardInfo, "is_closed", lambda shard: True)
        await heartbeat.beat()
        assert monitor.requests["heartbeat"] == 1
