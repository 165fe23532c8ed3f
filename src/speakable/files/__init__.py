"""Taking data in, from files and from Python objects, within `speakable.limits`."""

from speakable.files.encoding import legacy_encoding
from speakable.files.objects import plain_data
from speakable.files.reading import (
    Source,
    json_in,
    load_data,
    load_lines,
    load_settings,
    name_of,
    parse_values,
    read_text,
)

__all__ = [
    "Source",
    "json_in",
    "legacy_encoding",
    "load_data",
    "load_lines",
    "load_settings",
    "name_of",
    "parse_values",
    "plain_data",
    "read_text",
]
