"""What a key such as `mean_amount_not_returned` means in one table. It has one reading, or it is unknown."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from speakable.stored import words
from speakable.tables import layout, sql, terms
from speakable.tables.columns import Column
from speakable.tables.figure import Figure
from speakable.tables.grammar import Known, figures_of
from speakable.tables.headings import is_unit
from speakable.tables.table import Table
from speakable.tables.terms import Lexicon, Term, squashed

LONGEST_KEY = 200
_MOST_VALUES = 1000
_YEAR = r"(?:19|20)\d\d(?:0[1-9]|1[0-2])?"
_NAMEABLE = rf"{_YEAR}|\d+ ?[^\W\d]+"  # numbers that a key can name without their column: 2024, 3층


def resolve(table: Table, keys: Sequence[str], also: Iterable[int] = ()) -> dict[str, Figure | str]:
    """The figure for each key, or why it has none. `also` lists other columns that the same pass should read."""
    source = table.scan.source
    short = [key for key in keys if len(key) <= LONGEST_KEY]
    text = " ".join(map(squashed, short))
    names = [terms.names_of(heading) for heading in source.headings]
    # Grouping by a column of identifiers is slow, so such a column is searched only for keys that need it.
    named = {at for at, found in enumerate(names) if any(name in text for name in found["column"] | found["event"])}
    likely = named | _categories(table, text) if short else set()
    table.scan.cover({*likely, *also})
    lexicon, known = _vocabulary(table, likely, names, text)
    readings = {key: _readings(key, lexicon, known) for key in short}
    if unread := [key for key, found in readings.items() if found == set()]:
        for found, heading in zip(names, source.headings, strict=True):
            *label, last = terms.pieces(heading.label) or [""]
            if label and is_unit(last):  # price_usd
                found["column"].add("".join(label))
        lexicon, known = _vocabulary(table, {column.position for column in table.columns}, names, text)
        measures = known.numbers - known.events - {at for at in known.numbers if names[at]["thing"]}
        for guess in (None, measures.pop() if len(measures) == 1 else None):
            for key in unread:
                readings[key] = readings[key] or _readings(key, lexicon, known._replace(only_number=guess))
    return {key: _one(key, readings.get(key), lexicon, table) for key in keys}


def says(key: str, statistic: str) -> bool:
    """Whether a word of a name is one for this statistic."""
    meanings = (terms.common_words().get(piece, []) for piece in terms.pieces(key[:LONGEST_KEY]))
    return any(Term("statistic", statistic) in found for found in meanings)


def _categories(table: Table, text: str) -> set[int]:
    """The columns whose values a key is likely to name, judged by the first rows."""
    sample = table.scan.source.sample
    numeric = table.scan.source.numeric
    found = set()
    for position, cells in enumerate(map(set, zip(*sample, strict=True))):
        if position in numeric:
            if re.search(_YEAR, text) and all(re.fullmatch(_YEAR, cell) for cell in cells if cell):
                found.add(position)
        elif len(cells) <= layout.SAMPLE_ROWS // 2:
            found.add(position)
    return found


def _vocabulary(table: Table, read: set[int], names: list[dict[str, set[str]]], text: str) -> tuple[Lexicon, Known]:
    lexicon: Lexicon = {}
    known = Known(set(), set(), set(), {})
    sample = table.scan.source.sample

    def add(word: str, term: Term) -> None:
        if word and word in text:
            lexicon.setdefault(word, []).append(term)

    for position, called in enumerate(names):
        if len({row[position] for row in sample}) == len(sample):
            known.unique.add(position)
        for kind in ("thing", "things", "plural") if position in read else ("thing", "things"):
            for word in called[kind]:
                add(word, Term(kind, position))
        if position not in read:
            continue
        column = table.scan.column(position)
        if column.kind == "number" or column.problem:
            known.numbers.add(position)
        for word in called["column"]:
            add(word, Term("column", position))
        first_word = "".join(terms.pieces(column.label)[:1])
        for word, op in {"total": "sum", "sum": "sum", "min": "min", "max": "max"}.items():
            if says(first_word, word):
                known.implied[position] = op
        values = _values(table, column, text)
        yes, no = words.listed("YES"), words.listed("NO")
        if values and {word.removesuffix(".0") for word in values} <= yes | no:
            known.events.add(position)
            cells = tuple(cell for word in values if word.removesuffix(".0") in yes for cell in values[word])
            for word in called["event"]:
                add(word, Term("event", position, cells or ("yes",)))
        for word, spellings in values.items():
            if column.kind != "number" or re.fullmatch(_NAMEABLE, word):
                meant = (Decimal(word),) if column.kind == "number" and word.isdecimal() else tuple(spellings)
                add(word, Term("answer" if position in known.events else "value", position, meant))
    return lexicon, known


def _values(table: Table, column: Column, text: str) -> dict[str, list[str]]:
    """A column's values as a key would spell them: all of them where they are few, else those in `text`."""
    sample = {row[column.position] for row in table.scan.source.sample}
    if column.kind == "number" and len(sample) > 3 and not any(map(re.compile(_NAMEABLE).fullmatch, sample)):
        return {}
    cells = table.texts(column, _MOST_VALUES + 1)
    if len(cells) > _MOST_VALUES:
        bare = f"regexp_replace(lower(cell), {sql.literal(terms.SEPARATORS)}, '', 'g')"
        test = f"contains({sql.literal(re.sub('[.-]', '', text))}, {bare})"
        cells = [*table.texts(column, 100 * _MOST_VALUES, test), *cells[:3]]
    values: dict[str, list[str]] = {}
    for cell in dict.fromkeys(cells):
        values.setdefault(squashed(cell[:LONGEST_KEY]), []).append(cell)
    return values


