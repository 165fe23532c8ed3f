"""Numbers in prose: a prompt, a document, what the user said and what was answered before.

A sentence is read only once a claim's digits or words lead to it.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from heapq import nlargest
from itertools import chain, islice
from math import log
from typing import Literal

from speakable.checking.facts.records import Keys, Record, Source
from speakable.checking.text.claims import Claim, Weighed
from speakable.checking.text.fences import unfenced
from speakable.checking.text.layout import Layout, Line
from speakable.checking.text.sentence import Sentence
from speakable.checking.text.tokens import WORD, tokenize
from speakable.checking.text.units import split_unit
from speakable.checking.words.labels import key_words
from speakable.checking.words.tags import fold, roots
from speakable.errors import LimitError
from speakable.language import composed, locale_of, may_hold_number
from speakable.structure import without_html

Origin = Literal["text", "prompt", "user", "said", "argument"]

NUMERAL = re.compile(r"\d+(?:[.,]\d+)*")
_WORDS = re.compile(WORD)
_MOST_SEARCHED = 60  # sentences that are scored for one claim, beside those that have its digits
_BY_DIGITS, _BY_WORDS = 6, 4  # and that are then read
_FEW = 8  # where there are no more, all are read
_RECENT = 8  # sentences of each side whose numbers are at hand, whatever their words
_LONGEST_TITLE = 100
_LONGEST_CONTEXT = 200  # characters of a line above
_LABEL, _ABOVE, _BEFORE = 0.8, 0.5, 0.3  # weights of a field's name, of a heading and of the sentence before


@dataclass(eq=False, slots=True)
class Passage:
    """One sentence that may hold a number."""

    line: Line
    before: str  # the sentence before it in its paragraph
    opening: str  # and the first, which often says what the paragraph is about
    origin: Origin
    serial: int  # its text's place in the conversation
    record: Record | None
    keys: Keys
    index_words: frozenset[str]
    heading: frozenset[str]  # the roots of the line that it stands under
    _claims: list[Claim] | None = None

    @property
    def claims(self) -> list[Claim]:
        if self._claims is None:
            try:
                sentence = Sentence(self.line.text, locale_of(self.line.text))
            except LimitError:  # an endless number proves nothing
                return []
            around = self._around() if sentence.numbers else []
            is_a_range = self.keys and not any(token.is_word for token in sentence.tokens)  # refund_weeks: "3-5"
            unit = split_unit(self.keys[-1])[1] if is_a_range else None
            self._claims = [
                Claim(sentence, index, around + self._column_words(sentence, index), unit) for index in sentence.numbers
            ]
        return self._claims

    def _column_words(self, row: Sentence, index: int) -> Weighed:
        """The words over a number's column, where its table was left as prose."""
        cells = self.line.header.text.split("|") if self.line.header else []
        return [(_LABEL, token) for text in cells[row.tokens[index].cell :][:1] for token in tokenize(text)]

    def _around(self) -> Weighed:
        lines = [(_ABOVE, above.text) for above in self.line.above[-2:]]
        texts = [
            (_LABEL, " ".join(key_words(" ".join(self.keys)))),
            *lines,
            (_ABOVE, self.opening),
            (_BEFORE, self.before),
        ]
        return [(w, token) for w, text in texts if text for token in tokenize(text[-_LONGEST_CONTEXT:]) if token.roots]


class Passages:
    def __init__(self) -> None:
        self.recent: list[Passage] = []  # the last of what the user said and what was answered, newest first
        self.with_text: set[Record] = set()  # the records that hold a text
        self._pending: list[tuple[str, Origin, int, Record | None, Keys]] = []
        self._by_word: dict[str, dict[Passage, None]] = {}
        self._by_source: dict[Source | None, dict[Record | None, list[Passage]]] = {}
        self._size = 0

    def add(self, text: str, origin: Origin, serial: int, record: Record | None = None, keys: Keys = ()) -> None:
        self._pending.append((text, origin, serial, record, keys))
        if record:
            self.with_text.add(record)

    def remove(self, source: Source) -> None:
        self._pending = [entry for entry in self._pending if entry[3] is None or entry[3].sheet.source is not source]
        self.with_text.difference_update(*(sheet.records for sheet in source.sheets))
        for passage in chain.from_iterable(self._by_source.pop(source, {}).values()):
            self._size -= 1
            for word in passage.index_words:
                del self._by_word[word][passage]
                if not self._by_word[word]:
                    del self._by_word[word]

    def index(self) -> None:
        pending, self._pending = self._pending, []
        for text, origin, serial, record, keys in pending:
            for passage in passages_of(text, origin, serial, record, keys):
                for word in passage.index_words:
                    self._by_word.setdefault(word, {})[passage] = None
                if origin in ("user", "said"):
                    same = [each for each in self.recent if each.origin == origin][_RECENT - 1 :]
                    self.recent = [passage, *(each for each in self.recent if each not in same)]
                else:
                    self._by_source.setdefault(record.sheet.source if record else None, {}).setdefault(
                        record, []
                    ).append(passage)
                    self._size += 1

    def of_record(self, record: Record) -> list[Passage]:
        return self._by_source.get(record.sheet.source, {}).get(record, [])

    def rarity(self, root: str) -> float:
        """1 for a word of one sentence, and less for one that many have."""
        return 1 / (1 + log(len(self._by_word.get(root, " "))) / 2)

    def with_digits(self, keys: Iterable[str]) -> list[Passage]:
        self.index()
        return [passage for key in keys for passage in self._by_word.get(key, ())]

    def with_words(self, tags: Iterable[str]) -> list[Passage]:
        """All of a short text, and of a long one the sentences that have most of the words."""
        own = self._of_texts()
        return own if len(own) <= _FEW else nlargest(_FEW, own, key=lambda p: len(p.index_words.intersection(tags)))

    def _of_texts(self) -> list[Passage]:
        """All but the turns'."""
        return [passage for own in self._by_source.values() for same in own.values() for passage in same]

    def with_value(self, value: Decimal) -> list[Passage]:
        """The sentences that may have a value: by its digits, their start (19억 5천), or from being recent."""
        digits = significant(f"{value:f}")
        return list(
            dict.fromkeys(self.with_digits("+" + digits[:size] for size in {1, 2, 3, 4, len(digits)}) + self.recent)
        )

    def near(self, claim: Claim) -> list[Passage]:
        """The sentences that have a claim's digits, and those that are most like its words."""
        self.index()
        few = self._of_texts() if self._size <= _FEW else []
        if not (known := self._by_word) or (few and not self.recent):
            return few
        exact, rough = digit_keys(claim)
        weights = {root: weight * self.rarity(root) for root, weight in claim.roots.items() if root in known}
        worded: dict[Passage, None] = {}
        for root in sorted(weights, key=lambda root: (-weights[root], root)):
            worded.update(dict.fromkeys(islice(reversed(known[root]), _MOST_SEARCHED - len(worded))))
            if len(worded) >= _MOST_SEARCHED:
                break
        numbered = [p for key in sorted(exact) for p in islice(reversed(known.get(key, {})), _MOST_SEARCHED)]
        numbered += [passage for passage in worded if not passage.index_words.isdisjoint((*exact, *rough))]
        numbered += [p for key in sorted(rough) for p in islice(reversed(known.get(key, {})), _BY_DIGITS)]
        words = frozenset(weights)
        scores = {p: round(sum(map(weights.__getitem__, words & p.index_words)), 6) for p in (*worded, *numbered)}
        by_digits = nlargest(_BY_DIGITS, dict.fromkeys(numbered), key=lambda p: scores[p] + len(exact & p.index_words))
        return list(dict.fromkeys(by_digits + nlargest(_BY_WORDS, worded, key=scores.__getitem__) + few))


