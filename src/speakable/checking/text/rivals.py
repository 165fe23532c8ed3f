"""Marking what a subject is compared with: than *the average*, *작년*보다."""

from types import ModuleType

from speakable.checking.text.grammar import EQUATIVE, PHRASE_ENDS, TOWARDS
from speakable.checking.text.tokens import (
    DIRECTIONS,
    STRONG,
    WEAK,
    Token,
    any_quantity,
    any_tagged,
    following,
    preceding,
)
from speakable.checking.words import is_suffix, stems

_MARKERS = frozenset({"THAN", "AGAINST", "OF"})
_QUOTES = frozenset("'\"‘’“”「」『』〈〉《》")
_SIDES = frozenset({"ABOVE", "BELOW"})
_COMPARING = _MARKERS | _SIDES
_STRENGTH_BY_UNIT = {"times": STRONG, "ratio": STRONG, "percent": WEAK}
_TOKENS_AFTER, _TOKENS_BEFORE, _WORDS_BEFORE = 7, 8, 2  # how long a rival's phrase may be


def mark_rivals(tokens: list[Token], grammar: ModuleType) -> None:
    for index, token in enumerate(tokens):
        if _COMPARING.isdisjoint(token.tags):
            continue
        if index and token.tags & _SIDES and _is_plain_number(tokens[index - 1]):  # $5 *over* budget
            token.tags |= {"UP" if "ABOVE" in token.tags else "DOWN"}
        if _MARKERS.isdisjoint(token.tags):
            continue
        if grammar.MARKER_FOLLOWS:
            _mark_before(tokens, index, grammar)
        else:
            _mark_after(tokens, index)


def _is_plain_number(token: Token) -> bool:
    return token.mention is not None and not token.mention.hedge and not token.mention.when


def _mark_after(tokens: list[Token], index: int) -> None:
    """What follows "than", or a weaker marker that follows a number: "$5 *below* the average"."""
    marker, recent = tokens[index], preceding(tokens, index, 3)
    if not ("THAN" in marker.tags or any_quantity(recent) or any_tagged(recent, *DIRECTIONS)):
        return
    if marker.text in EQUATIVE and index > 1 and any(token.text in EQUATIVE for token in recent):
        marker.tags |= {"THAN"}  # twice as long *as*
    after, is_than = following(tokens, index, _TOKENS_AFTER), "THAN" in marker.tags
    strength = STRONG if is_than or _is_directed(marker, recent[-1], after) else WEAK
    for token in after:
        if token.clause != marker.clause or (token.text in TOWARDS and "THAN" not in token.tags):
            break
        token.against = strength
        if token.is_quantity:
            break


def _is_directed(marker: Token, before: Token, after: list[Token]) -> bool:
    """Whether it compares, as "up from X" does. "Up from X to Y" tells one subject's course."""
    is_course = "FROM" in marker.tags and any(token.text in TOWARDS for token in after)
    return any_tagged((marker, before), *DIRECTIONS) and not is_course


def _mark_before(tokens: list[Token], index: int, grammar: ModuleType) -> None:
    """The phrase that 보다 or 대비 closes, or that 의 closes before a multiple or a share."""
    marker = tokens[index]
    strength = STRONG if "THAN" in marker.tags else _strength_of_share(following(tokens, index, 2))
    if not strength:
        return
    stands_alone = marker.text.startswith(tuple(grammar.CUES["THAN"].split()))  # 작년 *대비* is as one word
    marker.against, words, named = strength, 0, marker.selector is not None
    for position in reversed(range(max(index - _TOKENS_BEFORE, 0), index)):
        token, after = tokens[position], tokens[position + 1]
        if token.text in _QUOTES:
            continue
        if marker.aside or not token.aside:
            attached = token.end == after.start or (after is marker and stands_alone)
            words += token.end != after.start
            is_mark = not (token.is_word or token.mention)
            if token.clause != marker.clause or is_mark or words > _WORDS_BEFORE:
                break
            if not attached and _ends_another_phrase(token, after, named):
                break
            named = named or token.selector is not None
        token.against = strength


def _strength_of_share(after: list[Token]) -> int:
    units = (token.mention.unit for token in after if token.mention)
    return next((_STRENGTH_BY_UNIT[unit] for unit in units if unit in _STRENGTH_BY_UNIT), 0)


def _ends_another_phrase(token: Token, after: Token, rival_is_named: bool) -> bool:
    """A number does, a word with a subject's or an object's particle, and a name other than the rival's."""
    if token.is_quantity or (token.is_word and (token.text.endswith(PHRASE_ENDS) or is_suffix(token.text))):
        return True
    has_particle = after.is_word and stems(token.text)[-1] != token.text
    return token.selector is not None and (rival_is_named or has_particle)
