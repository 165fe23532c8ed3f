"""Opening hours: whether a business or a market is open, and when that changes."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from speakable.context.zones import pinned, zone_named
from speakable.errors import SpeakableError

Hours = tuple[tuple[int, int], ...]  # minutes from midnight; an end past 1440 is on the next day

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_SPAN = r"(\d{1,2}):([0-5]\d) ?[-~–] ?(\d{1,2}):([0-5]\d)"
_CLOSES = r"(?:close at|from) (\d{1,2})(?::(\d\d))? ?(p\.?m)?"  # how `holidays` names most half days
_DAY_MINUTES = 24 * 60
_UNSTATED = 2 * _DAY_MINUTES  # the close of a half day whose name gives none: it cuts no span short
_HORIZON_DAYS = 370


@dataclass(frozen=True, slots=True)
class Status:
    """A schedule at one moment."""

    open: bool
    until: datetime | None  # the next closing if open, else the next opening; None if there is none within a year
    holiday: str | None  # why today has no hours
    unknown_after: date | None = None  # set where this rests on days whose hours are not known

    @property
    def hours_known(self) -> bool:
        return self.unknown_after is None

    def to_dict(self) -> dict[str, Any]:
        change = "next_close" if self.open else "next_open"
        until = self.until and self.until.isoformat()
        return {"open": self.open, change: until, "holiday": self.holiday, "hours_known": self.hours_known}


class Schedule:
    """Weekly hours with their exceptions.

    `hours` maps weekdays to spans: {"mon-fri": "09:00-12:00, 13:00-18:00", "sat": "22:00-02:00"}. A span that
    passes midnight belongs to the day on which it starts. `holidays` names a calendar of the `holidays` package
    ("KR", "US-CA", "XLON") whose days are closed, and whose half days end early if it is an exchange's.
    `days` overrides single dates, holidays too; None is closed.
    `labels` are what people call it. `market` says that these are an exchange's regular sessions.
    """

    def __init__(
        self,
        name: str,
        timezone: str | ZoneInfo,
        hours: Mapping[str, str | None],
        *,
        holidays: str | None = None,
        days: Mapping[Any, str | None] | None = None,
        known_through: date | str | None = None,
        labels: Iterable[str] = (),
        market: bool = False,
    ) -> None:
        if not isinstance(name, str) or not name.strip():
            raise SpeakableError('schedule: it needs a name, such as "support"')
        if not isinstance(hours, Mapping):
            raise SpeakableError(f'{name}: hours must map weekdays to spans, as in {{"mon-fri": "09:00-18:00"}}')
        self.name, self.timezone, self.holidays, self.market = name, zone_named(timezone), holidays, market
        self.labels = (labels,) if isinstance(labels, str) else tuple(labels)
        self.known_through = None if known_through is None else _date(known_through, name)
        self._week = {day: _hours(spans, name) for key, spans in hours.items() for day in _weekdays(key, name)}
        self._days = {_date(day, name): _hours(spans, name) for day, spans in (days or {}).items()}

    def __repr__(self) -> str:
        return f"Schedule({self.name!r}, {self.timezone.key!r})"

    def sessions(self, day: date) -> list[tuple[datetime, datetime]]:
        """The openings and closings of the spans that start on a local date."""
        hours = self._days[day] if day in self._days else self._usual_hours(day)
        return [(self._moment(day, start), self._moment(day, end)) for start, end in hours]

    def is_open(self, now: datetime) -> bool:
        """Open from the opening minute up to, and not including, the closing one."""
        now = pinned(now)
        return any(start <= now < end for start, end in self._sessions_from(now, days=1))

    def status(self, now: datetime, locale: str = "en-US") -> Status:
        now = pinned(now)
        is_open = self.is_open(now)
        until = self._closing(now) if is_open else self.next_opening(now)
        today = now.astimezone(self.timezone).date()
        holiday = None if is_open or today in self._days else self._holiday(today, locale)
        if today not in self._days and self.sessions(today) and self._early_close(today) == _UNSTATED:
            return Status(is_open, until, self._half_days(today, locale).get(today), today - timedelta(days=1))
        known = self.known_through is None or (until.date() if until else today) <= self.known_through
        return Status(is_open, until, holiday, None if known else self.known_through)

    def next_opening(self, now: datetime) -> datetime | None:
        return next((start for start, _ in self._sessions_from(now) if start > now), None)

    def _closing(self, now: datetime) -> datetime | None:
        """The end of the run of touching spans that holds `now`."""
        reach = now
        for start, end in self._sessions_from(now):
            if start > reach:
                return reach
            reach = max(reach, end)
        return reach if reach - now < timedelta(days=_HORIZON_DAYS - 2) else None

    def _sessions_from(self, now: datetime, days: int = _HORIZON_DAYS) -> Iterator[tuple[datetime, datetime]]:
        today = now.astimezone(self.timezone).date()
        for ahead in range(-1, days):  # yesterday's span may run overnight
            yield from self.sessions(today + timedelta(days=ahead))

    def _usual_hours(self, day: date) -> Hours:
        hours = self._week.get(day.weekday(), ())
        if not hours or self._holiday(day):
            return ()
        close = self._early_close(day)
        return hours if close is None else tuple((start, min(end, close)) for start, end in hours if start < close)

    def _early_close(self, day: date) -> int | None:
        if (name := self._half_days(day).get(day)) is None:
            return None
        stated = re.search(_CLOSES, name)
        if stated is None:
            return _UNSTATED
        hour = int(stated[1]) % 12 + 12 if stated[3] else int(stated[1])
        return hour * 60 + int(stated[2] or 0)

    def _half_days(self, day: date, locale: str = "en-US") -> dict[date, str]:
        """A country's half days are some employers' only."""
        exchange = self.holidays and len(self.holidays.partition("-")[0]) > 2
        return calendar(self.holidays, day.year, locale, "half_day") if self.holidays and exchange else {}

    def _holiday(self, day: date, locale: str = "en-US") -> str | None:
        return calendar(self.holidays, day.year, locale).get(day) if self.holidays else None

    def _moment(self, day: date, minutes: int) -> datetime:
        wall = datetime.combine(day, time(), self.timezone) + timedelta(minutes=minutes)
        return pinned(wall.astimezone(UTC).astimezone(self.timezone))  # the round trip settles a skipped hour


@cache
def calendar(code: str, year: int, locale: str = "en-US", category: str = "public") -> dict[date, str]:
    """One year's named days of a country ("KR", "US-CA") or an exchange ("XKRX")."""
    import holidays

    place, _, region = code.upper().partition("-")
    build: Callable[..., holidays.HolidayBase] = (
        holidays.country_holidays if len(place) == 2 else holidays.financial_holidays
    )
    try:
        known = build(place)
        if category not in known.supported_categories:
            return {}
        spoken = known.supported_languages
        language = next((name for name in (locale.replace("-", "_"), locale[:2]) if name in spoken), "en_US")
        return dict(build(place, subdiv=region or None, years=year, language=language, categories=category))
    except NotImplementedError:
        raise SpeakableError(f"holidays: no calendar is named {code!r}; use a code such as KR, US-CA or XLON") from None


