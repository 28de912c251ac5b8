import gc
import os

import pytest
from hypothesis import settings

from hitblow.text.language import Language
from tests.support.messages import SOURCE

os.environ["NUMBA_OPT"] = "1"  # the tests build tiny books, so compiling is what takes the time
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Spare the garbage collector the modules, which it would walk thousands of times."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


@pytest.fixture(autouse=True)
def only_extracted_sentences(monkeypatch):
    """Babel misses a sentence inside an f-string, and a plural whose arguments mention `_`."""
    translate, plural = Language.__call__, Language.plural

    def checked(self, sentence, /, **values):
        assert sentence in SOURCE
        return translate(self, sentence, **values)

    def checked_plural(self, one, many, count, /, **values):
        assert SOURCE[one] == many
        return plural(self, one, many, count, **values)

    monkeypatch.setattr(Language, "__call__", checked)
    monkeypatch.setattr(Language, "plural", checked_plural)
