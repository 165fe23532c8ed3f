"""XML, whole or cut off. A scan finds where an element ends and escapes what is only text, and expat reads it.

The parser never sees a DOCTYPE or a reference to an entity, so it expands and fetches nothing.
"""

import re
from collections import Counter
from typing import TYPE_CHECKING, Any

from speakable import limits
from speakable.files import plain_data
from speakable.files.objects import too_deep, too_many
from speakable.structure.part import Part

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

# HTML's own tags stay in the text that they mark up, where the reader of tables finds them.
_MARKUP = "a b blockquote br caption div em font h[1-6] hr i img li mark ol p pre small span strong sub sup table tbody"
_MARKUP += " td tfoot th thead tr u ul"
_IS_MARKUP = re.compile(f"{_MARKUP} {_MARKUP.upper()}".replace(" ", "|")).fullmatch
# These may name fields, but an element that has no others is a piece of a page.
_HTML = "article aside body button circle cite code dd details dl dt figcaption figure footer form g head header html"
_HTML += " iframe input label line link main meta nav option path rect script section select source style summary svg"
_HTML += " time title video"
_IS_HTML = re.compile(_HTML.replace(" ", "|"), re.IGNORECASE).fullmatch

_NAME = r"[^\W\d][\w.:-]*+"
_ATTRIBUTE = rf"""(?:\s++{_NAME}\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'))"""
_PROLOG = r"(?:<(?:\?[^<>]*+|!--[^<>]*+|!DOCTYPE[^<>\[]*+(?:\[[^\[\]]*+\]\s*+)?)>\s*+){0,4}+"
# A tag that is followed by text marks up prose, so an opening holds another tag first, or only attributes.
XML_OPENING = re.compile(
    rf"(?=<){_PROLOG}(?P<root>(?P<page>(?i:<html\b[^<>]*+>\s*+<(?:head|body)\b))"
    rf"|<(?P<name>{_NAME})(?:{_ATTRIBUTE}*+\s*+>(?=\s*+<(?!/|!\[))|{_ATTRIBUTE}{{2,}}+\s*+(?:/>|>(?=\s*+</))))"
)
_PAGE_END = re.compile(r"</html>|\Z", re.IGNORECASE)
_TOKEN = re.compile(
    rf"<(?P<open>{_NAME}){_ATTRIBUTE}*+\s*+/?>|</(?P<close>{_NAME})\s*+>"
    r"|<!\[CDATA\[(?P<cdata>.*?)(?:\]\]>|\Z)|(?P<aside><!--.*?(?:-->|\Z)|<\?[^<>]*+>)|<?[^<]++|<",
    re.DOTALL,
)
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});)")
_BROKEN_END = re.compile(r"(?:\s*+<[^<\n]*+)*+")
_TAG_NEXT = re.compile(r"\s*+<")
_CONSTANTS = {"true": True, "false": False, "": None}
_MOST_WORDS = 4  # of a value that is no sentence


def element(text: str, opening: re.Match[str]) -> tuple[Part, int]:
    """What starts at an `XML_OPENING`, and how far the text was searched. No other XML opens before that."""
    start = opening.start()
    refused = Part(start, start + 1, None)
    if opening["page"]:
        return refused, next(_PAGE_END.finditer(text, start)).end()
    if _IS_MARKUP(opening["name"]):
        return refused, opening.end()
    source, end, searched = _scan(text, opening.start("root"))
    root = _parsed(source)
    if root is None:
        return refused, searched
    data = plain_data({_local(root.tag): _value(root, 1)})
    return Part(start, end, data) if any(map(_is_record, root.iter())) else refused, searched


def _scan(text: str, start: int) -> tuple[str, int, int]:
    """An element as well-formed XML, its end, and the scan's. One that breaks off ends with its last whole member."""
    pieces: list[str] = []
    unclosed: list[tuple[str, int, re.Match[str]]] = []  # a tag is text until it is closed
    names: Counter[str] = Counter()
    whole, end, count = 0, start, 0
    for found in _TOKEN.finditer(text, start):
        token, name = _BARE_AMPERSAND.sub("&amp;", found[0]), found["open"] or found["close"]
        if found["cdata"] is not None:
            pieces.append(_escaped(found["cdata"].replace("&", "&amp;")))
        elif not name or _IS_MARKUP(name) or (found["close"] and not names[name]):
            pieces.append("" if found["aside"] else _escaped(token))
        elif found["open"] and not token.endswith("/>"):
            unclosed.append((name, len(pieces), found))
            names[name] += 1
            pieces.append(_escaped(token))
        else:
            while found["close"]:
                opened, place, tag = unclosed.pop()
                names[opened] -= 1
                if opened == name:
                    pieces[place] = _BARE_AMPERSAND.sub("&amp;", tag[0])
                    break
            pieces.append(token)
            whole, end, count = len(pieces), found.end(), count + 1
            if not unclosed:
                return "".join(pieces), end, end
        if count + len(unclosed) > limits.DATA_VALUES:
            raise too_many()
    closers = []
    for name, place, tag in unclosed:
        if place < whole and _TAG_NEXT.match(text, tag.end()):
            pieces[place] = _BARE_AMPERSAND.sub("&amp;", tag[0])
            closers.append(f"</{name}>")
    return "".join(pieces[:whole] + closers[::-1]), next(_BROKEN_END.finditer(text, end)).end(), len(text)


def _escaped(text: str) -> str:
    return text.replace("<", "&lt;").replace(">", "&gt;")


def _parsed(source: str) -> "Element | None":
    from xml.etree.ElementTree import TreeBuilder
    from xml.parsers import expat

    # ElementTree's own parser refuses a prefix whose namespace was declared outside the piece.
    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(source, True)
    except (expat.ExpatError, UnicodeError):
        return None
    return builder.close()


def _value(node: "Element", depth: int) -> Any:
    """Attributes and children are fields, a repeated one is a list, and text beside them is the field `value`."""
    if depth > limits.NESTING:
        raise too_deep()
    fields: dict[str, list[Any]] = {}
    for name, text in _attributes(node):
        fields.setdefault(_local(name), []).append(_CONSTANTS.get(text, text))
    for child in node:
        fields.setdefault(_local(child.tag), []).append(_value(child, depth + 1))
    text = _own_text(node)
    if not fields:
        return _CONSTANTS.get(text, text)
    if text:
        fields.setdefault("value", []).append(text)
    return {name: values if len(values) > 1 else values[0] for name, values in fields.items()}


def _is_record(node: "Element") -> bool:
    """Whether an element holds fields. Tags inside a sentence, around paragraphs, or of a page don't make it one."""
    text = _own_text(node)
    if (text and text[0] + text[-1] != "<>") or all(_IS_HTML(each.tag) for each in (node, *node)):
        return False
    values = [_own_text(child) for child in node]
    if not any(values):
        values = [value for each in (node, *node) for _, value in _attributes(each)]
    return any(0 < len(value.split()) <= _MOST_WORDS and not value.endswith((".", ">")) for value in values)


def _attributes(node: "Element") -> list[tuple[str, str]]:
    return [(name, text.strip()) for name, text in node.items() if not name.startswith(("xmlns", "xsi:"))]


def _own_text(node: "Element") -> str:
    return "".join([node.text or "", *(child.tail or "" for child in node)]).strip()


def _local(name: str) -> str:
    return name.rpartition(":")[2]
