"""The one place that reads the time of day, and the names of its zones."""

import time
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import cache, partial
from zoneinfo import ZoneInfo, available_timezones

from hitblow.notation import fold

# The Discord client puts its own clock here, so that a simulator moves both together.
source: Callable[[], datetime] = partial(datetime.now, UTC)


def now() -> int:
    return int(source().timestamp())


def ticks() -> float:
    """Seconds that never go back, for timing a wait. A simulator replaces the function inside."""
    return time.monotonic()


def stamp() -> str:
    """The time in UTC, for a file's name."""
    return f"{source():%Y%m%d-%H%M%S}"


def today(zone: tzinfo) -> date:
    return source().astimezone(zone).date()


def midnight_after(day: date, zone: tzinfo) -> int:
    return int(datetime.combine(day + timedelta(1), datetime.min.time(), zone).timestamp())


def zone_named(text: str) -> ZoneInfo:
    """By its name in any case, or its city alone. Raises KeyError if that is not one zone."""
    plain = _plain(text)
    in_city = [name for key, name in _places().items() if key.endswith(f"/{plain}")]
    return ZoneInfo(in_city[0] if len(in_city) == 1 and plain not in _zones() else _zones()[plain])


def zones_like(text: str) -> list[str]:
    return [name for key, name in _places().items() if _plain(text) in key]


def _places() -> dict[str, str]:
    """Etc/GMT+9 is nine hours behind GMT, so it is never offered for what looks like it."""
    return {key: name for key, name in _zones().items() if not key.startswith("etc/")}


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in sorted(available_timezones())}


def _plain(text: str) -> str:
    return "_".join(fold(text).split()).replace("_/_", "/")
