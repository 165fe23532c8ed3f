"""What a field's name says about it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from speakable.checking.facts.records import ARGUMENTS, ITEM, KEY, Keys
from speakable.checking.text.units import Scaled, split_unit
from speakable.checking.words.labels import Label, ends_in, key_words, label_parts
from speakable.checking.words.tables import NO_TAGS, Tags, listed, month_spellings, spellings
from speakable.checking.words.tags import is_known
from speakable.contracts.scope import stem
from speakable.language import locale_of, scale_marked
from speakable.language.concepts import DIMENSIONS, GENERIC, PERIODS, QUALIFIERS, TIMES, VERSIONS
from speakable.language.ko.letters import is_hangul
from speakable.values.units import dimension

Role = Literal["name", "id", "paging", "unit", "zone", "value"]
Part = tuple[tuple[str, float], ...]  # the tags by which one word of a name is met, and how well by each

_CHARGED_BY = frozenset({"room", *TIMES}) - {"yearly"}  # a day_rate is an amount, and an annual_rate is not
_BY_PERIOD = frozenset("=" + period for period in PERIODS.values())


class Key(NamedTuple):
    role: Role
    label: Label  # without the words that name the unit
    unit: Scaled | None
    hint: str | None  # the dimension that the name suggests
    tags: Tags


class Wording(NamedTuple):
    """The words for a field."""

    labels: tuple[tuple[Part, ...], ...]  # its own name, then what else people call it
    outer: tuple[Part, ...]  # the keys around it, which help to find it and need not be said
    tags: Tags  # of its labels
    all_tags: Tags
    qualifiers: Tags  # those that make it a variant of a plainer field: the "previous" of a previous close
    versions: Tags  # those of its name, or of the key around it, that make it no present, actual value
    core: frozenset[Tags]  # the parts of its name that its other versions have too
    hint: str | None
    year: int  # that its name has, or 0
    month: int  # likewise
    family: Tags  # its tags without its numbers, which the columns of a table's years share
    plain_in: str | None  # the language in which its name is words, and no code such as dpr3

    @property
    def is_translated(self) -> bool:
        """Whether an answer in any language can name it: some part of its name is a concept, and no general one."""
        return any(tag[0].islower() and tag not in GENERIC for tag in self.tags)

    @property
    def per(self) -> Tags:
        """What it is for one of: the seat of price_per_seat."""
        parts = [frozenset(tag for tag, _ in part) for part in self.labels[0]]
        nouns = (noun for word, noun in pairwise(parts) if "PER" in word)
        return frozenset(tag for noun in nouns for tag in noun if not tag.isupper() and tag not in GENERIC)

    @property
    def quoted_per(self) -> int:
        """The 100 of price_per_100g."""
        return next((base for base in (100, 1000) if {"PER", f"#{base}"} <= self.tags), 1)


@lru_cache(maxsize=1 << 13)
def describe(key: str) -> Key:
    if key in (KEY, ITEM, ARGUMENTS):
        return Key("name" if key == KEY else "value", (), None, None, NO_TAGS)
    label, unit = split_unit(key)
    parts = label_parts(label)
    hint = _hint(parts)
    if unit and unit.unit == "ratio":  # a P/E ratio is no share of a whole
        unit, parts, hint = None, label_parts(key), hint if hint == "rate" else None
    if unit and unit.scale == 1 and dimension(unit.unit) == "money":
        unit = Scaled(unit.unit, scale_marked(key, surely=True) or unit.scale)
    return Key("value" if unit and unit.unit else _role(key), parts, unit, hint, NO_TAGS.union(*parts))


@lru_cache(maxsize=1 << 13)
def wording_of(tool: str, path: Keys, labels: tuple[str, ...] = (), notes: str = "") -> Wording:
    """`labels` are a contract's, and `notes` its basis or counter, or the title over a bare "value"."""
    *around, name = [key for key in (tool, *path) if key not in (ITEM, ARGUMENTS)] or [""]
    key, holder = describe(stem(name)), describe(around[-1] if around else "")
    label, outer = key.label, tuple(part for each in around[-3:] for part in describe(each).label)
    if all(map(_says_nothing, label)) and holder.label:  # wind.value is the wind
        label, outer = holder.label + label, outer[: -len(holder.label)]
    own = [label, *map(label_parts, labels), *_short_forms(name)]
    outer = tuple(dict.fromkeys(part for part in outer + label_parts(notes) if "value" not in part))
    tags = NO_TAGS.union(*(part for each in own for part in each))
    # prices.economy is money, wind.value and wind.max are speeds, and orders.net is no count.
    is_its_measure = holder.hint != "count" and not any(tag[0].islower() for tag in key.tags)
    hint = key.hint or (holder.hint if label is not key.label or holder.hint == "money" or is_its_measure else None)
    if holder.hint == "money" and "stock" in key.tags:  # balances.available is no count
        hint = "money"
    month = next((month for month, names in month_spellings().items() if not names.isdisjoint(key.tags)), 0)
    periods = frozenset(tag for part in label for tag in part if tag[0] == "#") | (
        key.tags & month_spellings().get(month, NO_TAGS)
    )
    qualifiers = periods.union(*(part & QUALIFIERS for part in label))
    family = NO_TAGS.union(*label) - periods
    is_plain = bool(label) and all(_is_a_word(word) for word in key_words(name) if len(word) > 3 or is_hangul(word))
    plain_in = (
        locale_of(name) if is_plain and any(len(word) > 3 or is_hangul(word) for word in key_words(name)) else None
    )
    graded = tuple(map(_graded, own)), _graded(outer)
    versions = VERSIONS & (key.tags | holder.tags if len(around) > bool(tool) else key.tags)
    core = frozenset(part for part in label if part.isdisjoint(VERSIONS | spellings("NEW_KEYS") | {"NEW", "NOW"}))
    year = year_among(tags)
    return Wording(*graded, tags, tags.union(*outer), qualifiers, versions, core, hint, year, month, family, plain_in)


