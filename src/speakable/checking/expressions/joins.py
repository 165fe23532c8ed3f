"""Totals over two results: an order's lines, each at the price that a catalogue has for its id."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import islice, product

from speakable.checking.expressions.expression import Expression, LookedUp
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import Field
from speakable.checking.facts.index import Index
from speakable.checking.facts.names import Name
from speakable.checking.facts.records import Record, in_order

_MOST_RESULTS, _MOST_LISTS, _MOST_LINES = 6, 6, 30
_MOST_ENTRIES = 40  # records with one id
_MOST_PRICES, _MOST_QUANTITIES = 3, 2  # fields
_NO_PRICES = frozenset({"capacity", "quantity", "count"})


def joined(inquiry: Inquiry) -> Iterator[LookedUp]:
    for lines, support in islice(_orders(inquiry), _MOST_LISTS):
        if entries := _entries(inquiry.index, lines):
            yield from _totals(inquiry, lines, entries, support)


def _orders(inquiry: Inquiry) -> Iterator[tuple[list[Record], float]]:
    """Of each shape of list, the one that is named or else the newest, with how surely it is meant."""
    sources = list(islice(reversed(inquiry.index.sources), _MOST_RESULTS))
    named = (shape for pull in inquiry.pulls[:3] for own in pull.pointer.by_shape for shape in own.children.values())
    newest = (sheet.shape for source in sources for sheet in source.sheets if sheet.shape.parent)
    for shape in dict.fromkeys((*named, *newest)) if len(sources) > 1 else ():
        focus = inquiry.focus_on(shape)
        records = focus.records or next((sheet.records[-1:] for sheet in reversed(shape.sheets)), ())
        if records and len(lines := max(records, key=in_order).siblings) <= _MOST_LINES:
            yield lines, focus.support


def _entries(index: Index, lines: list[Record]) -> list[Record] | None:
    """For each line, its record in the first catalogue that has them all."""
    sheet = lines[0].sheet
    for cells in sheet.cells.values():
        ids = [cells[line.row] for line in lines]
        if not all(type(each) in (str, int) for each in ids) or (len(lines) > 1 and len(set(ids)) == 1):
            continue
        for first in index.names.same_as(ids[0]):
            if first.channel[0].lineage[0] is sheet.shape.lineage[0] or not first.channel[0].parent:
                continue
            names = [[name for name in index.names.same_as(each) if name.channel == first.channel] for each in ids]
            found = [_entry(own[0], line) for own, line in zip(names, lines, strict=True) if own]
            if len(entries := list(filter(None, found))) == len(lines):
                return entries
    return None


def _entry(name: Name, line: Record) -> Record | None:
    """The newest of those that share the most with the line, such as its day. A category names no one record."""
    own = {str(cells[line.row]) for cells in line.sheet.cells.values()}

    def in_common(record: Record) -> int:
        values = (
            *(cells[record.row] for cells in record.sheet.cells.values()),
            *(record.sheet.source.arguments or {}).values(),
        )
        return len(own.intersection(map(str, values)))

    records = name.records[-_MOST_ENTRIES:]
    best = max(reversed(records), key=lambda record: (record.replaced is None, in_common(record)))
    return best if name.role == "id" or sum(each.sheet is best.sheet for each in records) == 1 else None


def _totals(inquiry: Inquiry, lines: list[Record], entries: list[Record], support: float) -> Iterator[LookedUp]:
    of_lines, of_entries = (
        [own for own in inquiry.index.fields_of(each[0]) if _is_of_the_deal(own) and None not in map(own.cell, each)]
        for each in (lines, entries)
    )
    prices = sorted(filter(_may_be_a_price, of_entries), key=inquiry.strength, reverse=True)[:_MOST_PRICES]
    counts = sorted((own for own in of_lines if own.may_count), key=lambda own: "quantity" not in own.wording.tags)
    is_counted = bool(counts) and counts[0].wording.hint == "count"
    quantities: list[Field | None] = [*counts[:_MOST_QUANTITIES], *([] if is_counted else [None])]
    for price, quantity in product(prices, quantities):
        old = [
            own for own in of_lines if own is not quantity and _may_be_a_price(own) and own.unit in (None, price.unit)
        ]
        old.sort(key=lambda own: "money" not in (own.kind, own.wording.hint))
        for before in (None, *old[:1]):
            if quantity or before or len(lines) > 1:
                features = {
                    "lookup: its order is named": support,
                    "lookup: another price is named better": inquiry.strength(prices[0]) - inquiry.strength(price),
                    f"lookup: {'a change' if before else 'a level'}, said as a gap": inquiry.claim.is_gap,
                    "lookup: a change": before is not None,
                }
                yield LookedUp(_total(lines, entries, price, quantity, before), price, features)


def _total(
    lines: list[Record], entries: list[Record], price: Field, quantity: Field | None, before: Field | None
) -> Expression:
    operands: list[Expression] = []
    terms, total = [], Fraction(0)
    for line, entry in zip(lines, entries, strict=True):
        term, size = f"{{{len(operands)}}}", Fraction(price.value(entry))
        operands.append(Expression.of_cell(price, entry))
        if before:
            term, size = f"({term} − {{{len(operands)}}})", size - Fraction(before.value(line))
            operands.append(Expression.of_cell(before, line))
        if quantity:
            term, size = f"{term} × {{{len(operands)}}}", size * Fraction(quantity.value(line))
            operands.append(Expression.of_cell(quantity, line))
        terms.append(term)
        total += size
    each = Expression(total, price.unit, "worked", price, entries[0], operation="joined")
    return replace(each, formula=" + ".join(terms), operands=tuple(operands))


def _is_of_the_deal(field: Field) -> bool:
    """What is in stock is neither ordered nor paid."""
    return not field.is_aside and (field.kind == "money" or field.wording.all_tags.isdisjoint(("stock", "remaining")))


def _may_be_a_price(field: Field) -> bool:
    kind = field.kind or field.wording.hint
    return kind == "money" or (
        kind in (None, "rate") and not field.unit and field.wording.all_tags.isdisjoint(_NO_PRICES)
    )
