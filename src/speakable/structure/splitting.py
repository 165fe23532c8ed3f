"""Cutting a text into prose and data."""

import re
from collections.abc import Iterator
from typing import Any

from speakable.files import json_in
from speakable.structure import grids, pairs
from speakable.structure.literals import OPENING, literal
from speakable.structure.markup import html_table
from speakable.structure.part import RULE, Part, lines
from speakable.structure.rows import fit, is_header, keyed, records, table_keys

_COLON = r"(?::(?<!\d:)(?!/)|: |：)"  # not that of a time or an address
_ANY_SIGN = re.compile(rf"[\n{{\[<]|\(['\"\d]|[ ,(]\w++ ?=|{_COLON}.*{_COLON}")
_HTML_TABLE = re.compile(r"<table\b", re.IGNORECASE)
_NAMES_ABOVE = re.compile(r"(?:^|[\n:])([^\n:]{3,2000})\n\s*(?:\w+:\s*)?\Z")
_LABEL = re.compile(r"[\s,]*(?:\w+:\s*)?")


def parts(text: str) -> list[Part]:
    """The text as prose and data, in order, with nothing left out. A table in any form is a list of dicts.

    Raises `LimitError` for data past `speakable.limits`.
    """
    if not _ANY_SIGN.search(text):
        return [Part(0, len(text), None)] if text else []
    whole = json_in(text)
    if whole is not text and (whole or not text.strip("[]{} \r\n")):
        return [Part(0, len(text), _as_records(whole))]
    out: list[Part] = []
    end = 0
    for part in _with_headers(text, _in_runs(text, _found(text))):
        start = part.start
        if text[end:start].strip("\ufeff \t\r\n"):
            out.append(Part(end, start, None))
        else:
            start = end
        out.append(Part(start, part.end, _as_records(part.data)))
        end = part.end
    if out and not text[end:].strip():
        return [*out[:-1], out[-1]._replace(end=len(text))]
    return [*out, Part(end, len(text), None)]


def _found(text: str) -> Iterator[Part]:
    """Each piece of data. A reader is not asked again about lines that it refused, which keeps this linear."""
    position = int(text.startswith("\ufeff"))
    no_yaml = no_block = 0
    opening, table = OPENING.search(text), _HTML_TABLE.search(text)
    while line := next(lines(text, position), None):
        if opening and opening.start() < position:
            opening = OPENING.search(text, position)
        if table and table.start() < position:
            table = _HTML_TABLE.search(text, position)
        inline = opening if opening and opening.start() < line.end else None
        part = None
        if line.text.strip() and not line.text.lstrip().startswith(("```", "~~~")):
            if line.start >= no_yaml and (part := pairs.yaml_run(text, line)):
                no_yaml = part.end
            if not (part and part.data):
                part = grids.drawn(text, line)
            if not part and not RULE.fullmatch(line.text):
                part = grids.delimited(text, line) or grids.aligned(text, line)
                bracketed = inline and not inline["keywords"]
                if not part and not bracketed and line.start >= no_block and (part := pairs.block(text, line)):
                    part = _before_brackets(text, part, opening)
                    no_block = part.end
        if part and part.data and not (inline and inline["keywords"] and "\n" not in text[part.start : part.end - 1]):
            yield part
            position = part.end
            continue
        position, end = line.start, line.end
        while True:
            if table and table.start() < end and not (opening and opening.start() < table.start()):
                found = html_table(text, table.start()) or Part(table.start(), table.end(), None)
            elif opening and opening.start() < end:
                found = literal(text, opening)
            else:
                break
            if found.data:
                yield found
                part = None
            position = found.end
            if position > end:
                end = text.find("\n", position - 1) + 1 or len(text)
            if opening and opening.start() < position:
                opening = OPENING.search(text, position)
            if table and table.start() < position:
                table = _HTML_TABLE.search(text, position)
        if part and part.data and end == line.end:
            yield part
        position = end


def _before_brackets(text: str, part: Part, opening: re.Match[str] | None) -> Part:
    """A block of lines, cut short of the line on which a longer literal opens."""
    if opening and not opening["keywords"] and opening.start() < part.end < literal(text, opening).end:
        end = text.rfind("\n", 0, opening.start()) + 1
        above = text[part.start : end]
        shorter = pairs.block(above, next(lines(above, 0))) if above else None
        return Part(part.start, part.start + shorter.end, shorter.data) if shorter else Part(part.start, end, None)
    return part


def _in_runs(text: str, found: Iterator[Part]) -> Iterator[Part]:
    """Like records that follow one another, as one list."""
    run: list[Part] = []
    for part in found:
        if run and not (_alike(run[-1].data, part.data) and not text[run[-1].end : part.start].strip(" \t\r\n,-=_*─")):
            yield _joined(run)
            run = []
        run.append(part)
    if run:
        yield _joined(run)


def _joined(run: list[Part]) -> Part:
    return run[0] if len(run) == 1 else Part(run[0].start, run[-1].end, [part.data for part in run])


def _alike(one: Any, other: Any) -> bool:
    if type(one) is dict and type(other) is dict:
        shared = (one.keys() & other.keys()) - {"title"}
        return bool(shared) and 2 * len(shared) >= min(len(one), len(other))
    return _is_row(one) and _is_row(other) and len(one) == len(other)


def _is_row(data: Any) -> bool:
    return type(data) is list and not any(type(cell) in (dict, list) for cell in data)


def _with_headers(text: str, found: Iterator[Part]) -> list[Part]:
    """Rows as tuples, keyed by the names that stand above them in a list or on a line."""
    out: list[Part] = []
    for part in found:
        rows = [part.data] if _is_row(part.data) else part.data
        if type(rows) is list and type(rows[0]) is list and not records(rows):
            after = out[-1].end if out else 0
            header, start = [], part.start
            if out and _is_row(out[-1].data) and _LABEL.fullmatch(text, after, part.start):
                header, start = out[-1].data, out[-1].start
            elif above := _NAMES_ABOVE.search(text[(near := max(after, part.start - 2100)) : part.start]):
                header, start = re.split(r"\s*[,|\t]\s*", above[1].strip(" \r()[]|")), near + above.start(1)
            if is_header(header) and fit(rows, len(header)):
                part = Part(start, part.end, keyed(header, rows))
                if start < after:
                    out.pop()
        out.append(part)
    return out


def _as_records(data: Any) -> Any:
    rows = records(data)
    if rows is None or type(data) is list or len(data) == 2:
        return data if rows is None else rows
    header, body = table_keys(data) or ("", "")
    return {key: rows if key == body else value for key, value in data.items() if key != header}
