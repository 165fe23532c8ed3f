"""Whether a value is said for another period than its own, or for one where it is for all, or the other way round."""

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.records import Record
from speakable.checking.text.claims import Claim
from speakable.checking.text.tokens import Token
from speakable.checking.words.labels import ends_in, label_tags
from speakable.checking.words.tables import NO_TAGS, Tags
from speakable.language.concepts import CONSTANTS, PERIODS, RECURRING
from speakable.values.exact import Exact
from speakable.values.units import dimension

_CLOSE, _BESIDE, _ELSEWHERE = 0.9, 0.75, 0.55  # weights of words
_MONTHS = 12
_NOUN = 3  # tokens of "3 TB *of mobile data* a day"
_MULTIPLYING = ("product", "times")
_SCALING = ("raised", "lowered", "unraised", "part")
_TIMES = ("duration", "months", MOMENT)


def other_period(inquiry: Inquiry, expression: Expression) -> str | None:
    """What the value is for, where the words say otherwise."""
    claim = inquiry.claim
    if (said := period_beside(claim)) and (held := _period_of(expression)) and held.isdisjoint(said):
        # "$10 a month, billed yearly" and "a yearly rise of 2 visits a day" have both periods.
        is_in_its_name = expression.field is not None and held <= expression.field.wording.tags
        has_both = claim.weight(*held) > (0 if not is_in_its_name else 1 if claim.kind == "money" else _ELSEWHERE)
        return None if has_both else min(held)
    return _of_a_year(claim, expression) or _for_one(inquiry, expression) or _for_all(inquiry, expression)


def period_beside(claim: Claim) -> Tags:
    """That of "$5 a month", of "3 TB of data a day" and of "매달 5천 원"."""
    before, after = claim.clause_around
    if claim.mention.when or claim.kind in ("rate", "rate gap"):
        return NO_TAGS
    if claim.sentence.grammar.MARKER_FOLLOWS:
        beside = [token for token in before[-2:] if "STOP" not in token.tags][-1:]
    elif claim.kind == "money":
        beside = after[:1]
    else:
        beside = [
            token
            for token in after[: _NOUN + 1]
            if token.mention or ("STOP" in token.tags and "AMONG" not in token.tags)
        ][:1]
        beside = beside or [token for token in after[: _NOUN + 1] if "PER" in token.tags][:1]
    return RECURRING & beside[0].tags if beside else NO_TAGS


def _period_of(each: Expression) -> Tags:
    """A monthly price is still monthly for three seats, or with its tax. Empty where nothing tells."""
    if each.field and each.record and not each.formula:
        own = RECURRING & each.field.wording.tags
        return (own if len(own) == 1 else NO_TAGS) if own else _period_around(each.field, each.record)
    if each.passage and each.claim and not each.formula:
        return period_beside(each.claim) if each.passage.origin in ("text", "prompt") else NO_TAGS
    periods = [_period_of(operand) for operand in each.operands]
    if each.operation in ("sum", "difference", "run", "fields"):
        return periods[0] if len(set(periods)) == 1 else NO_TAGS
    if each.operation in _SCALING:
        return periods[0]
    if each.operation in _MULTIPLYING and len(periods) == 2 and bool(periods[0]) != bool(periods[1]):
        rate, other = each.operands if periods[0] else each.operands[::-1]
        return periods[0] | periods[1] if _is_one_or_many_of(other, rate) else NO_TAGS
    return NO_TAGS


def _is_one_or_many_of(factor: Expression, rate: Expression) -> bool:
    """Whether it counts the things that a price is for, or is the price for one of those that are counted."""
    if factor.kind in _TIMES or factor.origin == "constant" or _counts_time(factor):
        return False
    return _share_a_noun(rate, factor) or _share_a_noun(factor, rate) or _is_a_quantity(factor)


def _is_a_quantity(each: Expression) -> bool:
    return each.field is not None and each.kind == "count" and each.value not in CONSTANTS


def _counts_time(each: Expression) -> bool:
    return not _nouns(each).isdisjoint(("nightly", "duration", "DAY", *RECURRING))


def _nouns(count: Expression) -> Tags:
    """What a count is of, by its field's name or by the words after it."""
    said = (token.tags for token in (*count.claim.counted, count.claim.token)) if count.claim else ()
    return NO_TAGS.union(count.field.wording.tags if count.field else (), *said)


