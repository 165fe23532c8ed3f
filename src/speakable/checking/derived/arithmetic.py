"""Sums of several fields, products, and amounts per unit."""

from collections.abc import Iterator
from decimal import Decimal
from functools import reduce
from itertools import combinations, product

from speakable.checking.binding.candidate import Candidate, plus, times
from speakable.checking.binding.case import Case
from speakable.checking.binding.ranking import may_be_in, worded
from speakable.checking.derived.operations import difference, in_unit, products, quotient, total
from speakable.checking.derived.pairs import topics
from speakable.checking.derived.statistics import scopes, statistic
from speakable.checking.index.sheet import Column, Rows
from speakable.checking.text.claims import CONTEXT, NEAR, OWN, SENTENCE
from speakable.language import unit_named
from speakable.language.concepts import DEDUCTIONS, NOT_ADDITIVE
from speakable.values.units import dimension

_MONTHS = Candidate(Decimal(12), "mo")
_HOLDINGS = frozenset({"quantity", "volume", "seat", "nightly", "stock", "balance"})


def _is_amount(case: Case, value: Candidate) -> bool:
    """Whether a value measures what the claim does."""
    kind = dimension(case.mention.unit)
    if kind is None:
        if case.counted and value.column and not value.operands:
            return value.column in case.counted
        return (
            value.kind != "rate"
            and may_be_in(case.mention, value.unit)
            and not (case.mention.unit and dimension(value.unit))
        )
    said_otherwise = value.token and value.token.mention and dimension(value.token.mention.unit) != kind
    said_otherwise = said_otherwise or (value.is_users and abs(value.value) < 1000)
    return value.kind == kind or (
        value.kind is None
        and kind != "rate"
        and not said_otherwise
        and (value.column is None or _is_likeliest(case, value.column))
    )


def _is_likeliest(case: Case, column: Column) -> bool:
    """A field with no unit is an amount only where the words name it, or where no field is known to be one."""
    option = next((option for option in case.options if option.column is column), None)
    return option is not None and (option.worded >= NEAR or not any(other.column.dimension for other in case.ranked))


def _in_record(case: Case) -> list[Candidate]:
    """The amounts of the one record in focus, where they are few: its price, its fee, its deposit."""
    values = [
        value
        for option in case.ranked
        if case.is_of_one(option.column) and option.column.sheet.parent
        for value in case.subjects(option.column)
    ]
    values = [value for value in values if _is_amount(case, value) and value.value]
    return values if len(values) <= 5 else []


def sums(case: Case) -> Iterator[Candidate | None]:
    claim = case.claim
    hinted = claim.weight("SUM", "GAP", "net") >= CONTEXT or not claim.sentence.tags.isdisjoint(("IF", "discount"))
    if (
        not (claim.near("SUM", "GAP", "net") or ((hinted or len(case.stated()) > 1) and case.is_telling))
        or dimension(case.mention.unit) in NOT_ADDITIVE
    ):
        return
    said = [value for value in case.stated() if _is_amount(case, value)]
    earlier = [value for value in (*case.stated(earlier=True), *case.users()) if _is_amount(case, value)]
    listed = [value for value in claim.sentence.listed_before(claim.token) if _is_amount(case, value)]
    for terms in (
        said,
        [value for value in said if value.token and value.token.start < claim.token.start],
        listed,
        earlier,
        said + earlier,
    ):
        yield from _signed_totals(case, terms)
    for size in (2, 3):
        for terms in map(list, combinations((said + earlier)[:5], size)):
            yield from _signed_totals(case, terms)
    tags = dict.fromkeys(claim.sentence.words_for(claim.token), 1.0)
    named = [
        column
        for sheet in case.scene.sheets
        for column, score in worded(sheet, tags).items()
        if score >= OWN and column in sheet.numbers
    ]
    stored = [
        value
        for column in dict.fromkeys(named + topics(case)[:3])
        for value in case.subjects(column)
        if _is_amount(case, value)
    ]
    stored += (
        [value for value in _in_record(case) if not any(value.column is own.column for own in stored)]
        if case.is_telling
        else []
    )
    stored = [value for value in stored if not any(value.column is s.column and value.row == s.row for s in said)][:5]
    for size in (2, 3, 4) if claim.weight("SUM", "GAP", "net", "WITH") >= SENTENCE else ():
        for terms in map(list, combinations(said[:2] + stored, size)):
            if len({term.column for term in terms}) == size:  # some of one field's values would be a guess
                yield from _signed_totals(case, terms)


