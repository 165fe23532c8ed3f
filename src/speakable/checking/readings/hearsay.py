"""The user's numbers that are beliefs about the data, which an answer may not confirm on their word alone."""

from collections.abc import Iterable

from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.fitting import conversions, fits, into
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.passages import Passage
from speakable.checking.focus.fields import match
from speakable.checking.readings.reading import Reading
from speakable.checking.text.claims import NEAR, Claim
from speakable.language.concepts import GENERIC
from speakable.values.exact import Exact

_DISTANCING = ("NOT", "IF", "QUOTE", "ASKING", "INSTEAD", "UP", "DOWN")
_NAMED = 0.75  # the weight of a word that says what a number is
_IN_SENTENCE = 0.2
_ALIKE = 2  # the factor within which a belief is off
_MOST_FIELDS = 60


def is_hearsay(inquiry: Inquiry, passage: Passage | None, heard: Claim | None) -> bool:
    """As in "I heard it's $39", "it's $39, isn't it?" and "3만 원 결제된 거 맞지?", where the data has such a field."""
    if passage is None or heard is None or passage.origin != "user":
        return False
    return _is_doubted(heard) and _is_for_the_data(inquiry, heard)


def rests_on_hearsay(inquiry: Inquiry, operands: Iterable[Expression]) -> bool:
    return any(is_hearsay(inquiry, e.passage, e.claim) and not _is_borne_out(inquiry, e.value) for e in operands)


def _is_borne_out(inquiry: Inquiry, value: Exact) -> bool:
    size = abs(float(value))
    return any(not own.is_argument and own.between(size, size) for own in inquiry.index.numbers)


def is_taken_over(claim: Claim) -> bool:
    """Whether a sentence says a number as its own, and doesn't deny it, suppose it or put it down to the user."""
    tokens = claim.sentence.tokens
    if claim.token.compared or claim.weight("PREVIOUS") >= NEAR:
        return False
    if _agrees(claim):
        return all(token.tags.isdisjoint(("NOT", "INSTEAD")) for token in tokens if token.clause == claim.token.clause)
    return not claim.is_origin and all(token.tags.isdisjoint(_DISTANCING) for token in tokens)


def of_the_users(inquiry: Inquiry, heard: Claim, cells: list[Reading]) -> Features:
    """What speaks for and against a number that the user said and the answer has taken over."""
    if _is_a_new_value(inquiry.claim, heard):
        return {"asked for as a new value": 1.0}
    if not is_taken_over(inquiry.claim):
        return {}
    if heard.weight("REQUEST") >= NEAR and not (_is_doubted(heard) or inquiry.claim.is_asserted):
        return {}  # "buy 10" is the user's to choose
    named = [
        field
        for rival in cells
        if rival.family == "rival" and rival.expression and (field := rival.expression.field)
        if rival.features.get("field: best word", 0) >= _NAMED and rival.features.get("the only value meant")
    ]
    return {
        "hearsay: it is doubted": _is_doubted(heard),
        "hearsay: it is told as a fact, and a later result has another": _is_overtaken(inquiry, heard, cells),
        "hearsay: the data has it otherwise": _is_contradicted(inquiry, heard),
        "hearsay: a field is named": bool(named),
        "hearsay: a field is named that the user didn't name": any(
            match(own.wording, heard.words).best < NEAR for own in named
        ),
        "hearsay: a wish is said to be so": heard.weight("WISH") >= 0.4 and inquiry.claim.is_asserted,
    }


def _is_a_new_value(claim: Claim, heard: Claim) -> bool:
    """As in "move it to 10:00", which the data can't have yet."""
    is_asked_for = heard.is_end and heard.weight("REQUEST") >= _IN_SENTENCE
    return not _is_doubted(heard) and (is_asked_for or claim.weight("NEW") >= NEAR)


def _is_overtaken(inquiry: Inquiry, heard: Claim, cells: list[Reading]) -> float:
    """How well the user's words name a lone value of its size, as "my 2,000 bricks" does an order of 1,600."""
    if not _is_told_as_a_fact(heard) or any(each.family == "cell" and "exact" in each.features for each in cells):
        return 0.0
    if len(inquiry.index.numbers) > _MOST_FIELDS:
        return 0.0
    best = 0.0
    for own in _fields_for(inquiry, heard):
        if own.shape.size == 1 and own.kind != MOMENT and heard.size and (record := next(own.records(), None)):
            size = abs(float(into(heard.mention, own)[0].of(own.value(record))))
            if size != heard.size and 1 / _ALIKE < size / heard.size < _ALIKE:
                named, is_typed = (
                    match(own.wording, heard.words),
                    heard.kind and heard.kind in (own.kind, own.wording.hint),
                )
                best = max(best, (0.5 * bool(is_typed) + max(named.best, 0.7 * min(named.outer, 1.0))) / 1.5 + 0.15)
    return best


