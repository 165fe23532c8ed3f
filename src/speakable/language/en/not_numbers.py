"""English words and patterns in which a number is a name, and words that only look like numbers."""

FALSE_FRIENDS = """
    one-time|one-off|one-way|one-on-one|one-stop|one-sided|one-size|one by one|one at a time|one day you|zero in|
    half-time|half - time|half time|half-court|half - court|half of the game|half past|half board|half bath|half baths|
    half-bath|half marathon|half-marathon|half-day|half day|half-life|doubled down|three-point|three - point|
    three-pointer|three-pointers|three - pointer|three - pointers|two-way|two - way|two-factor|two-step|
    double the fun|one - two|one-two|one - sided
"""
NOT_SCALES = ""

# A bare number after one of these names something. The second row counts only with a capital letter.
LABELS = """
    #|no.|step|option|version|ver.|gen|generation|tier|phase|chapter|section|§|figure|fig.|appendix|episode|gate|terminal|
    route|highway|exit|apt|apt.|suite|ext.|ext|extension|id|id:|code|code:|zip|pin|sku|isbn|tel|tel:|phone:|call|dial|
    on day|by day|and day|while day|for day|from day|to day|, day|. day|android|ios|bluetooth|wi-fi|wifi|usb|hdmi|covid|
    python|snapdragon|ipv|wi - fi|order number|flight number|account number|invoice number|tracking number|platform
"""
CAPITALISED_LABELS = """
    windows|pro|note|galaxy|pixel|watch|series|model|mark|mk|room|flight|seat|row|line|bus|unit|
    building|block|lot|level|stage|part|page|table|plan|item|order|invoice|ticket|case|issue|day|week|game|round|season|
    zone|area|district|ward|hall|track|channel|class|grade|type|group|category|article|rule|form|title|method|example|
    question|scenario|ryzen|core|dimensity|exynos|helio|kirin|adreno|glass|redmi|xperia|nokia|os|ui|java|node|ubuntu|
    boeing|airbus|formula|fortune|s&p|nasdaq-|ftse|nikkei|russell|iso|rfc|http|wcag|pcie|ddr|rtx|gtx|lte|cat
"""
SUFFIXES = "ers"
NOT_SUFFIXES = ""
# A number before one of these counts it, whatever stands before the number.
COUNTED = """
    points|pts|rebounds|assists|goals|units|items|users|seats|people|guests|customers|orders|sales|reviews|stars|shares|
    times|more|views|followers|subscribers|downloads|employees|stores|tickets|copies|of|clicks|visits|calls|beds
"""
PER = ""

_STREET = "Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Ln|Drive|Dr|Court|Ct|Way|Place|Pl|Terrace|Parkway|Broadway"
# Matched at the first digit, in the text as written.
NAMES = (
    rf"\d{{1,5}} (?:(?:[A-Z][a-z]*\.?|\d+(?:st|nd|rd|th)) ){{1,3}}(?:{_STREET})\b",
    r"\d+(?:st|nd|rd|th) (?:Street|St|Avenue|Ave|[Gg]en|[Gg]eneration)\b",
    r"(?<=, [A-Z][A-Z] )\d{5}(?:-\d{4})?\b",
    r"24/7|401\(?[kK]\)?|802\.11\w*|[23]\.5D|\d+-in-1\b|7-Eleven",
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
