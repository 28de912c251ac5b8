import os

import pytest

from tests.support.process import clean_environment


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Keep the developer's own settings and language out of the tests."""
    monkeypatch.chdir(tmp_path)
    for name in os.environ.keys() - clean_environment().keys():
        monkeypatch.delenv(name)
