"""An amount times a count or a rate: three nights, 10% off, another currency, the worth of a holding."""

from collections.abc import Iterator
from decimal import Decimal
from functools import reduce
from itertools import combinations, product

from speakable.checking.binding.candidate import Candidate, plus, times
from speakable.checking.binding.case import Case
from speakable.checking.binding.ranking import may_be_in
from speakable.checking.derived.operands import Operands
from speakable.checking.derived.operations import difference, products, quotient, total
from speakable.checking.derived.scopes import scopes
from speakable.checking.index.sheet import Column, Rows
from speakable.checking.text.claims import CONTEXT, OWN, SENTENCE
from speakable.language.concepts import NOT_ADDITIVE

MONTHS_IN_A_YEAR = Candidate(Decimal(12), "mo")

_CUES = ("SUM", "PRODUCT", "IF", "GAP", "amount", "profit", "loss", "yearly", "UP", "DOWN")
_NO_PRODUCTS = NOT_ADDITIVE | {"rate", "rate gap", "multiple"}
_FACTOR_KINDS = ("rate", "count", "duration", "months", None)
_HOLDINGS = frozenset({"quantity", "volume", "seat", "nightly", "stock", "balance"})
_MOST_AMOUNTS, _MOST_FACTORS = 12, 8


def multiplied(case: Case, operands: Operands) -> Iterator[Candidate | None]:
    """An amount times a count or a rate that was said, or times the quantity in its own record."""
    claim = case.claim
    if case.kind in _NO_PRODUCTS:
        return
    own = operands.stated + (operands.supposed if case.is_telling or claim.sentence.is_row else [])
    cued = claim.weight(*_CUES) >= (CONTEXT if case.is_telling else OWN)
    factors = _factors(case, operands, own, cued)
    amounts = _amounts(case, operands, own) if factors or claim.near("yearly") else []
    extras = operands.in_record if factors and case.is_telling and claim.near("SUM", "WITH") else []
    for amount, factor in product(amounts, factors):
        for found in () if _is_same(amount, factor) or amount.value == 1 else products(amount, factor):
            yield found
            # three nights and a fee
            yield from (total([found, extra]) for extra in extras if extra.column is not amount.column)
    if case.kind == "money":
        yield from _exchanged(case, operands, own + case.users)
    if claim.near("yearly"):
        yield from (found for amount in amounts for found in products(amount, MONTHS_IN_A_YEAR))
    for column in operands.topics if cued else ():
        yield from _holdings(case, column)


def _is_same(amount: Candidate, factor: Candidate) -> bool:
    return amount is factor or (amount.column is not None and amount.column is factor.column)


def _amounts(case: Case, operands: Operands, own: list[Candidate]) -> list[Candidate]:
    values = own + operands.values_of(operands.topics) + operands.earlier[:4] + case.users
    amounts = operands.amounts(values)[:_MOST_AMOUNTS]
    if case.is_telling and case.claim.weight("SUM", "WITH") >= SENTENCE:  # (rate + insurance) × 3 days
        amounts += filter(
            None, map(total, (operands.amounts(operands.stated), *combinations(operands.in_record[:4], 2)))
        )
    return amounts


def _factors(case: Case, operands: Operands, own: list[Candidate], cued: bool) -> list[Candidate]:
    if cued or case.is_telling:
        any_rate = cued and case.is_telling
        columns = [
            option.column
            for option in case.any_unit
            if (option.worded >= SENTENCE or (any_rate and option.column.kind == "rate"))
            and option.column.kind in _FACTOR_KINDS
        ]
        values = own + case.users + operands.earlier[:4] + operands.values_of(columns[:3])
    else:
        values = [value for value in own if is_given(case, value)]
    values = [v for v in values if v.kind in (None, "count") or v.kind not in (case.kind, *NOT_ADDITIVE)]
    # One changes nothing, but one year is twelve months.
    return [value for value in values[:_MOST_FACTORS] if value.value and (value.value != 1 or value.unit == "yr")]


def is_given(case: Case, value: Candidate) -> bool:
    """Whether a number is the user's, or stands in the table's header: such a one is there to be multiplied by."""
    return value.is_users or (value.token is not None and value.token not in case.claim.sentence.tokens)


def _exchanged(case: Case, operands: Operands, said: list[Candidate]) -> Iterator[Candidate | None]:
    """An amount in another currency, at a rate in focus."""
    for amount in said:
        if amount.kind != "money" or not amount.unit or may_be_in(case.mention, amount.unit):
            continue
        columns = [o.column for o in case.any_unit[:_MOST_AMOUNTS] if o.column.kind in ("money", "rate", None)]
        for rate in operands.values_of(column for column in columns if column.dimension != "rate"):
            for found in filter(None, (next(products(amount, rate)), quotient(amount, rate)) if rate.value else ()):
                found.unit = case.mention.unit
                yield found


def _holdings(case: Case, price: Column) -> Iterator[Candidate | None]:
    """Price times quantity, for one record or summed over several; and the gain of one price over another."""
    sheet = price.sheet
    if sheet.table:
        return
    quantities = [c for c in sheet.numbers if not c.dimension and not c.tags.isdisjoint(_HOLDINGS)][:2]
    gains = quantities and case.claim.near("GAP", "UP", "DOWN", "profit", "loss")
    prices = (
        [c for c in sheet.numbers if c is not price and (c.unit, c.hint) == (price.unit, price.hint)] if gains else []
    )
    for quantity in quantities:
        for rows in scopes(case, sheet, "sum") if quantity is not price else ():
            worth = _worth(price, quantity, rows)
            yield worth
            for other in prices[:3]:
                if worth and (base := _worth(other, quantity, rows)):
                    yield difference(worth, base, not other.tags.isdisjoint(("MEAN", "buy", "PREVIOUS")))


def _worth(price: Column, quantity: Column, rows: Rows) -> Candidate | None:
    filled = [row for row in price.within(rows) if quantity.values[row] is not None]
    if len(filled) == 1:
        return next(products(Candidate.stored(price, filled[0]), Candidate.stored(quantity, filled[0])))
    if not filled:
        return None
    value = reduce(plus, (times(price.values[row], quantity.values[row]) for row in filled))
    return Candidate(value, price.unit, price, formula=f"sum of price × quantity over {len(filled):,} records")
