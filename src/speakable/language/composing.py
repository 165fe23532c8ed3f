"""Hangul and accents as single characters. macOS and some PDFs store them in pieces, which match no word."""

import re
from unicodedata import is_normalized, normalize

_PIECES = r"(?s:.)[\u1161-\u1175\u11a8-\u11c2\u0300-\u036f\u3099\u309a]{1,4}"


def composed(text: str) -> tuple[str, list[int] | None]:
    """The text composed, and where each of its offsets (its end too) lies in the original; None if nothing moved."""
    if text.isascii() or is_normalized("NFC", text):
        return text, None
    parts: list[str] = []
    offsets: list[int] = []
    position = 0
    for pieces in re.finditer(_PIECES, text):
        whole = normalize("NFC", pieces[0])
        if len(whole) < len(pieces[0]):
            parts += text[position : pieces.start()], whole
            offsets += range(position, pieces.start() + len(whole))
            position = pieces.end()
    if not parts:
        return text, None
    return "".join(parts) + text[position:], [*offsets, *range(position, len(text) + 1)]
