"""The tables of the languages in a text, merged for look-up. Each part is built when it is first needed."""

import re
from collections.abc import Callable
from functools import cache, cached_property
from types import ModuleType
from typing import Any, NamedTuple

from speakable.language import symbols
from speakable.language.locales import table
from speakable.language.openings import Openings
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
        self.tables = cache(self._tables)
        self.words = cache(self._words)
        self.pattern: Callable[[str], re.Pattern[str]] = cache(re.compile)

    def _tables(self, topic: str) -> list[ModuleType]:
        """One topic in each language, the text's own last, so that it wins a merge."""
        return [table(locale, topic) for locale in reversed(self.locales)]

    def _words(self, topic: str, name: str) -> Words[Any]:
        """A table of words (meaning True), or of rows of words by meaning, from every language."""
        merged: dict[str, Any] = {}
        for module in self.tables(topic):
            rows = getattr(module, name)
            merged |= by_word({True: rows} if isinstance(rows, str) else rows)
        return Words(merged)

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
        return Words(merged, unless=self.words("not_numbers", "NOT_UNITS").meanings)

    @cached_property
    def suffixes(self) -> Words[bool]:
        return self.words("not_numbers", "SUFFIXES")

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
    def rough_words(self) -> Words[tuple[int, int]]:
        return self._merged(self.spelling, "ROUGH")

    @cached_property
    def guarded_words(self) -> Words[tuple[tuple[str, str | None, str], str, str]]:
        rows = [row for module in self.spelling for row in module.GUARDED]
        return Words({word: (meaning, lead, rest) for each, lead, rest in rows for word, meaning in each.items()})

    @cached_property
    def clock_words(self) -> Words[int]:
        return Words({w: n for m in self.tables("moments") for w, n in (m.HOUR_WORDS | m.MINUTE_WORDS).items()})

    def clock_opening(self, text: str, start: int) -> bool:
        """Whether a pattern that starts with a word can match here: at an hour or a minute, or inside brackets."""
        return text[start - 1 : start] == "(" or self.clock_words.at(text, start) is not None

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
    def moment_patterns(self) -> dict[bool, list[tuple[str | None, str, str]]]:
        """By whether they start with a digit."""
        tables = self.tables("moments")
        return {
            True: [row for module in tables for row in module.DIGIT_PATTERNS],
            False: [row for module in tables for row in module.WORD_PATTERNS],
        }

    @cached_property
    def openings(self) -> Openings:
        numbers = (self.digit_words, self.counting_words, self.ordinal_words, self.quantity_words, self.rough_words)
        phrases = [word for words in (*numbers, self.guarded_words, self.moment_words) for word in words.meanings]
        articles = [article for module in self.spelling for article in split(module.ARTICLES)]
        for word, scale in self.scales.meanings.items():
            if scale:
                phrases += [word] if scale.mixes_digits else [f"{article} {word}" for article in articles]
        return Openings([*phrases, *self.clock_words.meanings])

    @staticmethod
    def _merged(modules: list[ModuleType], name: str) -> Words[Any]:
        return Words({word: value for module in modules for word, value in getattr(module, name).items()})


@cache
def lexicon(*locales: str) -> Lexicon:
    return Lexicon(locales)
