"""Tying a mention to the one before it (3~4억, 4-1, 1000/65), and sharing what only one of them says."""

from decimal import Decimal

from speakable.language.lexicon import Lexicon
from speakable.language.moments import moment
from speakable.language.numerals import MYRIAD
from speakable.language.quantities import Found
from speakable.values import units
from speakable.values.mention import Link, Mention, When
from speakable.values.rounding import WIDE

_MARKS: dict[str, Link] = {
    "~": "range",
    "-": "dash",
    "–": "dash",
    "—": "dash",
    "/": "slash",
    ":": "to",
    "x": "by",
    "×": "by",
    "*": "by",
}
_LONGEST_GAP = 16
_DATE_PARTS = ("year", "years", "month", "months", "weeks", "day", "weekday", "days")


def link(text: str, first: Found, second: Found, words: Lexicon) -> None:
    """Set the second mention's link, if the words between the two make one."""
    left, right = first.mention, second.mention
    if right.start - left.end > _LONGEST_GAP or "unreadable" in (left.kind, right.kind):
        return
    gap = text[left.end : second.lead or right.start]
    if (
        gap == " "
        and right.signed
        and text[right.start] == "-"
        and _is_bare(first)
        and right.value.copy_abs() > left.value
    ):
        right.start, right.value, right.signed, gap = right.start + 1, right.value.copy_abs(), False, " -"  # 75 -300mm
    kind = _kind(text, gap, first, second, words)
    if kind is None:
        return
    if left.when or right.when:
        if kind in ("range", "dash"):
            _link_moments(first, second, spaced=gap[0] == " " and kind == "dash")
        return
    if kind == "dash" and not (_is_bare(first) and _is_bare(second)):
        kind = "range" if not _is_bare(first) or left.value < right.value else "dash"
    if kind == "range":
        if not _comparable(left, right) or (
            left.unit and not right.unit and not first.unit_first and gap.strip() != "~" and not right.scaled
        ):
            return
        _share_scale(first, second)
        if first.unit_first and right.unit is None:
            right.unit = left.unit
    elif kind == "of" and (left.unit or right.unit) and left.unit not in (None, right.unit):
        return
    elif kind == "by" and units.dimension(right.unit) in ("rate", "rate gap"):
        return  # "beat 400 by 5%" gives no two sides
    takes_unit = kind in ("range", "slash", "by") and left.unit is None and left.kind == "quantity"
    if takes_unit and not second.unit_first and (right.unit or right.kind == "ordinal"):
        left.unit, left.kind, left.other = right.unit, right.kind, _same_reading(left, right.other)
    right.link = kind


def share_last_unit(mentions: list[Mention]) -> None:
    """In 164 x 75 x 8 mm, the unit reaches back to the first side."""
    for index in range(len(mentions) - 1, 0, -1):
        left, right = mentions[index - 1], mentions[index]
        if right.link == "by" and left.unit is None and units.dimension(right.unit) == "distance":
            left.unit = right.unit


def _kind(text: str, gap: str, first: Found, second: Found, words: Lexicon) -> Link | None:
    left, between = first.mention, gap.strip(" ")
    links = words.words("numerals", "LINKS").meanings
    if not between:
        if left.unit and links.get(left.unit) == "to" and second.mention.unit is None and not second.mention.when:
            left.end, left.unit, left.other = left.end - len(left.unit), None, None  # 45.3대 1
            left.end -= text[left.end - 1] == " "
            return "to"
        return None
    if between in words.words("numerals", "AND").meanings:
        hedge = words.words("hedges", "BEFORE").before(text, left.start)
        return "range" if words.words("numerals", "BETWEEN").before(text, hedge[0] if hedge else left.start) else None
    if between in words.words("numerals", "OR").meanings:
        right = second.mention  # "3 or 4 days" is an estimate, while "3 or 30" is a choice
        return "range" if left.unit is None and units.dimension(right.unit) and right.value == left.value + 1 else None
    if between == ":" and gap == ": ":
        return None
    return _MARKS.get(between) or links.get(between)


def _is_bare(found: Found) -> bool:
    return found.mention.unit is None and not (found.numeral and found.numeral.lead_power)


def _comparable(left: Mention, right: Mention) -> bool:
    """ "Up 2.9% to $540,000" is no range."""
    return not (left.unit and right.unit) or units.factor(left.unit, right.unit) is not None


