"""Whether a wrong number may be replaced. Strong models are mostly right, so a doubtful replacement is a corruption.

No weight has a say in this.
"""

import re
from decimal import Decimal
from fractions import Fraction

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.fitting import fits
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.records import ITEM, KEY, Record
from speakable.checking.readings.reading import Reading
from speakable.checking.readings.shared import unknown_name
from speakable.checking.scoring.ranking import Ranking
from speakable.checking.text.claims import NEAR
from speakable.checking.text.tokens import Token
from speakable.checking.text.units import noted_unit
from speakable.checking.verdicts.basis import other_basis
from speakable.checking.verdicts.notes import ANY_BASIS
from speakable.checking.verdicts.staleness import staleness
from speakable.checking.words.labels import key_words
from speakable.checking.words.tables import listed
from speakable.checking.words.tags import is_everyday, is_known
from speakable.language import scale_marked, unit_named

_CHANGES_THE_FIELD = ("MIN", "MAX", "MEAN", "MEDIAN", "SUM", "PREVIOUS", "PER", "discount", "target", "limit", "budget")
_NOT_STATED = ("GAP", "IF", "NOT", "QUOTE", "ADVICE", "EXAMPLE")
_ROUND_LOTS = frozenset({10, 100, 1000})
_LOT = re.compile(r"(?<![\w.,:-])10{1,3}(?![\d.,:/]|-\d)")
_MAY_BE_GROUPED = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")
_LONGEST_NOTE = 200
_LONGEST_MARK = 4  # letters of what may be a scale
_AT_HAND, _IN_THE_SENTENCE = 0.4, 0.8  # how near a calculation's operands are
_AROUND = 0.3  # the least weight of a word of a heading, of the sentence before or of the question
_SPELLED = 0.7  # the least weight of a word that is for this field, and not for any amount
_NAMED = 0.55  # the least weight of a word for a field; one that fits any amount ("costs") has this much


def is_surely_meant(ranking: Ranking, rival: Reading) -> bool:
    """The words name one field, and name the record or leave only one."""
    inquiry, true = ranking.inquiry, rival.expression
    if (
        rival.family != "rival"
        or true is None
        or true.field is None
        or true.formula
        or "field: best word" not in rival.features
    ):
        return False
    field, features = true.field, rival.features
    named = max(features["field: best word"], features["field: words around it"] if field.declared else 0.0)
    return bool(
        _has_one_value(inquiry, field)
        and (features["record: named"] >= NEAR or features["the only value meant"])
        and not (unknown_name(inquiry) >= 0.9 and features["record: named"] < 0.9 and not features["record: reached"])
        and (named >= _NAMED or _is_named_by_its_unit(inquiry, field))
        and "field: another measure is named" not in features
        and not any(
            inquiry.strength(other) > inquiry.strength(field) - 0.1
            for other in inquiry.fields
            if _is_other(other, field)
        )
    )


def _is_named_by_its_unit(inquiry: Inquiry, field: Field) -> bool:
    """ "Birch is $6,120,000" has no word but the name, and Birch has one amount.

    Nor may a heading or the question speak of anything else: under "Deposits", it is a deposit.
    """
    claim = inquiry.claim
    around = [token for weight, token in claim.weighed if weight >= _AROUND]
    is_plain = any(pointer.kind == "name" for pointer in inquiry.statement.pointers) and _say_no_more(
        [*claim.sentence.tokens, *around], inquiry, field
    )
    is_typed = field.kind is not None and field.kind == ("money" if claim.is_bare_amount else claim.kind)
    alike = (
        own for own in inquiry.index.by_shape[field.shape] if own.kind in (field.kind, None) and not own.is_argument
    )
    return (
        is_plain
        and is_typed
        and all(own.keys == field.keys or own.wording.hint not in (None, field.kind) for own in alike)
    )


def _say_no_more(tokens: list[Token], inquiry: Inquiry, field: Field) -> bool:
    """Whether each word is the record's name, a word for the field or its list, or asks how much."""
    named = frozenset().union(*(pull.pointer.roots for pull in inquiry.pulls if pull.pointer.kind == "name"))
    known, asking = field.wording.all_tags | {"NOW"}, tuple(listed("HOW_MUCH", "cues"))
    words = (token for token in tokens if token.is_word and token.roots)
    return all(word.roots <= named or word.text.startswith(asking) or word.tags & known for word in words)


