"""What is known of each concept in the languages' `vocabulary` tables, whatever the language."""

# The dimension that a field with no unit probably has, where its name ends in the concept.
DIMENSIONS = {
    concept: dimension
    for dimension, concepts in {
        "money": "price amount cost fee rent deposit tax revenue profit balance budget salary shipping upkeep "
        "capital payment refund dividend premium principal tip subtotal receivable payable cashflow cogs capex subsidy "
        "deductible eps nav fare toll severance tuition labor",
        "area": "area exclusive supply lot",
        "distance": "distance height width depth visibility odometer diameter",
        "rate": "rate humidity probability roe",
        "duration": "duration leadtime",
        "mass": "weight",
        "speed": "speed gust wind",
        "temperature": "temperature feels",
        "pressure": "pressure",
        "data": "memory storage",
        "count": "count floor room bedroom bathroom people visitor order review click view stock seat household "
        "quantity rank point goal win draw loss rating respondent follower citation assist steal foul homerun rbi "
        "strikeout",
    }.items()
    for concept in concepts.split()
}

# These say little about which field is meant: nearly any field of their dimension answers to them.
GENERIC = frozenset(
    {"price", "amount", "cost", "count", "rate", "area", "distance", "duration", "date", "value", "people"}
)

# A field that carries one of these is a variant of a plainer field, and is meant only where the words say so.
QUALIFIERS = frozenset(
    {"PREVIOUS", "end", "MAX", "MIN", "MEAN", "MEDIAN", "feels", "gust", "target", "straight"}
    | {"estimate", "forecast", "planned", "provisional", "adjusted", "subtotal"}
    | {"reference", "normal", "safety", "threshold", "reorder"}
)

# These set apart a version of a value that is not the present, actual one.
VERSIONS = frozenset({"PREVIOUS", "=last", "estimate", "forecast", "planned", "provisional", "target", "normal"})

# Within a group the concepts exclude each other: a value on one basis is wrong when said on another.
BASES = (
    frozenset({"asking", "traded", "appraised"}),
    frozenset({"pretax", "posttax"}),
    frozenset({"exclusive", "supply"}),
    frozenset({"walk", "straight", "drive"}),
    frozenset({"consolidated", "separate"}),
    frozenset({"oneway", "roundtrip"}),
    frozenset({"hourly", "daily", "weekly", "monthly", "yearly"}),
)
# These exclude each other too, but no note is owed in their words: a net price is before tax, and net pay after.
GROSS_OR_NET = frozenset({"gross", "net"})

# What a field on one side holds is seldom called by a word of the other: what is used is not what is left.
OPPOSITES = (
    (frozenset({"usage", "done", "enrollment", "reserved", "sold"}), frozenset({"remaining"})),
    (frozenset({"usage", "occupancy", "enrollment"}), frozenset({"stock", "vacancy"})),
    (frozenset({"=paid", "prepaid"}), frozenset({"balance"})),
    (frozenset({"budget", "planned", "target", "forecast", "estimate"}), frozenset({"actual"})),
    (frozenset({"buy"}), frozenset({"=sell", "=매도"})),
    (frozenset({"depart", "start", "checkin"}), frozenset({"arrive", "checkout"})),
    (frozenset({"indoor"}), frozenset({"outdoor"})),
    (frozenset({"win"}), frozenset({"loss"})),
    (frozenset({"adult"}), frozenset({"child"})),
    (frozenset({"weekday"}), frozenset({"weekend"})),
    (frozenset({"upload"}), frozenset({"download"})),
    (frozenset({"passed"}), frozenset({"failed"})),
    (frozenset({"deposited", "inflow"}), frozenset({"withdrawal", "outflow"})),
)

# Said of a field that lacks it, each of these asks for a calculation on that field.
VARIANTS = frozenset({"pretax", "posttax", "roundtrip", "hourly", "daily", "weekly", "monthly", "yearly", "net", "PER"})

# The concept for "each" of a unit of time.
PERIODS = {"h": "hourly", "min": "hourly", "d": "daily", "wk": "weekly", "mo": "monthly", "yr": "yearly"}

