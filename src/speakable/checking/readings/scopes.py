"""What the words say of the set of records that a statistic or a count is taken over."""

from math import log

from speakable.checking.expressions.expression import Features
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.statistics import Scope
from speakable.checking.facts.records import Record
from speakable.checking.focus.records import Focus
from speakable.checking.text.claims import NEAR

SAID_OF = 0.9  # the weight of a pointer in the number's own clause


def of_scope(inquiry: Inquiry, scope: Scope) -> Features:
    age = inquiry.index.sources[-1].serial - scope.sheet.source.serial
    features = {f"scope: {scope.how}": 1.0, "scope: named": scope.weight, "scope: a pointer is ignored": scope.ignored}
    features["scope: surely ignored"] = max(scope.ignored - 0.7, 0.0) * 3
    if scope.ignored and named_part(inquiry, inquiry.focus_on(scope.sheet.shape)):
        features["scope: a part that it names is ignored"] = 1.0
    features["scope: age"] = min(log(1 + max(age, 0)), 3.0) / 2
    if scope.sheet.is_page and scope.how != "first":
        features["scope: one page"] = 1.0
        features["scope: one page, said as all"] = inquiry.claim.weight("SUM", "ALL")
    return features


def likeliest(inquiry: Inquiry, scopes: list[Scope]) -> list[Scope]:
    """After "leaving out the cancelled", those that are left."""
    others = [scope for scope in scopes if scope.how == "others" and inquiry.claim.weight("WITHOUT") >= NEAR]
    return (others or scopes)[:1]


def named_part(inquiry: Inquiry, focus: Focus) -> tuple[set[Record], bool] | None:
    """The records that the number's own phrase names by a whole word, and whether it leaves them out."""
    claim, tokens = inquiry.claim, inquiry.claim.sentence.tokens
    if claim.is_whole or claim.token.compared or claim.weight("WITH", "OTHERS") >= NEAR:
        return None
    for _, pull, records, _ in focus.steps[:1]:
        pointer = pull.pointer
        if pull.zone != "sentence" or pointer.kind not in ("name", "flag") or pointer.is_partial or pull.is_compared:
            return None
        clause, marker_follows = tokens[pointer.first].clause, claim.sentence.grammar.MARKER_FOLLOWS
        marks = tokens[pointer.last + 1 :][:2] if marker_follows else tokens[max(pointer.first - 2, 0) : pointer.first]
        is_left_out = any("WITHOUT" in token.tags for token in marks)
        leads_in = clause == claim.token.clause - 1 and clause not in claim.sentence.numbered
        is_summed = leads_in and any("SUM" in token.tags for token in tokens if token.clause == clause)
        is_added = not marker_follows and any(not token.tags.isdisjoint(("COUNTING", "SUM")) for token in marks)
        if (is_left_out and leads_in) or ((clause == claim.token.clause or is_summed) and not is_added):
            return (records, is_left_out) if len(records) > 1 or is_left_out else None
    return None


def is_page_said_as_all(inquiry: Inquiry, scope: Scope, cue: str) -> bool:
    """Three invoices of 58 are not "3 in total", and their sum is not that of "all"."""
    own = inquiry.claim.token
    is_said = any(cue in token.tags and token.clause == own.clause for token in inquiry.claim.sentence.tokens)
    return is_said and scope.sheet.is_page and scope.how == "all"


def counts_the_page(inquiry: Inquiry, scope: Scope) -> bool:
    return any(token.mention and token.mention.value == len(scope.records) for token in inquiry.claim.sentence.tokens)
