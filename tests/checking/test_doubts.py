"""Numbers that look like a wrong clock or a slipped scale, and are right or may be."""

from datetime import datetime

import pytest

from speakable import check

NOW = datetime.fromisoformat("2027-03-09T10:15:00-05:00")  # a Tuesday


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("What time is it in London?", "It's 3:15 PM.", "It's 10:15 AM."),
        ("And in Tokyo?", "The current time is 12:15 AM.", "The current time is 10:15 AM."),
        ("도쿄는 지금 몇 시야?", "지금은 오전 12시 15분입니다.", "지금은 오전 10시 15분입니다."),
    ],
)
def test_the_clock_is_that_of_the_place_in_the_question(question, right, wrong):
    assert check(right, {}, now=NOW, question=question).ok
    assert not check(wrong, {}, now=NOW, question=question).ok


@pytest.mark.parametrize(
    ("answer", "data", "question"),
    [
        ("It's 3:15 PM.", {"city": "Lisbon", "time": "15:15"}, "What time is it in Lisbon?"),
        ("It's 9 PM.", {"closes": "21:00"}, "What is the closing time?"),
        ("It's 9 PM.", {"closes": "21:00"}, "And the last entry?"),
        ("It's currently 9:15 AM (CST).", {}, None),
        ("Since it's already 11 PM, skip the coffee.", {}, "It's 11 PM here. Coffee?"),
        ("Tomorrow is Saturday, March 13.", {}, "Draft a reminder to send on Friday."),
        ("내일은 토요일입니다.", {}, "오늘이 금요일이면 내일은?"),
        ("오늘은 2월 2일(음력)입니다.", {}, None),
        ("- 1일 전: 3월 19일", {"event_date": "2027-03-20"}, None),
        ("The clock shows 9:15 AM.", {"device": "thermostat", "time": "09:15"}, None),
        ("Set the timeout to 30 seconds.", {"timeout_ms": 3000}, None),
        ("The chair supports a weight of 120 kg.", {"item": "chair", "weight_kg": 12}, None),
        ("The price is $12.50.", {"price_usd": 1250, "note": "amounts are in cents"}, None),
        ("Your balance is $100.", {"balance_usd": 1000, "pending_payment_usd": 900}, None),
        ("배송비 무료 기준은 30,000원입니다.", {"shipping_fee_krw": 3000}, None),
        ("It's 5:15 PM.", {}, "what time is it in cairo"),
        ("지금 오후 5시 15분이에요.", {}, "카이로 지금 몇 시야?"),
        ("I moved your meeting. It's now 3:30 PM.", {}, None),
        ('The diary says: "Today is June 12, 1942."', {}, None),
        ("3일 전은 3월 17일입니다.", {"checkin": "2027-03-20"}, "체크인 3일 전이 언제야?"),
        ("Rent is ₹1.5L.", {"rent_inr": 150_000}, None),
        ("The yield is 4.5%.", {"yield_percent": 0.045}, None),
        ("The price is $985.", {"price_usd": 98.5, "face_value_usd": 1000}, None),
        ("The price is $120.", {"name": "Pro", "price_usd": 12}, "How much is Pro for my team of ten?"),
        ("한빛전자 0.1주 가격은 7,150원입니다.", {"name": "한빛전자", "price_krw": 71_500}, None),
    ],
)
def test_a_number_that_may_be_right_is_not_replaced(answer, data, question):
    findings = check(answer, data, now=NOW, question=question).findings
    assert findings and not any(each.replacement for each in findings)


@pytest.mark.parametrize(
    ("answer", "data", "question"),
    [
        ("It's 5:15 PM.", {"datetime": "2027-03-09T17:15:00+02:00"}, "what time is it in cairo"),
        ("Done! It's now Thursday at 2 PM.", {"start": "2027-03-11T14:00:00-05:00"}, "Move it to Thursday at 2"),
        ("- Was: 2:00 PM\n- Now: 3:30 PM", {"scheduled": "14:00", "estimated": "15:30"}, "Flight status?"),
        ("30일 후는 4월 14일입니다.", {}, "3월 15일에서 30일 후는 언제야?"),
        ("### London\nCurrent time: 3:15 PM", {}, None),
        ("> Today is Friday, March 5.", {"body": "Today is Friday, March 5."}, None),
    ],
)
def test_the_present_of_something_else_passes(answer, data, question):
    report = check(answer, data, now=NOW, question=question)
    assert report.findings and report.ok


@pytest.mark.parametrize(
    ("answer", "data"),
    [
        ("It's 9:00 AM now.", {"as_of": "2027-03-09T09:00:00-05:00"}),
        ("Today is March 12.", {"delivery_date": "2027-03-12"}),
    ],
)
def test_a_stored_moment_is_not_the_present(answer, data):
    assert [each.path for each in check(answer, data, now=NOW).failures] == ["now"]


@pytest.mark.parametrize(
    ("answer", "question", "true"),
    [
        ("It's 3:05 AM now.", "What time is it?", "10:15 AM"),
        ("지금은 새벽 3시 5분입니다.", "지금 몇 시야?", "오전 10시 15분"),
        ("고생 많으셨어요. 벌써 새벽 3시 5분이네요.", "잠이 안 와", "오전 10시 15분"),
    ],
)
def test_a_wrong_clock_with_nothing_around_it_is_replaced(answer, question, true):
    (finding,) = check(answer, {}, now=NOW, question=question).findings
    assert finding.replacement == true
