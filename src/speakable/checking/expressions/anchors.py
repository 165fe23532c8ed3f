"""Numbers as pointers. In "at 08:00, for $150" each says which flight the other is of."""

from collections.abc import Iterator

from speakable.checking.expressions.fitting import fits, into
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.focus.pointers import Pointer
from speakable.checking.focus.surroundings import Surroundings
from speakable.checking.text.claims import Claim
from speakable.values.mention import BOUNDS

_QUALITY = (0.0, 0.25, 0.5, 0.7)  # by a number's digits: the more it has, the less it fits by chance
_LABEL = 0.85
_LARGE = 100
_MOST_RECORDS = 24
_MOST_BOUNDED = 20_000  # records that a condition is tried on


def anchors(inquiries: list[Inquiry], around: Surroundings) -> list[Pointer]:
    return [pointer for inquiry in inquiries if not inquiry.mention.when for pointer in _of(inquiry, around)]


def _of(inquiry: Inquiry, around: Surroundings) -> Iterator[Pointer]:
    claim, mention = inquiry.claim, inquiry.mention
    if mention.hedge in BOUNDS:  # "under $300" chooses the records that are
        trial = inquiry.apart()
        trial.pulls = around.pulls(inquiry.statement, claim)
        for field in (field for field in trial.fields[:1] if 1 < field.shape.size < _MOST_BOUNDED):
            conversion = into(mention, field)[0]
            records = {record for record in field.records() if fits(mention, conversion.of(field.value(record)))}
            yield Pointer("bound", records, claim.index, claim.index, 0.8, "bound", {field})
        return
    found = [each for each in inquiry.surely_found if each.mention is mention]
    records = {record for each in found for record in each.records}
    if 0 < len(records) <= _MOST_RECORDS:
        quality = _QUALITY[min(claim.digits, 3)] * (0.6 if mention.hedge else 1)
        if len(found) == 1 == len(records) < found[0].field.shape.size and _opens_with_a_measure(claim):
            quality = _QUALITY[-1]
        if _is_a_label(claim) and not mention.hedge:
            quality = max(quality, _LABEL if claim.digits > 1 or claim.kind else _QUALITY[2])
        yield Pointer("number", records, claim.index, claim.index, quality, claim, {each.field for each in found})


def _opens_with_a_measure(claim: Claim) -> bool:
    """In "10 kg costs $85", a round number that one cell alone has chooses its record."""
    is_telling = claim.kind is not None or claim.size >= _LARGE
    is_telling = is_telling and any(token.is_quantity for token in claim.clause_around[1])
    return (
        is_telling
        and claim.sentence.numbers[0] == claim.index
        and not (claim.mention.hedge or claim.link or claim.is_gap)
    )


def _is_a_label(claim: Claim) -> bool:
    """As in "48개월은 ...", "- 2 years: ..." and a row's first cell."""
    tokens, after = claim.sentence.tokens, claim.sentence.tokens[claim.index + 1 :]
    if after and "TOPIC" in after[0].tags and after[0].start == claim.token.end:
        return True
    is_first = claim.sentence.numbers[0] == claim.index
    is_in_label = any(token.text == ":" for token in after[:3]) and all(t.text != ":" for t in tokens[: claim.index])
    return is_first and (is_in_label or (claim.sentence.is_row and claim.token.cell <= 1))
