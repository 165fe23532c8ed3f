"""A sentence as tokens, each with its clause and its part in a comparison."""

import re
from dataclasses import dataclass
from types import ModuleType
from typing import TYPE_CHECKING

from speakable.checking.words import (
    INFLECTIONS,
    LETTERS,
    NO_TAGS,
    Tags,
    fold,
    is_suffix,
    lexicon,
    phrase_at,
    stems,
    tags_of,
)
from speakable.values.mention import Mention
from speakable.values.units import dimension

if TYPE_CHECKING:
    from speakable.checking.binding.selectors import Selector

NUMERAL = r"\d+(?:[.,]\d+)*"
_TOKEN = re.compile(rf"({LETTERS}|{NUMERAL})|[^\s*_`~]")
_CLAUSE_MARKS = frozenset(",;—·•|")
_SIGN_TAGS = {"+": "SUM", "→": "ARROW", "÷": "PER", "/": "PER", "×": "PRODUCT", "%": "rate"}

ORDINALS = frozenset(f"#{place}" for place in range(1, 32))  # the tags of "first" and 2nd, and of period1
WEAK, STRONG = 1, 2  # how surely a token is what something else is compared with: "above X", "than X"


@dataclass(slots=True, eq=False)
class Token:
    start: int
    end: int
    text: str
    is_word: bool
    tags: Tags = NO_TAGS
    mention: Mention | None = None
    selector: "Selector | None" = None
    clause: int = 0
    aside: bool = False  # in parentheses
    cell: int = 0  # in a table row
    against: int = 0
    counted: bool = False  # part of the noun that the number before it counts: 131 *homes sold*

    @property
    def is_quantity(self) -> bool:
        return self.mention is not None and self.mention.kind != "moment"


def tokenize(text: str) -> list[Token]:
    tokens = []
    for found in _TOKEN.finditer(text):
        if found.lastindex:
            word = fold(found[0])
            tokens.append(
                Token(*found.span(), word, True, frozenset(("#" + word,)) if word[0].isdigit() else tags_of(word))
            )
        else:
            tag = _SIGN_TAGS.get(found[0])
            tokens.append(Token(*found.span(), found[0], False, frozenset((tag,)) if tag else NO_TAGS))
    phrases, taken = lexicon().phrases, 0
    for index, token in enumerate(tokens):
        if token.text in phrases and index >= taken:
            words = [token for token in tokens[index : index + 7] if token.text != "-"]
            size, tags = phrase_at([word.text for word in words], 0)
            taken = index + size - 1 if size > 2 else 0  # "add up to" holds no "up to"
            for word in words[:size]:
                word.tags = (word.tags - {"UP", "DOWN"} if tags & {"MAX", "MIN"} else word.tags) | tags  # "up to"
    _make_superlatives(tokens)
    return tokens


def _make_superlatives(tokens: list[Token]) -> None:
    """ "Most expensive" and 가장 싼 name an extreme, not a direction."""
    for index, token in enumerate(tokens):
        if "MOST" in token.tags or "LEAST" in token.tags:
            adjective = next(
                (t for t in tokens[index + 1 : index + 3] if t.tags & {"UP", "DOWN", "LARGE", "SMALL"}), None
            )
            if adjective is None:
                token.tags |= {"EXTREME"}
                continue
            large = bool(adjective.tags & {"UP", "LARGE"}) == ("MOST" in token.tags)
            adjective.tags = adjective.tags - {"UP", "DOWN"} | {"MAX" if large else "MIN"}


def fold_mentions(tokens: list[Token], mentions: list[Mention], text: str) -> list[Token]:
    """The tokens with each mention as one. What is attached to it (원*입니다*) stays as a word."""
    folded: list[Token] = []
    index = 0
    for mention in mentions:
        while index < len(tokens) and tokens[index].end <= mention.start:
            folded.append(tokens[index])
            index += 1
        if mention.hedge and folded and folded[-1].tags & {"THAN", "AGAINST"}:  # "more than 5" is no rise
            for word in folded[-2:] if "THAN" in folded[-1].tags else folded[-1:]:
                word.tags = word.tags - {"UP", "DOWN", "GAP", "THAN", "AGAINST"} | {"STOP"}
        own = Token(mention.start, mention.end, mention.text, False, mention=mention)
        folded.append(own)
        if mention.unit and not dimension(mention.unit):
            own.tags = tags_of(mention.unit) - INFLECTIONS
        elif mention.kind == "ordinal":
            own.tags = frozenset({f"#{mention.value}"})
        while index < len(tokens) and tokens[index].start < mention.end:
            inner = tokens[index]
            if inner.end > mention.end:
                rest = text[mention.end : inner.end].lower()
                tags = tags_of(rest) if not is_suffix(rest) else (tags_of(rest) | inner.tags) & INFLECTIONS | {"STOP"}
                folded.append(Token(mention.end, inner.end, rest, True, tags))
            if mention.kind == "moment":
                own.tags |= inner.tags & {"PREVIOUS", "YEAR_AGO"}
            index += 1
    return folded + tokens[index:]


