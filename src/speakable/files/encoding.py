"""The encoding of bytes that are not UTF-8."""

import re

_COMMON_KOREAN = rb"(?:[\x00-\x7f]|[\xa1-\xa9\xb0-\xc8][\xa1-\xfe])*+"  # ASCII, signs and Hangul of KS X 1001


def legacy_encoding(block: bytes) -> str:
    """The encoding of some whole lines; UTF-8 where none is found, so that decoding names the fault."""
    # A detector takes a few Korean words among much ASCII for Chinese.
    if re.fullmatch(_COMMON_KOREAN, block) and re.search(rb"[\xb0-\xc8]", block) and b"\0" not in block:
        return "cp949"
    import chardet  # takes longer than a whole check

    found = chardet.detect(block, prefer_superset=True, encoding_era=chardet.EncodingEra.MODERN_WEB)
    return found["encoding"] or "utf-8-sig"
