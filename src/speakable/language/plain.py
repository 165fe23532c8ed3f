"""A text as the reader sees it: plain digits and signs, single spaces, no emphasis, no code or links."""

import re
from bisect import bisect_right

FILLER = "ǂ"  # a letter of no language, standing for text that holds no claims

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_LOOKALIKES = _FULL_WIDTH | str.maketrans(
    "\u00a0\u202f\u2009\u2007\u3000−‐‑‒∼〜’￦￥İ\ue000", "     ----~~'₩¥I" + FILLER
)
_OPAQUE = re.compile(
    r"^[ \t]*+(`{3,}+|~{3,}+)[^`~\n]*+\n(?s:.*?)(?:^[ \t]*+\1[`~]*+[ \t\r]*+$|\Z)"  # a fenced block
    r"|(?<!`)(`{1,3}+)[^`\n]++\2"
    r"|(?:https?://|www\.)[!#-'*-;=?-{}~]++"
    r"|(?<=\]\()[^\s()]++(?=\))"  # the target of a Markdown link
    r"|(?<![\w.+-])[\w.+-]++@[\w-]++\.[\w.-]*\w",
    re.MULTILINE | re.ASCII,
)
_OPAQUE_SIGNS = re.compile(r"[`@]|://|www\.|~~~|\]\(")
# Emphasis, escapes, invisible characters and spaces after the first. A lone * between digits multiplies.
_DROPPED = re.compile(
    r"\*(?:(?<!\d\*)|(?!\d))\**|_(?:(?<!\w_)_*+|_?+(?!\w))|~~|\\(?=[$~%.-])|[\u200b\u2060\ufeff]|(?<= ) +"
)
_DROPPED_SIGNS = re.compile(r"[*_\\\u200b\u2060\ufeff]|~~|  ")


class Plain:
    """`text` keeps its capitals and `lower` has none; both have the same offsets."""

    __slots__ = ("_places", "_shifts", "lower", "text")

    def __init__(self, source: str) -> None:
        text = source if source.isascii() else source.translate(_LOOKALIKES)
        if _OPAQUE_SIGNS.search(text):
            text = _OPAQUE.sub(lambda found: FILLER * len(found[0]), text)
        self._places = [0]
        self._shifts = [0]
        if _DROPPED_SIGNS.search(text):
            text = _DROPPED.sub(self._drop, text)
        self.text = text
        self.lower = text.lower()

    def _drop(self, found: re.Match[str]) -> str:
        self._places.append(found.start() - self._shifts[-1])
        self._shifts.append(self._shifts[-1] + len(found[0]))
        return ""

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where a span of this text lies in the text as it was passed."""
        places, shifts = self._places, self._shifts
        return start + shifts[bisect_right(places, start) - 1], end + shifts[bisect_right(places, end - 1) - 1]
