"""Words that pick out records: a name or a group. Dates and ordinals are in periods.py."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from speakable.checking.index.names import Hit
from speakable.checking.index.sheet import Sheet, Texts
from speakable.checking.text.tokens import STRONG, Token
from speakable.checking.words import INFLECTIONS, NO_TAGS, Tags, is_hangul, is_yes, label_parts
from speakable.language.concepts import GENERIC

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
    selector = Selector("alias", last, tokens[hit.first].start, {}, {}, doubtful=hit.ordinary)
    for texts, value, _ in hit.names:
        _add_value(selector, texts, value)
    if not hit.names:
        selector.channel, selector.unknown = "name", True
    if hit.partial:
        selector.channel = "maybe"
        return selector
    if selector.channel == "name":  # a word that is both a name and a group is the name
        selector.doubtful = hit.ordinary and all(texts.kind != "name" for texts in selector.values)
        named = {texts.sheet for texts in selector.values if texts.kind != "group"}
        selector.rows = {sheet: rows for sheet, rows in selector.rows.items() if sheet in named}
    if selector.channel != "group" and not hit.ordinary:
        for token in tokens[hit.first : hit.last + 1]:
            token.tags &= INFLECTIONS  # the words of a name say nothing about the field
    last.selector = selector
    return selector


def _add_value(selector: Selector, texts: Texts, value: Any) -> None:
    selector.rows.setdefault(texts.sheet, set()).update(texts.rows[value])
    selector.values.setdefault(texts, []).append(value)
    if texts.sheet.parent is None:
        owner = texts.keys[-2] if len(texts.keys) > 1 else "".join(texts.keys)  # the "home" of home.name
        selector.alias = selector.alias.union(*label_parts(owner))
    else:
        selector.channel = "group" if texts.kind == "group" and selector.channel != "name" else "name"


def from_flags(tokens: list[Token], sheets: list[Sheet]) -> list[Selector]:
    """The records in which a yes-or-no field is yes, named by its concept in any language: 반품 for `returned`."""
    selectors = []
    for texts in [texts for sheet in sheets for texts in sheet.flags]:
        concepts = _concepts(texts.tags)
        for token in [token for token in tokens if not token.selector and not concepts.isdisjoint(token.tags)]:
            values = [value for value in texts.rows if is_yes(value)]
            rows = {row for value in values for row in texts.rows[value]}
            token.selector = Selector("group", token, token.start, {texts.sheet: rows}, {texts: values}, doubtful=True)
            selectors.append(token.selector)
    return selectors


@lru_cache(maxsize=1 << 10)
def _concepts(tags: Tags) -> Tags:
    """A name's particular concepts, and its Korean spellings, which the index of names can't find inflected."""
    return frozenset(tag for tag in tags - GENERIC if (tag.islower() and tag[0] != "=") or is_hangul(tag[1:]))
