"""Text, JSON and JSON Lines files, within `speakable.limits`."""

import json
import os
import re
import sys
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from speakable import limits
from speakable.errors import LimitError, SpeakableError
from speakable.files.encoding import legacy_encoding
from speakable.files.objects import plain_data, too_deep, too_many
from speakable.values.exact import within_limits

Source = str | os.PathLike[str]


def name_of(source: Source) -> str:
    """What messages call a path, or `-`."""
    return "standard input" if source == "-" else os.fspath(source)


def read_text(source: Source, limit: int = limits.DATA_BYTES) -> str:
    """The text of a file of at most `limit` bytes, or of standard input for `-`. Line ends are kept."""
    try:
        if source == "-":
            content = sys.stdin.buffer.read(limit + 1)
        else:
            with open(source, "rb") as file:
                content = file.read(limit + 1)
    except OSError as error:
        raise SpeakableError(f"{name_of(source)}: {error.strerror}; check the path") from None
    if len(content) > limit:
        raise LimitError(f"{name_of(source)}: larger than the limit of {limit:,} bytes; split it")
    try:
        return _decoded(content)
    except UnicodeDecodeError as error:
        line = len((content[: error.start] + b".").splitlines())
        raise SpeakableError(f"{name_of(source)}, line {line}: not readable text; save the file as UTF-8") from None


def _decoded(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        # A damaged Unicode file would come out of another encoding as nonsense, with no error.
        lenient = content.decode("utf-8", "replace")
        faults = lenient.count("\ufffd")
        if error.encoding != "utf-8" or len(lenient) - len(lenient.encode("ascii", "ignore")) > 2 * faults:
            raise
    return content.decode(legacy_encoding(content))


def load_data(source: Source) -> Any:
    """The value in a JSON file, or the list of values in a JSON Lines file. No digit is lost."""
    values = [value for _, value in load_lines(source)]
    if not values:
        raise SpeakableError(f"{name_of(source)}: empty; give JSON or JSON Lines")
    one_a_line = name_of(source).lower().endswith((".jsonl", ".ndjson")) and not isinstance(values[0], list)
    return values if len(values) > 1 or one_a_line else values[0]


def load_lines(source: Source) -> Iterator[tuple[int, Any]]:
    """Each JSON value of a file, with the line on which it starts."""
    return parse_values(read_text(source), name_of(source))


def parse_values(text: str, name: str) -> Iterator[tuple[int, Any]]:
    """Each JSON value of a text, with its line. Errors give a place and never the text, which may be hidden."""
    # Counted before parsing, as parsed values take some thirty times the memory.
    if _separators(text) > limits.DATA_VALUES and _separators(_without_strings(text)) > limits.DATA_VALUES:
        raise LimitError(f"{name}: {too_many()}")
    if "\n" not in text.rstrip():
        text = text.replace("\r", "\n")  # old Mac line ends
    decoder = json.JSONDecoder(parse_float=_fraction, strict=False)
    visible = re.compile(r"[^\s\ufeff\x1a]")
    line, counted, end = 1, 0, 0
    while found := visible.search(text, end):
        line += text.count("\n", counted, found.start())
        counted = found.start()
        try:
            if end and text.find("\n", end, counted) < 0 and text.find("\r", end, counted) < 0:
                raise json.JSONDecodeError("Extra text after the value", text, counted)
            value, end = decoder.raw_decode(text, counted)
            if text.count("[", counted, end) + text.count("{", counted, end) > limits.NESTING:
                plain_data(value)
        except json.JSONDecodeError as error:
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            place = f"{name}, line {error.lineno}, column {error.colno}"
            raise SpeakableError(f"{place}: not valid JSON ({cause}); {_json_fix(text, error.pos)}") from None
        except RecursionError:
            raise LimitError(f"{name}, line {line}: {too_deep()}") from None
        except LimitError as error:
            raise LimitError(f"{name}, line {line}: {error}") from None
        except (ValueError, ArithmeticError):
            limit = f"{limits.DIGITS} digits or an exponent past ±{limits.EXPONENT}"
            raise LimitError(f"{name}, line {line}: a number has more than {limit}; round it or quote it") from None
        yield line, value


def load_settings(source: Source) -> Any:
    """The value in a YAML or JSON file that a person wrote. Keys are text, and a repeated key is an error."""
    text = read_text(source, limits.SETTINGS_BYTES)
    try:
        return plain_data(json.loads(text, parse_float=_fraction, object_pairs_hook=_unrepeated))
    except (ValueError, ArithmeticError, RecursionError):  # YAML reads these again, and names the place of a fault
        from speakable.files.yaml_text import parse_yaml

        return parse_yaml(text, name_of(source))


def _json_fix(text: str, position: int) -> str:
    if text.startswith("```", position):
        return "remove the Markdown fence"
    if text.startswith(("//", "/*", "#"), position):
        return "remove the comment"
    if re.search(r",\s*[]}]", text[max(0, position - 200) : position + 200]):
        return "look for a comma before a closing bracket"
    return "mend it there"


def _fraction(text: str) -> float | Decimal:
    """A float where one holds every digit."""
    if len(text) <= 16 and "e" not in text and "E" not in text:
        return float(text)
    return within_limits(Decimal(text))


def _unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise ValueError("repeated key")
    return mapping


def _separators(text: str) -> int:
    """About as many as there are values: in containers, or one to a line."""
    lines = max(text.count("\n"), text.count("\r"))
    return max(text.count(",") + text.count("[") + text.count("{"), lines - text.count("]") - text.count("}"))


def _without_strings(text: str) -> str:
    return re.sub(r'"(?:[^"\\]++|\\.?)*+"?', "", text)


def json_in(text: str) -> Any:
    """The records of a text that is JSON or JSON Lines, as tools often wrap them. Any other text is returned itself."""
    if text.lstrip("\ufeff \t\r\n")[:1] not in ("{", "["):
        return text
    try:
        values = [value for _, value in parse_values(text, "JSON inside text")]
    except LimitError:
        raise
    except SpeakableError:
        return text
    return values[0] if len(values) == 1 else values
