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
_PROSE, _TITLE, _INTRODUCTION, _NUMBERED_ITEM, _ITEM = 0, 7, 8, 9, 10
_DEEPEST = 8  # lines that stay open above a sentence
_LONGEST_COLUMN = 50  # values that a total may add up
_LONGEST_NOTE = 40  # characters
_NOTE_END = re.compile(r"[),|\n]")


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
    _depth: int = _PROSE
    _gap: bool = False

    def copy(self) -> "Layout":
        return replace(self, _open=list(self._open))

    def skip(self, text: str) -> None:
        if "|" not in text:
            self._gap, self._header = True, None
        self._line_start = text.endswith("\n") or self._line_start

    def place(self, sentence: Sentence) -> None:
        last = self._last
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
            self._keep_open(sentence)
        if last:
            self._follow(last, sentence)
        self._last, self._line_start, self._gap = sentence, sentence.text.endswith("\n"), False

    @property
    def _in_list(self) -> bool:
        return self._depth >= _NUMBERED_ITEM

    def _start_line(self, sentence: Sentence) -> None:
        line = sentence.text.rstrip()
        if heading := _HEADING.match(line):
            self._depth = len(heading[1]) if heading[1] else _TITLE
            self._gap = True
        elif bullet := _BULLET.match(line):
            self._depth = (_NUMBERED_ITEM if bullet[2] else _ITEM) + 2 * len(bullet[1].expandtabs(4))
        elif sentence.is_row or (line[:1].isspace() and self._in_list):
            return
        else:
            self._depth = _PROSE
        # Prose after a list closes the list, and after a gap the title in bold that the list was under too.
        leaves_title = self._gap and self._open and self._open[-1][0] > _TITLE
        closes = self._depth or (_TITLE if leaves_title else _INTRODUCTION)
        self._open = [(depth, above) for depth, above in self._open if depth < closes]

    def _keep_open(self, sentence: Sentence) -> None:
        """A heading or an item stands over what follows, and so may the last sentence of a line of prose."""
        if self._depth == _PROSE:
            if sentence.text.endswith("\n"):
                self._open.append((_INTRODUCTION, sentence))
        elif self._line_start or sentence.selectors:
            self._open.append((self._depth, sentence))
        del self._open[:-_DEEPEST]

    def _follow(self, last: Sentence, sentence: Sentence) -> None:
        sentence.previous, last.previous = last, None  # only one is ever looked at, so the rest can be freed
        if self._in_list or sentence.is_row or last.text.endswith("\n"):
            _carry_values(last, sentence)
        both_prose = not sentence.is_row and not last.is_row
        if both_prose and (last.selectors or last.carried) and (not self._gap or sentence.has_pronoun):
            _carry_subjects(last, sentence)


def _carry_values(last: Sentence, sentence: Sentence) -> None:
    """Each column, or the list, grows by the last number that the line before stated in it."""
    sentence.listed = dict(last.listed)
    for token, value in last.stated.items():
        if not isinstance(value.value, When):
            sentence.listed[token.cell] = (*last.listed.get(token.cell, ()), value)[-_LONGEST_COLUMN:]


def _carry_subjects(last: Sentence, sentence: Sentence) -> None:
    """A record that the data lacks is carried only to a pronoun, and no further."""
    subjects = [s for s in last.selectors if not s.is_rival and (s.rows or (s.unknown and sentence.has_pronoun))]
    for channel in ("name", "time", "alias"):
        own = [selector for selector in subjects if selector.channel == channel]
        sentence.carried += own or [s for s in last.carried if s.channel == channel and not s.unknown]


def _unit_note(sentence: Sentence) -> tuple[str, Exact] | None:
    """The unit in "(단위: 억 원)"."""
    if ":" not in sentence.text:
        return None
    cues = listed("UNIT_NOTE")
    for token in sentence.tokens:
        if token.text in cues and (rest := sentence.text[token.end :]).lstrip(" *").startswith(":"):
            name = _NOTE_END.split(rest[:_LONGEST_NOTE].lstrip(" :*"))[0].strip(" *.")
            if found := unit_named(name) or unit_in_brackets(f"({name})"):
                return found
    return None
