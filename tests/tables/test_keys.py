"""What keys mean."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speakable import read_table, recheck

VISITS = """\
visit_id,ward,Wait Time (min),cost_usd,is_insured,readmitted,year,status
V1,ICU,10,100,yes,1,2024,closed
V2,ICU,20,200,no,0,2024,open
V3,Day Care,30,300,yes,0,2025,closed
V4,Day Care,60,,yes,1,2025,closed
V5,ER,80,400,no,0,2025,open
"""
DEALS = """\
거래번호,단지명,구분,거래금액(만원),층,해제여부
D1,가람1차,매매,"10,000",3,
D2,가람1차,증여,"20,000",10,O
D3,나루 파크,매매,"60,000",12,
D4,나루 파크,매매,"30,000",12,
"""


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys")
    for name, text in {"visits": VISITS, "deals": DEALS}.items():
        (folder / f"{name}.csv").write_text(text, encoding="utf-8")
    return {name: read_table(folder / f"{name}.csv") for name in ("visits", "deals")}


@pytest.mark.parametrize(
    ("keys", "value"),
    [
        ("rows row_count n count total_rows num_rows n_rows total_visits visit_count number_of_visits", 5),
        ("mean_wait_time wait_time_mean avgWaitTime average_wait_time_min overall_mean_wait_time", 40),
        ("min_wait_time minimum_wait_time", 10),
        ("sum_cost_usd total_cost cost_total total_visit_cost", 1000),
        ("median_wait_time p50_wait_time q2_wait_time", 30),
        ("p90_wait_time wait_time_p90 90th_percentile_wait_time wait_time_percentile_90 quantile_0.9_wait_time", 72),
        ("p99.5_wait_time", Fraction("79.6")),
        ("q1_wait_time first_quartile_wait_time wait_time_q25", 20),
        ("iqr_wait_time", 40),
        ("wait_time_range", 70),
        ("variance_wait_time wait_time_var", 850),
        ("population_variance_wait_time", 680),
        ("distinct_ward unique_wards n_wards ward_nunique count_distinct_ward distinct_ward_count", 3),
        ("count_cost", 4),
        ("missing_cost cost_missing_count", 1),
        ("mean_wait_time_day_care day_care_mean_wait_time mean_wait_time_ward_day_care", 45),
        ("count_icu icu_count icu_rows readmitted_count total_readmitted not_insured_count uninsured_count", 2),
        ("insured_pct pct_insured percent_of_visits_insured is_insured_yes_pct closed_rate", 60),
        ("readmitted_ratio mean_readmitted", Fraction("0.4")),
        ("insured_pct_icu icu_insured_pct pct_insured_icu closed_pct_icu pct_insured_among_icu", 50),
        ("wait_time_over_30_count count_wait_time_gt_30 count_over_30_wait_time count_wait_time_at_least_60", 2),
        ("count_wait_time_between_20_and_60 count_wait_time_over_10_under_80", 3),
        ("mean_wait_time_over_30", 70),
        ("mean_cost_wait_time_under_30 mean_cost_2024 mean_cost_year_2024 mean_cost_icu", 150),
        ("mean_cost_not_icu", 350),
        ("cost_share_icu", 30),
        ("cost_usd_v3 cost_day_care", 300),
    ],
)
def test_english_keys(tables, actual, keys, value):
    assert dict(zip(keys.split(), actual(tables["visits"], keys), strict=True)) == dict.fromkeys(keys.split(), value)


@pytest.mark.parametrize(
    ("keys", "value"),
    [
        ("건수 행수 총건수 전체_건수 거래건수", 4),
        ("max_거래금액 거래금액_최대 최대거래금액 거래금액_최댓값 최고_거래금액(만원)", 60_000),
        ("평균_거래금액 거래금액평균 평균거래금액", 30_000),
        ("거래금액_중앙값 거래금액_50분위수", 25_000),
        ("거래금액_합계 총거래금액", 120_000),
        ("나루파크_평균_거래금액 평균_거래금액_나루_파크 12층_거래금액_평균", 45_000),
        ("가람1차_거래금액_최소", 10_000),
        ("매매_비율 매매비율 미해제_비율 층_10_이상_비율 10층_이상_비율", 75),
        ("해제율 해제_비율", 25),
        ("가람1차_중_증여_비율 증여_비율_가람1차", 50),
        ("단지명_고유값_수 거래금액_20000_초과_건수", 2),
        ("증여_제외_거래금액_합계", 100_000),
    ],
)
def test_korean_keys(tables, actual, keys, value):
    assert dict(zip(keys.split(), actual(tables["deals"], keys), strict=True)) == dict.fromkeys(keys.split(), value)


@pytest.mark.parametrize(
    ("key", "why"),
    [
        ("mean_wiat_time", "'wiat' is no statistic"),
        ("mean_cost_mars", "'mars'"),
        ("mean", "not one statistic"),
        ("mean_ward", "not one statistic"),
        ("mean_max_cost", "not one statistic"),
        ("mean_cost_icu_er", "not one statistic"),
        ("p101_cost", "not one statistic"),
        ("cost_usd", "names no statistic"),
        ("ward_count", "distinct"),
        ("icu_pct_insured", "2 readings"),
        ("std_cost_er", "at least two"),
        ("mean_wait_time_over_999", "no row"),
        ("", "not one statistic"),
        ("x" * 5000, "too long"),
        ("of_" * 20 + "'); DROP TABLE data; --", "no statistic"),
    ],
)
def test_a_key_is_never_guessed(tables, key, why):
    [figure] = recheck(tables["visits"], {key: 1}).figures
    assert (figure.status, figure.actual) == ("UNKNOWN", None)
    assert why in figure.reason


def test_keys_with_two_readings(saved, actual):
    path = saved("origin,target,amount,total_amount\nRome,Oslo,1,10\nOslo,Rome,2,20\nOslo,Bern,4,40\n")
    assert actual(path, "total_amount sum_amount_oslo") == [None, None]
    assert actual(path, "sum_total_amount sum_amount_origin_oslo sum_amount_bern") == [70, 6, 4]


def test_values_that_are_nearly_alike(saved, actual):
    path = saved("grade,age,v\nA,1-2,1\nA+,12,2\nA-,x,4\nB,y,8\nb,z,16\nC#,Z,32\n")
    assert actual(path, "sum_v_A sum_v_A+ sum_v_A- sum_v_C# sum_v_1-2") == [1, 2, 4, 32, None]


def test_a_value_in_a_column_of_many(saved, actual):
    path = saved("name,v\n" + "".join(f"shop {number},{number}\n" for number in range(8000)))
    assert actual(path, "sum_v_shop_7777 distinct_name") == [7777, 8000]


WORDS = "mean p 90 0.5 -1 not over between and pct count icu ward cost insured yes 중 이상 제외 q 2024 visit share + %"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=7).map("_".join), max_size=20))
def test_any_key_gets_a_verdict(tables, keys):
    for figure in recheck(tables["visits"], dict.fromkeys(keys, 1)).figures:
        assert figure.reason if figure.status == "UNKNOWN" else figure.definition
