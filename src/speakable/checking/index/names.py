"""Finding the records that an answer names: in full, shortened, or with particles attached."""

import re
from functools import lru_cache
from itertools import islice

from speakable.checking.index.hits import Hit, Run, hit_of
from speakable.checking.index.name_index import LONGEST, NameIndex
from speakable.checking.text.tokens import Token
from speakable.checking.words import is_hangul, listed, stems

__all__ = ["Hit", "Names"]

_JOINERS = frozenset("-&'’.()/#_·:+")
_SAMPLE = 20  # names that are tried as the pattern of a missing one


class Names(NameIndex):
    """The names of the data, and the search for them in a sentence."""

    def find(self, tokens: list[Token], text: str) -> list[Hit]:
        hits: list[Hit] = []
        known, free = self.by_word.keys(), 0
        for index, token in enumerate(tokens if known else ()):
            if index < free or not token.is_word:
                continue
            if known.isdisjoint(_forms(token.text)) and not token.text[0].isdigit():
                continue
            if hit := self._hit_at(tokens, index, text, after_name=bool(hits) and index == free):
                hits.append(hit)
                free = hit.last + 1
        return hits

    def _hit_at(self, tokens: list[Token], first: int, text: str, after_name: bool) -> Hit | None:
        """The longest run of tokens from `first` that names something."""
        runs = self._runs(tokens, first)
        if runs and (sibling := self._missing_sibling(tokens, runs[-1])):
            return sibling
        for run in reversed(runs):
            if hit := hit_of(run, self, tokens, text, after_name):
                return hit
        return None

    def _runs(self, tokens: list[Token], first: int) -> list[Run]:
        """Each run from `first` whose words stand together in some name, shortest first."""
        runs: list[Run] = []
        run = Run(first, first, (), None)
        for index, token in enumerate(tokens[first : first + 2 * LONGEST], first):  # a joiner may follow each word
            if not token.is_word and token.text in _JOINERS:
                continue
            longer = self._extended(run, token.text, index) if token.is_word else None
            if longer is None:
                break
            runs.append(run := longer)
            if run.said[-1] != token.text and is_hangul(token.text):
                break  # a particle ends the name
        return runs

    def _extended(self, run: Run, word: str, index: int) -> Run | None:
        for form in _forms(word):
            said = (*run.said, form)
            if left := self.narrowed(run.left, said):
                return Run(run.first, index, said, left)
        opens_with_number = not run.said and word[0].isdigit()  # which is indexed only with the word after it
        return Run(run.first, index, (word,), None) if opens_with_number else None

    def _missing_sibling(self, tokens: list[Token], run: Run) -> Hit | None:
        """A name like the data's in all but its number, such as 래미안3차 or INV-9999. It names no record."""
        if not run.left or run.said[-1][0].isdigit():
            return None
        last, stem = run.last, "".join(run.said)
        rest = [token for token in tokens[last + 1 : last + 4] if token.text != "-"]
        if not rest or not rest[0].text.isdigit() or stem in self.by_spelling:
            return None
        number, after = rest[0], rest[1] if len(rest) > 1 and rest[1].start == rest[0].end else None
        gap = number.start - tokens[last].end
        attached = gap == 0 or (gap == 1 and tokens[last + 1].text == "-")
        for index in islice(run.left, _SAMPLE):
            found = re.fullmatch(rf"{re.escape(stem)}\d+(\D*)", self.names[index].spelling)
            if found and found[1] and after and after.text.startswith(found[1]):
                return Hit(run.first, tokens.index(after, last), [], number.end + len(found[1]), False)
            if found and not found[1] and attached:
                return Hit(run.first, tokens.index(number, last), [], number.end, False)
        return None


@lru_cache(maxsize=1 << 15)
def _forms(word: str) -> tuple[str, ...]:
    """A word's stems, and those with no common noun at the end: 한빛마을아파트, where the data has 한빛마을."""
    forms = stems(word)
    if not is_hangul(word):
        return forms
    stem = forms[-1]
    return (*forms, *(stem[:cut] for cut in range(len(stem) - 2, 1, -1) if stem[cut:] in listed("COMMON")))
