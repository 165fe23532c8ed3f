"""The amounts that a bill may be made of, each with what speaks for its being in it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice, pairwise
from math import log
from typing import NamedTuple

from speakable.checking.expressions.bills.order import Order, as_nouns, tags_by
from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.records import Record, in_order
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.words.labels import label_tags
from speakable.checking.words.tables import NO_TAGS, Tags
from speakable.language.concepts import COUNTED_BY, CREDITS, EXTRAS, GENERIC, HEADS, NOT_CHARGES, TIMES

_MOST_RECORDS = 6
_SMALL = 12  # up to this, a whole number of no known kind is a count
_NEARER = 0.05
_SHARED = 2  # fees
_FAR = 300  # times
_PER_REACH = 8  # tokens


class Charge(NamedTuple):
    prices: list[Expression]  # one amount, or the cells of one field
    tags: Tags
    per: Tags  # what it is said to be for one of
    features: Features

    @property
    def part(self) -> str:
        """A tax may be on the items alone, and a credit comes off after it."""
        is_a_fee = self.prices[0].origin in ("prompt", "text") or not self.tags.isdisjoint(("fee", *EXTRAS))
        return "credit" if not self.tags.isdisjoint(CREDITS) else "fee" if is_a_fee else "item"


def charges(order: Order) -> list[Charge]:
    stated = list(_stated(order))
    sizes = {abs(float(each.prices[0].value)) for each in stated} | {order.inquiry.claim.size}
    stored = list(_stored(order, sizes))
    totals = [
        Charge(
            [each],
            frozenset({"SUM"}),
            NO_TAGS,
            features | {f"lookup: {each.operation}": 1.0, "lookup: not the first": bool(far)},
        )
        for far, (each, _, features) in enumerate(order.operands.looked_up[:_MOST_RECORDS])
        if abs(float(each.value)) not in sizes
    ]
    return [*stated, *stored, *totals, *_in_prose(order, sizes, stored)]


def _is_an_amount(claim: Claim, order: Order) -> bool:
    said = order.inquiry.mention.unit
    return claim.is_amount and bool(claim.size) and (not said or claim.mention.unit in (None, said))


def _stated(order: Order) -> Iterator[Charge]:
    """The amounts of the answer itself."""
    own, seen = order.inquiry.claim, set()
    amounts = [(each, each.claim) for each in order.stated if each.claim and each.kind != MOMENT]
    amounts = [(each, claim) for each, claim in amounts if _is_an_amount(claim, order) and claim.size != own.size]
    used = {abs(part.value) for each, _ in amounts for part in each.parts() if part is not each and part.kind != MOMENT}
    for each, claim in amounts:
        if (key := (claim.size, each.field, each.record)) not in seen:
            seen.add(key)
            sources = each.passage.claims if each.passage and not each.formula else ()
            sources = [claim, *(source for source in sources if source.size == claim.size)]
            tags, per = NO_TAGS.union(*map(tags_by, sources)), NO_TAGS.union(*map(_per, sources))
            if each.field and not each.formula:
                tags, per = tags | each.field.wording.all_tags, per | _per_of_field(each.field)
            features = {
                "stated": 1.0,
                "stated: in its sentence": claim.sentence is own.sentence,
                "stated: part of a subtotal": abs(each.value) in used,
                "stated: a limit": claim.is_limit,
                "stated: compared": claim.token.compared or bool(claim.is_gap),
                "stated: more than it": claim.size > own.size and tags.isdisjoint(CREDITS),
                "stated: one of many": log(len(amounts)) / 2,
            }
            yield Charge([replace(each, value=abs(claim.mention.value), passage=None)], tags, per, features)


def _in_prose(order: Order, sizes: set[float], stored: list[Charge]) -> Iterator[Charge]:
    """A policy's fees, and the amounts of the turns before."""
    seen = sizes | {abs(float(price.value)) for each in stored for price in each.prices}
    policy = (claim for passage, claim in order.prose if passage.origin == "prompt" and _is_an_amount(claim, order))
    shared = Counter(chain.from_iterable(map(_nouns, policy)))  # a word of several fees names none of them
    for passage, claim in order.prose:
        is_told = passage.origin in ("said", "user")
        if _is_an_amount(claim, order) and claim.size not in (seen if is_told else sizes):
            seen.add(claim.size)
            tags = tags_by(claim)
            features = {f"in prose: {passage.origin}": 1.0, "in prose: a limit": claim.is_limit}
            if is_told:
                features["said before: a total"] = claim.weight("SUM", "payment")
                features["said before: it is compared"] = order.inquiry.claim.is_gap
            else:
                own = _nouns(claim)
                nouns = frozenset(tag for tag in own if shared[tag] < _SHARED) or own
                features[f"in prose: named in {order.where(nouns)}"] = 1.0
                features["in prose: said before"] = claim.size in order.said_before
                features["in prose: on a condition"] = any("IF" in t.tags for t in claim.sentence.tokens)
                features["in prose: waived"] = order.is_denied(nouns)
                features["in prose: all is said to be in it"] = order.inquiry.claim.weight("IN_ALL", "COUNTING")
                features["in prose: a penalty"] = not tags.isdisjoint(("penalty", "overdue", "cancel", "delay"))
                features["in prose: for one"] = "PER" in tags
                features["in prose: others are stated"] = len(sizes) > 2
                features["in prose: more than it"] = claim.size > order.inquiry.claim.size
            yield Charge([Expression.of_prose(passage, claim, claim.mention)], tags, _per(claim), features)