RECURRING = frozenset({*PERIODS.values(), "quarterly"})

# What a change is measured from. The second are measured from the first.
BASELINES = (
    frozenset({"PREVIOUS", "list", "open", "start", "buy", "cost", "target", "budget", "limit", "planned"})
    | {"reference", "normal", "safety", "threshold", "reorder"},
    frozenset({"estimate", "forecast"}),
)

# Of a bill's amounts, those that are taken off it, and those that are no part of it.
DEDUCTIONS = frozenset({"discount", "coupon", "refund", "deduction", "deductible", "voucher"})
CREDITS = DEDUCTIONS - {"refund"} | {"credit", "prepaid", "reward", "subsidy", "=paid", "=gift"}
NOT_CHARGES = frozenset({"SUM", "MIN", "MAX", "PREVIOUS", "balance", "budget", "limit", "threshold", "=free", "=무료"})

# Words for those who are counted by the head, for the periods that a price may be for, and for each unit's period.
HEADS = frozenset({"people", "adult", "child", "infant", "senior", "youth", "=인당", "=인"})
TIMES = frozenset({"nightly", *RECURRING, "=day", "=week", "=month", "=hour"})
COUNTED_BY: dict[str | None, tuple[str, ...]] = {unit: (period,) for unit, period in PERIODS.items() if unit != "min"}
COUNTED_BY |= dict.fromkeys(("d", "박"), ("daily", "nightly"))

# Amounts that come with a price and are never the price itself.
EXTRAS = frozenset({"deposit", "tax", "shipping", "upkeep", "tip", "dividend"})

# Words in a key: for what falls on one day of each month, for a rating's scale, and for a time off some moment.
MONTHLY_EVENTS = frozenset({"payment", "salary", "=billing", "=due", "=statement", "=closing", "=이체", "=출금"})
TOPS_OF_SCALES = ("MAX", "SUM", "=scale", "=만점")
BEFORE_OR_AFTER = ("=early", "=late", "=before", "=after", "=buffer")  # arrive_early_min is no minimum

BODY_MASS = ("=bmi", "=체질량")

# Currencies whose small bare amounts are spoken in a larger unit: 월세 65 is 650,000 won.
SPOKEN_SCALES = {"KRW": 10_000}

# Units whose symbols often stand for something else: 47m may be minutes, wind_ms is in m/s, and fare_pp is per person.
DOUBTFUL_UNITS = frozenset({"m", "ms", "pp", "yr", "mL", "mi", "W", "bp"})

# The units that data of a dimension is usually stored in, where nothing declares one.
CONVENTIONS = {
    "distance": ("m", "km"),
    "duration": ("ms", "s", "min", "h", "d"),
    "months": ("mo", "yr"),
    "mass": ("g", "kg"),
    "data": ("B", "KB", "MB", "GB"),
    "area": ("m2",),
    "speed": ("m/s",),
    "temperature": ("°C",),
    "pressure": ("hPa",),
    "energy": ("Wh",),
    "power": ("W", "kW", "MW"),
    "volume": ("mL",),
}

# Lengths of time that a week, a month or a year is reckoned at.
CALENDAR = frozenset({(24, "h"), (7, "d"), (30, "d"), (365, "d"), (4, "wk"), (52, "wk"), (12, "mo")})

# Numbers that a calculation may use though nobody said them, with the tags that call for each.
CONSTANTS = {
    2: ("HALVES", "roundtrip"),
    3: ("=quarter", "=분기", "quarterly"),
    4: ("weekly", "=quarter", "=quarterly", "=분기", "yearly"),
    6: ("=상반기", "=하반기", "=half"),
    7: ("weekly", "daily"),
    12: ("monthly", "yearly", "interest", "=year", "=month"),
    24: ("hourly", "daily", "=paycheck", "=semimonthly"),
    26: ("=paycheck", "=biweekly", "=fortnightly"),
    30: ("daily", "monthly"),
    31: ("daily",),
    52: ("weekly",),
    60: ("hourly",),
    365: ("daily", "yearly"),
    2080: ("hourly",),  # the working hours of a year
}
