"""Workbooks, records and frames, and what `check` asks of a table."""

import subprocess
import sys
import zipfile
from datetime import date
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import openpyxl
import pytest

from speakable import SpeakableError, limits, read_table
from speakable.errors import LimitError
from speakable.tables import is_table

COLUMNS = {"city": ["Lyon", "Oslo", "Lyon", None], "sales": [0.1, 0.2, None, 1e-7], "open": [True, False, True, True]}
KEYS, RIGHT = "rows total_sales mean_sales_lyon open_pct", [4, Fraction("0.3000001"), Fraction("0.1"), 75]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_a_workbook_with_merged_headers_text_numbers_and_a_total(tmp_path, actual):
    rows = [["실적"], [], ["지점", "매출(만원)", None, "개점일"], [None, "상반기", "하반기", None]]
    rows += [["가", "1,000", 0.1, date(2020, 1, 2)], ["나", 2000, "-", date(2021, 1, 2)], ["합계", "=SUM(B5:B6)"]]
    path = workbook(tmp_path / "t.xlsx", notes=[["About"], ["Made up"]], data=rows)
    book = openpyxl.load_workbook(path)
    for cells in ("A3:A4", "B3:C3", "D3:D4"):
        book["data"].merge_cells(cells)
    book.save(path)
    table = read_table(path)
    assert [(column.kind, column.unit) for column in table.columns[1:]] == [("number", "만원")] * 2 + [("date", None)]
    assert actual(table, "rows 매출_상반기_합계 평균_하반기") == [2, 3000, Fraction("0.1")]


def test_a_label_merged_down_is_every_rows(tmp_path, actual):
    book = openpyxl.Workbook()
    for row in [[], [None, "team", "v", "bonus"], [None, "red", 1, 5], [None, None, 2], [None, "blue", 4, 7]]:
        book.active.append(row)
    for cells in ("B3:B4", "D3:D4"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "t.xlsx")
    assert actual(tmp_path / "t.xlsx", "sum_v_red sum_bonus") == [3, 12]


def test_two_sheets_of_data_need_a_choice(tmp_path, actual):
    path = workbook(tmp_path / "t.xlsx", a=[["k", "v"], ["x", 1]], b=[["k", "v"], ["x", 2]])
    with pytest.raises(SpeakableError, match="--sheet"):
        read_table(path)
    assert actual(path, "sum_v", sheet="b") == [2]


