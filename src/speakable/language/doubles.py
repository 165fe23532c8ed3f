"""Numbers that may be moments as well. Each gets that second reading, and the data settles which is meant."""

from speakable.language.lexicon import Lexicon
from speakable.language.moments import moment
from speakable.values.mention import Mention, When


def add_moment_reading(text: str, mention: Mention, previous: Mention | None, words: Lexicon) -> None:
    if mention.other or mention.kind != "quantity" or mention.step != 1 or not 0 < mention.value < 100:
        return
    number = int(mention.value)
    if mention.link == "slash" and previous and not mention.unit and number <= 31 and previous.value in range(1, 13):
        when = When(month=int(previous.value), day=number)  # 4/10
        previous.other = moment(previous.start, previous.end, when)
    elif not mention.unit and number <= 12 and words.words("moments", "HOUR_LEADS").before(text, mention.start):
        when = When(hour=number, half_day_open=True)  # at 10
    elif mention.unit == "yr" and words.words("moments", "YEAR_ENDINGS").at(text, mention.end):
        when = When(year=number + (2000 if number < 50 else 1900))  # 23년식
    else:
        return
    mention.other = moment(mention.start, mention.end, when)