def _is_of_a_variant(inquiry: Inquiry, rival: Reading, field: Field) -> bool:
    """No other word may stand in its clause ("it *supports* a weight of"), and the Ridge Pro is not the Ridge."""
    sentence, own = inquiry.claim.sentence, inquiry.claim.token
    ends = [pointer.last + 1 for pointer in inquiry.statement.pointers if pointer.kind == "name"]
    after = [token for end in ends for token in sentence.tokens[end : end + 1] if sentence.text[token.start].isupper()]
    clause = [token for token in sentence.tokens if token.clause == own.clause]
    if any("FUTURE" in token.tags for token in clause):
        return True
    if rival.features["field: best word"] >= _SPELLED:  # then it may tell of the record's other fields too
        others = {tag for own in inquiry.index.by_shape[field.shape] for tag in own.wording.tags}
        others |= {"PREDICATE", "COPULA", *(("PAST",) if field.declared else ())}  # the 기준 of a declared basis
        clause = [t for t in clause if t.tags.isdisjoint(others) and not ("PAST" in t.tags and t.start > own.start)]
    return not _say_no_more(after + clause, inquiry, field)


def _has_one_value(inquiry: Inquiry, field: Field) -> bool:
    """Whether what is meant is one record, fetched once or more, or found by several searches that agree."""
    records = inquiry.meant(field, 50)
    is_named = any(p.pointer.kind == "name" and p.weight >= _SPELLED for p in inquiry.pulls[:1])
    is_one_each = is_named and len(records) == len({record.sheet.source for record in records})
    current = [record for record in records if record.replaced is None]
    return len(current) == 1 or (is_one_each and len(set(map(field.value, records))) == 1)


def _is_other(other: Field, field: Field) -> bool:
    return other.keys != field.keys and not other.is_argument


def is_proven(ranking: Ranking, rival: Reading) -> bool:
    """For a number that has a fact's digits at another power of ten: the other three conditions of proof."""
    inquiry, true = ranking.inquiry, rival.expression
    if true is None or true.field is None or true.field.is_aside or true.field.has_currency or true.field.caption:
        return False
    if true.field.is_argument:  # what the model chose itself is no proof
        return False
    is_declared = true.unit is not None and rival.conversion is not None and rival.conversion.how != "unknown"
    return (
        is_declared
        and is_surely_meant(ranking, rival)
        and _is_plainly_stated(inquiry, true.field)
        and not _is_of_a_variant(inquiry, rival, true.field)
        and not _is_of_another_time_or_number(inquiry)
        and not _may_be_in_another_scale(inquiry, true)
        and not any(reading.fits and _could_give_it(reading) for reading in ranking.readings)
        and not staleness(ranking, rival)
        and not other_basis(inquiry, true)
    )


def _is_of_another_time_or_number(inquiry: Inquiry) -> bool:
    """What it cost in 1950, or what a bundle of it costs, is not in the data."""
    tokens, packs = inquiry.claim.sentence.tokens, tuple(listed("PACKS", "cues"))
    pointers = inquiry.statement.pointers
    loose = [token for place, token in enumerate(tokens) if not any(p.first <= place <= p.last for p in pointers)]
    said = [each for token in loose if token.mention for each in (token.mention, token.mention.other)]
    has_a_year = any(each and each.when and each.when.year for each in said)
    return has_a_year or any(token.is_word and token.text.startswith(packs) for token in loose)


def _may_be_in_another_scale(inquiry: Inquiry, true: Expression) -> bool:
    """The answer may give a scale that was not read, be for ten where the data is for one, or mend a misnamed key."""
    assert true.field is not None and true.record is not None
    claim = inquiry.claim
    after = claim.sentence.tokens[claim.index + 1 : claim.index + 2]
    is_marked = any(
        word.is_word and word.text.isascii() and len(word.text) <= _LONGEST_MARK and not is_everyday(word.text)
        for word in after
    ) or (claim.mention.unit is None and claim.mention.text[-1].isascii())  # ₹1.2 Cr, 500M
    if is_marked or any(map(noted_unit, (inquiry.line.text, *(line.text for line in inquiry.line.above)))):
        return True
    if true.unit == "percent" and not true.field.declared and true.field.high < 1:
        return True  # yield_percent: 0.045
    if type(cell := true.field.cell(true.record)) is Decimal and _MAY_BE_GROUPED.fullmatch(str(cell)):
        return True  # "48.300" may be how 48,300 was written
    others = (own for own in inquiry.index.fields_of(true.record) if own is not true.field and own.kind != MOMENT)
    told = [said.mention.value for passage, said in inquiry.prose if passage.origin == "user" and said.kind != "money"]
    beside = [own.value(true.record) for own in others]
    if any(fits(inquiry.mention, Fraction(true.value) + sign * Fraction(each)) for each in beside for sign in (-1, 1)):
        return True  # $1,000 less a payment of $900
    has_a_lot = not _ROUND_LOTS.isdisjoint([*told, sum(told), *beside])
    return has_a_lot or (not true.field.declared and (_notes_a_scale(true.record) or _has_an_unread_word(true.field)))


