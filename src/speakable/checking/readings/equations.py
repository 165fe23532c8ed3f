"""The value that a sentence's own arithmetic calls for. In "12 at $13 is $420", a stored $35 is what was meant."""

from collections.abc import Iterator
from itertools import islice, permutations
from math import log

from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.fitting import into
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operations import OPERATIONS, Operation
from speakable.checking.readings.reading import Reading
from speakable.checking.text.claims import Claim

_PLAIN = ("sum", "difference", "product", "quotient", "part", "raised", "lowered", "share", "change")
_OPERATIONS = [each for each in OPERATIONS if each.name in _PLAIN]
_REACH = 3  # numbers on either side
_MOST_FIELDS, _MOST_RECORDS = 3, 6
_ALIKE = 5  # the factor within which one value is said for another
_SIGNS = frozenset("+−×*÷=")

Term = tuple[float, str | None]  # a size, with its unit


def implied(inquiry: Inquiry) -> Iterator[Reading]:
    """As a rival, where a number beside the claim is stored nowhere, and the claim's value doesn't give it."""
    claim, place = inquiry.claim, inquiry.in_sentence.index(inquiry)
    beside = inquiry.in_sentence[max(place - _REACH, 0) : place + _REACH + 1]
    beside = [each for each in beside if each is not inquiry and _is_a_term(each.claim)]
    results = [each.claim for each in beside if each.claim.digits > 1 and not each.surely_found]
    if len(beside) < 2 or not results or not _is_a_term(claim):
        return
    others, unit = [each.claim for each in beside], claim.mention.unit
    if any(_workings((claim.size, unit), others, others)):
        return
    said = {each.claim.size for each in inquiry.in_sentence}
    results = [result for result in results if not _follows(result, others)]
    values = {size: each for size, each in _at_hand(inquiry) if size not in said} if results else {}
    for size, (expression, features) in values.items():
        if 1 / _ALIKE < size / claim.size < _ALIKE and (found := next(_workings((size, unit), others, results), None)):
            if any(_workings((size, unit), others, [claim])):
                continue  # the claim is worked out from it
            name, result = found
            features |= {
                f"implied by a {name}": 1.0,
                "implied: the digits of the result": min(result.digits, 4) / 2,
                "implied: the claim is stored nowhere": not inquiry.surely_found,
                "implied: the result is hedged": bool(result.mention.hedge),
                "implied: written out": any(token.text in _SIGNS for token in claim.sentence.tokens),
                "implied: tried": log(len(values) * len(others) * len(results)) / 3,
            }
            yield Reading("rival", "implied", features, inquiry.mention, expression)
            return


def _is_a_term(claim: Claim) -> bool:
    return claim.mention.kind == "quantity" and bool(claim.size) and not claim.is_year


def _follows(result: Claim, others: list[Claim]) -> bool:
    """Whether the rest of the sentence gives it, with no help from the claim."""
    rest = [each for each in others if each is not result]
    return any(
        any(_workings((one.size, one.mention.unit), [e for e in rest if e is not one], [result])) for one in rest
    )


def _at_hand(inquiry: Inquiry) -> Iterator[tuple[float, tuple[Expression, Features]]]:
    """The values that could stand in its place, the likeliest last."""
    claim = inquiry.claim
    for passage, other in inquiry.prose if claim.mention.unit else ():
        if other.mention.unit == claim.mention.unit and _is_a_term(other):
            features = {"implied: in prose": 1.0, "implied: words in common": claim.shares_words(other)}
            yield other.size, (Expression.of_prose(passage, other, other.mention), features)
    holding = [found.field for found in inquiry.surely_found[:_MOST_FIELDS] if inquiry.can_be(found.field)]
    for field in dict.fromkeys(inquiry.fields[:_MOST_FIELDS][::-1] + holding):
        meant = inquiry.meant(field, _MOST_RECORDS)
        for conversion in into(inquiry.mention, field)[:1]:
            for record in dict.fromkeys((*islice(field.records(), _MOST_RECORDS), *meant)):
                features = {
                    "implied: its field is named": inquiry.match(field).best,
                    "implied: its field has the claim": field in holding,
                    "implied: its record is meant": record in meant,
                }
                yield abs(float(conversion.of(field.value(record)))), (Expression.of_cell(field, record), features)


def _workings(own: Term, others: list[Claim], results: list[Claim]) -> Iterator[tuple[str, Claim]]:
    """The operations by which a value and the other numbers give one of the results."""
    for result in results:
        rest = [each for each in others if each is not result]
        reach, unit = float(result.mention.step) / 2, result.mention.unit
        for other in rest:
            for first, second in permutations((own, (other.size, other.mention.unit))):
                for operation in _OPERATIONS:
                    size = _apply(operation, first, second, unit)
                    if size is not None and abs(abs(size) - result.size) <= reach and result.size != first[0]:
                        yield operation.name, result
        alike = [each.size for each in rest if each.mention.unit == unit]
        if own[1] == unit and len(alike) > 1:
            total, largest = own[0] + sum(alike), max(own[0], *alike)
            if min(abs(total - result.size), abs(2 * largest - total - result.size)) <= reach:
                yield "run", result


def _apply(operation: Operation, first: Term, second: Term, unit: str | None) -> float | None:
    """None where the units don't allow it."""
    slot, is_a_rate = operation.takes[1], second[1] == "percent"
    if slot == "pair":
        return 100 * operation.apply(first[0], second[0]) if unit == "percent" and first[1] == second[1] else None
    if slot == "like":
        is_possible = first[1] == second[1] and (unit == first[1] or (is_a_rate and unit == "pp"))
    else:
        is_possible = first[1] == unit and (is_a_rate if slot == "rate" else not is_a_rate and second[1] != unit)
    return operation.apply(first[0], second[0] / 100 if slot == "rate" else second[0]) if is_possible else None
