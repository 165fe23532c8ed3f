"""The calculations that a fitting one could be a slip for: the sum for the difference, or per night for per person."""

from collections.abc import Iterator
from dataclasses import replace

from speakable.checking.expressions.arithmetic import Arithmetic, Worked
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.readings.calculations import calculations
from speakable.checking.readings.reading import Reading
from speakable.values.mention import BOUNDS

_ORDER = 30  # the factor within which one result may be taken for another
_INVERSES = {"product": "quotient", "times": "per", "quotient": "product", "part": "raised"}
_MOST = 5
_RECALLED = 12  # stated numbers
_SAME = 0.01
# A variant takes these from the fitting one: how it fits, and how near at hand its operands are.
_SHARED = (
    *("exact", "rounded", "hedge is", "others that fit", "worked as", "one sentence", "written out"),
    *("operand:", "operands: farthest", "operands: mean", "operands: tried", "a like pair", "the pair that"),
)


def likely_variants(inquiry: Inquiry, arithmetic: Arithmetic, fitting: Reading | None) -> list[Worked]:
    """A result that the answer has given apart is not what this number stands for."""
    found = fitting.expression if fitting and fitting.family == "worked" else None
    if found is None or len(found.operands) != 2 or inquiry.mention.hedge in BOUNDS or not inquiry.claim.size:
        return []
    said = (each.claim for each, _ in inquiry.scene.stated[-_RECALLED:] if each.claim)
    taken = [claim.size for claim in (*said, *(each.claim for each in inquiry.in_sentence))]
    taken.append(abs(float(found.value)))
    variants = []
    for worked in sorted(arithmetic.variants(found), key=lambda worked: worked.cost):
        size = abs(worked.size)
        is_plausible = worked.name == _INVERSES.get(found.operation) or 1 / _ORDER < size / inquiry.claim.size < _ORDER
        if is_plausible and all(abs(size - each) > _SAME * size for each in taken):
            variants.append(worked)
            taken.append(size)
    return variants[:_MOST]


def variants(inquiry: Inquiry, arithmetic: Arithmetic, fitting: Reading | None) -> Iterator[Reading]:
    """They are scored as the fitting one is, so the words alone choose among them."""
    if not (fitting and fitting.expression and "operands: mean nearness" in fitting.features):
        return
    shared = {name: value for name, value in fitting.features.items() if name.startswith(_SHARED)}
    for reading in calculations(inquiry, arithmetic, likely_variants(inquiry, arithmetic, fitting), any_value=True):
        if not reading.is_backwards:
            features = {name: value for name, value in reading.features.items() if not name.startswith(_SHARED)}
            how = "operand" if reading.kind == fitting.kind else "operation"
            yield replace(reading, features=features | shared | {f"a variant, by its {how}": 1.0}, is_variant=True)
