"""Keeping hidden cells out of reach of everything but the search for leaks."""

from speakable.checking.index.field import Field
from speakable.checking.index.numbers import number_columns
from speakable.checking.index.prose import columns_in_text
from speakable.checking.index.sheet import Sheet
from speakable.contracts.scope import flagged
from speakable.values.exact import exact


def set_hidden_aside(field: Field) -> bool:
    """Move a field's hidden cells to its sheet's hidden columns. True if any cells are left."""
    hides = _hidden_rows(field)
    if hides is None:
        return True
    secrets = [value if hide else None for value, hide in zip(field.stored, hides, strict=True)]
    field.sheet.source.secrets += [str(value) for value in secrets if value is not None]
    for column in (*number_columns(field, secrets), *columns_in_text(field.column(exact, secrets))):
        column.speakable = False
        field.sheet.hidden.append(column)
    field.stored[:] = [None if hide else value for value, hide in zip(field.stored, hides, strict=True)]
    return not all(hides)


def _hidden_rows(field: Field) -> list[bool] | None:
    """Whether each row is hidden, by the contract or by a flag beside it. None where nothing could hide one."""
    if field.declared and not field.declared.speakable:
        return [True] * len(field.stored)
    flags = {name: cells for name in ("speakable", f"{field.stem}_speakable") if (cells := field.sibling(name))}
    if not flags or field.name.endswith("speakable"):
        return None
    return [
        flagged({name: cells[row] for name, cells in flags.items()}, field.name) for row in range(len(field.stored))
    ]


def drop_echoes(sheet: Sheet) -> None:
    """A memo that repeats a hidden value doesn't make it speakable."""
    memos = [column for column in sheet.numbers if column.in_text] if sheet.hidden else []
    for row in range(sheet.size) if memos else ():
        secrets = {value for secret in sheet.hidden for value in (secret.at(row), exact(secret.stored[row]))}
        for memo in memos:
            if memo.stored[row] in secrets:
                memo.stored[row] = None