def _share_a_noun(price: Expression, count: Expression) -> bool:
    return price.field is not None and not price.formula and not price.field.wording.per.isdisjoint(_nouns(count))


def _period_around(field: Field, record: Record) -> Tags:
    """That of the key above an amount, as in monthly.tax, or of the cell beside it, as in interval: month."""
    if (field.kind or field.wording.hint) not in ("money", None) or "PER" in field.wording.tags:
        return NO_TAGS
    if held := RECURRING & label_tags(" ".join((field.shape.keys + field.keys)[-2:-1])):
        return held if field.kind or field.wording.hint else NO_TAGS
    for keys, cells in record.sheet.cells.items():
        cell = cells[record.row]
        if keys and keys[:-1] == field.keys[:-1] and ends_in(keys[-1], "PERIOD_KEYS") and type(cell) is str:
            is_plain = set(filter(str.isdigit, cell)) <= {"1"}  # "3 months" is not monthly
            return RECURRING & label_tags(f"per {cell}") if is_plain else NO_TAGS
    return NO_TAGS


def _of_a_year(claim: Claim, expression: Expression) -> str | None:
    """Twelve times an amount is not "a month", nor a twelfth of it "a year"."""
    held = {"product": "yearly", "times": "yearly", "quotient": "monthly"}.get(expression.operation)
    is_by_twelve = any(each.origin == "constant" and each.value == _MONTHS for each in expression.operands)
    if not (held and is_by_twelve) or claim.kind != "money" or claim.weight(held) >= _BESIDE:
        return None
    has_a_length = any(t.mention and dimension(t.mention.unit) == "months" for t in claim.sentence.tokens)
    is_other = claim.weight(*{*PERIODS.values()} - {held}) >= _CLOSE and not (claim.weight(held, "SUM") or has_a_length)
    return held if is_other or period_beside(claim) - {held} else None


def _for_one(inquiry: Inquiry, expression: Expression) -> str | None:
    """A price per player is not "in total", where the record has six players."""
    claim, field, record = inquiry.claim, expression.field, expression.record
    if not (field and record and field.wording.per) or expression.formula:
        return None
    words = [token for side in claim.clause_around for token in side]
    is_for_all = any(not token.tags.isdisjoint(("IN_ALL", "WHOLE")) for token in words)
    if not is_for_all or any(_is_for_one(token) for token in claim.sentence.tokens if token is not claim.token):
        return None
    if any(token.mention and token.mention.unit == claim.mention.unit for token in words):
        return None  # that one may be the total
    return ".".join(field.keys) if _counts_for(inquiry, expression) else None


def _counts_for(inquiry: Inquiry, price: Expression) -> set[Exact]:
    """How many its record has of what a price is for one of, where that is more than one."""
    if not (price.field and price.record) or price.formula:
        return set()
    return {
        own.value(record)
        for record in price.record.lineage()
        for own in inquiry.index.fields_of(record)
        if not price.field.wording.per.isdisjoint(own.wording.tags) and "PER" not in own.wording.tags
        if {own.kind, own.wording.hint}.isdisjoint(("money", *_TIMES)) and own.value(record) > 1
    }


def _is_for_one(token: Token) -> bool:
    return not token.tags.isdisjoint(("PER", "unit", "MEAN")) or bool(token.mention and token.mention.value == 1)


def _for_all(inquiry: Inquiry, expression: Expression) -> str | None:
    """A price per seat times the seats is not "per seat", nor "each"."""
    claim = inquiry.claim
    if expression.operation not in _MULTIPLYING or claim.kind != "money" or (said := _said_per(claim)) is None:
        return None
    for price, count in (expression.operands, expression.operands[::-1]):
        if price.field and count.value in _counts_for(inquiry, price):
            return "for all of them" if not said or not said.isdisjoint(price.field.wording.per) else None
    return None


def _said_per(claim: Claim) -> Tags | None:
    """The noun of "$5 per seat" and of "each seat is $5". Empty for a bare "$5 each", and None with no such word."""
    before, after = claim.clause_around
    words = [token for token in after if token.is_word]
    if words and words[0] is after[0] and "PER" in words[0].tags:
        return words[1].tags if len(words) > 1 and words[1].roots else None if len(words) > 1 else NO_TAGS
    is_opened = len(before) > 1 and "PER" in before[0].tags and not any(token.is_quantity for token in before)
    return before[1].tags if is_opened and before[1].roots and not claim.sentence.grammar.MARKER_FOLLOWS else None
