"""A number with the words that belong to it. The nearer and more tightly a word is tied, the more it weighs."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import pairwise

from speakable.checking.index.keys import unit_in_brackets
from speakable.checking.text.sentence import Sentence
from speakable.checking.text.tokens import Token
from speakable.checking.words import modifies_noun
from speakable.language import unit_named
from speakable.language.concepts import BASES
from speakable.values.mention import Mention
from speakable.values.rounding import WIDE
from speakable.values.units import dimension

TIED = 1.3  # the noun that the number counts, or its table header
OWN = 0.75  # and above: in its own phrase
NEAR = 0.5  # and above: in its own clause
SENTENCE = 0.3
_HEADING = 0.48
CONTEXT = 0.15  # another number's words, or the sentence before

_BASES = frozenset().union(*BASES)
_REACH = 40  # tokens either way
_STATISTICS = frozenset({"SUM", "MEAN", "MEDIAN", "MAX", "MIN", "EXTREME", "UP", "DOWN", "RANGE"})
_OPERATIONS = frozenset(
    {"SLOWER", "FASTER", "UP", "DOWN", "GAP", "SHARE", "SUM", "AGO", "AHEAD", "ALL", "QUOTE", "RANK"}
)


@dataclass(slots=True, eq=False)
class Claim:
    sentence: Sentence
    token: Token
    mention: Mention
    first: int  # the tokens of the numbers that are linked with it (3~4억, 4-1), which share their words
    last: int
    partner: Token | None = None  # the other one of such a pair
    listed: tuple[int, int] | None = None  # its place in a "respectively" list, and the list's length
    words: list[tuple[Token, float]] = field(default_factory=list)
    weights: dict[str, float] = field(default_factory=dict)
    rival_weights: dict[str, float] = field(default_factory=dict)  # the words of what it is compared with
    direction: int = 0
    is_origin: bool = False  # the X of "from X to Y"

    def weight(self, *tags: str) -> float:
        return max([self.weights.get(tag, 0.0) for tag in tags])

    def near(self, *tags: str) -> bool:
        return self.weight(*tags) >= NEAR

    @property
    def counts_a_noun(self) -> bool:
        """Whether it has no unit, and a noun after it says what it counts: six *assists*."""
        noun = next((t for t in self.sentence.tokens[self.last + 1 : self.last + 3] if t.text != "-"), None)
        return noun is not None and noun.counted and not self.mention.unit and noun.tags.isdisjoint(_OPERATIONS)

    @property
    def is_whole(self) -> bool:
        """Whether it is the whole of "4 of the 6", "6건 중 4건" or 4/6."""
        tokens = self.sentence.tokens
        if self.mention.link in ("of", "slash"):
            return True
        if self.sentence.grammar.MARKER_FOLLOWS:
            return any("AMONG" in token.tags for token in tokens[self.last + 1 : self.last + 3])
        before = [
            token
            for token in tokens[max(self.first - 3, 0) : self.first]
            if token.text == "of" or "STOP" not in token.tags
        ]
        return (
            not self.partner
            and [token.text for token in before[-1:]] == ["of"]
            and ((len(before) == 1 and self.first < 3) or before[0].is_quantity)
        )

    @property
    def link(self) -> str | None:
        return self.mention.link or (self.partner.mention.link if self.partner and self.partner.mention else None)


def claims_of(sentence: Sentence) -> list[Claim]:
    tokens = sentence.tokens
    claims: list[Claim] = []
    groups: list[list[Claim]] = []
    for index, token in enumerate(tokens):
        if token.mention:
            claim = Claim(sentence, token, _in_table_unit(token, token.mention, sentence), index, index)
            if token.mention.link and groups and len(groups[-1]) < 4:
                groups[-1].append(claim)
            else:
                groups.append([claim])
            claims.append(claim)
    for group in groups:
        for claim in group if len(group) > 1 else ():
            claim.first, claim.last = group[0].first, group[-1].last
            claim.partner = (group[1] if claim is group[0] else group[0]).token
    for left, right in pairwise(claims):
        _share_unit(left, right)
    if "RESPECTIVELY" in sentence.tags:
        _find_list(groups)
    for claim in claims:
        _weigh(claim)
    return claims


def _in_table_unit(token: Token, mention: Mention, sentence: Sentence) -> Mention:
    """A bare number in a table takes the unit of its column, its row or the table."""
    if sentence.header is None or mention.unit or mention.kind != "quantity" or mention.text[-1].isalpha():
        return mention
    heading = sentence.header.cell_text(token.cell)
    found = unit_in_brackets(heading + ")") or unit_in_brackets(sentence.cell_text(1) + ")") or sentence.unit_note
    if not found and len(heading) > 1 and (named := unit_named(heading)) and dimension(named[0]):
        found = named
    if not found:
        return mention
    scale = Decimal(str(found[1]))
    value, step = WIDE.multiply(mention.value, scale), mention.step * scale
    return replace(
        mention, unit=found[0], value=value, step=step, width=mention.width and mention.width * scale, other=None
    )


def _share_unit(left: Claim, right: Claim) -> None:
    """In "15 and 4 basis points", the first number has the unit of the second."""
    between = left.sentence.tokens[left.last + 1 : right.first]
    bare = left.mention.kind == "quantity" and not left.mention.unit and left.mention.text[-1].isdigit()
    if bare and dimension(right.mention.unit) not in (None, "money") and len(between) == 1 and "AND" in between[0].tags:
        left.mention = replace(left.mention, unit=right.mention.unit, other=left.mention)
    elif (
        dimension(left.mention.unit) not in (None, "money", "rate")
        and not right.mention.unit
        and not right.mention.other
    ):
        if (
            right.mention.kind == "quantity" and right.token.against and not right.counts_a_noun
        ):  # "11 minutes rather than 24"
            right.mention = replace(right.mention, other=replace(right.mention, unit=left.mention.unit))


def _find_list(groups: list[list[Claim]]) -> None:
    """The numbers that "respectively" pairs off: the longest run with nothing but separators between them."""
    runs: list[list[list[Claim]]] = []
    for group in groups:
        claim = group[0]
        if claim.token.aside or (claim.mention.kind == "moment" and runs and runs[-1][-1][0].mention.kind != "moment"):
            continue
        between = claim.sentence.tokens[runs[-1][-1][0].last + 1 : claim.first] if runs else []
        words = [t for t in between if t.is_word and not t.aside and not t.counted and "STOP" not in t.tags]
        if runs and not words and any(t.text == "," or "AND" in t.tags for t in between):
            runs[-1].append(group)
        else:
            runs.append([group])
    for run in runs:
        for place, group in enumerate(run if len(run) > 1 else ()):
            for claim in group:
                claim.listed = place, len(run)
                claim.first, claim.last = run[0][0].first, run[-1][0].last


def _weigh(claim: Claim) -> None:
    sentence, token = claim.sentence, claim.token
    weighed = [(token, 1.0)]
    weighed += _before(claim)
    weighed += _after(claim)
    if sentence.header:
        weighed += [(word, TIED) for word in sentence.header.cells.get(token.cell, ())]
        weighed += [(word, 1.0) for word in sentence.cells.get(1, ()) if token.cell > 1]
    if claim.listed:
        weighed += _listed_words(claim, *claim.listed)
    weights, rival = claim.weights, claim.rival_weights
    side = token.against > 0
    modifiers = sentence.modifiers
    for word, weight in weighed:
        if word.against and not side and word.cell == token.cell:
            rival.update(dict.fromkeys(word.tags, 1.0))
            weight = min(weight, CONTEXT if word.against > 1 else NEAR + 0.1)
        if word in modifiers:  # "before credits" says what is left out, and names no field
            rival.update(dict.fromkeys(word.tags, 1.0))
            weights.update({tag: max(weight, weights.get(tag, 0.0)) for tag in word.tags if tag in _BASES})
            weight = min(weight, SENTENCE)
        claim.words.append((word, weight))
        for tag in word.tags:
            if weights.get(tag, 0.0) < weight:
                weights[tag] = weight
    for above in sentence.above[:2]:
        for word in above.tokens if not above.quantities and len(above.tokens) < 12 else ():
            claim.words.append((word, _HEADING))
            weights.update({tag: _HEADING for tag in word.tags if weights.get(tag, 0.0) < _HEADING})
    following = [word for word in sentence.tokens[claim.last + 1 : claim.last + 4] if not word.counted][:2]
    if len(following) == 2 and "ONE" in following[0].tags and "STOP" not in following[1].tags:  # $2 *a slice*
        weights["PER"] = max(weights.get("PER", 0.0), OWN)
    if any("BY" in word.tags for word in sentence.tokens[max(claim.first - 2, 0) : claim.first]):
        weights["GAP"] = max(weights.get("GAP", 0.0), 1.0)
    claim.direction = _direction(claim, weighed)
    claim.is_origin = _is_origin(claim)
    if claim.is_origin:
        sentence.origins.add(token)


def _before(claim: Claim) -> list[tuple[Token, float]]:
    tokens, own = claim.sentence.tokens, claim.token
    clause, cell = tokens[claim.first].clause, own.cell
    kind = dimension(claim.mention.unit)
    weighed: list[tuple[Token, float]] = []
    level, passed, empty = 1.0, False, True
    counts_its_own = (claim.partner and own.aside) or claim.counts_a_noun
    following = tokens[claim.last + 1 : claim.last + 3] if claim.sentence.grammar.MARKER_FOLLOWS else []
    describes = any(
        t.is_word and t.clause == clause and modifies_noun(t.text) and not t.tags & {"UP", "DOWN", "TOPIC"}
        for t in following
    )
    for index in range(claim.first - 1, max(claim.first - _REACH, -1), -1):
        token = tokens[index]
        if token.cell != cell:
            break
        if token.aside and token.clause != clause:
            weighed.append((token, CONTEXT))
            continue
        if describes and "TOPIC" in token.tags:  # 클릭 수는 *8만 통*을 보낸 A가: the topic belongs to the main clause
            level = min(level, SENTENCE)
        if token.clause != clause:
            # "The rent is steep ($465)" and "the cheapest, at $5" go on with the clause before.
            taken = not own.aside and any(
                t.is_quantity and t.clause == token.clause for t in tokens[max(index - 8, 0) : index + 1]
            )
            level = min(level, (0.85 if own.aside else 0.7) if empty and not passed and not taken else SENTENCE)
            clause = token.clause
        if token.is_quantity and token.mention:
            # Words carry past a number that is a change or a start: 매출은 180만 원 *줄어든* 1,320만 원.
            carries = any(t.tags & {"UP", "DOWN", "FROM", "ARROW"} for t in tokens[index + 1 : index + 3])
            alike = dimension(token.mention.unit) == kind and not (own.aside or carries)
            if counts_its_own:
                level = min(level, CONTEXT)
            if claim.sentence.grammar.NOUN_FOLLOWS_NUMBER and not passed and token.clause == own.clause:
                middle = (token.end + tokens[claim.first].start) / 2  # the nearer half of the words is that number's
                weighed = [(word, min(weight, 0.55) if word.end <= middle else weight) for word, weight in weighed]
            level, passed = min(level, SENTENCE + 0.1 if alike else 0.6), True
        elif token.mention and token.mention.when and token.mention.when.day_part:
            empty = False
        elif token.tags:
            if token.counted:
                weighed.append((token, min(level, 0.6 if own.aside else CONTEXT + 0.05)))
            else:
                weighed.append(
                    (
                        token,
                        min(level, OWN if empty else NEAR)
                        if counts_its_own and token.tags.isdisjoint(_STATISTICS)
                        else level,
                    )
                )
            if token.is_word and "STOP" not in token.tags:
                empty = False
                level = max(level - 0.06, min(level, OWN)) if level > OWN else level
    return weighed


def _after(claim: Claim) -> list[tuple[Token, float]]:
    tokens, follows = claim.sentence.tokens, claim.sentence.grammar.NOUN_FOLLOWS_NUMBER
    clause = tokens[claim.last].clause
    rest: list[Token] = []
    weighed: list[tuple[Token, float]] = []
    contested = False
    for token in tokens[claim.last + 1 : claim.last + _REACH]:
        if token.cell != claim.token.cell:
            break
        if token.clause != clause:
            if token.tags and not token.counted:
                weighed.append((token, 0.4 if token.aside and not rest else CONTEXT))
        elif token.is_quantity:
            contested, clause = True, -1
        elif token.tags:
            rest.append(token)
    words = 0
    described = bool(rest) and rest[0].text == "of" and not (contested and "STOP" not in rest[-1].tags)
    for token in rest:
        described = described and (not words or "STOP" not in token.tags)
        if token.counted:
            weight = TIED if words < 2 else 1.0
        elif follows and described and words < 3:
            weight = 0.9  # 2,700 W *of continuous output*
        elif follows:
            weight = 0.9 if not words and not contested else 0.4 if contested and words else 0.65 if words < 4 else 0.4
        else:
            weight = (0.4 if not words else CONTEXT) if contested else 0.7 if words < 3 else NEAR
        weighed.append((token, weight))
        if words < 2 and weight < 0.9 and (operations := token.tags & _OPERATIONS):  # 1,700원 *오른* 7만 원
            weighed.append(
                (Token(token.start, token.end, "", False, operations, cell=token.cell, against=token.against), 0.9)
            )
        words += token.is_word and "STOP" not in token.tags
    return weighed


def _listed_words(claim: Claim, place: int, size: int) -> list[tuple[Token, float]]:
    """In "price and fee are $5 and $1, respectively", each number has one of the conjoined words."""
    chunks: list[list[Token]] = [[]]
    for token in claim.sentence.tokens[max(claim.first - _REACH, 0) : claim.first]:
        chunks[-1].append(token)
        if token.text == "," or "AND" in token.tags:
            chunks.append([])
    chunks = [chunk for chunk in chunks if any(token.is_word and "STOP" not in token.tags for token in chunk)]
    if len(chunks) < size:
        return []
    chunk = chunks[place - size]
    if any(token.selector and token.selector.rows for token in chunk):
        return []
    return [(token, TIED + 0.3) for token in (chunk[:2] if place == size - 1 else chunk[-3:])]


def _direction(claim: Claim, weighed: list[tuple[Token, float]]) -> int:
    if claim.mention.signed and dimension(claim.mention.unit) != "temperature":
        return -1 if claim.mention.value < 0 else 1
    best, direction = 0.35, 0
    for token, weight in weighed:
        up, down = "UP" in token.tags, "DOWN" in token.tags
        if not token.tags.isdisjoint(("SLOWER", "FASTER")) and (kind := dimension(claim.mention.unit)) in (
            "duration",
            "speed",
        ):
            up = ("SLOWER" in token.tags) == (kind == "duration")
            down = not up
        if up != down:
            if claim.sentence.grammar.MARKER_FOLLOWS and token.start < claim.token.start:
                weight = min(weight, 0.6)  # the verb comes last, so one before the number is rarely its own
            if weight > best:
                best, direction = weight, 1 if up else -1
    return direction


def _is_origin(claim: Claim) -> bool:
    tokens, grammar = claim.sentence.tokens, claim.sentence.grammar
    if claim.mention.link:
        return False
    index = claim.first
    following = tokens[index + 1 : index + 3]
    if any("ARROW" in token.tags for token in following) or claim.sentence.text[: claim.token.start].endswith("~~"):
        return True
    markers = following[:1] if grammar.MARKER_FOLLOWS else tokens[max(index - 2, 0) : index]
    return any("FROM" in token.tags for token in markers)
