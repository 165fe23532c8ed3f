"""A sentence's numbers as claims: which belong together, and which borrow a unit."""

from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

from speakable.checking.index.keys import unit_in_brackets
from speakable.checking.text.claims import Claim
from speakable.checking.text.sentence import LABEL_CELL, Sentence
from speakable.checking.text.tokens import Token
from speakable.checking.text.weighing import weigh
from speakable.language import unit_named
from speakable.values.exact import Exact
from speakable.values.mention import Mention
from speakable.values.rounding import WIDE
from speakable.values.units import dimension

_MOST_LINKED = 4  # numbers

Group = list[Claim]  # linked numbers: 3~4억, 4-1


def claims_of(sentence: Sentence) -> list[Claim]:
    claims = [
        Claim(sentence, token, _in_table_unit(token, token.mention, sentence), index, index)
        for index, token in enumerate(sentence.tokens)
        if token.mention
    ]
    if len(claims) > 1:
        groups = _link(claims)
        for left, right in pairwise(claims):
            _share_unit(left, right)
        if "RESPECTIVELY" in sentence.tags:
            _mark_lists(groups)
    for claim in claims:
        weigh(claim)
    return claims


def _link(claims: list[Claim]) -> list[Group]:
    groups: list[Group] = []
    for claim in claims:
        if claim.mention.link and groups and len(groups[-1]) < _MOST_LINKED:
            groups[-1].append(claim)
        else:
            groups.append([claim])
    for group in groups:
        if len(group) > 1:
            for claim in group:
                claim.first, claim.last = group[0].first, group[-1].last
                claim.partner = (group[1] if claim is group[0] else group[0]).token
    return groups


def _is_bare(mention: Mention) -> bool:
    return mention.kind == "quantity" and not mention.unit


def _in_table_unit(token: Token, mention: Mention, sentence: Sentence) -> Mention:
    """A bare number in a table takes the unit of its column, its row or the table."""
    if sentence.header is None or not _is_bare(mention) or mention.text[-1].isalpha():
        return mention
    found = _table_unit(sentence.header.cell_text(token.cell), sentence)
    if not found:
        return mention
    scale = Decimal(str(found[1]))
    value, step, width = WIDE.multiply(mention.value, scale), mention.step * scale, mention.width
    return replace(mention, unit=found[0], value=value, step=step, width=width and width * scale, other=None)


def _table_unit(heading: str, row: Sentence) -> tuple[str, Exact] | None:
    found = unit_in_brackets(heading + ")") or unit_in_brackets(row.cell_text(LABEL_CELL) + ")") or row.unit_note
    if not found and len(heading) > 1 and (named := unit_named(heading)) and dimension(named[0]):
        return named
    return found


def _share_unit(left: Claim, right: Claim) -> None:
    if _borrows_from_next(left, right):
        left.mention = replace(left.mention, unit=right.mention.unit, other=left.mention)
    elif _may_borrow_from_last(left, right):
        right.mention = replace(right.mention, other=replace(right.mention, unit=left.mention.unit))


def _borrows_from_next(left: Claim, right: Claim) -> bool:
    """In "15 and 4 basis points" and "132 of 165 miles", the first number has the second one's unit."""
    is_part = right.mention.link == "of" and left.partner is right.token
    if not is_part and (right.first - left.last != 2 or "AND" not in left.after(1)[0].tags):
        return False
    is_digits = _is_bare(left.mention) and left.mention.text[-1].isdigit()
    return is_digits and dimension(right.mention.unit) not in (None, "money")


def _may_borrow_from_last(left: Claim, right: Claim) -> bool:
    """In "11 minutes rather than 24", the second number may have the unit of the first."""
    if not right.token.against or not _is_bare(right.mention) or right.mention.other or right.has_noun:
        return False
    return dimension(left.mention.unit) not in (None, "money", "rate")


def _mark_lists(groups: list[Group]) -> None:
    for run in _runs(groups):
        if len(run) > 1:
            first, last = run[0][0].first, run[-1][0].last
            for place, group in enumerate(run):
                for claim in group:
                    claim.listed, claim.first, claim.last = (place, len(run)), first, last


def _runs(groups: list[Group]) -> list[list[Group]]:
    """The numbers that "respectively" pairs off: runs with nothing but separators between them."""
    runs: list[list[Group]] = []
    for group in groups:
        claim, last = group[0], runs[-1][-1][0] if runs else None
        dates_the_last = last is not None and claim.mention.kind == "moment" and last.mention.kind != "moment"
        if claim.token.aside or dates_the_last:
            continue
        if last and _only_separates(claim.sentence.tokens[last.last + 1 : claim.first]):
            runs[-1].append(group)
        else:
            runs.append([group])
    return runs


def _only_separates(between: list[Token]) -> bool:
    has_words = any(token.is_content and not token.aside and not token.counted for token in between)
    return not has_words and any(token.is_separator for token in between)
