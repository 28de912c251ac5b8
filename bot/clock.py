"""The one place that reads the time of day, so that tests can move it."""

import time
from datetime import date, datetime, tzinfo


def now() -> int:
    return int(time.time())


def today(zone: tzinfo) -> date:
    return datetime.fromtimestamp(now(), zone).date()
