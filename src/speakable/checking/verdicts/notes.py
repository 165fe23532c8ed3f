"""The basis, caveat and as-of moment that an answer owes for the facts that it states."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache

from speakable.checking.expressions.expression import Expression
from speakable.checking.facts.moments import is_vague, matches, resolved
from speakable.checking.text.sentence import Sentence
from speakable.checking.text.tokens import tokenize
from speakable.checking.words.labels import label_parts
from speakable.checking.words.tables import Tags, listed
from speakable.language import display, locales, read, table
from speakable.language.concepts import BASES, GENERIC
from speakable.language.ko.letters import is_hangul
from speakable.stored import when_of
from speakable.values.mention import When

ANY_BASIS = frozenset().union(*BASES)
_DENIED_WORDS = 4  # an English "not" and the words after it; a Korean one denies the word before


@lru_cache(maxsize=1024)
def distinctive(note: str) -> tuple[Tags, ...]:
    """The parts of a note that set it apart: 등록가 in "실거래가가 아니라 등록가 기준"."""
    tokens = [token for token in tokenize(note) if token.is_word]
    denied = set()
    for index, token in enumerate(tokens):
        if "NOT" in token.tags and token.tags.isdisjoint(ANY_BASIS):
            denied |= {index, index - 1} if is_hangul(token.text) else set(range(index, index + _DENIED_WORDS))
    kept = [token for index, token in enumerate(tokens) if index not in denied] or tokens
    if bases := frozenset().union(*(token.tags & ANY_BASIS for token in kept)):
        return tuple(frozenset({basis}) for basis in sorted(bases))
    parts = [
        part
        for token in kept
        if "COMMON" not in token.tags and not token.text.startswith(tuple(listed("NOTE_FILLERS")))
        for part in label_parts(token.text)
    ]
    telling = [part for part in parts if part.isdisjoint(GENERIC) and not any(tag[0] == "#" for tag in part)]
    return tuple(telling or parts)


@dataclass(slots=True)
class Notes:
    """Fed the sentences and the facts that they state, it knows what is still to be said."""

    _words: dict[str, None] = field(default_factory=dict)  # bases and caveats, in order
    _moments: dict[When, str] = field(default_factory=dict)
    _said: set[str] = field(default_factory=set)
    _said_moments: set[When] = field(default_factory=set)

    def copy(self) -> "Notes":
        return Notes(dict(self._words), dict(self._moments), set(self._said), set(self._said_moments))

    def hear(self, sentence: Sentence, now: datetime | None, wanted: Tags) -> None:
        """Note what a sentence says, as far as it is among the tags that any note is made of."""
        self._said |= {tag for token in sentence.tokens for tag in wanted & token.tags}
        for token in sentence.tokens:
            when = token.mention and token.mention.when
            if when and (not is_vague(when) or when.days is not None):
                self._said_moments.update(resolved(when, now))

    def owe(self, expression: Expression, locale: str) -> None:
        for leaf in expression.leaves():
            own, record = leaf.field, leaf.record
            if own is None or record is None:
                continue
            for name in ("basis", "route_basis", "caveat"):
                if note := own.note(name, record):
                    self._words[note] = None
            if moment := own.stamp(record):
                when = when_of(moment if moment.hour or moment.minute else moment.date())
                self._moments[when] = display(when._replace(weekday=None), locale=locale, as_of=True)
            elif (note := own.note("freshness", record)) and (noted := _moment_owed(note)):
                self._moments[noted] = note

    def missing(self) -> list[str]:
        words = [note for note in self._words if not self._has_said(note)]
        return words + [
            text for when, text in self._moments.items() if not any(matches(said, when) for said in self._said_moments)
        ]

    def _has_said(self, note: str) -> bool:
        parts = distinctive(note)
        return 2 * sum(not part.isdisjoint(self._said) for part in parts) >= len(parts)


def _moment_owed(note: str) -> When | None:
    if _is_arrival_stamp(note):
        return None
    return next((mention.when for mention in read(note) if mention.when), None)


def _is_arrival_stamp(note: str) -> bool:
    """Whether it is the stamp that `apply` puts on a value with no as-of of its own, which is not owed."""
    return any(
        all(piece.strip() in note for piece in table(locale, "prompts").RETRIEVED.split("{when}"))
        for locale in locales()
    )
