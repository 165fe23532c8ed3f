"""A text as the reader sees it: plain digits and signs, single spaces, no emphasis, no code or links."""

import re
from bisect import bisect_right
from collections.abc import Callable

from speakable.language.composing import composed

FILLER = "ǂ"  # a letter of no language, standing for text that holds no claims

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_LOOKALIKES = _FULL_WIDTH | str.maketrans(
    "\u00a0\u202f\u2009\u2007\u3000−‐‑‒∼〜’′“”￦￥İ\ue000", "     ----~~''\"\"₩¥I" + FILLER
)
_LOOKALIKE = frozenset(map(chr, _LOOKALIKES))
# These two are compiled on use, since most texts have no sign of them.
_OPAQUE = (
    r"(?ma)^[ \t]*+(`{3,}+|~{3,}+)[^`~\n]*+\n(?s:.*?)(?:^[ \t]*+\1[`~]*+[ \t\r]*+$|\Z)"  # a fenced block
    r"|(?<!`)(`{1,3}+)(?P<code>[^`\n]++)\2"
    r"|(?:https?://|www\.)[!#-'*-;=?-{}~]++"
    r"|(?<=\]\()[^\s()]++(?=\))"  # the target of a Markdown link
    r"|(?<![\w.+-])[\w.+-]++@[\w-]++\.[\w.-]*\w"
)
_INVISIBLE = "\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff"
# Emphasis, escapes, terminal codes, invisible characters and second spaces. A lone * between digits multiplies.
_DROPPED = (
    r"(?<=\d)\{(?=,\}\d)|(?<=\d\{,)\}(?=\d)|\\text\{|"  # LaTeX has 1{,}200 and 5\text{ billion}
    r"\*(?:(?<!\d\*)|(?!\d))\**|_(?:(?<!\w_)_*+|_?+(?!\w))|~~|\\(?=[$~%.-])|(?<= ) +"
    rf"|\x1b(?:\[[0-?]{{0,40}}[@-~]|\][^\x07\x1b\n]*+(?:\x07|\x1b\\)|\([A-Z])|[{_INVISIBLE}]"
)


class Plain:
    """`text` keeps its capitals and `lower` has none; both have the same offsets."""

    __slots__ = ("_offsets", "_places", "_shifts", "lower", "text")

    def __init__(self, source: str, is_claim: Callable[[str], bool] | None = None) -> None:
        """`is_claim` tells which inline code is only styled as code."""
        text, self._offsets = composed(source)
        if not text.isascii() and not _LOOKALIKE.isdisjoint(text):
            text = text.translate(_LOOKALIKES)
        if "`" in text or "@" in text or "://" in text or "www." in text or "~~~" in text or "](" in text:
            text = re.sub(_OPAQUE, lambda found: _covered(found, is_claim), text)
        self._places = [0]
        self._shifts = [0]
        has_markup = "*" in text or "_" in text or "~~" in text or "\\" in text or "{,}" in text
        if has_markup or "  " in text or _has_invisible(text):
            text = re.sub(_DROPPED, self._drop, text)
        self.text = text
        self.lower = text.lower()

    def _drop(self, found: re.Match[str]) -> str:
        self._places.append(found.start() - self._shifts[-1])
        self._shifts.append(self._shifts[-1] + len(found[0]))
        return ""

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where a span of this text lies in the text as it was passed."""
        places, shifts, offsets = self._places, self._shifts, self._offsets
        if len(places) > 1:
            start += shifts[bisect_right(places, start) - 1]
            end += shifts[bisect_right(places, end - 1) - 1]
        return (offsets[start], offsets[end]) if offsets else (start, end)


def _covered(found: re.Match[str], is_claim: Callable[[str], bool] | None) -> str:
    if found["code"] and is_claim and is_claim(found["code"]):
        return found[0].replace("`", "\u200b")
    return FILLER * len(found[0])


def _has_invisible(text: str) -> bool:
    return "\x1b" in text or (not text.isascii() and ("\u034f" in text or not text.replace("\n", "").isprintable()))
