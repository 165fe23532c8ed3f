"""How a sentence says that a market or a business is open or closed."""

# A sentence with none of these says nothing of opening or closing.
CUE = r"\b(?:(?:re)?open|clos(?:e|ing)|shut|session|trading|bell)"

_VENUE = r"(?:stock |equity )?(?:markets?|exchanges?)"
MARKETS = {
    "XKRX": rf"\b(?:XKRX|KRX|KOSPI|KOSDAQ|Korea Exchange|(?:(?:South )?Korean?|Seoul) {_VENUE})(?![a-z])",
    "XNYS": rf"\b(?:XNYS|NYSE|Nasdaq|Wall Street|(?:(?-i:US|U\.S\.)|American|New York) {_VENUE})(?![a-z])",
}
ANY_MARKET = r"\b(?:the )?(?:stock markets?|markets?|(?:stock )?exchange|regular (?:trading )?session)\b"
ANY_BUSINESS = r"\b(?:we|(?:the|our) (?:store|shop|office))\b"
AFTER_NAME = r"(?:'s)?(?: (?:regular|stock|trading|session|market)){0,3}"

_NOW = r"right now|now|currently|at the moment|at present|still|already|just|yet"
_ADVERBS = rf"(?:(?:{_NOW}|actually|also|both|officially|indeed) ){{0,3}}"
_IS = r"(?:'s|'re|is|are|remains?)"
_ACTIVE = r"(?:open|in session|trading)"
# A state ends its clause: "is open to ideas", "is trading higher" and "has closed up 2%" say something else.
_ENDS = (
    rf"(?: for (?:trading|business))?(?=(?: (?:{_NOW}|today|for (?:the )?(?:day|night|today|weekend|holiday))){{0,2}}"
    r"(?: ?(?:$|[.,!;:—–()])| (?:and|but|so|because|as|since|until|till|due to|in observance)\b| - )| (?:right now"
    r"|now|today)\b"
    r"| for (?:another|(?-i:[A-Z])))"
)

# Each state is tried in this order. A named group `market` is a phrase that needs no subject to mean a market.
CLOSED = (
    rf"(?:{_IS} {_ADVERBS}(?:closed|shut|(?:not|no longer) {_ADVERBS}{_ACTIVE})|(?:is|are)n't {_ADVERBS}{_ACTIVE}"
    rf"|ha(?:s|ve) {_ADVERBS}closed|ha(?:s|ve)(?:n't| not) {_ADVERBS}opened){_ENDS}"
)
OPEN = rf"(?:{_IS} {_ADVERBS}{_ACTIVE}|ha(?:s|ve) {_ADVERBS}opened){_ENDS}"
# These tell of a day or a habit, and of this minute only beside a word for now.
OF_A_DAY = r"(?!)"
HABIT = r"(?!)"
OF_THE_MINUTE = r"^ha"
BUSINESS_STATE = r"(?!)"

# What may stand between the subject and its state.
BETWEEN = r"(?:\([^()]{1,20}\) ?)?"
# What may stand before an unnamed subject. Anything else makes it another one: "the job market".
LEAD = r"(?:^|[,.!?:;(—–] ?|\b(?:and|but|so|since|because|as|that|now|today|currently|though|although|yes|no) )$"
TOPIC = r"\bin (?-i:[A-Z])[\w. ]{1,30},? $"
AND = r"(?:,| and)(?: the)? $"

NOW = rf"\b(?:{_NOW}|it's|it is)\b"
TODAY = r"\btoday\b"
OTHER_DAY = r"\b(?:tomorrow|yesterday|next|last|usually|normally|typically|every|until|before|days|hours|times)\b"
SUPPOSING = r"\b(?:if|when|whenever|while|once|unless|whether|assuming|suppose|sure|check|confirm|after the)\b"
REST_OF_CLAUSE = r"(?:(?! (?:and|but|so) )[^,.;])*"
OTHER_TIME_AFTER = r"^(?! for another).*\d| for (?-i:[A-Z])"
OTHER_TIME = r"\d|\b(?:\w+days?|weekends?|nights?|overnight|on)\b"
HEDGED_AFTER = r"^[^.!]{0,30}\?|^,? (?:only|on|from|daily|every|(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
