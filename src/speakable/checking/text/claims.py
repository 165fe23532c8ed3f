"""A number in its sentence, with the words that bear on it."""

import re
from collections.abc import Container, Iterable
from dataclasses import replace
from itertools import pairwise, takewhile
from operator import itemgetter

from speakable.checking.lazy import cached_property
from speakable.checking.text.nearness import name_weights, noun_after, word_weights
from speakable.checking.text.odds import as_odds
from speakable.checking.text.sentence import Sentence
from speakable.checking.text.tokens import DIRECTIONS, Token
from speakable.checking.text.units import Scaled, currencies_of, split_unit, unit_in_brackets
from speakable.checking.words.tags import stems
from speakable.language import unit_named
from speakable.values.mention import BOUNDS, Hedge, Mention
from speakable.values.rounding import WIDE
from speakable.values.units import dimension

Weighed = list[tuple[float, Token]]

NEAR = 0.6  # the least weight of a word that is said of a number, and not just around it

_KEY = re.compile(r"""([^\W\d]\w*)["']?[ \t]*[:=][ \t]*["']?$""")  # total_usd: 12.5
_LONGEST_KEY = 60
_BESIDE = 0.9  # the weight of a word that stands right by the number
_SAYS_PAST = 0.3
_ELLIPSIS = 6  # tokens back to the number whose unit is left out
_LARGEST_ODDS = 100
_EXACT = 6  # digits
_OPENING, _CLOSING = ("open", "=open", "start"), ("close", "end")
_VERBS = ("COPULA", "PREDICATE")
_DENIED: dict[str, Hedge] = {"over": "at_most", "under": "at_least"}
_COMPARED = 0.5  # what is left of a word's weight on the other side of a "than"


