"""English number words."""

DIGIT_WORDS: dict[str, int] = {}
SMALL_SCALES = {"hundred": 2}  # powers of ten
LARGE_SCALES = {
    "thousand": 3, "grand": 3, "lakh": 5, "million": 6, "mn": 6, "mln": 6, "mil": 6, "crore": 7, "billion": 9, "bn": 9,
    "lakhs": 5, "lac": 5, "crores": 7, "bil": 9, "bln": 9, "trillion": 12, "tn": 12,
}  # fmt: skip
SCALE_LETTERS = {"k": 3, "m": 6, "mm": 6, "b": 9, "t": 12}
DOUBTFUL_SCALES = {7: "cr"}  # a crore, or a credit on a statement
# In a field's name, by their powers of ten. Digits stand apart from letters: x1000 is x_1000.
NAME_SCALES = {
    3: "000 000_s 1000_s x_1000 x_1_000 thousand thousands thou ths tsd 1_e_3",
    6: "million millions mio mn mln 1_e_6",
    9: "billion billions bn bln 1_e_9",
}
NAME_SCALES_BESIDE_A_CURRENCY = {
    3: "k 1000 e_3",
    4: "10_k",
    5: "lakh lakhs",
    6: "m mm mil e_6",
    7: "cr crore crores",
    8: "100_m",
    9: "b e_9",
}
MIXES_DIGITS = False
CONNECTORS = "and"
ODD = ""

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())}
COUNTING_WORDS = {
    **_VALUES,
    **{ten: 10 * tens for tens, ten in enumerate(_TENS.split(), 2)},
    **{
        ten + gap + one: 10 * tens + ones
        for tens, ten in enumerate(_TENS.split(), 2)
        for one, ones in _VALUES.items()
        for gap in ("-", " ", " - ")
        if 0 < ones < 10
    },
    "a dozen": 12, "a half dozen": 6, "a half-dozen": 6,
}  # fmt: skip
NEEDS_UNIT = False
JOINED_UNITS = UNITS_AFTER_COUNTING_WORD = UNITS_AFTER_DIGIT_WORD = UNITS_AFTER_SCALE_WORD = ""

