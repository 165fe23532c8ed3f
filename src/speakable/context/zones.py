"""Time zones by name, and moments that are safe to subtract."""

from datetime import datetime, timezone
from zoneinfo import ZoneInfo, available_timezones

from speakable.errors import SpeakableError


def zone_named(name: str | ZoneInfo | None) -> ZoneInfo:
    """The IANA zone. There is no default: a server's zone is rarely its user's."""
    if isinstance(name, ZoneInfo):
        return name
    if not isinstance(name, str):
        raise SpeakableError('timezone: give the user\'s zone by name, as in timezone="Asia/Seoul"')
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        from difflib import get_close_matches

        known = {key.lower(): zone for zone in sorted(available_timezones()) for key in (zone, zone.split("/")[-1])}
        near = get_close_matches(name[:60].lower(), known, n=1, cutoff=0.8)
        fix = f"did you mean {known[near[0]]}?" if near else "use an IANA name such as Asia/Seoul"
        raise SpeakableError(f"timezone: {name[:60]!r} is no time zone; {fix}") from None


def pinned(moment: datetime, place: str = "now") -> datetime:
    """The same moment at a fixed offset. Python subtracts two moments of one zone by wall clock, an hour off
    across a daylight-saving change."""
    offset = moment.utcoffset() if isinstance(moment, datetime) else None
    if offset is None:
        raise SpeakableError(f"{place}: expected a datetime with a time zone, such as datetime.now(UTC)")
    return moment.replace(tzinfo=timezone(offset), fold=0)
