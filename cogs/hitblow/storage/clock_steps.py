"""Mending the stored times when the clock has been put back."""

from datetime import timedelta, timezone

from cogs.hitblow.storage.database import Database
from cogs.hitblow.storage.records import to_json
from cogs.hitblow.system import clock

_LEAST_STEP = 5  # in seconds
_EARLIEST_ZONE = timezone(timedelta(hours=14))
_LONGEST_WAIT_FOR_A_POST = 3 * 24 * 3600
# A game's times go back by the step or, after a restart, by as much as its last move is ahead.
_GAMES = """
    UPDATE games SET deadline = deadline - max(?1, moved_at - ?2),
        moved_at = moved_at - max(?1, moved_at - ?2),
        shown = shown AND deadline IS NULL, deliver_at = iif(deadline, ?2, deliver_at)
    WHERE outcome IS NULL AND NOT private AND max(?1, moved_at - ?2) > 0"""
_DROP_POSTS_AHEAD = "DELETE FROM daily_posts WHERE day > ? RETURNING guild_id"
_LOOK_AT_POSTS = """
    UPDATE server_settings SET post_at = 0
    WHERE post_at > ? OR guild_id IN (SELECT value FROM json_each(?))"""


class ClockSteps:
    """Notices that the clock has gone back, by comparing it with one that cannot."""

    def __init__(self, database: Database) -> None:
        self._run = database.run
        self._lead: float | None = None  # of the time of day over the ticks, at the last look

    async def follow(self) -> None:
        """Move the stored times back if the clock has gone back. Otherwise this runs no SQL.

        Call it before timing a game, or that game's new deadline would be moved with the old ones.
        """
        last, self._lead = self._lead, clock.now() - clock.ticks()
        if last is None:  # it may have gone back while the bot was stopped
            await self._mend(0)
        elif last - self._lead >= _LEAST_STEP:
            await self._mend(round(last - self._lead))

    async def _mend(self, step: int) -> None:
        """Give live games the time that they had left, and bring forward what waits to be sent."""
        now, today = clock.now(), str(clock.today(_EARLIEST_ZONE))
        await self._run(_GAMES, [step, now])
        await self._run("UPDATE games SET deliver_at = ?1 WHERE deliver_at > ?1", [now])
        guild_ids = [guild_id for [guild_id] in await self._run(_DROP_POSTS_AHEAD, [today])]
        latest_post_at = now if step else now + _LONGEST_WAIT_FOR_A_POST
        await self._run(_LOOK_AT_POSTS, [latest_post_at, to_json(guild_ids)])
