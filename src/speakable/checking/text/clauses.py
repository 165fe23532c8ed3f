"""Marking each token's clause and table cell, and the nouns that numbers count."""

from types import ModuleType

from speakable.checking.text.tokens import Token, preceding

_CLAUSE_MARKS = frozenset(",;—·•|")
_NOT_NOUNS = frozenset({"STOP", "SUM", "MEAN", "BREAK"})
_LONGEST_NOUN = 3  # words


def mark_clauses(tokens: list[Token], grammar: ModuleType, is_row: bool) -> None:
    """A conjunction opens a clause in English and closes one in Korean. What is in parentheses is a clause too."""
    closing = grammar.MARKER_FOLLOWS
    clause = latest = cell = 0
    outer: list[int] = []
    for index, token in enumerate(tokens):
        text = token.text
        if token.is_quantity and token.mention and token.mention.link:  # "3, or 4" is one range
            clause = next((t.clause for t in reversed(preceding(tokens, index, 4)) if t.mention), clause)
        elif text == "(":
            outer.append(clause)
            clause = latest = latest + 1
        elif text in _CLAUSE_MARKS or (not closing and "BREAK" in token.tags):
            clause = latest = latest + 1
            if text == "|" and is_row:
                cell, outer = cell + 1, []
        token.clause, token.aside, token.cell = clause, bool(outer), cell
        if text == ")" and outer:
            clause = outer.pop()
        elif closing and _closes_clause(tokens, index):
            clause = latest = latest + 1


def _closes_clause(tokens: list[Token], index: int) -> bool:
    """A connective ending does, and so does an "and" on a number: 3억*과*."""
    tags = tokens[index].tags
    return "BREAK" in tags or ("AND" in tags and index > 0 and tokens[index - 1].is_quantity)


def mark_counted(tokens: list[Token], index: int) -> None:
    """The noun after the number at `index`: 131 *homes sold*."""
    words = 0
    for position in range(index + 1, len(tokens)):
        token = tokens[position]
        if token.text == "-":
            continue
        if words == _LONGEST_NOUN or token.is_quantity or not token.is_word or token.tags & _NOT_NOUNS:
            return
        token.counted, words = True, words + 1
