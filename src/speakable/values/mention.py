"""Something that was said: a quantity or a moment, with its place in the text."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

Hedge = Literal[
    "about",  # 약, 정도, 쯤, about, ~
    "just_over",  # 남짓, just over
    "odd",  # 여, -odd: above, within the last non-zero digit
    "nearly",  # 가까이, nearly, just under
    "band",  # 19억대, the 20s: from the value up, as wide as its last non-zero digit
    "at_least",  # 이상, at least, 100+
    "over",  # 초과, 넘게, over, more than
    "at_most",  # 이하, 이내, at most, up to, within
    "under",  # 미만, 안 되는, under, less than
]
BOUNDS = ("over", "at_least", "under", "at_most")
Kind = Literal[
    "quantity",
    "ordinal",  # 3rd, 두 번째, 2위
    "moment",  # a date, weekday, time of day or relative day; see `Mention.when`
    "unreadable",  # looks like a number and has no reading (1,23,4.5.6); never passes
]
# How a mention is tied to the one before it: 3~4억 and "between 3 and 4", 4-1, 1000/65, "5 of 10", 4:1 and 45대 1, 2x3.
Link = Literal["range", "dash", "slash", "of", "to", "by"]


class When(NamedTuple):
    """The parts of a moment that were said or stored; the rest are None."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None  # Monday is 0
    hour: int | None = None  # 24 is the midnight that ends the day
    minute: int | None = None
    half_day_open: bool = False  # "3시", "3:30": either 03 or 15 o'clock
    days: int | None = None  # from today: 어제 is -1, today 0
    weeks: int | None = None  # from this week: "다음 주 월요일" is 1 with weekday 0
    months: int | None = None  # from this month: 지난달 is -1
    years: int | None = None  # from this year: 작년 is -1
    day_part: tuple[int, int] | None = None  # hours that "morning" or 밤 covers where no hour is said; may pass 24
    utc_offset: int | None = None  # minutes, where a zone is named outright (UTC, KST, +09:00)


@dataclass(slots=True)
class Mention:
    """`start` and `end` cover the sign, currency, digits, scale words and unit, and not a separate hedge word."""

    start: int
    end: int
    text: str
    value: Decimal  # in `unit`: 13.6 for "13.6%"; for a moment, its finest part that was said
    unit: str | None = None  # a code of `units`, an ISO currency, or a Korean counter as written (명, 층)
    kind: Kind = "quantity"
    step: Decimal = Decimal(1)  # one unit of the last written digit: 0.1 for 31.2, 10^7 for "19억 5천"
    scaled: bool = False  # a whole number before a scale word: 20억, $2M
    hedge: Hedge | None = None
    width: Decimal | None = None  # for "odd" and "band": how far above the value it reaches
    signed: bool = False  # a sign was written: +, -, ▲, ▼, 영하, minus
    in_words: bool = False  # no digit was written: 세 곳, twelve
    link: Link | None = None
    when: When | None = None
    other: "Mention | None" = None  # a second reading that only the data can settle: "15일" as a span or a day
