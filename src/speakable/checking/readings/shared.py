"""Features that several families have: of the claim itself, of a value's fit, of a record and of a field."""

from fractions import Fraction
from functools import cache, lru_cache
from math import log, log10

from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.fitting import Conversion, fits, window
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import Field
from speakable.checking.facts.moments import has_date, is_relative, is_vague
from speakable.checking.facts.records import Record
from speakable.checking.focus.records import Focus, Pull
from speakable.checking.readings.reading import WRITE_UP
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.words.tables import NO_TAGS, Tags
from speakable.language import locale_of, locales, table
from speakable.language.concepts import DIMENSIONS, EXTRAS, GENERIC, OPPOSITES, RECURRING, VARIANTS
from speakable.values.mention import BOUNDS, Mention
from speakable.values.rounding import agrees

_CUE = 0.3  # the least weight at which a cue is a feature
_MEASURES = frozenset(DIMENSIONS) - GENERIC
_KINDS = {
    "money": "money",
    "rate": "rate",
    "rate gap": "rate",
    "duration": "time",
    "months": "time",
    "multiple": "times",
}
_IDLE_CUES = frozenset(
    {"STOP", "COMMON", "BREAK", "AND", "AT", "OF", "TOPIC", "VERB", "ONE", "COPULA", "DAY", "EVERY", "ONCE"}
)
_MOODS = frozenset({"ADVICE", "IF"})  # cues that bear on a whole sentence
_CLOSE = 0.9  # the weight of a word that stands right by the number
_SMALL = 12
_MANY = 7  # numbers of an answer


@cache
def _cues() -> dict[str, str]:
    """Each cue's name as a feature."""
    tags = {tag for locale in locales() for name in ("CUES", "ENDINGS") for tag in getattr(table(locale, "cues"), name)}
    return {tag: f"cue {tag}" for tag in (tags | {"EQUALS", "ASKING"}) - _IDLE_CUES if tag[0] != "#"}


def of_claim(inquiry: Inquiry) -> Features:
    claim, mention = inquiry.claim, inquiry.mention
    words, cues = claim.words, _cues()
    features = {cues[tag]: words[tag] for tag in sorted(cues.keys() & words.keys()) if words[tag] >= _CUE}
    features["any"] = 1.0
    for side, token in (("before", claim.beside(-1)), ("after", claim.beside(1))):
        for tag in token.tags if token else ():
            if tag.isupper() and tag[0] not in "=#":
                features[f"{side} {tag}"] = 1.0
    if when := mention.when:
        shape = (
            "vague"
            if is_vague(when)
            else "time"
            if when.hour is not None
            else "day"
            if when.day
            else "weekday"
            if when.weekday is not None
            else "month"
            if when.month
            else "year"
        )
        features[f"a moment: {shape}"] = 1.0
        features["a moment: relative"] = is_relative(when)
        features["a moment: date and time"] = has_date(when) and when.hour is not None
        features["a moment: today"] = when.days == 0
    else:
        other = "measure" if claim.kind else "counter" if mention.unit else "bare"
        kind = _KINDS.get("money" if claim.is_bare_amount else claim.kind or "", other)
        low, high = window(mention)
        features[f"said as {kind}"] = features[f"digits {min(claim.digits, 5)}"] = 1.0
        features["precision"] = min(log10(max(claim.size / max(high - low, 1e-12), 1.0)), 4.0) / 2
        if mention.step == 1 and claim.size <= _SMALL:
            features["one" if claim.size == 1 else "zero" if not claim.size else "small"] = 1.0
        features["in words"] = mention.in_words
        features["ordinal"] = mention.kind == "ordinal"
        features["like a year"] = bool(mention.other and mention.other.when) and mention.unit is None
        features["counts a noun"] = bool(claim.counted)
    if mention.hedge:
        features["a bound" if mention.hedge in BOUNDS else "hedged"] = 1.0
    if link := claim.link:
        features[f"linked by {link}"] = 1.0
    if not mention.when:
        features["said as a gap"] = claim.is_gap
        features["where a change starts"], features["the whole of a part"] = claim.is_origin, claim.is_whole
        features["said as a gap of a named pair"] = claim.is_gap * any(
            p.is_compared and p.zone == "sentence" for p in inquiry.pulls
        )
    if before := inquiry.before:
        features["the one before was " + ("worked out" if before.formula else "stored" if before.field else "said")] = (
            1.0
        )
    if claim.digits > 1 and not mention.when:
        beside = [token.mention for token in claim.sentence.tokens if token.is_quantity and token is not claim.token]
        features["its sentence has it twice"] = any(each and each.value == mention.value for each in beside)
    for token in claim.sentence.tokens:
        if not _MOODS.isdisjoint(token.tags):
            features |= {f"its sentence has {tag}": 1.0 for tag in sorted(_MOODS & token.tags)}
    passed = inquiry.scene.judged - inquiry.scene.failed + len(claim.sentence.numbers)
    features["a long answer"] = min(max(log(passed / _MANY), 0.0), 1.5) / 2  # each of many is less likely to be wrong
    if failed := inquiry.scene.failed:  # errors come in runs
        features["earlier failures"] = min(log(1 + failed), 2.0)
        features["earlier contradictions"] = min(log(1 + inquiry.scene.contradicted), 2.0)
        features["earlier failures, as a share"] = failed / (inquiry.scene.judged + 2)
    features[WRITE_UP] = inquiry.line.is_prose and inquiry.line.number > 0 and not inquiry.index.asked
    features["compared"] = claim.token.compared
    features["in a heading"] = inquiry.line.is_heading or (claim.sentence.is_row and inquiry.line.header is None)
    features["in brackets"] = claim.token.outer >= 0
    return features


