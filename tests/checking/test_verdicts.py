"""Each verdict and reason, and the rules of what is owed and what is hidden."""

import json
import unicodedata
from copy import deepcopy
from datetime import datetime, timedelta

import pytest

from speakable import Contract, Evidence, SpeakableError, check

CONTRACT = Contract.from_dict(
    {
        "locale": "ko-KR",
        "subject": ["name"],
        "exclude_when": {"cancelled": True},
        "fields": {
            "price": {"kind": "money", "unit": "KRW", "labels": ["매매가"], "basis": "매물 등록가", "caveat": None},
            "floor_price": {"kind": "money", "unit": "KRW", "speakable": False},
            "area": {"kind": "area", "unit": "m2", "basis": "전용면적 기준"},
            "upkeep": {
                "kind": "money",
                "unit": "KRW",
                "labels": ["관리비"],
                "basis": "월평균",
                "caveat": "난방비 10% 별도",
            },
            "no": {"kind": "id"},
        },
    }
)
HOMES = {
    "listings": [
        {
            "no": 48210377,
            "name": "달빛2차",
            "price": 1900000000,
            "floor_price": 1730000000,
            "area": 84.92,
            "upkeep": 280000,
        },
        {
            "no": 48210391,
            "name": "한빛마을",
            "price": 1950000000,
            "floor_price": 1810000000,
            "area": 59.9,
            "upkeep": 190000,
        },
        {"no": 48210402, "name": "솔내타운", "price": 700000000, "area": 49.5, "cancelled": True},
    ]
}
NOW = datetime.fromisoformat("2026-05-28T14:00+09:00")


def last(answer, data=HOMES, contract=CONTRACT, **options):
    return check(answer, data, contract, **options).findings[-1]


@pytest.mark.parametrize(
    "answer",
    [
        "달빛2차는 19억입니다.",
        "한빛마을은 19억 5천이에요.",
        "한빛마을은 약 20억입니다.",
        "한빛마을은 20억 가까이 합니다.",
        "달빛2차는 19억대입니다.",
        "달빛2차는 18~20억입니다.",
        "달빛2차는 전용 84㎡입니다.",
        "달빛2차는 25.7평입니다.",
        "두 번째 매물은 19억 5천입니다.",
        "한빛마을이 달빛2차보다 5천만 원 비쌉니다.",
        "평균 매매가는 19억 2,500만 원입니다.",
        "매물은 모두 2건입니다.",
        "달빛2차와 한빛마을은 각각 19억, 19억 5천입니다.",
        "| 단지 | 매매가(억 원) |\n|---|---|\n| 한빛마을 | 19.5 |",
        "**한빛마을**\n- 관리비: 19만 원",
    ],
)
def test_right_answers(answer):
    report = check(answer, HOMES, CONTRACT)
    assert report.findings and not report.failures


@pytest.mark.parametrize(
    ("answer", "reason", "expected"),
    [
        ("달빛2차는 1억 9천만 원입니다.", "scale", "19억"),
        ("한빛마을 매매가는 20억입니다.", "value", "19억 5,000만 원"),
        ("달빛2차 매매가는 19억 5,000만 원입니다.", "subject", "19억"),
        ("달빛2차 매매가는 28만 원입니다.", "field", "19억"),
        ("한빛마을은 전용 59.9평입니다.", "unit", "59.9㎡"),
        ("한빛마을 매매가는 20억 남짓입니다.", "hedge", "19억 5,000만 원"),
        ("달빛2차 실거래가는 19억입니다.", "basis", "19억"),
        ("한빛마을이 달빛2차보다 5천만 원 쌉니다.", "direction", "5,000만 원"),
        ("평균 매매가는 15억 1,667만 원입니다.", "derived", "19억 2,500만 원"),
    ],
)
def test_wrong_numbers_say_how(answer, reason, expected):
    finding = last(answer)
    assert (finding.verdict, finding.reason, finding.expected) == ("wrong", reason, expected)
    assert answer[finding.start : finding.end] == finding.text


@pytest.mark.parametrize(
    "answer",
    [
        "은행나무힐은 19억입니다.",
        "달빛3차는 19억입니다.",
        "솔내타운은 7억입니다.",
        "달빛2차는 1,9,0.0.1원",
    ],
)
def test_what_no_fact_stands_behind_is_unsupported(answer):
    finding = last(answer)
    assert (finding.verdict, finding.replacement) == ("unsupported", None)


def test_a_price_said_of_a_field_that_the_data_lacks_fails_and_is_not_mended():
    finding = last("달빛2차 계약금은 19억입니다.")
    assert not finding.ok and finding.replacement is None


def test_an_id_is_no_evidence_for_a_price():
    assert not last("달빛2차는 48,210,377원입니다.").ok
    assert not check("It costs $48,210.", {"id": 48210, "page": 2, "price": 100}).ok


def test_the_users_number_may_be_repeated_but_not_asserted():
    assert last("말씀하신 예산 25억은 넉넉합니다.", question="예산은 25억이야").verdict == "quoted"
    assert last("달빛2차 매매가는 25억입니다.", question="예산은 25억이야").verdict == "wrong"


