"""JSON and Python's reprs, whole or cut off. A scan finds where one ends, and `json` or `ast` reads it."""

import ast
import re
from datetime import date, datetime, time, timedelta, timezone
from decimal import Decimal
from typing import Any

from speakable import limits
from speakable.errors import LimitError
from speakable.files import json_in
from speakable.files.objects import too_deep
from speakable.structure.part import Part

_STRING = r"""[bu]?(?:"(?:[^"\\]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')"""
_TOKEN = re.compile(
    rf"""\s*+(?:(?P<atom>{_STRING}|(?P<angled><[^<>\n]{{1,200}}>)|[-+]?[\w.]++(?:(?<=\de)[-+]\d++)?+(?!\())"""
    r"|(?P<open>[\[{]|[\w.]*+\()|(?P<close>[\]})])|(?P<comma>,)|[:=])",
    re.DOTALL,
)
_CALL = r"[A-Za-z_][\w.]*+\(\s*+(?:\w++=|[\[{])"
_KEYWORD = re.compile(r"(?:,? ++|,)?([^\W\d]\w*+)=(?!=)")
# Brackets are common in prose ("[1]", "(see above)"), so these must open on something that only data has.
OPENING = re.compile(
    rf"""\{{\s*+(?:["']|[-\w.]++\s*+:)|\[\s*+(?:["'{{]|[\[(]\s*+["'\d\[{{-]|[A-Za-z_][\w.]*+\()|(?<![\w.]){_CALL}"""
    r"""|^[ \t]*+(?:\((?:['"]|-?[\d.]++,\s)|\[\s*+-?[\d.]++\s*+,)|(?<![^\s(])(?P<keywords>[^\W\d]\w*+=(?!=))""",
    re.MULTILINE,
)
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_CONSTANTS = {"true": True, "false": False} | dict.fromkeys(("null", "nan", "NaN", "NaT", "inf", "undefined"))
_ODD_ESCAPE = re.compile(r"""\\(?:([\\'"abfnrtvxuU0\n])|)""")


def literal(text: str, opening: re.Match[str]) -> Part:
    """What starts at an `OPENING`. With no data, its end is where to look on from."""
    if opening["keywords"]:
        return _keywords(text, opening.start())
    start = opening.end() - len(opening[0].lstrip())
    end, source = _scan(text, start)
    data = _parsed(source)
    return Part(start, max(end, start + 1), data if data and type(data) in (dict, list) else None)


def _keywords(text: str, start: int) -> Part:
    """`a=1 b='x'`, as a pydantic model prints."""
    end, sources = start, []
    while found := _KEYWORD.match(text, end):
        stop, source = _scan(text, found.end())
        if not source or text[found.end()].isspace() or re.match(r"[,:/-]\d|[^\s,.;)]", text[stop : stop + 2]):
            break  # 1,200 or 10:30 is more than its first token
        sources.append(f"{found[1]!r}: {source}")
        end = stop
    data = _parsed(f"{{{', '.join(sources)}}}") if len(sources) > 1 else None
    return Part(start, max(end, start + 1), data)


def _scan(text: str, start: int) -> tuple[int, str]:
    """The end and source of the value at `start`. One that breaks off is closed after its last whole member."""
    closers = ""
    pieces: list[str] = []
    position, after_value = start, False
    whole = start, 0, ""
    while found := _TOKEN.match(text, position):
        kind, token = found.lastgroup, found[0]
        if kind == "atom" or kind == "open":
            if after_value:
                break
            if kind == "open":
                closers = _CLOSERS[token[-1]] + closers
                if len(closers) > limits.NESTING:
                    raise too_deep()
            elif found["angled"]:  # an enum's value, or an object that doesn't show its own
                value = found["angled"][:-1].partition(": ")[2]
                token = value if re.fullmatch(rf"{_STRING}|-?[\d.]+", value) else "None"
        elif kind == "close":
            if token[-1] != closers[:1]:
                break
            closers = closers[1:]
        elif not after_value:
            break
        elif (
            kind == "comma"
            and not pieces[-1].endswith(".")
            and not re.match(r",\d{0,3}\Z", text[position : position + 5])
        ):
            whole = position, len(pieces), closers
        pieces.append(token)
        position, after_value = found.end(), kind == "atom" or kind == "close"
        if not closers:
            return position, "".join(pieces)
        if kind == "close":
            whole = position, len(pieces), closers
    end, count, closers = whole
    return end, "".join(pieces[:count]) + closers


def _parsed(source: str) -> Any:
    data = json_in(source)
    if data is not source:
        return data
    try:
        # Python warns of an escape that it doesn't know.
        source = _ODD_ESCAPE.sub(lambda found: found[0] if found[1] else "\\\\", source)
        return _value(ast.parse(source.strip(), mode="eval").body)
    except LimitError:
        raise
    except (SyntaxError, ValueError, TypeError, ArithmeticError, RecursionError, MemoryError):
        return None


def _value(node: ast.expr | None) -> Any:
    match node:
        case ast.Constant(value):
            return value if isinstance(value, str | int | float) else None
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return [_value(item) for item in items if getattr(item, "value", None) is not ...]
        case ast.Dict(keys, values):
            return {str(_value(key)): _value(value) for key, value in zip(keys, values, strict=True)}
        case ast.UnaryOp(sign, operand):
            number = _value(operand)
            return -number if isinstance(sign, ast.USub) and number else number
        case ast.Name(name):
            return _CONSTANTS.get(name, name)
        case ast.Attribute(_, name):
            return name
        case ast.Call(function, arguments, keywords):
            named = {keyword.arg or "": _value(keyword.value) for keyword in keywords}
            return _built(str(_value(function)), [_value(argument) for argument in arguments], named)
    raise ValueError("no literal")


def _built(name: str, arguments: list[Any], named: dict[str, Any]) -> Any:
    """What a constructor's repr stands for. Nothing that the text names is called."""
    if name == "datetime":
        return _in_zone(datetime(*arguments), named.get("tzinfo")).isoformat()
    if name in ("date", "time") and not named:
        return (date if name == "date" else time)(*arguments).isoformat()
    if name == "timedelta":
        return timedelta(*arguments, **named)
    if name == "Decimal":
        number = Decimal(*arguments)
        return number if number.is_finite() else None
    if name in ("timezone", "Timestamp", "array") and arguments:
        return arguments[0]
    if name in ("OrderedDict", "RealDictRow") and arguments:
        return {str(key): value for key, value in dict(arguments[0]).items()}
    if named:
        return {f"column{position}": value for position, value in enumerate(arguments, 1)} | named
    return arguments[0] if len(arguments) == 1 else arguments


def _in_zone(moment: datetime, zone: Any) -> datetime:
    if isinstance(zone, dict) and "key" in zone:
        from zoneinfo import ZoneInfo

        try:
            return moment.replace(tzinfo=ZoneInfo(zone["key"]))
        except (KeyError, OSError):
            return moment
    if zone in ("utc", "UTC", []):  # the last is tzutc()
        zone = 0
    offset = timedelta(seconds=zone) if isinstance(zone, int) else zone
    return moment.replace(tzinfo=timezone(offset)) if isinstance(offset, timedelta) else moment
