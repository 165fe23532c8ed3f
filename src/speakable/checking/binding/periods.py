"""Words that pick out records by time or by place in a list: a date, "the third day", "the next day"."""

from datetime import datetime

from speakable.checking.binding.moments import is_vague, readings, rows_at, rows_between
from speakable.checking.binding.selectors import Selector
from speakable.checking.index.sheet import Sheet
from speakable.checking.text.tokens import ORDINALS, Token, any_tagged, following, preceding
from speakable.checking.words import NO_TAGS, Tags
from speakable.values.mention import Mention, When

_LAST_PLACE = 99
_RANKINGS = frozenset({"MAX", "MIN", "MOST", "EXTREME", "UP", "DOWN"})  # "second highest" is no place in the data
_PLACING = ORDINALS | {"DAY"}


def from_moments(tokens: list[Token], sheets: list[Sheet], now: datetime | None) -> list[Selector]:
    dated = [sheet for sheet in sheets if sheet.moments and sheet.size > 1]
    selectors: list[Selector] = []
    for index, token in enumerate(tokens if dated else ()):
        mention = token.mention and (token.mention if token.mention.when else token.mention.other)
        if not mention or not mention.when:
            continue
        whens = readings(mention.when, now)
        rows = {sheet: found for sheet in dated if (found := _rows_on(sheet, mention, mention.when, whens))}
        if rows and not token.against:
            token.tags -= {"PREVIOUS"}  # "yesterday" is a row here, and no field
        start = selectors[-1].token if selectors else None
        if start and start.mention and start.mention.when and (mention.link == "range" or _joins(tokens, start, index)):
            starts = readings(start.mention.when, now)
            rows = selectors[-1].rows = {s: found for s in dated if (found := rows_between(s, starts, whens))}
        doubtful = is_vague(mention.when) or mention is not token.mention
        if rows or not doubtful:
            token.selector = _moment_selector(token, mention.when, rows, doubtful)
            selectors.append(token.selector)
    return selectors


def _moment_selector(token: Token, when: When, rows: dict[Sheet, set[int]], doubtful: bool) -> Selector:
    if when._replace(day_part=None) == When():  # "in the morning" narrows whichever day is in focus
        return Selector("group", token, token.start, rows)
    return Selector("time", token, token.start, rows, doubtful=doubtful)


def _rows_on(sheet: Sheet, mention: Mention, said: When, whens: list[When]) -> set[int]:
    """Fields as fine as what was said come first: "August" is that month's bill, not the one that falls due in it."""
    found = [(column, rows) for column in sheet.moments if (rows := rows_at(column, mention, whens))]
    alike = [rows for column, rows in found if _fineness(column.values[min(rows)]) == _fineness(said)]
    return set().union(*(alike or [rows for _, rows in found]))


def _fineness(when: When) -> tuple[bool, bool]:
    return when.month is not None, when.day is not None


def _joins(tokens: list[Token], start: Token, index: int) -> bool:
    """Whether only "through", and perhaps a comma, stands between `start` and the token at `index`."""
    before = preceding(tokens, index, 3)
    if len(before) < 2 or "THROUGH" not in before[-1].tags:
        return False
    return start is (before[0] if before[-2].text == "," else before[-2])


def from_ordinals(tokens: list[Token], sheets: list[Sheet], listed: list[Selector]) -> list[Selector]:
    """The "third day" of a series, or "두 번째 매물" of the data or of the answer's own list."""
    if all(_PLACING.isdisjoint(token.tags) for token in tokens):
        return []
    selectors = []
    for index, token in enumerate(tokens):
        place, noun, in_words = _place_at(tokens, index)
        if not 0 < place <= _LAST_PLACE or noun & _RANKINGS:
            continue
        rows = {}
        for sheet in sheets:
            if "DAY" in noun and (days := _days(sheet)):
                rows[sheet] = days[place - 1] if place <= len(days) else set()
            elif in_words and sheet.size > 1 and _means_a_record(noun, sheet):
                rows[sheet] = _nth_record(sheet, place, listed)
        if rows:
            token.selector = Selector("time" if "DAY" in noun else "name", token, token.start, rows)
            token.read_as(None)
            selectors.append(token.selector)
    return selectors


def _place_at(tokens: list[Token], index: int) -> tuple[int, Tags, bool]:
    """The place that a token gives (0 for none), the tags of its noun, and whether it is an ordinal in words."""
    token = tokens[index]
    mention = token.mention
    if mention and mention.kind == "quantity" and not mention.unit and index and "DAY" in tokens[index - 1].tags:
        return int(mention.value), tokens[index - 1].tags, False  # day 3
    if token.selector or token.tags.isdisjoint(ORDINALS):
        return 0, NO_TAGS, False
    noun = next((word.tags for word in following(tokens, index, 2) if word.is_word), NO_TAGS)
    return int(min(token.tags & ORDINALS)[1:]), noun | (token.tags & {"DAY"}), mention is None or mention.in_words


def _means_a_record(noun: Tags, sheet: Sheet) -> bool:
    """The second "one" or "listing" does, and so does a bare 두 번째*는*."""
    return "RECORD" in noun or not noun.isdisjoint(sheet.tags) or noun >= {"TOPIC", "STOP"}


def _nth_record(sheet: Sheet, place: int, listed: list[Selector]) -> set[int]:
    """The record at a place in the data, and the one at that place among those that the answer has named."""
    named = [selector.rows[sheet] for selector in listed if sheet in selector.rows][place - 1 : place]
    return set().union(*named, [place - 1] if place <= sheet.size else [])


def _days(sheet: Sheet, after: int = -1) -> list[set[int]]:
    """The rows of a series, day by day, past a place in it."""
    days: dict[tuple[int, int, int], set[int]] = {}
    if sheet.axis and sheet.timeline:
        for row in sheet.timeline[after + 1 :]:
            days.setdefault(sheet.axis.values[row][:3], set()).add(row)
    return list(days.values())


def from_next_day(tokens: list[Token], known: list[Selector]) -> list[Selector]:
    """The "next day" is the one after the last that was named."""
    selectors = []
    days = [selector for selector in known if selector.channel == "time" and selector.rows]
    for index, token in enumerate(tokens):
        if "DAY" not in token.tags or token.mention or not any_tagged(preceding(tokens, index + 1, 2), "NEXT"):
            continue
        earlier = [day for day in days if day.start < token.start or day.token not in tokens]
        if earlier and any((rows := _day_after(earlier[-1])).values()):
            token.selector = Selector("time", token, token.start, rows, doubtful=True)
            selectors.append(token.selector)
    return selectors


def _day_after(day: Selector) -> dict[Sheet, set[int]]:
    found = {}
    for sheet, rows in day.rows.items():
        if sheet.axis and (places := [sheet.places_in_time[row] for row in rows if row in sheet.places_in_time]):
            found[sheet] = next(iter(_days(sheet, after=max(places))), set())
    return found
