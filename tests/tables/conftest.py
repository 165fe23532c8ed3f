import os
import uuid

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

    def compute(source, keys, **options):
        return [figure.actual for figure in speakable.recheck(source, {}, keys=keys.split(), **options).figures]

    return compute


@pytest.fixture
def postgres():
    """The URL of an empty schema, and a connection to it. `.ci/postgres` starts the server."""
    if not (url := os.environ.get("SPEAKABLE_POSTGRES")):
        pytest.skip("needs PostgreSQL: run .ci/postgres")
    import psycopg

    schema = f"test_{uuid.uuid4().hex}"
    url += f"?options=-csearch_path%3D{schema}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE SCHEMA {schema}")
        yield url, connection
        connection.execute(f"DROP SCHEMA {schema} CASCADE")
