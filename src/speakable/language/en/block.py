"""The wording of the volatile block."""

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
SPAN_UNITS = ("{} d", "{} h", "{} min")

NOW = "Now: {moment} ({zone}, UTC{offset})"
GAP = "Time since the previous block: {span}"
SUPERSEDES = "This supersedes all earlier blocks."
UNAVAILABLE = "unavailable now; no earlier value is current"
AS_OF = "{value} (as of {moment})"

REGULAR_SESSION = "{name} regular session"
OPEN, CLOSED = "open", "closed"
OPENS, CLOSES = "opens {moment}", "closes {moment}"
HOURS_UNKNOWN = "special hours are not known after {date}"
