"""Whether a wrong number may be replaced. A replacement on a doubtful binding would be a new falsehood."""

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.binding.focus import CARRIED
from speakable.checking.binding.ranking import measures
from speakable.checking.index.sheet import Column
from speakable.checking.report import Reason
from speakable.checking.text.claims import OWN
from speakable.checking.verdicts.validity import validity
from speakable.checking.words import is_hangul, is_ordinary

_CHANGES_THE_FIELD = ("MIN", "MAX", "MEAN", "MEDIAN", "SUM", "PREVIOUS", "discount", "target")


def is_certain(case: Case, reason: Reason, true: Candidate, meant: list[Candidate]) -> bool:
    """One record and one field are meant, and nothing suggests a calculation or something that the data lacks."""
    claim, mention, column = case.claim, case.claim.mention, true.column
    if column is None or column.in_text or (true.unit is None and reason == "unit"):
        return False
    if any(
        token.is_quantity
        for token in claim.sentence.tokens[max(claim.first - 1, 0) : claim.last + 2]
        if token is not claim.token
    ):
        return False  # "7억 700,000,000 원" may be one garbled amount
    same_digits = reason == "scale" and len({value.row for value in meant}) == 1
    if len({value.value for value in meant}) > 1 and not same_digits:
        return False
    if (
        claim.link
        or claim.direction
        or claim.is_origin
        or claim.token.against
        or claim.near("GAP", "PER", "IF", "NOT", "QUOTE")
    ):
        return False
    if mention.hedge not in (None, "about") or (true.unit and mention.text[0].isdigit() and mention.text[-1].isdigit()):
        return False  # the unit stands elsewhere, as in a table's header, and the display would repeat it
    reach = case.focus.reach(column.sheet)
    if not (
        column.sheet.size == 1
        or true.is_computed
        or (reach is not None and reach < CARRIED)
        or claim.sentence.has_pronoun
    ):
        return False
    if measures(claim) - column.tags or (
        not true.is_computed and any(claim.weight(tag) >= OWN and tag not in column.tags for tag in _CHANGES_THE_FIELD)
    ):
        return False
    return (same_digits or not _has_unknown_name(case, column)) and validity(case, true).verdict == "ok"


def _has_unknown_name(case: Case, column: Column) -> bool:
    """Whether a word before the number could name another record or another field: "자이 가격은", "the Elm price"."""
    sentence, own = case.claim.sentence, case.claim.token
    for token in sentence.tokens[max(case.claim.first - 8, 0) : case.claim.first]:
        named = any(s.start <= token.start < s.token.end for s in sentence.selectors)
        noun = len(token.text) > 1 if is_hangul(token.text) else sentence.text[token.start].isupper()
        if token.is_word and noun and token.clause == own.clause and not named and not is_ordinary(token.tags):
            if not any(tag in column.sheet.finder for tag in token.tags):
                return True
    return False
