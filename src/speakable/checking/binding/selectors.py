"""Words that pick out records: a name, a group, a date, an ordinal."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from speakable.checking.binding.moments import is_vague, readings, rows_at, rows_between
from speakable.checking.index.names import Hit
from speakable.checking.index.sheet import Sheet, Texts
from speakable.checking.text.tokens import ORDINALS, STRONG, Token
from speakable.checking.words import INFLECTIONS, NO_TAGS, Tags, is_hangul, is_yes, label_parts
from speakable.language.concepts import GENERIC
from speakable.values.mention import When

# An alias is a name in a record that stands alone: the home team's name also stands for "home".
# A "maybe" widens the subject that other words chose, and is never the subject by itself.
Channel = Literal["name", "time", "group", "alias", "maybe"]


@dataclass(slots=True, eq=False)
class Selector:
    channel: Channel
    token: Token  # the last of its words
    start: int
    rows: dict[Sheet, set[int]] = field(default_factory=dict)
    values: dict[Texts, list[Any]] = field(default_factory=dict)
    alias: Tags = NO_TAGS
    doubtful: bool = False  # everyday words, or a "today" that may be only a manner of speech
    unknown: bool = False  # it names a record that the data lacks

    @property
    def is_rival(self) -> bool:
        """Whether it names what the subject is compared with."""
        return self.token.against == STRONG


def from_name(hit: Hit, tokens: list[Token]) -> Selector:
    last = tokens[hit.last]
    selector = Selector("alias", last, tokens[hit.first].start, doubtful=hit.ordinary)
    for texts, value, _ in hit.names:
        sheet = texts.sheet
        if sheet.parent is None:
            selector.alias |= frozenset().union(
                *label_parts(texts.keys[-2] if len(texts.keys) > 1 else "".join(texts.keys))
            )
        selector.rows.setdefault(sheet, set()).update(texts.rows[value])
        selector.values.setdefault(texts, []).append(value)
        if sheet.parent is not None:
            selector.channel = "group" if texts.kind == "group" and selector.channel != "name" else "name"
    if not hit.names:
        selector.channel, selector.unknown = "name", True
    if hit.partial:
        selector.channel = "maybe"
        return selector
    if selector.channel == "name":
        selector.doubtful = hit.ordinary and all(texts.kind != "name" for texts in selector.values)
        selector.rows = {
            sheet: rows
            for sheet, rows in selector.rows.items()
            if any(t.sheet is sheet and t.kind != "group" for t in selector.values)
        }
    if selector.channel != "group" and not hit.ordinary:
        for token in tokens[hit.first : hit.last + 1]:
            token.tags &= INFLECTIONS  # the words of a name say nothing about the field
    last.selector = selector
    return selector


def from_flags(tokens: list[Token], sheets: list[Sheet]) -> list[Selector]:
    """The records in which a yes-or-no field is yes, named by its concept in any language: 반품 for `returned`."""
    selectors = []
    for texts in [texts for sheet in sheets for texts in sheet.flags]:
        concepts = {tag for tag in texts.tags - GENERIC if tag.islower() and tag[0] != "="} | {
            tag for tag in texts.tags if is_hangul(tag[1:])
        }
        for token in [token for token in tokens if not token.selector and not concepts.isdisjoint(token.tags)]:
            values = [value for value in texts.rows if is_yes(value)]
            rows = {row for value in values for row in texts.rows[value]}
            token.selector = Selector("group", token, token.start, {texts.sheet: rows}, {texts: values}, doubtful=True)
            selectors.append(token.selector)
    return selectors


def from_moments(tokens: list[Token], sheets: list[Sheet], now: datetime | None) -> list[Selector]:
    dated = [sheet for sheet in sheets if sheet.moments and sheet.size > 1]
    selectors: list[Selector] = []
    for index, token in enumerate(tokens if dated else ()):
        mention = token.mention
        if mention and not mention.when and mention.other and mention.other.when:
            mention = mention.other
        if not mention or not mention.when:
            continue
        whens = readings(mention.when, now)
        in_any_day = (
            mention.when._replace(day_part=None) == When()
        )  # "in the morning" narrows whichever day is in focus
        selector = Selector(
            "group" if in_any_day else "time",
            token,
            token.start,
            doubtful=is_vague(mention.when) or mention is not token.mention,
        )
        for sheet in dated:
            by_column = {column: rows_at(column, mention, whens) for column in sheet.moments}
            # "August" is the bill of that month, and not the one that falls due in it.
            alike = [
                rows
                for column, rows in by_column.items()
                if rows and _parts(column.values[min(rows)])[1:] == _parts(mention.when)[1:]
            ]
            if rows := set().union(*alike) or set().union(*by_column.values()):
                selector.rows[sheet] = rows
        joined = (
            index > 1
            and selectors
            and selectors[-1].token is tokens[index - 2 - (tokens[index - 2].text == ",")]
            and "THROUGH" in tokens[index - 1].tags
        )
        start = selectors[-1].token.mention if selectors and (joined or mention.link == "range") else None
        if selector.rows and not token.against:
            token.tags -= {"PREVIOUS"}  # "yesterday" is a row here, and no field
        if start and start.when:
            spans = {sheet: rows_between(sheet, readings(start.when, now), whens) for sheet in dated}
            selector.rows = selectors[-1].rows = {sheet: rows for sheet, rows in spans.items() if rows}
        if selector.rows or not selector.doubtful:
            selector.doubtful = selector.doubtful and not in_any_day
            token.selector = selector
            selectors.append(selector)
    return selectors


def _parts(when: When) -> list[bool]:
    return [part is not None for part in when[:3]]


def from_ordinals(tokens: list[Token], sheets: list[Sheet], listed: list[Selector]) -> list[Selector]:
    """ "The third day" of a series, or "두 번째 매물" of the data or of the answer's own list."""
    selectors = []
    for index, token in enumerate(tokens):
        mention = token.mention
        if mention and mention.kind == "quantity" and not mention.unit and index and "DAY" in tokens[index - 1].tags:
            place, noun, is_ordinal = int(mention.value), tokens[index - 1].tags, False
        elif not token.tags.isdisjoint(ORDINALS) and not token.selector:
            place, is_ordinal = int(min(token.tags & ORDINALS)[1:]), mention is None or mention.in_words
            noun = next((t.tags for t in tokens[index + 1 : index + 3] if t.is_word), NO_TAGS) | (token.tags & {"DAY"})
        else:
            continue
        if not 0 < place < 100 or noun & {"MAX", "MIN", "MOST", "EXTREME", "UP", "DOWN"}:
            continue
        selector = Selector("time" if "DAY" in noun else "name", token, token.start)
        for sheet in sheets:
            if "DAY" in noun and sheet.axis and sheet.timeline:
                values = sheet.axis.values
                days = list(dict.fromkeys(values[row][:3] for row in sheet.timeline))[place - 1 : place]
                selector.rows[sheet] = {row for row in sheet.timeline if values[row][:3] in days}
            elif (
                is_ordinal
                and sheet.size > 1
                and (noun & ({"RECORD"} | sheet.tags) or ("TOPIC" in noun and "STOP" in noun))
            ):
                own = [s.rows[sheet] for s in listed if sheet in s.rows][place - 1 : place]
                selector.rows[sheet] = set().union(*own, [place - 1] if place <= sheet.size else [])
        if selector.rows:
            token.selector, token.mention = selector, None
            selectors.append(selector)
    return selectors


def from_next_day(tokens: list[Token], known: list[Selector]) -> list[Selector]:
    """ "The next day" is the one after the last that was named."""
    selectors = []
    for index, token in enumerate(tokens):
        if (
            "DAY" in token.tags
            and not token.mention
            and any("NEXT" in own.tags for own in tokens[max(index - 1, 0) : index + 1])
        ):
            days = [
                s for s in known if s.channel == "time" and s.rows and (s.start < token.start or s.token not in tokens)
            ]
            selector = Selector("time", token, token.start, doubtful=True)
            for sheet, rows in days[-1].rows.items() if days else ():
                if (
                    sheet.axis
                    and sheet.timeline
                    and (places := [sheet.places_in_time[r] for r in rows if r in sheet.places_in_time])
                ):
                    later = sheet.timeline[max(places) + 1 :]
                    selector.rows[sheet] = {
                        row for row in later if sheet.axis.values[row][:3] == sheet.axis.values[later[0]][:3]
                    }
            if any(selector.rows.values()):
                token.selector = selector
                selectors.append(selector)
    return selectors