def of_fit(claim: Claim, mention: Mention, conversion: Conversion | None, size: float) -> Features:
    """`size` is the true value in the mention's unit."""
    said = abs(float(mention.value))
    features = (
        {"exact": 1.0} if abs(abs(size) - said) <= said * 1e-12 else {f"rounded to {min(claim.digits, 3)} digits": 1.0}
    )
    if conversion and conversion.how != "same" and not (claim.is_bare_amount and conversion.how == "unsaid"):
        features[f"unit {conversion.how}"] = 1.0
    if mention.hedge and said:
        gap = abs(abs(size) - said) / said
        features["bound is far" if mention.hedge in BOUNDS else "hedge is far"] = min(
            gap * (2 if mention.hedge in BOUNDS else 20), 1.5
        )
        if mention.hedge in BOUNDS and claim.digits > 1:  # "up to 35 ft" is no way to say 20
            features["a precise bound is far"] = min(gap * 10, 1.0)
    if mention is claim.mention.other:
        features["second reading"] = 1.0
    return features


def of_record(focus: Focus, record: Record, inquiry: Inquiry) -> Features:
    """How the pointers stand to a record: with it, or with others of its kind."""
    agree = agreeing = singled = conflict = excluded = 0.0
    size = record.sheet.shape.size
    features: Features = {}
    for weight, pull, records, is_applied in focus.steps:
        if record in records:
            agree, agreeing = max(agree, weight), agreeing + weight
            singled = max(singled, weight * _singles_out(pull, records, size))
            if pull.zone in ("sentence", "header") and pull.pointer.kind != "number":
                features["record: named in its sentence"] = 1.0
        elif is_applied:
            if not conflict:
                features[f"against it: a {pull.pointer.kind}"] = features[f"against it: in {pull.zone}"] = weight
            conflict = max(conflict, weight)
            excluded = max(excluded, weight * _singles_out(pull, records, size))
    features["record: singled out"] = singled
    features |= {
        "record: named": agree,
        "record: named by all": min(agreeing, 3.0) / 2,
        "record: reached": focus.support,
    }
    if conflict:
        features["record: another is meant"] = 1.0
        features["record: another is named"] = conflict
        features["record: another is surely named"] = max(conflict - 0.6, 0.0) * 2.5
        features["record: another is nearer"] = max(conflict - agree, 0.0)
        features["record: a leg of the one that is meant"] = bool(
            record.parent
            and record.parent.sheet.shape.size > 1
            and focus.records
            and len(record.siblings) < size
            and not focus.records.isdisjoint(record.siblings)
        )
        features["record: only another is singled out"] = max(excluded - singled, 0.0)
    elif (open_ones := focus.count(record.sheet.shape)) > 1:
        features["record: one of many"] = min(log(open_ones), 4.0) / 2
    if size > 1 and not agree:
        features["record: unnamed in a list"] = 1.0
    if size > 1 and (unknown := unknown_name(inquiry)) and _could_be_named(record, inquiry.claim.sentence.locale):
        named = max(
            (s.weight for s in focus.steps if s.pull.pointer.kind == "name" and record in s.records), default=0.0
        )
        features["record: an unknown name is nearer"] = max(unknown - named, 0.0)
        features["record: an unknown name is its subject"] = (
            unknown >= 0.9 and not named and bool(record.sheet.identity) and is_proper(record)
        )
    features["record: superseded"] = record.replaced is not None
    newest = inquiry.index.sources[-1].serial
    features["record: age"] = min(log(1 + max(newest - record.sheet.source.serial, 0)), 3.0) / 2
    return features


