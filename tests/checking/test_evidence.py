"""What counts as evidence, in whatever form and amount it comes."""

import csv
import io
import json
import random
import threading
from datetime import datetime, timedelta

import pytest
import yaml

from speakable import Contract, Evidence, check
from speakable.checking.facts.fields import Field

NOW = datetime.fromisoformat("2026-07-17T13:40+09:00")
NAMES = ["Ridge", "Summit", "Larkspur", "Quillon", "Marwick", "Tolbury"]


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows([rows[0], *(row.values() for row in rows)])
    return text.getvalue()


def as_markdown(rows):
    lines = [rows[0], ["---"] * len(rows[0]), *(row.values() for row in rows)]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


def as_xml(rows, between="\n"):
    items = between.join(
        "<item>" + "".join(f"<{k}>{cell}</{k}>" for k, cell in row.items()) + "</item>" for row in rows
    )
    return f"<response><body><items>{items}</items><totalCount>{len(rows)}</totalCount></body></response>"


FORMS = [
    as_xml,
    lambda rows: {"output": '<?xml version="1.0"?>' + as_xml(rows, "")},
    json.dumps,
    repr,
    yaml.safe_dump,
    as_csv,
    as_markdown,
    lambda rows: {"columns": list(rows[0]), "rows": [list(row.values()) for row in rows]},
    lambda rows: {"output": as_csv(rows)},
    lambda rows: f"Here is what I found.\n\n{as_markdown(rows)}\n\nAsk if you need more.",
    lambda rows: "\n\n".join("\n".join(f"{key}: {cell}" for key, cell in row.items()) for row in rows),
]


def verdicts(answer, data, **options):
    return [(finding.verdict, finding.reason) for finding in check(answer, data, **options).findings]


@pytest.mark.parametrize("seed", range(8))
def test_the_same_rows_get_the_same_verdicts_in_every_form(seed):
    chance = random.Random(seed)
    prices, stocks = chance.sample(range(201, 990, 2), 3), chance.sample(range(21, 90), 3)
    rows = [
        {"name": n, "price_usd": p, "stock": s} for n, p, s in zip(chance.sample(NAMES, 3), prices, stocks, strict=True)
    ]
    name, other = rows[0]["name"], rows[1]["name"]
    expected = {
        f"{name} costs ${prices[0]}.": ("ok", None),
        f"{name} costs ${prices[1]}.": ("wrong", "subject"),
        f"{other} costs ${prices[1] * 10:,}.": ("wrong", "scale"),
        f"The prices total ${sum(prices):,}.": ("ok", None),
    }
    for form in (list, *FORMS):
        assert {answer: verdicts(answer, form(rows))[0] for answer in expected} == expected, form(rows)


def test_xml_on_one_line_with_no_attribute_is_data():
    rows = [{"name": "Ridge", "price_usd": 431}, {"name": "Summit", "price_usd": 877}]
    assert verdicts("Ridge costs $877.", as_xml(rows, "")) == [("wrong", "subject")]


def test_a_columns_dates_are_read_in_one_order():
    orders = [{"order_id": "A1", "date": "15/01/2026"}, {"order_id": "A3", "date": "03/02/2026"}]
    assert check("Order A3 was on February 3, 2026.", orders).ok
    assert verdicts("Order A3 was on March 2, 2026.", orders) == [("wrong", "date")]


@pytest.mark.parametrize("stamp", ["0001-01-01T00:00:00", "9999-12-31T23:59:59"])
def test_a_date_that_stands_for_none_is_no_evidence(stamp):
    assert not check("Bluejet is $20 and leaves on May 3.", [{"airline": "Bluejet", "at": stamp}], now=NOW).ok


@pytest.mark.parametrize("wrapped", [str, lambda text: {"body": text}])
def test_a_long_text_is_read_to_its_end(wrapped):
    text = " ".join(f"Parking costs ${1000 + n}." for n in range(400)) + " Delivery costs $6."
    assert check("Delivery costs $6.", wrapped(text)).ok


