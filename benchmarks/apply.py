"""`Contract.apply` on 10,000 records, beside a plain loop of Babel calls over the same fields."""

import random
from datetime import UTC, date, datetime, timedelta
from typing import Any

from babel.dates import format_date
from babel.numbers import format_currency, format_percent
from babel.units import format_unit
from checking import cpu_seconds

from speakable import Contract

RECORDS = 10_000
ROUNDS = 5
NOW = datetime(2026, 5, 28, 5, tzinfo=UTC)


def contract(locale: str, currency: str) -> Contract:
    fields = {
        "id": {"kind": "id"},
        "price": {"kind": "money", "unit": currency, "basis": "asking price", "caveat": None},
        "floor_price": {"kind": "money", "unit": currency, "speakable": False},
        "area": {"kind": "area", "unit": "m2", "basis": "floor area"},
        "yield": {"kind": "rate", "unit": "ratio", "numerator": None, "denominator": None},
        "listed": {"kind": "date"},
    }
    return Contract(locale=locale, timezone="Asia/Seoul", subject="name", fields=fields)


def listings(hidden: bool) -> list[dict[str, Any]]:
    chance = random.Random(1)
    return [
        {
            "id": number,
            "name": f"Riverside {number}",
            "price": chance.randrange(10**4, 10**6) * 10**4,
            "area": chance.randrange(2000, 20000) / 100,
            "yield": chance.randrange(1, 1000) / 1000,
            "listed": (date(2020, 1, 1) + timedelta(chance.randrange(2000))).isoformat(),
        }
        | ({"floor_price": chance.randrange(10**4, 10**6) * 10**4} if hidden else {})
        for number in range(RECORDS)
    ]


def babel_loop(records: list[dict[str, Any]], locale: str, currency: str) -> list[dict[str, Any]]:
    return [
        record
        | {
            "price_display": format_currency(record["price"], currency, locale=locale),
            "area_display": format_unit(record["area"], "area-square-meter", "short", locale=locale),
            "yield_display": format_percent(record["yield"], locale=locale, decimal_quantization=False),
            "listed_display": format_date(date.fromisoformat(record["listed"]), "long", locale=locale),
        }
        for record in records
    ]


def compare(locale: str, currency: str, hidden: bool) -> dict[str, Any]:
    records, ours = listings(hidden), contract(locale, currency)
    rounds = [
        (
            cpu_seconds(lambda: ours.apply(records, NOW)),
            cpu_seconds(lambda: babel_loop(records, locale.replace("-", "_"), currency)),
        )
        for _ in range(ROUNDS)
    ]
    ours_s, peer_s = map(min, zip(*rounds, strict=True))
    work = f"apply, {RECORDS:,} records, {locale}{', a hidden field in each' if hidden else ''}"
    return {"work": work, "ours_s": ours_s, "peer": "Babel loop", "peer_s": peer_s, "target_ratio": 0.5}


def run() -> list[dict[str, Any]]:
    """`target_ratio` is the most that our time may be, as a share of the peer's."""
    return [compare("ko-KR", "KRW", False), compare("en-US", "USD", False), compare("ko-KR", "KRW", True)]
