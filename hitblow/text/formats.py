"""The small part of Babel's locale data that numbers and lists need.

A whole locale also names every country, currency and time zone, and six of them take 10 MB.
So `locales/formats.json` holds just this part of each. `make messages` copies it from Babel.
"""

import json
from importlib.resources import files
from typing import Any

from babel import Locale

EXTRACTS = files("hitblow.text") / "locales" / "formats.json"


class _Extract(Locale):
    """A Babel locale that can write numbers and lists, and holds no other data."""

    # These take the place of the properties that would load a whole locale.
    number_symbols: Any = None
    percent_formats: Any = None
    list_patterns: Any = None

    def __init__(self, extract: dict[str, Any]) -> None:
        super().__init__("root")
        self.number_symbols = {"latn": extract["symbols"]}
        self.percent_formats = {None: extract["percent"]}
        self.list_patterns = extract["lists"]


def locale_of(code: str) -> Locale:
    """Return a language's extract, or its whole locale if it is too new to have one."""
    extracts = json.loads(EXTRACTS.read_bytes())
    return _Extract(extracts[code]) if code in extracts else _whole_locale(code)


def extract_of(code: str) -> dict[str, Any]:
    """Copy from Babel what `formats.json` should hold for a language."""
    whole = _whole_locale(code)
    return {
        "symbols": {name: whole.number_symbols["latn"][name] for name in ("decimal", "group")},
        "percent": whole.percent_formats[None].pattern,
        "lists": {kind: dict(whole.list_patterns[kind]) for kind in ("standard", "or")},
    }


def _whole_locale(code: str) -> Locale:
    # Our English is British, which puts no comma before "and".
    return Locale.parse("en-GB" if code == "en" else code, sep="-")
