"""Deleting what is stored about a player or a server."""

import asyncio
import logging
from collections.abc import Collection, Iterable
from functools import cache
from itertools import compress

from cogs.hitblow.storage.erasure_list import (
    Erasure,
    add_to_list,
    digest_of,
    new_erasure,
    read_list,
)
from cogs.hitblow.storage.game_ids import FIRST_TIMED_ID, last_id
from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.records import Record
from cogs.hitblow.system import clock
from hitblow.games.game import Audience, Game

log = logging.getLogger(__name__)

# Games deleted at a time, and the rest after each batch, which leaves the database to players.
_BATCH, _PAUSE_SECONDS = 40, 0.01
# The mark in `servers` goes last, so that a stop loses nothing.
_SERVER_TABLES = "names dailies daily_posts short_days server_settings servers"
# A player's next few games from before an erasure. An earlier release may have had the file since
# then, and its ids do not tell the time, so for its games the clock decides.
_GAMES_BEFORE = f"""id IN (
    SELECT game_id FROM seats JOIN games ON id = game_id
    WHERE seats.player = ?1 AND +seats.guild_id = coalesce(?2, seats.guild_id) AND game_id <= ?3
        AND (game_id > {FIRST_TIMED_ID} OR started_at NOT BETWEEN ?4 + 1 AND ?5) LIMIT {_BATCH})"""


async def forget_player(
    store: Store, player: int, guild_id: int | None = None
) -> list[Record[Game]]:
    """Erase a player from one server, or else everywhere. Return their games as they were."""
    erasure = new_erasure(player, guild_id, await last_id(store.database), store.erasures.applied)
    store.erasures.begin(erasure)
    # The list comes first, so that the next start finishes an erasure that a crash cuts short.
    await _add_if_possible(store, [erasure])
    return await _apply(store, erasure, player)


async def catch_up(store: Store) -> list[Record[Game]]:
    """Apply the listed erasures that the database has not seen. Return the games as they were.

    Those that only the database has are put in the list, which may have been lost or moved.
    """
    applied = set(store.erasures.applied)
    listed = await asyncio.to_thread(read_list, store.erasures.list_file)
    erased = []
    if unseen := [each for each in listed if each not in store.erasures.applied]:
        for erasure in unseen:
            store.erasures.begin(erasure)
        rows = await store.database.run("SELECT player FROM seats UNION SELECT player FROM names")
        players = await asyncio.to_thread(_identify, unseen, [player for [player] in rows])
        for erasure in unseen:
            if player := players.get(erasure.digest):
                erased += await _apply(store, erasure, player)
            else:
                await store.erasures.finish(erasure)
        log.info("Applied the erasures that this database had not seen: %d", len(unseen))
    if unlisted := applied - set(listed):
        await _add_if_possible(store, unlisted)
    return erased


def _identify(erasures: Collection[Erasure], players: Collection[int]) -> dict[str, int]:
    """Return those of the stored players whom erasures name, by their digests."""
    salts, wanted = {each.salt for each in erasures}, {each.digest for each in erasures}
    hashed = ((digest_of(player, salt), player) for salt in salts for player in players)
    return {digest: player for digest, player in hashed if digest in wanted}


async def _add_if_possible(store: Store, erasures: Iterable[Erasure]) -> None:
    """Add to the list. If that fails the erasing goes on, and `catch_up` adds them later."""
    try:
        await asyncio.to_thread(add_to_list, store.erasures.list_file, erasures)
    except OSError as error:
        _report_once(f"Cannot write the list of erasures, so a restore could undo one: {error}")


_report_once = cache(log.error)


async def _apply(store: Store, erasure: Erasure, player: int) -> list[Record[Game]]:
    """Delete the earlier games that were a player's alone, and take their id out of the others."""
    erased: list[Record[Game]] = []
    values = player, erasure.guild_id, erasure.last_game, erasure.at, clock.now()
    while records := await store.find_all(_GAMES_BEFORE, *values):
        # Together, so that they share a sync. One that a move gets to first is found again.
        done = await asyncio.gather(*(_take_out(store, record, player) for record in records))
        erased += compress(records, done)
    await store.names.forget(player, erasure.guild_id)
    await store.settings.redraw_posts({record.place.scope for record in erased})
    store.database.needs_scrub = True
    await store.database.scrub()
    await store.erasures.finish(erasure)  # last, since `hitblow forget` takes it to mean done
    return erased


async def _take_out(store: Store, record: Record[Game], player: int) -> bool:
    """Take a player out of one game, and say whether it was still as it had been read."""
    game = record.game
    is_open_to_all = game.audience is Audience.CHANNEL and not game.without(player).outcome
    if game.people != [player] or is_open_to_all:
        return bool(await store.save_without(record, player))
    return await store.delete(record)


async def erase_some(store: Store, guild_id: int) -> None:
    """Delete the next few of a server's games or, once they are gone, the rest of its data."""
    some = f"SELECT id FROM games WHERE guild_id = ? LIMIT {_BATCH}"
    if await store.database.run(f"DELETE FROM games WHERE id IN ({some}) RETURNING id", [guild_id]):
        await asyncio.sleep(_PAUSE_SECONDS)
        return
    for table in _SERVER_TABLES.split():
        await store.database.run(f"DELETE FROM {table} WHERE guild_id = ?", [guild_id])
    store.settings.drop(guild_id)
    store.database.needs_scrub = True
