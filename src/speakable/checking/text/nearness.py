"""How near each token of a sentence stands to one of its numbers, from 0 to 1.

There are two measures. A word for a field is spent on the nearest number: in "the price is $40, and shipping is $6",
"price" says little of $6. A record's name is not spent, and holds until another is named.
"""

import itertools

from speakable.checking.text.sentence import Sentence
from speakable.checking.text.tokens import DIRECTIONS, Token
from speakable.checking.words.tables import listed
from speakable.language.ko.letters import modifies_noun

_SAME_PHRASE = ("range", "dash", "of", "to", "by")  # links between numbers that share their words
_LONGEST_NOUN = 3  # words that a number counts: "3 free checked bags"
_LONGEST_ITEM = 4  # tokens in an item of "A, B and C"


def word_weights(sentence: Sentence, index: int) -> list[float]:
    tokens = sentence.tokens
    own, numbered = tokens[index], sentence.numbered
    first, last = _phrase_of(tokens, index)
    weights = [0.0] * len(tokens)
    weights[first : last + 1] = [0.6] * (last + 1 - first)
    weights[index] = 1.0
    has_words = _weigh_before(sentence, first, weights)
    has_words = _weigh_after(sentence, last, weights) or has_words
    inherits = 0.0 if has_words else 0.85  # "10, 20 and 30" and "(3.88 oz)" go on with the words before them
    clause, distance = own.clause, 0
    for place in range(first - 1, -1, -1):
        token = tokens[place]
        if token.clause == own.clause:
            continue
        if token.cell != own.cell:
            weights[place] = 0.15 if token.clause in numbered else 0.75 if token.cell <= 2 else 0.4
            continue
        if token.clause != clause and token.outer == own.outer:
            clause, distance = token.clause, distance + 1
        if inherits and token.roots and token.is_word:
            for word in _lent_words(sentence, place, last):
                weights[word] = inherits
            inherits = 0.0
        if token.clause == own.outer:
            weight = 0.5 if token.clause in numbered else 0.8
        else:
            weight = 0.3 if token.clause in numbered else 0.65 if distance <= 1 else 0.5
        weights[place] = max(weights[place], weight)
    for place in range(last + 1, len(tokens)):
        token = tokens[place]
        if token.clause != own.clause:
            is_next = token.cell == own.cell and (token.outer == own.clause or token.clause <= own.clause + 1)
            is_aside = token.outer == own.clause or token.clause == own.outer
            spent = token.clause in numbered and token.clause != own.outer
            weights[place] = (0.25 if is_next else 0.12) if spent else 0.6 if is_aside else 0.4 if is_next else 0.2
    _share_topic(sentence, first, weights)
    _pair_off(sentence, index, weights)
    return weights


def _lent_words(sentence: Sentence, end: int, number: int) -> list[int]:
    """Those of an earlier clause. In "saving $5 on food and $7 on fuel", "saving" is lent, and "food" is not."""
    tokens = sentence.tokens
    places = [place for place in range(end + 1) if tokens[place].clause == tokens[end].clause]
    has_its_own = any(t.roots and t.clause == tokens[number].clause for t in tokens[number + 1 : number + 4])
    if has_its_own and sentence.grammar.NOUN_FOLLOWS_NUMBER:
        places = list(itertools.takewhile(lambda place: not tokens[place].is_quantity, places))
    return [place for place in places if tokens[place].is_word]


def _share_topic(sentence: Sentence, first: int, weights: list[float]) -> None:
    """In "점유율은 평일 68%, 주말 89%", the topic is that of both numbers."""
    tokens, own = sentence.tokens, sentence.tokens[first].mention
    for place in range(first - 1, -1, -1) if sentence.grammar.MARKER_FOLLOWS else ():
        token = tokens[place]
        if token.cell != tokens[first].cell or (
            token.mention and token.is_quantity and own and token.mention.unit != own.unit
        ):
            return
        if "TOPIC" in token.tags and token.roots:
            weights[place] = max(weights[place], 0.8)
            return