def test_a_passage_outlives_later_ones():
    evidence = Evidence()
    evidence.add("Delivery costs $6.", name="docs")
    for years in range(2, 20):
        evidence.add(f"Our warranty lasts {years} years.", name="docs")
    assert evidence.check("Delivery costs $6.").ok


def test_arguments_tell_a_new_value_from_another_record():
    evidence = Evidence()
    evidence.add({"balance_usd": 120}, name="balance", arguments={"account": "checking"})
    evidence.add({"balance_usd": 950}, name="balance", arguments={"account": "savings"})
    assert evidence.check("Checking has a balance of $120, and savings has $950.").ok
    evidence.add({"balance_usd": 85}, name="balance", arguments={"account": "checking"})
    assert evidence.check("Your checking balance is $120.").findings[0].verdict == "stale"


@pytest.mark.parametrize("key", ["order_id", "id", "orderId"])
def test_a_line_of_another_order_replaces_nothing(key):
    evidence = Evidence()
    for order, paid in (("A-17", 286), ("B-52", 3405)):
        result = {"order_id": order, "items": 2, "payments": [{"card_id": "visa_4065", "amount_usd": paid}]}
        evidence.add(result, name="get_order", arguments={key: order})
    assert evidence.check("Order A-17: the amount is $286.").ok


@pytest.mark.parametrize(("key", "first", "second"), [("id", "a1,b2", "a1"), ("request_id", "r1", "r2")])
def test_an_id_that_only_chooses_records_keeps_none_fresh(key, first, second):
    evidence = Evidence()
    for value, price in ((first, 249), (second, 269)):
        evidence.add([{"name": "Ridge", "price_usd": price}], name="prices", arguments={key: value})
    assert evidence.check("The Ridge is $249.").findings[0].verdict == "stale"


def test_a_prompts_number_is_no_candidate_for_a_fare():
    evidence = Evidence()
    evidence.add_text("Each checked bag costs $50.")
    evidence.add([{"flight": "HB210", "fare_usd": 500}, {"flight": "HB344", "fare_usd": 385}], name="search")
    assert evidence.check("HB210 has a fare of $500, and a checked bag costs $50.").ok
    assert not evidence.check("The fare for HB344 is $50.").ok


def test_a_check_is_whole_while_another_thread_adds():
    evidence = Evidence()
    evidence.add([{"name": "Ridge", "price_usd": 249}], name="first")

    def add():
        for n in range(200):
            evidence.add([{"name": "Ridge", "price_usd": 249}, {"name": f"Oak{n}", "price_usd": n}], name=f"t{n % 9}")

    adding = threading.Thread(target=add)
    adding.start()
    passed = [evidence.check("The Ridge is $249.").ok for _ in range(60)]
    adding.join()
    assert all(passed)


def test_having_been_said_keeps_no_value_fresh():
    contract = Contract.from_dict({"fields": {"fare": {"kind": "money", "unit": "USD", "ttl": "4s"}}})
    evidence = Evidence()
    evidence.add({"fare": 412}, contract=contract, name="quote", at=NOW)
    report = evidence.check("The quoted fare is $412.", NOW)
    assert report.ok
    evidence.recall(report.verified())
    assert evidence.check("The quoted fare is $412.", NOW + timedelta(seconds=9)).findings[0].verdict == "stale"


def test_the_work_on_an_answer_does_not_grow_with_the_results(monkeypatch):
    calls = []
    monkeypatch.setattr(Field, "cell", lambda self, record, cell=Field.cell: calls.append(1) or cell(self, record))

    def work(results):
        evidence = Evidence()
        for call in range(results):
            evidence.add([{"name": f"{name} {call}X", "price_usd": 1000 + call} for name in NAMES], name="search")
        calls.clear()
        assert evidence.check(f"Ridge {results - 1}X costs ${999 + results:,}.").ok
        return len(calls)

    assert 0 < work(400) <= 2 * work(40)
