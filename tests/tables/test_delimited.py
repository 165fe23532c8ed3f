"""CSV files as people save them."""

from datetime import date, datetime
from decimal import Decimal
from fractions import Fraction

import pytest

from speakable import SpeakableError, read_table

CLEAN = "city,sales,staff\nLyon,1200.5,3\nOslo,30,4\nLyon,-0.5,5\n"
PORTAL = '자치구별 인구\n(단위: 명)\n\n자치구,인구\n합계,"600,000"\n가람구,"100,000"\n나루구,"200,000"\n'
PORTAL += '다솜구,"300,000"\n\n자료: 예시\n'


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\n", 2),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", "|"),
        CLEAN.replace(",", ", "),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("\nOslo", "\n\n  \n,,\nOslo") + ",,\n\n",
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", ";").replace("1200.5", "1.200,5").replace("-0.5", "-0,5"),
        CLEAN.replace("1200.5", '" 1,200.5 "').replace("-0.5", "(0.5)"),
        CLEAN.replace("1200.5", ' "1,200.5"'),
        CLEAN.replace("1200.5", "1\u202f200.5").replace("-0.5", "−0.5"),
        CLEAN.replace("1200.5", "$1200.5").replace("-0.5", "-$0.50"),
        CLEAN.replace("1200.5", "1.2005E+3").replace("-0.5", "0.5-"),
        "Sales report\n\n" + CLEAN,
        "Sales report,,\nprinted on Monday,,\n,,\n" + CLEAN,
        "Exported,2026-01-01\nRows,3\n\n" + CLEAN,
        '"A notice\nof two lines, with a comma"\n' + CLEAN,
        "A notice, with a comma\n" * 40 + CLEAN,
        "A notice\n" * 3000 + CLEAN,
        ",Figures,\n" + CLEAN,
        CLEAN.replace("\n", "\n,EUR,-\n", 1),
        CLEAN + "\nSource: the shops\nAll figures provisional\n",
        CLEAN + "Source: the shops,,\n",
        CLEAN + "3 rows selected\n",
        CLEAN + "Total,1230,12\n",
        CLEAN + "Total,1230,12\nAverage,410,4\n",
        CLEAN + "Grand Total,,\n",
        CLEAN.replace("\n", "\n,-,-\n", 1),
        CLEAN + "※ before tax, in euros, rounded, 2026\n",
        CLEAN + "All figures are provisional,,\n",
        CLEAN + ",1230,\n",
        "A notice, with a comma\n" * 15 + CLEAN.replace(",", "\t"),
        "```csv\n" + CLEAN + "```\n",
    ],
)
def test_the_same_table_however_it_is_saved(saved, actual, text):
    assert actual(saved(text), "rows total_sales mean_sales_lyon max_staff") == [3, 1230, 600, 5]


