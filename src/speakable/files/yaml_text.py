"""YAML as people write it, without the traps of YAML 1.1. Imported on use, so JSON never loads PyYAML."""

import re
from typing import Any

import yaml

from speakable import limits
from speakable.errors import LimitError, SpeakableError
from speakable.values.exact import exact

_Base: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MERGE = "tag:yaml.org,2002:merge"
_SLIPS = {
    "```": "remove the Markdown fence",
    "\n\t": "indent with spaces, not tabs",
    ":\xa0": "replace the no-break space after a colon with a plain one",
}


class _Loader(_Base):  # type: ignore[misc]
    def flatten_mapping(self, node: Any) -> None:
        """Make every key text (`no` is a field's name), and refuse a repeat, which would silently win."""
        if not getattr(node, "flat", False):
            seen = set()
            for key, _ in node.value:
                if isinstance(key, yaml.ScalarNode) and key.tag != _MERGE:
                    if key.value in seen:
                        raise yaml.MarkedYAMLError(problem=f"{key.value!r} is given twice", problem_mark=key.start_mark)
                    seen.add(key.value)
                    key.tag = "tag:yaml.org,2002:str"
            super().flatten_mapping(node)
            node.flat = True

    def number(self, node: Any) -> object:
        """A decimal number. 010 and 1:30 stay as written, and are not read in bases 8 and 60."""
        text = self.construct_scalar(node).replace("_", "")
        value = None if re.match(r"[-+]?0\d", text) else exact(text)
        if value is None:
            return node.value
        if text.lstrip("+-").isdigit():
            return int(value)
        return float(value) if exact(float(value)) == value else value


_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.number)
_Loader.add_constructor("tag:yaml.org,2002:float", _Loader.number)
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.construct_scalar)
_Loader.add_constructor("tag:yaml.org,2002:value", _Loader.construct_scalar)


def parse_yaml(text: str, name: str) -> Any:
    """The one document in the text. `name` is what messages call it."""
    try:
        _measure(text)
        return yaml.load(text, _Loader)
    except LimitError as error:
        raise LimitError(f"{name}: {error}") from None
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f"{name}, line {mark.line + 1}, column {mark.column + 1}" if mark else name
        cause = " ".join(filter(None, (error.context, error.problem)))
        fix = next((fix for slip, fix in _SLIPS.items() if slip in text), "mend it there")
        raise SpeakableError(f"{place}: not valid YAML ({cause}); {fix}") from None
    except (yaml.YAMLError, ValueError, LookupError, TypeError):
        raise SpeakableError(f"{name}: not valid YAML; remove control characters and !! tags") from None


def _measure(text: str) -> None:
    """Refuse a document that would be too large or too deep with its aliases written out, before building it."""
    anchored: dict[str, tuple[int, int]] = {}  # size and height of what each anchor names
    opened: list[list[Any]] = []  # anchor, size at the start, height
    size = 0
    for event in yaml.parse(text, _Base):
        height = 0
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append([event.anchor, size, 0])
            size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start, height = opened.pop()
            height += 1
            anchored[anchor] = size - start, height
        elif isinstance(event, yaml.ScalarEvent):
            size += len(event.value) + 1
            anchored[event.anchor or ""] = len(event.value) + 1, 0
        elif isinstance(event, yaml.AliasEvent):
            holds_itself = any(anchor == event.anchor for anchor, _, _ in opened)
            added, height = (0, limits.NESTING) if holds_itself else anchored.get(event.anchor or "", (0, 0))
            size += added
        if opened:
            opened[-1][2] = max(opened[-1][2], height)
        if len(opened) + height > limits.NESTING:
            raise LimitError(f"nested deeper than {limits.NESTING} levels, or holding itself; flatten it")
        if size > limits.SETTINGS_BYTES:
            raise LimitError(f"its aliases expand past {limits.SETTINGS_BYTES:,} characters; use fewer of them")
