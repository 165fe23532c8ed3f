"""Finding the declaration for a key: by its name, by a pattern, or, for a hidden field, by any spelling."""

import re
from functools import cached_property, lru_cache

from speakable.contracts.field import Field
from speakable.contracts.scope import Keys

_WORD = re.compile(r"[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*|[^\W_A-Za-z]+|[%㎡]")
_UNIT = re.compile(r"(?<=\S) ?[(\[（][^()\[\]]*+[)\]）]$")
# Endings of the keys that are about a value, which amount* doesn't mean.
_ABOUT = ("_raw", "_display", "_unit", "_basis", "_caveat", "_freshness", "_speakable", "_formula", "_timezone")


class Names:
    def __init__(self, fields: dict[str, Field]) -> None:
        self._fields = fields
        self._longest = max((name.count(".") + 1 for name in fields), default=0)
        patterns = [field for name, field in fields.items() if "*" in name]
        patterns.sort(key=lambda field: (field.speakable, -len(field.name.replace("*", ""))))
        self._patterns = [(_pattern(field.name), field.name.count(".") + 1, field) for field in patterns]
        self._hidden = [field for field in fields.values() if not field.speakable]
        taken = {_spelling(name) for field in fields.values() if field.speakable for name in _all_names(field)}
        self._hidden_spellings = {
            spelling: field
            for field in self._hidden
            for name in _all_names(field)
            if "*" not in name and (spelling := _spelling(name)) and spelling not in taken
        }

    def find(self, keys: Keys) -> Field | None:
        for length in range(min(self._longest, len(keys)), 0, -1):
            if field := self._fields.get(".".join(keys[-length:])):
                return field
        if not keys or not (self._patterns or self._hidden):
            return None
        if field := self._hidden_spellings.get(_spelling(keys[-1])):
            return field
        for pattern, length, field in self._patterns:
            path = ".".join(keys[-length:])
            if field.speakable and field.name.endswith("*") and (path.endswith(_ABOUT) or path == field.unit_from):
                continue
            if pattern.fullmatch(path) or (not field.speakable and pattern.fullmatch(_snake(path))):
                return field.under(path)
        return None

    @cached_property
    def hidden_in_text(self) -> list[str]:
        """A regular expression, to be matched in any case, for each way in which text names a hidden field."""
        names = [name for field in self._hidden for name in (field.name.rpartition(".")[2], *field.labels)]
        spoken = {_spelling(name) for name, field in self._fields.items() if field.speakable}
        names = [name for name in names if _spelling(name) not in spoken]
        names += [field.name for field in self._hidden if "." in field.name]
        return [_in_text(name) for name in dict.fromkeys(names) if words_of(name)]


def words_of(key: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(key)]


def _all_names(field: Field) -> list[str]:
    return [field.name, *field.labels]


def _in_text(name: str) -> str:
    words = [re.escape(word) if word.isascii() else " ?".join(word) for word in words_of(name)]
    # One word is another thing at the end of a longer name: unit_cost, low-cost.
    start = "" if name.startswith("*") else r"(?<![^\W_])" if len(words) > 1 else r"(?<![\w-])"
    return start + r"[ _.-]?".join(words) + (r"\w{0,40}+" if name.endswith("*") else "")


def _snake(key: str) -> str:
    return "_".join(words_of(_UNIT.sub("", key)))


@lru_cache(maxsize=4096)
def _spelling(key: str) -> str:
    """What floor_price, floorPrice and "Floor Price (USD)" share, and a repeated column's floor_price_2."""
    return _snake(re.sub(r"[_.]\d\d?$", "", key)).replace("_", "")


def _pattern(name: str) -> re.Pattern[str]:
    from fnmatch import translate

    return re.compile(translate(re.sub(r"[?\[]", r"[\g<0>]", name)))
