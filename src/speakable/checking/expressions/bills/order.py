"""What a conversation has ordered: the words and the records that it names, each with how near it is."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple

from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operands
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.names import Hit
from speakable.checking.facts.passages import Passage
from speakable.checking.facts.records import Record, Shape, in_order
from speakable.checking.lazy import cached_property
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.text.sentence import Sentence
from speakable.checking.words.tables import NO_TAGS, Tags
from speakable.language import locale_of, sentences
from speakable.language.concepts import GENERIC

Where = Literal["its sentence", "the answer", "the question", "an earlier question", "an earlier answer"]

_WEIGHTS: dict[Where, float] = {
    "its sentence": 1.0,
    "the answer": 0.9,
    "the question": 0.8,
    "an earlier question": 0.6,
    "an earlier answer": 0.4,
}
_MOST_STATED, _MOST_RESULTS, _MOST_FIELDS = 14, 6, 80
_MOST_INNER = 500  # records
_FEW = 6  # records that one name may stand for
_DENIALS = ("NOT", "NO", "NONE", "waived")


class Heard(NamedTuple):
    sentence: Sentence
    where: Where
    names: list[tuple[Hit, set[Record]]]


class Order:
    def __init__(self, inquiry: Inquiry, operands: Operands) -> None:
        self.inquiry, self.operands = inquiry, operands
        scene = inquiry.scene
        self.stated = [each.expression for each in (*scene.stated[-_MOST_STATED:], *scene.later[:_MOST_STATED])]
        self.words: dict[str, Where] = {}  # the nearest place that has each tag
        self._denied: dict[str, bool] = {}
        self.named: dict[Record, Where] = {}
        for pull in inquiry.pulls:  # an item's heading is as near as its own sentence
            if pull.zone == "parent" and pull.pointer.kind == "name" and len(pull.pointer.records) <= _FEW:
                self.named |= dict.fromkeys(sorted(pull.pointer.records, key=in_order), "its sentence")
        self.heard = [self._hear(sentence, where) for sentence, where in self._sentences()]

    def where(self, tags: Tags) -> Where | None:
        """The nearest place with a word for one of the tags."""
        return max((self.words[tag] for tag in tags if tag in self.words), key=_WEIGHTS.__getitem__, default=None)

    def weight(self, tags: Tags) -> float:
        return _WEIGHTS[where] if (where := self.where(tags)) else 0.0

    def weight_of(self, record: Record | None) -> float:
        """How near the name of a record stands, or that of one around it in a list."""
        named = (self.named[each] for each in (record.lineage() if record else ()) if each in self.named)
        return max(map(_WEIGHTS.__getitem__, named), default=0.0)

    def named_in(self, shape: Shape) -> set[Record]:
        """The records of a shape that are named, or are inside one that is."""
        found: set[Record] = set()
        for own in shape.lineage:
            inner = (each for record in sorted(found, key=in_order) for each in (record.lists or {}).get(own, ()))
            found = {*islice(inner, _MOST_INNER), *(record for record in self.named if record.sheet.shape is own)}
        return found

    def is_denied(self, tags: Tags) -> bool:
        """As "no breakfast" and "조식 없이" are, where that is the last word on it."""
        return any(self._denied.get(tag) for tag in tags)

    def as_value(self, key: str) -> float:
        """For a key that the data has as a value too, as in {"size": "large"}, the weight of that record."""
        records = (record for name in self.inquiry.index.names.called(key.lower()) for record in name.records[:_FEW])
        return max((max(self.weight_of(record), _WEIGHTS["an earlier answer"]) for record in records), default=0.0)

    @cached_property
    def fields(self) -> list[Field]:
        """Those of the records that are named, and of the newest results."""
        index = self.inquiry.index
        newest = (sheet.shape for source in islice(reversed(index.sources), _MOST_RESULTS) for sheet in source.sheets)
        shapes = dict.fromkeys((*(record.sheet.shape for record in self.named), *newest))
        found = (own for shape in shapes for own in index.by_shape.get(shape, ()))
        return list(islice((own for own in found if own.kind != MOMENT and not own.is_aside), _MOST_FIELDS))

    @cached_property
    def prose(self) -> list[tuple[Passage, Claim]]:
        """The numbers of the policy, of texts and of the turns before."""
        policy = (passage for prompt in self.inquiry.index.prompts for passage in prompt.with_words(self.words))
        told = [(passage, claim) for passage in policy for claim in passage.claims]
        told = [each for each in told if not self.inquiry.index.echoes_a_secret(*each)]
        return list(dict.fromkeys(told + self.inquiry.prose))

    @cached_property
    def said_before(self) -> set[float]:
        """The sizes of the numbers in earlier answers."""
        return {claim.size for passage, claim in self.prose if passage.origin == "said"}

    def _sentences(self) -> Iterator[tuple[Sentence, Where]]:
        """The nearest first."""
        inquiry = self.inquiry
        yield inquiry.claim.sentence, "its sentence"
        texts: list[tuple[str, Where]] = [(each, "the answer") for each in inquiry.scene.lines]
        for far, turn in enumerate(inquiry.index.asked):
            texts += [(turn[a:b], "an earlier question" if far else "the question") for a, b in sentences(turn)]
        texts += [(each.line.text, "an earlier answer") for each in inquiry.scene.recent if each.origin == "said"]
        yield from ((_sentence(text), where) for text, where in texts if text != inquiry.line.text)

    def _hear(self, sentence: Sentence, where: Where) -> Heard:
        index, tokens, marker_follows = self.inquiry.index, sentence.tokens, sentence.grammar.MARKER_FOLLOWS
        for place, token in enumerate(tokens):
            marks = tokens[place + 1 :][:2] if marker_follows else tokens[max(place - 2, 0) : place]
            is_denied = any(not mark.tags.isdisjoint(_DENIALS) for mark in marks)
            alias = index.key_aliases.of(token.text) if marker_follows and token.is_word else None
            for tag in (*token.tags, *(["=" + alias] if alias else ())):
                self.words.setdefault(tag, where)
                self._denied.setdefault(tag, is_denied)
        hits = (hit for hit in index.names.find(tokens, sentence.text) if not hit.is_unknown)
        few = (hit for hit in hits if all(len(name.records) <= _FEW for name in hit.names))
        names = [(hit, {record for name in hit.names for record in name.records}) for hit in few]
        names = [(hit, records) for hit, records in names if len(records) <= _FEW]
        for _, records in names:
            self.named = dict.fromkeys(sorted(records, key=in_order), where) | self.named
        return Heard(sentence, where, names)


@lru_cache(maxsize=64)
def _sentence(text: str) -> Sentence:
    """Every total of an answer looks at the same turns."""
    return Sentence(text, locale_of(text))


def as_nouns(tags: Tags) -> Tags:
    """Without the cues, and the concepts that any price answers to."""
    return frozenset(tag for tag in tags if tag[0] == "=" or (tag[0].islower() and tag not in GENERIC))


def tags_by(claim: Claim) -> Tags:
    return NO_TAGS.union(
        *(token.tags for weight, token in claim.weighed if weight >= NEAR and token is not claim.token)
    )
