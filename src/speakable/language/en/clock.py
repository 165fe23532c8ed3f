"""How a sentence says what time or day it is.

The patterns read a sentence's outline, in which ◆ is the moment being judged, ◇ any other moment and ⌖ a place.
"""

# A sentence with none of these says nothing of the clock or the calendar.
CUE = (
    r"\b(?:it's|it is|we're|we are|now|time|date|clock|current\w*|already|\w+day|tomorrow|this|next|last|ago|in \w+ "
    r"(?:day|week|hour|minute)s?)\b"
)
TODAY = r"today(?:'s)?"

_PLACE = r"(?:(?:over |here )?in )?⌖(?: time)?"
_FILLER = (
    r"(?:(?:now|right now|currently|already|still|only|just|exactly|precisely|actually|officially|about|around|roughly"
    r"|approximately|almost|nearly|close to|coming up on|a little|a bit|shortly|well|past|after|before|gone|a|the"
    rf"|[,:(~-]|\)|◇,?(?: at)?|◇ {_PLACE},?(?: and)?) ?){{0,10}}"
)
_CLOCK = r"(?:date and time|date/time|datetime|time|date|day|year|month)"
_WHERE = rf"(?:{_PLACE},? )?"

# What stands before the moment.
NOW = (
    rf"{_WHERE}(?:(?:the |your )?current (?:local |⌖ )?{_CLOCK}(?: {_PLACE}| here| \(⌖\))?(?: is|:)"
    rf"|the (?:local )?{_CLOCK}(?: {_PLACE})? (?:(?:right )?now(?: {_PLACE})? is|is (?=now|currently))"
    rf"|the date today is|(?:right now|currently|at the moment),? {_WHERE}it(?:'s| is)|now:|(?:the|my) clock (?:says"
    rf"|reads|shows))"
    rf" ?{_FILLER}$"
)
NOW_DAY = rf"{_WHERE}today(?: is|'s date(?: is|:)|'s|:|,? it(?:'s| is)) ?{_FILLER}$"
NOW_UNLESS_ASKED_WHEN = (
    rf"{_WHERE}(?:it(?:'s| is| has| just turned)|(?:the|your) (?:local )?time(?: {_PLACE}| here)? is"
    rf"|we(?:'re| are) (?:now |already |still )?in) {_FILLER}$"
)
BARE = rf"^(?:the {_CLOCK} is )?{_FILLER}$"  # a whole reply to "what time is it?"
EQUALS = (
    rf"{_WHERE}(?:in |the )?(?P<anchor>◇)(?: ago| from (?:now|today))?(?:'s date)?(?:,? it)?(?: is|'s| was| will be"
    rf"|'ll be"
    rf"| falls on| fell on|:) {_FILLER}$"
)
NAMES = r"(?P<anchor>◇|today)(?: ago| from (?:now|today))?(?: (?P<certain>\()|,? )$"  # tomorrow (May 29)

# What may stand before all of that. Anything else is another subject: "the meeting today is Friday's".
LEAD = r"(?:^|[,.!?:;(—–-] ?|\b(?:and|but|so|since|because|as|that|though|although|while|well|oh|note) )$"
# "It" may be the thing that was just spoken of: "I found the meeting, and it's 3 PM".
LEAD_OF_WEAK = (
    r"(?:^(?:(?:well|oh|wow|yes|no|hi|hello|hey|good [\w◇]+|(?:as of )?(?:right )?now|currently|sure|okay|ok|actually"
    r"|look|by the way|note that|but|and"
    r"|so)"
    r"\W{1,3}){0,3}|\b(?:since|because|as|given(?: that)?|considering) )$"
)
SUPPOSING = (
    r"\b(?:if|when|whenever|once|until|unless|by the time|suppose|supposing|assuming|imagine|say|example|e\.g"
    r"|moved|rescheduled|postponed|changed|there)\b|\bin (?-i:[A-Z])[\w. ]{1,30},? $"
)
WEAK = r"^(?!.*\b(?:now|currently|already|still|today)\b)"  # an "it's" with no word for the present

# What stands after the moment.
_TAIL = (
    r"(?:,? (?:on |at |the )?\(?◇\)?){0,3}(?: (?:right )?now| today| already)?(?:,? \(?(?:(?:over "
    r"|here )?in )?(?P<zone>⌖)(?: time)?\)?)?"
)
ENDS = (
    rf"{_TAIL}(?:-?ish| sharp| or so| (?:right )?now| today| already| here| (?:your|local) time| for you"
    rf"| where you are){{0,3}}"
    r"(?: ?(?:$|[.!;—–()]|,(?! (?:or|and) ◇)|- )| (?:and|so|but|which)\b(?! ◇(?! in ⌖)))"
)
ENDS_IN_PAST = r"(?!)"
NEARLY = r"\b(?:almost|nearly|before|close to|coming up on) ◆"
PAST = r"\b(?:past|after|gone) ◆"
# After these, a bare number may be an hour.
HOUR_LEAD = r"(?:\bit(?:'s| is)|\btime is)(?: (?:now|already|just))* (?:almost|nearly|past|after|about|around) +$"
# Right after a moment, in the text itself: it is said to be the next one; or it is an item of a list.
EQUATES = r"(?: +ago| +from \w+)?(?:'s|'ll|,? it|:| +(?:is|was|will|falls|fell)\b)"
APART = r",? (?:and|or) |, \w+day"