def _same_reading(left: Mention, other: Mention | None) -> Mention | None:
    if other is None or other.when is None or other.when.day is None or left.step != 1 or not 1 <= left.value <= 31:
        return None
    return moment(left.start, left.end, When(day=int(left.value)))


def _share_scale(first: Found, second: Found) -> None:
    """3~4억, $3-4 million, 5천~1억: the largest of the second's scales that keeps the first in reach of it."""
    left, right, own, theirs = first.mention, second.mention, first.numeral, second.numeral
    if own is None or theirs is None or own.large_power or (left.unit and not first.unit_first) or left.other:
        return
    powers = [theirs.lead_power, theirs.large_power]
    if theirs.large_power == 2 * MYRIAD:
        powers.append(MYRIAD)
    for power in powers:
        value = left.value.scaleb(power, WIDE)
        if power and (value <= right.value or value.adjusted() == right.value.adjusted()):
            left.value, left.step, left.scaled = value, left.step.scaleb(power, WIDE), left.step >= 1
            return


def _link_moments(first: Found, second: Found, *, spaced: bool) -> None:
    left, right = first.mention, second.mention
    if (
        left.when is None
        and left.other
        and left.other.when
        and right.when
        and (left.other.when.year and right.when.year)
    ):
        left = first.mention = left.other
    if left.when and right.when is None:
        when = _as_end(left.when, right, spaced)
        if when is None:
            return
        if left.link == "range" and left.when.weekday is not None and when.day:  # Friday to Tuesday, May 14-18
            when, left.when = when._replace(weekday=left.when.weekday), left.when._replace(weekday=None)
        right = second.mention = moment(right.start, right.end, when)
    if left.when is None or right.when is None or not _alike(left.when, right.when):
        return
    start, end = _share_half_day(left.when, right.when)
    left.when, right.when = _share_date(start, end)
    right.link = "range"
    for mention in (left, right):
        if mention.when and mention.when.hour is not None and mention.when.minute is None:
            mention.value = Decimal(mention.when.hour)


def _as_end(start: When, right: Mention, spaced: bool) -> When | None:
    """The 8 of "January 4-8" is a day, and the 2023 of "in 2021-2023" a year."""
    other = right.other.when if right.other else None
    if other and (start.day if other.day else start.year) is not None and start.hour is None:
        return other
    bare = right.unit is None and right.step == 1 and not spaced
    return (
        When(day=int(right.value))
        if bare and start.day and start.hour is None and start.day < right.value <= 31
        else None
    )


def _alike(start: When, end: When) -> bool:
    """Both are times of day or both are dates; "Monday - 3 PM" is no range."""
    if (start.hour is None and start.day_part is None) and (end.hour is not None or end.day_part is not None):
        return any(getattr(end, name) is not None for name in _DATE_PARTS)
    return True


def _share_half_day(start: When, end: When) -> tuple[When, When]:
    if start.hour is None or end.hour is None or start.half_day_open == end.half_day_open:
        return start, end
    if end.half_day_open:
        hours = (end.hour % 12, end.hour % 12 + 12, end.hour % 12 + 24)
        hour = next((hour for hour in hours if (hour, end.minute or 0) > (start.hour, start.minute or 0)), end.hour)
        return start, end._replace(hour=hour if hour <= 24 else hour - 24, half_day_open=False)
    hours = (start.hour % 12 + 12, start.hour % 12, start.hour % 12 + 12)
    hour = next((hour for hour in hours if (hour, start.minute or 0) < (end.hour, end.minute or 0)), hours[0])
    return start._replace(hour=hour, half_day_open=False), end


def _share_date(start: When, end: When) -> tuple[When, When]:
    """Each end takes the coarser parts that only the other says, unless the range runs into the next day or month."""
    if start.hour is not None and end.hour is not None and all(getattr(end, name) is None for name in _DATE_PARTS):
        same_day = end.hour >= start.hour or end.half_day_open
        return start, end._replace(**{name: getattr(start, name) for name in _DATE_PARTS if same_day})
    if start.day and end.day and start.day <= end.day and (start.month is None or end.month is None):
        start, end = _fill(start, end, "month", "months")
    if start.month and end.month and start.month <= end.month:
        start, end = _fill(start, end, "year", "years")
    return start, end


def _fill(start: When, end: When, *names: str) -> tuple[When, When]:
    if all(getattr(end, name) is None for name in names):
        return start, end._replace(**{name: getattr(start, name) for name in names})
    if all(getattr(start, name) is None for name in names):
        return start._replace(**{name: getattr(end, name) for name in names}), end
    return start, end