# Words that are a whole quantity: word -> (value, unit, step)
_SPANS = {"minute": "min", "day": "d", "week": "wk", "month": "mo", "year": "yr"}
_HALF = ("0.5", "ratio", "0.1")
QUANTITIES: dict[str, tuple[str, str | None, str]] = {
    "a pair of": ("2", None, "1"), "a trio of": ("3", None, "1"), "half": _HALF, "one half": _HALF, "one-half": _HALF,
    **dict.fromkeys(("a third of", "one third", "one-third"), ("0.33", "ratio", "0.05")),
    **dict.fromkeys(("two thirds", "two-thirds"), ("0.67", "ratio", "0.05")),
    **dict.fromkeys(("a quarter of", "one quarter of", "one-quarter"), ("0.25", "ratio", "0.05")),
    **dict.fromkeys(("three quarters of", "three-quarters"), ("0.75", "ratio", "0.05")),
    **dict.fromkeys(("half an hour", "a half hour", "a half-hour"), ("30", "min", "1")),
    **dict.fromkeys(("half a million", "half million", "a half million"), ("500000", None, "100000")),
    **dict.fromkeys(("half a billion", "half billion"), ("500000000", None, "100000000")),
    **dict.fromkeys(("a quarter million", "quarter million", "a quarter of a million"), ("250000", None, "10000")),
    **dict.fromkeys(("half a", "half an"), ("0.5", None, "0.1")), "half a dozen": ("6", None, "1"),
    "a dozen and a half": ("18", None, "1"), "a quarter cup": ("0.25", None, "0.01"),
    **{f"{part}{gap}mile": (share, "mi", step) for gap in " -"
       for part, share, step in (("half", "0.5", "0.1"), ("quarter", "0.25", "0.1"))},
    **{f"a {span} and a half": ("1.5", unit, "0.1") for span, unit in _SPANS.items()},
    **{f"{word}fold": (str(times), "times", "1") for word, times in _VALUES.items() if 2 <= times <= 10},
    **{phrase: (share, "ratio", "0.05") for part, share in (("fifth", "0.2"), ("tenth", "0.1"))
       for phrase in (f"a {part} of", f"one {part} of", f"one-{part}")},
    **{f"{word}{gap}fifths": (f"0.{2 * _VALUES[word]}", "ratio", "0.05")
       for word in ("two", "three", "four") for gap in " -"},
    "an hour and a half": ("90", "min", "1"), "a fortnight": ("2", "wk", "1"),
    "twice": ("2", "times", "1"), "doubled": ("2", "times", "1"), "tripled": ("3", "times", "1"),
    "quadrupled": ("4", "times", "1"), "halved": ("0.5", "times", "0.1"),
    **{f"{word} {rest}": (times, "times", "1") for word, times in (("double", "2"), ("triple", "3"))
       for rest in ("the", "that", "what", "its", "their", "your", "last")},
}  # fmt: skip
_BEFORE_A_SPAN = (
    r"\b(?:takes?|took|lasts?|lasted|runs?|ran|within|about|around|roughly|almost|nearly|under"
    r"|(?:less|more) than|(?:valid|good) for"
    r"|(?:ships?|arrives?|expires?|ends?|starts?|opens?|closes?|renews?|due|ready) in) $"
)
_NOT_AN_IDIOM = r"(?! (?:off|or two|to|earlier)\b|-)"
# Words that are a quantity only in some settings: (words as above, what must come before, what must follow)
GUARDED = (
    (
        {"a decade": ("10", "yr", "10")}
        | {f"a {span}": ("1", unit, "1") for span, unit in _SPANS.items() if unit != "min"},
        _BEFORE_A_SPAN,
        _NOT_AN_IDIOM,
    ),
    ({"an hour": ("1", "h", "1")}, _BEFORE_A_SPAN + r"|\b(?:is|was|by|after) $", _NOT_AN_IDIOM),
    ({"a single": ("1", None, "1")}, r"\b(?:only|just) $", r" "),
    ({"one": ("1", None, "1")}, r"(?:(?<!there )(?<!this )(?<!that )(?<!it )\b(?:is|was)|\bfound) $", r"\.(?!\w)|$"),
)
# Words for a size: word -> (from, up to)
ROUGH = {
    "dozens of": (12, 200),
    **{
        f"{times}{scale}s of": (10 ** (power + more), 10 ** (power + more + (1 if times or power == 2 else 2)))
        for scale, power in (("hundred", 2), ("thousand", 3), ("million", 6), ("billion", 9))
        for times, more in (("", 0), ("tens of ", 1), ("hundreds of ", 2))
    },
}
# (a mark without which the pattern isn't tried, a pattern)
FRACTIONS = (
    (
        "/",
        r"(?:(?P<whole>\d{1,3}) )?(?P<numerator>[1-7])/(?P<denominator>[2348])"
        r"(?=[ -](?:cup|tb?sp|teaspoon|tablespoon|stick|inch|mile|lb|oz|pound|acre|tank|full|of (?:the|an?)\b))",
    ),
)
TAILS = {"half": "and a half|and-a-half", "dozen": "dozen", "point": "point"}  # these go on with a whole number
REST_FOLLOWERS = "a|an|per|each|in|for|at|and|tall"  # "15 dollars 50 a day" has cents
AND_A_HALF = "and a half"
NOT_HALVES = ""

ORDINAL_ENDINGS = "st|nd|rd|th"
ORDINAL_WORDS = {
    word: rank
    for rank, word in enumerate(
        (
            "first",
            "second",
            "third",
            "fourth",
            "fifth",
            "sixth",
            "seventh",
            "eighth",
            "ninth",
            "tenth",
            "eleventh",
            "twelfth",
        ),
        1,
    )
}
# An ordinal word is a claim only beside one of these; "first" is mostly an adverb.
RANK_LEADS = "rank|ranks|ranked|ranking|placed|finished|finishes|came in|comes in|sits|sit|tied for"
RANK_FOLLOWERS = """
    place|floor|straight|consecutive|in a row|most|best|worst|largest|biggest|smallest|highest|lowest|cheapest|fastest|
    longest|closest|priciest
"""
# "3 times" counts occasions, unless a comparison follows.
MULTIPLE_WORDS = "times"
MULTIPLE_FOLLOWERS = """
    as|the|that|what|its|their|your|more|less|higher|lower|larger|bigger|smaller|faster|slower|longer|greater|cheaper|last
"""

SIGNS = {-1: "minus|negative"}

PARTICLES = ""

LINKS = {
    "range": "to|through|thru|until|till|-to-|- to -",
    "of": "of|out of|of the|out of the|out of every|-of-|- of -|-for-|- for -",
    "by": "by|-by-",
}
BETWEEN = "between"
AND = "and"
OR = "or"
ARTICLES = "a|an"  # "a million" is one million, and "about a 5% rise" is hedged
CONTEXT_ONLY = "of|the|that|what|its|their|your|last"  # ends a phrase of QUANTITIES without being part of the number
