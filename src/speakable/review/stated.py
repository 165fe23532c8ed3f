"""The figures that a model stated: its JSON, wherever in the reply that stands, and each value as a number."""

import json
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from speakable import language, limits
from speakable.errors import LimitError
from speakable.values import units
from speakable.values.exact import exact, within_limits
from speakable.values.rounding import WIDE

_ENVELOPES = ("figures", "result", "results", "answer", "statistics", "stats")


class Reply(NamedTuple):
    values: dict[str, list[object]]  # every value given for each key
    fault: str | None  # why the reply can't pass, whatever its values


class _Pairs(list[tuple[str, Any]]):
    """A JSON object, with any repeated keys kept."""


def read_reply(answer: str | Mapping[str, object]) -> Reply:
    """The keys and values of every JSON object in a reply. `{"mean": {"east": 1}}` states `mean_east`."""
    objects, fault = ([answer], None) if isinstance(answer, Mapping) else _objects(answer)
    values: dict[str, list[object]] = {}
    for found in objects:
        for key, value in _flat(found, "", 0):
            values.setdefault(key, []).append(value)
        if len(values) > limits.FIGURES:
            raise LimitError(f"the answer has more than {limits.FIGURES:,} figures; check it in parts")
    return Reply(values, fault or (None if values else "the answer has no JSON object with figures in it"))


def number_of(value: object, unit: str | None = None, counts: bool = False) -> Decimal | str:
    """A stated value as a number of `unit` (as a header writes it), or else what is wrong with it."""
    if isinstance(value, Fraction):
        return WIDE.divide(value.numerator, value.denominator)
    if (number := exact(value.item() if hasattr(value, "item") else value)) is not None:
        return number
    if not isinstance(value, str) or len(value) > limits.DIGITS:
        return "null is no figure" if value is None else "not a number"
    text = value.strip()
    mentions = language.read(text)
    said = mentions[0] if len(mentions) == 1 else None
    rest = text[said.end :].strip() if said else ""
    if said is None or said.kind != "quantity" or said.hedge or said.start or (rest and not rest.isalpha()):
        return "not one plain number"
    if counts and units.dimension(said.unit):
        return "not a count"
    code, scale = (language.unit_named(unit) if unit else None) or (None, 1)
    if code is None or (said.unit is None and not any(map(str.isalpha, said.text))):
        return said.value  # a bare figure is in the column's own unit
    converted = units.convert(said.value, said.unit or code, code)
    if converted is None:
        return f"not in the figure's unit, {unit}"
    return number_of(Fraction(converted) / Fraction(scale))


def _objects(text: str) -> tuple[list[Any], str | None]:
    if len(text) > limits.ANSWER_CHARACTERS:
        raise LimitError(f"the answer is longer than {limits.ANSWER_CHARACTERS:,} characters; check it in parts")
    decoder = json.JSONDecoder(object_pairs_hook=_Pairs, parse_float=_decimal, parse_int=_decimal, strict=False)
    opening = re.compile(r"""\{\s*+["'“]""")
    text = re.sub(r",(?=\s*+\})", " ", text)  # a comma after the last figure hides nothing
    objects: list[Any] = []
    end = 0
    while found := opening.search(text, end):
        try:
            value, end = decoder.raw_decode(text, found.start())
        except json.JSONDecodeError as error:  # what it was about to state can't be checked
            return objects, f"the answer's JSON is broken at line {error.lineno}, column {error.colno} ({error.msg})"
        except RecursionError:
            raise _too_deep() from None
        objects.append(value)
    return objects, None


def _flat(found: Any, prefix: str, depth: int) -> Iterator[tuple[str, object]]:
    if depth > limits.NESTING:
        raise _too_deep()
    for key, value in found.items() if isinstance(found, Mapping) else found:
        if isinstance(value, _Pairs | Mapping) and value:
            yield from _flat(value, "" if not depth and key in _ENVELOPES else f"{prefix}{key}_", depth + 1)
        else:
            yield f"{prefix}{key}".encode(errors="replace").decode(), value


def _decimal(text: str) -> Decimal:
    try:
        return within_limits(Decimal(text))
    except (ArithmeticError, LimitError):
        limit = f"{limits.DIGITS} digits or an exponent past ±{limits.EXPONENT}"
        raise LimitError(f"the answer has a number of more than {limit}; ask for it rounded") from None


def _too_deep() -> LimitError:
    return LimitError(f"the answer is nested deeper than {limits.NESTING} levels; ask for one flat JSON object")
