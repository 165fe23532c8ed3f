"""What the gate does with each key of a record, worked out once for all records of one shape at one place."""

from typing import TYPE_CHECKING, NamedTuple

from speakable.contracts.field import Field
from speakable.contracts.scope import Keys, stem
from speakable.contracts.siblings import Siblings
from speakable.contracts.spec import FieldSpec

if TYPE_CHECKING:
    from speakable.contracts.gate import Gate

# The steps besides a declared field's `Siblings`.
UNKNOWN, HIDE, PASS, _DROP = "unknown", "hide", "pass", "drop"

_OPERAND = Field("operand", FieldSpec(kind="number"))
_AS_OF = Field("as_of", FieldSpec(kind="datetime"))


class Plan(NamedTuple):
    steps: list[tuple[str, Keys, Siblings | str]]  # key, its keys from the root, step
    joined: list[Siblings]  # dates made of several keys
    replaced: list[str]  # keys of the data that a sibling takes the place of
    flags: bool  # the record has `speakable` keys of its own


def plan_for(gate: "Gate", keys: Keys, names: Keys, flagged: Keys) -> Plan:
    """The plan for a record at `keys` that has these `names`, of which the data itself hides `flagged`."""

    def hidden(name: str) -> bool:
        field = gate.field_at((*keys, name)) or gate.field_at((*keys, *name.split(".")))
        return (name in flagged and not name.endswith("speakable")) or (field is not None and not field.speakable)

    steps: dict[str, Siblings | str] = {}
    for name in names:
        field = gate.field_at((*keys, name))
        if hidden(name) or hidden(stem(name)):
            steps[name] = HIDE
        elif field is None:
            steps[name] = _DROP if name.endswith("_speakable") and _restated(gate, keys, names, name) else UNKNOWN
        else:
            steps[name] = PASS if field.kind == "id" else gate.siblings(field, name)

    joined = []
    for field in gate.contract.fields.values():
        name = field.name.rpartition(".")[2]
        if field.parts and gate.field_at((*keys, name)) is field and steps.keys() >= set(field.parts):
            if hidden(name) or any(map(hidden, field.parts)):
                continue
            joined.append(gate.siblings(field, name))
            steps |= {part: _DROP for part in field.parts if steps[part] is UNKNOWN}
            steps[name] = _DROP

    replaced = []
    for given in [*(step for step in steps.values() if isinstance(step, Siblings)), *joined]:
        # Naming a field as an operand or as_of declares it.
        operands = [name for _, name in given.operands]
        implied = {} if any(map(hidden, operands)) else dict.fromkeys(operands, _OPERAND)
        for name, field in (implied | {given.field.as_of or "": _AS_OF}).items():
            if name and steps.get(name) is UNKNOWN:
                steps[name] = PASS if gate.full else gate.siblings(field, name)
                if not gate.full:
                    gate.siblings(field, name).notes.clear()
        for name in given.blank if gate.full else [*given.notes, given.raw_key, given.freshness_key]:
            if steps.get(name) is UNKNOWN:
                steps[name] = _DROP
                replaced.append(name)

    kept = [(name, (*keys, name), step) for name, step in steps.items() if step is not _DROP]
    return Plan(kept, joined, replaced, any(name.endswith("speakable") for name in names))


def _restated(gate: "Gate", keys: Keys, names: Keys, flag: str) -> bool:
    """Whether the data's own flag is about a declared field, for which the gate writes the flag."""
    name = flag.removesuffix("_speakable")
    return name in names and gate.field_at((*keys, name)) is not None
