"""What every forked bot would otherwise load for itself."""

from importlib import import_module

from hitblow.text.language import LANGUAGES, language

for name in ("bot.cli", "bot.lifecycle", "tests.support.launch"):
    import_module(name)
for code in LANGUAGES:
    language(code)
