"""The contract file's shape: one model that validates it and gives editors its JSON Schema."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, Literal, TypeVar, get_args

import msgspec
from msgspec import UNSET, Struct, UnsetType

from speakable.errors import ContractError
from speakable.values import units

Kind = Literal["money", "area", "distance", "rate", "date", "datetime", "duration", "count", "rank", "number", "id"]
Locale = Literal["ko-KR", "en-US"]
Scalar = str | int | float | bool | None

# The kinds that need a unit, and the dimensions that it may have.
DIMENSIONS = {
    "money": ("money",),
    "area": ("area",),
    "distance": ("distance",),
    "rate": ("rate", "rate gap"),
    "duration": ("duration", "months"),
}
KINDS = {dimension: kind for kind, dimensions in DIMENSIONS.items() for dimension in dimensions}
_Spec = TypeVar("_Spec", bound=Struct)


class FieldSpec(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """One field. A key that is left out is unknown; null says that there is none, or leaves a unit or scale open."""

    kind: Kind | None = None
    unit: str | UnsetType | None = UNSET
    unit_from: str | None = None
    scale: int | float | str | UnsetType | None = UNSET
    labels: list[str] | str = []
    basis: str | UnsetType | None = UNSET
    caveat: str | UnsetType | None = UNSET
    route_basis: str | None = None
    as_of: str | None = None
    ttl: str | None = None
    speakable: bool | UnsetType = UNSET
    numerator: str | UnsetType | None = UNSET
    denominator: str | UnsetType | None = UNSET
    formula: str | None = None
    compute: str | None = None
    parts: list[str] = msgspec.field(default=[], name="from")


class ContractSpec(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """What each field of a tool's result is, and how it may be said."""

    schema: str | None = msgspec.field(default=None, name="$schema")
    locale: Locale | None = None
    timezone: str | None = None
    subject: list[str] | str = []
    exclude_when: dict[str, Scalar | list[Scalar]] = {}
    defaults: dict[Kind, FieldSpec] = {}
    fields: dict[str, FieldSpec] = {}


_DESCRIPTIONS = {
    "locale": "The language of displays and notes.",
    "timezone": "The IANA zone that dates are said in, and that times with no offset are in.",
    "subject": "Fields whose values name a record.",
    "exclude_when": "A record in which any of these fields has the value, or one of the values, is left out.",
    "fields": "Each key is a field's name at any depth, or the end of a dotted path. A * stands for any letters.",
    "defaults": "For each kind, the keys that its fields have unless they give their own.",
    "kind": "What the value is. An id passes through, and is never a quantity.",
    "unit": "An ISO 4217 code, a unit such as m2, km, ratio, percent or min, or a counter. Null leaves it open.",
    "unit_from": "The field that holds the currency's code, in the record or the nearest one around it.",
    "scale": "How many of the unit one stored number is: 10000 for 만원, 0.01 for cents, or minor for the currency's "
    "smallest coin. Null leaves it open.",
    "labels": "What people call the field.",
    "basis": "What the value is a measure of, such as the asking price. Null says that there is nothing to say.",
    "caveat": "What must be said with the value. Null says that there is nothing.",
    "route_basis": "How a distance was measured, such as on foot or in a straight line.",
    "as_of": "The field that says when the value was true.",
    "ttl": "How long the value may be said as current: 30s, 15min, 2h, 1d.",
    "speakable": "False keeps the value from the model and out of answers.",
    "numerator": "The field that holds a rate's numerator. Null says that the rate is no quotient.",
    "denominator": "The field that holds a rate's denominator. Null says that the rate is no quotient.",
    "formula": "How a stored rate was made, in words for the model; numerator / denominator by default.",
    "compute": "An expression over the record's other fields, which adds this one: price * (1 + tax_rate).",
    "from": "The fields that make a date: year, month, day, hour, minute, second; or a date and a time.",
}


def json_schema() -> dict[str, Any]:
    """The JSON Schema of a contract file."""
    schema = msgspec.json.schema(ContractSpec)
    for model in schema["$defs"].values():
        for key, entry in model["properties"].items():
            if key in _DESCRIPTIONS:
                entry["description"] = _DESCRIPTIONS[key]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "speakable contract", **schema}


