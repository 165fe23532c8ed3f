"""Dates that several fields make together."""

from functools import cache

from speakable import stored
from speakable.checking.facts.records import Keys, Sheet
from speakable.checking.words.labels import key_words
from speakable.language import locales, table

_PARTS = ("year", "month", "day")


def join_dates(sheet: Sheet) -> None:
    """Put one column in the place of dealYear, dealMonth and dealDay, or of the parts that a contract lists."""
    joins = _by_name(sheet)
    for declared in sheet.source.contract.fields.values() if sheet.source.contract else ():
        for keys in sheet.cells if declared.parts and declared.speakable else ():
            parts = [(*keys[:-1], part) for part in declared.parts]
            if keys == parts[0] and all(part in sheet.cells for part in parts):
                joins = {name: same for name, same in joins.items() if same != parts}
                joins[(*keys[:-1], declared.name.rpartition(".")[2])] = parts
    joined = {
        keys: [stored.joined_moment(row, sheet.source.zone) for row in zip(*map(sheet.cells.get, parts), strict=True)]
        for keys, parts in joins.items()
    }
    for keys, moments in joined.items():
        if any(moments):
            for part in joins[keys]:
                sheet.cells.pop(part, None)
            sheet.cells[keys] = moments


def _by_name(sheet: Sheet) -> dict[Keys, list[Keys]]:
    families: dict[Keys, dict[str, Keys]] = {}
    for keys in sheet.cells:
        words = key_words(keys[-1]) if keys else ()
        if words and (part := _date_parts().get(words[-1])):
            families.setdefault((*keys[:-1], "_".join([*words[:-1], "date"])), {})[part] = keys
    return {keys: [parts[part] for part in _PARTS] for keys, parts in families.items() if len(parts) == len(_PARTS)}


@cache
def _date_parts() -> dict[str, str]:
    return {word: part for locale in locales() for word, part in table(locale, "vocabulary").DATE_PARTS.items()}
