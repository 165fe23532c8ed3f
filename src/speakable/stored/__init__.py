"""The one reader of stored values: what a cell of JSON, text or a table holds. Prose is `language`'s to read."""

from speakable.stored.columns import Moment, moments, when_of
from speakable.stored.dates import is_sentinel, joined_moment, moment, period
from speakable.stored.numerals import Number, is_null, number, numbers
from speakable.stored.zones import zone_beside

__all__ = [
    "Moment",
    "Number",
    "is_null",
    "is_sentinel",
    "joined_moment",
    "moment",
    "moments",
    "number",
    "numbers",
    "period",
    "when_of",
    "zone_beside",
]
