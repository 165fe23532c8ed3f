"""Repair with no model: mend what is proved, withhold or mark what is not, add what is owed, and check again."""

from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from speakable import language
from speakable.guard.edits import ROUNDS, Change, Policy, Sentence, appendix, changes_of, cut, joined, notice, touching
from speakable.guard.outcome import Repair, as_it_came

if TYPE_CHECKING:
    from speakable.checking.report import Report


def mend(answer: object, check: Callable[[str], "Report"], *, replace: bool = True) -> Repair:
    """The answer, edited until `check` passes it. Without `replace`, no number is rewritten."""
    return mend_under(Policy(replace), answer, check)


def mend_under(policy: Policy, answer: object, check: Callable[[str], "Report"], schema: object = None) -> Repair:
    """`mend`, with every choice. `schema` is the type or JSON Schema of a dict, a list or JSON text."""
    from speakable.checking.structured import text_of

    original = check(text_of(answer))
    if original.ok:
        return as_it_came(answer, original)
    if original.as_lines is None:
        return _mend_text(original, check, policy)
    from speakable.guard.structured import mend_structured

    return mend_structured(answer, original, check, policy, schema)


def _mend_text(original: "Report", check: Callable[[str], "Report"], policy: Policy) -> Repair:
    """The answer, edited until all that fails in it is marked or gone.

    Only the first check may rewrite a number. A later one reads a text with gaps, in which a sentence can seem to
    be about another record than the model meant, so what fails there is withheld.
    """
    answer = original.answer
    locale = language.locale_of(answer)
    sentences = cut(answer, original.failures, policy)
    for round_ in range(ROUNDS + 2):
        parts = joined(sentences, locale)
        text = body = "".join(parts)
        report = check(text) if text != answer else original
        notes = [] if policy.unmarked(report.findings, text) else report.missing
        if notes:
            text += appendix(text, notes, locale)
            report = check(text)
        failures = policy.unmarked(report.findings, text)
        if not failures and not report.missing:
            return Repair(text, changes_of(sentences, notes, locale), report, original)
        # Where the notes themselves can't be given, the claims that owe them go.
        culprits = [f for f in (report.findings if notes else failures) if f.start < len(body)]
        spans = list(pairwise(accumulate(map(len, parts), initial=0)))
        if not _withhold(sentences, [bool(found) for found in touching(spans, culprits)], rest=round_ >= ROUNDS):
            break
    masked = "".join(piece for piece, _ in original.pieces())
    change = Change("withheld", 0, len(answer), masked, notice(locale))
    return Repair(change.after, [change], check(change.after), original)


def _withhold(sentences: list[Sentence], failing: list[bool], *, rest: bool) -> bool:
    """Withhold the failing sentences, and if `rest` all after them. False where that changes nothing."""
    changed = False
    for sentence, fails in zip(sentences, failing, strict=True):
        if not sentence.withheld and (fails or (rest and changed)):
            sentence.withheld = changed = True
    return changed
