"""Readings that make no claim about a value in the data: advice, a label, an id, a row's own number."""

from collections.abc import Iterator

from speakable.checking.expressions.expression import Features
from speakable.checking.expressions.fitting import fits
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import MOMENT
from speakable.checking.facts.index import Index
from speakable.checking.facts.records import in_order
from speakable.checking.readings.reading import Reading
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.words.tables import NO_TAGS, month_spellings
from speakable.language.concepts import CALENDAR, TOPS_OF_SCALES
from speakable.values.mention import When

_LARGEST_ASIDE = 1000
_BY_CHANCE = 0.25  # the quality of a short bare number as an id
_LAST_ITEM = 30
_RATING_SCALES = (5, 10)
_SCALE_TOPS, _SCALE_REACH = (4, 4.3, 4.5, 5, 10, 100), 2  # and the factor within which its best rating lies
_SURELY_NAMED = 0.8


def asides(inquiry: Inquiry, others: list[Reading]) -> Iterator[Reading]:
    claim, mention = inquiry.claim, inquiry.mention
    if mention.kind == "unreadable":
        return
    if features := _as_label(inquiry) or _as_top_of_a_scale(inquiry):
        yield Reading("aside", "label", features, mention)
    own = [p for p in inquiry.statement.pointers if p.kind == "name" and p.first <= claim.index <= p.last]
    is_a_word = claim.kind == MOMENT and (
        mention.text.isalpha() or (not inquiry.found and any(p.fields for p in own))
    )  # "midnight" blue, or a row's year
    if own and (claim.kind is None or is_a_word or own[0].last > own[0].first == claim.index) and not mention.hedge:
        before = claim.beside(-1)
        is_labelled = before is not None and any(
            not before.tags.isdisjoint(inquiry.index.tags_of(shape)) for shape in own[0].by_shape
        )
        is_labelled = is_labelled or (
            type(key := own[0].channel) is tuple and inquiry.index.named(key[1], claim.words) >= NEAR
        )
        if is_labelled or own[0].quality > _BY_CHANCE:
            yield Reading("aside", "id", {"quality": own[0].quality * (claim.kind is None or is_a_word)}, mention)
    if _makes_a_percentage(claim) or _are_odds_of_a_fact(inquiry):
        yield Reading("aside", "label", {"a word of that name": 1.0, "beside such a word": True}, mention)
    if _numbers_its_row(inquiry) or _numbers_its_item(claim, inquiry.index):
        yield Reading("aside", "numbering", {}, mention)
    if _may_be_outside(inquiry, others):
        features = {"it is the base of a rate": _is_base_of_a_rate(inquiry)}
        features["as many items follow"] = 1 < inquiry.scene.items == claim.size and claim.kind is None
        features["it is the length of a month or the like"] = (claim.size, mention.unit) in CALENDAR
        features["a rate of change"] = claim.is_gap * (claim.kind == "rate")
        features["a stored day is next to it"] = any("off: by a day" in each.features for each in others)
        features["a text has it in another unit"] = _told_in_another_unit(inquiry)
        features["it is supposed"] = claim.is_supposed
        features["it defines a unit"] = _defines_a_unit(claim)
        features["it is said of a record"] = max(
            (
                p.weight
                for p in inquiry.pulls
                if p.pointer.kind == "name" and p.pointer.quality > 0.8 and p.zone == "sentence"
            ),
            default=0.0,
        )
        features["its line states facts"] = any(line is inquiry.line for _, line in inquiry.scene.stated[-1:])
        features["it goes on from facts"] = any(
            line.number == inquiry.line.number - 1 for _, line in inquiry.scene.stated[-4:]
        )
        yield Reading("aside", "outside", features, mention)


def _told_in_another_unit(inquiry: Inquiry) -> float:
    """How alike the words are where a text has "6 months" for its "6 weeks"."""
    claim, said = inquiry.claim, inquiry.mention
    same = (own for _, own in inquiry.prose if own.mention.value == said.value and own.mention.unit != said.unit)
    measures = (own for own in same if own.kind not in (None, MOMENT))
    return max(map(claim.shares_words, measures), default=0.0) if claim.kind not in (None, MOMENT) else 0.0


