"""Writing values for people and reading what they wrote. Words are data, in one folder per language."""

from importlib import import_module
from typing import TYPE_CHECKING

from speakable.language.locales import locale_of, locales, table

if TYPE_CHECKING:
    from speakable.language.composing import composed
    from speakable.language.currencies import is_currency
    from speakable.language.cutting import sentences
    from speakable.language.particles import attach
    from speakable.language.reading import may_hold_number, read
    from speakable.language.scale_marks import scale_marked
    from speakable.language.unit_names import unit_named
    from speakable.language.writing import display, writer

# Each name loads on first use, so a command that only writes never pays for the reader.
_HOMES = {
    "attach": "particles",
    "composed": "composing",
    "display": "writing",
    "is_currency": "currencies",
    "may_hold_number": "reading",
    "read": "reading",
    "scale_marked": "scale_marks",
    "sentences": "cutting",
    "unit_named": "unit_names",
    "writer": "writing",
}
__all__ = [
    "attach",
    "composed",
    "display",
    "is_currency",
    "locale_of",
    "locales",
    "may_hold_number",
    "read",
    "scale_marked",
    "sentences",
    "table",
    "unit_named",
    "writer",
]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return globals()[name]
