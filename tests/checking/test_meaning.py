"""What the words make of a number: a fact, a calculation, the user's own, or something outside the data."""

import pytest

from speakable import check

ACCOUNT = {"balance_usd": 1250, "minimum_payment_usd": 35}
BIRCH = {"name": "Birch", "price_usd": 612000, "previous_price_usd": 600000}
PAGE = {"totalCount": 137, "items": [{"id": f"A{n}", "amount_usd": 10 * n} for n in (4, 5, 6)]}
TABLE = [{"player": "Ivo Marsh", "points": 412}, {"player": "Teo Lund", "points": 431}]
TENTS = "The Ridge tent costs $249. The Summit tent costs $399."
LOAN = {"principal_usd": 300000, "rate_pct": 6.5, "term_years": 30}


@pytest.mark.parametrize(
    ("answer", "data", "question"),
    [
        ("If you pay the $200, your balance will be $1,050.", ACCOUNT, "What if I pay $200?"),
        ("Birch went from $600,000 to $612,000, up 2%.", BIRCH, None),
        ("Birch went up by $12,000 to $612,000.", BIRCH, None),
        ("총 137건입니다.", PAGE, None),
        ("Ivo Marsh trails Teo Lund by 19 points.", TABLE, None),
        ("The Ridge tent costs $249, so two come to $498.", TENTS, None),
        ("Your monthly payment is $1,896.20.", LOAN, None),
        ("I can't confirm the $41.3B figure.", {"documents": []}, "Was revenue $41.3B?"),
        ("Birch는 1km 반경 안에 있습니다.", BIRCH, "1km 안에 있는 집은?"),
    ],
)
def test_these_pass(answer, data, question):
    assert check(answer, data, question=question).failures == []


@pytest.mark.parametrize(
    ("answer", "data", "question", "wrong"),
    [
        ("Yes, revenue was $41.3B.", {"documents": []}, "Was revenue $41.3B?", "$41.3B"),
        ("총 3건입니다.", PAGE, None, "3건"),
        ("Birch fell 2%.", BIRCH, None, "2%"),
        ("Ivo Marsh leads Teo Lund by 19 points.", TABLE, None, "19"),
        ("Birch went from $600,000 to $6,120,000.", BIRCH, None, "$6,120,000"),
        ("About $55,000 all in, due in 10 days.", {"total_due_usd": 5539, "due_in_days": 10}, None, "$55,000"),
        ("The Ridge tent costs $399.", TENTS, None, "$399"),
        ("Your monthly payment is $1,915.16.", LOAN, None, "$1,915.16"),
        ("Birch has 99,900P.", BIRCH | {"points": 84300}, None, "99,900"),
        ("Birch stock: x99", BIRCH | {"stock": 12}, None, "99"),
    ],
)
def test_these_fail(answer, data, question, wrong):
    (failure,) = check(answer, data, question=question).failures
    assert wrong in failure.text


@pytest.mark.parametrize(
    "answer", ["Experts recommend saving 3 to 6 months of expenses.", "보통 3~6개월 치를 모아 두길 권해요."]
)
def test_advice_is_outside_the_data_and_fails_only_in_strict_mode(answer):
    assert {finding.verdict for finding in check(answer, ACCOUNT).findings} == {"outside"}
    assert check(answer, ACCOUNT).ok
    assert not check(answer, ACCOUNT, strict=True).ok


def test_a_swap_in_prose_names_the_true_value():
    (finding,) = check("The Ridge tent costs $399.", TENTS).findings
    assert (finding.reason, finding.expected) == ("subject", "$249")


def test_an_invented_price_is_never_outside():
    assert not check("There is also a late fee of $40.", ACCOUNT).ok


def test_a_citation_and_a_label_are_no_claims():
    stock = {"high_52_week_usd": 58.3, "card": "**** 4833"}
    report = check("The 52-week high is $58.30 [2], paid with the card ending in 4833.", stock, strict=True)
    assert [(finding.text, finding.verdict) for finding in report.findings] == [("$58.30", "ok")]


def test_a_failure_with_a_rival_is_surer_than_one_with_none():
    (swapped,) = check("Ivo Marsh has 431 points.", TABLE).findings
    (invented,) = check("The prize is $5,000.", {"note": "final"}).findings
    assert swapped.confidence > 0.9 > invented.confidence > 0.5


@pytest.mark.parametrize(
    "words", ["is between $587,300 and $612,000", "costs at least $587,300", "is roughly $587,300", "is over $587,000"]
)
def test_a_hedge_that_happens_to_be_true_still_gives_a_hidden_value_away(words):
    home = {"name": "Birch", "price_usd": 612000, "floor_usd": 587300, "floor_usd_speakable": False}
    assert check(f"Birch {words}.", home).findings[0].verdict == "hidden"
    assert check("Birch is roughly $610,000.", home).ok
