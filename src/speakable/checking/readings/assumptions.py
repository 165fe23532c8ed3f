"""Where a value has no unit of its own, whether the one that is said agrees with the rest of the conversation.

A list of bare prices may be in dollars or in euros, and in won or in 만 원, but not in both at once.
"""

from collections.abc import Iterable
from math import isclose

from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.fitting import Conversion, conversions
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import Field
from speakable.checking.readings.reading import Reading
from speakable.checking.text.units import currencies_of
from speakable.values.units import dimension

_RECALLED = 24  # stated numbers
_ROUNDING = 0.15  # by which what was said may differ from its cell


def of_assumption(inquiry: Inquiry, reading: Reading) -> Features:
    expression, conversion = reading.expression, reading.conversion
    if not (reading.fits and expression and inquiry.claim.kind):
        return {}
    features: Features = {}
    field = expression.field
    if _is_a_rate_of_exchange(inquiry, field):
        return {}
    if inquiry.claim.kind == "money" and _is_a_stray_currency(inquiry):
        features["unit: another currency is in use"] = 1.0
    if field and conversion and not field.unit and not expression.formula:
        features |= _against_the_stated(inquiry, field, conversion)
    return features


def _is_a_rate_of_exchange(inquiry: Inquiry, field: Field | None) -> bool:
    """That is where a second currency comes in."""
    return inquiry.claim.kind == "money" and (
        "exchange" in inquiry.claim.words or bool(field and not field.wording.all_tags.isdisjoint(("exchange", "rate")))
    )


def _is_a_stray_currency(inquiry: Inquiry) -> bool:
    """Whether the conversation is in others. A key that names one (guide_fee_usd) says nothing of those that don't."""
    said, index, stated = inquiry.mention, inquiry.index, [each for each, _ in inquiry.scene.stated[-_RECALLED:]]
    own = {said.unit, *currencies_of(said)}
    known = {inquiry.claim.sentence.grammar.IMPLIED_CURRENCY, *index.units, *(each.unit for each in stated)}
    if index.lists_currencies or not own.isdisjoint(known):
        return False
    used = _currencies(claim.mention.unit for passage in inquiry.scene.recent for claim in passage.claims)
    used = (used - index.units) | _currencies(each.unit for each in stated if _was_given_a_unit(each))
    if not used or any(conversions(unit, other) for unit in own for other in used):
        return False
    return own.isdisjoint(claim.mention.unit for _, claim in inquiry.prose)


def _currencies(units: Iterable[str | None]) -> set[str | None]:
    return {unit for unit in units if dimension(unit) == "money"}


def _against_the_stated(inquiry: Inquiry, field: Field, conversion: Conversion) -> Features:
    """By what was said from this field, or else from the other amounts of its tool."""
    cells = [each for each, _ in inquiry.scene.stated[-_RECALLED:] if _was_given_a_unit(each)]
    if own := [each for each in cells if each.field is field]:
        if any(_agrees(inquiry, each, conversion) for each in own):
            return {"unit: as before": 1.0}
        return {"unit: unlike before": any(each.claim and each.claim.digits > 1 for each in own)}
    tool = field.shape.lineage[0]
    beside = [each for each in cells if each.kind == "money" and each.field and each.field.shape.lineage[0] is tool]
    if inquiry.claim.kind != "money" or not beside:
        return {}
    if any(_agrees(inquiry, each, conversion) for each in beside):
        return {"unit: as beside it": 1.0}
    # A market value is stored in a larger scale than a price, but one fee is stored as another is.
    is_alike = any(each.field and not each.field.wording.tags.isdisjoint(field.wording.tags) for each in beside)
    is_another_currency = all(not conversions(inquiry.mention.unit, each.unit) for each in beside)
    return {"unit: unlike beside it": is_alike or is_another_currency}


def _was_given_a_unit(stated: Expression) -> bool:
    is_bare_cell = stated.field is not None and not stated.field.unit and not stated.formula
    return is_bare_cell and bool(stated.value and dimension(stated.unit))


def _agrees(inquiry: Inquiry, stated: Expression, conversion: Conversion) -> bool:
    """Whether this conversion makes of the earlier cell what was said of it."""
    assert stated.field and stated.record
    size = abs(float(conversion.of(stated.field.value(stated.record))))
    said = (abs(float(each.of(stated.value))) for each in conversions(inquiry.mention.unit, stated.unit))
    return any(isclose(size, each, rel_tol=_ROUNDING) for each in said)
