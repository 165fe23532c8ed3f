"""Catching a tool argument that is the user's number on the wrong scale or in the wrong unit."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from speakable import language
from speakable.contracts import Contract, Field
from speakable.contracts.scope import Keys
from speakable.values import units
from speakable.values.mention import Mention
from speakable.values.rounding import rounded, within_half_unit

TURNS = 20  # how far back the user's numbers are looked for
_LARGE = 10_000  # a smaller number with no unit may be anything: "top 5"
_POWERS = {Fraction(10) ** exponent for exponent in range(-12, 13) if exponent}


class _Argument(NamedTuple):
    name: str
    field: Field
    value: Decimal  # in the field's unit


class Slip(NamedTuple):
    name: str
    message: str


def slips(arguments: Any, contract: Contract, heard: Sequence[str]) -> list[Slip]:
    """The arguments that garble one of the user's numbers. `heard` is their turns, newest first.

    A model may choose values of its own, so a number that the user never said is no slip. One is a slip when the
    latest turn that gave such a quantity has a number that no argument carries, and the argument is that number
    times a power of ten, or its digits in another unit.
    """
    given = list(_arguments(arguments, contract, (), ()))
    turns = [(text, language.read(text)) for text in heard] if given else []
    found = []
    for argument in given:
        for text, mentions in turns:
            said = [(m, value) for m in mentions if (value := _in_unit(m, argument.field)) is not None]
            if not said:
                continue
            if not any(_carries(argument, mention) for mention, _ in said):
                lost = [(m, value) for m, value in said if not any(_carries(other, m) for other in given)]
                garbled = [(m, value) for m, value in lost if _garbles(argument, m, value)]
                found += [_slip(argument, m, value, language.locale_of(text)) for m, value in garbled[:1]]
            break
    return found


def refusal(found: Sequence[Slip]) -> str:
    """What the model gets in place of the tool's result."""
    text = " ".join(slip.message for slip in found)
    return f"{text} {language.table(language.locale_of(text), 'repair').NOT_RUN}"


def _arguments(value: Any, contract: Contract, keys: Keys, records: tuple[Any, ...]) -> Iterator[_Argument]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _arguments(item, contract, (*keys, key), (value, *records))
    elif isinstance(value, list):
        for item in value:
            yield from _arguments(item, contract, keys, records)
    elif keys and (field := contract.field_for(keys, *records)) and field.unit and (number := field.value(value)):
        yield _Argument(".".join(keys), field, number)


def _in_unit(mention: Mention, field: Field) -> Fraction | None:
    """The user's number in the field's unit, where it could be such a quantity."""
    if mention.kind != "quantity" or not mention.value:
        return None
    if mention.unit is None:
        return Fraction(mention.value) if field.kind == "money" and abs(mention.value) >= _LARGE else None
    value = units.convert(mention.value, mention.unit, field.unit or "")
    return None if value is None else Fraction(value)


def _carries(argument: _Argument, mention: Mention) -> bool:
    """Whether the argument is the user's number, rounded at most: 25평 is 82.64㎡, 82.6 or 83."""
    value = _in_unit(mention, argument.field)
    if value is None:
        return False
    step = Decimal(1).scaleb(min(int(argument.value.normalize().as_tuple().exponent), 0))
    return within_half_unit(argument.value, step, value)


def _garbles(argument: _Argument, mention: Mention, value: Fraction) -> bool:
    stored = argument.value / argument.field.scale
    return Fraction(argument.value) / value in _POWERS or stored == mention.value


def _slip(argument: _Argument, mention: Mention, value: Fraction, locale: str) -> Slip:
    field = argument.field
    message = language.table(locale, "repair").ARGUMENT.format(
        name=argument.name,
        unit=language.display(field.scale, field.unit, locale=locale) if field.scale != 1 else field.unit,
        said=mention.text,
        given=f"{(argument.value / field.scale).normalize():f}",
        right=f"{rounded(value / Fraction(field.scale), 4).normalize():f}",
    )
    return Slip(argument.name, message)
