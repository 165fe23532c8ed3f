"""Cutting a text into sentences and lines, the same way whether it is whole or still arriving."""

import re
from functools import cache

from speakable.language.locales import locales, table
from speakable.language.words import split

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_FENCE = re.compile(r"[ \t]*(`{3,}(?=[^`]*$)|~{3,}(?=[^~]*$))")
# A stop, its closing marks and the space after it. Inline code is matched only to be stepped over.
_STOP = re.compile(
    r"""[.!?…。！？`](?:(?<=[.!?…])(?<![.!?…]{2})[.!?…]*+["'”’)\]*_]*+[ \t]++"""
    r"|(?<=[。！？])[。！？]*+[ \t]*+|(?<=`)[^`\n]*+`?)"
)
_LEADER = ("....", "……")  # leads from a label to its amount
_NUMBERING = re.compile(r"[\s#>*_+•-]*(?:\d{1,3}(?:\.\d{1,2})*|[A-Za-z])")
_DOTTED_DATE = re.compile(r"(?<![\d,.])\d{4}(?:\. ?\d\d?){0,2}$")
_DOTTED_MONTH = re.compile(r"(?:[가-힣]:? |[~–] ?|%, )(?:1[0-2]|[1-9])$")  # 환불: 9. 30.까지
_WORD_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ."


def sentences(text: str) -> list[tuple[int, int]]:
    """Spans that cover the text: sentences, lines, table rows and fenced blocks, each with its trailing space.

    Appending to the text never changes any span but the last two.
    """
    starts: list[int] = []
    fence = None
    for line in _LINE.finditer(text):
        content = line[0]
        marks = _FENCE.match(content)
        if fence:
            if marks and marks[1].startswith(fence) and not content[marks.end() :].strip():
                fence = None
        elif not content.isspace() or not starts:
            starts.append(line.start())
            if marks:
                fence = marks[1]
            elif not content.lstrip().startswith("|"):
                starts += [line.start() + cut for cut in _cuts(content)]
    return list(zip(starts, [*starts[1:], len(text)], strict=False))


def _cuts(line: str) -> list[int]:
    numbering = _NUMBERING.match(line)
    skipped = numbering.end() if numbering else -1
    return [
        stop.end()
        for stop in _STOP.finditer(line)
        if stop[0][0] != "`"
        and not stop[0].startswith(_LEADER)
        and line[stop.end() : stop.end() + 1] not in "\r\n"
        and (stop[0].rstrip() != "." or (stop.start() != skipped and _ends_sentence(line, stop.start(), stop.end())))
    ]


def _ends_sentence(line: str, dot: int, after: int) -> bool:
    """Judged by what precedes the dot and the one character after it, so that later text can't undo a cut."""
    before, following = line[max(dot - 16, 0) : dot], line[after]
    if before[-1:].isdigit():
        if following.isdigit() and _DOTTED_MONTH.search(before):
            return False
        date = _DOTTED_DATE.search(before)
        return not date or (following.isupper() if date[0].count(".") == 2 else not following.isdigit())
    if before[-1:] == " ":
        return not (following.isdigit() and before[-2:-1].isdigit())  # tokenised: 6 . 2 %
    word = before[len(before.rstrip(_WORD_LETTERS)) :]
    if not word:
        return True
    leading, trailing = _abbreviations()
    name = word.lower()
    if name in leading or (len(name) == 1 and word.isupper() and before[-2:-1] == " " and not before[-3:-2].isdigit()):
        return False
    return following.isupper() if name in trailing else True


@cache
def _abbreviations() -> tuple[frozenset[str], frozenset[str]]:
    tables = [table(locale, "writing") for locale in locales()]
    return (
        frozenset(word for words in tables for word in split(words.LEADING_ABBREVIATIONS)),
        frozenset(word for words in tables for word in split(words.TRAILING_ABBREVIATIONS)),
    )
