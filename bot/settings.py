"""The host's settings, from the environment or a `.env` file in the working folder."""

import logging
import os
import re
import unicodedata
from collections.abc import Callable, Mapping
from configparser import ConfigParser
from dataclasses import dataclass, field
from datetime import tzinfo
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from dotenv import dotenv_values

from bot.clock import zone_named

log = logging.getLogger(__name__)


class SetupError(Exception):
    """Something that the host must mend. The message is one line that says how."""


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    database: Path = Path("hitblow.db")
    read_messages: bool = False
    idle_minutes: int = 30
    timezone: tzinfo = field(default=ZoneInfo("UTC"))
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def _token(text: str) -> str:
    token = text.removeprefix("Bot ")
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise ValueError
    return token


def _positive(text: str) -> int:
    if not 0 < int(text) <= 1_000_000:
        raise ValueError
    return int(text)


def _ids(text: str) -> tuple[int, ...]:
    return tuple(sorted({int(part) for part in re.split(r"[\s,;、]+", _plain(text)) if part}))


# The variable, its field, how to read it, and what to tell a host who got it wrong.
VARIABLES: dict[str, tuple[str, Callable[[str], Any], str]] = {
    "DISCORD_TOKEN": ("token", _token, "the bot's token alone, copied from the Developer Portal"),
    "HITBLOW_DATABASE": ("database", lambda text: Path(text).expanduser(), "a file's path"),
    "HITBLOW_READ_MESSAGES": (
        "read_messages",
        lambda text: ConfigParser.BOOLEAN_STATES[_plain(text)],
        "true or false",
    ),
    "HITBLOW_IDLE_MINUTES": ("idle_minutes", _positive, "a whole number from 1 to 1000000"),
    "HITBLOW_TIMEZONE": ("timezone", zone_named, "a time zone's name, such as Asia/Tokyo"),
    "HITBLOW_SHARD_COUNT": ("shard_count", _positive, "a whole number from 1 to 1000000"),
    "HITBLOW_SHARD_IDS": ("shard_ids", _ids, "a list of shard numbers, such as 0,1"),
}


def load_settings(environment: Mapping[str, str] = os.environ) -> Settings:
    """The environment wins over `.env`. An empty value counts as not set."""
    try:
        saved = dotenv_values(".env", encoding="utf-8-sig", interpolate=False)
    except (OSError, UnicodeDecodeError) as error:
        raise SetupError("Cannot read .env: save it as UTF-8, readable by this user.") from error
    given = {
        name.upper(): value.strip()
        for name, value in [*saved.items(), *environment.items()]
        if value and value.strip()
    }
    for name in sorted(given.keys() - VARIABLES.keys()):
        if name.startswith("HITBLOW_"):
            log.warning("Ignoring %r, which is not a setting. Is it misspelt?", name)

    values = {}
    for name, (attribute, read, expected) in VARIABLES.items():
        if name in given:
            try:
                values[attribute] = read(given[name])
            except (ValueError, KeyError, RuntimeError):
                # The value is left out: it could be the token, pasted on the wrong line.
                raise SetupError(f"Set {name} to {expected}.") from None
    settings = Settings(**values)
    if settings.shard_ids is not None and not (
        settings.shard_ids and all(0 <= i < (settings.shard_count or 0) for i in settings.shard_ids)
    ):
        raise SetupError("Set HITBLOW_SHARD_COUNT, and HITBLOW_SHARD_IDS to numbers below it.")
    return settings
