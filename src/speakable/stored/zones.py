"""The time zone that a record states beside its times."""

import re
from collections.abc import Mapping
from datetime import timedelta, timezone, tzinfo
from functools import lru_cache
from typing import Any

_NAMES = ("timeZone", "timezone", "time_zone", "TimeZone", "tz", "tzid")
_OFFSET = re.compile(r"(?:UTC|GMT|Z)?(?: ?([-+])(\d\d?):?(\d\d)?)?", re.IGNORECASE)


def zone_beside(record: Mapping[str, Any], key: str = "") -> tzinfo | None:
    """The zone that the record gives for `key` (start_tz, for start_time) or for all its times (timeZone).

    Raises `ValueError` where it gives one that can't be read, such as CST.
    """
    for name in _names(key):
        if type(written := record.get(name)) is str and written.strip():
            if zone := _zone(written.strip()):
                return zone
            raise ValueError(f"{name!r} names no time zone")
    return None


@lru_cache(maxsize=256)
def _names(key: str) -> tuple[str, ...]:
    stems = dict.fromkeys(filter(None, (key, re.sub(r"_(?:date_?time|time|at)$|(?:DateTime|Time|At)$", "", key))))
    endings = ("_timezone", "_time_zone", "_tz", "TimeZone", "Timezone")
    return (*(stem + ending for stem in stems for ending in endings), *_NAMES)


@lru_cache(maxsize=256)
def _zone(name: str) -> tzinfo | None:
    from zoneinfo import ZoneInfo

    try:
        if found := _OFFSET.fullmatch(name):
            offset = timedelta(hours=int(found[2] or 0), minutes=int(found[3] or 0))
            return timezone(-offset if found[1] == "-" else offset)
        if " " in name:
            from babel.core import get_global

            name = str(get_global("windows_zone_mapping")[name])
        return ZoneInfo("Asia/Seoul" if name == "KST" else name)
    except (KeyError, ValueError, OSError):
        return None
