"""What a model is told about data under a contract."""

RULES = """\
Rules for stating numbers:
1. A value whose name ends in _raw is for calculation. Never read it out to the user.
2. Write each number as its display has it, and the same way in tables and in sentences.
3. When you state a value, also give the as-of time (freshness), basis and caveat that come with it.
4. Never state, guess or confirm a value whose speakable is false or that is shown as [hidden].
5. Where a value has no display ([undeclared] and [invalid] too), don't convert or supply it: ask for it to be checked.
"""

NO_VALUE = "not available"
RETRIEVED = "retrieved {when}"
AS_OF_FIELD = "as of each item's {field}"
EXPIRED_ITEM = "expired"
EXPIRED = "{freshness} (expired: not the current value)"

# Names of a date that is no event's, and so says when the data was true.
AS_OF_NAMES = ("date", "as_of", "asOf", "as_of_date", "as of")
