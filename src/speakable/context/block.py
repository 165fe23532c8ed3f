"""The volatile block: its text, and telling it from text that only looks like it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from types import ModuleType
from typing import Any

from speakable import language
from speakable.context.live import LiveValue
from speakable.context.schedule import Schedule, Status
from speakable.context.zones import pinned
from speakable.values.exact import exact

OPENING, CLOSING = "<live-context>", "</live-context>"

_LONG_GAP = timedelta(hours=1)
_BRACKETS = "<＜﹤‹〈⟨"
_STAMP = re.escape(OPENING) + r"\n[^\n\d]{1,40}(\d{4}-\d\d-\d\d)[^\n\d]{1,20}(\d\d:\d\d) [^\n]{0,80}UTC([-+]\d\d:\d\d)"


@dataclass(frozen=True, slots=True)
class Block:
    """What is true on one turn. Store `text` with the turn, and replay it unchanged."""

    text: str
    at: datetime
    values: tuple[LiveValue, ...] = ()
    unavailable: tuple[str, ...] = ()
    statuses: Mapping[str, Status] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        markets = {name: status.to_dict() for name, status in self.statuses.items()}
        return {"now": self.at.isoformat(), "markets": markets, "block": self.text}


def disarm(text: str) -> str:
    """Text from a user or a tool, with anything that looks like a block's tag made plain."""

    def plain(bracket: re.Match[str]) -> str:
        letters = "".join(filter(str.isalpha, unicodedata.normalize("NFKC", bracket[1]))).lower()
        return "&lt;" if letters.startswith("livecontext") else bracket[0]

    return re.sub(f"[{_BRACKETS}](?=([^{_BRACKETS}>]*))", plain, text)


def stamp_of(text: str) -> datetime | None:
    """The time that the last block in a stored turn states, to the minute."""
    match = re.compile(_STAMP).match(text, max(text.rfind(OPENING), 0))
    try:
        return datetime.fromisoformat("{}T{}{}".format(*match.groups())) if match else None
    except ValueError:
        return None


def write_block(
    now: datetime,
    previous: datetime | None,
    values: Mapping[str, LiveValue | None],
    schedules: Iterable[Schedule],
    locale: str,
) -> Block:
    words = language.table(locale, "block")
    at, offset = pinned(now), now.isoformat(timespec="minutes")[16:]
    lines = [words.NOW.format(moment=_moment(now, words), zone=now.tzinfo, offset=offset)]
    if previous is not None and at - previous >= _LONG_GAP:
        lines.append(words.GAP.format(span=span(at - previous, locale)))
    lines += [f"{name}: {_value(value, at, words, locale)}" for name, value in values.items()]
    statuses = {}
    for schedule in schedules:
        statuses[schedule.name] = status = schedule.status(now, locale)
        lines.append(describe(schedule, status, now, locale))
    # One line each, whatever a source returned.
    body = [disarm(" ".join(line.split())) for line in lines]
    return Block(
        "\n".join([OPENING, *body, words.SUPERSEDES, CLOSING]),
        at,
        tuple(value for value in values.values() if value),
        tuple(name for name, value in values.items() if not value),
        statuses,
    )


def describe(schedule: Schedule, status: Status, now: datetime, locale: str) -> str:
    """A schedule's state and its next change, in the zone of `now` and, where that differs, in its own."""
    words = language.table(locale, "block")
    name = words.REGULAR_SESSION.format(name=schedule.name) if schedule.market else schedule.name
    parts = [f"{name}: {words.OPEN if status.open else words.CLOSED}"]
    if status.holiday:
        parts[0] += f" ({status.holiday})"
    if status.until:
        here = status.until.astimezone(now.tzinfo)
        moment = _moment(here, words)
        if here.utcoffset() != status.until.utcoffset():
            moment += f" ({status.until:%H:%M} {schedule.timezone.key})"
        parts.append((words.CLOSES if status.open else words.OPENS).format(moment=moment))
    if not status.hours_known:
        parts.append(words.HOURS_UNKNOWN.format(date=status.unknown_after))
    return "; ".join(parts)


def span(length: timedelta, locale: str = "en-US") -> str:
    """A length of time in its two largest units, to the nearest minute: 2 h 47 min."""
    hours, minutes = divmod(round(abs(length).total_seconds() / 60), 60)
    days, hours = divmod(hours, 24)
    day, hour, minute = language.table(locale, "block").SPAN_UNITS
    parts = [(days, day), (hours, hour)] if days else [(hours, hour), (minutes, minute)]
    return " ".join(unit.format(count) for count, unit in parts if count) or str(minute.format(0))


def _moment(moment: datetime, words: ModuleType) -> str:
    return f"{moment:%Y-%m-%d} {words.WEEKDAYS[moment.weekday()]} {moment:%H:%M}"


def _value(live: LiveValue | None, now: datetime, words: ModuleType, locale: str) -> str:
    if live is None:
        return str(words.UNAVAILABLE)
    unit = live.declaration.get("unit")
    if unit and (number := exact(live.value)) is not None:
        shown = language.display(number, unit, locale=locale)
    elif isinstance(live.value, dict | list):
        import msgspec

        shown = msgspec.json.Encoder(decimal_format="number").encode(live.value).decode()
    else:
        shown = str(live.value)
    if now - live.at >= timedelta(minutes=1):
        return str(words.AS_OF.format(value=shown, moment=_moment(live.at, words)))
    return shown
