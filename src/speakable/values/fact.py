"""Something that may be said."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from speakable.values.exact import Exact
from speakable.values.mention import When


@dataclass(slots=True)
class Fact:
    """An exact value with what is needed to say it truly: a field, a live value or a computed figure."""

    value: Exact | When
    unit: str | None = None
    path: str = ""  # where it came from: listings[0].price
    subject: str | None = None  # whose it is
    basis: str | None = None
    caveat: str | None = None
    as_of: datetime | None = None
    ttl: timedelta | None = None
    speakable: bool = True

    def expired(self, now: datetime) -> bool:
        """Whether it has outlived its lifetime, and so may not be said as current."""
        if self.ttl is None or self.as_of is None:
            return False
        return now.astimezone(UTC) - self.as_of.astimezone(UTC) > self.ttl  # in one zone, Python subtracts wall clocks