def _as_label(inquiry: Inquiry) -> Features | None:
    """The 52 of "52-week high", and the year that heads a column."""
    claim, mention = inquiry.claim, inquiry.mention
    number = mention.when.year or mention.when.day or mention.when.month if mention.when else mention.value
    beside = inquiry.index.in_keys.get(number) if number is not None and claim.kind != "money" else None
    if (
        mention.when
        and not mention.when.day
        and not inquiry.index.by_tag.keys().isdisjoint(month_spellings().get(mention.when.month or 0, ()))
    ):
        return {"beside such a word": 1.0}  # the month of january_kg
    if beside is None or number is None:
        return None
    words = {tag for tag in beside if tag[0] != "#"}
    is_beside = any(
        token is not None and not words.isdisjoint(token.tags) for token in (claim.beside(-1), claim.beside(1))
    )
    is_beside = is_beside or (claim.kind == "rate" and "=p" in words)  # the 95% of p95
    is_beside = is_beside or (claim.kind is not None and f"={mention.unit}".lower() in words)  # price_per_20kg
    is_period = (
        any(each.when for each in claim.mentions) or claim.kind in ("duration", "months") or mention.kind == "ordinal"
    )
    if not is_beside and any(not inquiry.index.by_tag.keys().isdisjoint(token.tags) for token in claim.counted[:1]):
        is_period = False  # "2020 shops" counts shops
    if not (is_period or (is_beside and (claim.kind or not mention.in_words)) or claim.link == "slash"):
        return None
    near = max((claim.words.get(tag, 0.0) for tag in words), default=0.0)
    return {
        "a word of that name": near,
        "beside such a word": is_beside,
    }


def _as_top_of_a_scale(inquiry: Inquiry) -> Features | None:
    """The 5 of "rated 4.2/5" and of "5점 만점", where the data has a rating and not its scale."""
    claim = inquiry.claim
    is_top = claim.mention.link in ("slash", "of") and claim.partner and claim.partner.value <= claim.mention.value
    if claim.kind or claim.size not in _SCALE_TOPS or not (is_top or claim.weight("SCALE") >= _SURELY_NAMED):
        return None
    tops = (field for field in inquiry.fields if not field.wording.tags.isdisjoint(TOPS_OF_SCALES))
    if any("rating" in field.wording.all_tags or inquiry.match(field).best >= NEAR for field in tops):
        return None
    stated = [each.field for each, line in inquiry.scene.stated[-2:] if line is inquiry.line and each.field]
    ratings = [
        field
        for field in stated or inquiry.worded[:2]
        if field.kind is None and ("rating" in field.wording.tags or claim.weight("rating", "SCALE"))
    ]
    is_its_scale = any(claim.size / _SCALE_REACH < field.high <= claim.size for field in ratings)
    return {"a word of that name": 1.0, "beside such a word": True} if is_its_scale else None


def _makes_a_percentage(claim: Claim) -> bool:
    """As the 100 of "37 ÷ 52 × 100 = 71.2%" does."""
    before, result = claim.sentence.tokens[claim.index - 1], claim.beside(1)
    is_a_factor = claim.size == 100 and claim.kind in (None, "rate") and "PRODUCT" in before.tags
    return is_a_factor and bool(result and result.mention and result.mention.unit == "percent")


def _are_odds_of_a_fact(inquiry: Inquiry) -> bool:
    """Beside a rate of 78%, the 10 of "8 in 10" counts nothing."""
    odds = inquiry.mention.other
    if odds is None or odds.unit != "percent" or inquiry.mention.unit == "percent":
        return False
    told = (claim.mention for passage, claim in inquiry.prose if passage.origin != "user")
    is_stored = any(
        each.mention is odds and "rate" in (each.field.kind, each.field.wording.hint) for each in inquiry.found
    )
    return is_stored or any(each.unit == "percent" and fits(odds, each.value) for each in told)


def _numbers_its_row(inquiry: Inquiry) -> bool:
    claim, line = inquiry.claim, inquiry.line
    return (
        line.header is not None and claim.token.cell <= 1 and claim.mention.value == line.row_number and not claim.kind
    )


def _numbers_its_item(claim: Claim, index: Index) -> bool:
    """As in "Activity 5: escape room"."""
    tokens, is_small = claim.sentence.tokens, claim.mention.text.isdecimal() and claim.size <= _LAST_ITEM
    opening = [token for token in tokens[: claim.index] if token.is_word or token.mention]
    is_measure = any(not index.by_tag.keys().isdisjoint(token.tags) for token in opening[:1])  # "Stock 25: Ridge"
    return (
        is_small
        and len(opening) == 1
        and not is_measure
        and any(token.text == ":" for token in tokens[claim.index + 1 :][:1])
    )


def _is_base_of_a_rate(inquiry: Inquiry) -> bool:
    """As in "per 1,000 people", "100엔당" and "7.8/10"."""
    claim = inquiry.claim
    before, after = claim.beside(-1), claim.beside(1)
    if (
        claim.mention.link in ("slash", "of")
        and claim.size in _RATING_SCALES
        and claim.partner
        and claim.partner.step < 1
    ):
        return True
    is_marked = (before is not None and "PER" in before.tags) or (
        after is not None and not after.tags.isdisjoint(("PER", "EVERY", "=기준"))
    )
    return (
        claim.digits == 1
        and str(claim.mention.value)[0] == "1"
        and (is_marked or (claim.size == 1 and claim.mention.step == 1))
    )


