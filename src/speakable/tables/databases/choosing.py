"""Which rows of a database are the table."""

from collections.abc import Sequence

from speakable.errors import SpeakableError
from speakable.tables import sql
from speakable.tables.options import Options


def chosen(options: Options, listed: Sequence[tuple[str, str]], name: str) -> str:
    """SQL to select from. `listed` has the schema and name of each table and view, in the order of look-up."""
    if options.query is not None:
        return f"({options.query.strip().rstrip(';')}\n)"  # the line break ends a trailing comment
    wanted = options.table
    found = [table for table in listed if wanted in (table[1], ".".join(table))]
    found = found or [t for t in listed if wanted and wanted.lower() in (t[1].lower(), ".".join(t).lower())]
    if found or (wanted is None and len(listed) == 1):
        return ".".join(map(sql.name, (found or listed)[0]))
    cause = f"has {len(listed)} tables" if wanted is None else f"has no table {wanted!r}"
    names = ", ".join(table for _, table in listed[:30])
    raise SpeakableError(f"{name}: {cause}; give --query, or --table as one of: {names or 'none'}")
