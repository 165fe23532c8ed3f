"""The tables of the languages in a text, merged for look-up. Each part is built when it is first needed."""

import re
from functools import cache, cached_property
from types import ModuleType
from typing import Any, NamedTuple

from speakable.language import symbols
from speakable.language.locales import table
from speakable.language.words import Words, by_word, split


class Unit(NamedTuple):
    code: str
    also: str | None = None  # a second meaning: pounds
    joined_only: bool = False  # "6.1in", but not "6 in May"


class Scale(NamedTuple):
    power: int
    large: bool  # closes a group: 만, thousand
    mixes_digits: bool


class Lexicon:
    """The first locale is the text's own. From the others it borrows all but what would be misread in names."""

    def __init__(self, locales: tuple[str, ...]) -> None:
        self.locales = locales
        self._tables: dict[str, list[ModuleType]] = {}
        self._words: dict[tuple[str, str], Words[Any]] = {}
        self._patterns: dict[str, re.Pattern[str]] = {}

    def tables(self, topic: str) -> list[ModuleType]:
        """One topic in each language, the text's own last, so that it wins a merge."""
        if topic not in self._tables:
            self._tables[topic] = [table(locale, topic) for locale in reversed(self.locales)]
        return self._tables[topic]

    def words(self, topic: str, name: str) -> Words[Any]:
        """A table of words (meaning True), or of rows of words by meaning, from every language."""
        found = self._words.get((topic, name))
        if found is None:
            merged: dict[str, Any] = {}
            for module in self.tables(topic):
                rows = getattr(module, name)
                merged |= by_word({True: rows} if isinstance(rows, str) else rows)
            found = self._words[topic, name] = Words(merged)
        return found

    def pattern(self, source: str) -> re.Pattern[str]:
        """A table's pattern, compiled once."""
        return self._patterns.get(source) or self._patterns.setdefault(source, re.compile(source))

    def ends_word(self, text: str, end: int) -> bool:
        """Whether a word may end here: nothing but a particle follows."""
        following = text[end : end + 1]
        return following < "ɐ" or not following.isalpha() or bool(self.words("numerals", "PARTICLES").at(text, end))

    @cached_property
    def units(self) -> Words[Unit]:
        merged = {word: Unit(code) for word, code in by_word(symbols.UNITS).items()}
        merged |= {word: Unit(code) for word, code in self.currency_signs.meanings.items()}
        merged |= {code.lower(): Unit(code) for code in symbols.CURRENCIES if code not in symbols.WORDLIKE_CODES}
        for module in self.tables("units"):
            names = {counter: counter for counter in split(module.COUNTERS)}
            for word, code in by_word(module.NAMES).items():
                names[word.replace("(s)", "")] = names[word.replace("(s)", "s")] = code
            left_out = split(module.NOT_BORROWED) if module is not table(self.locales[0], "units") else []
            joined = split(module.JOINED_ONLY)
            merged |= {w: Unit(c, module.ALSO.get(w), w in joined) for w, c in names.items() if w not in left_out}
        return Words(merged)

    @cached_property
    def names(self) -> re.Pattern[str]:
        return re.compile("|".join(name for module in self.tables("not_numbers") for name in module.NAMES))

    @cached_property
    def currency_signs(self) -> Words[str]:
        return Words(by_word(symbols.CURRENCIES))

    @cached_property
    def signs(self) -> Words[int]:
        return Words(by_word(symbols.SIGNS) | dict(self.words("numerals", "SIGNS").meanings))

    @cached_property
    def leads(self) -> Words[dict[str | None, str]]:
        return Words({word: codes for module in self.tables("units") for word, codes in module.LEADS.items()})

    @cached_property
    def scales(self) -> Words[Scale | None]:
        merged: dict[str, Scale | None] = dict.fromkeys(self.words("not_numbers", "NOT_SCALES").meanings)
        for module in self.tables("numerals"):
            for large, powers in ((False, module.SMALL_SCALES), (True, module.LARGE_SCALES)):
                merged |= {word: Scale(power, large, module.MIXES_DIGITS) for word, power in powers.items()}
        return Words(merged)

    @cached_property
    def scale_letters(self) -> Words[int]:
        return self._merged(self.tables("numerals"), "SCALE_LETTERS")

    @cached_property
    def spelling(self) -> list[ModuleType]:
        """The languages whose number words are read. A Latin word in a text of another script is a name."""
        own = table(self.locales[0], "numerals")
        return [module for module in self.tables("numerals") if module is own or module.NEEDS_UNIT]

    @cached_property
    def digit_words(self) -> Words[int]:
        return self._merged(self.spelling, "DIGIT_WORDS")

    @cached_property
    def counting_words(self) -> Words[int]:
        return self._merged(self.spelling, "COUNTING_WORDS")

    @cached_property
    def ordinal_words(self) -> Words[int]:
        return self._merged(self.spelling, "ORDINAL_WORDS")

    @cached_property
    def quantity_words(self) -> Words[tuple[str, str | None, str]]:
        return self._merged(self.spelling, "QUANTITIES")

    @cached_property
    def moment_words(self) -> Words[dict[str, Any] | None]:
        merged: dict[str, dict[str, Any] | None] = dict.fromkeys(self.words("moments", "FALSE_FRIENDS").meanings)
        for module in self.tables("moments"):
            for part, rows in module.WORDS.items():
                merged |= {word: {part: value} for word, value in by_word(rows).items()}
            merged |= module.COMPOUNDS
        return Words(merged)

    @cached_property
    def moment_gate(self) -> re.Pattern[str]:
        return re.compile("|".join(module.GATE for module in self.tables("moments")))

    @cached_property
    def moment_patterns(self) -> dict[bool, list[tuple[str | None, str]]]:
        """By whether they start with a digit."""
        rows = [row for module in self.tables("moments") for row in module.PATTERNS]
        return {
            digit: [row for row in rows if ("_word>" in row[1] or "_letter>" in row[1]) != digit]
            for digit in (True, False)
        }

    @cached_property
    def number_openings(self) -> frozenset[str]:
        tables = (self.digit_words, self.counting_words, self.ordinal_words, self.quantity_words)
        scales = [word for word, scale in self.scales.meanings.items() if scale and scale.mixes_digits]
        articles = [word for module in self.spelling for word in split(module.ARTICLES)]
        return _openings([*scales, *articles, *(word for words in tables for word in words.meanings)])

    @cached_property
    def moment_openings(self) -> frozenset[str]:
        hours = [word for module in self.tables("moments") for word in module.HOUR_WORDS]
        return _openings([*hours, *self.moment_words.meanings])

    @staticmethod
    def _merged(modules: list[ModuleType], name: str) -> Words[Any]:
        return Words({word: value for module in modules for word, value in getattr(module, name).items()})


def _openings(phrases: list[str]) -> frozenset[str]:
    """How these phrases begin: with a whole Latin word, or with a first letter where words run together."""
    return frozenset(
        phrase.replace("-", " ").partition(" ")[0] if phrase.isascii() else phrase[0] for phrase in phrases
    )


@cache
def lexicon(*locales: str) -> Lexicon:
    return Lexicon(locales)
