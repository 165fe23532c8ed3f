"""The one reader of text that has structure, so that the same rows mean the same in every form."""

from speakable.structure.markup import without_html
from speakable.structure.part import Part
from speakable.structure.rows import records, table_keys
from speakable.structure.splitting import parts

__all__ = ["Part", "parts", "records", "table_keys", "without_html"]