@pytest.mark.parametrize("encoding", ["cp949", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_portal_export(saved, encoding):
    table = read_table(saved(PORTAL, encoding=encoding))
    assert (table.row_count, table.statistic("sum", "인구"), table.columns[1].unit) == (3, 600_000, "명")
    assert [any(word in note for note in table.notes) for word in ("합계", "자료")] == [True, True]


def test_western_text_and_korean_far_into_a_file(saved, actual):
    assert actual(saved("name,v\ncafé,1\nZürich,2\n", encoding="cp1252"), "sum_v_café") == [1]
    assert actual(saved("name,v\n" + "x,1\n" * 50 + "합계,50\n", encoding="cp949"), "sum_v") == [50]
    late = "name,n,m\n" + "plain name of some length,1,1\n" * 90_000 + "서울특별시,5,1\n"
    assert actual(saved(late, encoding="cp949"), "sum_n_서울특별시") == [5]


def test_headers_of_two_rows(saved, actual):
    table = read_table(saved("지역,2023,,2024,\n,남(명),여(명),남(명),여(명)\n가,1,2,3,4\n나,5,6,7,8\n"))
    assert table.names == ["지역", "2023 남(명)", "2023 여(명)", "2024 남(명)", "2024 여(명)"]
    assert actual(table, "2024_여_합계 합계_남_2023 여_합계") == [12, 6, None]
    assert read_table(saved("지역,인구,인구\n지역,2023,2024\n가,1,2\n나,3,4\n")).names == [
        "지역",
        "인구 2023",
        "인구 2024",
    ]


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        ("land,2023,2024\na,1,2\nb,3,4\n", ["land", "2023", "2024"], 2),
        ("land,1,2,3\na,7,2,5\n", ["land", "1", "2", "3"], 1),
        (",x\n0,5\n1,6\n", ["column1", "x"], 2),
        (",x,y\n0,5,a\n1,6,b\n", ["column1", "x", "y"], 2),
        ("mass,length\nkg,m\n1,2\n3,4\n", ["mass", "length"], 2),
        ("A notice, with a comma\ny\n1\n2\n", ["y"], 2),
        ("Exported,2026-01-31\nRows,2\nitem,price\na,1\nb,2\n", ["item", "price"], 2),
        ("x,X\n1,2\n", ["x", "X_2"], 1),
        ("a,b\nx,y\nz,w\n", ["a", "b"], 2),
        ("a,b\n", ["a", "b"], 0),
        ("Title\n\ny\n1\n2\n", ["y"], 2),
        ("name\nKim\nLee\n", ["name"], 2),
        ("Made by,Kim\nDate,2026-01-01\n\nitem,price\na,1\nb,2\n", ["item", "price"], 2),
        ("item,price,note,more\na,1,,\nb,2,,\nc,,,\n", ["item", "price", "note", "more"], 3),
        ("item,price,note\na,,\nb,2,x\nc,3,y\n", ["item", "price", "note"], 3),
        ("item,price,note\na,1\nb,2,x\nc,3\n", ["item", "price", "note"], 3),
    ],
)
def test_finding_the_header(saved, text, names, rows):
    table = read_table(saved(text))
    assert (table.names, table.row_count) == (names, rows)


def test_units_missing_cells_and_kinds(saved):
    text = "name,area (m²),share,day,at,ok,인구(남)\n"
    text += "NA,-,5%,2026.01.31,2026-01-31 10:00,true,1\n-,7.50,N/A,2026.2.1,,false,2\n"
    table = read_table(saved(text))
    assert [(column.label, column.kind, column.unit) for column in table.columns] == [
        ("name", "text", None),
        ("area", "number", "m²"),
        ("share", "number", "%"),
        ("day", "date", None),
        ("at", "datetime", None),
        ("ok", "flag", None),
        ("인구(남)", "number", None),
    ]
    assert [list(row.values()) for _, row in table.rows()] == [
        ["NA", None, 5, date(2026, 1, 31), datetime(2026, 1, 31, 10), True, 1],
        [None, Decimal("7.5"), None, date(2026, 2, 1), None, False, 2],
    ]


@pytest.mark.parametrize(
    ("text", "message", "options", "total"),
    [
        ("k;v\na;1.234\nb;2.000\n", "--decimal", {"decimal": ","}, 3234),
        ("k;v\na;1,234\nb;2,000\n", "--decimal", {"decimal": ","}, Fraction("3.234")),
        ("k,v\na,1\nb,TBD\nc,2\n", "data row 2, column 'v': 'TBD'", {"missing": "TBD"}, 3),
        ("k,v\na,TBD\nb,1\nc,2\n", "data row 1, column 'v': 'TBD'", {"missing": "TBD"}, 3),
        ("v\nTBD\n1\n2\n", "'TBD'", {"missing": "TBD"}, 3),
        ("k,v\na,1\nb,2\nc,see note\n", "'see note'", {"missing": "see note"}, 3),
        ("k,v\nShell,9\nBP,7\nTotal,4\n", "--totals", {"totals": "keep"}, 20),
        ("k,v\nShell,9\nBP,7\nTotal,4\n", "--totals", {"totals": "drop"}, 16),
        ("k,j,v\na,x,1\nb,y,2\nMax,,2\n", "--totals", {"totals": "drop"}, 3),
        ("memo,v\n식비,1\n배송비 합계,7\n월세,2\n", "--totals", {"totals": "keep"}, 10),
        ('k,v\na,"1,000"\nb,"2,000"\nc,"12,34"\n', "--decimal", {"missing": "12,34"}, 3000),
        ("k,v\na,5kg\nb,7kg\nc,300g\n", "another unit", {"missing": "300g"}, 12),
        ('k,v\na,1.5\nb,2.5\nc,"1,5"\n', "decimal mark", {"missing": "1,5"}, 4),
    ],
)
def test_an_ambiguity_names_what_settles_it(saved, actual, text, message, options, total):
    with pytest.raises(SpeakableError, match=message):
        actual(saved(text), "sum_v")
    assert actual(saved(text), "sum_v", **options) == [total]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("a,1,5.5\nb,2,6.5\n", "--header-row"),
        ("k,v\na,1\nb,2,000\nc,3\n", "row 3: 3 cells"),
        ("k,v\na,1,000\nb,2,000\nc,3,000\n", "row 2"),
        ('k,v\na,1\n"b,2\nc,3\n', "line 3: a quote is never closed"),
        ('k,v\n"a,1\nb,2\n"c,3\nd,4\n', "line 2: a quote"),
        ("<html><table>", "not a table"),
    ],
)
def test_a_file_that_is_no_table(saved, actual, text, message):
    with pytest.raises(SpeakableError, match=message):
        actual(saved(text), "rows")