def _may_be_outside(inquiry: Inquiry, others: list[Reading]) -> bool:
    """Never a price, a precise figure, a date or a field of a named record, unless it is advice or an example."""
    claim, when = inquiry.claim, inquiry.mention.when
    tokens = claim.sentence.tokens
    is_advice = claim.weight("ADVICE", "EXAMPLE") >= 0.4 and any(
        not t.tags.isdisjoint(("ADVICE", "EXAMPLE")) for t in tokens
    )
    if claim.is_supposed:
        return True
    if _converts_a_fact(inquiry):
        return False
    if claim.kind == "money":
        is_example = claim.weight("ADVICE", "EXAMPLE") >= NEAR and is_advice and claim.digits <= 2
        return (is_example and not _is_of_a_field(claim.kind, others)) or (
            _is_base_of_a_rate(inquiry) and len(claim.sentence.numbers) > 1
        )
    is_alone = len(claim.sentence.numbers) == 1 and _is_of_a_field(claim.kind, others)  # "Ridge has one in stock"
    is_misnamed = any(r.family == "cell" and r.features.get("field: its opposite is surely named") for r in others)
    if is_misnamed and not is_advice:  # what was used, said as what is left
        return False
    if is_advice or _defines_a_unit(claim) or (_is_base_of_a_rate(inquiry) and not when and not is_alone):
        return True
    if any(each.when and each.when.year for each in claim.mentions) and _has_a_year(inquiry):
        return False
    if when:
        return not (when.day or when.minute or _is_date_of_a_record(claim, others) or _dates_a_value(inquiry))
    is_round = claim.digits <= 3 and claim.size <= _LARGEST_ASIDE
    return (is_round or any(each.when for each in claim.mentions)) and not _is_of_a_field(claim.kind, others)


def _converts_a_fact(inquiry: Inquiry) -> bool:
    """As the 50 lb of "23 kg (50 lb)" does, where the 23 kg is stored."""
    claim = inquiry.claim
    return claim.kind not in (None, MOMENT) and any(
        each.claim.kind == claim.kind and each.claim.mention.unit != claim.mention.unit
        for each, _ in inquiry.scene.stated[-1:]
        if each.field and each.claim and each.claim.token is claim.before_bracket
    )


def _defines_a_unit(claim: Claim) -> bool:
    """As in "1 troy ounce = 31.1035 grams"."""
    tokens, numbers = claim.sentence.tokens, claim.sentence.numbers
    first = tokens[numbers[0]].mention
    is_second = len(numbers) == 2 and claim.index == numbers[1] and "EQUALS" in tokens[claim.index - 1].tags
    return is_second and claim.kind is not None and first is not None and first.value == 1


def _has_a_year(inquiry: Inquiry) -> bool:
    """Whether the sentence names a record that is of some year, as a film or a season is."""
    named = (pull for pull in inquiry.pulls[:4] if pull.pointer.kind == "name" and pull.zone == "sentence")
    records = [
        min(pull.pointer.records, key=in_order) for pull in named if pull.weight >= NEAR and pull.pointer.records
    ]
    cells = (field.cell(record) for record in records for field in inquiry.index.fields_of(record))
    return any(isinstance(cell, When) and cell.year and not cell.month for cell in cells)


def _is_date_of_a_record(claim: Claim, others: list[Reading]) -> bool:
    """ "The meeting is tomorrow", where the meeting has a date."""
    rest = claim.sentence.tokens[claim.index + 1 :]
    is_all_it_says = claim.is_asserted and not any(token.roots or "ASKING" in token.tags for token in rest)
    rivals = (reading for reading in others if reading.family == "rival" and reading.kind == "date")
    return is_all_it_says and any(rival.features["record: reached"] >= NEAR for rival in rivals)


def _dates_a_value(inquiry: Inquiry) -> bool:
    """ "Yesterday's close", where the data has one close and says what day it is of."""
    claim, when, fields = inquiry.claim, inquiry.mention.when, inquiry.index.fields_of
    noun = after.tags if (after := claim.beside(1)) and after.is_word else NO_TAGS
    measures = (field for field in inquiry.worded[:3] if field.kind != MOMENT)
    named = [own for own in measures if inquiry.match(own).best >= 0.7 or not noun.isdisjoint(own.wording.tags)]
    if (
        not (when and when.days and named and inquiry.scene.now)
        or claim.token.compared
        or len(claim.sentence.numbers) != 2
    ):
        return False
    if named[0].shape.size > 1 or any("PREVIOUS" in field.wording.tags for field in inquiry.worded):
        return False
    days = [field.cell(record) for record in named[0].records() for field in fields(record) if field.kind == MOMENT]
    return len(days) == 1 and days[0].hour is None and not inquiry.found


def _is_of_a_field(kind: str | None, others: list[Reading]) -> bool:
    rivals = (reading.features for reading in others if reading.family == "rival" and reading.kind == "number")
    return kind not in ("duration", "months") and any(
        features["field: best word"] >= _SURELY_NAMED
        and features["the only value meant"]
        and features["record: named"] >= NEAR
        for features in rivals
    )
