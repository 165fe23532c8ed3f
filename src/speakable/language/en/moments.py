"""English words and patterns for dates and times."""

MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_SHORT = {"September": "|Sept", "Tuesday": "|Tues", "Thursday": "|Thur|Thurs"}
_SHIFTS = {"last": -1, "this": 0, "next": 1}
_NIGHT = (18, 30)

# part of a `When` -> its value -> words
WORDS: dict[str, dict[object, str]] = {
    "month": {number: f"{name}|{name[:3]}{_SHORT.get(name, '')}" for number, name in enumerate(MONTHS, 1)},
    "weekday": {number: f"{name}|{name[:3]}{_SHORT.get(name, '')}" for number, name in enumerate(WEEKDAYS)},
    "days": {-2: "day before yesterday", -1: "yesterday", 0: "today", 1: "tomorrow", 2: "day after tomorrow"},
    "weeks": {shift: f"{word} week" for word, shift in _SHIFTS.items()},
    "months": {shift: f"{word} month" for word, shift in _SHIFTS.items()},
    "years": {shift: f"{word} year" for word, shift in _SHIFTS.items()},
    "day_part": {(4, 12): "morning", (12, 18): "afternoon", (17, 24): "evening", _NIGHT: "night|overnight"},
    "utc_offset": {
        0: "UTC|GMT", 540: "KST|JST", -300: "EST|CDT", -240: "EDT", -420: "PDT|MST", -480: "PST", -360: "MDT",
        60: "CET", 120: "CEST",
    },
}  # fmt: skip
COMPOUNDS = {
    **{noon: {"hour": 12, "all_day_clock": True} for noon in ("noon", "midday")},
    "midnight": {"hour": 24},
    "tonight": {"days": 0, "day_part": _NIGHT},
    "last night": {"days": -1, "day_part": _NIGHT},
    **{f"this {name}": {"days": 0, "day_part": hours} for hours, name in WORDS["day_part"].items() if hours != _NIGHT},
    **{
        f"{word} {name.lower()}": {"weeks": shift, "weekday": number}
        for word, shift in _SHIFTS.items()
        for number, name in enumerate(WEEKDAYS)
    },
}

# Words that are a moment only with a capital letter, and only beside another part or after a preposition.
CAPITALISED = "may|march|august|mar|jan|sun|sat|wed|mon|dec|sep"
DOUBTFUL = "may|sun|sat|jan|night|overnight"
ACRONYMS = "apr|sat|sep|mar|dec"  # in capitals and alone, these are no dates
PREPOSITIONS = """
    in|on|at|for|since|until|till|by|from|to|through|of|and|or|during|before|after|than|was|is|last|next|this|early|late|mid-|
    vs.|vs|versus|over|between|with
"""
FALSE_FRIENDS = (
    "good morning|good afternoon|good evening|good night|black friday|cyber monday|the last week|the next week"
)
FALSE_FRIENDS += "|the last month|the next month|the last year|the next year|may i|may we|night mode|night vision"

HOUR_WORDS = {
    "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
    "eleven": 11, "twelve": 12,
}  # fmt: skip
MINUTE_WORDS = {
    "a quarter": 15, "quarter": 15, "half": 30, "five": 5, "ten": 10, "fifteen": 15, "twenty-five": 25, "twenty": 20,
    "thirty": 30, "forty-five": 45,
}  # fmt: skip
WEEKDAY_LETTERS = ""

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]{0,4}(?:ary|ber)|ch|il|e|y|ust|t)?\b"
_HALF = r"[ap](?:\.m\.|\.m\b|m\b)"
_NTH = r"(?P<day>\d\d?)(?:st|nd|rd|th)"
_WHOLE = r"(?![a-z\d%°]|[.,:]\d)"
_YEAR = rf"(?P<year>(?:1[6-9]|2[01])\d\d){_WHOLE}"
_IN_ENGLISH = r"(?:(?<=[a-z.-])|(?<=[a-z.] ))"
_DIRECTLY = rf"{_IN_ENGLISH}(?<!at |on |of |he )"

