"""What is particular to PostgreSQL. `.ci/postgres` starts the server."""

import traceback
from urllib.parse import urlsplit

import pytest

from speakable import SpeakableError, read_table, recheck


@pytest.fixture
def shop(postgres):
    url, connection = postgres
    connection.execute("CREATE TABLE t (v int, at timestamptz, price money)")
    connection.execute("INSERT INTO t VALUES (1, '2026-01-01 00:30+09', 1200.5), (2, '2026-01-01 12:00+09', 1)")
    return url


@pytest.mark.parametrize("driver", ["psycopg", "psycopg2"])
@pytest.mark.parametrize("autocommit", [False, True])
def test_a_connection_is_left_as_it_was(shop, actual, driver, autocommit):
    connection = pytest.importorskip(driver).connect(shop)
    connection.autocommit = autocommit
    assert actual(connection, "sum_v") == [3]
    assert connection.info.transaction_status == 0
    cursor = connection.cursor()
    cursor.execute(f"{'BEGIN;' * autocommit} SET TimeZone = 'Asia/Seoul'; INSERT INTO t VALUES (4)")
    with pytest.raises(SpeakableError, match="division by zero"):
        actual(connection, "rows", query="SELECT 1 / (v - v) AS x FROM t")
    assert actual(connection, "sum_v") == [7]
    cursor.execute("INSERT INTO t VALUES (8); ")
    cursor.execute("SHOW TimeZone")
    assert cursor.fetchone() == ("Asia/Seoul",)
    assert actual(shop, "sum_v") == [3]
    connection.close()


def test_an_sqlalchemy_engine(shop, actual):
    engine = pytest.importorskip("sqlalchemy").create_engine(shop.replace("postgresql", "postgresql+psycopg", 1))
    with engine.connect() as connection:
        assert actual(engine, "sum_v") == actual(connection, "sum_v") == [3]
    engine.dispose()


def test_a_function_can_not_write(shop, postgres, actual):
    postgres[1].execute("CREATE FUNCTION wipe() RETURNS int AS 'DELETE FROM t RETURNING 1' LANGUAGE sql")
    with pytest.raises(SpeakableError, match="read-only"):
        actual(shop, "rows", query="SELECT wipe() AS v")
    with pytest.raises(SpeakableError, match="not allowed"):
        actual(shop, "rows", where="wipe() = 1")
    assert actual(shop, "rows") == [2]


def test_zoned_times_and_money(shop, actual):
    new_year = {"where": "\"at\" >= '2026-01-01'"}
    assert actual(shop, "rows", **new_year) == [1]
    assert actual(shop, "rows sum_price", timezone="Asia/Seoul", **new_year) == [2, 1201.5]


def test_the_password_is_in_no_message(shop):
    password = urlsplit(shop).password
    assert password not in f"{recheck(shop, {}, keys=['rows'])} {read_table(shop)}"
    broken = [shop.replace(password, password + end) for end in ("x", "%zz", "@x", "/x", "?x")]
    for url, options in [*((url, {}) for url in broken), (shop, {"table": "none"}), (f"{shop}&sslmode=x", {})]:
        with pytest.raises(SpeakableError) as raised:
            read_table(url, **options)
        assert password not in "".join(traceback.format_exception(raised.value))