def _weekdays(key: str, name: str) -> Iterator[int]:
    for part in str(key).lower().replace("daily", "mon-sun").split(","):
        ends = [word.strip()[:3] for word in part.split("-")]
        if len(ends) > 2 or not set(ends) <= set(_WEEKDAYS):
            raise SpeakableError(f'{name}: {key!r} names no weekdays; write "mon-fri", "sat,sun" or "daily"')
        first, last = _WEEKDAYS.index(ends[0]), _WEEKDAYS.index(ends[-1])
        yield from ((first + step) % 7 for step in range((last - first) % 7 + 1))


def _hours(spans: str | None, name: str) -> Hours:
    if spans is None or spans == "closed":
        return ()
    hours = []
    for span in str(spans).split(","):
        match = re.fullmatch(_SPAN, span.strip())
        start, end = (int(match[i]) * 60 + int(match[i + 1]) for i in (1, 3)) if match else (-1, -1)
        if not 0 <= start < _DAY_MINUTES or end > start + _DAY_MINUTES:
            raise SpeakableError(f'{name}: {span.strip()!r} is no span of hours; write it like "09:00-18:00"')
        hours.append((start, end if end > start else end + _DAY_MINUTES))
    return tuple(sorted(hours))


def _date(day: object, name: str) -> date:
    try:
        return date.fromisoformat(str(day))
    except ValueError:
        raise SpeakableError(f"{name}: {day!r} is no date; write it like 2026-12-24") from None
