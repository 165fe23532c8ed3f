"""Readings as a number that the answer has worked out already, or has brought in from outside, and says again."""

from collections.abc import Iterator
from dataclasses import replace

from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.fitting import fits
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import MOMENT
from speakable.checking.readings import shared
from speakable.checking.readings.reading import Reading
from speakable.checking.text.claims import Claim
from speakable.checking.text.layout import Line
from speakable.checking.text.tokens import SIGNS
from speakable.values.mention import BOUNDS

_RECALLED = 40  # stated numbers


def repeats(inquiry: Inquiry) -> Iterator[Reading]:
    """A stored value needs no such reading, since it is found again."""
    claim, mention = inquiry.claim, inquiry.mention
    if mention.kind != "quantity" or mention.hedge in BOUNDS or (claim.digits < 2 and not claim.kind):
        return
    for each, line in reversed(inquiry.scene.stated[-_RECALLED:]):
        first = each.claim
        if first and (each.formula or (each.origin == "said" and not each.passage)) and _is_the_same(claim, first):
            if each.formula:
                features = _likeness(inquiry, each, first, line) | shared.of_fit(claim, mention, None, first.size)
                yield Reading("worked", "repeated", features, mention, replace(each, claim=None))
            else:
                yield Reading("aside", "outside", {"it is said again": 1.0}, mention)
            return


def _is_the_same(claim: Claim, first: Claim) -> bool:
    """In a written equation a number may lose its unit: "1 oz = 28.35 g", then "50 ÷ 28.35"."""
    is_alike = claim.mention.unit == first.mention.unit or (not claim.mention.unit and _is_in_an_equation(claim))
    is_opposed = claim.direction * first.direction < 0
    is_plain = first.kind != MOMENT and first.mention.hedge not in BOUNDS
    return is_alike and is_plain and not is_opposed and fits(claim.mention, first.mention.value)


def _is_in_an_equation(claim: Claim) -> bool:
    return any(token.text in SIGNS for token in claim.sentence.tokens[max(claim.index - 2, 0) : claim.index + 3])


def _likeness(inquiry: Inquiry, each: Expression, first: Claim, line: Line) -> Features:
    claim = inquiry.claim
    cells = [(leaf.field, leaf.record) for leaf in each.leaves() if leaf.field and leaf.record]
    named = [shared.of_record(inquiry.focus(field), record, inquiry) for field, record in cells[:3]]
    own = (pull.pointer for pull in inquiry.pulls if pull.pointer.kind == "name" and pull.zone == "sentence")
    is_beside = line is inquiry.line or (line.header is not None and line.header is inquiry.line.header)
    return {
        "repeat: words in common": claim.shares_words(first),
        "repeat: in an equation": _is_in_an_equation(claim),
        "repeat: in its sentence or its table": is_beside,
        "repeat: in the same place of another item": first.slot is not None and first.slot == claim.slot,
        "repeat: only one is a gap": abs(claim.is_gap - first.is_gap),
        "repeat: another is named": min((one.get("record: another is nearer", 0.0) for one in named), default=0.0),
        "repeat: with a name that it lacked": any(not pointer.roots <= first.roots.keys() for pointer in own),
    }