_HOUR = rf"(?P<hour_word>{'|'.join(HOUR_WORDS)}|1[0-2]|[1-9])\b(?![.,:]\d)(?P<spoken>)(?: ?(?P<half>{_HALF}))?"
_MINUTE = rf"(?P<minute_word>{'|'.join(MINUTE_WORDS)}|[1-5]?\d)"
_AFTER_IS = r"(?:(?<=it's )|(?<=it is )|(?<=\bat )|(?<=\bnow )|(?<=time is ))"
_TIME_LEADS = "at|by|it's|it is|now|until|till|since|around|about|almost|nearly|past|after|before|already|only|still"
_AFTER_TIME_LEAD = "(?:^|" + "|".join(rf"(?<=\b{lead} )" for lead in _TIME_LEADS.split("|")) + ")"
_OF_THE_DAY = r"(?P<counted>)(?= (?:(?:in the|this|tomorrow|yesterday) (?:morning|afternoon|evening)|at night|tonight))"
# "Ten to six" may be opening hours, and "20 minutes to 5" a journey, unless the words before it tell the time.
_SPOKEN = (
    (None, " past ", rf"{_MINUTE}(?: minutes?)? past {_HOUR}"),
    (None, " to ", rf"{_AFTER_IS}{_MINUTE}(?: minutes?|(?<=ten)|(?<=twenty)|(?<=five)(?= to (?!s|e|n|t[ew])))"
     rf" (?P<early>to) {_HOUR}(?= ?(?:[^\w ]|$)| (?:in|now|here|so|and|right|on|at|this|to)\b)"),
    *((None, mark, rf"{_AFTER_TIME_LEAD}(?P<hour_word>{'|'.join(HOUR_WORDS)}|1[0-2]|[1-9]){_OF_THE_DAY}")
      for mark in ("ning", "night", "noon")),
)  # fmt: skip

# Digits that open a moment match this, so most numbers cost one try and most texts compile no pattern.
GATE = (
    r"\d\d?(?:[:.]\d\d){0,2} ?(?:[ap]\.?m|[–~-]|and \d|o'|to|st|nd|rd|th|of|ja|fe|ma|ap|ju|au|se|oc|no|de"
    r"|past|minutes? (?:past|to)|in the|at night|yes)"
)

# (the part that must have been read already, or None; a mark without which the pattern isn't tried;
#  a pattern whose groups are named after parts)
DIGIT_PATTERNS = (
    (None, "m", rf"(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d)(?::\d\d)?)? ?(?P<half>{_HALF})"),
    *_SPOKEN,
    (None, "m", rf"(?P<hour>\d\d?)(?= ?(?:[–~-]|to|and) ?\d\d?(?::\d\d)? ?{_HALF})"),
    (None, "o'clock", r"(?P<hour>\d\d?) o'clock"),
    (None, "", rf"{_NTH}?(?=(?: ?(?:[–-]|to|and) ?\d\d?(?:st|nd|rd|th)?)?(?: of | |-){_MONTH})"),
    ("month", "", rf"{_DIRECTLY}{_NTH}?{_WHOLE}"),
    ("month", "", rf"(?<=the ){_NTH}"),
    ("weekday", "", rf"{_NTH}\b(?! [a-z]+(?:est|er)\b)"),
    ("month", "", rf"{_IN_ENGLISH}(?<!at ){_YEAR}"),
    ("day", "", rf"(?<=, ){_YEAR}"),
)
WORD_PATTERNS = (
    (None, "quarter", rf"(?P<minute_word>(?:a )?quarter) (?:after|(?P<early>to|till|before)) {_HOUR}"),
    *_SPOKEN,
    *(
        (None, mark, rf"(?P<hour_word>{'|'.join(HOUR_WORDS)})(?: (?P<minute_word>fifteen|thirty|forty-five))?"
         rf" (?:o'clock|(?P<half>{_HALF}))")
        for mark in ("o'clock", " am", " pm", ".m")
    ),
)  # fmt: skip

JOINERS = ",|at|on|of|the|, the|in the|, at|@"
# An ordinal may be a day of the month, and after these words, with no noun behind it, it is one.
DAY_UNIT = ""
DAY_LEADS = "the"
YEAR_LEADS = "in|since|until|year|during|circa|early|late|mid-|as of|fiscal|fy"
DATE_LEADS = "on|by|due|until|since|through|as of|date:"  # after these, 4/5 is a date
# Beside these, 3/12 is three of twelve.
PAIR_LEADS = "rated|rating|rating:|scored|score|score:|passed|completed|solved|answered|shot|made|used|progress:"
PAIR_FOLLOWERS = "done|passed|passing|failed|complete|completed|left|remaining|correct|used|filled|healthy|ready"

# Before a bare number that may be an hour, and after two digits that may be a year.
HOUR_LEADS = "at|until|till"
YEAR_ENDINGS = ""
DAY_JOINERS = "and|or|&|,|, and"  # May 19 or 20
