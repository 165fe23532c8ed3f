"""Writing values for people and reading what they wrote. Words are data, in one folder per language."""

from speakable.language.locales import locale_of, locales, table

__all__ = ["locale_of", "locales", "table"]
