"""Words found in the layout and cells of tables. Patterns ignore case."""

# Labels of a row that sums up other rows.
TOTALS = r"(?:grand|sub)[\s-]*totals?"  # never anything else
LIKELY_TOTALS = r"totals?|sum"  # rarely a name
POSSIBLE_TOTALS = r"all|overall"  # often a plain value: left out only where the numbers add up
AVERAGES = r"average|mean|avg"
SUMMARIES = r"min|max|minimum|maximum|median|count|std\.? ?dev"

MISSING = ("na", "n/a", "n.a.", "#n/a", "<na>", "nan", "nat", "null", "none", r"\n")
NOTE = r"(?:sources?|notes?)\s*\d*\s*:|(?:generated|exported|printed) (?:on|at|by)\b|copyright |end of (?:report|data)"
UNIT_NOTICE = r"\bunits?\s*:"
PERIOD = r"(?:19|20)\d\d(?:[./-]?\s*(?:0[1-9]|1[0-2]))?"
NOT_MEASURES = (
    r"\b(?:year|month|day|date|id|no|number|code|rank|rate|share|ratio|pct)\b"  # a table's unit is not theirs
)
YES = ("yes", "y", "true", "t", "1")
NO = ("no", "n", "false", "f", "0")
DATE_FORMATS = ("%d %b %Y", "%d-%b-%Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y")
