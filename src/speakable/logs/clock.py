"""When a logged conversation took place, by its own words."""

from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache

from speakable import language, stored
from speakable.context.static import perishables


@lru_cache(maxsize=64)  # most conversations of a log share their prompt
def stated_time(prompt: str, zone: tzinfo | None) -> datetime | None:
    """The present as a prompt gives it, in `zone` unless it names an offset. A date alone is taken at its noon."""
    known: dict[str, int] = {}
    for found in perishables(prompt):
        if found.kind not in ("time", "date"):
            continue
        text = prompt[found.value_start : found.end]
        if isinstance(whole := stored.moment(text), datetime):
            return whole if whole.tzinfo else whole.replace(tzinfo=zone or UTC)
        for when in (mention.when for mention in language.read(text) if mention.when):
            known = {name: part for name, part in when._asdict().items() if part is not None} | known
    if "utc_offset" in known:
        zone = timezone(timedelta(minutes=known["utc_offset"]))
    try:
        clock = time(known.get("hour", 12) % 24, known.get("minute", 0), tzinfo=zone or UTC)
        return datetime.combine(datetime(known["year"], known["month"], known["day"]), clock)
    except (KeyError, ValueError):
        return None
