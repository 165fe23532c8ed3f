"""Units that stand apart from their numbers: in a header, a caption or a key's name."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from speakable.checking.words.labels import ends_in, key_words, label_tags, place_of_per
from speakable.checking.words.tables import listed, spellings
from speakable.language import is_currency, read, unit_named
from speakable.language.concepts import DIMENSIONS
from speakable.language.currencies import is_recent_currency
from speakable.language.ko.letters import is_hangul
from speakable.language.symbols import SHARED_SIGNS, WORDLIKE_CODES
from speakable.values.mention import Mention
from speakable.values.units import dimension

CENTS = "USD cent"  # of dollars, unless another field names the currency

BY_THE_HUNDRED = re.compile(r"\b[A-Z]{3} ?\((1000?)\)")  # JPY(100) heads a rate, and is no debit
_BRACKETED = re.compile(r"[(\[]([^()\[\]]{1,60})[)\]]")
_SIGNED = re.compile(r"[$€£][ '’]?[mbk]")
_WHOSE = re.compile(r"[A-Z][A-Z.]|[Yy]en|엔|미국|미화")
_NOTE_END = re.compile(r"[),|\n]")
_TIMED = frozenset({"duration", "date", "walk", "drive", "delay", "sleep", "wait"})
_LENGTHS = frozenset({"height", "width", "depth", "screen", "rain", "snow"})
_PAID_BY_TIME = frozenset({"price", "cost", "fee", "salary", "tuition", "revenue", "rate"})
_IN_POINTS = frozenset({"rate", "CHANGE", "margin"})
_MEASURES = ("mass", "volume", "area", "energy")
_CODE_LENGTH = 3  # of a currency
_LONGEST_NOTE = 40  # characters
_ONE = Decimal(1)


class Scaled(NamedTuple):
    unit: str | None
    scale: Decimal


NO_UNIT = Scaled(None, _ONE)


def currencies_of(mention: Mention) -> tuple[str, ...]:
    """The other currencies that an amount may be in: "$5" and "5 dollars" don't say whose dollars."""
    return () if _WHOSE.search(mention.text) else SHARED_SIGNS.get(mention.unit or "", ())


def noted_unit(text: str) -> Scaled | None:
    """The unit in a note such as "(단위: 억 원)" or "amounts in millions"."""
    lower = text.lower()
    if ":" in text and (note := _unit_note().search(lower)):
        name = _NOTE_END.split(text[note.end() : note.end() + _LONGEST_NOTE])[0].strip(" *.")
        if found := _named(name) or unit_in_brackets(f"({name})"):
            return found
    may_have_one = "000" in text or any(word in lower for word in listed("CAPTION_SCALES")) or _SIGNED.search(lower)
    caption = _caption().search(text) if may_have_one else None
    return Scaled(None, _scale_word(caption[1] or "thousands")) if caption else None


@lru_cache(maxsize=1)
def _unit_note() -> re.Pattern[str]:
    """Each word is looked for before its boundary is, which is several times quicker."""
    words = "|".join(rf"{word}(?<!\w{word})" for word in sorted(listed("UNIT_NOTE")))
    return re.compile(rf"(?:{words})[ *]*:[ *]*")


@lru_cache(maxsize=1)
def _caption() -> re.Pattern[str]:
    words = "|".join(sorted(listed("CAPTION_SCALES")))
    return re.compile(
        rf"(?im)(?:\bin |[($€£'’] ?|(?-i:\b[A-Z]{{3}} )(?=\w+$))"
        rf"({words}|(?:(?<=[$€£])|(?<=[$€£]['’]))(?:million|billion|m|bn|k))\b"
        r"|[$€£'’(] ?000(?:s\b|'s\b|\)|$)"
    )


def _scale_word(word: str) -> Decimal:
    return read(("$1 " if len(word) > 2 else "$1") + word.lower().removesuffix("s"))[0].value


def _named(name: str) -> Scaled | None:
    if found := unit_named(name):
        return Scaled(*found)
    word = name.lower().removeprefix("in ")
    return Scaled(None, _scale_word(word)) if word in listed("CAPTION_SCALES") else None


@lru_cache(maxsize=1 << 12)
def unit_in_brackets(text: str) -> Scaled | None:
    """The unit that a name or a table's header gives: 보증금(만원), MRR (€K)."""
    for inside in _BRACKETED.findall(text):
        for candidate in (inside, *re.split("[,:/]", inside)):
            if found := _named(candidate.strip()):
                return found
    return None


