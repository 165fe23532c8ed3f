"""Words in field names that suggest a kind, for drafting a contract."""

CUES = {
    "id": ("id", "ids", "no", "code", "cd", "seq", "key", "zip", "postcode", "phone", "sku", "ref", "version"),
    "name": ("name", "nm", "title", "label", "symbol", "ticker"),
    "date": ("date", "dt", "at", "timestamp", "time", "ymd", "created", "updated"),
    "money": (
        "price", "amount", "amt", "cost", "fee", "balance", "revenue", "sales", "salary", "rent", "deposit", "tax",
        "budget", "subtotal", "spend", "cents",
    ),
    "area": ("area",),
    "distance": ("distance", "dist"),
    "rate": ("rate", "ratio", "share", "probability", "yield"),
    "duration": ("duration", "elapsed", "latency"),
    "count": ("count", "cnt", "quantity", "qty", "num"),
    "rank": ("rank", "ranking"),
}  # fmt: skip

# Endings of a name that spell a unit and mostly mean something else: temp_min, checked_in.
NOT_UNITS = ("min", "in", "nm", "t", "s", "d", "h", "b", "v", "w", "x", "day", "month", "year", "week", "hour")

# The endings of a date's parts, and last the ending of the date that they make.
DATE_PARTS = (("Year", "Month", "Day", "Date"), ("year", "month", "day", "date"))
