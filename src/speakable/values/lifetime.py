"""A length of time as settings write it: 30s, 15min, 2h, 1d."""

import re
from datetime import timedelta
from decimal import Decimal

from speakable.values import units

SPELLING = "write it like 30s, 15min, 2h or 1d"


def lifetime(written: str) -> timedelta | None:
    """The length of time, or None where the text is none."""
    found = re.fullmatch(r"(\d{1,8}(?:\.\d{1,6})?) ?(ms|s|min|h|d|wk)", written.strip())
    return found and timedelta(seconds=float(units.convert(Decimal(found[1]), found[2], "s") or 0))
