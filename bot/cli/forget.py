"""`hitblow forget`: erasing someone who asked the host."""

import asyncio
import time

from cogs.hitblow.settings import Settings
from cogs.hitblow.storage import erasure, erasure_requests
from cogs.hitblow.storage.backups import Backups
from cogs.hitblow.storage.files import explaining_faults, is_claimed
from cogs.hitblow.storage.opening import open_storage
from cogs.hitblow.storage.upgrade import MIGRATIONS, known_format
from cogs.hitblow.system.faults import PassingFault, SetupError

_LOOKS, _PAUSE_SECONDS = 150, 0.1


def forget(settings: Settings, player: int) -> None:
    """Erase a player, and print how many games they were in and what remains."""
    path = settings.database
    if not (version := known_format(path, check_integrity=False)):
        raise SetupError(f"There is no database at {path}: check HITBLOW_DATABASE.")
    with explaining_faults(path):
        is_running = is_claimed(path)
        if is_running and version < len(MIGRATIONS):
            raise PassingFault(f"An earlier release is using {path}: stop or restart it first.")
        print(f"Erasing {player}. With thousands of games this takes a while.", flush=True)
        games = (
            _ask_the_bot(settings, player) if is_running else asyncio.run(_erase(settings, player))
        )
    if games is None:
        print("The bot has not done it yet. It will once it is connected, or when it next starts.")
    else:
        print(f"Erased {player}, who was in {_count(games, 'stored game')}.")
    print(
        f"The bot's backups hold their data for up to {_count(settings.retention_days, 'day')}, "
        "and restoring one erases it again. Copies made by hand stay until you delete them. "
        "The time and a salted hash of the id are kept for good."
    )


async def _erase(settings: Settings, player: int) -> int:
    async with open_storage(settings) as store:
        return len(await erasure.forget_player(store, player))


def _ask_the_bot(settings: Settings, player: int) -> int | None:
    """Have the running bot erase a player. Return their number of games, or None if it is slow."""
    path = settings.database
    games = erasure_requests.games_of(path, player)
    request = erasure_requests.add(path, Backups(settings).erasure_list, player)
    for _ in range(_LOOKS):
        if erasure_requests.is_applied(path, request):
            return games
        time.sleep(_PAUSE_SECONDS)
    return None


def _count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