# A length of time as a moment: "in three days", "two hours ago".
LATER, EARLIER = r"\bin ◆|◆ from (?:now|today)", r"◆ ago"
# "Next Friday" may be the nearest one; "Friday next week" may not.
LOOSE_WEEK = r"^(?!.*week)"

ASKS_NOW = (
    r"\bwhat (?:time|day|date|year|month)(?: of the week)? is (?:it(?= ?[?.]|$| now| right now| today| in )|today)"
    r"|\bwhat(?:'s| is) (?:the|today's) (?:time|date|day)(?! of| for)|\bcurrent (?:time|date)"
)
ASKS_WHEN = (
    r"\b(?:when|(?:what|which) (?:time|day|date)|how (?:late|early)"
    r"|(?:what|which|tell|know)\b[^.?!]{0,40}\b(?:time|day|date|deadline|hours|eta|cut-?off|check-?(?:in|out)))\b"
)
# A question about the clock in some place. A capital stands for a place that PLACES lacks.
ASKS_THERE = (
    r"\b(?:time|date|day)(?: of the week)?(?: is it| it is| is)?(?: (?:right )?now| today)?,? (?:over )?(?:in|at) "
    r"(?:⌖|(?-i:[A-Z]))|\b(?:time|date|day)(?: is it| it is)?(?: (?:right )?now)? (?:over )?there\b"
    r"|⌖(?:'s)? (?:current |local )*(?:time|date)\b|^(?:and|what about|how about)(?: in)? (?:⌖|(?-i:[A-Z]))"
    r"|\bin ⌖,? what (?:time|day|date)"
)
# In an answer, and in a question: the present is that of another calendar, or of a text.
ANOTHER_PRESENT = r"\b(?:lunar|julian|hijri|hebrew|fiscal|example|sample)\b"
ASKS_ANOTHER_PRESENT = r"\b(?:draft|compose|translate|pretend|imagine|lunar|write (?:me )?an?)\b"
FROM_NOW = r"\bfrom (?:now|today)|\bago\b"
RESCHEDULED = r"\b(?:(?:re)?sched\w*|mov(?:ed?|ing)|chang\w+|extend\w*|push\w*|postpon\w+|delay\w*|alarm)\b"
# A question about the clock that names no place, in any case of letters.
ASKS_ONLY_NOW = r"^(?!.*\b(?:in|at|for)\b)[ -~’]*$"
CLOCKS = r"\b(?:time|clocks?|date|calendar|zones?)\b"
# A zone, or a name in mid-sentence that may be a place's.
ELSEWHERE = (
    r"\b(?:zone|coast|server|device|clock|there|ahead|behind|for (?:her|him|them))\b"
    r"|(?-i:(?:\b[Ii]n |\b[Aa]t |\(|#+ )(?![A-Z][a-z]+day|[AP]M)[A-Z])"
)
# What makes a time that of the place after it, or before it.
ZONE_AFTER, ZONE_BEFORE = r",? \(?(?:in )?⌖(?: time\b|\)|\W*$|[,.;/]| [a-z(|/])", r"(?!)"

# Matched with their capitals. People write EST all year, so an abbreviation stands for its place.
PLACES = {
    "Asia/Seoul": "Seoul|South Korea|Korea|Busan|KST",
    "Asia/Tokyo": "Tokyo|Japan|Osaka|JST",
    "Asia/Shanghai": "Beijing|Shanghai|China",
    "Asia/Hong_Kong": "Hong Kong|HKT",
    "Asia/Taipei": "Taipei|Taiwan",
    "Asia/Singapore": "Singapore|SGT",
    "Asia/Manila": "Manila",
    "Asia/Bangkok": "Bangkok|Thailand",
    "Asia/Ho_Chi_Minh": "Hanoi|Ho Chi Minh City|Vietnam",
    "Asia/Jakarta": "Jakarta",
    "Asia/Kolkata": "New Delhi|Delhi|Mumbai|Bangalore|India",
    "Asia/Dubai": "Dubai",
    "Europe/Istanbul": "Istanbul",
    "Europe/Moscow": "Moscow",
    "Europe/London": "London|the UK|UK|BST",
    "Europe/Paris": "Paris|France|CES?T",
    "Europe/Berlin": "Berlin|Frankfurt|Germany",
    "Europe/Rome": "Rome|Italy",
    "Europe/Madrid": "Madrid|Barcelona",
    "Europe/Amsterdam": "Amsterdam",
    "Europe/Zurich": "Zurich|Switzerland",
    "America/New_York": "New York City|New York|NYC|Boston|Miami|Eastern(?: Standard| Daylight)?|E[SD]?T",
    "America/Toronto": "Toronto",
    "America/Chicago": "Chicago|Central(?: Standard| Daylight)?|CD?T",
    "America/Denver": "Denver|M[SD]T",
    "America/Los_Angeles": "Los Angeles|LA|San Francisco|Seattle|California|Pacific(?: Standard| Daylight)?|P[SD]?T",
    "America/Vancouver": "Vancouver",
    "America/Sao_Paulo": "S[aã]o Paulo",
    "Pacific/Honolulu": "Hawaii|Honolulu",
    "Australia/Sydney": "Sydney|Melbourne|AE[SD]T",
    "Pacific/Auckland": "Auckland|New Zealand",
    "UTC": r"(?:UTC|GMT)(?![-+]\d)",
}
