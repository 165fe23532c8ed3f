"""Whether a wrong number may be replaced. A replacement on a doubtful binding would be a new falsehood."""

from itertools import pairwise

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.binding.focus import CARRIED
from speakable.checking.binding.ranking import measures
from speakable.checking.index.sheet import Column
from speakable.checking.report import Reason
from speakable.checking.text.claims import NEAR, OWN
from speakable.checking.verdicts.notes import distinctive
from speakable.checking.verdicts.validity import validity
from speakable.checking.words import is_hangul, is_ordinary, listed
from speakable.language.concepts import BASES, EXTRAS, GENERIC

_CHANGES_THE_FIELD = ("MIN", "MAX", "MEAN", "MEDIAN", "SUM", "PREVIOUS", "discount", "target")
_OTHER_SENSES = frozenset().union(*BASES, EXTRAS, ("limit", "budget", "expire"))
_NAME_REACH = 8  # tokens


def is_certain(case: Case, reason: Reason, true: Candidate, meant: list[Candidate]) -> bool:
    """One record and one field are meant, and nothing suggests a calculation or something that the data lacks."""
    column = true.column
    if column is None or column.in_text or (true.unit is None and reason == "unit"):
        return False
    same_digits = reason == "scale" and len({value.row for value in meant}) == 1
    return (
        (same_digits or len({value.value for value in meant}) <= 1)
        and _is_plainly_stated(case)
        and _can_stand_in(case, true)
        and (true.is_computed or _has_own_record(case, column))
        and not _may_be_another_field(case, column, true)
        and (reason != "value" or not _is_qualified(case, column))
        and (same_digits or not _has_unknown_name(case, column))
        and validity(case, true).verdict == "ok"
    )


def _is_plainly_stated(case: Case) -> bool:
    """Not bounded, compared, supposed, denied or quoted."""
    claim = case.claim
    compared = claim.link or claim.direction or claim.is_origin or claim.token.against
    return (
        not compared and claim.mention.hedge in (None, "about") and not claim.near("GAP", "PER", "IF", "NOT", "QUOTE")
    )


def _can_stand_in(case: Case, true: Candidate) -> bool:
    """Whether the true value's display would read well in the number's place."""
    if any(token.is_quantity and token is not case.claim.token for token in case.around(1, 1)):
        return False  # "7억 700,000,000 원" may be one garbled amount
    text = case.claim.mention.text
    return not (
        true.unit and text[0].isdigit() and text[-1].isdigit()
    )  # else the unit stands elsewhere, as in a header


def _has_own_record(case: Case, column: Column) -> bool:
    reach = case.focus.reach(column.sheet)
    return column.sheet.size == 1 or (reach is not None and reach < CARRIED) or case.claim.sentence.has_pronoun


def _may_be_another_field(case: Case, column: Column, true: Candidate) -> bool:
    """Whether the words name a measure, or a variant such as "the lowest", that the field's name lacks."""
    is_variant = any(case.claim.weight(tag) >= OWN and tag not in column.tags for tag in _CHANGES_THE_FIELD)
    return bool(measures(case.claim) - column.tags) or (is_variant and not true.is_computed)


def _is_qualified(case: Case, column: Column) -> bool:
    """A number that is nowhere in the data may be of something else: a yearly rate, a limit, a warranty."""
    claim = case.claim
    clause = [token for token in claim.sentence.tokens if token.clause == claim.token.clause]
    if any(token.text in listed("BOUNDARIES", "cues") for token in clause):
        return True
    if any(a.is_quantity and a is not claim.token and "EVERY" in b.tags for a, b in pairwise(clause)):
        return True
    known = column.all_tags.union(GENERIC, *distinctive(column.note("basis", 0) or ""))
    own = [word.tags for word, weight in claim.words if weight >= NEAR and word is not claim.token]
    return any(tags.isdisjoint(known) and not tags.isdisjoint(_OTHER_SENSES) for tags in own)


def _has_unknown_name(case: Case, column: Column) -> bool:
    """Whether a word before the number could name another record or another field: "자이 가격은", "the Elm price"."""
    sentence, own = case.claim.sentence, case.claim.token
    for token in case.before(_NAME_REACH):
        if not token.is_word or token.clause != own.clause or is_ordinary(token.tags):
            continue
        noun = len(token.text) > 1 if is_hangul(token.text) else sentence.text[token.start].isupper()
        named = any(selector.start <= token.start < selector.token.end for selector in sentence.selectors)
        if noun and not named and column.sheet.finder.keys().isdisjoint(token.tags):
            return True
    return False
