"""The small part of Babel's locale data that numbers and lists need."""

from typing import Any

from babel import Locale, localedata


class Formats(Locale):
    """A Babel locale that can write numbers and lists, and holds no other data.

    A whole locale also names every country, currency and time zone. For six languages that
    would take 7 MB more.
    """

    # These take the place of the properties that would load the whole locale.
    number_symbols: Any = None
    percent_formats: Any = None
    list_patterns: Any = None

    def __init__(self, code: str) -> None:
        whole = Locale.parse(code, sep="-")
        super().__init__(whole.language, whole.territory, whole.script)
        self.number_symbols = {"latn": dict(whole.number_symbols["latn"])}
        self.percent_formats = {None: whole.percent_formats[None]}
        self.list_patterns = {kind: dict(whole.list_patterns[kind]) for kind in ("standard", "or")}
        localedata.clear_caches()