def name_weights(sentence: Sentence, index: int) -> list[float]:
    tokens = sentence.tokens
    own, numbered = tokens[index], sentence.numbered
    first, last = _phrase_of(tokens, index)
    weights = [1.0] * len(tokens)
    weight = 1.0
    for place in range(first - 1, -1, -1):
        token = tokens[place]
        if token.cell != own.cell:
            weights[place] = 0.95 if token.cell <= 2 else 0.85
            continue
        is_own = token.clause in (own.clause, own.outer) or token.outer == own.clause
        weight = max(
            min(weight, 1.0 if is_own else 0.85) - (0.04 if token.is_quantity else 0.003),
            0.72 - 0.0005 * (first - place),
        )
        weights[place] = weight
    follows = 0.92  # "$30 for the Ridge"
    if sentence.grammar.MARKER_FOLLOWS:  # only a clause that describes it: "8만 통을 보낸 봄맞이"
        follows = (
            0.8
            if any(
                "AT" in t.tags or modifies_noun(t.text)
                for t in tokens[last + 1 : last + 4]
                if t.is_word and "TOPIC" not in t.tags
            )
            else 0.55
        )
    next_number = next((p for p in sentence.numbers if p > last and tokens[p].is_quantity), len(tokens))
    leads_next = next_number < len(tokens) and tokens[next_number].clause == own.clause
    for place in range(last + 1, len(tokens)):
        token = tokens[place]
        if token.cell != own.cell:
            weights[place] = 0.8
        elif token.clause == own.clause or (token.outer == own.clause and token.clause not in numbered):
            is_nearer_next = leads_next and (next_number - place < place - last or tokens[last + 1].text in "+×")
            weights[place] = (
                0.45
                if is_nearer_next
                or (place > next_number and tokens[next_number].clause == own.clause and _names_before(sentence, first))
                else follows
                if place < next_number
                else 0.6
            )
        else:
            weights[place] = 0.22 if token.clause in numbered and token.clause != own.outer else 0.5
    for place, token in enumerate(tokens[:first]):  # the July of "(July: 36.5%)" is that number's alone
        if token.outer >= 0 and token.clause in numbered and token.clause not in (own.clause, own.outer):
            weights[place] = min(weights[place], 0.22)
    _tie_priced_noun(sentence, last, weights)
    _tie_brackets(sentence, index, weights)
    _tie_followers(sentence, index, weights)
    _pair_off(sentence, index, weights)
    return weights


def _tie_priced_noun(sentence: Sentence, last: int, weights: list[float]) -> None:
    """In "5만 원짜리 텐트", the number is of the name after it, whatever was named before."""
    tokens = sentence.tokens
    if last + 2 < len(tokens) and tokens[last + 1].text in listed("DESCRIBES_NEXT", "cues"):
        weights[:last] = [min(weight, 0.7) for weight in weights[:last]]
        weights[last + 2] = 1.0


def _tie_brackets(sentence: Sentence, index: int, weights: list[float]) -> None:
    """In "$1,500 (Lisbon) to $4,000 (Azores)", a name in brackets is of the number before it."""
    tokens = sentence.tokens
    for number in sentence.numbers if "(" in sentence.text else ():
        opening = next((p for p in range(number + 1, min(number + 4, len(tokens))) if tokens[p].text == "("), 0)
        if opening and tokens[number].is_quantity and tokens[opening].clause not in sentence.numbered:
            if opening > number + 1 and (number == index or any(t.mention for t in tokens[number + 1 : opening])):
                continue
            for place in range(opening, len(tokens)):
                if tokens[place].clause == tokens[opening].clause:
                    weights[place] = 1.0 if number == index else min(weights[place], 0.5)


def _tie_followers(sentence: Sentence, index: int, weights: list[float]) -> None:
    """Where each number is followed by its name: "$5 in June to $7 in July", "3할의 김, 34홈런의 박"."""
    own = _joint_after(sentence, index)
    for number in sentence.numbers if own else ():
        joint = _joint_after(sentence, number)
        if 0 < joint < index and sentence.tokens[joint].text == sentence.tokens[own].text:
            other, mine = (each + 1 + _is_an_article(sentence.tokens, each + 1) for each in (joint, own))
            weights[other], weights[mine] = min(weights[other], 0.5), max(weights[mine], 0.95)


def _is_an_article(tokens: list[Token], place: int) -> bool:
    return "STOP" in tokens[place].tags and not tokens[place].roots and place + 1 < len(tokens)


def _joint_after(sentence: Sentence, index: int) -> int:
    """The place of the "in" or the 의 that joins a number to the next word, or 0."""
    tokens, cue = sentence.tokens, "OF" if sentence.grammar.MARKER_FOLLOWS else "AT"
    places = range(index + 1, min(index + 4, len(tokens) - 1)) if tokens[index].is_quantity else ()
    own = itertools.takewhile(lambda place: tokens[place].clause == tokens[index].clause, places)
    return next((place for place in own if cue in tokens[place].tags and not tokens[place + 1].is_quantity), 0)


def _names_before(sentence: Sentence, first: int) -> bool:
    return first > 0 and bool(sentence.tokens[first - 1].roots)


def _phrase_of(tokens: list[Token], index: int) -> tuple[int, int]:
    """The first and last token of "from 3 to 5" or "4-1"; for most numbers, the number alone."""
    first = last = index
    mention = tokens[index].mention
    if mention and mention.link in _SAME_PHRASE:
        first = next((place for place in range(index - 1, -1, -1) if tokens[place].mention), index)
    for place in range(index + 1, min(index + 5, len(tokens))):
        if following := tokens[place].mention:
            return first, place if following.link in _SAME_PHRASE else index
    return first, last


