"""The same rows get the same verdicts in a file and in each database."""

import csv
import io
import sqlite3
from decimal import Decimal
from pathlib import Path

import duckdb
import pytest

from speakable import SpeakableError, ask, figures, read_table, recheck
from speakable.cli.main import main
from speakable.tables import is_table

ORDERS = Path(__file__).parents[2] / "examples" / "orders.csv"
KEYS = [
    *("rows", "total_amount", "mean_amount", "max_amount", "median_amount", "p90_amount", "std_amount", "returned_pct"),
    *("amount_over_200_count", "mean_amount_returned", "mean_amount_not_returned"),
    *(f"{key}_{side}" for key in ("mean_amount", "returned_pct") for side in ("north", "south", "east", "west")),
]
UNTIDY = (
    '구분,"금액(만원)",day,fine,"a ""b""; %s",open\n'
    'it\'s \\," 1,000",2026.01.02,0.123456789012,NA,true\n'
    "가,(250.5),13/02/2026,1e-40,2,false\n가,-,4 Mar 2026,3,3,\n합계,749.5,,,,\n"
)


@pytest.fixture(params=["sqlite", "duckdb", "postgres", "postgres, many groups"])
def database(request, tmp_path, monkeypatch):
    """Puts the rows of a CSV text in a table, beside another, and returns the database's path or URL."""

    def fill(text, types="", name="orders"):
        header, *rows = csv.reader(io.StringIO(text))
        quoted = ['"' + word.replace('"', '""') + '"' for word in (name, *header)]
        columns = zip(quoted[1:], types.split() or ["text"] * len(header), strict=True)
        values = [", ".join("'" + c.replace("'", "''") + "'" if c else "NULL" for c in row) for row in rows]
        statements = [f"CREATE TABLE {quoted[0]} ({', '.join(map(' '.join, columns))})", "CREATE TABLE pay (x int)"]
        statements += [f"INSERT INTO {quoted[0]} VALUES ({row})" for row in values]
        if request.param.startswith("postgres"):
            where, connection = request.getfixturevalue("postgres")
            if "many" in request.param:
                monkeypatch.setattr("speakable.tables.databases.postgres._MOST_GROUPS", 0)
        else:
            where = str(tmp_path / f"shop #1.{request.param}")
            connection = sqlite3.connect(where) if request.param == "sqlite" else duckdb.connect(where)
        for statement in statements:
            connection.execute(statement)
        connection.commit()
        if not request.param.startswith("postgres"):
            connection.close()
        return where

    return fill


@pytest.mark.parametrize("amount", ["numeric(8,2)", "float8", "text"])
def test_the_same_verdicts(database, amount):
    shop = database(ORDERS.read_text(), f"text text {amount} text")
    answer = {"rows": 60, "mean_amount": 126.54, "std_amount": 67.85}
    there, here = recheck(shop, answer, keys=KEYS, table="orders"), recheck(ORDERS, answer, keys=KEYS)
    assert is_table(shop)
    assert there == here
    assert [figure.status for figure in there.figures[:3]] == ["OK", "OK", "DIFF"]


def test_untidy_cells_odd_names_and_a_total_row(database, saved):
    shop = database(UNTIDY, name='my "table"; --')
    keys = [
        "rows",
        "평균_금액",
        "median_금액",
        "variance_fine",
        "가_비율",
        'sum_a "b"; %s',
        "open_pct",
        "distinct_구분",
    ]
    with read_table(shop, table='my "table"; --') as table:
        file = read_table(saved(UNTIDY))
        there, here = (recheck(one, {}, keys=keys, where="DAY < '2026-03-01'") for one in (table, file))
        assert there == here
        assert [figure.actual for figure in there.figures[:2]] == [2, Decimal("374.75")]
        assert table.rows() == file.rows()
        assert table.rows("가", 2) == file.rows("가", 2)
        assert (table.categories(), table.days(table.columns[2], 9)) == (
            file.categories(),
            file.days(file.columns[2], 9),
        )
        assert table.statistic("sum", "금액(만원)", {"day": ["2026-01-02"]}) == 1000
        assert table.without({"구분": " 가"}).statistic("sum", "금액(만원)") == 1000


