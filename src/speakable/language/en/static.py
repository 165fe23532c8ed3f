"""How a prompt labels values that go stale. A space stands for a space, `_`, `-` or nothing: current_time."""

# kind -> its labels. The value follows the label.
LABELS = {
    "time": r"current (?:local |utc )?(?:date (?:and |/ )?)?time(?:stamp)?|time (?:right )?now|local time(?=\"?[:=])"
    r"|the time is|it(?:'s| is) (?:now|currently)|(?:right now|currently),? it(?:'s| is)|now(?: it(?:'s| is)| is"
    r"|(?=\"?[:=]))",
    "date": (
        r"today(?:'s date| date| is|(?=\"?[:=]))|current (?:date|day|weekday|month|year)|the date is"
        r"|(?<![^\n])date(?=:)"
    ),
    "balance": r"(?:current )?(?:balance|(?:remaining|available) (?:credits?|funds|points|budget|quota)"
    r"|(?:credits?|points) (?:remaining|left))",
    "rate": r"(?:current |today's )?(?:(?:exchange|fx|conversion) rates?|(?-i:[A-Z]{3}[/_][A-Z]{3})(?: rate)?|usd krw"
    r"|(?-i:1 [A-Z]{3}) (?==))|(?:current|today's) (?:interest |(?-i:[A-Z]{3} to [A-Z]{3}) )?rate",
    "reading": r"(?:current|today's|latest) (?:\w{1,12} )?(?:price|quote|temperature|weather|inventory|stock|wait)"
    r"|(?:stock|share) price|battery(?: level)?(?=\"?[:=])",
    "location": (
        r"(?:current|user(?:'s)?|customer's|their) location|(?:user|customer) is (?:(?:currently|now) (?:in|at|near)|"
        r"(?:located )?in)"
    ),
}
PRESENT = r"current|now|today"
# What may stand between a label and its value.
LINK = (
    r"is|are|was|of|at|about|around|currently|now|today|right|stands"
    r"|in(?: [\w/'-]{1,30}){1,4}?(?=,? is|:)|(?-i:[A-Z]{3})|to|per"
)
# Earlier in the clause, these make a rule or an example of it.
FIXED = (
    r"\b(?:if|when|whenever|unless|example|e\.g|such as|like|format|never|don't|do not|minimum|maximum|min|max|fixed"
    r"|pegged|initial|starting|opening|required|threshold|assume|suppose)(?:\b|_)|^\W*(?:assistant|a|q|ai)\W*:"
)
# After the value, these do.
FIXED_AFTER = r"^ ?(?:or (?:more|less|above|below)|is required|and (?:above|below))"
# A location's label followed by one of these introduces a rule and no place.
NO_PLACE = (
    r"(?:not|un\w+|given|provided|sent|shared|supplied|included|available|private|sensitive|used|in (?:the|each"
    r"|every))\b"
)
PLACE_LINK = r"\"? ?[:=] ?|(?:(?<=in)|(?<=at)|(?<=near)| is) (?=(?-i:[A-Z\d{]))"