def _weigh_before(sentence: Sentence, first: int, weights: list[float]) -> bool:
    """Weigh the words before a number in its clause, and say whether it has any of its own."""
    tokens, clause = sentence.tokens, sentence.tokens[first].clause
    weight, has_words, is_spent = 1.0, False, False
    for place in range(first - 1, -1, -1):
        token = tokens[place]
        if token.clause != clause:
            if token.outer == clause:
                continue
            break
        weights[place] = weight
        if token.is_quantity and not is_spent:
            is_its_part = "AMONG" in tokens[place + 1].tags and not sentence.grammar.MARKER_FOLLOWS
            is_spent, weight = True, 0.55 if has_words or is_its_part else 0.85  # "used 70% of your 900"
            weights[place] = 0.7
            if sentence.grammar.MARKER_FOLLOWS and tokens[place + 1].tags & DIRECTIONS:  # 600원 오른 55,900원
                weights[place + 1] = 0.4
            if "SCALE" in tokens[place + 1].tags and place + 1 < first:
                weights[place + 1] = 0.4
            if sentence.grammar.NOUN_FOLLOWS_NUMBER:
                for noun in noun_after(tokens, place):
                    weights[noun] = 0.75 if noun == first - 1 and noun > place + 1 else 0.4
        elif token.is_word and token.roots:
            has_words, weight = True, weight - 0.04 if weight > 0.7 else weight
    return has_words


def _weigh_after(sentence: Sentence, last: int, weights: list[float]) -> bool:
    tokens, clause = sentence.tokens, sentence.tokens[last].clause
    counts = sentence.grammar.NOUN_FOLLOWS_NUMBER
    weight = 0.8 if counts else 0.75
    stretch: list[int] = []
    for place in range(last + 1, len(tokens)):
        token = tokens[place]
        if token.clause != clause:
            if token.outer == clause:
                continue
            break
        if token.is_quantity and weight > 0.3:
            is_own = counts or not tokens[last + 1].tags.isdisjoint(("STOP", *DIRECTIONS))
            for word in stretch[1:] if is_own else stretch:
                weights[word] = 0.45  # they lead up to the next number
            weight = 0.3
        weights[place] = weight
        stretch.append(place)
    attached = [p for p in stretch[:1] if tokens[p].start == tokens[last].end or "SCALE" in tokens[p].tags]  # 84점 만점
    noun = noun_after(tokens, last) if counts else attached
    for place in noun:
        weights[place] = 1.0
    is_subject = len(stretch) > 1 and "COPULA" in tokens[stretch[0]].tags  # "and 25% were returned"
    return counts and (is_subject or any(tokens[place].roots and tokens[place].is_word for place in noun))


def noun_after(tokens: list[Token], index: int) -> list[int]:
    noun: list[int] = []
    for place in range(index + 1, min(index + 1 + _LONGEST_NOUN, len(tokens))):
        token = tokens[place]
        if token.clause != tokens[index].clause or token.mention:
            break
        if not token.roots and (noun or token.text not in "-/") and "PER" not in token.tags:
            break
        noun.append(place)
    return noun


def _pair_off(sentence: Sentence, index: int, weights: list[float]) -> None:
    """In "high/low: 9/4" and "A and B cost $5 and $7", each number goes with the item in the same place."""
    run = listed_numbers(sentence, index)
    items = _listed_items(sentence.tokens, run[0], len(run)) if len(run) > 1 else []
    for place, item in enumerate(items):
        for word in item:
            weights[word] = 1.0 if run[place] == index else 0.35


def _is_separator(token: Token) -> bool:
    return token.text in ",/·" or "AND" in token.tags


def listed_numbers(sentence: Sentence, index: int) -> list[int]:
    """A number with those that it is listed with: "$5, $7 and $9"."""
    run, tokens = [index], sentence.tokens
    for step in (-1, 1) if len(sentence.numbers) > 1 else ():
        place, is_parted = index + step, False
        while 0 <= place < len(tokens):
            token = tokens[place]
            if token.mention and is_parted and token.is_quantity == tokens[index].is_quantity:
                run.append(place)
                is_parted = False
            elif _is_separator(token) and not token.roots:
                is_parted = True
            else:
                break
            place += step
    return sorted(run)


def _listed_items(tokens: list[Token], end: int, count: int) -> list[list[int]]:
    """The nearest list of so many short phrases before a place, or nothing."""
    joints = [place for place in range(end) if _is_separator(tokens[place]) and tokens[place + 1].text != "and"]
    joints = [place for place in joints if place or tokens[0].roots]
    while joints and not any(token.roots for token in tokens[joints[-1] + 1 : end]):
        joints.pop()
    joints = joints[1 - count :]
    if len(joints) != count - 1 or any(b - a > _LONGEST_ITEM + 2 for a, b in itertools.pairwise(joints)):
        return []
    bounds = [max(joints[0] - _LONGEST_ITEM, -1), *joints, min(joints[-1] + _LONGEST_ITEM, end - 1)]
    items = [list(range(start + 1, stop + 1)) for start, stop in itertools.pairwise(bounds)]
    if any("COPULA" in tokens[place].tags for place in items[0]) and any(tokens[p].is_quantity for p in items[0]):
        return []  # "the mean is 9, the most is 14, and 3 are left" lists clauses
    size = max(sum(bool(tokens[place].roots) for place in items[0]), 1)
    items[-1] = [place for place in items[-1] if tokens[place].roots][:size]
    return [] if any(tokens[p].is_quantity and tokens[p].mention.unit for item in items for p in item) else items  # type: ignore[union-attr]