def _is_a_word(word: str) -> bool:
    return is_hangul(word) or is_known(word)


def year_among(tags: Iterable[str]) -> int:
    return max(
        (
            int(tag[1:])
            for tag in tags
            if len(tag) == len("#2020") and tag[:3] in ("#19", "#20") and tag[1:].isdecimal()
        ),
        default=0,
    )


def _graded(label: Label) -> tuple[Part, ...]:
    """The same spelling is the best evidence, and a concept that nearly any field answers to the least."""
    return tuple(
        tuple(sorted((tag, 1.0 if tag[0] in "=#" else 0.6 if tag in GENERIC else 0.9) for tag in part))
        for part in label
    )


def _says_nothing(part: Tags) -> bool:
    """The word "value" or "amount", or a single letter."""
    return not part.isdisjoint(spellings("PAYMENT_KEYS") | {"value"}) or all(len(tag) <= len("=x") for tag in part)


def _short_forms(name: str) -> list[Label]:
    """field_goals answers to FG, and stand_by to standby."""
    words = [word for word in key_words(name) if word.isascii() and word.isalpha()]
    initials = "".join(word[0] for word in words)
    forms = [initials[:size] for size in range(2, len(words) + 1)] + (["".join(words)] if len(words) == 2 else [])
    return [(frozenset("=" + form for form in forms),)] if forms else []


def _hint(parts: Label) -> str | None:
    """The dimension of the last word that has one. A price_change may be in any."""
    per = next((place for place, part in enumerate(parts) if place and "PER" in part), len(parts))
    if len(parts) > 1 and not parts[-1].isdisjoint(_BY_PERIOD) and _hint(parts[:-1]) == "count":
        return None  # child_seat_daily is a price, and visitors_daily a count
    is_for_one = (
        per < len(parts)
        and parts[-1].isdisjoint(spellings("PER_HEAD_KEYS") | {"people"})
        and not any(tag[0] == "#" for each in parts[per:] for tag in each)
    )  # rate_per_kwh, but not rate_per_1000
    for part in reversed(parts[:per]):  # fare_per_person is no count of people
        if part & spellings("RATE_KEYS") and (is_for_one or any(not each.isdisjoint(_CHARGED_BY) for each in parts)):
            return "money"
        if not part.isdisjoint(spellings("VAGUE_KEYS")):
            continue
        if (measures := part & DIMENSIONS.keys()) and "PREVIOUS" not in part:  # "last year" is no duration
            return DIMENSIONS[min(measures)]
        if "CHANGE" in part:
            break
    return None


def _role(key: str) -> Role:
    words = key_words(key)
    if not words or not listed("PER_KEYS").isdisjoint(words[1:-1]):  # cost_per_token is no token
        return "paging" if words and words[-1] in listed("PAGING_KEYS") else "value"
    if "".join(words) in listed("PAGING_KEYS"):
        return "paging"
    if words[-1] in listed("ZONE_KEYS") and (words[-1] != "zone" or "time" in words):
        return "zone"
    if _names_a_unit(words):
        return "unit"
    if "".join(words[-2:]) in listed("ID_KEYS"):  # card_last4
        return "id"
    if _is_kind_of(words[-1], "ID_KEYS") or (len(words) > 1 and key.count(" ") < 2 and ends_in(key, "NUMBER_KEYS")):
        return "id"
    return "name" if _is_kind_of(words[-1], "NAME_KEYS") else "value"


def _names_a_unit(words: Keys) -> bool:
    """price_unit, currencyCode, unit_name."""
    units = listed("UNIT_KEYS")
    return words[-1] in units or "".join(words) in units or (words[0] in units and words[-1] in listed("NAME_KEYS"))


def _is_kind_of(word: str, name: str) -> bool:
    """Whether a word is in a list, or is a Korean compound that ends in one of it: 주문번호."""
    return word.endswith(tuple(listed(name))) if is_hangul(word) else word in listed(name)
