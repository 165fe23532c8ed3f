"""One sentence of a conversation, with all that points at records in it."""

from datetime import datetime
from functools import cached_property

from speakable.checking.facts.fields import Field
from speakable.checking.facts.index import Index
from speakable.checking.facts.names import Hit
from speakable.checking.focus import pointers
from speakable.checking.focus.ladders import from_ladders, ladders
from speakable.checking.focus.pointers import Pointer
from speakable.checking.text.sentence import Sentence, mentions_in
from speakable.checking.text.tokens import Token, tokenize
from speakable.checking.words.labels import label_tags
from speakable.checking.words.tables import listed
from speakable.checking.words.tags import is_everyday, stems
from speakable.language import read
from speakable.language.ko.letters import is_hangul
from speakable.values.mention import Mention
from speakable.values.units import dimension

_OPERATING = frozenset({"GAP", "UP", "DOWN", "MAX", "MIN", "EXTREME", "MEAN", "SHARE", "PER", "PRODUCT", "PREVIOUS"})
_MASK = "\ue000"


class Statement:
    def __init__(self, text: str, locale: str, index: Index, now: datetime | None) -> None:
        tokens = tokenize(text)
        hits = index.names.find(tokens, text)
        self.sentence = sentence = Sentence(text, locale, tokens, _outside_names(text, locale, hits))
        tokens = sentence.tokens
        self.fields: set[Field] = set()  # for which it gives a value
        self.pointers: list[Pointer] = []
        for hit in hits:
            pointer = pointers.from_name(hit, tokens, index)
            if pointer and not (pointer.first == pointer.last and tokens[pointer.first].mention):
                self.pointers.append(pointer)
                _lend_keys(hit, tokens[pointer.last])
                if hit.share == 1 and hit.is_proper and (hit.words > 1 or is_hangul(tokens[pointer.first].text)):
                    for token in tokens[pointer.first : pointer.last + 1]:
                        token.tags -= _OPERATING  # the 차 of 달빛2차 is no gap, and Best Buy no extreme
        if index.lists_currencies:
            self.pointers += pointers.from_currencies(sentence, index)
        for token in tokens if sentence.grammar.MARKER_FOLLOWS else ():
            if token.is_word and token.roots and (word := index.key_aliases.of(token.text)):
                token.tags |= {"=" + word}
        _deny(sentence, index)
        self.unknown = _unknown_names(sentence, self.pointers, index)
        self._point_by_numbers(index, now)
        self.pointers += pointers.from_places(sentence, index)
        if index.moments:
            self.pointers += pointers.from_weekends(sentence, index)
        if index.flags:
            self.pointers += pointers.from_flags(sentence, index)

    @cached_property
    def left_open(self) -> list[Pointer]:
        """Its pointers as later lines feel them. After "Ridge and Summit are in stock", "it" may be either."""
        found: list[Pointer] = []
        tokens = self.sentence.tokens
        first_of: dict[object, int] = {}
        for pointer in self.pointers:
            is_sure = pointer.kind in ("name", "time") and pointer.quality >= 0.8 and pointer.records
            place = len(found)
            if is_sure and not tokens[pointer.first].compared:
                place = first_of.setdefault(pointer.channel, place)
            if place < len(found) and found[place].records.isdisjoint(pointer.records):
                found[place] = pointers.either(found[place], pointer)
            else:
                found.append(pointer)
        return found

    def _point_by_numbers(self, index: Index, now: datetime | None) -> None:
        sentence, previous = self.sentence, None
        ends = ladders(index) if sentence.numbered else []
        for place, token in enumerate(sentence.tokens):
            mention = token.mention
            is_apart = token.is_word and token.text[0].isdigit() and not _is_joined(sentence, token)
            if (is_apart or token.is_quantity) and (named := pointers.from_id(sentence, place, index)):
                self.pointers.append(named)
            if mention is None:
                continue
            if token.is_quantity:
                self.pointers += from_ladders(mention, place, ends)
                if place and not sentence.tokens[place - 1].roots.isdisjoint(index.in_keys.get(mention.value, ())):
                    _take_as_a_word(token, sentence)
            if named := pointers.from_year(sentence, place, index, now):
                self.pointers.append(named)
            dated = pointers.from_moment(sentence, place, index, now) if index.moments else None
            if dated:
                self.pointers.append(dated)
                if previous and _ends_a_period(sentence, previous.last, place):
                    self.pointers.append(pointers.from_period(previous, dated))
            previous = dated


