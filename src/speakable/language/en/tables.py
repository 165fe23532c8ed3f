"""Words found in the layout and cells of tables. Patterns ignore case."""

# Labels of a row that sums up other rows.
TOTALS = r"(?:grand|sub)[\s-]*totals?"  # never anything else
LIKELY_TOTALS = r"totals?|sum"  # rarely a name
POSSIBLE_TOTALS = r"all|overall"  # often a plain value: left out only where the numbers add up
WHOLES = (
    r"world(?:wide)?|global|oecd|european union|euro area|e[ua](?:-?[0-9]{2}(?:_[0-9]{4})?)"  # as those, and places
)
OF_WHICH = r"of which|thereof"  # opens the label of a row that is part of another
AVERAGES = r"average|mean|avg"
SUMMARIES = r"min|max|minimum|maximum|median|count|std\.? ?dev"

MISSING = ("na", "n/a", "n.a.", "#n/a", "<na>", "nan", "nat", "null", "none", r"\n")
NOTE = r"(?:sources?|notes?)\s*\d*\s*:|(?:generated|exported|printed) (?:on|at|by)\b|copyright |end of (?:report|data)"
UNIT_NOTICE = r"\bunits?\s*:"
PERIOD = r"(?:19|20)\d\d(?:[./-]?\s*(?:0[1-9]|1[0-2])|[ .-]?(?:[qsh][1-4]|m\d\d|[1-4]/[24]))?(?: ?[pe]\))?"
NOT_MEASURES = (
    r"\b(?:year|month|day|date|id|no|number|code|rank|rate|share|ratio|pct)\b"  # a table's unit is not theirs
)
COUNTED = r"\b(?:qty|quantity|count|units|items|age|days|nights|percent)\b"  # in no currency
UNIT_COLUMNS = r"currency|\b(?:ccy|cur|curr|unit|uom)\b"
YES = ("yes", "y", "true", "t", "1")
NO = ("no", "n", "false", "f", "0")
DATE_FORMATS = ("%d %b %Y", "%d-%b-%Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y")

# What a column's name says of its cells. The name is in lower case, with a space between its words.
DATE_NAMES = r"(?:date|stamp|ymd)s?\b|\b(?:day|dt|dttm|dtm|ts|epoch|unix|utc|when)\b|. (?:at|on|dd|de)$|^t$"
TIME_NAMES = r"time\b|\b(?:tm|hour|hms|hhmm|hhmmss)\b"
EVENT_NAMES = (
    r"\b(?:created?|updated?|modified|published|posted|fetched|issued|expir\w+|exp|iat|due|deadline|start\w*|begin|"
    r"end|ends|ended|since|until|dep|depart\w*|arr|arriv\w+|eta|opens?|opening|closes?|closing|sunrise|sunset|as of)\b"
)
PERIOD_NAMES = r"\b(?:year|yr|yyyy|month|ym|yymm|yyyymm|period|built|founded|fy)$|^year (?:built|of)\b"
SPAN_NAMES = (
    r"\b(?:duration|elapsed|length|pace|lap|ratio|score|response|wait\w*|travel|lead|cpu|load|prep|cook\w*)\b"
    r"|\b(?:up|down|run|life|play|over) ?time\b"
)
MEASURE_NAMES = (
    r"\b(?:price|amount|amt|balance|cost|fee|value|volume|count|total|revenue|sales|shares|cap|bytes|id|no|number)$"
    r"|\b(?:amt|amount|cnt|qty|dlr|usd|krw)\b"
    r"|\bper\b|. (?:last|this|next|prior|previous) (?:year|month|day)$|^(?:open|close)$"
)