def validated(settings: object) -> ContractSpec:
    """The settings as a model, or an error that names the first fault."""
    if not isinstance(settings, dict):
        return _converted(settings, ContractSpec, "")
    settings = dict(settings)
    defaults = _defaults(settings.pop("defaults", {}))
    if isinstance(settings.get("fields"), dict):
        # One at a time, as msgspec's own message would not name the field.
        settings["fields"] = {name: _field(entry, defaults, name) for name, entry in settings["fields"].items()}
    return _converted(settings, ContractSpec, "")


def kind_of(spec: FieldSpec) -> str:
    """The kind that a field states, or that its other keys imply."""
    implied = "date" if spec.parts else "money" if spec.unit_from else None
    return spec.kind or implied or KINDS.get(units.dimension(spec.unit or None) or "", "number")


def _defaults(defaults: Any) -> dict[str, dict[str, Any]]:
    if not isinstance(defaults, dict):
        raise ContractError("defaults: not a mapping; write it like {money: {unit: USD, caveat: null}}")
    for kind, entry in defaults.items():
        if kind not in get_args(Kind):
            raise ContractError(f"defaults: unknown kind {kind!r}; {advice(kind, get_args(Kind))}")
        _converted(entry, FieldSpec, f"defaults.{kind}")
        if own := next((key for key in ("kind", "labels", "compute", "from") if key in entry), None):
            raise ContractError(f"defaults.{kind}.{own}: fields can't share it; move it to the field")
    return defaults


def _field(entry: Any, defaults: dict[str, dict[str, Any]], name: str) -> FieldSpec:
    """A field with its kind's defaults, which also fill in a unit or scale that it leaves open."""
    spec = _converted(entry, FieldSpec, f"fields.{name}")
    shared = dict(defaults.get(kind_of(spec), {}))
    if not shared:
        return spec
    if spec.unit or spec.unit_from:
        # A scale goes with its unit: dollars in cents say nothing of a field in won.
        another = shared.get("unit") not in (None, spec.unit) and shared.get("scale") != "minor"
        for key in ("unit", "unit_from", *(["scale"] if another else [])):
            shared.pop(key, None)
    if spec.compute:
        shared.pop("scale", None)
    filled = {key: value for key, value in shared.items() if key in ("unit", "scale") and entry.get(key) is None}
    return _converted(shared | entry | filled, FieldSpec, f"fields.{name}")


def advice(word: str, choices: Iterable[str], otherwise: str | None = None) -> str:
    """The nearest right spelling as a question, or else the choices."""
    from difflib import get_close_matches

    spellings = {choice.casefold(): choice for choice in choices}
    nearest = get_close_matches(word[:100].casefold(), spellings, n=1)
    if nearest:
        return f"did you mean {spellings[nearest[0]]!r}?"
    return otherwise or f"use one of {', '.join(spellings.values())}"


def _converted(settings: object, model: type[_Spec], place: str) -> _Spec:
    if not isinstance(settings, dict):
        example = "{kind: money, unit: USD}" if place else "{locale: en-US, fields: {...}}"
        raise ContractError(f"{place or 'contract'}: not a mapping; write it like {example}")
    if isinstance(settings.get("scale"), Decimal):
        settings = {**settings, "scale": str(settings["scale"])}
    try:
        return msgspec.convert(settings, model)
    except msgspec.ValidationError as error:
        raise ContractError(_explained(str(error), settings, model, place)) from None


def _explained(message: str, settings: dict[str, Any], model: type[Struct], place: str) -> str:
    for key in settings:
        if key not in model.__struct_encode_fields__:
            keys = (name for name in model.__struct_encode_fields__ if name != "$schema")
            return f"{place or 'contract'}: unknown key {key!r}; {advice(key, keys)}"
    found = re.search(r" - at `\$\.([$\w]+)", message)
    key = found[1] if found else ""
    place = ".".join(filter(None, (place, key))) or "contract"
    if key in ("kind", "locale"):
        word, choices = str(settings[key]), get_args(Kind if key == "kind" else Locale)
        return f"{place}: unknown {key} {word!r}; {advice(word, choices)}"
    cause = message.partition(" - at ")[0].replace("`", "").replace("Expected", "expected")
    return f"{place}: {cause}; {_DESCRIPTIONS.get(key, 'Correct it.')}"
