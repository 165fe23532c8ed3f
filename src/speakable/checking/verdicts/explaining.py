"""Saying how a number is wrong, and what it should have been."""

from dataclasses import replace
from decimal import Decimal
from math import log10
from operator import attrgetter

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.fitting import fits
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import MOMENT
from speakable.checking.readings.reading import Reading
from speakable.checking.readings.shared import unknown_name
from speakable.checking.report import Finding, Reason
from speakable.checking.scoring.ranking import Ranking
from speakable.checking.text.claims import NEAR
from speakable.checking.verdicts.proof import is_proven, is_surely_meant
from speakable.language.concepts import BASES
from speakable.values.exact import Exact
from speakable.values.mention import Mention
from speakable.values.units import dimension

_CALCULATING = ("SUM", "MEAN", "MEDIAN", "SPREAD", "PER", "SHARE", "GAP", "UP", "DOWN", "AHEAD", "AGO", "MAX", "MIN")
_WORKED = ("statistic", "comparison", "span", "count", "near miss", "lookup")  # rivals that are calculations
_SLIP = 1.5  # the factor within which most wrong numbers lie
# Of a reading that is near, and of one that is not. Under these it is the true value less than half of the time.
_LEAST_SCORES = {"stored": (-1.0, 1.0), "worked": (0.0, 2.0), "guessed": (2.0, 7.0)}
_SMALLEST, _LARGEST = 1e-300, 1e300  # that a float holds


def explain(finding: Finding, ranking: Ranking) -> Expression | None:
    """Fill in a failed finding, and return the value that takes the number's place, if there is proof of one."""
    inquiry = ranking.inquiry
    locale, mention = inquiry.claim.sentence.locale, inquiry.mention
    meant, reason = _account(ranking)
    if meant is None or meant.expression is None:
        finding.verdict, finding.working = "unsupported", _why_unsupported(inquiry)
        return None
    true = meant.expression
    finding.verdict, finding.reason, finding.computed = "wrong", reason, bool(true.formula)
    if (
        meant.family == "rival"
        and meant.kind in ("number", "date")
        and not meant.features["the only value meant"]
        and reason in ("value", "date")
    ):
        finding.working = (
            f"no record in focus has this value in {'.'.join(true.field.keys) if true.field else 'the text'}"
        )
        return None
    if reason in ("value", "derived") and not _is_likely(inquiry, meant):
        finding.working = "no likely calculation gives it" if true.formula else "no fact stands behind it"
        return None
    finding.path, finding.working = true.path, true.working(locale)
    finding.expected = _shown(true, mention, locale)
    finding.sure = meant.kind != "bound" and is_surely_meant(ranking, meant)
    if reason == "scale" and is_proven(ranking, meant):
        finding.replacement, finding.confidence = finding.expected, max(finding.confidence, 0.98)
        return true
    return None


def _is_likely(inquiry: Inquiry, meant: Reading) -> bool:
    """Whether a reading is worth naming as the true value. One that is far from what was said seldom is."""
    true, said = meant.expression, inquiry.claim.size
    assert true is not None
    if true.kind == MOMENT or meant.kind == "equation":
        return True
    size = abs(float(meant.conversion.of(true.value) if meant.conversion else true.value))
    is_near = said / _SLIP <= size <= said * _SLIP
    near, far = _LEAST_SCORES["guessed" if meant.fits else "worked" if true.formula else "stored"]
    return meant.score >= (near if is_near else far)


def _shown(true: Expression, mention: Mention, locale: str) -> str:
    if true.operation in ("difference", "change"):
        true = replace(true, value=abs(true.value))
    return true.shown(locale, mention)


def _why_unsupported(inquiry: Inquiry) -> str:
    if inquiry.mention.kind == "unreadable":
        return "it could not be read as a number"
    if _names_no_record(inquiry):
        return "the data has no such record"
    for field in inquiry.fields[:1]:
        if field.unread and inquiry.match(field).best >= NEAR:
            return f"{min(map(field.path, field.unread))} can't be read as a number"
    return "no fact stands behind it"


def _names_no_record(inquiry: Inquiry) -> bool:
    named = [pull for pull in inquiry.pulls if pull.pointer.kind == "name" and pull.zone == "sentence"]
    return (
        bool(named[0].pointer.lacking)
        if named
        else unknown_name(inquiry) >= 0.9 and any(f.shape.size > 1 for f in inquiry.fields[:1])
    )


