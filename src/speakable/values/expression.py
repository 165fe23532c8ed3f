"""Expressions as a model or a contract writes them. They are read into a tree, and never run as code."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from speakable.errors import SpeakableError
from speakable.values.exact import within_limits

LONGEST = 2000  # characters
DEEPEST = 40  # brackets, signs and powers inside one another
MOST_OPERANDS = 200

USAGE = (
    "Use numbers (no units), percents (6.5%), + - * / ^ and brackets; round(x, digits), floor, ceil, abs, sqrt, min, "
    "max, sum and mean; days(2026-03-02, 2026-05-28) from one date to another; payment(principal, rate_per_period, "
    "periods) for a loan's level payment, as in payment(300000, 6.5% / 12, 30 * 12); and compound(principal, "
    "rate_per_period, periods) for a balance with compound interest."
)

# The least and the most arguments of each function.
FUNCTIONS = {
    **dict.fromkeys(("min", "max", "sum", "mean"), (1, MOST_OPERANDS)),
    **dict.fromkeys(("abs", "floor", "ceil", "sqrt"), (1, 1)),
    "round": (1, 2),
    "days": (2, 2),
    "payment": (3, 3),
    "compound": (3, 3),
}
_SYNONYMS = {"**": "^", "×": "*", "÷": "/", "−": "-", "[": "(", "]": ")", "avg": "mean", "average": "mean"}
_TOKEN = re.compile(
    r"""\s*+(?:["']?(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})(?![0-9.])["']?"""
    r"|(?P<number>[$₩€£¥]?(?P<digits>(?:(?P<grouped>[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9]))|[0-9]+(?:_[0-9]+)*)"
    r"(?:\.[0-9]*)?|\.[0-9]+)(?P<exponent>[eE][-+]?[0-9]{1,3}(?![0-9]))?(?P<percent> ?%)?)"
    r"|(?P<name>[^\W\d]\w*(?:\.\w+)*)|`(?P<quoted>[^`]+)`|(?P<sign>\*\*|\S))"
)


class ExpressionError(SpeakableError):
    """An expression that can't be read or has no value. The message tells its writer what to change."""


@dataclass(frozen=True, slots=True)
class Number:
    value: Decimal  # as written: 6.5 for 6.5%
    text: str
    percent: bool = False


@dataclass(frozen=True, slots=True)
class Day:
    value: date
    text: str


@dataclass(frozen=True, slots=True)
class Name:
    name: str


@dataclass(frozen=True, slots=True)
class Call:
    name: str  # + - * / ^, neg, or one of FUNCTIONS
    arguments: tuple["Node", ...]


Node = Number | Day | Name | Call


def parse(text: str) -> Node:
    if not isinstance(text, str) or not text.strip():
        raise ExpressionError(f"there is no expression. {USAGE}")
    if len(text) > LONGEST:
        raise ExpressionError(f"the expression is longer than {LONGEST:,} characters; work it out in steps")
    return _Parser(text).whole()


def leaves(tree: Node) -> Iterator[Number | Day | Name]:
    """The operands, from left to right."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, Call):
            waiting += reversed(node.arguments)
        else:
            yield node


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens = list(_TOKEN.finditer(text.rstrip()))[::-1]
        self._commas_are_spaced = ", " in text
        self._depth = self._calls = self._operands = 0

    def whole(self) -> Node:
        tree = self._sum()
        if self._tokens:
            raise self._unexpected()
        return tree

    def _sum(self) -> Node:
        left = self._product()
        while sign := self._take("+", "-"):
            right = self._product()
            amount = isinstance(left, Number) and not left.percent and left.value > 1
            if amount and isinstance(right, Number) and right.percent:  # a desk calculator reads this another way
                raise ExpressionError(f"to change an amount by a percent, write amount * (1 {sign} {right.text})")
            left = Call("days", (right, left)) if sign == "-" and isinstance(left, Day) else Call(sign, (left, right))
        return left

    def _product(self) -> Node:
        left = self._signed()
        while sign := self._take("*", "/"):
            left = Call(sign, (left, self._signed()))
        return left

    def _signed(self) -> Node:
        self._depth += 1
        if self._depth > DEEPEST:
            raise ExpressionError(f"the expression nests deeper than {DEEPEST} levels; work it out in steps")
        if sign := self._take("-", "+"):
            node = Call("neg", (self._signed(),)) if sign == "-" else self._signed()
        else:
            node = self._atom()
            if self._take("^"):
                node = Call("^", (node, self._signed()))
        self._depth -= 1
        return node

    def _atom(self) -> Node:
        if self._take("("):
            node = self._sum()
            self._close()
            return node
        if not self._tokens or self._tokens[-1]["sign"]:
            raise self._unexpected()
        token = self._tokens.pop()
        if token["name"] and self._take("("):
            return self._call(token["name"])
        self._operands += 1
        if self._operands > MOST_OPERANDS:
            raise ExpressionError(f"the expression has more than {MOST_OPERANDS} operands; work it out in steps")
        if token["day"]:
            try:
                return Day(date.fromisoformat(token["day"]), token["day"])
            except ValueError:
                raise ExpressionError(f"{token['day']} is no date; write it as year-month-day") from None
        return self._number(token) if token["number"] else Name(token["name"] or token["quoted"])

    def _number(self, token: re.Match[str]) -> Number:
        if token["grouped"] and self._calls and not self._commas_are_spaced:
            raise ExpressionError(
                f"{token['grouped']} may be one number or several; put a space after each comma between arguments, "
                "and no comma in a number"
            )
        try:
            value = within_limits(Decimal(token["digits"].replace(",", "") + (token["exponent"] or "")))
        except SpeakableError:
            raise ExpressionError("a number is too long; round it") from None
        return Number(value, token["number"], bool(token["percent"]))

    def _call(self, written: str) -> Call:
        name = _SYNONYMS.get(written.lower(), written.lower())
        if name not in FUNCTIONS:
            raise ExpressionError(f"there is no function {written[:40]!r}. {USAGE}")
        self._calls += 1
        listed = bool(self._tokens) and self._tokens[-1]["sign"] == "[" and self._take("(")  # sum([1, 2])
        arguments = [self._sum()]
        while self._take(","):
            arguments.append(self._sum())
        for _ in range(2 if listed else 1):
            self._close()
        self._calls -= 1
        least, most = FUNCTIONS[name]
        if not least <= len(arguments) <= most:
            raise ExpressionError(f"{name} does not take {len(arguments)} arguments. {USAGE}")
        return Call(name, tuple(arguments))

    def _take(self, *signs: str) -> str | None:
        written = self._tokens[-1]["sign"] if self._tokens else None
        sign = _SYNONYMS.get(written or "", written)
        if sign not in signs:
            return None
        self._tokens.pop()
        return sign

    def _close(self) -> None:
        if not self._take(")"):
            raise self._unexpected()

    def _unexpected(self) -> ExpressionError:
        if not self._tokens:
            return ExpressionError("the expression ends too soon; look for a missing operand or bracket")
        token = self._tokens[-1]
        written = token[0].strip()
        return ExpressionError(f"unexpected {written[:40]!r} at character {token.end() - len(written) + 1}. {USAGE}")
