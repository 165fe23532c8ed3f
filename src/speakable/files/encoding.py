"""The encoding of bytes that are not UTF-8."""

# Among all the encodings there are, a few bytes fit too many: £10 would be Ł10.
_IN_USE = ("cp949", "cp1252", "gb18030", "cp932", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_KOREAN_ODDS = 3  # a word or two fit Chinese as well, and far more of our files are Korean


def legacy_encoding(block: bytes) -> str:
    """The encoding of some whole lines; UTF-8 where none is found, so that decoding names the fault."""
    import chardet  # takes longer than a whole check

    # Lines of plain ASCII would drown the few that tell.
    telling = block if b"\0" in block else b"\n".join(line for line in block.splitlines() if not line.isascii())
    found = chardet.detect_all(telling, ignore_threshold=True, include_encodings=_IN_USE, no_match_encoding=None)
    best = max(found, key=lambda one: one["confidence"] * (_KOREAN_ODDS if one["encoding"] == "CP949" else 1))
    return best["encoding"] or "utf-8-sig"
