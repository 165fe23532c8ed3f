"""Whether a wrong number may be replaced. Strong models are mostly right, so a doubtful replacement is a corruption."""

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.binding.focus import CARRIED
from speakable.checking.binding.ranking import measures
from speakable.checking.binding.stored import is_among
from speakable.checking.index.sheet import Column
from speakable.checking.report import Reason
from speakable.checking.text.claims import OWN
from speakable.checking.verdicts.validity import validity

_CHANGES_THE_FIELD = ("MIN", "MAX", "MEAN", "MEDIAN", "SUM", "PREVIOUS", "discount", "target")


def is_certain(case: Case, reason: Reason, true: Candidate, meant: list[Candidate]) -> bool:
    """The unit is declared, one field of one record is meant, the digits are its own, and nothing else gives them."""
    column = true.column
    if column is None or column.in_text or true.unit is None or true.is_computed or reason != "scale":
        return False
    return (
        len({value.row for value in meant}) == 1
        and _is_plainly_stated(case)
        and _can_stand_in(case, true)
        and _has_own_record(case, column)
        and not _may_be_another_field(case, column)
        and not any(is_among(case.mention, option.column, None) for option in case.ranked)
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


def _may_be_another_field(case: Case, column: Column) -> bool:
    """Whether the words name a measure, or a variant such as "the lowest", that the field's name lacks."""
    is_variant = any(case.claim.weight(tag) >= OWN and tag not in column.tags for tag in _CHANGES_THE_FIELD)
    return bool(measures(case.claim) - column.tags) or is_variant
