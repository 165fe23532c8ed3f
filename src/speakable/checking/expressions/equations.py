"""The working that a sentence writes out for a number: "(2 × $14) + $24.50 = $52.50", or "$174 ($94 + $80)"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, pairwise

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import is_supposable
from speakable.checking.text.tokens import Token
from speakable.errors import SpeakableError
from speakable.values.evaluation import evaluate
from speakable.values.expression import parse
from speakable.values.mention import Mention
from speakable.values.units import convert, dimension

_LONGEST_GAP = 50  # characters between two numbers
_OPENS_OR_EQUALS = re.compile(r"[(=≈≒]")
_TIMES = re.compile(r"(?<!\S)x(?![^\W\d])|(?<=\s)\*(?=\s)")
_LABELS = re.compile(r"\([^()+×÷=]*[^\W\d]\)|/ ?[^\W\d]+|(?<=\w)-(?=\w)|[^\W\d]|[\s*`~'’]")  # (flights), /day, nights
_JOINT = re.compile(r"(\)*)([-–−+×÷/=≈≒])(\(*)")
_SIGN = {"-": "−", "–": "−", "/": "÷", "≈": "=", "≒": "="}


def written_for(inquiry: Inquiry) -> Iterator[Expression]:
    """In the claim's unit. After the whole, what follows each dash, which may only set off a label."""
    claim, sentence = inquiry.claim, inquiry.claim.sentence
    if len(sentence.numbers) < 3 or not claim.token.is_quantity or not _OPENS_OR_EQUALS.search(sentence.text):
        return
    numbers, own = [sentence.tokens[place] for place in sentence.numbers], sentence.numbers.index(claim.index)
    gaps = [_marks(sentence.text[one.end : other.start]) for one, other in pairwise(numbers)]
    joints = [_JOINT.fullmatch(gap) for gap in gaps]
    signs = [_SIGN.get(joint[2], joint[2]) if joint else "=" for joint in joints]
    if own and joints[own - 1] and signs[own - 1] == "=" and (own == len(signs) or signs[own] == "="):
        form, first, last = "equation", own - 1, own - 1
        while first and signs[first - 1] != "=":
            first -= 1
        if first and not gaps[first - 1] and any(joints[: first - 1]):
            return  # in "$90 + 2 students $144 + $6", more goes before
    elif own < len(gaps) and gaps[own] in ("(", "(("):
        form, first, last = "breakdown", own + 1, own + 1
        while last < len(signs) and signs[last] != "=":
            last += 1
        if not _marks(sentence.text[numbers[last].end :][:_LONGEST_GAP]).startswith(")"):
            return
    else:
        return
    between = [f"{joint[1]} {sign} {joint[3]}" if joint else "" for joint, sign in zip(joints, signs, strict=True)]
    for start in (place for place in range(first, last) if place == first or gaps[place - 1] in "-–"):
        if found := _worked_out(inquiry, numbers[start : last + 1], between[start:last]):
            yield replace(found, operation=form)


def _marks(gap: str) -> str:
    return _LABELS.sub("", _TIMES.sub("×", gap)) if len(gap) <= _LONGEST_GAP else "."


def _worked_out(inquiry: Inquiry, numbers: list[Token], between: list[str]) -> Expression | None:
    """None unless each operand has passed, or is a count that an answer may choose."""
    passed = {each.claim.token: each for each, line in inquiry.scene.stated if line is inquiry.line and each.claim}
    operands, values, unit = [], {}, inquiry.mention.unit
    for place, token in enumerate(numbers):
        each = passed.get(token)
        said = each.claim.mention if each and each.claim else token.mention
        if said is None or said.when or not (each or is_supposable(said)):
            return None
        operands.append(replace(each or Expression(0, None, "constant"), value=said.value, unit=said.unit))
        values[f"n{place}"] = _in_unit(said, unit)
    formula = "{0}"
    for place, (joint, operand) in enumerate(zip(between, operands[1:], strict=True), 1):
        closed, sign, opened = joint.split(" ")
        is_a_term = sign in "+−" and not opened and {"×", "÷"}.isdisjoint("".join(between[place : place + 1]))
        if operand.unit == "percent" != unit and is_a_term:  # $140 + 10% is $154
            formula = f"({_balanced(formula + closed)}) × (1 {sign} {{{place}}})"
        else:
            formula += f"{joint}{{{place}}}"
    formula = _balanced(formula)
    try:
        value = evaluate(parse(formula.format(*values)), values)
    except SpeakableError:
        return None
    is_a_share = unit == "percent" and "÷" in formula and all(e.unit != unit and e.value != 100 for e in operands)
    value *= 100 if is_a_share else 1
    return Expression(value, unit, "worked", formula=formula, operands=tuple(operands))


def _in_unit(said: Mention, unit: str | None) -> Fraction:
    into = "ratio" if said.unit == "percent" and dimension(unit) not in ("rate", "rate gap") else unit
    value = convert(said.value, said.unit, into) if said.unit and into else None
    return Fraction(said.value if value is None else value)


def _balanced(formula: str) -> str:
    """The brackets at its two ends stand outside the numbers that it was cut at."""
    depths = [0, *accumulate((mark == "(") - (mark == ")") for mark in formula)]
    return "(" * -min(depths) + formula + ")" * (depths[-1] - min(depths))
