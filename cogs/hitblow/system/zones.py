"""Finding a time zone from what a person calls it."""

import re
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from cogs.hitblow.system import clock
from hitblow.notation import fold

# Those that are offered for an abbreviation or an offset.
_WELL_KNOWN = """
    America/New_York America/Chicago America/Denver America/Los_Angeles America/Anchorage
    America/Halifax America/St_Johns America/Sao_Paulo Pacific/Honolulu Europe/London Europe/Paris
    Europe/Athens Europe/Moscow Africa/Johannesburg Asia/Dubai Asia/Tehran Asia/Karachi Asia/Kolkata
    Asia/Dhaka Asia/Bangkok Asia/Shanghai Asia/Taipei Asia/Hong_Kong Asia/Tokyo Asia/Seoul
    Australia/Perth Australia/Adelaide Australia/Sydney Australia/Brisbane Pacific/Auckland"""
_ODD_OFFSETS = {  # zones with no summer time, by hours and minutes
    (4, 30): "Asia/Kabul",
    (5, 45): "Asia/Kathmandu",
    (6, 30): "Asia/Yangon",
    (9, 30): "Australia/Darwin",
}
_FIXED = ("est", "mst")  # zones of their own, but with no summer time
_OFFSET = re.compile(r"(?:utc|gmt)?_?([-+−])_?(\d\d?):?(\d\d)?")


def zone_named(text: str) -> ZoneInfo:
    """Find the one zone with this name, city, abbreviation or offset, or raise KeyError."""
    plain = _plain(text)
    if plain in _zones() and plain not in _FIXED:
        return ZoneInfo(_zones()[plain])
    if offset := _OFFSET.fullmatch(plain):
        hours, minutes = int(offset[1].replace("−", "-") + offset[2]), int(offset[3] or 0)
        if (
            name := _ODD_OFFSETS.get((hours, minutes))
            if minutes
            else _zones()[f"etc/gmt{-hours:+}"]
        ):
            return ZoneInfo(name)
    in_city = [name for key, name in _places().items() if key.endswith(f"/{plain}")]
    if len(names := in_city or _known_as(plain)) != 1:
        raise KeyError(text)
    return ZoneInfo(names[0])


def zone_label(name: str) -> str:
    """Name a zone for people, who would not guess that Etc/GMT-9 is nine hours ahead."""
    fixed = re.fullmatch(r"Etc/GMT([-+]\d+)", name)
    return f"UTC{-int(fixed[1]):+}" if fixed else name


def zones_like(text: str) -> dict[str, str]:
    """Suggest time zones for what has been typed so far."""
    plain = _plain(text)
    names = [*_known_as(plain), *(name for key, name in _places().items() if plain in key)]
    return {name: name for name in names}


def _known_as(plain: str) -> list[str]:
    """Return the well-known zones with this abbreviation or offset, in winter or in summer."""
    if offset := _OFFSET.fullmatch(plain):
        sign, hours, minutes = offset.groups("00")
        plain = f"{sign.replace('−', '-')}{hours:0>2}{minutes}"
    return [name for name in _WELL_KNOWN.split() if plain in _short_names(name)]


@cache
def _short_names(zone: str) -> list[str]:
    """Return a zone's abbreviations and offsets, in lower case."""
    seasons = (datetime(clock.source().year, month, 1, tzinfo=ZoneInfo(zone)) for month in (1, 7))
    return [name for season in seasons for name in f"{season:%Z %z}".lower().split()]


def _places() -> dict[str, str]:
    """Return the zones that are named after places, by their names in lower case."""
    return {key: name for key, name in _zones().items() if re.match(r"(?!etc)\w+/|utc$", key)}


@cache
def _zones() -> dict[str, str]:
    """Return every zone's name, by that name in lower case."""
    return {name.lower(): name for name in sorted(available_timezones())}


def _plain(text: str) -> str:
    """Normalise a typed name's case, width and spaces."""
    return "_".join(fold(text).split()).replace("_/_", "/")
