"""Cutting a key into terms: statistic words, numbers, and the table's own column names and values."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple

from speakable.stored import words
from speakable.tables.headings import Heading

SEPARATORS = r"[\s_./()\[\],:·'-]"

_MOST_STEPS = 20_000
# A point inside a number, a minus sign and the dash of a grade ("A-") belong to the word.
_PIECE = re.compile(
    r"(?:(?<![^\s_(])-)?\d+(?:,\d{3}(?!\d))*(?:\.\d+)?|[^\W\d_]+(?:-(?![^\s_)]))?|[^\w\s./()\[\],:·?'-]"
)


class Term(NamedTuple):
    kind: str  # statistic, number, bound, a word of grammar, a kind of name (see `names_of`), value or answer
    meaning: Any = None  # a statistic's name, a Decimal, a comparison, or a column's position
    values: tuple[str | Decimal, ...] = ()  # the cells that a value or an event stands for


Lexicon = dict[str, list[Term]]


class TooManyReadingsError(Exception):
    pass


def pieces(text: str) -> list[str]:
    """The words and numbers of a name, in lower case."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=[가-힣])|(?<=[가-힣])(?=[A-Za-z])", " ", _composed(text))
    return [piece.replace(",", "") for piece in _PIECE.findall(text.casefold())]


def squashed(text: str) -> str:
    """What is left of a name without its case and separators."""
    return "".join(pieces(text))


def renamed(names: Iterable[str], rule: str) -> set[str]:
    """The other names that one of the languages' rules makes of these."""
    rules = [pair for pairs in words.of_each_language("keys", rule) for pair in pairs]
    return {new for name in names for old, text in rules if (new := re.sub(old, text, name)) != name and new}


def names_of(heading: Heading) -> dict[str, set[str]]:
    """What a key may call a column, by kind of term."""
    written = {" ".join(pieces(name)) for name in (heading.name, heading.label, *heading.other_names)} - {""}
    things, events = renamed(written, "THINGS"), renamed(written, "EVENTS")
    names = {
        "column": written | renamed(written, "SINGULARS"),
        "plural": renamed(written, "PLURALS"),
        "thing": things,
        "things": renamed(things, "PLURALS"),
        "event": written | events | renamed(events, "EVENTS"),
    }
    return {kind: {name.replace(" ", "") for name in found} for kind, found in names.items()}


@cache
def common_words() -> Lexicon:
    lexicon: Lexicon = {}
    kinds = {"STATISTICS": "statistic", "LEVELS": "level", "BOUNDS_BEFORE": "bound", "BOUNDS_AFTER": "bound, after"}
    for name, kind in kinds.items():
        for table in words.of_each_language("keys", name):
            for meaning, listed in table.items():
                lexicon.update({word: [Term(kind, meaning)] for word in listed.split()})
    for table in words.of_each_language("keys", "GRAMMAR"):
        for kind, listed in table.items():
            lexicon.update({word: [Term(kind)] for word in listed.split()})
    return lexicon


def cuts(key: str, lexicon: Lexicon) -> tuple[list[list[Term]], str]:
    """Every way to cut a key into terms, and the first piece of it that no way gets past."""
    parts = pieces(key)
    text = "".join(parts)
    starts: dict[int, str] = {}
    position = 0
    for part in parts:
        starts[position] = part
        position += len(part)
    # Korean is written without spaces, and "unreturned" is two terms.
    edges = {*starts, len(text), *(at for at, letter in enumerate(text) if "가" <= letter <= "힣")}
    edges.update(at + len(word) for at in starts for word in _negations() if text.startswith(word, at))
    ends = sorted(edges)
    steps = reached = 0

    @cache
    def terms_at(start: int) -> list[tuple[int, Term]]:
        found = [(end, term) for end in ends if end > start for term in _terms(text[start:end], lexicon)]
        if re.fullmatch(r"-?[0-9]{1,38}(?:\.[0-9]{1,38})?", part := starts.get(start, "")):
            found.append((start + len(part), Term("number", Decimal(part))))
        return found

    def walk(start: int) -> Iterator[list[Term]]:
        nonlocal steps, reached
        steps, reached = steps + 1, max(reached, start)
        if steps > _MOST_STEPS:
            raise TooManyReadingsError
        if start == len(text):
            yield []
        for end, term in terms_at(start):
            yield from ([term, *rest] for rest in walk(end))

    found = list(walk(0)) if text else []
    return found, "" if found or not text else starts[max(at for at in starts if at <= reached)]


def _terms(text: str, lexicon: Lexicon) -> list[Term]:
    own, common = lexicon.get(text, []), common_words().get(text, [])
    if common and len(text) == 1 and text.isascii():  # the n of `n_rows` is not the grade N
        own = [term._replace(kind="answer") if term.kind == "value" else term for term in own]
    return own + common


@cache
def _negations() -> list[str]:
    return [word for word, terms in common_words().items() if terms[0].kind == "not"]


def _composed(text: str) -> str:
    # Signs such as ㎡ decompose too, so that `area_m2` finds "area(㎡)".
    return unicodedata.normalize("NFKC", text)