def _nouns(claim: Claim) -> Tags:
    """Those that say what an amount is for, and not what it is counted by."""
    words = (token for weight, token in claim.weighed if weight >= NEAR and token.roots)
    return as_nouns(NO_TAGS.union(*(t.tags for t in words if t.tags.isdisjoint((*GENERIC, "fee", *HEADS, *TIMES)))))


def _per(claim: Claim) -> Tags:
    """The adult and the night of "€4 per adult per night", and of "1인 1박 4,000원"."""
    before, after = claim.clause_around
    if claim.sentence.grammar.MARKER_FOLLOWS:
        ones = [t for one, t in pairwise([claim.token, *before]) if "PER" in t.tags or "#1" in one.tags | t.tags]
        ones += [token for token in before if not token.tags.isdisjoint(TIMES)]
    else:
        ones = [token for mark, token in pairwise(after[:_PER_REACH]) if not mark.tags.isdisjoint(("PER", "ONE"))]
    units = (COUNTED_BY.get(token.mention.unit, ()) for token in ones if token.mention)
    return NO_TAGS.union(*(token.tags for token in ones), *units)


def _per_of_field(field: Field) -> Tags:
    tags = field.wording.all_tags
    return tags if "PER" in tags else tags & TIMES


def _stored(order: Order, sizes: set[float]) -> Iterator[Charge]:
    """One charge for each name of a field: a fare is the same thing, whichever search found it."""
    claim, alike = order.inquiry.claim, dict[object, list[Field]]()
    fields = [own for own in order.fields if _may_be_a_price(own, claim)]
    for field in fields:
        alike.setdefault((field.keys, field.unit), []).append(field)
    named = {field: _named(order, field, fields) for field in fields}
    stated = {each.field for each in order.stated if not each.formula}
    looked_up = {cell.field for each in order.operands.looked_up for cell in each.expression.operands}
    newest = {sheet.shape for source in islice(reversed(order.inquiry.index.sources), 1) for sheet in source.sheets}
    for same in alike.values():
        field, cells = same[0], _cells(order, same, sizes)
        if not cells:
            continue
        beside = [own for own in fields if own.shape is field.shape and own.keys[:-1] == field.keys[:-1]]
        kin = [own for own in fields if own.shape is field.shape and own.keys[-1:] == field.keys[-1:]]
        amounts, tags = [abs(float(cell.value)) for cell in cells], field.wording.tags
        is_in_a_table = len(field.keys) > 1 < len(beside)
        features = {
            "stored": 1.0,
            "stored: named": named[field],
            "stored: unnamed in a table of prices": not named[field] and is_in_a_table,
            "stored: one beside it is named better": max(named[own] for own in beside) > named[field] + _NEARER,
            "stored: another branch is named better": max(named[own] for own in kin) > named[field] + _NEARER,
            "stored: waived": order.is_denied(as_nouns(tags)),
            "stored: money": "money" in (field.kind, field.wording.hint),
            "stored: in a table of prices": is_in_a_table,
            "stored: for one": not field.wording.all_tags.isdisjoint(("PER", "unit", *TIMES)),
            "stored: written as a price": any(each % 1 or not each % 100 for each in amounts),
            "stored: a credit": not tags.isdisjoint(CREDITS),
            "stored: a fee": not tags.isdisjoint(("fee", *EXTRAS)),
            "stored: no charge": not tags.isdisjoint(NOT_CHARGES),
            "stored: said before": not order.said_before.isdisjoint(amounts),
            "stored: its field is stated": not stated.isdisjoint(same),
            "stored: one beside it is stated": not stated.isdisjoint(beside),
            "stored: others are stated": len(sizes) > 2,
            "stored: it is in a lookup": not looked_up.isdisjoint(same),
            "stored: its record is named": order.weight_of(cells[0].record),
            "stored: more than it": min(amounts) > claim.size,
            "stored: far less than it": min(amounts) * _FAR < claim.size,
            "stored: in an older result": all(own.shape not in newest for own in same),
            "stored: one of many": log(len(alike)) / 2,
        }
        yield Charge(cells, field.wording.all_tags, _per_of_field(field), features)


