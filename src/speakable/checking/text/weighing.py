"""Gathering a claim's words from its sentence, table and headings, and what they say of its direction."""

from speakable.checking.text.claims import CONTEXT, FULL, HINTED, OWN, SENTENCE, TIED, Claim, Weighed
from speakable.checking.text.neighbours import REACH, SHARED, words_after, words_before
from speakable.checking.text.sentence import LABEL_CELL
from speakable.checking.text.tokens import DIRECTIONS, STRONG, Token, any_tagged, following
from speakable.language.concepts import BASES
from speakable.values.units import dimension

_PAIRED = TIED + 0.3  # the word that "respectively" gives it
_HEADING = 0.48
_HEADINGS, _LONGEST_HEADING = 2, 11  # how many lines above are read, and of how many tokens
_BASES = frozenset().union(*BASES)
_PACES = frozenset({"SLOWER", "FASTER"})
_MOVES = DIRECTIONS | _PACES


def weigh(claim: Claim) -> None:
    weighed = [(claim.token, FULL), *words_before(claim), *words_after(claim)]
    if claim.sentence.header:
        weighed += _table_words(claim, claim.sentence.header.cells)
    if claim.listed:
        weighed += _listed_words(claim, *claim.listed)
    claim.words = _without_rivals(claim, weighed) + _heading_words(claim)
    _add_weights(claim.weights, claim.words)
    if _is_priced_by_the_piece(claim):
        _raise(claim, "PER", OWN)
    if any_tagged(claim.before(2), "BY"):
        _raise(claim, "GAP", FULL)
    claim.direction = _direction(claim, weighed)
    claim.is_origin = _is_origin(claim)
    if claim.is_origin:
        claim.sentence.origins.add(claim.token)


def _add_weights(weights: dict[str, float], words: Weighed) -> None:
    """A tag weighs as much as the heaviest word that has it."""
    for word, weight in words:
        for tag in word.tags:
            if tag not in weights or weights[tag] < weight:
                weights[tag] = weight


def _raise(claim: Claim, tag: str, weight: float) -> None:
    claim.weights[tag] = max(claim.weights.get(tag, 0.0), weight)


def _table_words(claim: Claim, header: dict[int, list[Token]]) -> Weighed:
    cell = claim.token.cell
    label = claim.sentence.cells.get(LABEL_CELL, []) if cell > LABEL_CELL else []
    return [(word, TIED) for word in header.get(cell, ())] + [(word, FULL) for word in label]


def _heading_words(claim: Claim) -> Weighed:
    return [
        (word, _HEADING)
        for above in claim.sentence.above[:_HEADINGS]
        if len(above.tokens) <= _LONGEST_HEADING and not above.quantities
        for word in above.tokens
    ]


def _listed_words(claim: Claim, place: int, size: int) -> Weighed:
    """In "price and fee are $5 and $1, respectively", each number has one of the conjoined words."""
    chunks: list[list[Token]] = [[]]
    for token in claim.before(REACH):
        chunks[-1].append(token)
        if token.is_separator:
            chunks.append([])
    chunks = [chunk for chunk in chunks if any(token.is_content for token in chunk)]
    if len(chunks) < size:
        return []
    chunk = chunks[place - size]
    if any(token.selector and token.selector.rows for token in chunk):
        return []
    return [(token, _PAIRED) for token in (chunk[:2] if place == size - 1 else chunk[-3:])]


def _without_rivals(claim: Claim, weighed: Weighed) -> Weighed:
    """Lighten the words of what the number is compared with or leaves out, and note them as its rival's."""
    own, modifiers = claim.token, claim.sentence.modifiers
    words = list(weighed)
    for index, (word, weight) in enumerate(weighed):
        is_rival = word.against and not own.against and word.cell == own.cell
        if not is_rival and word not in modifiers:
            continue
        claim.rival_weights.update(dict.fromkeys(word.tags, FULL))
        if is_rival:
            weight = min(weight, CONTEXT if word.against == STRONG else SHARED)
        if word in modifiers:  # "before credits" names no field, though "before tax" names a basis
            for tag in word.tags & _BASES:
                _raise(claim, tag, weight)
            weight = min(weight, SENTENCE)
        words[index] = word, weight
    return words


def _is_priced_by_the_piece(claim: Claim) -> bool:
    """As in "$2 *a slice*"."""
    after = [word for word in claim.after(3) if not word.counted]
    return len(after) > 1 and "ONE" in after[0].tags and "STOP" not in after[1].tags


def _direction(claim: Claim, weighed: Weighed) -> int:
    """Its sign, or else the way that the heaviest word of movement points."""
    kind = dimension(claim.mention.unit)
    if claim.mention.signed and kind != "temperature":
        return -1 if claim.mention.value < 0 else 1
    if _MOVES.isdisjoint(claim.weights):
        return 0
    best, direction = HINTED, 0
    for token, weight in weighed:
        if not _MOVES.isdisjoint(token.tags) and (way := _way_of(token, kind)):
            if claim.sentence.grammar.MARKER_FOLLOWS and token.start < claim.token.start:
                weight = min(weight, SHARED)  # the verb comes last, so one before the number is rarely its own
            if weight > best:
                best, direction = weight, way
    return direction


def _way_of(word: Token, kind: str | None) -> int:
    if kind in ("duration", "speed") and word.tags & _PACES:  # slower is more time, and less speed
        return 1 if ("SLOWER" in word.tags) == (kind == "duration") else -1
    return ("UP" in word.tags) - ("DOWN" in word.tags)


def _is_origin(claim: Claim) -> bool:
    """Whether it is where a change starts: from X, X에서, X → Y, or struck out."""
    if claim.mention.link:
        return False
    sentence = claim.sentence
    after = following(sentence.tokens, claim.first, 2)
    if any_tagged(after, "ARROW") or sentence.text.endswith("~~", 0, claim.token.start):
        return True
    return any_tagged(after[:1] if sentence.grammar.MARKER_FOLLOWS else claim.before(2), "FROM")