@lru_cache(maxsize=32)
def of_prompt(text: str) -> Passages:
    """A static prompt is indexed once for all conversations."""
    passages = Passages()
    passages.add(text, "prompt", 0)
    passages.index()
    return passages


def passages_of(text: str, origin: Origin, serial: int, record: Record | None = None, keys: Keys = ()) -> list[Passage]:
    text, layout, found = composed(without_html(text) if origin == "text" else text)[0], Layout(), []
    label, last, first = _index_words(" ".join(key_words(" ".join(keys[-2:]))), numbers=False), None, None
    for start, end, _ in unfenced(text):
        line = layout.place(text[start:end])
        if line and (first is None or first.paragraph != line.paragraph):
            first = line
        if line and first and may_hold_number(line.text):
            is_title = first is not line and first.text.endswith("\n") and len(first.text) < _LONGEST_TITLE
            opening = first.text if is_title and not line.above else ""
            above = _index_words((line.above[-1].text if line.above else opening)[:_LONGEST_CONTEXT], numbers=False)
            before = last.text if last and last.paragraph == line.paragraph and last not in line.above else ""
            words = _index_words(line.text) | above | label
            found.append(Passage(line, before, opening, origin, serial, record, keys, words, above))
        last = line
    return found


def _index_words(text: str, numbers: bool = True) -> frozenset[str]:
    return frozenset().union(*map(_keys_of, text.split())) if numbers else _words_of(text)


@lru_cache(maxsize=1 << 10)
def _words_of(text: str) -> frozenset[str]:
    """The same heading or key stands over many sentences."""
    return frozenset().union(*map(_roots_of, _WORDS.findall(text)))


@lru_cache(maxsize=1 << 15)
def _roots_of(written: str) -> frozenset[str]:
    return roots(fold(written) or written)


@lru_cache(maxsize=1 << 15)
def _keys_of(spaced: str) -> frozenset[str]:
    return frozenset().union(*map(_keys_of_word, _WORDS.findall(spaced)))


def _keys_of_word(written: str) -> frozenset[str]:
    if not written[0].isdigit():
        return _roots_of(written)
    digits = significant(written)
    return frozenset(("#" + written.lstrip("0"), "+" + digits, "~" + digits[:2].ljust(2, "0")))


def significant(numeral: str) -> str:
    return numeral.replace(",", "").replace(".", "").strip("-0")


def digit_keys(claim: Claim) -> tuple[frozenset[str], frozenset[str]]:
    """What finds a sentence with the same digits, and what finds one that they may be a rounding of."""
    mention = claim.mention
    if when := mention.when:
        parts = [str(part) for part in (when.day, when.year, when.hour, (when.hour or 0) % 12) if part]
        if when.month and when.day:  # as 3.27 and 20260327 have it
            parts += [f"{when.month}{when.day}", f"{when.year or ''}{when.month:02}{when.day:02}"]
        return frozenset("+" + significant(part) for part in parts) | claim.token.roots, frozenset()
    written = {"+" + significant(word) for word in _WORDS.findall(mention.text) if word[0].isdigit()}
    ends = (significant(f"{abs(mention.value) + sign * mention.step / 2:f}") for sign in (-1, 1))
    exact = {"+" + significant(f"{mention.value:f}"), *written, *_index_words(mention.text if mention.in_words else "")}
    return frozenset(exact), frozenset("~" + digits[:2].ljust(2, "0") for digits in ends)
