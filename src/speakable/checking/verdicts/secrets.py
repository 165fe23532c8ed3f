"""Values that must not be said, in any spelling."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from speakable.checking.expressions.fitting import Conversion, fits, into, window
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.records import Record, Source
from speakable.checking.focus.fields import match
from speakable.checking.readings.reading import Reading
from speakable.checking.words.tables import NAMING_CUES
from speakable.values.exact import exact
from speakable.values.mention import BOUNDS, Mention

_SHORTEST = 4  # a shorter spelling could be anything
_NAMED = 0.7  # the least weight of a word for a hidden field
_CLEARER = 0.4  # by how much better the words must fit it than any other
_CLOSE = Decimal("0.01")  # a bound within this share of a hidden value gives it away
_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


def gives_away(inquiry: Inquiry, passed_as: Reading | None) -> bool:
    """Whether a number is a hidden value, and nothing speakable has that same value.

    One that fails gives it away if it is near. So does a bound, a range or a calculation that passes, if it is close.
    """
    said = inquiry.claim.mention
    if said.when or said.kind == "unreadable":
        return False
    if passed_as is None:
        return _is_hidden(inquiry, replace(said, hedge="about" if said.hedge else None, scaled=False))
    expression = passed_as.expression
    is_own_value = passed_as.mention.hedge not in (*BOUNDS, "band") or "exact" in passed_as.features
    is_loose = passed_as.mention.hedge is not None and "exact" not in passed_as.features  # "roughly" the floor price
    if expression and not is_loose and not expression.formula:
        is_echo = expression.origin == "argument" or (expression.field and expression.field.is_aside)
        if not is_echo:
            return False
    if inquiry.claim.digits < 2 or (expression and expression.formula and inquiry.claim.digits < 3 and is_own_value):
        return False
    if is_own_value and not inquiry.claim.link:
        return _is_hidden(inquiry, replace(said, hedge=None, scaled=False))
    place = Decimal(1).scaleb(int(said.value.normalize().as_tuple().exponent))
    close = replace(said, hedge=None, scaled=False, step=max(said.step, 2 * min(abs(said.value) * _CLOSE, place)))
    same = replace(close, step=min(said.step, Decimal(1)))  # another record's is given away only by its own digits
    return _is_hidden(inquiry, close, expression.record if expression else None) or _is_hidden(inquiry, same)


def _is_hidden(inquiry: Inquiry, mention: Mention, of: Record | None = None) -> bool:
    """With `of`, the other records of its list don't count."""
    low, high = window(mention)
    for field in inquiry.index.hidden:
        found = into(mention, field) if field.kind != MOMENT else ()
        for conversion in (*found, Conversion("stored", 1 / field.scale)) if found else ():
            near = field.between(low / conversion.ratio, high / conversion.ratio)
            own = (record for record in near if of is None or record is of or record.sheet is not of.sheet)
            if any(fits(mention, conversion.of(field.value(record))) for record in own):
                return True
    return False


def names_a_secret(inquiry: Inquiry, *, loosely: bool) -> bool:
    """Whether the words name a hidden field more clearly than any other, whatever value they give it.

    `loosely` lets "the lowest" stand for a floor price, which is safe only for a number that has failed already.
    """
    words = {tag: weight for tag, weight in inquiry.claim.words.items() if loosely or tag not in NAMING_CUES}
    floor = max(_NAMED, _CLEARER + max((inquiry.match(field).total for field in inquiry.fields), default=0.0))
    return any(_can_be(inquiry, field) and match(field.wording, words).total >= floor for field in inquiry.index.hidden)


def _can_be(inquiry: Inquiry, field: Field) -> bool:
    return field.kind != MOMENT and inquiry.can_be(field)


class Spellings:
    """Hidden values as they are stored, for the places where no number is read: code, links, ids, words."""

    def __init__(self) -> None:
        self._numbers: dict[str, set[Source]] = {}
        self._texts: dict[str, dict[str, set[Source]]] = {}  # by their first letters

    def __bool__(self) -> bool:
        return bool(self._numbers or self._texts)

    def add(self, source: Source) -> None:
        for holder, secret in self._places(source):
            holder.setdefault(secret, set()).add(source)

    def remove(self, source: Source) -> None:
        for holder, secret in self._places(source):
            holder[secret].discard(source)
            if not holder[secret]:
                del holder[secret]

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        for found in _NUMBER.finditer(text):
            if found[0].replace(",", "") in self._numbers:
                yield found.span()
        for start in range(len(text)) if self._texts else ():
            for secret in self._texts.get(text[start : start + _SHORTEST], ()):
                if text.startswith(secret, start):
                    yield start, start + len(secret)

    def _places(self, source: Source) -> Iterator[tuple[dict[str, set[Source]], str]]:
        secrets = {secret.strip() for secret in source.secrets if len(secret.strip()) >= _SHORTEST}
        yield from ((self._numbers, n) for n in {s.replace(",", "") for s in secrets if exact(s) is not None})
        for secret in secrets:
            if exact(secret) is None and any(map(str.isdigit, secret)):
                yield self._texts.setdefault(secret[:_SHORTEST], {}), secret
