"""Translations. Each `locales/<Discord locale>.po` file adds a language."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

import polib

from hitblow.notation import fold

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
        """Write a number in this language's way. One under ten keeps a decimal place.

        A catalogue sets the mark for thousands by translating "1,000".
        """
        if count < 10:
            return f"{count:.1f}".removesuffix(".0")
        return f"{count:,.0f}".replace(",", self._catalogue.gettext(N_("1,000"))[1:-3])


@cache
def language(locale: str) -> Language:
    """Return the language for a Discord locale. That is English if it has no catalogue."""
    if locale not in _CATALOGUES:
        return Language(ENGLISH, NullTranslations())
    # Compiled here, so that there is no build step to forget.
    compiled = polib.pofile(_CATALOGUES[locale].read_text("utf-8-sig")).to_binary()
    return Language(locale, GNUTranslations(BytesIO(compiled)))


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


def N_(sentence: str) -> str:
    """Mark a sentence for the catalogues where it is defined, to be translated where it is used."""
    return sentence
