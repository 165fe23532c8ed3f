"""Telling a number that names something from one that claims something."""

import re

from speakable.language.lexicon import Lexicon
from speakable.language.plain import Plain
from speakable.language.quantities import Found
from speakable.language.words import LATIN

# At the first digit: phone numbers, versions, IP addresses, zero-padded codes, a point on a map,
# file names, footnotes and keycaps.
_CODED = re.compile(
    r"(?<=\+)\d{1,3}(?:[ .-]\(?\d{1,4}\)?){1,3}[ .-]\d{3,4}(?!\d)|(?<=\+)\d{10,15}(?!\d)"
    r"|(?<=\()\d{2,3}\) ?\d{3,4}-\d{4}"
    r"|(?:1-)?\d{2,4}([-.])\d{2,4}\1\d{4,7}(?:-\d{1,7}){0,3}(?!\d)|0\d{1,2} \d{3,4} \d{4}|0\d\d++(?:-\d++)*+(?![.,]\d)"
    r"|\d{1,3}(?:\.\d{1,3}){3}(?![.,]?\d)|\d{1,3}\.\d\d?\.\d{1,4}(?![.,]?\d)|\d\ufe0f?\u20e3|\d{6,20}-0\d+"
    r"|\d{1,3}\.\d{4,16}, ?-?\d{1,3}\.\d{4,16}(?=\))"
    r"|(?<=\[)\d\d?(?=\])|(?<=\[\^)\d+|\d{1,20}\.(?:csv|json|pdf|png|jpg|txt|xlsx|com|html)\b"
)
_TOKEN = re.compile(r"[a-z\d_]*+(?:[./-][a-z_]*+\d[a-z\d_]*+)*+")
_SO_MANY = re.compile(r"(?<= )x(?!86|64|26[45])[1-9]\d{0,2}(?![\w-]|\.\d)")  # but not x86
_MODEL = re.compile(r"\d(?!000)\d{3}X(?!\d{2})\w*")  # 7600X, but not 1000X faster or 1920X1080
_JOINED = re.compile(r".[A-Za-z\d_]*")
_TAIL = re.compile(r"(?:-\d++)*+")
_NUMBERING = re.compile(r"\d{1,3}(?:[.-]\d\d?){0,3}(?:[.)] (?=[^\s|])|\.(?=[^\W\d]))")
# The rest are compiled on use.
_LINE_MARKS = r"(?:^|\n)[ \t>#•+-]*(?:[^\w\s|$€£¥₩(.]{1,2} )?\(?$"
_HEADING_NUMBER = r"(?<=## )\d\d?(?:\.\d\d?)+ (?=[^\Wa-z])"
_CLAUSE_MARKS = r"(?:[:;,.] |\b(?:and|or) )\(?$"
_CAMEL = r"(?<![A-Za-z])(?:[a-z]+[A-Z][A-Za-z]*|(?!Ma?c[A-Z]|[DL][aei][A-Z])[A-Z][a-z]{2,}[A-Z][A-Za-z]*|MacBook)$"
_BRAND = r"\b(?!The )[a-z]?[A-Z]\w+ $"
_SERIES = r"\b(?!The )[A-Z]\w{2,} (?:\d )?$"  # Ryzen 5
_JOINING = r"(?<![a-z])(?:of|for|to|by|and|mid|low|high|upper|sub|top|under|over|plus|minus)-$"
_LATEST_MODEL = 30  # iPhone 15 is a name, and YouTube 120 a count
# The whole numbers that each kind of label takes.
_TAKEN = {"few": (0, 12), "some": (0, 40), "whole": (0, 10**20), "long": (1000, 10**20)}


def name_end(plain: Plain, start: int, words: Lexicon) -> int | None:
    """The end of the list number, phone number, version or address that starts at this digit."""
    text = plain.text
    numbering = _NUMBERING.match(text, start)
    if numbering and _numbers_an_item(text, start, numbering[0]):
        return numbering.end()
    found = _CODED.match(text, start) or words.names.match(text, start)
    if found is None and text[start - 2 : start] == "# ":
        found = words.pattern(_HEADING_NUMBER).match(text, start)
    return found.end() if found else None


def _numbers_an_item(text: str, start: int, written: str) -> bool:
    window = max(start - 16, 0)
    marks = re.search(_LINE_MARKS, text[window:start])
    if marks and (window == 0 or marks[0][:1] == "\n"):
        return "." not in written.rstrip(". )") or (written.endswith(". ") and "#" in marks[0])
    if written[1:] != ") ":
        return False
    before = text[max(start - 80, 0) : start]
    return bool(re.search(_CLAUSE_MARKS, before[-8:])) and (before[-1] == "(" or before.count("(") <= before.count(")"))


