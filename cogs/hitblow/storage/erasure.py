"""Deleting what is stored about a player or a server."""

import asyncio
from dataclasses import replace

from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.records import Record
from cogs.hitblow.system import clock
from hitblow.games.daily import Daily
from hitblow.games.game import Audience, Game, Outcome

# Games deleted at a time, and the rest after each batch, which leaves the database to players.
_BATCH, _PAUSE_SECONDS = 40, 0.01
# The mark in `servers` goes last, so that a stop loses nothing.
_SERVER_TABLES = "names dailies daily_posts short_days server_settings servers"


async def forget_player(
    store: Store, player: int, guild_id: int | None = None
) -> list[Record[Game]]:
    """Erase a player from one server, or else everywhere. Return their games as they were.

    A game that was theirs alone is deleted. Any other loses their id.
    """
    erased = []
    seats = "SELECT game_id FROM seats WHERE player = ? AND +guild_id = coalesce(?, guild_id)"
    theirs = f"id IN ({seats} LIMIT {_BATCH})"
    while records := await store.find_all(theirs, player, guild_id):
        for record in records:
            game = record.game
            is_open_to_all = game.audience is Audience.CHANNEL and not game.without(player).outcome
            if game.people != [player] or is_open_to_all:
                done = bool(await store.save_without(record, player))
            else:
                done = await store.delete(record)
            if done:
                erased.append(record)
    if guild_id is not None:
        await _bar_replays(store, erased)
    await store.names.forget(player, guild_id)
    await store.settings.redraw_posts({record.place.scope for record in erased})
    store.database.needs_scrub = True
    await store.database.scrub()
    return erased


async def _bar_replays(store: Store, erased: list[Record[Game]]) -> None:
    """Put back each open day's daily as an empty, stopped game, since its secret may be known."""
    for record in erased:
        game = record.game
        if isinstance(game, Daily) and (game.deadline or 0) > clock.now():
            await store.add(
                replace(game, turns=()).ended(Outcome.STOPPED), record.place, clock.now()
            )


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
