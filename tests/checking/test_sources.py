"""The shapes that facts come in, with no contract."""

from pathlib import Path

import pytest

from speakable import check, read_table

ORDERS = Path(__file__).parents[2] / "examples" / "orders.csv"
PAIRS = {"specs": [{"name": "Weight", "value": "110 g (3.88 oz)"}, {"name": "Battery", "value": "900 mAh"}]}
DAYS = [
    {"date": "2026-03-09", "visits": 186, "revenue_usd": 4371.0},
    {"date": "2026-03-10", "visits": 204, "revenue_usd": 4855.2},
    {"date": "2026-03-11", "visits": 171, "revenue_usd": 3898.8},
]
MATCH = {"home": {"team": "Oakvale", "goals": 4}, "away": {"team": "Pinebrook", "goals": 1}}
CART = [
    {"item": "Blanket", "unit_price_usd": 24.9, "quantity": 3},
    {"item": "Tumbler", "unit_price_usd": 18.5, "quantity": 1},
]


@pytest.mark.parametrize(
    ("data", "right", "wrong"),
    [
        ({"price": 1900000000}, "가격은 19억입니다.", "가격은 190억입니다."),
        ({"area_m2": 68.5}, "It is about 737 sq ft.", "It is 68.5 sq ft."),
        ({"memory": "8 GB", "storage": "1 TB"}, "It has 8 GB of RAM.", "It has 16 GB of RAM."),
        (PAIRS, "It weighs 110 grams.", "It weighs 900 grams."),
        ({"amount": 12, "currency": "eur"}, "It is €12.", "It is $12."),
        ({"units": {"wind": "m/s"}, "wind": 5}, "The wind is 18 km/h.", "The wind is 5 km/h."),
        ({"Seoul": {"temp": 20}, "Busan": {"temp": 25}}, "Seoul is 20°C.", "Seoul is 25°C."),
        ({"duration": "PT3H55M"}, "It takes 3 hours 55 minutes.", "It takes 3 hours 5 minutes."),
        ("Delivery fee: $5. Minimum order: $20.", "The delivery fee is $5.", "The delivery fee is $20."),
        ('{"price_usd": 5}', "It is $5.", "It is $6."),
        (MATCH, "Oakvale won 4-1.", "Oakvale scored 1 goal."),
        (DAYS, "Tuesday had 204 visits.", "Tuesday had 171 visits."),
        (DAYS, "Visits fell by 33 from Tuesday to Wednesday.", "Visits rose by 33 from Tuesday to Wednesday."),
        (DAYS, "Visits ranged from 171 to 204.", "Visits ranged from 186 to 204."),
        (DAYS, "Visits peaked on March 10.", "Visits peaked on March 11."),
        (DAYS, "Monday made up 33% of total revenue.", "Monday made up 37% of total revenue."),
        (CART, "The Blanket comes to $74.70 in total.", "The Blanket is $74.70 each."),
        (ORDERS, "평균 126.54, 반품률 26.7%", "평균 126.54, 반품률 29.7%"),
        (ORDERS, "The east average is 128.69.", "The east average is 135.55."),
    ],
)
def test_a_right_and_a_wrong_answer(data, right, wrong):
    report = check(right, data)
    assert report.findings and report.ok, report.failures
    assert not check(wrong, data).ok


def test_a_derived_value_shows_its_working():
    finding = check("Tuesday had 18 more visits than Monday.", DAYS).findings[1]
    assert (finding.verdict, finding.working) == ("ok", "204 − 186 = 18")


def test_text_is_never_opened_as_a_path():
    assert not check("The mean amount is 126.54.", str(ORDERS)).ok


def test_a_table_too_large_to_hold_is_checked_by_the_engine(tmp_path):
    path = tmp_path / "orders.csv"
    rows = (
        f"A{n},{'east' if n % 3 else 'west'},{n % 100 + (50 if n % 3 else 0)},{'no' if n % 4 else 'yes'}\n"
        for n in range(30_000)
    )
    path.write_text("order_id,region,amount,returned\n" + "".join(rows))
    with read_table(path) as table:
        right = "There are 30,000 orders. The east average is 99.5, the maximum is 149, and 25% were returned."
        assert check(right, table).ok
        assert check("Order A29999 was 149.", table).ok
        (finding,) = check("The west average is 99.5.", table).findings
        assert (finding.reason, finding.expected) == ("derived", "49.5")


def test_words_select_the_days_of_a_large_table(tmp_path):
    path = tmp_path / "sales.csv"
    rows = (f"2026-0{n % 3 + 1}-0{n % 5 + 1} 09:30,{10 * (n % 3) + n % 5}\n" for n in range(30_000))
    path.write_text("sold_at,amount\n" + "".join(rows))
    with read_table(path) as table:
        assert check("The mean amount in March was 22. On March 2, the mean amount was 21.", table).ok
        for wrong, true in (("in March", "22"), ("on March 2", "21")):
            (finding,) = check(f"The mean amount {wrong} was 12.", table).failures  # 12 is that of all rows
            assert finding.expected == true


def test_no_statistic_skips_a_cell_that_cannot_be_read():
    def mean_of(cell):
        records = [{"amount": amount} for amount in (10, 20, cell)]
        return [check(f"The mean amount is {mean}.", records).findings[0].verdict for mean in (15, 20)]

    assert mean_of("n/a") == ["ok", "wrong"]
    assert mean_of("３０．０") == ["wrong", "ok"]
    assert "ok" not in mean_of("about 30")


def test_a_unit_that_the_data_uses_is_not_taken_for_the_initials_of_a_field():
    plan = {"gross_bookings": 16, "storage": "8 GB"}
    assert check("It has 8 GB.", plan).ok
    assert not check("It has 16 GB.", plan).ok


def test_last_years_figure_is_not_taken_for_a_year():
    assert check("Visits rose 15% from last year.", {"visits": 1840, "visits_last_year": 1600}).ok


def test_no_total_skips_an_amount_that_is_written_another_way():
    records = [{"amount": amount} for amount in ("$10.50", "$20", "(5)")]
    (finding,) = check("The total amount is $30.50.", records).findings
    assert not finding.ok and finding.replacement is None
