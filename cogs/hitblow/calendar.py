"""Each server's days: which one it is, when it ends, and what a change of time zone does."""

from datetime import date, timedelta, tzinfo
from zoneinfo import ZoneInfo

from cogs.hitblow.storage import dailies
from cogs.hitblow.storage.games import Store
from cogs.hitblow.storage.records import Place
from cogs.hitblow.system import clock
from hitblow.refusals import Refusal
from hitblow.text.language import N_

_WIDEST_CHANGE = timedelta(2)  # a day drawn further ahead than that came from a wrong clock
_ERASED_TODAY = N_(
    "Your data was erased today, so you cannot play today's daily. You can play the next one."
)


class Calendar:
    """Knows the date and the time zone of each server."""

    def __init__(self, store: Store, hosts_zone: tzinfo, grace_minutes: int) -> None:
        self._store, self._hosts_zone, self._grace = store, hosts_zone, grace_minutes * 60

    def zone(self, guild_id: int | None) -> tzinfo:
        chosen = self._store.settings.of(guild_id).timezone
        return ZoneInfo(chosen) if chosen else self._hosts_zone

    async def today(self, guild_id: int | None) -> date:
        """Return a server's date.

        It never goes back to a day whose secret may be known, even if the time zone moves west.
        """
        local = clock.today(self.zone(guild_id))
        return max(local, await dailies.last_drawn(self._store, guild_id, local + _WIDEST_CHANGE))

    def end_of(self, guild_id: int | None, day: date) -> int:
        """Return the moment at which a day ends in a server, in Unix seconds."""
        return clock.moment_of(day + timedelta(1), 0, self.zone(guild_id))

    def posting_time(self, guild_id: int, day: date) -> int:
        """Return the moment at which a day's daily post is due."""
        hour = self._store.settings.of(guild_id).daily_hour or 0
        return clock.moment_of(day, hour, self.zone(guild_id))

    def closing_time(self, guild_id: int | None, day: date) -> int:
        """Return when an unfinished daily closes: the idle time after its day ends."""
        return self.end_of(guild_id, day) + self._grace

    async def check_may_play_daily(self, place: Place, player: int, day: date) -> None:
        """Refuse someone who was erased on the day of a daily, as they may know its secret."""
        if not (erasures := self._store.erasures.of(player, place.guild_id)):
            return
        began = self.end_of(place.scope, day - timedelta(1))
        # If the time zone has moved west, the secret was in play before the day now begins.
        began = min(began, await dailies.drawn_at(self._store, place.scope, day) or began)
        if any(began <= each.at < self.end_of(place.scope, day) for each in erasures):
            raise Refusal(_ERASED_TODAY)

    async def change_zone(self, guild_id: int, name: str | None) -> None:
        """Change a server's time zone, without breaking a streak or cutting a daily short."""
        was = await self.today(guild_id)
        was_to_end = self.end_of(guild_id, was)
        await self._store.settings.change(guild_id, timezone=name)
        if self.end_of(guild_id, was) < was_to_end:
            passed = (await self.today(guild_id) - was).days
            short = [was + timedelta(days) for days in range(max(passed, 1))]
            await dailies.excuse(self._store, guild_id, short)
        closes = max(self.closing_time(guild_id, was), clock.now() + self._grace)
        await dailies.set_deadline(self._store, guild_id, was, closes)