def _has_an_unread_word(field: Field) -> bool:
    """Whatever is not understood in its name may be a scale, as may a short word or a number in a name around it."""
    *around, name = [key for key in field.shape.keys + field.keys if key not in (ITEM, KEY)] or [""]
    words = key_words(name)
    size = next((size for size in (3, 2, 1) if _names_its_unit(words[-size:], field)), 0)
    own = (word for word in words[: len(words) - size] if not _names_its_unit((word,), field))
    outer = (word for key in around for word in key_words(key) if len(word) <= _LONGEST_MARK and word.isascii())
    return not all(map(_is_plain, (*own, *outer)))


def _names_its_unit(words: tuple[str, ...], field: Field) -> bool:
    spellings = ("".join(words), " ".join(words), "/".join(words), "".join(words).upper())
    return any(unit_named(each) == (field.unit, field.scale) for each in spellings)


def _is_plain(word: str) -> bool:
    return is_known(word) and (len(word) > 1 or not word.isascii()) and not scale_marked(f"{word} USD")


def _notes_a_scale(record: Record) -> bool:
    """As `scale: 0.1`, "amounts are in cents" and a name with "10-pack" do."""
    cells = [(keys, column[each.row]) for each in record.lineage() for keys, column in each.sheet.cells.items()]
    texts = [text for keys, cell in cells for text in (*keys[-1:], cell) if type(text) is str]
    words = {word for text in texts if len(text) <= _LONGEST_NOTE for word in key_words(text)}
    notes = (cell[:_LONGEST_NOTE] for _, cell in cells if type(cell) is str)
    return (
        not words.isdisjoint(listed("SCALE_NOTES") | listed("CAPTION_SCALES"))
        or any(_LOT.search(text) for text in texts if len(text) <= _LONGEST_NOTE)
        or any(scale_marked(f"USD {note}") for note in notes)  # so that a bare "K" counts
    )


def _could_give_it(reading: Reading) -> bool:
    """Among thousands of calculations one fits any number, so only those count that a person could have meant."""
    if reading.family != "worked":
        return reading.kind != "outside"
    features = reading.features
    is_plain = not features.get("two steps") and not features.get("no unit in common") and "exact" in features
    return features.get("operands: farthest", 1.0) >= (_AT_HAND if is_plain else _IN_THE_SENTENCE)


def _is_plainly_stated(inquiry: Inquiry, field: Field) -> bool:
    """Not bounded, compared, supposed, denied or of some variant, and with its unit where the display will go."""
    claim, mention = inquiry.claim, inquiry.mention
    is_compared = (
        claim.link
        or claim.direction
        or claim.token.compared
        or (mention is not claim.token.mention and not claim.has_key)
    )
    variants = [tag for tag in (*_CHANGES_THE_FIELD, *ANY_BASIS) if tag not in field.wording.all_tags]
    neighbours = claim.sentence.tokens[max(claim.index - 1, 0) : claim.index + 2]
    is_garbled = sum(token.is_quantity for token in neighbours) > 1  # "7억 700,000,000 원" may be one amount
    is_bounded = any(
        t.text in listed("BOUNDARIES", "cues") for t in claim.sentence.tokens if t.clause == claim.token.clause
    )
    tokens = claim.sentence.tokens  # "the price of the Ridge" is no share of anything
    is_a_share = any("SHARE" in t.tags and (t.roots or len(claim.sentence.numbers) > 1) for t in tokens)
    is_bare = mention.text[0].isdigit() and mention.text[-1].isdigit() and not claim.has_key
    has_quantities = any(
        t.is_quantity and t is not claim.token and t.clause == claim.token.clause for t in claim.sentence.tokens
    )
    return (
        not (
            is_compared
            or is_garbled
            or (is_a_share and claim.weight("SHARE") >= NEAR)
            or is_bounded
            or is_bare
            or (has_quantities and _is_a_factor(inquiry))
        )
        and mention.hedge in (None, "about")
        and claim.weight(*variants, *_NOT_STATED) < NEAR
    )


def _is_a_factor(inquiry: Inquiry) -> bool:
    """Whether a count beside it is a power of ten, as in "10 of them cost $490"."""
    claim = inquiry.claim
    others = (token.mention for token in claim.sentence.tokens if token.is_quantity and token is not claim.token)
    tens = [each.value for each in others if each and not str(each.value).strip("0.").strip("1")]
    return bool(tens) and (set(tens) != {1} or claim.weight("EVERY", "AT", "PRODUCT") >= NEAR)