def _singles_out(pull: Pull, records: set[Record], size: int) -> float:
    """1 for a proper name, an id or a date that few records have."""
    is_few = len(records) <= max(2, size // 5)
    return float(
        is_few and pull.pointer.kind in ("name", "time") and pull.pointer.quality >= 0.8 and not pull.is_compared
    )


def _could_be_named(record: Record, locale: str) -> bool:
    """A record with no name, or with one in another script, may be called anything."""
    names = (cells[each.row] for each in record.lineage() for cells in each.sheet.identity)
    return any(type(name) is str and locale_of(name) == locale for name in names)


def is_proper(record: Record) -> bool:
    """Whether it is known by a name, which an answer would use, and not by a code."""
    return any(
        type(name := cells[record.row]) is str and name[:1].isalpha() and not name.isupper() and name[-1].isalpha()
        for cells in record.sheet.identity
    )


def unknown_name(inquiry: Inquiry) -> float:
    """How near a word stands that is written as a name and that the data lacks."""
    claim = inquiry.claim
    return max((claim.name_weights[place] for place in inquiry.statement.unknown if place < claim.index), default=0.0)


def of_field(field: Field, inquiry: Inquiry) -> Features:
    match, claim, wording = inquiry.match(field), inquiry.claim, field.wording
    features = {
        "field: best word": match.best,
        "field: all words": min(match.total, 3.0) / 2,
        "field: share of its name": match.share,
        "field: words around it": match.outer,
        "field: qualifier unsaid": match.unsaid,
    }
    if match.best >= NEAR:
        left = sum(weight for weight, token in inquiry.own_words if token.tags.isdisjoint(wording.all_tags))
        features["words left over" if left else "no word left over"] = min(left, 3.0) / 2 or match.share
    if lead := inquiry.branch(field):
        features["field: best branch" if lead > 0 else "field: another branch is named"] = abs(lead)
        features["field: another branch is surely named"] = lead < -0.7
    if before := inquiry.field_before:
        is_next = before.wording.family == wording.family and not wording.year  # bid2 comes after bid1
        features[
            "field: as the one before" if before.keys == field.keys or is_next else "field: unlike the one before"
        ] = 1.0
    if claim.kind and not field.unit:
        features[
            "field: kind unknown"
            if not wording.hint
            else "field: kind agrees"
            if wording.hint == claim.kind
            else "field: kind differs"
        ] = 1.0
    elif (
        field.unit
        and not claim.kind
        and field.unit != claim.mention.unit
        and not (claim.is_bare_amount and field.kind == "money")
    ):
        features["field: a counter differs" if claim.mention.unit else "field: its unit is unsaid"] = 1.0
    features["field: unnamed, and not of its kind"] = not match.best and not (
        claim.kind and claim.kind in (field.kind, wording.hint)
    )
    if wording.hint == "money" and not (field.unit or claim.mention.unit or claim.is_bare_amount or claim.mention.when):
        features["field: an amount, and the number is bare"] = 1.0
    features["field: its noun is another's"] = counts_another(inquiry, wording.all_tags)
    features["field: a variant is asked for"] = claim.weight(*VARIANTS.intersection(claim.words) - wording.all_tags)
    if match.unsaid > 0.5:  # the fourth quarter is not the first
        features["field: another's number is said"] = named_by_number(inquiry, field)
    if match.best < NEAR and wording.plain_in == claim.sentence.locale:
        features["field: unnamed, though its name is plain"] = 1 - max(match.best, match.outer / 2)
    elif match.best < NEAR and wording.is_translated:
        features["field: unnamed, though its name is translated"] = 1 - max(match.best, match.outer / 2)
    if "field: kind differs" in features:
        features["field: kind differs, and no word beside it"] = match.best < 0.85
    if "PREVIOUS" in wording.qualifiers and not (claim.token.compared or claim.is_origin):
        features["field: of an earlier time, unsaid"] = 1 - claim.weight("PREVIOUS", "FIRST")
    words = claim.words
    is_for_one = not wording.tags.isdisjoint(("PER", "unit", "nightly"))
    if "SUM" in wording.tags and not is_for_one:
        features["field: a total, said for one"] = claim.weight("PER") >= _CLOSE
    elif is_for_one and "SUM" not in wording.tags:
        features["field: for one, said as a total"] = (
            claim.weight("SUM", "WHOLE") >= NEAR > claim.weight("PER", "nightly")
        )
    if not is_for_one and wording.all_tags.isdisjoint(("MEAN", "MEDIAN", *RECURRING)) and not claim.mention.when:
        features["field: no mean, though one is said"] = claim.weight("MEAN") >= _CLOSE and not claim.link
    if is_for_one or not wording.tags.isdisjoint(RECURRING):
        features["field: for one, unsaid"] = 1 - claim.weight("PER", "EVERY", "unit", *RECURRING, *wording.per)
    if match.best >= NEAR and "NOT" not in wording.tags:
        features["field: it is denied"] = claim.weight("NOT") >= NEAR  # "33 have not been returned"
    own_side, opposites = _sides(wording.tags)
    if opposites and not (claim.link == "range" and claim.mention.when):  # both of its ends follow the "from"
        features["field: its opposite is named"] = lead = max(claim.weight(*opposites) - claim.weight(*own_side), 0.0)
        features["field: its opposite is surely named"] = lead > NEAR
    named = _MEASURES.intersection(words) - wording.all_tags
    if named and (weight := max(map(words.__getitem__, named))) >= NEAR:
        features["field: another measure is named"] = weight - 0.5 * match.best
        features["field: another amount is named"] = (
            claim.weight(*EXTRAS - wording.all_tags) >= 0.9 > match.best and not EXTRAS & wording.all_tags
        )
    for tag in ("SUM", "MEAN", "MEDIAN", "MAX", "MIN", "PREVIOUS", "PER", "CHANGE"):
        if tag in words and tag in wording.all_tags:
            features[f"field: has its cue {tag}"] = words[tag]
    return features


@lru_cache(maxsize=1 << 12)
def _sides(tags: Tags) -> tuple[Tags, Tags]:
    """Those of a field's tags that have opposites, and the opposites."""
    sides = [(own, other) for pair in OPPOSITES for own, other in (pair, pair[::-1]) if not tags.isdisjoint(own)]
    return NO_TAGS.union(*(own for own, _ in sides)), NO_TAGS.union(*(other for _, other in sides)) - tags


def named_by_number(inquiry: Inquiry, field: Field) -> float:
    """For a field with a number in its name, the weight of a number that was said and is in some field's name."""
    if not any(tag[0] == "#" for tag in field.wording.qualifiers):
        return 0.0
    said = (weight for tag, weight in inquiry.claim.words.items() if tag[0] == "#" and tag in inquiry.index.by_tag)
    return max(said, default=0.0)


def counts_another(inquiry: Inquiry, tags: Tags) -> bool:
    """Whether "12 rebounds" has a field of its own, and these are the tags of some other."""
    nouns = [token.tags for token in inquiry.claim.counted if not inquiry.index.by_tag.keys().isdisjoint(token.tags)]
    return bool(nouns) and all(map(tags.isdisjoint, nouns))


def of_direction(claim: Claim, sign: int, is_change: bool) -> tuple[Features, bool]:
    """Features of a claim's sign against the true one, and whether the two are at odds. 0 is an unknown sign."""
    mention, said = claim.mention, claim.direction
    how = "nothing" if not said else "a sign" if mention.signed or mention.value < 0 else "a word"
    what = "a change" if is_change else "money" if claim.kind == "money" else "a level"
    outcome = (
        "unknown"
        if not sign
        else ("negative" if sign < 0 else "positive")
        if not said
        else "the same"
        if said == sign
        else "the opposite"
    )
    return {f"direction: {how} for {what}, {outcome}": 1.0}, bool(
        said and sign and said != sign and (is_change or (how == "a sign" and said > 0))
    )


def closeness(mention: Mention, expression: Expression, conversion: Conversion) -> Features:
    """How a value that doesn't fit stands to the one that was said."""
    said, true = abs(float(mention.value)), abs(float(conversion.of(expression.value)))
    if not said or not true:
        return {"off: by a zero": 1.0}
    tens = abs(log10(said) - log10(true))
    is_relabelled = conversion.how == "converted" and agrees(mention, expression.value)  # 18 kg for 18 lb
    if tens > 0.5 and abs(tens - round(tens)) < (0.005 if mention.hedge else 0.003):
        shift = Fraction(10) ** round(log10(said) - log10(true))
        if fits(mention, Fraction(conversion.of(expression.value)) * shift):  # 315,000 is no 31,400
            return {"off: by tens": 1.0, "off: by its unit alone": is_relabelled}
    return {
        "off: by its unit alone": is_relabelled,
        "off: a little" if tens < 0.2 else "off: some" if tens < 0.6 else "off: far": 1.0,
        "off: very far": tens > 1.3,
    }
