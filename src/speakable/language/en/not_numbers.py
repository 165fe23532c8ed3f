"""English words and patterns in which a number is a name, and words that only look like numbers."""

FALSE_FRIENDS = """
    one-time|one-off|one-way|one-on-one|one-stop|one-sided|one-size|one by one|one at a time|one day you|zero in|
    half-time|half - time|half time|half-court|half - court|half of the game|half board|half bath|half baths|
    half-bath|half marathon|half-marathon|half-day|half day|half-life|doubled down|three-point|three - point|
    three-pointer|three-pointers|three - pointer|three - pointers|two-way|two - way|two-factor|two-step|
    double the fun|one - two|one-two|one - sided
"""
NOT_SCALES = ""

# A bare number after one of these names something, if it is a number that the label takes:
#   any    any number, a version too     whole  a whole number
#   some   a whole number up to 40       few    up to 12
#   long   four digits or more           model  any, where a brand stands before the label
#   verb   any, unless the label is a verb with an object: "call 3 friends"
LABELS = {
    "any": """
        #|no.|version|ver.|section|§|figure|fig.|appendix|apt|apt.|suite|ext.|ext|id|id:|code:|zip|sku|isbn|tel|tel:|
        phone:|android|ios|bluetooth|wi-fi|wifi|usb|hdmi|covid|python|snapdragon|ipv|wi - fi|order number|
        flight number|account number|invoice number|tracking number|confirmation number|reference number|
        ending in|ends in|ending with|ending|p.|pp.
    """,
    "whole": """
        chapter|episode|gate|highway|port|extension|on day|by day|and day|while day|for day|from day|to day|, day|. day
    """,
    "some": "step|option|gen|generation|tier|phase|terminal|platform",
    "verb": "call|dial|exit|route|pin|code",
}
# These count only with a capital letter.
CAPITALISED_LABELS = {
    "any": """
        windows|galaxy|galaxy note|redmi note|
        pixel|ryzen|dimensity|exynos|helio|kirin|adreno|redmi|xperia|nokia|os|ui|java|node|ubuntu|boeing|
        airbus|formula|fortune|s&p|nasdaq-|ftse|nikkei|russell|iso|rfc|http|wcag|pcie|ddr|rtx|gtx|lte|article|rule
    """,
    "whole": """
        room|flight|seat|row|line|bus|building|block|page|day|week|hall|track|channel|form|question|district|model
    """,
    "some": "game|round|season|stage|part|table|series|mark|mk|method|example|scenario|ward|title|item",
    "few": "level|plan|zone|area|class|grade|type|group|category|cat|unit|lot|note|case|issue",
    "long": "order|invoice|ticket",
    "model": "pro|watch|core|glass",
}
SUFFIXES = "ers"
NOT_SUFFIXES = NOT_UNITS = NOT_UNITS_AFTER = ""
# A number before one of these counts it, whatever stands before the number.
COUNTED = """
    points|pts|rebounds|assists|goals|units|items|users|seats|people|guests|customers|orders|sales|reviews|stars|shares|
    times|more|views|followers|subscribers|downloads|employees|stores|tickets|copies|of|clicks|visits|calls|beds|per|
    extra|a month|a year
"""
# Any other word of this shape may be counted too, except these.
PLURAL = r" [a-z]+[a-rt-z]s\b"
NOT_PLURALS = """
    is|as|was|has|does|its|this|vs|versus|plus|minus|works|looks|seems|shows|falls|marks|means|brings|comes|gets|remains|
    starts|ends|opens|closes|sounds|suits|always|onwards|takes|leads|runs|goes
"""
PER = ""

_STREET = "Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Ln|Drive|Dr|Court|Ct|Way|Place|Pl|Terrace|Parkway|Broadway"
# Matched at the first digit, in the text as written.
NAMES = (
    rf"\d{{1,5}} (?:(?:[A-Z][a-z]*\.?|\d+(?:st|nd|rd|th)) ){{1,3}}(?:{_STREET})\b",
    r"\d+(?:st|nd|rd|th) (?:Street|St|Avenue|Ave|[Gg]en|[Gg]eneration)\b",
    r"(?<=, [A-Z][A-Z] )\d{5}(?:-\d{4})?\b",
    r"52[- ][Ww]eek\b(?!s)|24/7|401\(?[kK]\)?|802\.11\w*|[23]\.5D|\d+-in-1\b|[1-5]xx\b|7-Eleven|5/1 ARM|7/1 ARM",
)
ADDRESS_LEAD = UNIT_LABELS = ""

# "one" is a pronoun after the second row and before the third.
PRONOUN = "one"
PRONOUN_LEADS = """
    the only|
    no|the|this|that|which|each|any|every|a|an|another|other|last|first|next|new|good|right|wrong|either|neither|such|
    best|cheapest|cheaper|larger|bigger|smaller|biggest|largest|latest|big|small|same|second|third|day|number|square
"""
PRONOUN_FOLLOWERS = """
    of|that|which|who|is|was|has|had|can|could|would|will|should|might|may|must|to|for|with|in|on|at|from|by|and|or|but|if|
    as|you|i|we|they|he|she|it|the|a|an|another|thing|things|way|option|caveat|note|catch|reason|tip|moment|last|more|
    point to|final|important|key|possible|place|side|hand|such|question|downside|drawback|exception|quick|small|other|
    built|sold|there|here|near|does|looks|seems|costs
"""
COUNT_LEADS = "only|just|exactly"  # after these it is a number
# "half" is a part of a game or year after these.
NOT_SHARES = "first|second|1st|2nd|the|each|other|latter|back|front|a|at|per|top|bottom|upper|lower|opening|final|-"
# 4K is a resolution, unless something is counted.
NOT_SCALE_LETTERS = "2k|4k|8k"
