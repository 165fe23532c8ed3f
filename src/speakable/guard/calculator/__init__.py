"""A calculator for the model, whose every operand has a source and whose results are facts."""

from typing import Any, NamedTuple

from speakable.values.constants import CALCULATOR_NAME
from speakable.values.expression import USAGE


class ToolDefinition(NamedTuple):
    """A tool as any framework needs it described. `schema` is the JSON Schema of its arguments."""

    name: str
    description: str
    schema: dict[str, Any]


CALCULATOR = ToolDefinition(
    CALCULATOR_NAME,
    "Work out a figure exactly. Use it for every total, difference, percentage, payment or span of days that you "
    "state, and say its value_display. Each operand must come from a tool result, the user or an earlier value_raw, "
    f"or be a plain constant such as 12, 100 or 365. {USAGE}",
    {
        "type": "object",
        "properties": {"expression": {"type": "string", "description": "Such as (725 - 317) * 2"}},
        "required": ["expression"],
        "additionalProperties": False,
    },
)