def mark_clauses(tokens: list[Token], grammar: ModuleType, is_row: bool) -> None:
    clause = latest = cell = 0
    outer: list[int] = []
    counted = 0
    for index, token in enumerate(tokens):
        text = token.text
        breaks = "BREAK" in token.tags
        if token.is_quantity and token.mention and token.mention.link:
            clause = next((t.clause for t in reversed(tokens[max(index - 4, 0) : index]) if t.mention), clause)
        elif text == "(":
            outer.append(clause)
            clause = latest = latest + 1
        elif text in _CLAUSE_MARKS or (breaks and not grammar.MARKER_FOLLOWS):
            clause = latest = latest + 1
            if text == "|" and is_row:
                cell, outer = cell + 1, []
        token.clause, token.aside, token.cell = clause, bool(outer), cell
        if text == ")" and outer:
            clause = outer.pop()
        elif grammar.MARKER_FOLLOWS and (breaks or ("AND" in token.tags and index and tokens[index - 1].is_quantity)):
            clause = latest = latest + 1
        if token.is_quantity:
            counted = 3 if grammar.NOUN_FOLLOWS_NUMBER else 0
        elif counted and token.is_word and token.tags.isdisjoint(("STOP", "SUM", "MEAN")) and not breaks:
            token.counted, counted = True, counted - 1
        elif text != "-":
            counted = 0
    for index, token in enumerate(tokens):
        if (
            index
            and (said := tokens[index - 1].mention)
            and not said.hedge
            and not said.when
            and token.tags & {"ABOVE", "BELOW"}
        ):  # $5 *over* budget
            token.tags |= {"UP" if "ABOVE" in token.tags else "DOWN"}
        if "THAN" in token.tags or "AGAINST" in token.tags or "OF" in token.tags:
            _mark_before(tokens, index, grammar) if grammar.MARKER_FOLLOWS else _mark_after(tokens, index)


def _mark_after(tokens: list[Token], index: int) -> None:
    """What follows "than", or a weaker marker that follows a number: "$5 *below* the average"."""
    marker = tokens[index]
    recent = tokens[max(index - 3, 0) : index]
    if "THAN" not in marker.tags and not any(t.is_quantity or t.tags & {"UP", "DOWN"} for t in recent):
        return
    if marker.text == "as" and index > 1 and any(t.text == "as" for t in recent):  # twice as long *as*
        marker.tags |= {"THAN"}
    strength = (
        STRONG
        if "THAN" in marker.tags
        or (
            (marker.tags | recent[-1].tags) & {"UP", "DOWN"}
            and (marker.text != "from" or not any(t.text == "to" for t in tokens[index : index + 8]))
        )
        else WEAK
    )
    for token in tokens[index + 1 : index + 8]:
        if token.clause != marker.clause or (token.text == "to" and "THAN" not in token.tags):
            break
        token.against = strength
        if token.is_quantity:
            break


def _mark_before(tokens: list[Token], index: int, grammar: ModuleType) -> None:
    """The phrase that 보다 or 대비 closes, or that 의 closes before a multiple or a share."""
    marker = tokens[index]
    if "THAN" in marker.tags:
        strength = STRONG
    elif unit := next(
        (
            t.mention.unit
            for t in tokens[index + 1 : index + 3]
            if t.mention and t.mention.unit in ("times", "ratio", "percent")
        ),
        None,
    ):
        strength = WEAK if unit == "percent" else STRONG
    else:
        return
    marker.against, words, named = strength, 0, marker.selector is not None
    for position in range(index - 1, max(index - 9, -1), -1):
        token, following = tokens[position], tokens[position + 1]
        if token.aside and not marker.aside:
            token.against = strength
            continue
        attached = token.end == following.start or (
            following is marker and marker.text.startswith(tuple(grammar.CUES["THAN"].split()))
        )
        words += token.end != following.start
        inflected = token.is_word and (token.text.endswith(tuple(grammar.PHRASE_ENDS.split())) or is_suffix(token.text))
        if (
            token.clause != marker.clause
            or not (token.is_word or token.mention)
            or words > 2
            or (inflected and not attached)
        ):
            break
        if not attached and (
            token.is_quantity
            or (token.selector and (named or (following.is_word and stems(token.text)[-1] != token.text)))
        ):
            break
        token.against = strength
        named = named or token.selector is not None