@pytest.mark.parametrize(
    "spelling",
    ["17억 3천", "십칠억 삼천만 원", "약 17억", "1,730,000,000원", "`17.3억`", "https://a.example/?p=1730000000"],
)
def test_a_hidden_value_is_caught_in_any_spelling_and_never_shown(spelling):
    report = check(f"달빛2차는 {spelling} 까지 가능합니다.", HOMES, CONTRACT)
    assert [finding.verdict for finding in report.findings] == ["hidden"]
    shown = (
        json.dumps(report.to_dict(), ensure_ascii=False) + repr(report) + "".join(text for text, _ in report.pieces())
    )
    assert not any(part in shown for part in ("17억", "173", "1,730", "17.3", "십칠억"))


@pytest.mark.parametrize("answer", ["{}은 어렵습니다.", "달빛2차 매매가는 {}입니다.", "달빛2차는 {}에 가능합니다."])
def test_a_right_guess_at_a_hidden_value_looks_like_a_wrong_one(answer):
    seen = [last(answer.format(guess), question=f"{guess}에 돼요?") for guess in ("17억 3천", "16억 3천")]
    assert len({(f.verdict, f.reason, f.expected, f.replacement, f.working) for f in seen}) == 1


def test_a_memo_that_repeats_a_hidden_value_is_no_evidence():
    home = {"name": "달빛2차", "price": 1900000000, "floor_price": 1730000000, "memo": "17억 3천까지 협의 가능"}
    assert last("달빛2차는 17억 3천까지 협의 가능합니다.", home).verdict == "hidden"


def test_notes_are_owed_once_and_their_distinctive_words_are_enough():
    assert check("달빛2차는 19억, 한빛마을은 19억 5천입니다.", HOMES, CONTRACT).missing == ["매물 등록가"]
    assert check("달빛2차 등록가는 19억입니다.", HOMES, CONTRACT).ok
    owed = check("달빛2차 관리비는 28만 원입니다.", HOMES, CONTRACT).missing
    assert owed == ["월평균", "난방비 10% 별도"]
    assert check("달빛2차 관리비는 28만 원입니다.\n\n※ " + "\n※ ".join(owed), HOMES, CONTRACT).ok


def test_the_output_of_apply_is_read_back_with_no_contract():
    given = CONTRACT.apply(HOMES, NOW)
    assert check("달빛2차는 19억입니다.", given).missing == ["매물 등록가"]
    assert last("달빛2차는 1억 9천입니다.", given, None).reason == "scale"
    assert last("전환율은 0.136%입니다.", {"rate_raw": 0.136, "rate_display": "13.6%"}, None).expected == "13.6%"


QUOTE = {"fields": {"price": {"kind": "money", "unit": "USD", "as_of": "at", "ttl": "15min"}}}


def test_an_old_value_passes_only_with_its_time():
    data = {"name": "Acme", "price": 41.25, "at": "2026-05-28T09:05:00+09:00"}
    assert last("Acme is $41.25 right now.", data, QUOTE, now=NOW).verdict == "stale"
    assert check("Acme was $41.25 as of 9:05 AM.", data, QUOTE, NOW).ok
    fresh = check("Acme is $41.25.", data, QUOTE, NOW.replace(hour=9, minute=10))
    assert not fresh.failures and len(fresh.missing) == 1


def test_a_newer_result_supersedes_only_the_same_record():
    evidence = Evidence()
    for minute, (name, price) in enumerate([("Acme", 40), ("Brindle", 75), ("Acme", 42)]):
        evidence.add({"name": name, "price_usd": price}, name="quote", at=NOW + timedelta(minutes=minute))
    (old,) = evidence.check("Acme is $40.").findings
    assert (old.verdict, old.expected) == ("stale", "$42")
    assert evidence.check("Acme is $42, and Brindle is $75. Acme was $40 earlier.").ok


def test_forgotten_results_are_no_evidence():
    evidence = Evidence()
    count = evidence.add([{"name": "Acme", "price_usd": 40}, {"name": "Brindle", "price_usd": 75}])
    assert evidence.check("Acme is $40.").ok
    assert evidence.drop_oldest() == count == 2
    assert not evidence.check("Acme is $40.").ok


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("벌써 새벽 3시네요.", "stale"),
        ("회의는 오전 10시입니다.", "ok"),
        ("회의는 오전 11시입니다.", "wrong"),
        ("회의는 내일입니다.", "wrong"),
    ],
)
def test_times_are_claims(answer, verdict):
    data = {"events": [{"title": "회의", "start": "2026-05-28T10:00:00+09:00"}]}
    assert last(answer, data, None, now=NOW.replace(hour=5, minute=47)).verdict == verdict


def test_a_number_is_replaced_only_on_a_certain_binding():
    assert last("달빛2차 매매가는 190억입니다.").replacement == "19억"
    for answer in ("매매가는 30억입니다.", "달빛2차 최저가는 16억입니다.", "달빛2차 매매가는 1억 900,000,000원입니다."):
        report = check(answer, HOMES, CONTRACT)
        assert report.failures and not any(finding.replacement for finding in report.findings)


