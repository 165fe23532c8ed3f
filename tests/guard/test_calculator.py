import json
from datetime import timedelta

import pytest

from speakable import Context, Guard
from speakable.guard import CALCULATOR

LOAN = {
    "locale": "en-US",
    "timezone": "UTC",
    "fields": {
        "principal": {"kind": "money", "unit": "USD", "basis": "approved", "caveat": None},
        "rate": {"kind": "rate", "unit": "percent", "numerator": None, "denominator": None, "ttl": "1h"},
        "margin": {"kind": "rate", "unit": "percent", "speakable": False},
    },
}
TRIP = {
    "fare_usd": 725,
    "credit_usd": 317,
    "bag_usd": 12,
    "refund_usd": -42.5,
    "hotel_eur": 180,
    "exchange": 1380.5,
    "tax_pct": 8.25,
    "length_min": 150,
    "room_m2": 84.92,
    "leaves_on": "2026-06-03",
}


@pytest.fixture
def guard(homes):
    guard = Guard({"offer": LOAN}, Context(timezone="UTC", clock=lambda: homes.now), passthrough=True, calculator=True)
    guard.turn("What would I pay each month over 30 years? I am back on June 17, 2026.")
    guard.give("offer", {"principal": 300000, "rate": 6.5, "margin": 1.85})
    guard.give("trip", TRIP)
    return guard


def verdicts(guard, answer):
    return [finding.verdict for finding in guard.check(answer).findings]


def test_a_loans_payment_passes_once_it_is_calculated(guard, homes):
    result = guard.calculate("payment(300000, 6.5% / 12, 30 * 12)")
    rate = 0.065 / 12
    assert result["value_raw"] == pytest.approx(300000 * rate / (1 - (1 + rate) ** -360), abs=1e-8)
    assert (result["value_display"], result["value_basis"]) == ("about $1,896.20", "approved")
    resumed = Guard(context=guard.context, state=json.loads(json.dumps(guard.state())))
    for each in (guard, resumed):
        report = each.check("That comes to $1,896.20.")
        assert (report.failures, report.missing) == ([], ["approved"])
        assert each.check("That comes to $1,915.17.").failures
    homes.now += timedelta(minutes=61)
    assert verdicts(resumed, "That comes to $1,896.20.") == ["stale"]


def test_a_term_in_years_may_be_written_in_months(guard):
    guard.turn("And over 15 years?")
    assert guard.calculate("payment(300000, 6.5% / 12, 180)")["value_display"] == "about $2,613.32"
    assert "error" in guard.calculate("payment(300000, 6.5% / 12, 240)")


def test_a_result_lives_no_longer_than_its_operands(guard, homes):
    homes.now += timedelta(minutes=50)
    first = guard.calculate("300000 * 6.5%")
    guard.calculate(f"{first['value_raw']} / 12")
    assert verdicts(guard, "That comes to $1,625.") == ["ok"]
    guard.repair("The rate is 6.5%.")
    homes.now += timedelta(minutes=11)
    assert verdicts(guard, "That comes to $1,625.") == ["stale"]
    assert "out of date" in guard.calculate("300000 * 6.5%")["error"]


def test_a_result_owes_its_operands_date():
    price = {"kind": "money", "unit": "USD", "basis": "close", "caveat": None, "as_of": "day"}
    guard = Guard({"quote": {"locale": "en-US", "timezone": "America/New_York", "fields": {"price": price}}})
    guard.give("quote", {"price": 187.43, "day": "2026-05-27"})
    assert "May 27" in guard.calculate("187.43 * 11")["value_freshness"]
    assert any("May 27" in note for note in guard.check("At the close, that comes to $2,061.73.").missing)


