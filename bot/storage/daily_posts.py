"""The latest daily post in each channel."""

from datetime import date
from typing import NamedTuple

from bot.storage.database import Database
from bot.storage.records import Place


class Post(NamedTuple):
    day: date = date.min
    message_id: int | None = None  # unless it cannot be edited


async def latest(database: Database, place: Place) -> Post:
    sql = "SELECT day, message_id FROM daily_posts WHERE guild_id = ? AND channel_id = ?"
    rows = await database.run(sql, [place.guild_id, place.channel_id])
    return Post(date.fromisoformat(rows[0][0]), rows[0][1]) if rows else Post()


async def keep(database: Database, place: Place, post: Post) -> None:
    values = [place.guild_id, place.channel_id, str(post.day), post.message_id]
    await database.run("INSERT OR REPLACE INTO daily_posts VALUES (?, ?, ?, ?)", values)
