"""Totals of numbers that were said, and of several fields of a record."""

from collections.abc import Iterator
from itertools import combinations, product

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.derived.operands import Operands
from speakable.checking.derived.operations import total
from speakable.checking.text.claims import CONTEXT, NEAR, OWN, SENTENCE
from speakable.checking.words import listed
from speakable.language.concepts import DEDUCTIONS, NOT_ADDITIVE

_CUES = ("SUM", "GAP", "net")
_MOST_TERMS = 50
_MOST_COMBINED = 5  # terms of which every choice, or every choice of signs, is tried


def sums(case: Case, operands: Operands) -> Iterator[Candidate | None]:
    if case.kind in NOT_ADDITIVE or not _is_called_for(case, operands):
        return
    said = operands.amounts(operands.stated)
    for terms in _said_terms(case, operands, said):
        yield from _totals(case, terms)
    if case.claim.weight(*_CUES, "WITH") < SENTENCE:
        return
    pool = said[:2] + _stored_terms(case, operands, said)
    for size in (2, 3, 4):
        for terms in map(list, combinations(pool, size)):
            if len({term.column for term in terms}) == size:  # some of one field's values would be a guess
                yield from _totals(case, terms)


def _is_called_for(case: Case, operands: Operands) -> bool:
    """A clear word calls for a sum. A faint one, or other numbers beside it, do so only for a telling number."""
    weight = case.claim.weight(*_CUES)
    if weight >= NEAR:
        return True
    hinted = weight >= CONTEXT or not case.claim.sentence.tags.isdisjoint(("IF", "discount"))
    return case.is_telling and (hinted or len(operands.stated) > 1)


def _said_terms(case: Case, operands: Operands, said: list[Candidate]) -> Iterator[list[Candidate]]:
    token = case.claim.token
    earlier = operands.amounts(operands.earlier + case.users)
    yield said
    yield [value for value in said if value.token and value.token.start < token.start]
    yield operands.amounts(case.claim.sentence.listed_before(token))
    yield earlier
    yield said + earlier
    for size in (2, 3):
        yield from map(list, combinations((said + earlier)[:_MOST_COMBINED], size))


def _stored_terms(case: Case, operands: Operands, said: list[Candidate]) -> list[Candidate]:
    """Values in focus that have not been said: of fields that the sentence names, then of the record's others."""
    named = [c for c, score in operands.mentioned.items() if score >= OWN and c in c.sheet.numbers]
    stored = operands.amounts(operands.values_of(dict.fromkeys(named + operands.topics[:3])))
    if case.is_telling:
        taken = {value.column for value in stored}
        stored += [value for value in operands.in_record if value.column not in taken]
    places = {(value.column, value.row) for value in said}
    return [value for value in stored if (value.column, value.row) not in places][:_MOST_COMBINED]


def _totals(case: Case, terms: list[Candidate]) -> Iterator[Candidate | None]:
    """The plain total and, where some terms are discounts or the like, the total with those taken off."""
    if not 1 < len(terms) <= _MOST_TERMS:
        return
    yield total(terms)
    if len(terms) > _MOST_COMBINED or terms[0].kind == "rate":
        return
    choices = [(1, -1) if _is_deduction(term) else (1,) for term in terms]
    if (1, -1) not in choices:
        return
    if case.claim.near("GAP", "WITH", "WITHOUT", "net") or not any(map(_is_final_total, terms)):
        yield from (total(terms, signs) for signs in product(*choices) if -1 in signs and 1 in signs)


def _is_deduction(term: Candidate) -> bool:
    return any(source.column and not source.column.tags.isdisjoint(DEDUCTIONS) for source in term.sources())


def _is_final_total(term: Candidate) -> bool:
    """A stored total has had its deductions taken off already."""
    if term.column is None or term.operands or "SUM" not in term.column.tags:
        return False
    return term.column.tags.isdisjoint(f"={word}" for word in listed("PARTIAL_TOTALS", "cues"))
