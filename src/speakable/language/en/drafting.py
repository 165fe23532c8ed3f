"""Words in field names and descriptions that suggest a kind, for drafting a contract."""

CUES = {
    "id": (
        "id", "ids", "no", "code", "cd", "seq", "key", "zip", "postcode", "phone", "sku", "ref", "version", "last4",
        "reference", "cursor",
    ),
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

# Names that are money where the record has a currency.
AMOUNTS = ("total", "value", "net", "gross", "available", "pending", "discount", "due", "paid", "refunded")

# A field with one of the first words holds a currency's code. Any word but the second says whose: fee_currency.
CURRENCY_NAMES = ("currency", "ccy")
CURRENCY_WORDS = (*CURRENCY_NAMES, "code", "iso")

# In descriptions. A unit's phrase must end where its clause does: "in second attempts" gives none.
UNIT_PHRASE = (
    r"(?:\b(?:in|as an?|units?:|number of) |\()(?=((?:[^\s,.;:()]+ ){0,2}?[^\s,.;:()]+)"
    r"(?: ?[,.;:()]|$| (?:for|from|to|at|that|which|until|before|after|between|including|excluding|of the|when)\b))"
)
MINOR_UNITS = r"\b(?:minor|smallest|lowest) (?:\w+ ){0,2}(?:units?|denomination)|\bsubunits?\b"
SCALED = r"\b(?:thousand|million|billion|hundredth|tenth|micro|milli-?unit|multipl|times \d|scaled)|[×*] ?10"
UNIX_TIME = r"\b(?:unix|epoch|posix)\b"
COUNTS = r"^(?:[\w ]{0,40}\. )?(?:the )?(?:total )?(?:number of|count of|how many)\b"