def test_day_first_or_month_first(saved, actual):
    early = {"where": "day < '2026-02-01'"}
    assert actual(saved("day,v\n13/01/2026,1\n01/02/2026,2\n"), "sum_v", **early) == [1]
    unclear = saved("day,v\n02/01/2026,1\n01/02/2026,2\n")
    assert actual(unclear, "sum_v") == [3]
    with pytest.raises(SpeakableError, match="--dates"):
        actual(unclear, "sum_v", **early)
    assert actual(unclear, "sum_v", dates="mdy", **early) == [2]


@pytest.mark.parametrize(
    ("rows", "total"),
    [
        ("가,a,1\n가,b,2\n가,소계,3\n나,a,4\n나,소계,4\n합 계,,7\n", 7),
        ("East,a,1\nEast,b,2\nEast Total,,3\nWest,a,4\nWest Total,,4\nGrand Total,,7\n", 7),
        ("가,계,3\n가,남,1\n가,여,2\n나,계,9\n나,남,4\n나,여,5\n", 12),
        ("전국,계,12\n전국,남,5\n전국,여,7\n가,계,3\n가,남,1\n가,여,2\n나,계,9\n나,남,4\n나,여,5\n", 12),
        ("Total Wine,a,5\nTotalEnergies,b,6\n계양구,합계출산율,7\nAll,c,1\n", 19),
        ("Total Wine,a,5\nShell,b,6\nTotal,,11\n", 11),
        ("a,Total,5\nb,Total,6\nc,Partial,7\nd,Total,1\n", 19),
        ("a,Total,5000\nb,Total,6\nc,Partial,7\nd,Total,1\ne,Partial,9\n", 5023),
    ],
)
def test_totals_are_left_out_and_names_are_not(saved, actual, rows, total):
    assert actual(saved("k,j,v\n" + rows), "sum_v") == [total]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("A9,east,0.125", [30_001, Fraction("60000.125")]),
        ('A9,"east","1,000"', [30_001, 61_000]),
        ('"A,9",east,5', [30_001, 60_005]),
        ("A9,east", [30_001, 60_000]),
        (",east,5", [30_001, 60_005]),
        (",,", [30_000, 60_000]),
        ("", [30_000, 60_000]),
        ("Total,,60000", [30_000, 60_000]),
        ("A9,합계,60000", [30_000, 60_000]),
        ("A9,east,2x", "data row 29001"),
        ("A9,east,2,3", "row 29002"),
    ],
)
def test_an_odd_line_far_past_the_sample(saved, actual, line, expected):
    lines = [f"A{number},east,2" for number in range(30_000)]
    path = saved("\n".join(["id,region,v", *lines[:29_000], line, *lines[29_000:]]))
    if isinstance(expected, str):
        with pytest.raises(SpeakableError, match=expected):
            actual(path, "rows sum_v")
    else:
        assert actual(path, "rows sum_v") == expected


def test_a_path_is_no_pattern(saved, actual):
    saved("k,v\na,1\n", "t1.csv")
    assert actual(saved("k,v\na,2\n", "t[1].csv"), "sum_v") == [2]
    assert actual(saved("k,v\na,3\n", "it's.csv"), "sum_v") == [3]
