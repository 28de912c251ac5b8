"""Keeping game ids from repeating, so that an old board never moves a new game."""

import secrets
from collections.abc import Iterable

from cogs.hitblow.storage.database import Database
from cogs.hitblow.system import clock

FIRST_TIMED_ID = 10**12  # releases before 2.0 counted from 1, and never got this far
LAST_ID = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'"
_WIDEST_LEAP = 10**9


async def last_id(database: Database) -> int:
    """Return the id that was last given out. Every new game will have a higher one."""
    [[last]] = await database.run(LAST_ID)
    return int(last)


async def skip_used_ids(database: Database, known_used: Iterable[int]) -> None:
    """Move the ids past any that were given out since this file was copied.

    The file cannot know those, so each run counts on from the time in microseconds, which rises
    far faster than games begin. If the clock is behind the ids, they take a random leap instead.
    """
    used, now = max(await last_id(database), FIRST_TIMED_ID, *known_used), clock.microseconds()
    start = now if now > used else used + secrets.randbelow(_WIDEST_LEAP)
    update = "UPDATE sqlite_sequence SET seq = ? WHERE name = 'games' RETURNING seq"
    if not await database.run(update, [start]):
        await database.run("INSERT INTO sqlite_sequence VALUES ('games', ?)", [start])
