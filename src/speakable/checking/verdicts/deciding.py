"""A claim's finding, from its ranked readings."""

import logging

from speakable.checking.expressions.expression import Expression
from speakable.checking.readings.reading import Reading
from speakable.checking.report import Finding
from speakable.checking.scoring.ranking import Ranking
from speakable.checking.verdicts.basis import other_basis
from speakable.checking.verdicts.explaining import explain
from speakable.checking.verdicts.staleness import staleness

_log = logging.getLogger("speakable")
_told: set[tuple[tuple[str, ...], str | None]] = set()
_MOST_TOLD = 1000
_BY_RULE = 0.95  # the confidence of a failure that a rule finds in a value which fits


def decide(ranking: Ranking, strict: bool) -> tuple[Finding | None, Expression | None]:
    """The finding, or None where the number is no claim; and the value that was stated or should have been."""
    claim, reading, probability = ranking.inquiry.claim, ranking.best_fit, ranking.probability
    said = claim.token.mention
    assert said is not None
    finding = Finding(said.start, said.end, said.text, "ok", confidence=round(probability, 3), strict=strict)
    if reading is None or probability < 0.5:
        finding.confidence = round(ranking.blame, 3)
        return finding, explain(finding, ranking)
    if reading.family == "aside":
        finding.verdict = "outside"
        return (finding if reading.kind == "outside" and not claim.is_idle else None), None
    expression, locale = reading.expression, claim.sentence.locale
    assert expression is not None
    if expression.origin == "user":
        finding.verdict = "quoted"
        return finding, expression
    finding.path, finding.expected = expression.path, expression.shown(locale, reading.mention)
    finding.computed, finding.working = bool(expression.formula), expression.working(locale) or _assumption(reading)
    if stale := staleness(ranking, reading):
        finding.verdict, finding.working = "stale", stale.why
        finding.expected = stale.newer.shown(locale) if stale.newer else None
        finding.path = stale.newer.path if stale.newer else finding.path
        finding.sure = stale.newer is not None and probability > 0.9
    elif basis := other_basis(ranking.inquiry, _as_stored(ranking, expression)):
        finding.verdict, finding.reason, finding.working = "wrong", "basis", f"the value is not on that basis ({basis})"
    if not finding.ok:
        finding.confidence = round(probability * _BY_RULE * 0.9, 3)
    return finding, expression


def _as_stored(ranking: Ranking, expression: Expression) -> Expression:
    """Net pay plus tax is the gross pay again, and is on that field's basis."""
    if not expression.operands or ranking.inquiry.claim.digits < 2:
        return expression
    records = {each.record for each in expression.leaves()}
    cells = (r.expression for r in ranking.readings if r.family == "cell" and r.fits and "exact" in r.features)
    same = [cell for cell in cells if cell and {cell.record} == records]
    return same[0] if len(same) == 1 else expression


def _assumption(reading: Reading) -> str | None:
    """What a finding takes an undeclared unit to be. The developer is told once."""
    expression, conversion = reading.expression, reading.conversion
    if expression and expression.record and expression.record.sheet.source.is_calculation:
        return " ".join(map(str, (expression.record.sheet.source.arguments or {}).values()))
    if not (conversion and conversion.how == "assumed" and expression and expression.field):
        return None
    keys = (*expression.field.shape.keys, *expression.field.keys)
    name = ".".join(key for key in keys if key[:1] != "[")
    if (keys, conversion.unit) not in _told and len(_told) < _MOST_TOLD:
        _told.add((keys, conversion.unit))
        _log.warning(
            "%r has no declared unit, and was taken to be in %s; declare it in a contract", name, conversion.unit
        )
    return f"assumes that {name} is in {conversion.unit}"
