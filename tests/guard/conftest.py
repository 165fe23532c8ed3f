from datetime import datetime

import pytest

from speakable import Context, Guard

CONTRACT = {
    "locale": "ko-KR",
    "timezone": "Asia/Seoul",
    "subject": ["name"],
    "fields": {
        "price": {"kind": "money", "unit": "KRW", "labels": ["가격"], "basis": "등록가", "caveat": None, "ttl": "1h"},
        "floor_price": {"kind": "money", "unit": "KRW", "labels": ["최저가"], "speakable": False},
        "floor": {"kind": "count", "unit": "층", "labels": ["층수"]},
    },
}
LISTINGS = [
    {"name": "래미안", "price": 1900000000, "floor_price": 1700000000, "floor": 12},
    {"name": "자이", "price": 1250000000, "floor_price": 1130000000, "floor": 7},
]


class Homes:
    """Makes guards that share a clock which the test can move."""

    contract, listings = CONTRACT, LISTINGS

    def __init__(self):
        self.now = datetime.fromisoformat("2026-05-28T14:05+09:00")
        self.events = []

    def guard(self, state=None, **options):
        context = Context("You help people find homes.", "Asia/Seoul", clock=lambda: self.now)
        return Guard({"search": CONTRACT}, context, state, on_event=self.events.append, **options)

    def searched(self, user="얼마예요?", **options):
        guard = self.guard(**options)
        guard.turn(user)
        guard.give("search", LISTINGS)
        return guard


@pytest.fixture
def homes():
    return Homes()


@pytest.fixture(scope="module")
def guard():
    """One that has searched, for tests that only read."""
    return Homes().searched()
