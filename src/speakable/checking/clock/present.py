"""Judging what is said of the clock and the calendar. It needs no data, only the present."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, timezone
from typing import Any, NamedTuple

from speakable import language
from speakable.checking.clock.doubts import Around, is_beyond_doubt, is_of_something_else, zone_around
from speakable.checking.clock.places import pattern
from speakable.checking.clock.wording import TimeClaim, as_moment, claim_of, is_one_day, mention_after
from speakable.checking.report import Finding
from speakable.values import units
from speakable.values.mention import Hedge, Mention, When

ANSWER_TIME = timedelta(minutes=5)  # what was true when an answer began may still be said

_ALONE = Around()
_MINUTE, _DAY = timedelta(minutes=1), timedelta(days=1)
_LAG = ANSWER_TIME // _MINUTE
# How many minutes the true time may be before and after the time said: (to the hour, to the minute).
# A plain hour may be rounded (2:40 is "3시") or cut short (so is 3:50).
_LEEWAY: dict[Hedge | None, tuple[tuple[int, int], tuple[int, int]]] = {
    None: ((30, 60), (2, _LAG + 1)),
    "about": ((30, 60), (15, 15)),
    "band": ((0, 60 + _LAG), (0, 10 + _LAG)),
    "nearly": ((30, _LAG), (15, _LAG)),
    "under": ((60, _LAG), (15, _LAG)),
    "just_over": ((0, 30), (0, 15)),
    "over": ((0, 120), (0, 30)),
}


class Stated(NamedTuple):
    """A stated present: the moment that the words mean, in the zone that they speak of."""

    said: datetime
    true: datetime
    right: bool


def stated_now(
    sentence: str, mention: Mention, now: datetime, locale: str, question: str | None = None
) -> Stated | None:
    """The present as the sentence gives it with this mention, beside the true one."""
    claim = claim_of(sentence, mention, locale, question)
    when = (as_moment(mention) or mention).when
    if claim is None or claim.anchor is not None or when is None or not _is_absolute(when):
        return None
    stated = _compare(mention, when, claim, now)
    return stated if stated.right or claim.certain else None


def judge_clock(sentence: str, mention: Mention, now: datetime, locale: str, around: Around = _ALONE) -> Finding | None:
    """The verdict on a mention, or None where it is no claim about the clock or the calendar.

    `now` is in the conversation's zone. Offsets are the sentence's.
    """
    if mention.when is None and units.dimension(mention.unit) != "duration" and as_moment(mention) is None:
        return None
    claim = claim_of(sentence, mention, locale, around.question)
    if claim and (finding := _judge(mention, claim, now, locale)):
        return finding if finding.ok else _reconsidered(finding, sentence, mention, claim, now, locale, around)
    if (finding := _judge_parts(mention, now, locale)) and is_one_day(sentence, mention, locale):
        return finding
    # In "사흘 뒤는 5월 31일" the first half only names the day; the second carries the verdict.
    if mention.when or units.dimension(mention.unit) == "duration":
        other = mention_after(sentence, mention, locale)
        claim = claim_of(sentence, other, locale, around.question) if other else None
        named = claim and not claim.beside and claim.anchor and claim.anchor.text == mention.text
        if other and claim and named and _judge(other, claim, now, locale):
            return Finding(mention.start, mention.end, mention.text, "ok", path="now")
    return None


def _judge(mention: Mention, claim: TimeClaim, now: datetime, locale: str) -> Finding | None:
    judge = _judge_day if claim.anchor and claim.shift is None else _judge_present
    return judge(mention, (as_moment(mention) or mention).when or When(), claim, now, locale)


def _reconsidered(
    finding: Finding, sentence: str, mention: Mention, claim: TimeClaim, now: datetime, locale: str, around: Around
) -> Finding | None:
    """A failure, in the light of what stands around its sentence."""
    if claim.zone is None and (zone := zone_around(sentence, mention, around)):
        there = _judge(mention, claim._replace(zone=zone), now, locale)
        if there and there.ok:
            return there
    stated = _compare(mention, (as_moment(mention) or mention).when or When(), claim, now)
    if is_of_something_else(sentence, mention, claim, around, stated.said > stated.true):
        return None
    return finding if is_beyond_doubt(sentence, mention, claim, around) else replace(finding, replacement=None)


def _judge_present(mention: Mention, when: When, claim: TimeClaim, now: datetime, locale: str) -> Finding | None:
    """The moment is said to be now, or a length of time from now."""
    timed = when.hour is not None or when.day_part is not None
    if not _is_absolute(when) or (claim.shift is not None and timed and not claim.shift % _DAY):
        return None  # "사흘 뒤는 3시" and "오늘 3시" speak of some event
    stated = _compare(mention, when, claim, now)
    if not stated.right and not claim.certain:
        return None
    finding = _finding(mention, when, stated.true, stated.right, locale)
    if not stated.right and when.hour is not None and stated.said < stated.true and not claim.shift:
        finding.verdict, finding.reason = "stale", None
    if claim.hedge not in (None, "about") or when.day_part:
        finding.replacement = None  # "almost 5:47" is no better
    return finding


def _judge_day(mention: Mention, when: When, claim: TimeClaim, now: datetime, locale: str) -> Finding | None:
    """The moment is said to be the day, month or year that the anchor names."""
    anchor = claim.anchor
    if anchor is None or anchor.when is None or when.hour is not None or when.day_part or anchor.when.hour is not None:
        return None
    if _fineness(when) > _fineness(anchor.when) or not any(part is not None for part in when[:4] + when[7:11]):
        return None  # "이번 달은 25일" is the day of some event
    if not _is_relative(when) and not _is_relative(anchor.when) and (when.day is None) == (anchor.when.day is None):
        return None  # two dates, or two weekdays, side by side
    todays = [moment.date() for moment in _presents(now, claim, When())]
    days = [day for today in todays for day in _days(anchor, today, locale)]
    if not days:
        return None
    said = {day for today in todays for day in _days(mention, today, locale)} if _is_relative(when) else None
    right = [day for day in days if (_covers(when, day) if said is None else day in said)]
    # A date with no year, or a bare weekday, may be one of another year or week.
    settled = _is_relative(anchor.when) or anchor.when.year is not None or (said is not None and anchor.when.month)
    if not right and not (claim.certain and settled):
        return None
    finding = _finding(mention, when, datetime.combine((right or days)[0], time()), bool(right), locale)
    if len(set(days)) > 1 or said is not None:
        finding.replacement = None
    return finding


def _judge_parts(mention: Mention, now: datetime, locale: str) -> Finding | None:
    """A mention whose own parts disagree: 내일(5월 30일) on the 28th, or a full date with another weekday.

    Parts that agree get no finding: that a day exists says nothing of what happens on it.
    """
    when = mention.when or When()
    if when.days is not None and (when.day or when.weekday is not None):
        anchor = When(days=when.days)
    elif when.weeks is not None and when.weekday is not None and when.day:
        anchor = When(weekday=when.weekday, weeks=when.weeks)
    elif when.year and when.month and when.day and when.weekday is not None:
        anchor = When(when.year, when.month, when.day)
    else:
        return None
    named = replace(mention, when=anchor)
    days = [day for moment in _presents(now, TimeClaim(), When()) for day in _days(named, moment.date(), locale)]
    if not days or any(_covers(when, day) for day in days):
        return None
    finding = _finding(mention, When(*when[:4]), datetime.combine(days[0], time()), False, locale)
    finding.replacement = None  # either part may be the wrong one
    return finding


def _finding(mention: Mention, when: When, true: datetime, right: bool, locale: str) -> Finding:
    """A finding that gives the truth in the parts that were said."""
    parts = (true.year, true.month, true.day, true.weekday())
    shown: list[Any] = [None if said is None else part for said, part in zip(when, parts, strict=False)]
    if when.year and when.day:
        shown[1] = true.month
    if when.hour is not None or when.day_part:
        shown += [true.hour, true.minute]
    elif _is_relative(when):
        shown = [None, *parts[1:]]
    expected = language.display(When(*shown), locale=locale)
    finding = Finding(mention.start, mention.end, mention.text, "ok", path="now", expected=expected)
    if not right:
        finding.verdict, finding.reason = "wrong", "date"
        finding.replacement = expected if when.utc_offset is None and not _is_relative(when) else None
    return finding


def _presents(now: datetime, claim: TimeClaim, when: When) -> list[datetime]:
    """The present in the zone spoken of, and then the moment at which the answer may have begun."""
    zone = now.tzinfo
    if claim.zone and (when.utc_offset is None or claim.zone != "UTC"):
        from zoneinfo import ZoneInfo

        zone = ZoneInfo(claim.zone)
    elif when.utc_offset is not None and abs(when.utc_offset) < 24 * 60:
        zone = timezone(when.utc_offset * _MINUTE)
    shift = claim.shift or timedelta(0)
    whole_days = shift if not shift % _DAY else timedelta(0)  # days go by the calendar, and hours by the clock
    instant = now.astimezone(UTC) + shift - whole_days
    return [(instant - lag).astimezone(zone) + whole_days for lag in (timedelta(0), ANSWER_TIME)]


def _compare(mention: Mention, when: When, claim: TimeClaim, now: datetime) -> Stated:
    presents = _presents(now, claim, when)
    true = presents[0]
    if when.hour is None:
        right = any(_covers(when, moment.date()) for moment in presents)
        said = true if right else datetime.combine(_nearest_day(when, true.date()), true.timetz())
        if when.day_part:
            first, last = when.day_part
            right = right and any(first - 1 <= hour <= last for hour in (true.hour, true.hour + 24))
            said = true if right else _nearest_time(when._replace(hour=(first + last) // 2 % 24), true)
        return Stated(said, true, right)
    said = _nearest_time(when, true)
    to_the_minute = when.minute is not None and (when.minute or ":" in mention.text)
    halved = when.minute in (15, 30, 45) and str(when.minute) not in mention.text  # "3시 반", "a quarter past"
    early, late = _LEEWAY.get(claim.hedge or ("about" if halved else None), _LEEWAY["about"])[bool(to_the_minute)]
    if when.minute and not when.minute % 5 and str(when.minute) not in mention.text:
        early = max(early, 5)  # "ten to six" goes by fives
    behind = true - said
    right = -early * _MINUTE <= behind < late * _MINUTE and _covers(when, (said - (when.hour == 24) * _DAY).date())
    return Stated(said, true, right)


def _nearest_time(when: When, true: datetime) -> datetime:
    """The reading of a time of day that is closest to the truth."""
    hour = when.hour or 0
    hours = (hour % 12, hour % 12 + 12) if when.half_day_open else (hour,)
    dated = any(part is not None for part in when[:4])
    days = [_nearest_day(when, true.date())] if dated else [true.date() + step * _DAY for step in (0, -1, 1)]
    readings = [
        datetime.combine(day, time(), true.tzinfo) + timedelta(hours=hour, minutes=when.minute or 0)
        for day in days
        for hour in hours
    ]
    return min(readings, key=lambda reading: abs(reading - true))


def _nearest_day(when: When, today: date) -> date:
    """The day closest to today that has the parts said. A date counts for more than its weekday."""
    if when.day is not None:
        when = when._replace(weekday=None)
    if when.year is not None and when.year != today.year and 1 < when.year < 9999:
        today = date(when.year, today.month, min(today.day, 28))
    nearby = (today + sign * step * _DAY for step in range(366) for sign in (-1, 1))
    return next((day for day in nearby if _covers(when, day)), today)


def _days(mention: Mention, today: date, locale: str) -> list[date]:
    """The days that a mention may mean, the likeliest first. A month or a year is given by one of its days."""
    when = mention.when or When()
    if when.days is not None:
        return [today + when.days * _DAY] if abs(when.days) < 36500 else []
    if when.weekday is not None and when.day is None:
        ahead = today + (when.weekday - today.weekday()) % 7 * _DAY
        if when.weeks is None:
            return [ahead, ahead - 7 * _DAY]
        # A week starts on Monday or on Sunday, as the speaker has it.
        days = [
            today + ((when.weekday + lead) % 7 - (today.weekday() + lead) % 7 + 7 * when.weeks) * _DAY
            for lead in (0, 1)
        ]
        if abs(when.weeks) <= 1 and pattern(language.table(locale, "clock").LOOSE_WEEK).search(mention.text):
            days.append(ahead + 7 * _DAY * (-1 if when.weeks < 0 else when.weeks if ahead == today else 0))
        return days
    if when.weeks is not None:
        return []
    year, month = divmod((today.year + (when.years or 0)) * 12 + today.month - 1 + (when.months or 0), 12)
    try:
        day = date(when.year or year, when.month or month + 1, when.day or 1)
    except ValueError:
        return []
    return [day] if _is_relative(when) or when.year else list({_nearest_day(when, today): 0, day: 0})


def _covers(when: When, day: date) -> bool:
    parts = (day.year, day.month, day.day, day.weekday())
    return all(said is None or said == part for said, part in zip(when, parts, strict=False))


def _is_relative(when: When) -> bool:
    return (when.days, when.weeks, when.months, when.years) != (None,) * 4


def _is_absolute(when: When) -> bool:
    """Whether it says something that the clock can settle. "오늘 오후 2시" does; "내일" is another day."""
    said = any(part is not None for part in (*when[:5], when.day_part))
    return said and not (when.days or when.weeks or when.months or when.years)


def _fineness(when: When) -> int:
    if (when.day, when.weekday, when.days) != (None,) * 3:
        return 3
    return 2 if when.weeks is not None else 1 if (when.month, when.months) != (None, None) else 0
