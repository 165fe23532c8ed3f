"""How a display is put together in English."""

ABOUT = "about {}"
AS_OF = "as of {}"
DEPOSIT_AND_RENT = "{} deposit, {} a month"

MONEY_GROUPS = ()
BARE_MONEY = None
SYMBOL_FIRST = True

UNIT_GAP = " "
TIGHT_UNITS = "%|°C|°F|°|x"
SINGULARS = {"inches": "inch"}

# A basis that holds the key is named in the display itself.
BASES = {"distance": {"walk": "{} on foot", "straight": "{} in a straight line", "driv": "{} by road"}}

RANK = "{}th"
RANK_BY_ENDING = {"11": "{}th", "12": "{}th", "13": "{}th", "1": "{}st", "2": "{}nd", "3": "{}rd"}

DATES = {
    "ymd": "{month_name} {day}, {year}", "md": "{month_name} {day}", "ym": "{month_name} {year}",
    "y": "{year}", "m": "{month_name}", "d": "the {nth}",
}  # fmt: skip
WITH_WEEKDAY = "{weekday}, {date}"
WITH_TIME = "{date} at {time}"
ON_THE_HOUR = TIME = "{hour}:{minute:02} {half}"
HALVES = ("AM", "PM")
MIDNIGHT_HOUR = 12

PARTICLES = ()

# The dot of the first kind never ends a sentence; that of the second does only before a capital letter.
LEADING_ABBREVIATIONS = (
    "mr|mrs|ms|dr|prof|st|mt|vs|approx|sq|fl|e.g|i.e|cf|ca|est|avg|incl|excl|u.s|u.k|apt|ste|fig|p|pp"
)
TRAILING_ABBREVIATIONS = """
    jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec|mon|tue|tues|wed|thu|thur|thurs|fri|sat|sun|a.m|p.m|
    ft|in|mi|oz|lb|lbs|min|max|hr|hrs|sec|mo|yr|no|etc|inc|ltd|co|corp|jr|sr|ave|rd|blvd|ext|tel|sq.ft
"""