def _account(ranking: Ranking) -> tuple[Reading | None, Reason | None]:
    """The likeliest account of a number that fails: what was meant, and how it went wrong."""
    inquiry = ranking.inquiry
    mention, claim = inquiry.mention, inquiry.claim
    if mention.kind == "unreadable" or _names_no_record(inquiry):
        return None, None
    if broken := next((reading for reading in ranking.readings if reading.kind == "bound"), None):
        return broken, "hedge"
    if written := next((each for each in ranking.readings if each.kind == "equation" and not each.fits), None):
        return written, "derived"
    ranked = sorted(ranking.readings, key=attrgetter("score"), reverse=True)
    if ranked and ranked[0].is_variant:
        return ranked[0], "derived"
    ranked = [each for each in ranked if not each.is_variant]
    rivals = [each for each in ranking.readings if each.family == "rival" and each.kind not in _WORKED]
    for reading in ranked:
        if (
            (
                reading.is_backwards
                or any(
                    name.endswith("the opposite")
                    for name in reading.features
                    if "level" not in name and "money" not in name
                )
            )
            and reading.features.get("operands: farthest", 1) > 0.5
            and not reading.features.get("two steps")
        ):
            return reading, "direction"
        if reading.features.get("percent for points") and reading.features["operands: farthest"] > 0.5:
            return reading, "unit"
    is_swapped = bool(rivals) and rivals[0].features.get("another record has it")
    for rival in rivals[: 1 if is_swapped else None] if not mention.when else ():
        if reason := _slip(mention, rival):
            return rival, reason
    if other_unit := _in_another_unit(inquiry):
        return other_unit, "unit"
    meant = next((rival for rival in rivals if _is_pointed_at(inquiry, rival)), None)
    if mention.when:
        return meant, "date"
    reason = _mix_up(inquiry, meant, ranking.readings) if meant else None
    own_cues = meant.expression.field.wording.all_tags if meant and meant.expression and meant.expression.field else ()
    is_cued = claim.weight(*(cue for cue in _CALCULATING if cue not in own_cues)) >= NEAR or claim.kind == "multiple"
    is_misplaced = (
        reason in ("subject", "date", "field", "basis")
        and claim.digits > 1
        and meant
        and meant.features.get("the only value meant")
    )
    is_worded = meant is not None and (meant.kind == "prose" or bool(meant.features.get("field: best word")))
    if not is_misplaced and (is_cued or not is_worded):
        worked = (
            next((r for r in ranked if r.family == "rival" and r.kind in _WORKED), None)
            or ranking.unfitting_calculation()
        )
        if worked and (is_cued or worked.score > 2) and not any(field.unread for field in inquiry.fields[:1]):
            return worked, "derived"
    is_blocked = is_cued and any(field.unread for field in inquiry.fields[:1])
    return (None, None) if is_blocked else (meant, reason)


def _is_pointed_at(inquiry: Inquiry, rival: Reading) -> bool:
    features = rival.features
    if rival.kind == "prose":
        return features["best word in common"] >= 0.4
    if features["field: best word"] >= 0.4 or features["another record has it"]:
        return True
    if rival.kind == "date" and features["the only value meant"] and features["record: reached"] >= NEAR:
        return True
    is_typed = (
        inquiry.claim.kind is not None
        and "field: kind differs" not in features
        and "field: kind unknown" not in features
    )
    return is_typed and bool(features["the only value meant"]) and "field: another measure is named" not in features


def _slip(mention: Mention, rival: Reading) -> Reason | None:
    """The right digits, wrongly said."""
    true, conversion = rival.expression, rival.conversion
    if true is None or conversion is None or true.kind == MOMENT:
        return None
    value = conversion.of(true.value)
    if mention.hedge and fits(replace(mention, hedge="about"), value):
        return "hedge"
    if mention.unit and true.unit not in (None, mention.unit, "ratio") and fits(mention, true.value):
        return "unit"
    return "scale" if mention.hedge in (None, "about") and _is_off_by_tens(mention, value) else None


def _is_off_by_tens(mention: Mention, value: Exact) -> bool:
    said, true = abs(float(mention.value)), abs(float(value))
    if not all(_SMALLEST < size < _LARGEST for size in (said, true)):
        return False
    scale = Decimal(10) ** round(log10(true) - log10(said))
    moved = replace(mention, value=mention.value * scale, step=mention.step * scale, scaled=True, hedge=None)
    return scale != 1 and fits(moved, value)


def _in_another_unit(inquiry: Inquiry) -> Reading | None:
    """A field's own digits, in a unit that can't be converted: $12 for €12."""
    mention = inquiry.mention
    for field in (
        inquiry.worded[:3] + [f for f in inquiry.index.numbers if f.kind == inquiry.claim.kind][:3]
        if dimension(mention.unit)
        else ()
    ):
        for record in inquiry.meant(field, 4) if field.kind not in (None, MOMENT) and not inquiry.can_be(field) else ():
            if fits(mention, field.value(record)) or (
                field.kind == "money" == inquiry.claim.kind
                and inquiry.match(field).best >= NEAR
                and inquiry.focus(field).count(field.shape) == 1
            ):
                return Reading(
                    "rival", "number", {"the only value meant": 1.0}, mention, Expression.of_cell(field, record)
                )
    return None


def _mix_up(inquiry: Inquiry, meant: Reading, readings: list[Reading]) -> Reason:
    """Where the number stands elsewhere in the data, what was mixed up."""
    field = meant.expression.field if meant.expression else None
    if inquiry.mention.hedge not in (None, "about"):
        return "hedge"
    if field is None:
        return (
            "subject" if any(reading.family == "prose" and reading.kind == "text" for reading in readings) else "value"
        )
    if meant.features["another record has it"]:
        steps = inquiry.focus(field).steps
        return "date" if steps and steps[0].pull.pointer.kind == "time" else "subject"
    for reading in readings:
        other = reading.expression.field if reading.family == "cell" and reading.expression else None
        if other and meant.expression and reading.expression and reading.expression.record is meant.expression.record:
            mine, theirs = field.wording.tags, other.wording.tags
            return "basis" if any(mine & group and theirs & group - mine for group in BASES) else "field"
    return "value"