def test_a_workbook_too_large_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", 1_000_000)
    shared = '<row><c t="s"><v>0</v></c></row>' * 50
    for strings, sheet in [("", " " * 2_000_000), (f"<si><t>{'x' * 30_000}</t></si>", shared)]:
        with zipfile.ZipFile(tmp_path / "t.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
            for part, content in {"workbook": "", "worksheets/sheet1": sheet, "sharedStrings": strings}.items():
                archive.writestr(f"xl/{part}.xml", content)
        with pytest.raises(LimitError, match="unpacks"):
            read_table(tmp_path / "t.xlsx")


def test_a_workbook_with_a_cell_in_the_far_corner(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "a", 1
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(LimitError, match="16,384 cells"):
        read_table(tmp_path / "t.xlsx")


def test_a_broken_workbook(tmp_path):
    path = workbook(tmp_path / "t.xlsx", a=[["k", "v"], ["x", 1]])
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(SpeakableError, match="not a workbook"):
        read_table(path)


def test_records(saved, actual):
    lines = '{"a": {"v": 9007199254740993.01}}\n\n{"a": {"v": "1,000"}, "late": "x\\ny"}\n{"a": {"v": null}}\n'
    assert actual(saved(lines, "t.jsonl"), "rows sum_v count_x_y") == [3, Fraction("9007199254741993.01"), 1]
    assert actual(saved('{"items": [{"v": 1}, {"v": null}, {"v": 2}]}', "t.json"), "rows sum_v") == [3, 3]
    assert actual([dict(zip(COLUMNS, row, strict=True)) for row in zip(*COLUMNS.values(), strict=True)], KEYS) == RIGHT
    with pytest.raises(SpeakableError, match="line 2"):
        read_table(saved('{"v": 1}\n{"v": \n', "t.jsonl"))


@pytest.mark.parametrize(
    ("library", "maker"),
    [("pandas", "DataFrame"), ("polars", "DataFrame"), ("polars", "LazyFrame"), ("pyarrow", "table")],
)
def test_frames(actual, library, maker):
    frame = getattr(pytest.importorskip(library), maker)(COLUMNS)
    assert is_table(frame)
    assert actual(frame, KEYS) == RIGHT


def test_a_pandas_index_and_a_column_of_objects(actual):
    pandas = pytest.importorskip("pandas")
    frame = pandas.DataFrame({"city": ["a"] * 5000 + ["b"], "v": pandas.Series([1] * 5000 + [0.5], dtype=object)})
    assert actual(frame.set_index("city"), "sum_v sum_v_b") == [Fraction("5000.5"), Fraction("0.5")]


def test_parquet(tmp_path, actual):
    import duckdb

    rows = "('Lyon', 0.1::DOUBLE, true), ('Oslo', 0.2, false), ('Lyon', 'nan', true), (NULL, 1e-7, true)"
    duckdb.connect().execute(f"COPY (FROM (VALUES {rows}) t(city, sales, open)) TO '{tmp_path}/t.parquet'")
    assert actual(tmp_path / "t.parquet", KEYS) == RIGHT


def test_rows_categories_and_statistics(saved):
    table = read_table(saved("name,city,v\n" + "".join(f"n{at}x,{'ab'[at % 2]}town,{at}\n" for at in range(10))))
    assert [index for index, _ in table.rows("", 10)] == list(range(10))
    assert [index for index, _ in table.rows("N7x is not in Atown", 3)] == [7, 0, 2]
    assert table.rows("nobody", 3) == []
    assert table.categories(3) == {"city": ["atown", "btown"]}
    assert table.statistic("median", "v", {"city": ["btown"]}, ("v", ">", Decimal(1))) == 6
    assert table.statistic("count", None, {"v": [1, "2"]}) == 2
    assert table.statistic("mean", "v", {"city": []}) is None
    assert table.statistic("mean", "city") is None


def test_asking_whether_it_is_a_table_loads_no_engine():
    assert [is_table(source) for source in ("a.CSV", "a.json", [], {})] == [True, False, False, False]
    code = "import sys, speakable.tables as t; t.is_table('a.csv'); sys.exit('_duckdb' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_cells_that_show_as_percentages_are_read_as_they_show(tmp_path):
    book = openpyxl.Workbook()
    sheet = book.active
    for row, rate in enumerate(["discount", 0.05, 0.1, 0, 0.15], 3):
        sheet.cell(row, 2, "item" if row == 3 else f"a{row}")
        sheet.cell(row, 3, rate).number_format = "0.0%" if row % 2 else "0%"
        sheet.cell(row, 4, "printed" if row == 3 else 7).number_format = '0"%"'
    book.save(tmp_path / "rates.xlsx")
    table = read_table(tmp_path / "rates.xlsx")
    assert (table.statistic("mean", "discount"), table.columns[1].unit) == (7.5, "%")
    assert table.statistic("max", "printed") == 7


def test_an_accounting_dash_is_zero(tmp_path):
    path = tmp_path / "expenses.csv"
    path.write_text('item,amount\na,"$1,200.50"\nb,$(100.00)\nc, $-   \nd,$99.50\n')
    assert read_table(path).statistic("mean", "amount") == 300


def test_a_spreadsheets_floats_have_fifteen_digits(tmp_path, actual):
    path = workbook(tmp_path / "t.xlsx", data=[["k", "v"], ["a", 0.7 + 0.1], ["b", 0.8], ["c", 0.1]])
    assert actual(path, "rows", where="v = 0.8") == [2]


def test_a_formula_that_was_never_calculated(tmp_path, actual):
    table = read_table(workbook(tmp_path / "t.xlsx", data=[["k", "v"], ["a", 10], ["b", "=B2*2"], ["c", 30]]))
    assert "1 formula(s) (first: row 3) were never calculated" in table.notes[0]
    with pytest.raises(SpeakableError, match=r"data row 2.*never calculated"):
        actual(table, "sum_v")


def test_an_xls_cell_that_shows_a_percent():
    table = read_table(Path(__file__).with_name("percent.xls"))
    assert [(row["rate"], row["plain"]) for _, row in table.rows()] == [(5, Decimal("0.05")), (12.5, Decimal("0.125"))]


def test_zoned_times_are_read_in_their_own_zone(tmp_path, actual):
    pandas = pytest.importorskip("pandas")
    pytest.importorskip("pyarrow")
    frame = pandas.DataFrame({"t": pandas.to_datetime(["2026-01-01 00:30", "2026-01-01 12:00"]), "v": [1, 2]})
    frame["t"] = frame["t"].dt.tz_localize("Asia/Seoul")
    frame.to_parquet(tmp_path / "t.parquet")
    for source in (frame, tmp_path / "t.parquet"):
        assert actual(source, "rows", where="t >= '2026-01-01'") == [2]
        assert actual(source, "rows", where="t >= '2026-01-01'", timezone="UTC") == [1]
