"""What a price may be multiplied by: the guests, nights, pieces and ways that are said, stored or implied."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import chain, islice
from typing import Literal, NamedTuple

from speakable.checking.expressions import statistics
from speakable.checking.expressions.bills.order import Heard, Order, as_nouns
from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.spans import is_of_one_thing, spans_for
from speakable.checking.facts.fields import LARGEST_COUNT, Field
from speakable.checking.facts.records import Record
from speakable.checking.text.claims import Claim
from speakable.checking.text.sentence import Sentence
from speakable.checking.text.tokens import Token
from speakable.checking.words.tables import Tags
from speakable.language.concepts import COUNTED_BY, HEADS, TIMES
from speakable.values.units import convert, dimension

Slot = Literal["heads", "times", "things", "trips"]

_IMPLIED: list[tuple[str, int, Slot, str]] = [  # a word, and the count that goes without saying
    ("roundtrip", 2, "trips", "oneway"),
    ("oneway", 2, "trips", "oneway"),
    ("yearly", 12, "times", "monthly"),
]
_NO_QUANTITIES = ("remaining", "stock", "limit", "capacity", "MAX", "MIN")
_USUAL = 31
_MOST_SAID, _FEW = 30, 6
_WORDS = 3  # on one side of a number, that may say what it is of


class Count(NamedTuple):
    expression: Expression
    slot: Slot
    nouns: Tags
    features: Features
    records: frozenset[Record] = frozenset()  # that it counts, as the 5 of "5 boxes of grout" does
    place: tuple[str, int] | None = None  # the sentence that says it, and where in it


def counts_of(order: Order) -> list[Count]:
    said = chain.from_iterable(_said(heard, order.inquiry.claim.token) for heard in order.heard)
    return [*islice(said, _MOST_SAID), *_stored(order), *_of_lists(order), *_of_spans(order)]


def of_quantity(field: Field) -> Features:
    return {
        "count: a measure": field.kind not in (None, "duration", "months"),
        "count: named a quantity": not field.wording.tags.isdisjoint(("quantity", "count", *HEADS, *TIMES)),
        "count: a limit or a remainder": not field.wording.all_tags.isdisjoint(_NO_QUANTITIES),
    }


def _said(heard: Heard, total: Token) -> Iterator[Count]:
    sentence, where = heard.sentence, {f"count: in {heard.where}": 1.0}
    places = (place for place, token in enumerate(sentence.tokens) if token is not total)
    found = [count for place in places if (count := _at(heard, place))]
    yield from (count._replace(features=count.features | where) for count in found)
    if len(heads := [count.expression.value for count in found if count.slot == "heads"]) > 1:
        # Two adults and a child are three guests.
        yield _count(_constant(sum(heads)), HEADS, frozenset({"people"}), {"count: all of them": 1.0})
    for cue, size, slot, noun in _IMPLIED:
        if any(cue in token.tags for token in sentence.tokens):
            yield Count(_constant(size), slot, frozenset({noun}), where | {f"count: implied by {cue}": 1.0})


def _at(heard: Heard, place: int) -> Count | None:
    sentence, token = heard.sentence, heard.sentence.tokens[place]
    if (said := _value_of(token, sentence)) is None:
        return None
    near, own = _words_by(sentence, place), token.tags.union(COUNTED_BY.get(said.unit, ()))
    is_bare = token.mention is not None and said.unit is None
    features: Features = {
        "count: may be a date": bool(token.mention and token.mention.other),
        "count: a label": is_bare and not Claim(sentence, place, []).counted,
        "count: a limit or a remainder": any(not each.tags.isdisjoint(_NO_QUANTITIES) for each in near),
    }
    noun, nouns = (own.union(*(each.tags for each in words)) for words in (near[:1], near))
    named = (records for hit, records in heard.names if any(hit.start <= each.start < hit.end for each in near))
    count = _count(said, noun, as_nouns(nouns), features)
    return count._replace(records=frozenset().union(*named), place=(sentence.text, token.start))


def _value_of(token: Token, sentence: Sentence) -> Expression | None:
    if (said := token.mention) is None:
        words = sentence.grammar.COUNT_WORDS.items()
        return next((_constant(size) for word, size in words if word == token.text or "=" + word in token.roots), None)
    if (
        said.kind != "quantity"
        or said.hedge
        or dimension(said.unit) in ("money", "rate")
        or not 0 < said.value < LARGEST_COUNT
    ):
        return None
    if said.unit == "yr":  # few prices are by the year
        return Expression(convert(said.value, "yr", "mo"), "mo", "constant")
    return Expression(said.value, said.unit, "constant")


def _words_by(sentence: Sentence, place: int) -> list[Token]:
    """Those of a number's phrase, the nearest first: after it in English and before it in Korean, if it has any."""
    tokens, sides = sentence.tokens, []
    for side in (tokens[:place][::-1], tokens[place + 1 :]):
        stop = next((far for far, t in enumerate(side) if t.mention or t.clause != tokens[place].clause), len(side))
        sides.append([token for token in side[:stop] if token.roots][:_WORDS])
    own, other = sides if sentence.grammar.MARKER_FOLLOWS else sides[::-1]
    return own or other


def _stored(order: Order) -> Iterator[Count]:
    for own in order.fields:
        if own.may_count and own.shape.size == 1 and not _is_in_a_table(own, order.fields):
            tags = own.wording.tags.union(COUNTED_BY.get(own.unit, ()))
            features = {"count: an argument" if own.is_argument else "count: stored": 1.0} | of_quantity(own)
            yield from (_count(Expression.of_cell(own, each), tags, as_nouns(tags), features) for each in own.records())


def _is_in_a_table(field: Field, fields: list[Field]) -> bool:
    """As 21.40 is in {"fares": {"adult": 21.4, "car": 58}}."""
    around = field.keys[:-1]
    sizes = [own.high for own in fields if own.shape is field.shape and own.keys[:-1] == around]
    return bool(around) and not field.is_argument and len(sizes) > 1 and max(sizes) > _USUAL


def _of_lists(order: Order) -> Iterator[Count]:
    for shape, scopes in order.operands.lists:
        tags = order.inquiry.index.tags_of(shape)
        for scope in scopes[:2]:
            if (counted := statistics.count(scope)) and 1 < counted.value <= _FEW:
                count = _count(counted, tags, as_nouns(tags), {f"count: of a list, {scope.how}": 1.0})
                yield count._replace(slot="trips") if "leg" in tags else count


def _of_spans(order: Order) -> Iterator[Count]:
    for span in spans_for(order.inquiry.mention, order.operands, order.inquiry.scene.now)[:_FEW]:
        each = span.expression
        if is_of_one_thing(span) and "clock" not in (end.origin for end in each.operands):
            tags = frozenset(COUNTED_BY.get(each.unit, ()))
            yield _count(each, tags, tags, {f"count: a span in {each.operation}": 1.0})


def _count(expression: Expression, tags: Tags, nouns: Tags, features: Features) -> Count:
    size = Fraction(expression.value)
    of_size = {
        "count: 1": size == 1,
        "count: not whole": size.denominator > 1,
        "count: large": size > _USUAL,
        "count: very large": size > _USUAL**2,
    }
    return Count(
        expression, "times" if tags & TIMES else "heads" if tags & HEADS else "things", nouns, features | of_size
    )


def _constant(value: int | Decimal) -> Expression:
    return Expression(Decimal(value), None, "constant")
