import pytest

import speakable


@pytest.fixture
def saved(tmp_path):
    """Saves text as a file, and returns its path."""

    def save(text, name="table.csv", encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(text.encode(encoding))
        return path

    return save


@pytest.fixture
def actual():
    """The true values of some keys, in order."""

    def compute(table, keys, **options):
        return [figure.actual for figure in speakable.recheck(table, {}, keys=keys.split(), **options).figures]

    return compute