@lru_cache(maxsize=1 << 13)
def split_unit(key: str) -> tuple[str, Scaled | None]:
    """A key without its unit, and that unit."""
    if found := unit_in_brackets(key):
        return _BRACKETED.sub(" ", key), found
    words = key_words(key)
    per = place_of_per(words)
    if (
        per is not None
        and not ends_in(key, "CENT_KEYS")
        and dimension((_unit_at_end(key, 1) or NO_UNIT).unit) != "money"
    ):  # usd_per_kg is in dollars
        if 0 < per < 4 and (whole := _named(" ".join(words[per - 1 :])) or _named(f"{words[per - 1]}/{words[-1]}")):
            return " ".join(words[: per - 1]) or key, whole
        head, found = split_unit("_".join(words[:per])) if per else ("", None)
        return " ".join((head, *words[per:])), found
    if per and is_currency(code := words[per - 1].upper()) and code not in WORDLIKE_CODES:  # krw_per_usd is in won
        return " ".join((*words[: per - 1], *words[per:])), Scaled(code, _ONE)
    if ends_in(key, "CENT_KEYS"):
        return " ".join(words[:-1]), Scaled(CENTS, _ONE)
    if ends_in(key, "MICRO_KEYS"):
        return " ".join(words[:-1]), Scaled(None, Decimal("1e-6"))
    if found_apart := _for_one(key) or _scaled(words) or _with_attached_unit(words):
        return found_apart
    for size in (2, 1):  # m2 and sq_ft are two words
        is_symbol = (
            len(words) == size and len(key) <= 2 and key.lower() not in listed("PLAIN_UNIT_KEYS")
        )  # a field called "m" or "g" could be anything
        if len(words) >= size and not is_symbol and (found := _unit_at_end(key, size)):
            keeps_word = dimension(found.unit) is None  # 명 also says what is counted
            return key if keeps_word else " ".join(words[:-size]) or key, found
    return key, _unit_inside(words) or ((" " in key and noted_unit(key)) or None)


def _for_one(key: str) -> tuple[str, Scaled] | None:
    """price_eur_kg is in euros, for one kilo, and dose_mg_kg in milligrams."""
    words = key_words(key)
    for size in (size for size in (1, 2) if len(words) > size):
        head, first, rest = words[: -size - 1], words[-size - 1], words[-size:]
        is_money = (code := first.upper()) not in WORDLIKE_CODES and _names_its_currency(key, code)
        own = Scaled(code, _ONE) if is_money else _named(first)
        is_money = is_money or (is_hangul(first) and own is not None and dimension(own.unit) == "money")  # 단가_원kg
        if not is_money and (whole := _named(f"{first}/{''.join(rest)}")):
            return " ".join(head) or key, whole
        measure = _unit_at_end(key, size) if own and (is_money or dimension(own.unit) in _MEASURES) else None
        if own and measure and dimension(measure.unit) in _MEASURES:
            return " ".join((*head, "per", *rest)), own
    return None


def _scaled(words: tuple[str, ...]) -> tuple[str, Scaled] | None:
    """gdp_billions and cost_musd."""
    last, label = "".join(words[-1:]), " ".join(words[:-1])
    if label and last in listed("CAPTION_SCALES") | listed("SCALE_KEYS") and not words[-2].isdigit():
        return label, Scaled(None, _scale_word(last))
    code = last[1:].upper()  # but "bars" are no pesos
    is_money = (
        label and last[0] in "kmb" and last[-1] != "s" and code not in WORDLIKE_CODES and is_recent_currency(code)
    )
    return (label, Scaled(code, _scale_word(last[0]))) if is_money else None


def _with_attached_unit(words: tuple[str, ...]) -> tuple[str, Scaled] | None:
    """약정개월 and 대기분, but not 증가분 or 상품평."""
    last = "".join(words[-1:])
    if last.endswith(tuple(listed("DAY_COUNT_KEYS"))):
        return " ".join(words), Scaled("d", _ONE)
    for ending in listed("ATTACHED_UNITS") if is_hangul(last) else ():
        head = last.removesuffix(ending)
        if head != last and len(head) > 1 and (unit := _named(ending)):
            label = " ".join((*words[:-1], head))
            tags, kind = label_tags(label), dimension(unit.unit)
            is_timed = kind == "duration" and tags & (_TIMED | spellings("TIMED_KEYS"))
            if kind == "months" or is_timed or kind in map(DIMENSIONS.get, tags):
                return label, unit
    return None


