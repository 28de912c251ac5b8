"""The host's settings, from the environment or a `.env` file in the working folder."""

import logging
import os
import re
from collections.abc import Callable, Iterator, Mapping, Set
from configparser import ConfigParser
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from dotenv import dotenv_values

from cogs.hitblow.system.faults import SetupError
from cogs.hitblow.system.zones import zone_named
from hitblow.notation import fold

log = logging.getLogger(__name__)

_OURS = ("HITBLOW_", "DISCORD_")
_USUAL_BACKUPS = 7
_QUOTES = tuple("\"'“”‘’")  # `docker --env-file` passes them on


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    token_file: Path | None = None  # which `token` was read from
    database: Path = Path("hitblow.db")
    read_messages: bool = False
    idle_minutes: int = 30
    timezone: tzinfo = field(default=ZoneInfo("UTC"))
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    contact: str | None = None
    backup_dir: Path | None = None
    backup_keep: int = _USUAL_BACKUPS  # 0 turns the daily backups off
    heartbeat_url: str | None = field(default=None, repr=False)  # these two can hold a password
    proxy: str | None = field(default=None, repr=False)

    @property
    def backup_folder(self) -> Path:
        """The folder of the backups and of the list of erasures."""
        return self.backup_dir or self.database.parent / "backups"

    @property
    def retention_days(self) -> int:
        """How long any copy that the bot makes of its database is kept."""
        return self.backup_keep or _USUAL_BACKUPS


class Reading(NamedTuple):
    """The settings that were read, with the problems that were found."""

    settings: Settings  # with the default in place of each bad value
    faults: list[str]
    warnings: list[str]  # about what is ignored


def _token(text: str) -> str:
    token = text.removeprefix("Bot ")
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise ValueError
    return token


def _count(text: str) -> int:
    if not 0 <= int(text) <= 1_000_000:
        raise ValueError
    return int(text)


def _positive(text: str) -> int:
    if not _count(text):
        raise ValueError
    return int(text)


def _path(text: str) -> Path:
    return Path(text).expanduser()


def _line(text: str) -> str:
    if len(text) > 200:
        raise ValueError
    return " ".join(text.split())


def _url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError
    return text


def _proxy(text: str) -> str:
    return _url(text if "://" in text else f"http://{text}")


def _ids(text: str) -> tuple[int, ...]:
    return tuple(sorted({int(part) for part in re.split(r"[\s,;、]+", fold(text)) if part}))


# The variable, its field, how to read it, and what to tell a host who got it wrong.
VARIABLES: dict[str, tuple[str, Callable[[str], Any], str]] = {
    "DISCORD_TOKEN": ("token", _token, "the bot's token alone, copied from the Developer Portal"),
    "DISCORD_TOKEN_FILE": ("token_file", _path, "a file's path"),
    "HITBLOW_DATABASE": ("database", _path, "a file's path"),
    "HITBLOW_READ_MESSAGES": (
        "read_messages",
        lambda text: ConfigParser.BOOLEAN_STATES[fold(text)],
        "true or false",
    ),
    "HITBLOW_IDLE_MINUTES": ("idle_minutes", _positive, "a whole number from 1 to 1000000"),
    "HITBLOW_TIMEZONE": ("timezone", zone_named, "a time zone's name, such as Asia/Tokyo"),
    "HITBLOW_CONTACT": ("contact", _line, "an address or a link, of 200 characters at most"),
    "HITBLOW_BACKUP_DIR": ("backup_dir", _path, "a folder's path"),
    "HITBLOW_BACKUP_KEEP": ("backup_keep", _count, "a whole number from 0 to 1000000"),
    "HITBLOW_HEARTBEAT_URL": ("heartbeat_url", _url, "a URL that starts with http:// or https://"),
    "HTTPS_PROXY": ("proxy", _proxy, "an HTTP proxy's URL, such as http://proxy:3128"),
    "HITBLOW_SHARD_COUNT": ("shard_count", _positive, "a whole number from 1 to 1000000"),
    "HITBLOW_SHARD_IDS": ("shard_ids", _ids, "a list of shard numbers, such as 0,1"),
}


