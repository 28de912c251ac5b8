"""Translations. Each `locales/<Discord locale>.po` file adds a language."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from hitblow.notation import fold
from hitblow.text.formats import locale_of

ENGLISH = "en"
_CATALOGUES = {
    file.name.removesuffix(".po"): file
    for file in (files("hitblow.text") / "locales").iterdir()
    if file.name.endswith(".po")
}
LANGUAGES = (ENGLISH, *sorted(_CATALOGUES))
_NAMES = {
    "en": ("English",),
    "ja": ("日本語", "Japanese"),
    "ko": ("한국어", "Korean"),
    "ru": ("Русский", "Russian"),
    "zh-CN": ("简体中文", "Simplified Chinese"),
    "zh-TW": ("繁體中文", "Traditional Chinese"),
}


class Language:
    """Translates a sentence and fills it in. Name it `_`, so that Babel finds them all."""

    def __init__(self, code: str, catalogue: NullTranslations) -> None:
        self.code = code
        self._catalogue = catalogue

    def __call__(self, sentence: str, /, **values: object) -> str:
        return self._catalogue.gettext(sentence).format_map(values)

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        """Translate a sentence whose form depends on `count`, and fill it in."""
        sentence = self._catalogue.ngettext(one, many, count)
        return sentence.format(count=self.number(count), **values)

    def number(self, count: float) -> str:
        """Write a count, such as 5,040. One under ten keeps a decimal place, such as 4.5."""
        return _number(count, self)

    def decimal(self, value: float, places: int) -> str:
        """Write a number with one or more decimal places, such as 5.20."""
        return format_decimal(value, "#,##0." + "0" * places, self.locale)

    def signed(self, value: float) -> str:
        """Write a gain or a loss to one decimal place, such as +1.2. Nothing is written -0.0."""
        return format_decimal(round(value, 1) or 0, "+0.0;-0.0", self.locale)

    def percent(self, share: float) -> str:
        """Write a share as a whole percentage, such as 45% for 0.45."""
        return format_percent(share, locale=self.locale)

    def listed(self, items: Iterable[object]) -> str:
        """Write a list in words, such as "1, 2 and 3"."""
        return format_list([str(item) for item in items], "standard", self.locale)

    def either(self, items: Iterable[object]) -> str:
        """Write alternatives in words, such as "1, 2 or 3"."""
        return format_list([str(item) for item in items], "or", self.locale)

    @cached_property
    def locale(self) -> Locale:
        return locale_of(self.code)


@lru_cache(maxsize=1024)  # every board has a column of counts, and Babel is slow at them
def _number(count: float, _: Language) -> str:
    return format_decimal(count, "0.#" if count < 10 else "#,##0", _.locale)


@cache
def language(locale: str) -> Language:
    """Return the language for a Discord locale. That is English if it has no catalogue."""
    if locale in _CATALOGUES:
        return Language(locale, _catalogue(locale))
    return Language(ENGLISH, NullTranslations()) if locale == ENGLISH else language(ENGLISH)


def _catalogue(locale: str) -> GNUTranslations:
    """Compile a language's `.po` file in memory, so that there is no build step to forget."""
    # Imported here, so that a terminal in English need not wait for them.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with _CATALOGUES[locale].open(encoding="utf-8-sig") as source:
        # Looking up a name such as zh_CN would keep 3 MB of Babel's tables in memory.
        lines = (line for line in source if not line.startswith('"Language: '))
        write_mo(compiled, read_po(lines, abort_invalid=True))
    compiled.seek(0)
    return GNUTranslations(compiled)


def load_languages() -> None:
    """Load all that writing in any language would load on first use. This blocks."""
    for code in LANGUAGES:
        language(code).number(0)


def language_named(text: str) -> str:
    """Return a language's code, given a name such as `Japanese`, `zh_tw` or `ja_JP.UTF-8`.

    Text that names no language is returned as it is.
    """
    locale = fold(text).replace("_", "-").partition(".")[0]
    codes = {fold(name): code for code in LANGUAGES for name in (code, *_NAMES.get(code, ()))}
    return codes.get(locale) or codes.get(locale.partition("-")[0]) or text


def languages_like(text: str) -> dict[str, str]:
    """Suggest languages for what has been typed so far: their names, by their codes."""
    names = {code: " · ".join([*_NAMES.get(code, ()), code]) for code in LANGUAGES}
    return {code: name for code, name in names.items() if fold(text) in fold(name)}


def language_title(code: str) -> str:
    """Return a language's names for display, such as `日本語 · Japanese`."""
    return " · ".join(_NAMES.get(code, [code]))


def N_(sentence: str) -> str:
    """Mark a sentence for the catalogues where it is defined, to be translated where it is used."""
    return sentence
