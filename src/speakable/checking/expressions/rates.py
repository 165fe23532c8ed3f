"""A rate on another base than it is stored on: $12 a kilogram is $1.20 per 100 g."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from speakable.checking.expressions.expression import Expression
from speakable.checking.facts.fields import Field
from speakable.checking.text.claims import Claim
from speakable.checking.text.tokens import Token
from speakable.checking.words.labels import key_words, place_of_per
from speakable.language import display, read, unit_named
from speakable.values.units import dimension, factor

_MEASURES = ("mass", "volume", "area", "distance")


class Base(NamedTuple):
    size: Fraction
    unit: str | None  # None for things that are counted


def rebased(each: Expression, claim: Claim) -> Expression | None:
    """A cell whose key says what it is per, on the base that a claim is said per."""
    times = _times(each.field, claim) if each.field and not each.formula else 1
    if times == 1:
        return None
    formula = f"{{0}} × {display(times, None, locale=claim.sentence.locale)}"
    value = Fraction(each.value) * times
    return Expression(value, each.unit, "worked", operation="for one", formula=formula, operands=(each,))


def is_per_another_measure(field: Field, claim: Claim) -> bool:
    """A price for a kilogram is not that of a pound. Another period is a matter of basis."""
    stored = _base_of_key(field.keys[-1]) if field.keys else None
    return stored is not None and dimension(stored.unit) in _MEASURES and _times(field, claim) != 1


def _times(field: Field, claim: Claim) -> Fraction:
    stored = _base_of_key(field.keys[-1]) if field.keys else None
    said = base_of(claim) if stored else None
    rate = factor(said.unit or "", stored.unit or "") if stored and said else None
    return said.size * rate / stored.size if stored and said and rate else Fraction(1)


@lru_cache(maxsize=1 << 12)
def _base_of_key(key: str) -> Base | None:
    words = key_words(key)
    per = place_of_per(words)
    return None if per is None else _base(words[per + 1 :])


def base_of(claim: Claim) -> Base | None:
    """What a claim is said per."""
    tokens, place = claim.sentence.tokens, claim.index
    after, before = tokens[place + 1 : place + 4], tokens[max(place - 2, 0) : place]
    after = after[1:] if len(after) > 2 and after[1].text == "/" else after  # 5:12 min/km
    if len(after) > 1 and not after[0].tags.isdisjoint(("PER", "ONE")):
        return _base_of_tokens(after[1:])
    is_marked = claim.sentence.grammar.MARKER_FOLLOWS and len(before) == 2 and "PER" in before[1].tags
    return _base_of_tokens(before[:1]) if is_marked else None


def _base_of_tokens(tokens: list[Token]) -> Base | None:
    if said := tokens[0].mention:
        return Base(Fraction(said.value), said.unit if dimension(said.unit) else None) if said.value > 0 else None
    return _base(tuple(token.text for token in tokens))


def _base(words: tuple[str, ...]) -> Base | None:
    """Of "kg", "100 g", "1 k tokens" and "million tokens"."""
    size, rest = (words[0], words[1:]) if words[0].isdecimal() else ("1", words)
    if rest and (named := unit_named(rest[0])):
        return Base(Fraction(size), named[0]) if int(size) else None
    counted = read(f"${size}{' ' * (len(rest[0]) > 1)}{rest[0]}" if rest else size)
    return Base(Fraction(counted[0].value), None) if counted and counted[0].value else None
