"""The places whose time a sentence or a question speaks of."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache

from speakable.language import locales, table
from speakable.values.mention import Mention

_REACH = 40  # characters between a time and its place


@cache
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


@cache
def _places() -> tuple[re.Pattern[str], list[str]]:
    """Their names in every language, since a Korean sentence may say KST; and the zone of each group."""
    rows = [row for locale in locales() for row in table(locale, "clock").PLACES.items()]
    names = "|".join(f"({names})" for _, names in rows)
    return re.compile(rf"(?<!\w)(?:{names})(?![A-Za-z])"), [zone for zone, _ in rows]


def places_in(text: str) -> list[tuple[int, int, str]]:
    """Where each place is named, with its zone."""
    names, zones = _places()
    return [(*found.span(), zones[(found.lastindex or 1) - 1]) for found in names.finditer(text)]


def place_asked(question: str) -> str | None:
    """The zone in which a question asks for the time. It is empty for a place that the tables lack."""
    outline, zones = _outline(question)
    for locale in locales():
        if found := pattern(table(locale, "clock").ASKS_THERE).search(outline):
            return zones[outline.count("⌖", 0, found.end()) - 1] if "⌖" in found[0] else ""
    return None


def with_its_zone(sentence: str, mention: Mention, now: datetime, locale: str) -> Mention:
    """A time that is said to be a place's ("10 AM Pacific time"), with that place's offset on its day."""
    when, words = mention.when, table(locale, "clock")
    if when is None or when.hour is None or when.utc_offset is not None:
        return mention
    before, earlier = _outline(sentence[max(mention.start - _REACH, 0) : mention.start])
    after, later = _outline(sentence[mention.end : mention.end + _REACH])
    named = later[:1] if later and pattern(words.ZONE_AFTER).match(after) else []
    named += earlier[-1:] if earlier and pattern(words.ZONE_BEFORE).search(before) else []
    if not named:
        return mention
    from zoneinfo import ZoneInfo

    day = now
    with suppress(ValueError):  # no calendar has that day
        day = now.replace(year=when.year or now.year, month=when.month or now.month, day=when.day or now.day)
    offset = day.replace(hour=when.hour % 24, tzinfo=ZoneInfo(named[0])).utcoffset() or timedelta()
    return replace(mention, when=when._replace(utc_offset=offset // timedelta(minutes=1)))


def _outline(text: str) -> tuple[str, list[str]]:
    text = text.replace("⌖", " ").replace("*", "")
    return _places()[0].sub("⌖", text), [zone for _, _, zone in places_in(text)]