def _deny(sentence: Sentence, index: Index) -> None:
    """Where the data has `patched`, "unpatched" is a word for that field, and denies it."""
    prefixes = sentence.grammar.NEGATING
    for token in sentence.tokens:
        if token.text.startswith(prefixes) and token.roots and index.by_tag.keys().isdisjoint(token.roots):
            rest = token.text.removeprefix(next(filter(token.text.startswith, prefixes)))
            if (
                named := {"=" + stem for stem in stems(rest) if len(stem) > 1 + 2 * stem.isascii()}
                & index.by_tag.keys()
            ):
                token.tags |= named | {"NOT"}


def _take_as_a_word(number: Token, sentence: Sentence) -> None:
    """ "By week 8, ..." names week_8, and the words of its clause are not spent on it."""
    number.tags |= number.roots
    if not any(each.is_quantity and each.clause == number.clause and each is not number for each in sentence.tokens):
        sentence.numbered.discard(number.clause)


def _is_joined(sentence: Sentence, token: Token) -> bool:
    """As in A380. What follows a number in Korean only says what kind of name it is: 712호."""
    after = sentence.text[token.end : token.end + 1]
    return sentence.text[token.start - 1 : token.start].isalpha() or (after.isalpha() and not is_hangul(after))


def _ends_a_period(sentence: Sentence, start: int, end: int) -> bool:
    mention, between = sentence.tokens[end].mention, sentence.tokens[start + 1 : end]
    is_linked = mention is not None and mention.link in ("range", "dash")
    return is_linked or (0 < len(between) < 3 and any("THROUGH" in token.tags for token in between))


def _outside_names(text: str, locale: str, hits: list[Hit]) -> list[Mention]:
    """The mentions that are no part of a name. A measure in a description still is one: "up to 8 GB"."""
    mentions = mentions_in(text, locale)
    masked = text
    for hit in hits if mentions else ():
        inside = [mention for mention in mentions if mention.start < hit.end and hit.start < mention.end]
        is_name = hit.is_unknown or (hit.share == 1 and any(name.role in ("name", "id") for name in hit.names))
        if inside and hit.words > 1 - hit.is_unknown:
            is_whole = all(hit.start <= mention.start and mention.end <= hit.end for mention in inside)
            is_measure = any(mention.when or dimension(mention.unit) or mention.scaled for mention in inside)
            is_only_a_number = inside[0].start <= hit.start and hit.end <= inside[0].end
            is_in_a_name = is_whole and not is_measure and not is_only_a_number and _is_a_title(hit, text)
            if (is_name and not (is_only_a_number and is_measure)) or is_in_a_name:
                masked = masked[: hit.start] + _MASK * (hit.end - hit.start) + masked[hit.end :]
    return mentions if masked is text else read(masked, locale)


def _is_a_title(hit: Hit, text: str) -> bool:
    """As "Terminal 2" is. The "340 seats" of a description is a claim, and may be another record's."""
    is_capitalised = any(map(str.isupper, text[max(hit.start, 1) : hit.end]))
    return is_capitalised or any(name.role in ("name", "id") for name in hit.names)


def _lend_keys(hit: Hit, token: Token) -> None:
    """Where the Otters are `host.name`, their name is a word for `host_points`."""
    holders = {name.channel[1][-2] for name in hit.names if len(name.channel[1]) > 1}
    is_a_name = all(name.role == "name" or not name.channel[0].parent for name in hit.names)
    if len(holders) == 1 and hit.is_proper and is_a_name:
        token.tags |= {tag for tag in label_tags(holders.pop()) if tag[0] == "="}


def _has_a_code(word: str, index: Index) -> bool:
    """Colorado may be the CO of the data."""
    return any(
        str(name.value) == (word[0] + letter).upper()
        for letter in word[1:]
        for name in index.names.called(word[0] + letter)
    )


def _unknown_names(sentence: Sentence, known: list[Pointer], index: Index) -> list[int]:
    """The tokens that are written as names, and that the data doesn't have."""
    found = []
    for place, token in enumerate(sentence.tokens):
        if not token.is_word or not token.roots or len(token.text) < 3 or token.text[0].isdigit():
            continue
        is_marked = (
            "TOPIC" in token.tags and "VERB" not in token.tags
            if is_hangul(token.text)
            else sentence.text[token.start].isupper()
        )
        is_new = is_marked and not is_everyday(token.text) and index.by_tag.keys().isdisjoint(token.tags)
        is_new = is_new and listed("PLAIN_WORDS").isdisjoint(stems(token.text))
        if (
            is_new
            and not _has_a_code(token.text, index)
            and not any(pointer.first - 1 <= place <= pointer.last + 1 for pointer in known)
        ):
            found.append(place)
    return found
