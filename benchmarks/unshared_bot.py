"""The real bot with a commit for each statement, to show what sharing them gains."""

import sys

import aiosqlite

from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.upgrade import prepare
from tests.support.launch import launch


class Unshared(Database):
    """Hands each statement straight to aiosqlite, in SQLite's autocommit mode."""

    async def run(self, sql, values=()):
        return list(await self._connection.execute_fetchall(sql, values))


async def open_unshared(path):
    prepare(path)
    connection = await aiosqlite.connect(path, isolation_level=None)
    connection.row_factory = aiosqlite.Row
    await connection.executescript(
        "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; SELECT 1 FROM games LIMIT 1"
    )
    return Unshared(connection, path)


if __name__ == "__main__":
    Database.open = open_unshared
    launch(*sys.argv[1:])
