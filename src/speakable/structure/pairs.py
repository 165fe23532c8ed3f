"""Runs of `key: value` lines, and YAML."""

import re
from typing import Any

from speakable.errors import SpeakableError
from speakable.files import plain_data
from speakable.structure.part import RULE, Line, Part, lines

_KEY = r"(?!\d+:\d)[^\W_][^:：=\n,;!?*\"{}|]{0,48}?|_\w+"
_MARKED = re.compile(r"\s*+(?:[-*•·]|\d{1,3}[.)]|\[\d{1,3}\]|#{1,6})\s++")
_LEAD = rf"(?:{_MARKED.pattern})?+\s*+(?:[^\w\s*\"'(\[{{<$]{{1,3}}\s*+)?+"  # a bullet or number, and an emoji
_PAIR = re.compile(
    rf"{_LEAD}\**+(?P<key>{_KEY})\**+ ?(?:[:：]\**+(?:\s++|(?<=：)|(?<=[^\d\s]:)(?=[\d$₩]))|= ?)(?P<value>\S.*)"
)
_TITLE = re.compile(rf"{_LEAD}[-=* ]*+(?P<title>.{{1,200}})")
_BETWEEN_PAIRS = re.compile(r"\s\|\s|[,;]\s|\s/\s|\t")
_YAML_KEY = re.compile(r"( *+)(- )?[^\W\d][\w.-]*+(?: [\w.()-]++){0,3}:(?: |$)")
_YAML_ONLY = re.compile(r""":(?: ['"\[{|>]|\r?$)|^ *+- .*\n +\S|\n +[^\s:][^:\n]*+$""", re.MULTILINE)
_SENTENCE_END = re.compile(r"[^\W\d][.!?。]$")
_MACHINE_KEY = re.compile(r"[a-z_][A-Za-z\d_.]*")

Pairs = list[tuple[str, str]]


def yaml_run(text: str, first: Line) -> Part | None:
    """The lines from here that YAML could hold. They have no data unless they need YAML, and it reads them."""
    opening = _YAML_KEY.match(first.text)
    if opening is None:
        return None
    margin, end, after_blank = opening[1], first.end, False
    for line in lines(text, first.end):
        if not line.text.strip():
            after_blank = True
            continue
        rest = line.text.removeprefix(margin)
        inside = rest.startswith((" ", "- ")) or (after_blank and rest == "'")
        if not line.text.startswith(margin) or not (inside or (not opening[2] and _YAML_KEY.match(rest))):
            break
        end, after_blank = line.end, False
    source = text[first.start : end]
    data = None
    if _YAML_ONLY.search(source):
        from speakable.files.yaml_text import parse_yaml

        try:
            data = plain_data(parse_yaml(source, "text"))
        except SpeakableError:
            data = None
    return Part(first.start, end, data if _is_written_by_a_program(data) else None)


def _is_written_by_a_program(data: Any) -> bool:
    """Whether parsed YAML is records. A heading over bullets parses as YAML too."""
    if type(data) is list:
        return all(type(item) is dict for item in data) and any(map(_is_written_by_a_program, data))
    if type(data) is not dict:
        return False
    if len(data) == 1:
        return _is_written_by_a_program(*data.values()) or (
            all(map(_MACHINE_KEY.fullmatch, data)) and any(type(value) is dict for value in data.values())
        )
    plain = sum(
        bool(_MACHINE_KEY.fullmatch(key)) or type(value) in (int, float, bool) or _is_written_by_a_program(value)
        if type(value) is not str or _MACHINE_KEY.fullmatch(key)
        else not _is_phrase(value, bulleted=True)
        for key, value in data.items()
    )
    return 2 * plain > len(data)


def block(text: str, first: Line) -> Part | None:
    """One record's lines, with the title above them. They have no data where they read as sentences."""
    rest = lines(text, first.end)
    line = next(rest, None)
    pairs = _pairs(first.text)
    title = None
    if not pairs or (line and _heads(first, pairs, line)):
        title, pairs = _title(first.text), []
        if line and (RULE.fullmatch(line.text) or (not line.text.strip() and first.text.startswith(("#", "**")))):
            line = next(rest, None)
        if title is None or line is None or not _pairs(line.text):
            return None
    record, end = dict(pairs), first.end
    margin = _margin(line.text if line and title is not None else first.text)
    bulleted = (line.text if line and title is not None else first.text).lstrip().startswith(("- ", "* ", "•"))
    while line and (pairs := _pairs(line.text)) and record.keys().isdisjoint(key for key, _ in pairs):
        if _margin(line.text) < margin:
            break
        record.update(pairs)
        end = line.end
        line = next(rest, None)
    phrases = sum(_is_phrase(value, bulleted) and not _MACHINE_KEY.fullmatch(key) for key, value in record.items())
    listed = title is not None and _MARKED.match(first.text) is not None
    entry = listed and not bulleted and margin > _margin(first.text)  # a search hit may be mostly long texts
    if len(record) + listed < 2 or (phrases == len(record) if entry else 2 * phrases + bulleted > len(record)):
        return Part(first.start, end, None) if len(record) > 1 else None
    if title:
        taken = {key.lower() for key in record}
        record = {next((key for key in ("title", "heading") if key not in taken), "title_"): title} | record
    return Part(first.start, end, record)


def _pairs(line: str) -> Pairs:
    found = _PAIR.fullmatch(line.rstrip())
    if found is None or found["key"].count(" ") > 4 or ". " in found["key"][4:]:
        return []
    if found["key"].count("(") != found["key"].count(")"):
        return []
    pairs = [(found["key"].strip(), found["value"])]
    if ":" in found["value"] or "=" in found["value"]:
        pieces = [_PAIR.fullmatch(piece) for piece in _BETWEEN_PAIRS.split(line.strip())]
        several = [(piece["key"].strip(), piece["value"]) for piece in pieces if piece and ": " not in piece["value"]]
        if len(dict(several)) == len(pieces):
            pairs = several
    return [(key, value.strip("* ")) for key, value in pairs]


def _heads(first: Line, pairs: Pairs, below: Line) -> bool:
    """Whether a line with a colon is a title all the same: "1. Dune: Part Two" over indented lines."""
    (key, value), *others = pairs
    return (
        not others
        and _margin(below.text) > _margin(first.text)
        and f"{key} {value}".count(" ") > 1
        and not value[0].isdigit()
    )


def _title(line: str) -> str | None:
    found = _TITLE.fullmatch(line.rstrip())
    if found is None or (_SENTENCE_END.search(line) and not _MARKED.match(line) and line.count(" ") > 3):
        return None
    return found["title"].rstrip("-=*:： ")


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_phrase(value: str, bulleted: bool) -> bool:
    """Whether a value is a piece of prose. Rules are written as bullets, so less is enough there: "$50 per bag"."""
    words = value.split()
    if bulleted and any(map(str.isdigit, value)):
        return sum(word[0].isalpha() and not word[0].isupper() for word in words) > 1 or len(words) > 6
    return len(words) > 6 or (len(words) > 2 and _SENTENCE_END.search(value) is not None)
