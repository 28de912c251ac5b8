"""The one place that reads the time of day."""

import time
from collections.abc import Callable
from datetime import UTC, date, datetime, tzinfo
from functools import partial

_STAMP = "%Y%m%d-%H%M%S"

# The Discord client puts its own clock here, so that a simulator moves both together.
source: Callable[[], datetime] = partial(datetime.now, UTC)


def now() -> int:
    """Return the time in whole Unix seconds."""
    return int(source().timestamp())


def ticks() -> float:
    """Return seconds that never go back, for timing a wait."""
    return time.monotonic()


def microseconds() -> int:
    """Return the system's own time in Unix microseconds, which no simulator holds still."""
    return time.time_ns() // 1000


def stamp(moment: int) -> str:
    """Write a Unix time in UTC, as part of a file's name."""
    return datetime.fromtimestamp(moment, UTC).strftime(_STAMP)


def read_stamp(text: str) -> int:
    """Return the Unix time that `stamp` wrote."""
    return int(datetime.strptime(text, _STAMP).replace(tzinfo=UTC).timestamp())


def today(zone: tzinfo) -> date:
    return source().astimezone(zone).date()


def moment_of(day: date, hour: int, zone: tzinfo) -> int:
    """Return the Unix time of an hour on a day in a time zone."""
    return int(datetime(day.year, day.month, day.day, hour, tzinfo=zone).timestamp())
