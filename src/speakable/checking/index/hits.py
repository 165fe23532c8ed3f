"""Whether words that stand in the data's names are meant as a name, and of which records."""

from dataclasses import dataclass
from typing import NamedTuple

from speakable.checking.index.name_index import MOST_NAMES, Name, NameIndex
from speakable.checking.text.tokens import Token
from speakable.checking.words import NO_TAGS, is_everyday, is_hangul, listed, tags_of
from speakable.language import read, unit_named
from speakable.values.units import dimension

_NEWEST = 16  # of the names with one spelling
_LONGEST_CODE = 2  # letters
_SHORTEST_ID = 4  # digits; a shorter number is an id only after "#" or a name
_LONGEST_CLAIM = 6  # digits with no separator; a longer number that the data has as an id is one
_UNIT_REACH = 8  # characters after a number in which its unit may stand
_LABEL_REACH = 3  # tokens before a number in which its label may stand


@dataclass(slots=True)
class Hit:
    """Tokens `first` to `last` name these values."""

    first: int
    last: int
    names: list[Name]
    end: int  # in the text, before any particle
    ordinary: bool  # they are everyday words, which may not be meant as a name
    partial: bool = False  # and only a part of the name at that: "savings" for Rainy Day Savings


class Run(NamedTuple):
    """Tokens `first` to `last`, whose words all stand in the names that are `left`."""

    first: int
    last: int
    said: tuple[str, ...]  # as the names spell them
    left: set[int] | None  # None where a number opens it, and nothing has narrowed them yet


def hit_of(run: Run, index: NameIndex, tokens: list[Token], text: str, after_name: bool) -> Hit | None:
    if run.left is None and run.said[0] not in index.by_spelling:
        return None  # a number that no name consists of
    phrase = _Phrase(run, index, tokens, text)
    if phrase.is_unit() or (run.said[0][0].isdigit() and phrase.is_claim(after_name)):
        return None
    return phrase.as_code() if phrase.is_code() else phrase.as_name() or phrase.as_part()


class _Phrase:
    """A run as it is written in its sentence."""

    def __init__(self, run: Run, index: NameIndex, tokens: list[Token], text: str) -> None:
        self.run, self.names, self.tokens, self.text = run, index.names, tokens, text
        self.token, last = tokens[run.first], tokens[run.last]
        self.start = self.token.start
        self.end = last.start + len(run.said[-1]) if is_hangul(run.said[-1]) else last.end
        self.written = text[self.start : self.end]
        self.words = [word for word in run.said if not word[0].isdigit()]
        self.is_single = len(run.said) == 1
        self.whole = [index.names[number] for number in index.by_spelling.get("".join(run.said), [])[-_NEWEST:]]

    def is_unit(self) -> bool:
        """The data may list its units, but after a number a unit is no name."""
        first = self.run.first
        return first > 0 and self.tokens[first - 1].text[0].isdigit() and unit_named(self.written) is not None

    def is_claim(self, after_name: bool) -> bool:
        """Whether what starts with a number is a claim: 500ml is one, even where a product is called "Cup 500ml"."""
        if self.is_single and not self._may_be_id(after_name):
            return True
        mentions = read(self.text[max(self.start - 1, 0) : self.end + _UNIT_REACH])
        claims = [mention for mention in mentions if mention.start <= 1 and mention.end >= len(self.written)]
        if self.whole:
            return self.is_single and any(claim.unit for claim in claims)
        return any(claim.when or dimension(claim.unit) for claim in claims)

    def _may_be_id(self, after_name: bool) -> bool:
        if not self.whole:
            return False
        if after_name and any(name.texts.kind == "id" for name in self.whole):  # KTX 17
            return True
        is_marked = self.text[self.start - 1 : self.start] == "#"
        return (is_marked or len(self.written) >= _SHORTEST_ID) and self._is_introduced()

    def _is_introduced(self) -> bool:
        """Whether a bare number is given as an id: "#10482", "order 10482", "10482번"."""
        first, digits = self.run.first, self.token.text
        before, after = self.tokens[max(first - _LABEL_REACH, 0) : first], self.tokens[first + 1 : first + 2]
        if not before or before[-1].text in "#(|[-" or len(digits) > _LONGEST_CLAIM or digits[0] == "0":
            return True
        if after and after[0].text.startswith(tuple(listed("ID_COUNTERS"))):
            return True
        labels = NO_TAGS.union(*(name.texts.tags | name.texts.sheet.tags for name in self.whole))
        word = next((token for token in reversed(before) if token.is_word and "STOP" not in token.tags), None)
        return word is not None and (not labels.isdisjoint(word.tags) or word.text in listed("ID_KEYS"))

    def is_code(self) -> bool:
        """Whether it is one short word, such as IT, ON or A."""
        if not self.is_single or not self.words or is_hangul(self.words[0]):
            return False
        return len(self.words[0]) <= _LONGEST_CODE or "STOP" in self.token.tags

    def as_code(self) -> Hit | None:
        """A code is a name only as the data spells it, and never as the article that opens a sentence."""
        is_letter = len(self.words[0]) == 1
        if is_letter and self.run.first == 0 and "ONE" in self.token.tags:
            return None
        names = [name for name in self.whole if name.value == self.written]
        if not is_letter and self.written.isupper():
            names += [name for name in self._partly_named() if self.written in str(name.value).split()]
        return self._hit(names, ordinary=False)

    def as_name(self) -> Hit | None:
        ordinary = bool(self.words) and all(len(word) < 2 or is_everyday(word) for word in self.words)
        capital = self.run.first > 0 and self.written[0].isupper()
        names = self.whole
        if self.words and (capital or self._is_distinctive(ordinary)):
            exact = {name.texts for name in names}
            names = names + [name for name in self._partly_named() if name.texts not in exact]
        return self._hit(names, ordinary and self.is_single and not capital)

    def _is_distinctive(self, ordinary: bool) -> bool:
        """Whether it may stand for a longer name: several words, or one that the tables don't know."""
        if not self.is_single and not all("STOP" in tags_of(word) for word in self.words):
            return True
        opening = self.run.said[0]
        if not self.whole and self._names_a_field():
            return False
        return not ordinary and (is_hangul(opening) or len(opening) > _LONGEST_CODE or self.written[0].isupper())

    def _names_a_field(self) -> bool:
        """A word of a field's name that also stands in a record's is the field: "Tax", beside "Tax Advice"."""
        return any(f"={self.run.said[0]}" in name.texts.sheet.finder for name in self._partly_named()[:_NEWEST])

    def as_part(self) -> Hit | None:
        """An everyday word that only one name has. A particle can mark it as a subject or a rival."""
        tags = self.token.tags
        if not self.words or len(self.run.said[0]) < 2 or "STOP" in tags or len(self.run.left or ()) != 1:
            return None
        is_marked = "THAN" in tags or ("TOPIC" in tags and self.run.first == 0 and len(self.run.said[0]) > 2)
        if is_marked and not self._names_a_field():
            return self._hit(self._partly_named(), ordinary=False)
        return None if "COMMON" in tags else self._hit(self._partly_named(), ordinary=True, partial=True)

    def _partly_named(self) -> list[Name]:
        left = self.run.left
        if not left or len(left) > MOST_NAMES:
            return []
        return [name for name in map(self.names.__getitem__, sorted(left)) if name.texts.kind == "name"]

    def _hit(self, names: list[Name], ordinary: bool, partial: bool = False) -> Hit | None:
        return Hit(self.run.first, self.run.last, names, self.end, ordinary, partial) if names else None
