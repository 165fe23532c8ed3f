"""Figures against an independent calculation on fractions, and a user's SQL."""

import statistics
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speakable import SpeakableError, recheck

ORDINARY = st.decimals(-(10**7), 10**7, places=3)
WIDE = st.decimals(-(10**22), 10**22, places=9) | st.floats(-1e60, 1e60).map(repr).map(Decimal)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(ORDINARY, min_size=2, max_size=12) | st.lists(ORDINARY | WIDE, min_size=2, max_size=12))
def test_every_statistic_is_exact(values):
    values = values + values[:1]
    true = list(map(Fraction, values))
    expected = {
        "sum_y": sum(true),
        "mean_y": statistics.mean(true),
        "median_y": statistics.median(true),
        "p90_y": statistics.quantiles(true, n=10, method="inclusive")[8],
        "variance_y": statistics.variance(true),
        "range_y": max(true) - min(true),
        "distinct_y": len(set(true)),
    }
    result = recheck([{"y": value} for value in values], {}, keys=list(expected))
    assert {figure.key: figure.actual for figure in result.figures} == expected


def test_a_small_spread_around_a_large_mean(saved, actual):
    path = saved("y\n10000000.2\n" + "10000000.1\n10000000.3\n" * 500)
    assert actual(path, "mean_y std_y") == [Fraction("10000000.2"), Fraction("0.1")]


SHOP = 'item,"price ""net"" (원)",qty,void\nit\'s,1.01,2,\nb,1.02,3,-\nc,9.00,,2026-01-02\n'


def test_figures_in_sql(saved, tmp_path):
    (tmp_path / "f.yaml").write_text(
        """
        where: void IS NULL
        figures:
          middle: {sql: 'median("price ""net"" (원)")', digits: 3}
          takings: sum("price ""net"" (원)" * QTY)  -- a comment
          above: count(*) FILTER (WHERE qty > (SELECT avg(qty) FROM data))
        """,
        encoding="utf-8",
    )
    answer = {"middle": 1.015, "takings": 5.08, "above": 1, "rows": 2, "sum_qty_it's": 2}
    result = recheck(saved(SHOP), answer, figures=tmp_path / "f.yaml")
    assert [(figure.status, figure.digits) for figure in result.figures] == [("OK", d) for d in (3, 2, 0, 0, 2)]
    assert recheck(saved(SHOP), {"rows": 1}, figures=tmp_path / "f.yaml", where="qty = 3").ok


def test_rows_used_and_skipped(saved):
    result = recheck(saved(SHOP), {"mean_qty": 2.5, "own": 2.5}, figures={"figures": {"own": "avg(qty)"}})
    assert [(figure.status, figure.rows_used, figure.rows_skipped) for figure in result.figures] == [("OK", 2, 1)] * 2


@pytest.mark.parametrize(
    "text",
    [
        "(SELECT count(*) FROM read_csv('{other}'))",
        "(SELECT count(*) FROM '{other}')",
        "(SELECT length(content) FROM read_text('{other}'))",
        "1); COPY (SELECT 1) TO '{table}'; SELECT (1",
        "1) FROM data UNION SELECT (1",
        "count(*); SET enable_external_access = true",
        "sum(nothing)",
        "qty",
    ],
)
def test_sql_is_one_expression_over_the_table(saved, text):
    table, other = saved(SHOP), saved("secret\n1\n", "other.csv")
    text = text.format(table=table, other=other)
    with pytest.raises(SpeakableError, match="figure 'x'"):
        recheck(table, {"x": 1, "y": 1}, figures={"figures": {"y": "count(*)", "x": text}})
    if text != "qty":
        with pytest.raises(SpeakableError, match="where"):
            recheck(table, {"rows": 1}, where=f"0 < {text}")
    assert table.read_text(encoding="utf-8") == SHOP


@pytest.mark.parametrize(
    ("figures", "message"),
    [
        ({"figure": {}}, "use figures"),
        ({"figures": {"x": {"sql": "1", "digit": 1}}}, "use digits"),
        ({"where": 1}, "text"),
    ],
)
def test_a_malformed_figures_file(saved, figures, message):
    with pytest.raises(SpeakableError, match=message):
        recheck(saved(SHOP), {"rows": 3}, figures=figures)


def test_an_empty_column_is_of_any_kind(saved, actual):
    where = "coalesce(void, '') <> 'O' AND (void = 'O') IS NULL AND (void > 1) IS NULL"
    assert actual(saved("v,void\n1,-\n2,\n"), "sum_v", where=where) == [3]