def identifier_end(plain: Plain, start: int, floor: int, found: Found, words: Lexicon) -> int | None:
    """The end of the identifier (IP68, 84A, 101동, iPhone 15) that this would-be quantity is part of, if any."""
    mention, text = found.mention, plain.lower
    before, after = text[start - 1 : start], text[mention.end : mention.end + 1]
    if mention.start == start > floor and (before in LATIN or before == "_") and not _multiplies(plain, start, floor):
        return _token_end(text, start, mention.end)
    if found.unit_first or found.numeral is None:
        return None
    suffix = words.suffixes.at(text, found.numeral.end)
    if suffix and suffix[0] > mention.end and _is_whole(plain, start, found):
        ordinary = words.words("not_numbers", "NOT_SUFFIXES").at(text, found.numeral.end)
        return None if ordinary else suffix[0]
    if mention.unit and mention.value == 1 and words.words("not_numbers", "PER").at(text, mention.end):
        return mention.end
    is_bare = mention.end == found.numeral.end and "," not in text[start : mention.end]  # 99,900P is no code
    model = _MODEL.match(plain.text, start)
    if model and words.pattern(_SERIES).search(plain.text, max(start - 24, 0), start):
        return model.end()
    if is_bare and (after in LATIN or after == "_") and _is_code(plain, start, mention.end):
        return _token_end(text, start, mention.end)
    label = words.words("not_numbers", "LABELS").before(text, start) if before.isalpha() else None
    if label and label[0] >= floor and (start - label[0] == 1 or not mention.unit):
        return mention.end  # 제6조
    if mention.unit or mention.signed or mention.end > found.numeral.end or found.numeral.lead_power:
        return None
    if "," in text[start : mention.end]:
        return None
    if before == "-" and start - 1 > floor and text[start - 2] in LATIN:
        if plain.text[start - 2].isupper():
            return _token_end(text, start, mention.end)  # COVID-19
        joins = words.pattern(_JOINING).search(text, max(start - 8, 0), start)
        end = None if joins else _token_end(text, start, mention.end)
    elif _is_labelled(plain, start, floor, found, words) or _follows_name(plain, start, floor, found, words):
        end = _TAIL.match(text, mention.end).end()  # type: ignore[union-attr]
    else:
        return None
    return None if words.words("not_numbers", "COUNTED").after(text, mention.end) else end


def _is_labelled(plain: Plain, start: int, floor: int, found: Found, words: Lexicon) -> bool:
    """Whether a label stands before the number, and the number is one that such a label takes: Day 3, not Plan 49."""
    text, mention = plain.lower, found.mention
    label = words.words("not_numbers", "LABELS").before(text, start)
    if label is None:
        label = words.words("not_numbers", "CAPITALISED_LABELS").before(text, start)
        if label and not plain.text[label[0]].isupper():
            return False
    if label is None or label[0] < floor:
        return False
    takes = label[1]
    if takes == "any":
        return True
    if takes == "model":
        return words.pattern(_BRAND).search(plain.text, max(label[0] - 24, 0), label[0]) is not None
    if takes == "verb":
        return plain.text[label[0]].isupper() or not is_plural_at(plain, mention.end, words)
    low, high = _TAKEN[takes]
    return mention.step == 1 and low <= mention.value <= high


def is_plural_at(plain: Plain, position: int, words: Lexicon) -> bool:
    """Whether the word after a number looks like a noun that it counts."""
    plural = any(
        module.PLURAL and words.pattern(module.PLURAL).match(plain.text, position)
        for module in words.tables("not_numbers")
    )
    return plural and not words.words("not_numbers", "NOT_PLURALS").after(plain.lower, position)


def _token_end(text: str, start: int, at_least: int) -> int:
    return max(_TOKEN.match(text, start).end(), at_least)  # type: ignore[union-attr]


def _multiplies(plain: Plain, start: int, floor: int) -> bool:
    """Whether the letter before a number is a times sign: 3x4, "Blanket x3"."""
    text = plain.lower
    follows_a_number = floor > 0 and start - floor <= 2 and not text[floor : start - 1].strip()
    return text[start - 1] == "x" and (follows_a_number or _SO_MANY.match(plain.text, start - 1) is not None)


def _is_whole(plain: Plain, start: int, found: Found) -> bool:
    return found.numeral is not None and plain.text[start : found.numeral.end].isdecimal()


def _is_code(plain: Plain, start: int, end: int) -> bool:
    """Whether the letters joined to a number make it a code (84A, 1080p, 3f2a), not a unit we don't know (25pts)."""
    letters = _JOINED.match(plain.text, end, end + 16)[0]  # type: ignore[index]
    if letters[0] in "xX" and not letters[1:2].isalpha():
        return plain.text[start:end] == "0"  # 0x1F
    if len(letters) == 1:
        is_per = plain.text[end + 1 : end + 3] == "/L"  # 36U/L
        return not is_per and (letters != "p" or end - start > 2)  # 50p is pence or points
    return not letters.isalpha() and plain.text[start:end].isalnum()  # 2.1tCO2 is a weight


def _follows_name(plain: Plain, start: int, floor: int, found: Found, words: Lexicon) -> bool:
    text, mention = plain.text, found.mention
    if text[start - 1 : start] == " " and text[start - 2 : start - 1].isascii():
        word = text[max(start - 24, floor) : start - 1].rpartition(" ")[2]
        if mention.in_words or mention.value >= _LATEST_MODEL or word.islower() or not word[-1:].isalpha():
            return False
        is_unit = floor > 0 and start - len(word) - floor <= 2  # 8 vCPU 16
        name = words.pattern(_CAMEL).search(word)
        return name is not None and not is_unit and (mention.step == 1 or name[0][-2:].isupper())  # iOS 17.4
    if not _is_whole(plain, start, found) or text[found.mention.end : found.mention.end + 1] in ("/", "~"):
        return False
    leads = [module.ADDRESS_LEAD for module in words.tables("not_numbers") if module.ADDRESS_LEAD]
    return any(words.pattern(lead).search(text, max(start - 16, floor), start) for lead in leads)