class Claim:
    """`around` are the words outside its sentence, `unit` is its column's, and `noted` is a note's."""

    def __init__(
        self, sentence: Sentence, index: int, around: Weighed, unit: Scaled | None = None, noted: Scaled | None = None
    ) -> None:
        self.sentence, self.index, self._around = sentence, index, around
        self.token = token = sentence.tokens[index]
        assert token.mention is not None
        of_key = self._unit_of_key()
        self.has_key = of_key is not None and of_key.unit is not None  # total_usd: 12.5
        self.mention = _in_unit(token.mention, unit or of_key or noted, is_loose=unit is None and noted is not None)
        if noted and not (unit or of_key or sentence.is_row) and self.mention is not token.mention:
            # In prose, a note is about some of the numbers only.
            self.mention = replace(token.mention, other=token.mention.other or replace(self.mention, other=None))
        if self.mention.hedge in BOUNDS and (
            not self.mention.other or self.mention.other.when
        ):  # "an average over 36 games", "it gets up to 53°"
            if self._is_of_none():
                self.mention = replace(self.mention, hedge=_DENIED.get(self.mention.hedge or "", self.mention.hedge))
            is_peak = self.mention.hedge == "at_most" and not sentence.grammar.MARKER_FOLLOWS
            step = self.mention.step.scaleb(0 if is_peak else -_EXACT)  # "under £16" is no rounding of £16.40
            self.mention = replace(self.mention, other=replace(self.mention, hedge=None, step=step))
        if self.mention.other and self.mention.other.unit == "s" and self._is_no_hour():
            self.mention = replace(self.mention.other, text=self.mention.text, hedge=self.mention.hedge)
        if left_out := self._unit_left_out():
            self.mention = replace(self.mention, other=replace(self.mention, unit=left_out))
        if self.mention.step == 1 and self.mention.value <= _LARGEST_ODDS and (odds := as_odds(sentence, index)):
            self.mention = replace(self.mention, other=odds)
        if self._is_a_round_equivalent():
            self.mention = replace(self.mention, hedge="about")
        self.kind = "moment" if self.mention.when else dimension(self.mention.unit)
        # In Korean, "19억" is money unless a counter follows it.
        self.is_bare_amount = (
            bool(sentence.grammar.IMPLIED_CURRENCY)
            and not self.mention.unit
            and self.mention.text[-1].isalpha()
            and abs(self.mention.value) >= 1000
            and not any(each.when for each in self.mentions)  # 2014년
        )
        self.size = abs(float(self.mention.value))
        self.slot: object = None  # the same for the numbers of one column, or with one label in a list's items

    def settle_unit(self, stored: Container[str | None]) -> None:
        """Of the units that it may be in (파운드: lb or GBP; $: USD or CAD), take the one that the data is in."""
        own, other = self.mention, self.mention.other
        if local := next((code for code in currencies_of(own) if code in stored), None):
            other = replace(own, unit=local, other=None)
            self.mention = replace(own, other=other)
        is_stored = other is not None and other.unit in stored and own.unit not in stored
        if other and other.unit and other.unit != own.unit and (is_stored or self._is_of_its_subject(other.unit)):
            self.mention, self.kind = replace(other, other=replace(own, other=None)), dimension(other.unit)

    @property
    def mentions(self) -> Iterable[Mention]:
        """How it was read, and how else it can be: "15일" is a span or a day."""
        return (self.mention, self.mention.other) if self.mention.other else (self.mention,)

    @cached_property
    def weighed(self) -> Weighed:
        """Each token with its weight as a word for this number, lightest first."""
        compared = self.token.compared
        pairs = zip(word_weights(self.sentence, self.index), self.sentence.tokens, strict=True)
        own = [
            (weight if not t.compared or compared else weight * _COMPARED, t)
            for weight, t in pairs
            if t.tags or t.roots
        ]
        return sorted(own + self._around, key=itemgetter(0))

    @cached_property
    def words(self) -> dict[str, float]:
        """The weight of each tag."""
        own = self.token
        words = {tag: weight for weight, token in self.weighed if token is not own for tag in token.tags}
        words.update((tag, 1.0) for tag in own.tags if tag[0] != "#" and own.is_quantity)
        if self.mention.when and self.link in ("range", "dash"):  # 18:00-19:00
            words["end" if self.mention.link else "start"] = 1.0
        if self.mention.when and "open" in words and (lead := self.beside(-1)) and "UNTIL" in lead.tags:
            # "Open until 9" is when it closes.
            words = {tag: weight for tag, weight in words.items() if tag not in _OPENING} | dict.fromkeys(_CLOSING, 1.0)
        return words

    @cached_property
    def roots(self) -> dict[str, float]:
        return {root: weight for weight, token in self.weighed if token is not self.token for root in token.roots}

    @cached_property
    def name_weights(self) -> list[float]:
        return name_weights(self.sentence, self.index)

    @cached_property
    def names(self) -> dict[str, float]:
        """The weight of each tag as a name, which holds until another is said."""
        pairs = zip(self.name_weights, self.sentence.tokens, strict=True)
        own = [(weight * (1 if t.compared == self.token.compared else _COMPARED), t) for weight, t in pairs]
        weighed = sorted(own + self._around, key=itemgetter(0))
        return {tag: weight for weight, token in weighed if token is not self.token for tag in token.tags}

    @cached_property
    def digits(self) -> int:
        """How many digits it has that are not zeros at its ends."""
        return len(str(self.mention.value).partition("E")[0].replace(".", "").strip("-0")) or 1

    @cached_property
    def direction(self) -> int:
        """1 where its sign or its words say a rise, -1 a fall, and else 0."""
        if self.mention.signed or self.mention.value < 0:
            return -1 if self.mention.value < 0 else 1
        if self.weight("NEED") >= NEAR:  # who needs 5 more has fewer
            return 0
        slower, faster = ("SLOWER", "FASTER") if self.kind == "duration" else ("", "")
        if slower and (word := self.beside(1)) and not word.tags.isdisjoint((slower, faster, "LEADING")):
            return (slower in word.tags) - (faster in word.tags)  # who is ahead has less time, or more of it
        if not self.kind and self.mention.step < 1 and (word := self.beside(1)) and "LEADING" in word.tags:
            return 0  # "0.17 behind" may be in seconds
        up, down = self.weight("UP", slower), self.weight("DOWN", faster)
        after = self.sentence.tokens[self.index + 1 : self.index + 5]
        before = self.sentence.tokens[max(self.index - 2, 0) : self.index]
        compares = any(token.compared for token in after) and not any("GAP" in token.tags for token in before)
        is_over_time = len(after) > 2 and after[0].text == after[2].text  # "week over week"
        for token in after[:2] if compares and not is_over_time else ():
            if token.clause == self.token.clause and not token.tags.isdisjoint(("ABOVE", "BELOW")):
                return 1 if "ABOVE" in token.tags else -1  # "$40 over budget"
        for token in self._words_after_brackets() if self.sentence.grammar.MARKER_FOLLOWS else ():  # its verb follows
            if not token.tags.isdisjoint((slower, faster)):
                return 1 if slower in token.tags else -1
            if len(ways := token.tags & DIRECTIONS) == 1:
                return 1 if "UP" in ways else -1
            if token.roots and not any(t.tags & DIRECTIONS for t in self.sentence.tokens if t.clause == token.clause):
                return 0  # the direction of an earlier clause is not its own
        if self.sentence.grammar.MARKER_FOLLOWS and after and after[0].text == "," and not self._has_own_direction():
            return 0  # "A는 5명, B는 7명 늘었다" shares a later verb
        if slower and self.weight("OUTDOES") >= NEAR:  # to beat a target may be to take less time
            return 0
        return 0 if max(up, down) < NEAR or up == down else 1 if up > down else -1

    @cached_property
    def is_gap(self) -> float:
        """How surely the words make it a difference or a change, and not the level that one ends at."""
        if self.is_end or self.is_origin or self.token.compared or self.link == "range":
            return 0.0
        before, after = self.beside(-1), self.beside(1)
        paces = ("SLOWER", "FASTER") if self.kind == "duration" and self.direction else ()
        is_beside = (before is not None and not before.tags.isdisjoint(("BY", "UP", "DOWN"))) or (
            after is not None and after.clause == self.token.clause and not after.tags.isdisjoint(DIRECTIONS)
        )
        compares = any(token.compared and token.clause == self.token.clause for token in self.sentence.tokens)
        if compares and after is not None and "COPULA" in after.tags and not self.sentence.grammar.MARKER_FOLLOWS:
            return 0.0  # "21% is lower than ..."
        weight = max(
            self.weight("UP", "DOWN", "GAP", "" if self.mention.hedge else "EXCEEDS", *paces), 0.8 if compares else 0.0
        )
        return 1.0 if self.mention.signed or (weight >= NEAR and (compares or is_beside)) else weight * (weight >= NEAR)

    @cached_property
    def counted(self) -> list[Token]:
        """The noun that a bare number counts: "3 *checked bags*"."""
        is_bare = self.sentence.grammar.NOUN_FOLLOWS_NUMBER and self.token.is_quantity and not self.mention.unit
        tokens = self.sentence.tokens
        nouns = [tokens[place] for place in noun_after(tokens, self.index) if tokens[place].roots] if is_bare else []
        if nouns and "LEADING" in nouns[0].tags and any(token.compared for token in tokens[self.index :][:5]):
            return []  # "3,700 ahead of Alba"
        if is_bare and not nouns and self.index > 1 and tokens[self.index - 1].text == ":" and self.mention.step == 1:
            label = tokens[self.index - 2]  # "Passengers: 3"
            return [label] if label.roots and label.text[:-1] in stems(label.text) else []
        return nouns

    @property
    def is_amount(self) -> bool:
        """Whether it is money, with or without its currency."""
        return self.kind == "money" or self.is_bare_amount

    @property
    def is_count(self) -> bool:
        """Whether it counts things, by a noun or by a counter: "3 bags", "세 곳"."""
        return self.kind is None and bool(self.counted or self.mention.unit)

    @property
    def is_end(self) -> bool:
        """Whether a change ends at it: "to 7", "7로"."""
        before, after = self.beside(-1), self.beside(1)
        is_attached = after is not None and after.start == self.token.end and "RESULT" in after.tags
        return is_attached or (before is not None and "TOWARDS" in before.tags) or self._is_by_an_arrow(-1)

    @cached_property
    def is_origin(self) -> bool:
        """Whether a change starts from it: "from 5", "5에서"."""
        marker = self.beside(1 if self.sentence.grammar.MARKER_FOLLOWS else -1)
        is_struck = self.sentence.text.endswith("~~", 0, self.token.start) and self.sentence.text.startswith(
            "~~", self.token.end
        )
        return (marker is not None and "FROM" in marker.tags) or is_struck or self._is_by_an_arrow(1)

    @cached_property
    def is_past(self) -> bool:
        """Whether it is said as what was: by a word for the past, or as what something is changed from."""
        leads_on = any("TOWARDS" in token.tags for token in self.sentence.tokens[self.index + 1 : self.index + 2])
        is_worded = self.weight("PAST", "PREVIOUS", "FIRST") >= max(_SAYS_PAST, self.weight("NOW"))
        is_given_up = any(
            "INSTEAD" in token.tags for token in self.sentence.tokens[max(self.index - 3, 0) : self.index]
        )
        return is_worded or leads_on or is_given_up or self.is_origin or self.token.compared

    @cached_property
    def is_whole(self) -> bool:
        """Whether another number is a part of it: "96 of the 212", "280건 중 84건"."""
        tokens, place = self.sentence.tokens, self.index
        if self.sentence.grammar.MARKER_FOLLOWS:
            return any("AMONG" in token.tags for token in tokens[place + 1 : place + 3])
        before = tokens[max(place - 4, 0) : place]
        parts = [far for far, token in enumerate(before) if token.is_quantity]
        return bool(parts) and any("AMONG" in token.tags for token in before[parts[-1] + 1 : parts[-1] + 3])

    @property
    def is_idle(self) -> bool:
        """A passing "today", "one" or "first" claims nothing, even in strict mode."""
        said = self.mention
        if said.when:
            return said.when[:5] == (None,) * 5  # no date, weekday or hour
        return said.in_words and (said.value == 1 or said.kind == "ordinal")

    @cached_property
    def is_supposed(self) -> bool:
        """Whether it is a round change that a condition makes up ("if the price goes up by $2"), or a tip's rate."""
        if self.mention.unit == "percent" and self.mention.step == 1 and self.weight("tip") >= _BESIDE:
            return True
        clause = [token for token in self.sentence.tokens if token.clause == self.token.clause]
        is_condition = (
            clause[-1 if self.sentence.grammar.MARKER_FOLLOWS else 0].tags >= {"IF"} and len(self.sentence.numbered) > 1
        )
        return (
            is_condition and self.digits <= 2 and not self.mention.when and self.is_gap >= NEAR and self.direction != 0
        )

    @property
    def is_limit(self) -> bool:
        """Whether it is a bound, a budget or a goal, and not what something is."""
        return self.mention.hedge in BOUNDS or self.weight("limit", "budget", "target", "MAX", "MIN") >= NEAR

    @cached_property
    def bounds_all(self) -> bool:
        """Whether it is a bound on each of a list: "all are under $5", but not "all those under $5 are red"."""
        before, after = self.clause_around
        if self.mention.hedge not in BOUNDS or any(token.mention and token.mention.hedge for token in before):
            return False
        if self.weight("WITHOUT") >= NEAR or (self.weight("OTHERS") >= NEAR and not self.is_of_the_rest):
            return False
        is_of_each = self._is_of_none() or any(not t.tags.isdisjoint(("EACH_ONE", "ALWAYS")) for t in before)
        is_of_each = is_of_each or self.is_of_the_rest
        if self.sentence.grammar.MARKER_FOLLOWS:
            return is_of_each
        rest = [token for token in after if token.roots and token not in self.counted]
        has_verb = any(not token.tags.isdisjoint((*_VERBS, "ALWAYS")) for token in before)
        is_of_each = is_of_each or (has_verb and any("EACH_ONE" in t.tags and "PER" not in t.tags for t in after))
        return is_of_each and all(token.tags.isdisjoint(_VERBS) for token in after) and (has_verb or len(rest) < 2)

    @property
    def is_of_the_rest(self) -> bool:
        """In "the others are under $5", whatever was named before is what it is not about."""
        return any("REST" in token.tags for token in self.clause_around[0][:4])

    @property
    def is_year(self) -> bool:
        """Whether it is a bare number that reads as a year."""
        other = self.mention.other
        return bool(other and other.when and other.when.year and not self.mention.unit)

    @property
    def is_asked(self) -> bool:
        """Whether its sentence asks if it is true: "Was revenue $41B?", "월 100만 원 맞죠?"."""
        tokens, before = self.sentence.tokens, self.beside(-1)
        if not any("ASKING" in token.tags for token in tokens[self.index :]) or self.mention.hedge in BOUNDS:
            return False
        if any("CONFIRM" in token.tags for token in tokens[self.index + 1 : self.index + 4]):
            return True
        return "COPULA" in tokens[0].tags and before is not None and bool(before.roots) and not before.mention

    @property
    def is_asserted(self) -> bool:
        """Whether it is said to be what something is, and not denied, supposed or put down to the user."""
        beside = self.beside(1 if self.sentence.grammar.MARKER_FOLLOWS else -1)
        is_predicate = (beside is not None and "COPULA" in beside.tags) or "YES" in self.sentence.tokens[0].tags
        return is_predicate and all(token.tags.isdisjoint(("NOT", "IF", "QUOTE")) for token in self.sentence.tokens)

    @cached_property
    def compared_with(self) -> frozenset[str]:
        """The tags of what it is compared with: "than *last year*"."""
        tokens = (token for token in self.sentence.tokens if token.compared and not self.token.compared)
        return frozenset(tag for token in tokens if abs(token.clause - self.token.clause) < 2 for tag in token.tags)

    @cached_property
    def partner(self) -> Mention | None:
        """The number that it is linked to: the other end of a range, the other half of 4-1."""
        tokens, numbers = self.sentence.tokens, self.sentence.numbers
        place = numbers.index(self.index)
        first = place - 1 if self.mention.link and place else place
        pair = [tokens[index].mention for index in numbers[first : first + 2]]
        if len(pair) < 2 or pair[1] is None or pair[1].link is None:
            return None
        has_moved = numbers[first] > 0 and not tokens[numbers[first] - 1].tags.isdisjoint(("BY", *DIRECTIONS))
        if has_moved and "TOWARDS" in tokens[numbers[first + 1] - 1].tags:  # "up $5 to $50" is no range
            return None
        return pair[first == place]

    @cached_property
    def link(self) -> str | None:
        return (self.mention.link or self.partner.link) if self.partner else None

    def weight(self, *tags: str) -> float:
        """That of the nearest word with one of the tags."""
        words, most = self.words, 0.0
        for tag in tags:
            if tag in words and words[tag] > most:
                most = words[tag]
        return most

    def shares_words(self, other: "Claim") -> float:
        """The weight of the best word that stands by both."""
        mine, theirs = self.roots, other.roots
        return max((mine[root] * theirs[root] for root in mine.keys() & theirs.keys() if root[0] != "#"), default=0.0)

    def beside(self, step: int) -> Token | None:
        """The next word or number in a direction, past any marks."""
        tokens, index = self.sentence.tokens, self.index
        for token in tokens[index + 1 : index + 4] if step > 0 else tokens[max(index - 3, 0) : index][::-1]:
            if token.is_word or token.mention:
                return token
        return None

    @property
    def before_bracket(self) -> Token | None:
        """The 23 kg, for the 50 lb of "23 kg (50 lb)"."""
        tokens = self.sentence.tokens
        return tokens[self.index - 2] if self.index > 1 and tokens[self.index - 1].text == "(" else None

    @cached_property
    def clause_around(self) -> tuple[list[Token], list[Token]]:
        """The tokens of its clause before it, and after it."""
        own = [token for token in self.sentence.tokens if token.clause == self.token.clause]
        place = own.index(self.token)
        return own[:place], own[place + 1 :]

    def _words_after_brackets(self) -> list[Token]:
        """The next few of its clause. Both numbers of "30만 원(20%) 줄었다" have one verb."""
        own = self.token
        later = self.sentence.tokens[self.index + 1 :]
        later = [token for token in later if token.outer != own.clause and token.text not in "()"][:3]
        return list(takewhile(lambda token: not token.mention and token.clause in (own.clause, own.outer), later))

    def _has_own_direction(self) -> bool:
        return any(token.tags & DIRECTIONS for token in self.clause_around[0])

    def _is_of_none(self) -> bool:
        """As in "none is over $5", "no plan is over $5" and "5만 원을 넘는 곳은 없습니다"."""
        before, after = self.clause_around
        if self.sentence.grammar.MARKER_FOLLOWS:  # with no noun between, "3개 넘게 없어요" denies nothing of a list
            return any("TOPIC" in one.tags and "NONE" in other.tags for one, other in pairwise(after[:4]))
        opening = [token for token in before if token.is_word and "BREAK" not in token.tags and "AND" not in token.tags]
        has_no_subject = len(opening) > 2 and "NO" in opening[0].tags and bool(opening[1].roots)
        return has_no_subject or any("NONE" in token.tags for token in before)

    def _is_a_round_equivalent(self) -> bool:
        """As in "23 kg (50 lb)" and "350°F (175°C)"."""
        own, first = self.mention, self.before_bracket.mention if self.before_bracket else None
        if first is None or own.hedge or own.step != 1 or own.value % 5 or first.unit == own.unit:
            return False
        return dimension(own.unit) == dimension(first.unit) in ("mass", "temperature", "volume", "distance", "speed")

    def _unit_left_out(self) -> str | None:
        """The days of "5 more days", and the unit of the 12 in "21 minutes, up from 12" and "12 of 42 tonnes"."""
        own, tokens = self.mention, self.sentence.tokens
        if own.unit or own.other or own.kind != "quantity" or not self.sentence.grammar.NOUN_FOLLOWS_NUMBER:
            return None
        if nouns := noun_after(tokens, self.index):
            named = unit_named(tokens[nouns[1]].text) if len(nouns) > 1 and len(tokens[nouns[1]].text) > 3 else None
            return named[0] if named and dimension(named[0]) == "duration" else None
        before = tokens[max(self.index - _ELLIPSIS, 0) : self.index]
        after = [token for token in tokens[self.index + 1 :][:3] if token.mention and token.mention.link == "of"]
        last = next((token.mention for token in (*after, *reversed(before)) if token.is_quantity), None)
        return (
            last.unit if last and dimension(last.unit) in ("duration", "mass", "distance", "volume", "data") else None
        )

    def _is_of_its_subject(self, counter: str) -> bool:
        """Where something is bought or held, 7주 is seven shares, and not seven weeks."""
        subjects = self.sentence.grammar.COUNTER_SUBJECTS.get(counter, ())
        before, after = self.clause_around
        is_a_period = any(not token.tags.isdisjoint(("duration", "AGO", "AHEAD", "MAX", "MIN")) for token in after[:2])
        return not is_a_period and any(not token.tags.isdisjoint(subjects) for token in before[-3:] + after[:2])

    def _is_no_hour(self) -> bool:
        """As in "5:12/km" and "8:25 behind"."""
        tokens, place, after = self.sentence.tokens, self.index, self.beside(1)
        if after and after.clause == self.token.clause and not after.tags.isdisjoint(("SLOWER", "FASTER", "LEADING")):
            return not self.sentence.grammar.MARKER_FOLLOWS and not (place and "AT" in tokens[place - 1].tags)
        near = tokens[max(place - 2, 0) : place + 4]
        units = (named[0] for token in near if (named := unit_named(token.text)))
        return any("PER" in token.tags for token in near) and "distance" in map(dimension, units)

    def _is_by_an_arrow(self, step: int) -> bool:
        """As both numbers of "83 → 74" are."""
        tokens, place = self.sentence.tokens, self.index + step
        return 0 < place < len(tokens) - 1 and tokens[place].text == "→" and tokens[place + step].is_quantity

    def _unit_of_key(self) -> Scaled | None:
        tokens, start = self.sentence.tokens, self.token.start
        if self.index < 2 or tokens[self.index - 1].text not in ":=\"'":
            return None
        before = self.sentence.text[max(start - _LONGEST_KEY, 0) : start]
        if key := _KEY.search(before):
            return split_unit(key[1])[1] if not key[1].isalpha() or key[1][1:] != key[1][1:].lower() else None
        return unit_in_brackets(before[before.rfind("(") :]) if before.rstrip(" :*").endswith(")") else None


def _in_unit(mention: Mention, given: Scaled | None, is_loose: bool) -> Mention:
    """A bare number under "매매가(억 원)" is in 억 원."""
    if given is None or mention.kind != "quantity" or not mention.text[-1].isdigit():
        return mention
    if mention.unit and (dimension(mention.unit) != "money" or given.scale == 1):
        return mention
    value, step = WIDE.multiply(mention.value, given.scale), WIDE.multiply(mention.step, given.scale)
    return replace(
        mention,
        value=value,
        step=step,
        unit=mention.unit or given.unit,
        other=mention.other
        if mention.other and mention.other.when
        else mention
        if given.scale != 1 and is_loose
        else None,
    )
