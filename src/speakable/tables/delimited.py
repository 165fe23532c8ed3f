"""CSV and TSV files, in any encoding and with any common separator."""

import codecs
import csv
import io
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from typing import Any, TextIO

from speakable.errors import SpeakableError
from speakable.tables import body, layout, sql
from speakable.tables.cells import Cells
from speakable.tables.engine import DuckDB
from speakable.tables.numerals import is_number
from speakable.tables.options import Options
from speakable.tables.source import LINE_BYTES, Source, csv_relation, from_rows
from speakable.tables.tails import grouped_by_tail

_SEPARATORS = "\t;|,"  # a tie goes to the earlier, as commas also occur inside numbers
_BLOCK = 1 << 16


def open_delimited(path: str, name: str, engine: DuckDB, options: Options) -> Source:
    """The engine reads a regular UTF-8 file where it lies. Any other is rewritten as one first."""
    encoding = options.encoding or encoding_of(path, blocks=32)
    with text_of(path, name, encoding, newline="") as file:
        lines = list(islice(file, 2000))
    separator = options.separator or _separator(lines)

    def rewritten() -> Source:
        with closing(_rows(path, name, options.encoding or encoding_of(path), separator)) as rows:
            return from_rows(name, rows, engine, options)

    def rewrite() -> None:
        again = rewritten()
        source.relation, source.notes, source.rewrite = again.relation, again.notes, None

    with closing(_rows(path, name, encoding, separator)) as rows:
        head = layout.head(rows, options.header_row)
    found, sample = body.shaped(head, layout.find(head, name, options.header_row), name)
    width = len(found.headings)
    regular = (
        encoding == "utf-8-sig"
        and width > 1
        and found.start < len(lines)
        and all(line.count('"') % 2 == 0 for line in lines[: found.start])
        and len({line[len(line.rstrip("\r\n")) :] for line in lines[: found.start + 1]}) == 1  # it goes by the first
        and all(len(row) == width for row in head[found.start :] if row)
        and sample == [row for row in head[found.start :] if any(row)]
        and not any("\0" in line or f'{separator} "' in line for line in lines[:100])
        and not body.is_sparse(_last_row(path, separator), found)
    )
    if regular:
        cells = ", ".join(map(sql.raw, range(width)))
        filled = f"CASE WHEN {sql.raw(0)} >= '!' THEN TRUE ELSE trim(concat({cells})) <> '' END"
        relation = f"(SELECT * FROM {csv_relation(path, width, separator, found.start)} WHERE {filled})"
        source = Source(name, engine, relation, found.headings, sample)
        source.notes, source.unit, source.rewrite = found.notes, found.unit, rewrite
        if width > 2 and not any('"' in line for line in lines[found.start :]):
            source.grouped_by_tail = grouped_by_tail(path, separator, found.start, source)
    else:
        source = rewritten()
    if separator == ";":  # the mark of places that write decimal commas, though not only of them
        source.mark = None
    return source


def encoding_of(path: str, blocks: int | None = None) -> str:
    """The encoding of a file, judged where it first stops being UTF-8."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    with open(path, "rb") as file:
        for index, block in enumerate(islice(iter(lambda: file.read(_BLOCK) + file.readline(_BLOCK), b""), blocks)):
            try:
                decoder.decode(block)
                if index or block.count(0) * 8 < len(block):  # UTF-16 without its mark can pass for UTF-8
                    continue
            except UnicodeDecodeError:
                pass
            from speakable.files import legacy_encoding

            return legacy_encoding(block)
    return "utf-8-sig"


@contextmanager
def text_of(path: str, name: str, encoding: str, newline: str | None = None) -> Iterator[TextIO]:
    try:
        codecs.lookup(encoding)
    except LookupError:
        raise SpeakableError(f"{name}: encoding {encoding!r} is unknown; give one such as utf-8 or cp949") from None
    try:
        with open(path, encoding=encoding, newline=newline) as file:
            yield file
    except UnicodeError:
        shown = encoding.removesuffix("-sig")
        raise SpeakableError(f"{name}: not a table, or not all in {shown}; give --encoding") from None


def _rows(path: str, name: str, encoding: str, separator: str) -> Generator[Cells, None, None]:
    csv.field_size_limit(max(csv.field_size_limit(), LINE_BYTES // 4))
    with text_of(path, name, encoding) as file:
        taken: list[str] = []  # the lines of the current row
        dialect: dict[str, Any] = {"delimiter": separator, "skipinitialspace": separator != " "}
        start = 1
        try:
            for row in csv.reader(_lines(file, taken), **dialect):
                if len(taken) > 1:  # a stray quote is harmless within a line, but across lines it swallows rows
                    list(csv.reader(taken, strict=True, **dialect))
                start += len(taken)
                taken.clear()
                yield row
        except csv.Error:
            cause = "a quote is never closed, or a cell is too long"
            raise SpeakableError(f'{name}, line {start}: {cause}; close the quote, or write it as ""') from None


def _lines(file: TextIO, taken: list[str]) -> Iterator[str]:
    for index, line in enumerate(file):
        taken.append("\n" if index == 0 and _declared(line) else line.replace("\0", ""))
        yield taken[-1]


def _declared(line: str) -> str | None:
    """The separator in a first line such as `sep=;`."""
    line = line.rstrip("\r\n").strip('"')
    return line[4] if len(line) == 5 and line.lower().startswith("sep=") else None


def _separator(lines: list[str]) -> str:
    """The separator that cuts the most rows into the same number of cells."""
    if lines and (declared := _declared(lines[0])):
        return declared
    lines = lines[:100] + lines[100:][-100:]
    present = list(filter("".join(lines).__contains__, _SEPARATORS))
    best, most = "".join(present[:1]) or ",", 0
    for separator in present if len(present) > 1 else ():
        try:
            rows = [row for row in csv.reader(lines, delimiter=separator, skipinitialspace=True) if len(row) > 1]
        except csv.Error:
            continue
        # Notices have commas too, but seldom cells that are numbers.
        scores = Counter(len(row) for row in rows for _ in range(20 if any(map(is_number, row)) else 1))
        count = max(scores.values(), default=0)
        if count > most:
            best, most = separator, count
    return best


def _last_row(path: str, separator: str) -> Cells:
    with open(path, "rb") as file:
        file.seek(max(0, file.seek(0, io.SEEK_END) - _BLOCK))
        lines = file.read().decode(errors="replace").splitlines()
    last = next((line for line in reversed(lines) if line.strip(f' \t"{separator}')), "")
    return [cell.strip() for cell in next(csv.reader([last], delimiter=separator), [])]