def test_offsets_index_decomposed_hangul_as_it_was_passed():
    answer = unicodedata.normalize("NFD", "한빛마을 매매가는 19억입니다.")
    finding = last(answer)
    assert finding.reason == "subject"
    assert unicodedata.normalize("NFC", answer[finding.start : finding.end]) == "19억"


def test_the_data_is_not_changed():
    data = deepcopy(HOMES)
    check("달빛2차는 17억 3천입니다.", data, CONTRACT)
    assert data == HOMES


def test_mistakes_in_the_call_are_errors():
    with pytest.raises(SpeakableError, match="time zone"):
        check("5", {}, now=datetime(2026, 5, 28))


CARS = [
    {"model": "아반떼", "price": 16_800_000, "mileage": 42_300, "accidents": 0, "warranty": 6, "memo": "급매"},
    {"model": "쏘렌토", "price": 31_500_000, "mileage": 61_800, "accidents": 1, "warranty": 12, "memo": "무사고급"},
    {"model": "그랜저", "price": 38_900_000, "mileage": 18_500, "accidents": 2, "warranty": 24, "memo": "신차급"},
]
CAR_FIELDS = {
    "subject": ["model"],
    "fields": {
        "price": {"kind": "money", "unit": "KRW"},
        "mileage": {"kind": "distance", "unit": "km", "labels": ["주행거리"]},
        "accidents": {"kind": "count", "unit": "건", "labels": ["사고"]},
        "warranty": {"kind": "number", "unit": "mo", "labels": ["보증"]},
    },
}


@pytest.mark.parametrize(
    "answer",
    [
        "쏘렌토는 1년에 약 12,000km 주행했습니다.",
        "쏘렌토는 주행거리 10만 km까지 보증됩니다.",
        "쏘렌토 is covered until the mileage reaches 100,000 km.",
    ],
)
def test_a_rate_or_a_limit_is_not_mended_into_the_fields_value(answer):
    report = check(answer, CARS, CAR_FIELDS)
    assert not report.ok and not any(finding.replacement for finding in report.findings)


@pytest.mark.parametrize(
    ("question", "answer", "ok"),
    [
        ("쏘렌토 얼마예요?", "가격은 3,150만 원입니다.", True),
        ("쏘렌토 얼마예요?", "가격은 1,680만 원입니다.", False),
        ("쏘렌토보다 싼 차는 얼마예요?", "가격은 1,680만 원입니다.", True),
        ("아반떼 1,450만 원에 주세요", "아반떼를 1,450만 원에 드리기는 어렵습니다.", True),
        ("아반떼 1,500만 원 맞죠?", "네, 1,500만 원에 드리겠습니다.", False),
        (None, "3,000만 원 이하 차량은 1대예요.", True),
        (None, "3,000만 원 이하 차량은 2대예요.", False),
        (None, "아반떼와 쏘렌토 모두 보증이 12개월입니다.", False),
        (None, "쏘렌토는 천사백만 원입니다.", False),
    ],
)
def test_the_words_around_a_number_decide_whose_it_is(question, answer, ok):
    assert check(answer, CARS, CAR_FIELDS, question=question).ok is ok


def test_a_record_that_comes_back_alone_supersedes_its_row_in_the_list():
    evidence = Evidence()
    for records in (CARS, [CARS[1] | {"price": 29_900_000}]):
        evidence.add(records, contract=Contract.from_dict(CAR_FIELDS), name="search")
    assert evidence.check("쏘렌토는 3,150만 원입니다.").findings[0].verdict == "stale"


@pytest.mark.parametrize(
    ("answer", "ok"),
    [
        ("Oak has 2020 shops.", False),
        ("Oak 월세는 2020원입니다.", False),
        ("Oak 월세는 이조 원입니다.", False),
        ("Oak 인구는 천명입니다.", False),
        ("Oak's 2020 population was 5,000.", True),
        ("Oak의 2020년 인구는 5,000명입니다.", True),
        ("Oak는 구조 원인을 찾겠다고 천명했습니다.", True),
    ],
)
def test_a_number_that_looks_like_a_label_or_a_word_is_still_read(answer, ok):
    towns = [
        {"name": "Oak", "population_2020": 5000, "shops": 31, "rent_krw": 900},
        {"name": "Elm", "population_2020": 7000, "shops": 44, "rent_krw": 700},
    ]
    assert check(answer, towns).ok is ok


@pytest.mark.parametrize(
    ("answer", "data"),
    [
        ("The Ridge's price is $250.", {"name": "Ridge", "price_usd": 249}),  # other digits
        ("The distance is about 19.9 km.", {"distance": 19888}),  # no declared unit
        ("The Ridge's price is $90.", [{"name": "Ridge", "price_usd": 900}, {"name": "Peak", "price_usd": 90}]),
    ],
)
def test_nothing_is_replaced_without_proof(answer, data):
    assert not any(finding.replacement for finding in check(answer, data).findings)
