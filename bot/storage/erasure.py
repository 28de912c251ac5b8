"""Deleting what is stored about a player or a server, and knowing which servers have gone."""

from collections.abc import Collection

from bot.storage.games import Store

_BATCH = 200  # games deleted at a time, so that other channels' moves slip in between


async def forget_player(store: Store, player: int) -> None:
    """Delete the games that were theirs alone, and take their id out of the rest."""
    theirs = "SELECT game_id FROM seats WHERE player = ?"
    alone = f"{theirs} AND (SELECT json_array_length(seats) FROM games WHERE id = game_id) = 1"
    while record := await store.find(f"id = ({theirs} LIMIT 1)", player):
        if record.game.people == [player]:
            await _delete(store, alone, player)
        else:
            await store.save(record, record.game.without(player), record.moved_at)
    await _flush(store)


async def forget_server(store: Store, guild_id: int) -> None:
    await _delete(store, "SELECT id FROM games WHERE guild_id = ?", guild_id)
    await store.database.run("DELETE FROM dailies WHERE guild_id = ?", [guild_id])
    # Last, so that an interrupted removal is finished at the next start.
    await store.database.run("DELETE FROM servers WHERE guild_id = ?", [guild_id])
    await _flush(store)


async def note_servers(store: Store, bot_id: int, guild_ids: Collection[int]) -> None:
    await store.database.run(
        "INSERT OR REPLACE INTO servers SELECT value, ? FROM json_each(?)",
        [bot_id, str(list(guild_ids))],
    )


async def noted_servers(store: Store, bot_id: int) -> set[int]:
    rows = await store.database.run("SELECT guild_id FROM servers WHERE bot_id = ?", [bot_id])
    return {row[0] for row in rows}


async def _delete(store: Store, ids: str, owner: int) -> None:
    sql = f"DELETE FROM games WHERE id IN ({ids} LIMIT {_BATCH}) RETURNING id"
    while await store.database.run(sql, [owner]):
        pass


async def _flush(store: Store) -> None:
    """Empty the write-ahead log, which still holds the deleted rows."""
    await store.database.run("PRAGMA wal_checkpoint(TRUNCATE)")