def _readings(key: str, lexicon: Lexicon, known: Known) -> set[Figure] | None:
    """None where there are too many to list."""
    try:
        cuts = terms.cuts(key, lexicon)[0]
    except terms.TooManyReadingsError:
        return None
    # In `sum_total_amount`, "total" is part of a column's name if it can be, and else a repeat.
    figures = {figure for cut in cuts if not _repeats(cut) for figure in figures_of(cut, known)}
    figures = figures or {figure for cut in cuts for figure in figures_of(cut, known)}
    # Spellings of a value are merged, unless they differ by more than case: "1-2" is not "12".
    for figure in list(figures):
        for test in figure.where + figure.part:
            if test.column not in known.events and len({_spelling(str(value)) for value in test.values}) > 1:
                return {figure._replace(where=(test._replace(values=(value,)),)) for value in test.values}
    return figures


def _repeats(cut: list[Term]) -> bool:
    statistics = [term.meaning.replace("total", "sum") for term in cut if term.kind == "statistic"]
    return len(set(statistics)) < len(statistics)


def _spelling(value: str) -> str:
    return squashed(value) if not any(map(str.isdigit, value)) else " ".join(terms.pieces(value))


def _one(key: str, figures: set[Figure] | None, lexicon: Lexicon, table: Table) -> Figure | str:
    fix = "rename it, or define it in a figures file"
    if figures is None:
        return f"it is too long, or has too many readings; {fix}"
    if len(figures) == 1:
        return next(iter(figures))
    if figures:
        first, second, *_ = sorted(figure.described(table.names) for figure in figures)
        return f"it has {len(figures)} readings: {first}, or {second}; {fix}"
    cuts, unknown = terms.cuts(key, lexicon)
    if unknown:
        from difflib import get_close_matches

        near = "".join(f" (nearest column: {name!r})" for name in get_close_matches(unknown, table.names, 1, 0.5))
        return f"{unknown!r} is no statistic, column or value of the table{near}; {fix}"
    named = {term.meaning for cut in cuts for term in cut if term.kind == "column"}
    kinds = "".join(
        f" ({c.name!r} holds {c.kind})" for c in table.columns if c.position in named and c.kind != "number"
    )
    return f"its words are not one statistic of one column of numbers{kinds}; {fix}"