def test_the_next_step_may_start_from_the_raw_or_the_said_value(guard):
    raw = guard.calculate("payment(300000, 0.065 / 12, 360)")["value_raw"]
    assert guard.calculate("1896.20 * 360 - 300000")["value_display"] == "$382,632"
    assert guard.calculate(f"{raw} * 360")["value_display"] == "about $682,633.47"


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("(725 - 317) * 2", "$816"),
        ("725 * 12", "$8,700"),
        ("725 / 12", "about $60.42"),
        ("725 + 12", "$737"),
        ("12 * 3", "$36"),
        ("725 - 42.5", "$682.50"),
        ("725 * (1 + 8.25%)", "about $784.81"),
        ("725 * 1.0825", "about $784.81"),
        ("725 * 8.25 / 100", "about $59.81"),
        ("317 / 725", "about 43.7%"),
        ("(725 - 317) / 725 * 100", "about 56.3%"),
        ("725 / 317", "about 2.29"),
        ("725 * 1380.5", "about 1,000,863"),  # no longer dollars
        ("150 / 60", "2.5 hours"),
        ("84.92 / 3.3058", "about 25.7 pyeong"),
        ("round(mean(725, 317), 0)", "$521"),
        ("days(2026-06-03, 2026-06-17)", "14 days"),
        ("days(2026-05-28, 2026-06-03) + 1", "7 days"),
        ("payment(300000, 6.5 / 1200, 360)", "about $1,896.20"),
        ("compound(300000, 6.5%, 2)", "$340,267.50"),
    ],
)
def test_a_result_keeps_its_unit(guard, expression, shown):
    assert guard.calculate(expression).get("value_display") == shown


@pytest.mark.parametrize(
    ("expression", "named"),
    [
        ("payment(300000, 7.1% / 12, 360)", "7.1%"),
        ("payment(300000, 7% / 12, 360)", "7%"),
        ("payment(300000, 7 / 100 / 12, 360)", "7"),
        ("payment(300000, 1 / 12 / 12, 360)", "1"),
        ("payment(10000, 6.5% / 12, 360)", "10000"),
        ("725 * 9 / 100", "9"),
        ("725 * (1 + 9 / 100)", "9"),
        ("725 * 1.09", "1.09"),
        ("725 + 5", "5"),
        ("725 + 49.99", "49.99"),
        ("max(725, 1000)", "1000"),
        ("days(2026-06-03, 2026-09-09)", "2026-09-09"),
    ],
)
def test_an_invented_operand_is_refused_by_name(guard, expression, named):
    before = guard.state()
    assert guard.calculate(expression)["error"].startswith(f"{named} is not in")
    assert guard.state() == before


@pytest.mark.parametrize("expression", ["1900000000 * 7 / 100", "1900000000 + 7"])
def test_a_floor_number_is_no_rate_and_no_fee(homes, expression):
    assert "error" in homes.searched().calculate(expression)


def test_a_hidden_operand_is_refused_as_an_unknown_one_is(guard):
    hidden, unknown = (guard.calculate(f"300000 * {rate}%")["error"].replace(rate, "N") for rate in ("1.85", "1.86"))
    assert hidden == unknown


def test_constants_alone_make_no_fact(guard):
    assert guard.calculate("11 * 100 + 9")["value_raw"] == 1109
    assert not guard.check("Your fee is $1,109.").ok
    assert "error" in guard.calculate("1109 + 725")


@pytest.mark.parametrize(
    "expression",
    [
        "725 + 180",
        "725 * 317",
        "725 / 0",
        "payment(300000, 6.5 / 12, 360)",
        "9^9^9^9",
        "__import__('os')",
        "fare * 2",
        "",
        None,
        7,
    ],
)
def test_a_mistake_is_a_result(guard, expression):
    assert list(guard.calculate(expression)) == ["error"]


def test_a_long_expression_is_no_trouble(guard):
    assert guard.calculate("+".join(["12"] * 199 + ["725"]))["value_raw"] == 12 * 199 + 725
    assert guard.calculate("725" + "*1" * 199)["value_raw"] == 725


def test_it_is_said_in_the_users_language(homes):
    result = homes.searched().calculate("1900000000 - 1250000000")
    assert (result["value_display"], result["value_basis"]) == ("6억 5,000만 원", "등록가")


def test_the_reask_invites_the_tool_only_where_it_is_offered(guard):
    assert "calculate tool" in guard.feedback("Your fee is $17.")
    request = Guard().feedback("Your fee is $17.")
    assert "arithmetic" in request
    assert "tool" not in request


def test_a_stored_calculation_is_made_again(guard):
    def stored(expression):
        use = {"type": "tool_use", "id": "1", "name": CALCULATOR.name, "input": {"expression": expression}}
        result = {"type": "tool_result", "tool_use_id": "1", "content": '{"value_raw": 7975}'}
        messages = [
            {"role": "user", "content": "It costs $725."},
            {"role": "assistant", "content": [use]},
            {"role": "user", "content": [result]},
        ]
        return Guard.from_messages(messages, calculator=True).check("Your fee is $7,975.").ok

    assert stored("725 * 11")
    assert not stored("7975")
