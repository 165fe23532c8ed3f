"""Finding values in a static prompt that will go stale: the time, today's date, a balance, a rate, a location."""

import re
import unicodedata
import warnings
from collections.abc import Iterator, Sequence
from functools import cache
from types import ModuleType
from typing import NamedTuple

from speakable import language
from speakable.errors import SpeakableError

_REACH = 80  # characters around a label in which its value and its conditions are looked for
_SLOT = r"\$?\{\{? ?[\w.():% -]{1,40}\}\}?"  # a template's, filled in before the prompt is cached


class Perishable(NamedTuple):
    """A labelled value. `certain` where the text calls it current, unless it is a reading: a "current price" may
    last for years."""

    start: int
    value_start: int
    end: int
    kind: str  # time, date, balance, rate, reading or location
    certain: bool


def perishables(text: str) -> list[Perishable]:
    """The values that will go stale, in order. One with no such label, like a founding date, is left alone."""
    text = text.replace("’", "'").replace("\u00a0", " ")
    locale = language.locale_of(text)
    # A Korean prompt has English labels too, and the reverse would have made it Korean.
    found = sorted(
        (each for name in {locale, "en-US"} for each in _labelled(text, language.table(name, "static"))),
        key=lambda each: (each.start, -each.end),
    )
    kept: list[Perishable] = []
    for each in found:
        if not kept or each.start >= kept[-1].end:
            kept.append(each)
    return kept


def refuse_live_values(static: str, fixed: Sequence[str]) -> None:
    """Raise for a value that the prompt calls current, and warn of one that probably is."""
    for passage in filter(None, fixed):
        static = static.replace(passage, re.sub(r"[^\n]", " ", passage))
    static = unicodedata.normalize("NFC", static)
    for found in perishables(static) if static else ():
        line, label = static.count("\n", 0, found.start) + 1, static[found.start : found.value_start].strip(' :="*')
        fix = "every block gives the clock" if found.kind in ("time", "date") else "register it with Context.live"
        message = (
            f"static, line {line}: the value after {label!r} will go stale; remove it ({fix}), "
            "or list the passage in fixed=[...] if it never changes"
        )
        if found.certain:
            raise SpeakableError(message)
        warnings.warn(message, stacklevel=3)


def _labelled(text: str, words: ModuleType) -> Iterator[Perishable]:
    for label in _labels(words).finditer(text):
        kind = label.lastgroup or ""
        clause = re.split(r"\n|[.!?] ", text[max(0, label.start() - _REACH) : label.start()])[-1]
        if re.search(words.FIXED, clause + label[0], re.IGNORECASE):
            continue
        rest = text[label.end() : label.end() + _REACH]
        value = _place(rest, label[0], words) if kind == "location" else _value(rest, kind, words)
        if value:
            start, end = value
            current = re.search(words.PRESENT, label[0], re.IGNORECASE) and not re.match(_SLOT, rest[start:])
            yield Perishable(
                label.start(), label.end() + start, label.end() + end, kind, bool(current) and kind != "reading"
            )


def _value(rest: str, kind: str, words: ModuleType) -> tuple[int, int] | None:
    """Where the moment or the quantity that a label introduces stands in the text after it."""
    link = re.compile(rf"(?:[ \t:=\"'*`,~/-]|(?<=:)\r?\n|\([^()\n]{{0,24}}\)|{words.LINK})*+", re.IGNORECASE)
    lead = link.match(rest)
    if lead and (slot := re.compile(_SLOT).match(rest, lead.end())):
        return slot.span()
    if not re.search(r"\d", rest) and kind not in ("time", "date"):
        return None
    mentions = language.read(rest)
    for index, mention in enumerate(mentions):
        if not link.fullmatch(rest, 0, mention.start):
            continue
        when = mention.when
        if kind in ("time", "date"):
            fits = when is not None and any(part is not None for part in when[:5])
        else:
            fits = when is None and mention.hedge in (None, "about")
        if not fits:
            continue
        end = mention.end
        for following in mentions[index + 1 :]:  # "1달러 = 1,380원", "Thursday, 3 PM"
            if not re.fullmatch(rf"(?:[ =,]|{words.LINK})*+", rest[end : following.start], re.IGNORECASE):
                break
            end = following.end
        return None if re.search(words.FIXED_AFTER, rest[end:], re.IGNORECASE) else (mention.start, end)
    return None


def _place(rest: str, label: str, words: ModuleType) -> tuple[int, int] | None:
    source = rf"(?:{words.PLACE_LINK})[ \"*]*(?!{words.NO_PLACE})([\w{{](?:[^\n\".;]|\.\d)*)"
    match = re.compile(source, re.IGNORECASE).match(label + rest, len(label))
    return (match.start(1) - len(label), match.start(1) - len(label) + len(match[1].rstrip())) if match else None


@cache
def _labels(words: ModuleType) -> re.Pattern[str]:
    kinds = "|".join(f"(?P<{kind}>{labels.replace(' ', '[ _-]?')})" for kind, labels in words.LABELS.items())
    return re.compile(rf"(?<![^\W_])(?:{kinds})(?![a-z])", re.IGNORECASE)