def _may_be_a_price(field: Field, claim: Claim) -> bool:
    kind = field.kind or field.wording.hint
    if field.is_argument or (field.kind and claim.mention.unit not in (None, field.unit)):
        return False
    has_cents = any(cell and cell != int(cell) for cell in next(reversed(field.columns.values()))[:_MOST_RECORDS])
    is_vague = not field.kind and (
        kind is None or not field.wording.all_tags.isdisjoint(("PER", *CREDITS, *HEADS, *TIMES))
    )
    is_vague = is_vague and "stock" not in field.wording.all_tags  # available_seats
    return kind == "money" or (is_vague and (field.high > _SMALL or has_cents))


def _named(order: Order, field: Field, fields: list[Field]) -> float:
    """How near the words are that set a field apart from those beside it: the "sleeper" of prices.sleeper."""
    alike = [own.keys for own in fields if own.shape is field.shape and len(own.keys) == len(field.keys)]
    weights = []
    for depth, key in enumerate(field.keys):
        others = [
            label_tags(keys[depth]) for keys in alike if keys[:depth] == field.keys[:depth] and keys[depth] != key
        ]
        if others or depth == len(field.keys) - 1:
            own = label_tags(key) - (frozenset.intersection(*others) if others else NO_TAGS)
            weights.append(
                max(order.weight(as_nouns(own) | {tag for tag in own if tag[0] == "#"}), order.as_value(key))
            )
    return sum(weights) / len(weights) if weights else 0.0


def _cells(order: Order, fields: list[Field], sizes: set[float]) -> list[Expression]:
    """Those of the records that are named, and of a short list, the nearest first."""
    found: dict[object, Expression] = {}
    for field in fields:
        named = order.named_in(field.shape)
        newest = next(reversed(field.columns)).records
        for record in (*sorted(named, key=in_order, reverse=True), *(newest if len(newest) <= _MOST_RECORDS else ())):
            if field.cell(record) and abs(float(field.value(record))) not in sizes:
                found.setdefault((field.value(record), _identity(record)), Expression.of_cell(field, record))
    return sorted(found.values(), key=lambda cell: -order.weight_of(cell.record))[:_MOST_RECORDS]


def _identity(record: Record) -> object:
    """One flight is in many itineraries."""
    return tuple(cells[record.row] for cells in record.sheet.identity[:1]) or record