def _signed_totals(case: Case, terms: list[Candidate]) -> Iterator[Candidate | None]:
    """The plain total and, where some terms are discounts or the like, the total with those taken off."""
    if 1 < len(terms) <= 50:
        yield total(terms)
        taken = [any(s.column and not s.column.tags.isdisjoint(DEDUCTIONS) for s in term.sources()) for term in terms]
        totals = any(
            term.column and not term.operands and "SUM" in term.column.tags and "=subtotal" not in term.column.tags
            for term in terms
        )
        if (
            any(taken)
            and len(terms) <= 5
            and terms[0].kind != "rate"
            and (not totals or case.claim.weight("GAP", "WITH", "WITHOUT", "net") >= NEAR)
        ):
            for signs in product(*((1, -1) if own else (1,) for own in taken)):
                yield total(terms, signs) if -1 in signs and 1 in signs else None


def multiplied(case: Case) -> Iterator[Candidate | None]:
    """An amount times a count or a rate that was said, or times the quantity in its own record."""
    claim = case.claim
    if dimension(case.mention.unit) in ("rate", "rate gap", "multiple", *NOT_ADDITIVE):
        return
    own = case.stated() + (case.supposed() if case.is_telling or claim.sentence.is_row else [])
    earlier = case.stated(earlier=True)[:4]
    cued = claim.weight("SUM", "PRODUCT", "IF", "GAP", "amount", "profit", "loss", "yearly", "UP", "DOWN") >= (
        CONTEXT if case.is_telling else OWN
    )
    stored = [value for column in topics(case) for value in case.subjects(column)]
    amounts = [value for value in [*own, *stored, *earlier, *case.users()] if _is_amount(case, value)][:12]
    if case.is_telling and claim.weight("SUM", "WITH") >= SENTENCE:  # (rate + insurance) × 3 days
        parts = [value for value in case.stated() if _is_amount(case, value)]
        amounts += filter(None, (total(terms) for terms in (parts, *map(list, combinations(_in_record(case)[:4], 2)))))
    factors = [
        value
        for value in own
        if case.is_telling or cued or value.is_users or (value.token and value.token not in claim.sentence.tokens)
    ]
    if cued or case.is_telling:
        factors += [*case.users(), *earlier]
        columns = [
            o.column
            for o in case.any_unit
            if (o.worded >= SENTENCE or (o.column.kind == "rate" and case.is_telling and cued))
            and o.column.kind in ("rate", "count", "duration", "months", None)
        ]
        factors += [value for column in columns[:3] for value in case.subjects(column)]
    factors = [
        value
        for value in factors
        if value.kind in (None, "count") or value.kind not in (dimension(case.mention.unit), *NOT_ADDITIVE)
    ]
    for amount, factor in product(amounts, factors[:8]):
        if amount is not factor and factor.value and (factor.value != 1 or factor.unit == "yr") and amount.value != 1:
            for found in products(amount, factor):
                yield found
                for extra in (
                    _in_record(case) if case.is_telling and claim.near("SUM", "WITH") else ()
                ):  # 3 nights and a fee
                    yield total([found, extra]) if extra.column is not amount.column else None
    rates = [
        value
        for option in case.any_unit[:12]
        if option.column.kind in ("money", "rate", None)
        for value in case.subjects(option.column)
    ]
    for amount, rate in product([value for value in [*own, *case.users()] if value.kind == "money"], rates):
        yield from _exchanged(case, amount, rate)
    if claim.near("yearly"):
        yield from (found for amount in amounts for found in products(amount, _MONTHS))
    for column in topics(case) if cued else ():
        yield from _holdings(case, column)


def _exchanged(case: Case, amount: Candidate, rate: Candidate) -> Iterator[Candidate | None]:
    """An amount in another currency, at a rate in focus."""
    if (
        dimension(case.mention.unit) == "money"
        and amount.unit
        and not may_be_in(case.mention, amount.unit)
        and rate.value
    ):
        for found in (next(products(amount, rate)), quotient(amount, rate)):
            if found:
                found.unit = case.mention.unit
            yield found


