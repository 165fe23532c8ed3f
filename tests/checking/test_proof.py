"""A number that has a fact's digits at another power of ten may be right all the same."""

import pytest

from speakable import check

TENTS = [{"name": "Ridge", "price_usd": 49, "weight_kg": 1.2}, {"name": "Summit", "price_usd": 399, "weight_kg": 2.6}]
HOMES = [{"name": "래미안", "price_krw": 1900000000}, {"name": "자이", "price_krw": 1250000000}]


def replacements(answer, question):
    return [f.replacement for f in check(answer, TENTS if answer.isascii() else HOMES, question=question).failures]


@pytest.mark.parametrize(
    ("answer", "question"),
    [
        ("Ten Ridge tents cost $490.", None),
        ("The Ridge costs $490.", "How much for 10 of them?"),
        ("The deposit on the Ridge is $4.90.", None),
        ("A tenth of the price of the Ridge is $4.90.", None),
        ("Repairing the Ridge costs $4.90.", None),
        ("The Ridge costs $4.90 to insure.", None),
        ("The price of the Ridge Pro is $490.", None),
        ("The Ridge Pro costs $490.", None),
        ("The Ridge cost $4.90 in 1950.", None),
        ("A Ridge bundle weighs 12 kg.", None),
        ("Deposits:\n- Ridge: $4.90\n- Summit: $39.90", None),
        ("Here is what you would earn.\nRidge is $4.90.", None),
        ("The Ridge is $4.90.", "What is my commission on each?"),
        ("래미안은 1억 9천만 원입니다.", "계약금은 얼마예요?"),
        ("래미안은 1,900만 원입니다.", "취득세는 각각 얼마야?"),
        ("계약금은 다음과 같습니다.\n- 래미안: 1억 9천만 원\n- 자이: 1억 2,500만 원", None),
    ],
)
def test_what_may_be_of_something_else_is_not_replaced(answer, question):
    assert not any(replacements(answer, question))


@pytest.mark.parametrize(
    ("answer", "question", "true"),
    [
        ("래미안은 190억입니다.", "래미안 얼마예요?", "19억"),
        ("래미안 가격은 190억입니다.", "살 만한 집 좀 찾아 주세요", "19억"),
        ("The Ridge is $4,900.", "How much is the Ridge?", "$49"),
        ("The Ridge costs $490.", "Find me a light tent", "$49"),
        ("The price of the Ridge is $4,900.", "Find me a light tent", "$49"),
    ],
)
def test_a_plain_slip_is_replaced(answer, question, true):
    assert replacements(answer, question) == [true]


SCALED_KEYS = {
    "$5M": "revenue_usd_000|revenue_000s_usd|revenue_usd_x1000|revenue_usd_1000|revenue_thou_usd|usd_k_revenue"
    "|Revenue USD 000s|Revenue (USD x 1,000)|Revenue (USD, thousands)|Revenue (k$)|revenue_000|revenue_thousands_usd",
    "$5 billion": "revenue_m_usd|revenueUsdE6|revenue_mm_usd|revenue_usd_1e6|revenue_usd_mio",
    "5,000만 원": "revenue_krw_10k|revenue_man_krw|매출만원",
    "5,000억 원": "revenue_krw_100m|revenue_eok_krw|매출억원|매출_억",
    "50억 원": "매출백만원|매출_백만",
}


def sentence_about(amount):
    return f"Harlow's revenue is {amount}." if amount.isascii() else f"Harlow의 매출은 {amount}입니다."


@pytest.mark.parametrize(
    ("key", "amount"), [(key, said) for said, keys in SCALED_KEYS.items() for key in keys.split("|")]
)
def test_a_scale_anywhere_in_a_key_is_read(key, amount):
    data = [{"name": "Harlow", key: 5000}, {"name": "Birch", key: 7310}]
    assert check(sentence_about(amount), data).ok
    (failure,) = check(sentence_about(amount.replace("5", "6")), data).failures
    assert failure.replacement is None


@pytest.mark.parametrize("key", ["revenue_usd_000", "revenue_thousands_usd", "Revenue (USD x 1,000)"])
def test_a_plainly_marked_scale_may_not_be_left_out(key):
    assert not check("Harlow's revenue is $5,000.", [{"name": "Harlow", key: 5000}, {"name": "Birch", key: 7310}]).ok


def test_a_scale_in_a_key_around_the_field_is_read():
    data = {"name": "Harlow", "figures_usd_mn": {"revenue": 5000, "costs": 3120}}
    assert check("Harlow's revenue is $5 billion.", data).ok


@pytest.mark.parametrize("key", ["revenue_tys_usd", "revenue_usd_x3", "revenue_q_usd", "revenue_tausend_usd"])
def test_a_key_with_a_word_that_is_not_understood_is_no_proof(key):
    (failure,) = check(
        "Harlow's revenue is $5M.", [{"name": "Harlow", key: 5000}, {"name": "Birch", key: 7310}]
    ).failures
    assert failure.replacement is None


@pytest.mark.parametrize("key", ["revenue_12m_usd", "revenue_usd_per_million", "revenue_usd"])
def test_a_period_or_a_base_in_a_key_is_no_scale(key):
    assert not check(
        "Harlow's revenue is $5 billion.", [{"name": "Harlow", key: 5000}, {"name": "Birch", key: 7310}]
    ).ok


@pytest.mark.parametrize(
    "beside",
    [
        {"meta": {"denomination": "000s"}},
        {"magnitude": 3},
        {"reported_in": "K"},
        {"note": "all figures x1000"},
        {"note": "Rounded to the nearest thousand"},
        {"비고": "금액은 천 원 기준"},
    ],
)
def test_a_scale_in_a_field_beside_it_is_no_proof(beside):
    assert not any(
        finding.replacement for finding in check("Revenue was $5M.", beside | {"revenue_usd": 5000}).findings
    )


@pytest.mark.parametrize("is_a_file", [False, True])
def test_a_point_that_may_part_thousands_is_no_proof(tmp_path, is_a_file):
    path = tmp_path / "prices.csv"
    path.write_text("name;price_eur\nRidge;48.300\nSummit;26.500\n")
    (finding,) = check("The Ridge costs €48,300.", path if is_a_file else path.read_text()).findings
    assert finding.replacement is None


@pytest.mark.parametrize("key", ["thousand_oaks_price_usd", "mn_price_usd", "price_e3_usd", "price_m_usd"])
def test_a_name_that_only_looks_scaled_leaves_the_plain_amount_right(key):
    assert check("The price is $36.", {key: 36}).ok
