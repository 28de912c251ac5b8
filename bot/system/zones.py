"""Finding a time zone from what a person calls it."""

import re
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.system import clock
from hitblow.notation import fold

# Those that are offered for an abbreviation or an offset.
_WELL_KNOWN = """
    America/New_York America/Chicago America/Denver America/Los_Angeles America/Anchorage
    America/Halifax America/St_Johns America/Sao_Paulo Pacific/Honolulu Europe/London Europe/Paris
    Europe/Athens Europe/Moscow Africa/Johannesburg Asia/Dubai Asia/Tehran Asia/Karachi Asia/Kolkata
    Asia/Dhaka Asia/Bangkok Asia/Shanghai Asia/Taipei Asia/Hong_Kong Asia/Tokyo Asia/Seoul
    Australia/Perth Australia/Adelaide Australia/Sydney Australia/Brisbane Pacific/Auckland"""
_FIXED = ("est", "mst")  # zones of their own, but with no summer time
_OFFSET = re.compile(r"(?:utc|gmt)?_?([-+−])_?(\d\d?):?(\d\d)?")


def zone_named(text: str) -> ZoneInfo:
    """By its name in any case, its city or its abbreviation. KeyError if that is not one zone."""
    plain = _plain(text)
    if plain in _zones() and plain not in _FIXED:
        return ZoneInfo(_zones()[plain])
    in_city = [name for key, name in _places().items() if key.endswith(f"/{plain}")]
    if len(names := in_city or _known_as(plain)) != 1:
        raise KeyError(text)
    return ZoneInfo(names[0])


def zones_like(text: str) -> dict[str, str]:
    plain = _plain(text)
    names = [*_known_as(plain), *(name for key, name in _places().items() if plain in key)]
    return {name: name for name in names}


def _known_as(plain: str) -> list[str]:
    """The well-known zones that have this abbreviation or offset, in winter or in summer."""
    if offset := _OFFSET.fullmatch(plain):
        sign, hours, minutes = offset.groups("00")
        plain = f"{sign.replace('−', '-')}{hours:0>2}{minutes}"
    return [name for name in _WELL_KNOWN.split() if plain in _short_names(name)]


@cache
def _short_names(zone: str) -> list[str]:
    seasons = (datetime(clock.source().year, month, 1, tzinfo=ZoneInfo(zone)) for month in (1, 7))
    return [name for season in seasons for name in f"{season:%Z %z}".lower().split()]


def _places() -> dict[str, str]:
    """Etc/GMT+9 is nine hours behind GMT, so it is never offered for what looks like it."""
    return {key: name for key, name in _zones().items() if re.match(r"(?!etc)\w+/|utc$", key)}


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in sorted(available_timezones())}


def _plain(text: str) -> str:
    return "_".join(fold(text).split()).replace("_/_", "/")
