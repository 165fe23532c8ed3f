"""Rows that can't be added together: amounts in several currencies or units, and rows that contain one another."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from speakable import language
from speakable.language import symbols
from speakable.stored import words
from speakable.tables import sql
from speakable.tables.cells import is_absent
from speakable.tables.engine import Engine
from speakable.tables.headings import Heading, is_unit
from speakable.tables.source import Source
from speakable.tables.terms import pieces

KINDS = "\0"


class Mix(NamedTuple):
    kind: str  # SQL for what must be the same in all the rows of a figure
    columns: tuple[int, ...]  # those that `kind` reads
    amounts: frozenset[int]  # the columns that it matters for
    why: str  # with KINDS where the kinds that were found go

    def found_in(self, engine: Engine, rows: str) -> str | None:
        """Why the rows can't be added together, or None where they can. `rows` is what follows FROM."""
        kinds = f"SELECT DISTINCT {self.kind} AS kind FROM {rows}"
        found = engine.fetch(f"SELECT kind FROM ({kinds}) WHERE kind IS NOT NULL ORDER BY kind LIMIT 10")
        return self.why.replace(KINDS, ", ".join(str(kind)[:20] for (kind,) in found)) if found[1:] else None


def unit_mixes(source: Source) -> Iterator[Mix]:
    """One for each column that gives the currency or unit of its row."""
    names = [" ".join(pieces(heading.name)) for heading in source.headings]
    pattern = words.pattern("UNIT_COLUMNS")
    # "Converted Currency" is that of "Converted Amount", and a plain "Currency" that of the rest.
    qualifiers = {
        at: set(re.sub(r"\b(?:code|iso)\b", "", pattern.sub("", name)).split())
        for at, name in enumerate(names)
        if at not in source.numeric and pattern.search(name) and _holds_units(source, at)
    }
    amounts = [at for at in source.numeric if qualifiers and _takes_a_unit(source.headings[at], names[at])]
    for at in qualifiers:
        governed = frozenset(amount for amount in amounts if at in _nearest(qualifiers, set(names[amount].split())))
        name = source.headings[at].name
        why = f"its rows are in several units or currencies ({name!r} is {KINDS}); name one in the key, or give --where"
        yield Mix(f"nullif(upper(trim({sql.raw(at)})), '')", (at,), governed, why)


def _holds_units(source: Source, position: int) -> bool:
    """Whether most cells name a unit: a "Unit" may be a flat or a department too."""
    cells = {row[position] for row in source.sample if not is_absent(row[position])}
    known = sum(language.is_currency(cell.upper()) or is_unit(cell) for cell in sorted(cells)[:30])
    return known * 2 >= min(len(cells), 30) > 0


def _takes_a_unit(heading: Heading, name: str) -> bool:
    has_its_own = heading.unit or any(word.upper() in symbols.CURRENCIES for word in name.split()[-1:])
    return not has_its_own and not any(words.pattern(kind).search(name) for kind in ("NOT_MEASURES", "COUNTED"))


def _nearest(qualifiers: dict[int, set[str]], name: set[str]) -> list[int]:
    fits = {at: (len(found & name), not found) for at, found in qualifiers.items()}
    return [at for at, fit in fits.items() if fit == max(fits.values())]