def test_a_query_a_filter_and_figures_in_sql(database):
    shop = database(ORDERS.read_text(), "text text numeric(8,2) text")
    defined = {"taxed": "sum(Amount * 1.1)", "middle": "median(amount)", "each": "sum(amount) / count(*)"}
    defined["above"] = "count(*) FILTER (WHERE amount > (SELECT avg(amount) FROM data))"
    asked = {"figures": {"figures": defined}, "keys": [*defined, "rows"], "where": "region LIKE '%st'"}
    there = figures(shop, query="SELECT region, amount FROM orders WHERE order_id LIKE 'A%';", **asked)
    here = figures(ORDERS, **asked)
    assert [there[f"{key}_display"] for key in asked["keys"]] == [here[f"{key}_display"] for key in asked["keys"]]


def test_dates_in_sql(database, saved, actual):
    text = "day,v\n1/4/26 3:04 PM,1\n5/19/26 11:00 AM,2\n"
    defined = {part: f"sum({part}(day))" for part in ("dayofweek", "isodow", "quarter")} | {
        "half": "round(max(v) / 3, 1)"
    }
    asked = {"keys": " ".join(defined), "figures": {"figures": defined}}
    there = actual(database(text, "text int"), table="orders", **asked)
    assert there == actual(saved(text), **asked) == [2, 9, 3, Decimal("0.7")]


def test_ask_shows_the_model_the_rows(database):
    prompts = []
    asked = ask(
        database(ORDERS.read_text()), "rows", lambda text: prompts.append(text) or '{"rows": 60}', table="orders"
    )
    assert asked.values == {"rows": 60}
    assert prompts[0].count("\nA10") == 60


def test_an_empty_table_and_mixed_currencies(database, actual):
    shop = database("amount,currency\n1,usd\n2,eur\n", "int text")
    assert actual(shop, "rows sum_x", table="pay") == [0, None]
    assert actual(shop, "rows sum_amount sum_amount_eur", table="ORDERS") == [2, None, 2]


def test_the_command_names_the_tables(database, saved, capsys):
    shop, answer = database("k,v\na,1\n"), str(saved('{"rows": 1}', "answer.json"))
    assert main(["recheck", shop, answer]) == 2
    assert "--table as one of: orders, pay" in capsys.readouterr().err
    assert main(["recheck", shop, answer, "--table", "orders"]) == 0


@pytest.mark.parametrize(
    "options",
    [
        {"query": "DELETE FROM orders RETURNING *"},
        {"query": "SELECT 1) AS a; COMMIT; DELETE FROM orders; SELECT * FROM (SELECT 1"},
        {"table": "orders", "where": "(SELECT count(*) FROM pay) = 0"},
        {"table": "orders; DROP TABLE orders"},
    ],
)
def test_nothing_is_written_and_no_other_table_is_read(database, actual, options):
    shop = database("k,v\na,1\n")
    with pytest.raises(SpeakableError):
        actual(shop, "rows", **options)
    assert actual(shop, "rows", table="orders") == [1]


@pytest.mark.parametrize("connect", [sqlite3.connect, duckdb.connect])
def test_a_callers_transaction_stays_open(connect, actual):
    connection = connect(":memory:")
    connection.execute("CREATE TABLE t (v int)")
    connection.execute("BEGIN")
    connection.execute("INSERT INTO t VALUES (1), (2)")
    with read_table(connection) as table:
        assert actual(table, "sum_v") == [3]
    connection.rollback()
    assert actual(connection, "rows") == [0]


def test_a_file_takes_no_query_and_another_url_shows_no_password():
    with pytest.raises(SpeakableError, match="no database"):
        read_table(ORDERS, query="SELECT 1")
    for source in ("mysql://me:hunter2@127.0.0.1/shop", "user=me password=hunter2", Path("postgres://me:hunter2@x/y")):
        with pytest.raises(SpeakableError) as raised:
            read_table(source)
        assert "hunter2" not in str(raised.value)
