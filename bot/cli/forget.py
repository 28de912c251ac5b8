"""`hitblow forget`: erasing someone who asked the host."""

import asyncio
from contextlib import nullcontext
from pathlib import Path

from cogs.hitblow.storage import erasure
from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.files import claim, explaining_faults
from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.upgrade import MIGRATIONS, known_format
from cogs.hitblow.system.faults import SetupError


def forget(path: Path, player: int) -> None:
    """Erase a player from a database, and print how many games they were in."""
    if not (version := known_format(path)):
        raise SetupError(f"There is no database at {path}: check HITBLOW_DATABASE.")
    print(f"Erasing {player}. With thousands of games this takes a while.", flush=True)
    # Opening an older format migrates it, which must not happen under a running bot.
    with claim(path) if version < len(MIGRATIONS) else nullcontext(), explaining_faults(path):
        games = asyncio.run(_erase(path, player))
    count = "1 stored game" if games == 1 else f"{games:,} stored games"
    print(f"Erased {player}, who was in {count}. Backups are not changed.")


async def _erase(path: Path, player: int) -> int:
    database = await Database.open(path)
    try:
        return len(await erasure.forget_player(Store(database), player))
    finally:
        await database.close()