def _holdings(case: Case, price: Column) -> Iterator[Candidate | None]:
    """Price times quantity, for one record or summed over several; and the gain of one price over another."""
    sheet = price.sheet
    prices = [
        other for other in sheet.numbers if other is not price and other.unit == price.unit and other.hint == price.hint
    ][:3]
    for quantity in [
        column for column in sheet.numbers if not column.dimension and not column.tags.isdisjoint(_HOLDINGS)
    ][:2]:
        for rows in scopes(case, sheet, "sum") if quantity is not price and not sheet.table else ():
            worth = _worth(price, quantity, rows)
            yield worth
            for other in prices if worth and case.claim.weight("GAP", "UP", "DOWN", "profit", "loss") >= NEAR else ():
                base = _worth(other, quantity, rows)
                yield worth and base and difference(worth, base, not other.tags.isdisjoint(("MEAN", "buy", "PREVIOUS")))


def _worth(price: Column, quantity: Column, rows: Rows) -> Candidate | None:
    filled = [row for row in price.within(rows) if quantity.values[row] is not None]
    if len(filled) == 1:
        return next(products(Candidate.stored(price, filled[0]), Candidate.stored(quantity, filled[0])))
    if not filled:
        return None
    value = reduce(plus, (times(price.values[row], quantity.values[row]) for row in filled))
    return Candidate(value, price.unit, price, formula=f"sum of price × quantity over {len(filled):,} records")


def per_unit(case: Case) -> Iterator[Candidate | None]:
    """Price per area, cost per conversion, the share of each of three people."""
    claim = case.claim
    words = [token for token in claim.sentence.tokens_for(claim.token) if token.is_word]
    if claim.weight("PER", "MEAN", "daily", "monthly", "nightly", "hourly") < (
        SENTENCE if case.is_telling else NEAR
    ) or dimension(case.mention.unit) in ("rate", *NOT_ADDITIVE):
        return
    texts = [token.text for token in words]
    spellings = [
        *texts,
        *(t.text[:size] for t in words if "PER" in t.tags for size in (1, 2)),
        *map(" ".join, zip(texts, texts[1:], strict=False)),
    ]
    units = {
        found[0]
        for text in spellings
        if len(text) < 20 and (found := unit_named(text)) and dimension(found[0]) != "money"
    }
    said = [*case.stated(), *case.stated(earlier=True)[:3], *case.users(), *case.supposed()]
    bottoms = [
        value
        for value in said
        if (value.kind != dimension(case.mention.unit) or value.kind in (None, "count")) and value.value != 1
    ]
    tops = [value for value in said if _is_amount(case, value)]
    for column in topics(case):
        tops += case.subjects(column) or [
            found for found in [statistic(case, "sum", column, case.rows(column))] if found
        ]
    kinds = {dimension(unit) for unit in units} - {None}
    divisors = [
        option
        for option in case.any_unit
        if option.column.dimension in kinds or (option.worded >= SENTENCE and option.column.dimension != "money")
    ]
    if not divisors:  # "per unit" with one count in the record
        divisors = [
            option for option in case.any_unit if option.column.hint == "count" or option.column.dimension == "area"
        ][:3]
    best = {
        kind: max(o.score for o in divisors if o.column.dimension == kind)
        for kind in {o.column.dimension for o in divisors}
    }
    chosen = [
        o.column for o in divisors if o.score >= best[o.column.dimension] - (0.25 if o.column.dimension else 1.0)
    ][:4]
    bottoms = [
        value for value in bottoms if value.column is None or value.column.dimension != "area" or value.column in chosen
    ]
    for column in chosen:
        bottoms += case.subjects(column) or [
            found for found in [statistic(case, "sum", column, case.rows(column))] if found
        ]
    for top, bottom in product(tops[:8], bottoms[:8] + ([_MONTHS] if claim.near("monthly") else [])):
        same_record = (
            top.column is None
            or bottom.column is None
            or top.column.sheet is not bottom.column.sheet
            or top.row == bottom.row
        )
        if top.column is not bottom.column or top.column is None:
            for divisor in [in_unit(bottom, unit) for unit in units if dimension(unit) == bottom.kind] or [bottom]:
                yield quotient(top, divisor) if divisor and same_record else None
