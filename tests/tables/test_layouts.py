"""Files whose rows are not simply one record each, under one row of names."""

from decimal import Decimal

import pytest

from speakable import SpeakableError, read_table

STACKED = "# May\n\nCity,Users\nAld,50\nBre,30\n\n# May\n\nDevice,Users,Events\nphone,45,9\nlaptop,25,6\ntablet,1,2\n"


def test_two_lines_a_record(saved, actual):
    path = saved("일자,구분,수량\n종목,,단가\n2026.03.02,매수,2\n가람전자,,4500\n2026.03.03,매도,1\n나래화학,,7000\n")
    assert actual(path, "rows sum_수량 sum_단가_매도") == [2, 3, 7000]


def test_a_second_row_of_names_is_no_data(saved, actual):
    path = saved("이름,키,무게\nname,height,weight\na,1,2\nb,3,4\nc,5,6\n")
    with pytest.raises(SpeakableError, match="--header-row 2"):
        actual(path, "rows")
    assert actual(path, "rows sum_height", header_row=2) == [3, 9]


@pytest.mark.parametrize("end", ["", ",,"])
def test_descriptions_that_wrap(saved, end):
    lines = [f"1{day}/03/2026,CARD,12.50,\n,TULIP CAFE{end}\n" for day in range(3, 6)]
    table = read_table(saved("Date,Description,Out,In\n" + "".join(lines)))
    assert (table.row_count, table.statistic("sum", "Out")) == (3, Decimal("37.5"))
    assert table.categories() == {"Description": ["CARD TULIP CAFE"]}


def test_hours_over_a_split_header(saved):
    table = read_table(
        saved("월,역,07:00~07:59,,08:00~08:59,\n,,승차,하차,승차,하차\n1월,가,1,2,3,4\n1월,나,5,6,7,8\n")
    )
    assert table.statistic("sum", "08:00~08:59 승차") == 10


@pytest.mark.parametrize("year", ["2016", "2016.01", "2016 1/4", "2016 p)"])
def test_a_year_over_the_header_and_labels_written_once(saved, actual, year):
    header = f"시,구,성,{year},{year},{year}\n시,구,성,명,20 - 24세,100+\n"
    path = saved(
        header + "가,소계,남,30,3,0\n,,여,50,5,1\n,동구,남,10,1,0\n,,여,20,2,1\n,서구,남,20,2,0\n,,여,30,3,0\n"
    )
    assert actual(path, "rows sum_명 sum_명_동구") == [4, 80, 30]


def test_a_blank_label_among_repeated_ones_stays_blank(saved, actual):
    assert actual(saved("k,j,v\na,x,1\n,y,2\na,x,4\n,y,8\nb,x,1\n"), "sum_v_a") == [5]


def test_eurostats_flags(saved, actual):
    path = saved(
        "freq,unit,geo\\TIME_PERIOD\t2018 \t2019 \nA,NR,AA\t100 \t: \nA,NR,BB\t200 p\t1.5 bep\nA,NR,CC\t: c\t1 \n"
    )
    assert actual(path, "rows mean_2018 sum_2019") == [3, 150, 2.5]


def test_a_stray_cell_far_down(saved):
    table = read_table(saved("k,v,,\n" + "a,1,,\n" * 1500 + "b,2,,kettle\n"))
    assert (table.row_count, table.statistic("sum", "v")) == (1501, 1502)
    assert "row 1502" in table.notes[0]


@pytest.mark.parametrize("more", [0, 1500])
def test_stacked_tables(saved, actual, more):
    path = saved(STACKED.replace("Bre,30\n", "Bre,30\n" + "Cor,0\n" * more))
    with pytest.raises(SpeakableError, match=rf"row 3 \(City, Users\); row {9 + more} \(Device.*--header-row"):
        actual(path, "rows")
    assert actual(path, "rows sum_users", header_row=3) == [2 + more, 80]
    assert actual(path, "rows sum_users", header_row=9 + more) == [3, 71]


def test_a_header_that_is_repeated_on_each_page(saved, actual):
    assert actual(saved("k,v\na,1\nb,2\nk,v\nc,3\nd,4\n"), "rows sum_v") == [4, 10]


@pytest.mark.parametrize(("title", "row"), [("\n", "\r\n"), ("\r\n", "\n"), ("\r", "\n"), ("\r\r\n", "\r\r\n")])
def test_a_title_whose_line_ends_differently(saved, actual, title, row):
    assert actual(saved(f"Sales{title}" + row.join(["k,v", "a,1", "b,2", "c,4", ""])), "rows sum_v") == [3, 7]


@pytest.mark.parametrize(
    ("encoding", "word", "cell"), [("cp1252", "Tea", "£10"), ("gbk", "苹果", "10"), ("cp949", "소금", "10")]
)
def test_a_short_file_in_a_legacy_encoding(saved, encoding, word, cell):
    assert read_table(saved(f"k,v\n{word},{cell}\n", encoding=encoding)).rows() == [(0, {"k": word, "v": 10})]
