"""Saving settings in `.env`, where every line that is already there stays."""

import re
from collections.abc import Mapping
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from bot.cli.setup.files import template, write_whole
from cogs.hitblow.system.faults import SetupError

_FILE, _OWNER_ONLY = Path(".env"), 0o600


def save(values: Mapping[str, str]) -> None:
    """Give variables these values in `.env`, and let only its owner read it.

    A new file starts as a copy of the example, which explains every setting.
    """
    # Bytes, so that the file's line endings stay as they are.
    found = _FILE.read_bytes().decode() if _FILE.exists() else None
    text = template(".env.example") if found is None else found
    changes = {name: value for name, value in values.items() if _read(text).get(name) != value}
    for name, value in changes.items():
        text = _with_value(text, name, value)
    if text != found:
        write_whole(_FILE, text, _OWNER_ONLY)
        print(f"Saved {' and '.join(changes) or 'the settings'} in {_FILE.absolute()}.")
    elif _FILE.stat().st_mode & 0o077:
        _FILE.chmod(_OWNER_ONLY)
        print(f"Made {_FILE.absolute()} readable only by its owner.")


def _with_value(text: str, name: str, value: str) -> str:
    """Fill in a variable's empty line, or else add a line at the end, where it wins."""
    newline = "\r\n" if "\r\n" in text else "\n"
    line = f"{name}={_quoted(value)}"
    filled = re.sub(rf"^{name}=(?=\r?$)", lambda _: line, text, count=1, flags=re.MULTILINE)
    added = text + (newline if text and not text.endswith("\n") else "") + line + newline
    for each in (filled, added):
        if _read(each) == {**_read(text), name: value}:
            return each
    raise SetupError(f"Cannot add {name} to .env: look there for a quote that is never closed.")


def _quoted(value: str) -> str:
    """Quote a value if it has a character that means something in `.env`."""
    if re.fullmatch(r"[^\s'\"#$\\]+", value):
        return value
    return "'" + re.sub(r"['\\]", r"\\\g<0>", value) + "'"


def _read(text: str) -> dict[str, str | None]:
    values = dotenv_values(stream=StringIO(text), interpolate=False)
    return {name.upper(): value for name, value in values.items()}