def _unit_at_end(key: str, size: int) -> Scaled | None:
    words = key_words(key)
    tail = words[-size:]
    is_symbol = key[-2:-1] in "_ " and key[-1].isupper() and not key.isupper()  # volume_L, but not SIZE_L
    is_symbol = is_symbol or (is_hangul(key) and key[-1].isupper())
    if size == 1 and tail[0] in listed("NOT_KEY_UNITS") and not (is_symbol or _is_unit_here(words)):
        return None
    joined = "".join(tail) if tail[-1] != "s" else ""  # time_s is not in "times"
    if size == 1 == len(tail[0]) and key[-2:-1].isdigit():
        return None  # day7c is a code, and not in °C
    forms = [joined, " ".join(tail), "/".join(tail)] if size > 1 else [tail[0]]
    if size == 1 and len(tail[0]) == _CODE_LENGTH:
        forms.append(tail[0].upper())
    found = next(filter(None, map(unit_named, forms)), None)
    if found and dimension(found[0]) in ("duration", "months") and _is_a_period(words[:-size]):
        return None
    if found and is_currency(found[0]) and not _names_its_currency(key, found[0]):
        return None
    if (
        found
        and found[0] == "pp"
        and label_tags(" ".join(words[:-1])).isdisjoint(_IN_POINTS | spellings("POINT_GAP_KEYS"))
    ):
        return None  # fare_pp is per person
    is_counter = size == 1 < len(words) and is_hangul(tail[0]) and len(tail[0]) == 1  # 정원_명
    return Scaled(*found) if found and (dimension(found[0]) or is_counter) else None


def _names_its_currency(key: str, code: str) -> bool:
    """price_usd and price_DEM do, but votes_dem is not in marks."""
    return is_currency(code) and (code in key or is_recent_currency(code))


def _is_a_period(before: tuple[str, ...]) -> bool:
    """Whether a unit of time after these words is not the value's: sold_in_30_days and tuition_yr, but not p95_ms."""
    if "".join(before[-1:]).isdigit():
        return "".join(before[-2:-1]) != "p"
    return not _PAID_BY_TIME.isdisjoint(label_tags("".join(before[-1:])))


def _unit_inside(words: tuple[str, ...]) -> Scaled | None:
    """pct_change, days_on_market, usd_price; but not price_per_day_avg or last_30_days_sales."""
    for index, word in enumerate(words[:-1]):
        if word in listed("PER_KEYS"):
            break
        if len(word) > 2 and word not in listed("NOT_KEY_UNITS") and not words[index - 1].isdigit():
            found = unit_named(word)
            is_change = "CHANGE" in label_tags(words[-1])  # usd_24h_change may be in percent
            is_priced = any(DIMENSIONS.get(tag) == "money" for tag in label_tags(words[-1]))  # foot_fare is no length
            if found and (kind := dimension(found[0])) and not (is_change if kind == "money" else is_priced):
                return Scaled(*found)
    return None


@lru_cache(maxsize=1 << 12)
def unit_if_timed(key: str) -> str | None:
    """Where the value of exposure_s or excursion_min is a length of time at all, its unit."""
    found = unit_named(key_words(key)[-1]) if len(key_words(key)) > 1 and ends_in(key, "SPAN_KEY_UNITS") else None
    return found[0] if found else None


def _is_unit_here(words: tuple[str, ...]) -> bool:
    """walk_min is in minutes and temp_min is a minimum; depth_in is in inches, and 잔여_일 in days."""
    tags = label_tags(" ".join(words[:-1]))
    if (
        "duration" in tags
        and "PREVIOUS" not in label_tags(" ".join(words))
        and dimension((unit_named(words[-1]) or (None,))[0]) == "months"
    ):
        return True  # 기간_년
    if is_hangul(words[-1]) and "cycle" in tags and dimension((unit_named(words[-1]) or (None,))[0]) == "duration":
        return True  # 배송주기_주
    if words[-1] in listed("SPAN_KEY_UNITS"):
        return len(words) > 1 if is_hangul(words[-1]) else not tags.isdisjoint(_TIMED | spellings("TIMED_KEYS"))
    if words[-1] == "w":
        return not tags.isdisjoint(spellings("WATT_KEYS"))
    if words[-1] == "l":
        return not tags.isdisjoint(spellings("LITRE_KEYS") | {"volume", "capacity", "fuel"})
    return words[-1] in listed("LENGTH_KEY_UNITS") and not _LENGTHS.isdisjoint(tags)
