"""Asking a running bot to erase someone, from a process that may only read its database."""

from pathlib import Path

from cogs.hitblow.storage.erasure_list import Erasure, add_to_list, new_erasure, read_list
from cogs.hitblow.storage.files import read_only
from cogs.hitblow.storage.game_ids import LAST_ID


def add(database: Path, erasure_list: Path, player: int) -> Erasure:
    """Add a player to the list of erasures, which the bot reads every few seconds."""
    with read_only(database) as connection:
        [last_game] = connection.execute(LAST_ID).fetchone()
    erasure = new_erasure(player, None, last_game, read_list(erasure_list))
    add_to_list(erasure_list, [erasure])
    return erasure


def is_applied(database: Path, erasure: Erasure) -> bool:
    with read_only(database) as connection:
        return erasure in [Erasure(*row) for row in connection.execute("SELECT * FROM erasures")]


def games_of(database: Path, player: int) -> int:
    """Count the stored games that a player is in."""
    with read_only(database) as connection:
        sql = "SELECT count(*) FROM seats WHERE player = ?"
        return int(connection.execute(sql, [player]).fetchone()[0])