def _is_told_as_a_fact(heard: Claim) -> bool:
    is_chosen = heard.is_limit or heard.is_end or heard.mention.hedge or heard.mention.when or heard.is_gap >= NEAR
    return not is_chosen and heard.weight("WISH", "IF", "REQUEST") < _IN_SENTENCE


def _is_contradicted(inquiry: Inquiry, heard: Claim) -> bool:
    """Whether the user's words name a field with one value, and that is another: "my deductible is $500"."""
    if heard.mention.when or heard.mention.hedge or heard.weight("WISH", "IF") >= 0.4:
        return False
    named = [field for field in _fields_for(inquiry, heard) if _is_named(field, heard) and field.shape.size == 1]
    values = [into(heard.mention, own)[0].of(own.value(record)) for own in named for record in own.records()]
    return bool(values) and not any(fits(heard.mention, value) for value in values)


def confirms(claim: Claim) -> bool:
    """Whether it is taken over, with no other number beside it that could be the correction."""
    others = (token.mention for token in claim.sentence.tokens if token is not claim.token)
    has_another = any(each and each.unit == claim.mention.unit and each.kind == claim.mention.kind for each in others)
    return is_taken_over(claim) and (_agrees(claim) or not has_another)


def _agrees(claim: Claim) -> bool:
    opening = (token for token in claim.sentence.tokens[:4] if token.clause == 0)
    return any("YES" in token.tags for token in opening) or claim.weight("AS_SAID") >= NEAR


def _is_doubted(heard: Claim) -> bool:
    sentence, own = heard.sentence, heard.token
    if heard.weight("budget", "target") >= NEAR or any(
        "IF" in t.tags and t.clause == own.clause for t in sentence.tokens
    ):
        return False
    # Its own clause, and those after it up to the next number.
    later = min((clause for clause in sentence.numbered if clause > own.clause), default=own.clause + 3)
    near = [token for token in sentence.tokens if own.clause <= token.clause < later]
    is_question = any("ASKING" in token.tags for token in sentence.tokens[heard.index :])
    is_tagged = is_question and any("CONFIRM" in token.tags and token.start > own.start for token in near)
    is_tagged = is_tagged or (is_question and _ends_in_a_tag(heard))
    return is_tagged or heard.is_asked or any("BELIEF" in token.tags for token in near)


def _ends_in_a_tag(heard: Claim) -> bool:
    """As in "..., isn't it?"."""
    tokens = heard.sentence.tokens
    last = [token for token in tokens if token.clause == tokens[-1].clause]
    is_short = tokens[-1].clause > heard.token.clause and len(last) <= len(("is", "'", "t", "it", "?"))
    return is_short and any(not token.tags.isdisjoint(("NOT", "CONFIRM")) for token in last)


def _is_for_the_data(inquiry: Inquiry, heard: Claim) -> bool:
    """A count may be the user's to choose, unless they name a field for it or say outright that they believe it."""
    kind = "money" if heard.is_bare_amount else heard.kind
    if heard.is_count and any(
        heard.mention.unit and own.wording.hint in (None, "count") and not own.kind
        for own in _fields_for(inquiry, heard)
    ):
        return heard.weight("CONFIRM", "BELIEF") >= NEAR
    return any(
        _is_named(field, heard) or (kind is not None and kind in (field.kind, field.wording.hint))
        for field in _fields_for(inquiry, heard)
    )


def _fields_for(inquiry: Inquiry, heard: Claim) -> list[Field]:
    fields = list(inquiry.index.moments if heard.kind == MOMENT else inquiry.index.numbers)[-_MOST_FIELDS:]
    return [
        own
        for own in fields
        if not own.is_argument and (own.kind == MOMENT or conversions(heard.mention.unit, own.unit))
    ]


def _is_named(field: Field, heard: Claim) -> bool:
    words = {tag: weight for tag, weight in heard.words.items() if tag not in GENERIC}
    is_of_its_kind = heard.kind is None or field.wording.hint in (None, heard.kind) or field.kind == heard.kind
    return is_of_its_kind and match(field.wording, words).best >= _NAMED
