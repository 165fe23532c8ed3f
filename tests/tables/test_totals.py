"""Rows that sum up or contain other rows, and rows in several currencies, never give a figure in silence."""

import random
from decimal import Decimal

import pytest

from speakable import SpeakableError, read_table, recheck

LEFT_OUT = {
    "a label in every row": "k,j,v\n합계,합계,60\n가,합계,10\n나,합계,20\n다,합계,30\n",
    "the first label in every row": "k,j,v\n합계,소계,60\n합계,가,10\n합계,나,20\n합계,다,30\n",
    "a subtotal with no rows under it": "k,j,v\n전국,소계,60\n가,소계,30\n가,동,10\n가,서,20\n나,소계,30\n",
    "subtotals of some groups": "k,v\na,10\nb,20\nSubtotal,30\nc,5\nSubtotal,5\nd,25\n",
    "a world of countries": "k,j,v\nAld,A,10\nBre,B,20\nCor,C,30\nWorld,W,60\n",
    "a world each year": "k,year,v\nAld,2020,5\nAld,2021,5\nBre,2020,20\nBre,2021,30\nWorld,2020,25\nWorld,2021,35\n",
    "rounded, with more words": "k,v\na,20.1\nb,20\nc,19.9\nTotal staff,60.1\n",
    "a block of parts": "k,v\na,20\nb,40\nTotal,60\n\nOf which:,\nc,50\nd,7\n",
    "a part in its place": "k,v\na,20\nof which abroad,5\nb,40\n그중 여성,7\n",
    "a mark past the last column": "k,j,v\n,,60,Grand total\n/a,x,10\n/b,y,20\n/c,y,30\n",
    "coded dimensions": "unit,geo\\time\tv\nNR,EU27_2020\t60 e\nNR,AA\t10 \nNR,BB\t20 bp\nNR,CC\t: c\nNR,DD\t30 \n",
}
CONTAINED = {
    "by their names": 'k,v\n"가 (10)",60\n가 동구 (11),25\n가 동구 한동(12),25\n가 서구 (13),35\n',
    "under a whole with a code": "k,v\n전국 (0),60\n가 (10),45\n가 동구 (11),25\n가 서구 (13),20\n나 (20),15\n",
    "by their sums": "k,v\nNorth,70412\nAld,30107\nBre,40305\nSouth,91533\nCor,60021\nDal,31512\n",
    "with the sum last, and rounded": "k,v\nAld,30107\nBre,40305\nCor,60021\nDal,31512\nUnion,161946\n",
    "in blocks": "k,j,v\nPeople,a,70412\nPeople,b,91533\nMen,a,30107\nMen,b,60021\nWomen,a,40305\nWomen,b,31512\n",
}


@pytest.mark.parametrize("text", LEFT_OUT.values(), ids=LEFT_OUT)
def test_totals_are_left_out_with_a_note(saved, text):
    result = recheck(saved(text), {"sum_v": 60})
    assert result.ok
    assert any("left out" in note for note in result.notes)


def test_totals_along_three_dimensions_in_either_order(saved, actual):
    chance = random.Random(1)
    cells = {(k, j, i): chance.randrange(900) for k in "가나다" for j in "남여" for i in ("10대", "20대")}
    labels = [(k, j, i) for k in ("합계", *"가나다") for j in ("계", *"남여") for i in ("소계", "10대", "20대")]

    def value(label):
        return sum(v for key, v in cells.items() if all(a == b or "계" in a for a, b in zip(label, key, strict=True)))

    for order in (labels, sorted(labels, key=lambda label: label[::-1])):
        text = "k,j,i,v\n" + "".join(f"{','.join(label)},{value(label)}\n" for label in order)
        assert actual(saved(text), "rows sum_v") == [12, sum(cells.values())]


@pytest.mark.parametrize("name", ["중계", "Total", "World"])
def test_a_name_like_a_total_is_kept(saved, actual, name):
    assert actual(saved(f"k,v\n가,500\n{name},120\n나,300\n다,410\n"), "rows sum_v") == [4, 1330]


def test_a_category_called_world_is_kept_though_it_is_the_largest(saved, actual):
    assert actual(saved("k,v\nSport,50\nWorld,70\nArts,40\nWorld,60\nSport,45\n"), "sum_v") == [265]


