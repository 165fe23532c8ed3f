"""The regular sessions of the exchanges that ship with the package."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from speakable.context.schedule import Hours, Schedule
from speakable.errors import SpeakableError

_HOUR = 60
# On the day of the college entrance exam (수능), always in November or later, the session runs an hour late.
_EXAM_DAYS = frozenset({date(2023, 11, 16), date(2024, 11, 14), date(2025, 11, 13), date(2026, 11, 19)})


class _KoreaExchange(Schedule):
    def _usual_hours(self, day: date) -> Hours:
        hours = super()._usual_hours(day)
        if day in _EXAM_DAYS:
            return tuple((start + _HOUR, end + _HOUR) for start, end in hours)
        if day.month == 1 and not any(Schedule._usual_hours(self, day.replace(day=n)) for n in range(1, day.day)):
            return tuple((start + _HOUR, end) for start, end in hours)  # the year's first trading day
        return hours


# code -> its rules, zone, weekday hours, and the last date for which special hours are known
MARKETS: dict[str, tuple[type[Schedule], str, str, date]] = {
    "XKRX": (_KoreaExchange, "Asia/Seoul", "09:00-15:30", date(2027, 10, 31)),
    "XNYS": (Schedule, "America/New_York", "09:30-16:00", date(2027, 12, 31)),
}


def market(
    code: str, *, days: Mapping[Any, str | None] | None = None, known_through: date | str | None = None
) -> Schedule:
    """A market by its MIC. `days` overrides single dates: {"2027-11-18": "10:00-16:30"}, or None for closed."""
    name = str(code).upper()
    if name not in MARKETS:
        raise SpeakableError(f"market: {code!r} has no built-in hours; use {' or '.join(MARKETS)}, or make a Schedule")
    rules, zone, hours, known = MARKETS[name]
    week = {"mon-fri": hours}
    return rules(name, zone, week, holidays=name, days=days, known_through=known_through or known, market=True)
