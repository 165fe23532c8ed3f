"""A Spark DataFrame gets the verdicts that the same rows get in the embedded engine."""

from decimal import Decimal
from pathlib import Path

import pytest

from speakable import SpeakableError, read_table, recheck

pyspark = pytest.importorskip("pyspark")
pytest.importorskip("sqlglot")

ORDERS = Path(__file__).parents[2] / "examples" / "orders.csv"


@pytest.fixture(scope="module")
def spark():
    from pyspark.sql import SparkSession

    settings = {"spark.ui.enabled": "false", "spark.sql.shuffle.partitions": "2", "spark.driver.host": "127.0.0.1"}
    session = SparkSession.builder.master("local[2]").config(map=settings).getOrCreate()
    yield session
    session.stop()


def test_the_same_verdicts(spark):
    answer = {"rows": 60, "mean_amount": 126.54, "median_amount": 139.33, "total_amount": 7592.57, "std_amount": 67.85}
    answer |= {"p90_amount": 217.48, "returned_pct_east": 31.3, "mean_amount_not_returned": 1, "distinct_region": 4}
    answer |= {"amount_over_200_count": 11, "mean_profit": 1, "own": 126.54}
    figures = {"figures": {"own": "sum(amount) / count(*)"}}
    frame = spark.read.csv(str(ORDERS), header=True, inferSchema=True)
    there, here = (recheck(table, answer, figures=figures).figures for table in (frame, ORDERS))
    assert there[:-1] == here[:-1]
    assert [figure.status for figure in there].count("OK") == 9
    assert there[-1].status == here[-1].status == "OK"


def test_untidy_cells_a_filter_and_a_total_row(spark, saved):
    path = saved(
        "구분,금액(만원),day,fine\n"
        '${x}\\\'s," 1,000",2026.01.02,0.123456789012\n가,(250.5),2026.02.03,1e-40\n가,-,2026.03.04,3\n합계,749.5,,\n'
    )
    frame = spark.read.csv(str(path), header=True)
    keys = ["rows", "평균_금액", "금액_합계_${x}\\'s", "variance_fine", "가_비율"]
    there, here = (recheck(table, {}, keys=keys, where="day < '2026-03-01'").figures for table in (frame, path))
    assert there == here
    assert [figure.actual for figure in there[:3]] == [2, Decimal("374.75"), 1000]
    assert read_table(frame).rows("가", 2) == read_table(path).rows("가", 2)


def test_days_of_the_week_are_numbered_as_in_duckdb(spark, saved, actual):
    path = saved("day,v\n2026-01-04,1\n2026-05-05,2\n")
    defined = {"figures": {part: f"sum({part}(day))" for part in ("dayofweek", "isodow")}}
    for table in (spark.read.csv(str(path), header=True), path):
        assert actual(table, "dayofweek isodow", figures=defined) == [2, 9]


@pytest.mark.parametrize(
    "text", ["(SELECT count(*) FROM csv.other)", "max(reflect('java.lang.Math', 'random'))", "1; SELECT 2"]
)
def test_sql_stays_with_the_frame(spark, text):
    with pytest.raises(SpeakableError, match=r"not allowed|single expression"):
        recheck(spark.range(3), {"x": 1}, figures={"figures": {"x": text}})
