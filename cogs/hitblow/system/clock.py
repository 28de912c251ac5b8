"""The one place that reads the time of day."""

import time
from collections.abc import Callable
from datetime import UTC, date, datetime, tzinfo
from functools import partial

# The Discord client puts its own clock here, so that a simulator moves both together.
source: Callable[[], datetime] = partial(datetime.now, UTC)


def now() -> int:
    """Return the time in whole Unix seconds."""
    return int(source().timestamp())


def ticks() -> float:
    """Return seconds that never go back, for timing a wait."""
    return time.monotonic()


def stamp() -> str:
    """Return the time in UTC, as part of a file's name."""
    return f"{source():%Y%m%d-%H%M%S}"


def today(zone: tzinfo) -> date:
    return source().astimezone(zone).date()


def moment_of(day: date, hour: int, zone: tzinfo) -> int:
    """Return the Unix time of an hour on a day in a time zone."""
    return int(datetime(day.year, day.month, day.day, hour, tzinfo=zone).timestamp())