def load_settings(
    environment: Mapping[str, str] = os.environ, *, with_token: bool = True
) -> Settings:
    """Return the settings, or raise a `SetupError` that names a bad one.

    Pass `with_token=False` where no token is needed, to ignore its settings.
    """
    settings, faults, warnings = read_settings(environment, with_token=with_token)
    for warning in warnings:
        log.warning("%s", warning)
    if faults:
        raise SetupError(" ".join(faults))
    return settings


def read_settings(
    environment: Mapping[str, str] = os.environ, *, with_token: bool = True
) -> Reading:
    """Read the settings, and list what is wrong with them.

    The environment wins over `.env`, and an empty value counts as not set. No message repeats a
    value: it could be the token, pasted on the wrong line.
    """
    saved: Mapping[str, str | None] = {}
    values, faults, warnings = {}, [], []
    try:
        saved = dotenv_values(".env", encoding="utf-8-sig", interpolate=False)
    except (OSError, UnicodeDecodeError):
        faults.append("Cannot read .env: save it as UTF-8, readable by this user.")
    given = {
        name.upper(): value.strip()
        for name, value in [*saved.items(), *environment.items()]
        if value and value.strip() and (with_token or "TOKEN" not in name.upper())
    }
    for name, (attribute, read, expected) in VARIABLES.items():
        if name not in given:
            continue
        if given[name].startswith(_QUOTES):
            faults.append(f"Remove the quotes around {name}: they came as part of its value.")
            continue
        try:
            values[attribute] = read(given[name])
        except (ValueError, KeyError, RuntimeError):
            if name.startswith(_OURS):
                faults.append(f"Set {name} to {expected}.")
            else:  # it may be set for other programs
                warnings.append(f"{name} is ignored, as it is not {expected}.")
    settings = Settings(**values)
    try:
        settings = _with_token_from_file(settings)
    except SetupError as fault:
        faults.append(str(fault))
    if settings.shard_ids is not None and not (
        settings.shard_ids and all(0 <= i < (settings.shard_count or 0) for i in settings.shard_ids)
    ):
        faults.append("Set HITBLOW_SHARD_COUNT, and HITBLOW_SHARD_IDS to numbers below it.")
    return Reading(settings, faults, [*warnings, *_near_misses(given.keys())])


def _with_token_from_file(settings: Settings) -> Settings:
    """Read the token from its file, if the settings name one."""
    if not settings.token_file:
        return settings
    try:
        token = _token(settings.token_file.read_text("utf-8-sig").strip())
    except OSError as error:
        why = error.strerror  # the whole error repeats the path, which could be the token
        raise SetupError(f"Cannot read the file that DISCORD_TOKEN_FILE names: {why}.") from None
    except ValueError:
        cure = "Put the bot's token alone, in UTF-8, in the file that DISCORD_TOKEN_FILE names."
        raise SetupError(cure) from None
    if settings.token not in ("", token):
        raise SetupError("DISCORD_TOKEN and DISCORD_TOKEN_FILE give different tokens: unset one.")
    return replace(settings, token=token)


def _near_misses(names: Set[str]) -> Iterator[str]:
    """Warn of variables that look like misspelt settings."""
    ours = [name for name in VARIABLES if name.startswith(_OURS)]
    has_token = "DISCORD_TOKEN" in names or "DISCORD_TOKEN_FILE" in names
    for name in sorted(names - VARIABLES.keys()):
        meant = get_close_matches(name, ours, n=1, cutoff=0.85)
        if not has_token and re.fullmatch(r"(DISCORD|BOT|HITBLOW|_)*TOKEN", name):
            meant = ["DISCORD_TOKEN"]
        elif name.startswith("HITBLOW_"):
            meant = get_close_matches(name, ours, n=1, cutoff=0)
        if meant:
            yield f"{name!r} is not a setting, so it is ignored: did you mean {meant[0]}?"
