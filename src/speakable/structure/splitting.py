"""Cutting a text into prose and data."""

import re
from collections.abc import Iterator
from typing import Any

from speakable.files import json_in
from speakable.structure import grids, pairs
from speakable.structure.elements import XML_OPENING, element
from speakable.structure.literals import OPENING, literal
from speakable.structure.markup import html_table
from speakable.structure.part import RULE, Line, Part, lines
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
    if "\r" in text and "\n" not in text:
        text = text.replace("\r", "\n")
    if not _ANY_SIGN.search(text):
        return [Part(0, len(text), None)] if text else []
    whole = json_in(text)
    if whole is not text and (whole or not text.strip("[]{} \r\n")):
        return [Part(0, len(text), _as_records(whole))]
    out: list[Part] = []
    end = 0
    for part in _with_headers(text, _in_runs(text, _Walk(text).found())):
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


class _Walk:
    """Goes down the lines. No reader is asked again about lines that it refused, which keeps the time linear."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._no_yaml = self._no_block = self._no_xml = 0
        self._ahead = {pattern: pattern.search(text) for pattern in (OPENING, _HTML_TABLE, XML_OPENING)}

    def found(self) -> Iterator[Part]:
        position = int(self._text.startswith("\ufeff"))
        while line := next(lines(self._text, position), None):
            # A line of XML may have the commas or columns of a table's row.
            margin = line.start + len(line.text) - len(line.text.lstrip())
            xml = self._xml(line.start, margin + 1)
            if xml and xml.data:
                inside, position = self._within(line, xml)
                yield from inside
                continue
            part = self._from_line(line)
            opening = self._next(OPENING, line.start, line.end)
            # One line of `a=1 b=2` is keywords before it is a pair.
            if part is None or (opening and opening["keywords"] and part.end == line.end):
                inside, position = self._within(line)
                yield from inside or ([part] if part and position == line.end else [])
            else:
                yield part
                position = part.end

    def _from_line(self, line: Line) -> Part | None:
        """The data that is made of whole lines, from this one on."""
        text = self._text
        if not line.text.strip() or line.text.lstrip().startswith(("```", "~~~")):
            return None
        if line.start >= self._no_yaml and (part := pairs.yaml_run(text, line)):
            self._no_yaml = part.end
            if part.data:
                return part
        part = grids.drawn(text, line)
        if part or RULE.fullmatch(line.text):
            return part
        part = grids.delimited(text, line) or grids.aligned(text, line)
        opening = self._next(OPENING, line.start, len(text))
        bracketed = opening and opening.start() < line.end and not opening["keywords"]
        if not part and not bracketed and line.start >= self._no_block and (part := pairs.block(text, line)):
            part = _before_brackets(text, part, opening)
            self._no_block = part.end
        return part if part and part.data else None

    def _within(self, line: Line, first: Part | None = None) -> tuple[list[Part], int]:
        """The literals, XML and HTML tables that open on a line, and the end of the line on which the last closes."""
        text, position, end = self._text, line.start, line.end
        found: list[Part] = []
        while True:
            opening = self._next(OPENING, position, end)
            before = opening.start() if opening else end
            table = self._next(_HTML_TABLE, position, before)
            if part := first or self._xml(position, table.start() if table else before):
                first = None
            elif table:
                part = html_table(text, table.start()) or Part(table.start(), table.end(), None)
            elif opening:
                part = literal(text, opening)
            else:
                return found, end
            found += [part] if part.data else []
            position = part.end
            if position > end:
                end = text.find("\n", position - 1) + 1 or len(text)

    def _xml(self, start: int, before: int) -> Part | None:
        opening = self._next(XML_OPENING, max(start, self._no_xml), before)
        if opening is None:
            return None
        part, self._no_xml = element(self._text, opening)
        return part

    def _next(self, pattern: re.Pattern[str], start: int, before: int) -> re.Match[str] | None:
        found = self._ahead[pattern]
        if found and found.start() < start:
            found = self._ahead[pattern] = pattern.search(self._text, start)
        return found if found and found.start() < before else None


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
