"""A draft as a file to edit: one line for each field, with what is open named beside it."""

import json
import re
from pathlib import Path
from typing import Any

from speakable.contracts.declarations import Declarations
from speakable.errors import SpeakableError

HEADING = (
    "# A draft. Check each kind, fill in what is marked open, and add `speakable: false` to what must not be said."
)


def as_yaml(settings: dict[str, Any], indent: str = "") -> str:
    lines = []
    for key, value in settings.items():
        if key == "defaults" and value:
            lines += ["defaults:", *(f"  {kind}: {_flow(entry)}" for kind, entry in value.items())]
        elif key != "fields":
            remark = "  # open: an IANA name such as Asia/Seoul" if key == "timezone" and value is None else ""
            lines.append(f"{_flow(key)}: {_flow(value)}{remark}")
    lines.append("fields:" if settings["fields"] else "fields: {}  # no number or date was found")
    declared = Declarations.from_dict(settings).fields
    for key, entry in settings["fields"].items():
        opened, field = declared[key].lacks(), declared[key]
        filled = settings.get("defaults", {}).get(field.kind, {}).keys() & {"unit", "scale"}
        entry = {name: value for name, value in entry.items() if value is not None or name not in filled}
        lines.append(f"  {_flow(key)}: {_flow(entry)}{'  # open: ' + ', '.join(opened) if opened else ''}")
    return "".join(f"{indent}{line}\n" for line in lines)


def tools_as_yaml(tools: dict[str, dict[str, Any]]) -> str:
    return "".join(f"{_flow(name)}:\n{as_yaml(settings, '  ')}" for name, settings in tools.items())


def write_files(tools: dict[str, dict[str, Any]], folder: str) -> list[str]:
    """Write each tool's draft, and return a line about each file. None is overwritten, as it may have been edited."""
    paths = {name: Path(folder, re.sub(r"[^\w.-]", "_", name) + ".yaml") for name in tools}
    if len({str(path).lower() for path in paths.values()}) < len(paths):
        raise SpeakableError("two tools would have one file's name; rename one, or leave out --out")
    if taken := next((path for path in paths.values() if path.exists()), None):
        raise SpeakableError(f"{taken} exists already; remove it, or give another folder")
    texts = {paths[name]: as_yaml(settings) for name, settings in tools.items()}
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
        for path, text in texts.items():
            path.write_text(f"{HEADING}\n{text}", "utf-8")
    except OSError as error:
        raise SpeakableError(f"{folder}: {error.strerror}; give a folder that can be written to") from None
    return [f"{path}: {text.count('  # open: ')} lines open" for path, text in texts.items()]


def _flow(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    reserved = ("null", "true", "false", "yes", "no", "on", "off")
    if isinstance(value, str) and re.fullmatch(r"[^\W\d][\w-]*", value) and value.lower() not in reserved:
        return value
    return json.dumps(value, ensure_ascii=not str(value).isprintable(), default=str)