def test_a_total_of_rates_is_left_out_at_an_end_and_asked_about_elsewhere(saved, actual):
    assert actual(saved("k,v\n합계,2.4\n가,2\n나,3\n"), "mean_v") == [2.5]
    unclear = saved("k,v\n가,2\n소계,2.4\n나,3\n")
    with pytest.raises(SpeakableError, match="--totals"):
        actual(unclear, "rows")
    assert [actual(unclear, "rows", totals=totals) for totals in ("keep", "drop")] == [[3], [2]]


@pytest.mark.parametrize("text", CONTAINED.values(), ids=CONTAINED)
def test_rows_that_contain_others_are_not_added_to_them(saved, actual, text):
    path, leaves = saved(text), 60 if "가" in text else 161945
    result = recheck(path, {}, keys=["sum_v", "own"], figures={"figures": {"own": "sum(v)"}})
    assert all(figure.status == "UNKNOWN" and "--totals drop" in figure.reason for figure in result.figures)
    assert read_table(path).mixes("v")
    assert actual(path, "sum_v", totals="drop") == [leaves]
    assert actual(path, "sum_v", totals="keep")[0] >= 2 * leaves


def test_a_whole_whose_parts_lie_past_the_first_rows(saved, actual):
    chance = random.Random(3)
    parts = {f"part{at}": [chance.randrange(5000) for _ in range(300)] for at in range(8)}
    places = {"Union": list(map(sum, zip(*parts.values(), strict=True)))} | parts
    path = saved("k,j,v\n" + "".join(f"{k},j{j},{v}\n" for k, values in places.items() for j, v in enumerate(values)))
    assert actual(path, "sum_v sum_v_union") == [None, sum(places["Union"])]


def test_a_world_beside_regions_and_countries(saved, actual):
    path = saved("k,v\nAld,10\nBre,20\nCor,30\nNorth,30\nRich,50\nWorld,60\n")
    assert actual(path, "sum_v v_world v_ald") == [None, 60, 10]
    result = recheck(path, {"sum_v": 60}, where="k IN ('Ald', 'Bre', 'Cor')")
    assert result.ok
    assert "contain one another" in result.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "k,j,v\n전체,소계,60\n성별,남,25\n성별,여,35\n나이,20대,10\n나이,30대,50\n",
        "k,v\na,20\nb,41\nTotal,61\nc,50\nd,11\nTotal,61\n",
        "k,v\na,20\nOf which:,\nc,5\nb,40\n",
    ],
)
def test_the_same_things_broken_down_twice(saved, actual, text):
    assert actual(saved(text), "sum_v") == [None]


def test_sums_that_match_by_chance_are_data(saved, actual):
    chance = random.Random(2)
    for rows in (3, 5, 8, 30, 400) * 4:
        values = [chance.choice([chance.randrange(1, 40), 9.99, 19.98, 500, 1000]) for _ in range(rows)]
        text = "k,v\n" + "".join(f"item{at},{value}\n" for at, value in enumerate(values))
        assert actual(saved(text), "sum_v") == [sum(map(Decimal, map(str, values)))]


def test_a_table_too_large_to_judge_row_by_row(saved, actual, monkeypatch):
    monkeypatch.setattr("speakable.tables.totals.entries.ONE_BY_ONE", 2)
    assert actual(saved(LEFT_OUT["a label in every row"]), "rows sum_v") == [3, 60]
    assert actual(saved(CONTAINED["by their sums"]), "sum_v v_north") == [None, 70412]


def test_amounts_in_several_currencies(saved, actual):
    path = saved("Amount,Currency,Converted Amount,Converted Currency,Quantity\n15,usd,15,usd,1\n250,mxn,12,USD,2\n")
    [total] = recheck(path, {"total_amount": 265}).figures
    assert (total.status, "MXN, USD" in total.reason) == ("UNKNOWN", True)
    assert actual(path, "total_amount_mxn total_converted_amount total_quantity rows") == [250, 27, 3, 2]
    assert actual(path, "total_amount", where="Currency = 'usd'") == [15]
    assert actual(saved("unit,rent\nA,5\nB2,6\nC3,1\n"), "total_rent") == [12]


def test_rows_are_excluded_at_any_size(saved):
    table = read_table(saved("id,state,n,v\n" + "".join(f"A{at}, {'OXo'[at % 3]},{at % 2}.0,1\n" for at in range(30))))
    kept = table.without({"state": "O", "absent": 1})
    assert (kept.row_count, kept.statistic("sum", "v"), kept.categories(5)) == (10, 10, {"state": ["X"]})
    assert [index for index, _ in kept.rows("A3 and A4", 5)] == [4]
    assert (kept.without({"n": [True]}).row_count, table.row_count) == (5, 30)
