"""Markdown structure: which heading, parent bullet, table header and earlier subject each sentence stands under."""

import re
from dataclasses import dataclass, field, replace

from speakable.checking.index.keys import unit_in_brackets
from speakable.checking.text.sentence import Sentence
from speakable.checking.words import listed
from speakable.language import unit_named
from speakable.values.exact import Exact
from speakable.values.mention import When

_BULLET = re.compile(r"([ \t]*)(?:[-*+•]|(\d{1,3})[.)])[ \t]")
_HEADING = re.compile(
    r"[ \t]*(?:(#{1,6})[ \t]|(?:\d{1,3}\.[ \t])?\*\*[^*\n]+\*\*[ \t]*(?:[:(][^\n]{0,60})?$|\[[^\]\n]+\]$)"
)
_RULE = re.compile(r"[\s|:=-]*$")

# Depths: a heading is outside a title in bold, which is outside a line that introduces a list, and so on.
_TITLE, _INTRODUCTION, _ITEM = 7, 8, 10


def is_row(text: str) -> bool:
    return text.lstrip().startswith("|") or text.count(" | ") > 1


def is_blank(text: str) -> bool:
    """Whether a line has no content: empty, or a rule such as the one under a table's header."""
    return _RULE.match(text) is not None


@dataclass(slots=True)
class Layout:
    """Fed an answer's sentences in order, it places each."""

    _open: list[tuple[int, Sentence]] = field(default_factory=list)  # by depth
    _last: Sentence | None = None
    _header: Sentence | None = None
    _unit_note: tuple[str, Exact] | None = None
    _line_start: bool = True
    _depth: int = 0
    _gap: bool = False

    def copy(self) -> "Layout":
        return replace(self, _open=list(self._open))

    def skip(self, text: str) -> None:
        if "|" not in text:
            self._gap, self._header = True, None
        self._line_start = text.endswith("\n") or self._line_start

    def place(self, sentence: Sentence) -> None:
        text, last = sentence.text, self._last
        self._gap = self._gap or bool(last and last.text.count("\n") > 1)
        self._unit_note = _unit_note(sentence) or self._unit_note
        if self._line_start:
            self._start_line(sentence)
        sentence.above = [above for _, above in reversed(self._open)]
        if sentence.is_row:
            sentence.header, sentence.unit_note = self._header, self._unit_note
            sentence.row_number = last.row_number + 1 if last and self._header else 0
            self._header = self._header or sentence
        else:
            self._header = None
        if last:
            sentence.previous, last.previous = last, None  # only one is ever looked at, so the rest can be freed
            if self._depth >= _ITEM - 1 or sentence.is_row or last.text.endswith("\n"):
                sentence.listed = dict(last.listed)
                for cell, value in {
                    token.cell: value for token, value in last.stated.items() if not isinstance(value.value, When)
                }.items():
                    sentence.listed[cell] = (*last.listed.get(cell, ()), value)[-50:]
            if not sentence.is_row and not last.is_row and (not self._gap or sentence.has_pronoun):
                self._carry(last, sentence)
        if self._depth and not sentence.is_row and (self._line_start or sentence.selectors):
            self._open.append((self._depth, sentence))
        elif not self._depth and not sentence.is_row and text.endswith("\n"):
            self._open.append((_INTRODUCTION, sentence))
        del self._open[:-8]
        self._last, self._line_start, self._gap = sentence, text.endswith("\n"), False

    def _start_line(self, sentence: Sentence) -> None:
        line = sentence.text.rstrip()
        if heading := _HEADING.match(line):
            self._depth = len(heading[1] or "") or _TITLE
            self._gap = True
        elif bullet := _BULLET.match(line):
            self._depth = _ITEM + 2 * len(bullet[1].expandtabs(4)) - bool(bullet[2])
        elif sentence.is_row or (line[:1].isspace() and self._depth >= _ITEM - 1):
            return
        else:
            self._depth = 0
        # Prose after a list closes the list, and after a gap the title in bold that the list was under too.
        closes = self._depth or (_TITLE if self._gap and self._open and self._open[-1][0] > _TITLE else _INTRODUCTION)
        self._open = [(depth, above) for depth, above in self._open if depth < closes]

    def _carry(self, last: Sentence, sentence: Sentence) -> None:
        for channel in ("name", "time", "alias"):
            own = [
                s
                for s in last.selectors
                if s.channel == channel and not s.is_rival and (s.rows or (s.unknown and sentence.has_pronoun))
            ]
            sentence.carried += own or [s for s in last.carried if s.channel == channel and not s.unknown]


def _unit_note(sentence: Sentence) -> tuple[str, Exact] | None:
    for token in sentence.tokens:
        if token.text in listed("UNIT_NOTE"):
            rest = re.split(r"[),|\n]", sentence.text[token.end : token.end + 40].lstrip(" :*"))[0].strip(" *.")
            if (found := unit_named(rest) or unit_in_brackets(f"({rest})")) and sentence.text[token.end :].lstrip(" *")[
                :1
            ] == ":":
                return found
    return None
