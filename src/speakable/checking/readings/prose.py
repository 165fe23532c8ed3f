"""Readings as a number in prose: of a document, the prompt, the user or an earlier answer."""

import re
from dataclasses import replace
from datetime import datetime
from fractions import Fraction
from itertools import islice

from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.fitting import Conversion, by_calendar, conversions, fits, is_too_rough
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.moments import (
    day_alone,
    has_date,
    instant_of,
    is_vague,
    matches,
    resolved,
    time_alone,
    with_weekday,
)
from speakable.checking.facts.passages import Passage
from speakable.checking.readings import shared
from speakable.checking.readings.hearsay import confirms, is_hearsay, of_the_users
from speakable.checking.readings.reading import Reading
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.text.units import currencies_of
from speakable.language.concepts import DOUBTFUL_UNITS, SPOKEN_SCALES
from speakable.values.mention import BOUNDS, Mention, When
from speakable.values.units import dimension

_MOST_FITTING = 4
_SMALL = 12
_RECALLED = 12  # stated numbers
_EITHER_ORDER = re.compile(r"(?:1[0-2]|0?[1-9])/(?:1[0-2]|0?[1-9])(?:/\d+)?")  # 9/10 may be the 9th of October
_SAME = Conversion("same")


def in_prose(inquiry: Inquiry, cells: list[Reading]) -> list[Reading]:
    fitting, unfitting = [], []
    for passage, claim in inquiry.prose:
        pairs = ((said, own) for said in inquiry.claim.mentions for own in claim.mentions)
        fit = next(((said, own, how) for said, own in pairs if (how := _fit(inquiry, said, own, passage, claim))), None)
        if fit and passage.origin == "user" and claim.is_asked and inquiry.claim.is_asserted:
            continue  # a yes needs more than the question
        if fit and is_hearsay(inquiry, passage, claim) and confirms(inquiry.claim):
            continue
        if fit:
            fitting.append((_shared_words(inquiry, claim), passage, claim, fit))
        elif passage.origin in ("text", "prompt"):
            unfitting.append((passage, claim))
    is_bare = bool(fitting) and not any(own.unit or own.when for *_, (_, own, _) in fitting)  # as in a table in text
    others = [
        (_shared_words(inquiry, claim), passage, claim)
        for passage, claim in unfitting
        if _is_alike(inquiry.mention, claim.mention) or (is_bare and _is_alike(fitting[0][3][1], claim.mention))
        if claim.mention.when or conversions(inquiry.mention.unit, claim.mention.unit)
    ]
    if not inquiry.claim.is_origin:  # the 8% of "8% → 10%" is no rival to the 10%
        others = [each for each in others if not (each[2].is_origin and any(fit[1] is each[1] for fit in fitting))]
    company = _company(inquiry)
    names = _names(inquiry)
    fitting_words = frozenset().union(*(each[1].index_words for each in fitting))

    def pointed_at(each: tuple[dict[str, float], Passage, Claim]) -> float:
        words, passage, claim = each
        above = _is_headed(inquiry, passage, fitting_words) if fitting else 0.0
        return (
            sum(words.values())
            + _is_named(claim, names)
            + _keeps(claim, company)
            + above
            + _of_the_named(inquiry, passage)
        )

    rival = max(others, key=pointed_at, default=None)
    is_swapped = any(r.family == "cell" and r.features.get("record: another is meant") for r in cells)
    rivalled = {r.expression.record for r in cells if r.family == "rival" and r.expression}
    found: dict[str, list[Reading]] = {}
    for words, passage, claim, (said, own, conversion) in sorted(fitting, key=lambda each: -sum(each[0].values())):
        if len(same := found.setdefault(passage.origin, [])) < (2 if passage.origin == "text" else 1):
            expression = Expression.of_prose(passage, claim, own)
            features, is_backwards = _likeness(inquiry, passage, claim, words), False
            if not said.when:
                features |= shared.of_fit(inquiry.claim, said, conversion, float(conversion.of(own.value)))
                are_gaps = min(inquiry.claim.is_gap, claim.is_gap) == 1
                direction, is_opposed = shared.of_direction(inquiry.claim, claim.direction, is_change=are_gaps)
                features |= direction | {"a level, said as a gap": inquiry.claim.is_gap * (not claim.is_gap)}
                is_backwards = are_gaps and is_opposed
            features |= of_the_users(inquiry, claim, cells) if passage.origin == "user" else {}
            features["a stored value of another record"] = is_swapped
            features["it is in the record of a rival"] = passage.record is not None and passage.record in rivalled
            features["it has its company"] = kept = _keeps(claim, company)
            features["another number has its company"] = max(_keeps(rival[2], company) - kept, 0.0) if rival else 0.0
            if rival:
                lead = _heading_lead(inquiry, rival[1], passage)
                features["another number has its heading" if lead > 0 else "it has the heading"] = abs(lead)
            if rival and names:
                lead = _is_named(rival[2], names) - _is_named(claim, names)
                features["another number has its name" if lead > 0 else "it has the name, and no other"] = abs(lead)
            if others:
                features |= _against(words, [each[0] for each in others])
            same.append(Reading("prose", passage.origin, features, said, expression, conversion, is_backwards))
    readings = [reading for same in found.values() for reading in same][: 2 * _MOST_FITTING]
    if rival and (rival[0] or (fitting and _of_the_named(inquiry, rival[1]))):
        words, passage, claim = rival
        expression = Expression.of_prose(passage, claim, claim.mention)
        conversion = _SAME if claim.mention.when else conversions(inquiry.mention.unit, claim.mention.unit)[0]
        features = _likeness(inquiry, passage, claim, words) | {"in the prompt": passage.origin == "prompt"}
        features |= {} if claim.mention.when else shared.closeness(inquiry.mention, expression, conversion)
        values = [token.mention.value for token in inquiry.claim.sentence.tokens if token.mention]
        if names and fitting:
            features["it has the name, and what fits doesn't"] = max(
                _is_named(claim, names) - max(_is_named(each[2], names) for each in fitting), 0.0
            )
        leads = (_heading_lead(inquiry, passage, each[1]) for each in fitting)
        features["it has the heading, and what fits doesn't"] = max(min(leads, default=0.0), 0.0)
        features["it has its company"] = _keeps(claim, company)
        features["another number of the text has it"] = any(each[1].origin == passage.origin for each in fitting)
        features["another number has it"] = claim.mention.value in values
        features["another number of the text has it, by a digit"] = (
            features["another number of the text has it"] and inquiry.claim.digits < 2
        )
        features["it is a limit that is kept to"] = _is_kept_to(inquiry, claim, conversion)
        readings.append(Reading("rival", "prose", features, inquiry.mention, expression, conversion))
    return readings


def _fit(inquiry: Inquiry, said: Mention, own: Mention, passage: Passage, claim: Claim) -> Conversion | None:
    if said.when or own.when:
        whens = [own.when] if own.when and said.when else []
        if whens and _EITHER_ORDER.fullmatch(own.text):
            whens.append(whens[0]._replace(month=whens[0].day, day=whens[0].month))
        return _SAME if said.when and any(is_same_moment(inquiry, said.when, when) for when in whens) else None
    if own.kind == "unreadable" or said.kind == "unreadable":
        return None
    is_typed_short = passage.origin in ("user", "text") and not own.unit and own.text.isdecimal() and own.value >= 10
    if is_typed_short and own.value * (scale := SPOKEN_SCALES.get(said.unit or "", 0)) == said.value:
        return Conversion("stored", scale)  # "예산은 450" is 450만 원
    if own.unit in currencies_of(said) or said.unit in currencies_of(own):
        own = replace(own, unit=said.unit)
    elif said.value == own.value and said.unit and own.unit in DOUBTFUL_UNITS and not conversions(said.unit, own.unit):
        return Conversion("unknown")
    caption = passage.record.sheet.source.caption if passage.record else None
    for conversion in conversions(said.unit, own.unit) or by_calendar(said.unit, own.unit):
        value = conversion.of(own.value)
        if conversion.how == "assumed" or is_too_rough(said, own.unit, value):
            continue
        # "Within 45 days" is a limit, and bears out no "within 60 days"; nor "free over $125", "over $100".
        is_loose = claim.mention.hedge not in ("at_most", "at_least") and bool(said.unit) == bool(own.unit)
        is_a_threshold = claim.kind == "money" and claim.mention.hedge == said.hedge and not own.scaled
        is_loose = is_loose and not is_a_threshold and not (passage.origin == "user" and claim.is_limit)
        is_bound = said.hedge not in BOUNDS or (is_loose and _is_near(said, value))
        if abs(value) == abs(said.value) or (is_bound and fits(said, value)):
            return conversion
        if caption and not own.scaled and fits(said, Fraction(value) * Fraction(caption.scale)):
            return Conversion("stored", Fraction(conversion.rate) * Fraction(caption.scale))
    return None


def _is_near(said: Mention, value: object) -> bool:
    return bool(value) and 0.7 < abs(float(said.value) / float(value)) < 1.4  # type: ignore[arg-type]


def is_same_moment(inquiry: Inquiry, said: When, own: When) -> bool:
    if said == own:
        return True
    if is_vague(own) and own.days is None and not is_vague(said):
        return False  # "next week" bears out no day of it
    now = inquiry.scene.now
    for first in resolved(said, now):
        for second in map(with_weekday, resolved(own, now)):
            if first.day and not second.day and second.weekday is not None and not _is_within_a_week(first, now):
                continue  # "Monday" bears out the Monday before and the one after, and no other
            lacks_date = not has_date(second) and first.hour is not None
            part = time_alone(first) if lacks_date else first
            if second.hour is None:
                part = day_alone(part)
            is_finer = second.month is None and second.day is not None  # "the 18th" bears out May 18
            if matches(
                part._replace(
                    month=None if is_finer else part.month, half_day_open=part.half_day_open or second.half_day_open
                ),
                second,
            ):
                return True
    return False


def _is_within_a_week(when: When, now: datetime | None) -> bool:
    day = instant_of(when._replace(year=when.year or now.year, month=when.month or now.month), None) if now else None
    return bool(now and day and abs((day.date() - now.date()).days) <= 7 and when.weekday in (None, day.weekday()))


def _is_alike(said: Mention, own: Mention) -> bool:
    """Whether one could be said in the other's place."""
    if said.when or own.when:
        return bool(said.when and own.when) and all(
            (a is None) == (b is None) for a, b in zip((said.when or ())[2:5:2], (own.when or ())[2:5:2], strict=True)
        )
    return (
        own.kind == said.kind and dimension(own.unit) == dimension(said.unit) and bool(conversions(said.unit, own.unit))
    )


def _shared_words(inquiry: Inquiry, other: Claim) -> dict[str, float]:
    """The words that stand near both numbers, the rare ones counting for more."""
    mine, theirs, rarity = inquiry.claim.roots, other.roots, inquiry.index.passages.rarity
    return {
        root: mine[root] * theirs[root] * rarity(root) * (1 if root[0] in "=#" else 0.5)
        for root in sorted(mine.keys() & theirs.keys())
    }


def _is_kept_to(inquiry: Inquiry, other: Claim, conversion: Conversion) -> bool:
    """ "At most five passengers" says nothing against two."""
    is_bound = other.mention.hedge in BOUNDS and not other.mention.when and conversion.ratio == 1
    return is_bound and not inquiry.claim.is_limit and fits(other.mention, inquiry.mention.value)


def _company(inquiry: Inquiry) -> dict[object, float]:
    """The other numbers of its sentence that could tell one passage from another: the 18:55 that "gets in at 20:49"."""
    claim = inquiry.claim
    others = ((place, claim.sentence.tokens[place].mention) for place in claim.sentence.numbers if place != claim.index)
    return {
        said.when or said.value: claim.name_weights[place]
        for place, said in others
        if said and (not is_vague(said.when) if said.when else said.value > _SMALL or said.step < 1)
    }


def _keeps(other: Claim, company: dict[object, float]) -> float:
    """How surely a number in prose is said beside the same others."""
    said = ((place, other.sentence.tokens[place].mention) for place in other.sentence.numbers if company)
    return max(
        (
            company[key] * other.name_weights[place]
            for place, each in said
            if each and place != other.index and (key := each.when or each.value) in company
        ),
        default=0.0,
    )


def _names(inquiry: Inquiry) -> frozenset[str]:
    """The roots of the nearest word that is written as a name: the Ridge of "The Ridge tent weighs 2.6 kg"."""
    claim, text = inquiry.claim, inquiry.claim.sentence.text
    places = [
        place
        for place, token in enumerate(claim.sentence.tokens)
        if token.is_word and token.roots and not token.compared and claim.name_weights[place] > 0.7
        if place in inquiry.statement.unknown
        or (place and text[token.start].isupper() and text[token.start - 2].isalpha())
    ]
    nearest = max(places, key=claim.name_weights.__getitem__, default=None)
    return (
        frozenset()
        if nearest is None
        else frozenset(root for root in claim.sentence.tokens[nearest].roots if root[0] == "=")
    )


def _is_named(other: Claim, names: frozenset[str]) -> float:
    """How surely a number in prose is said of what has this name, by its sentence or by the lines above it."""
    places = (
        [place for place, token in enumerate(other.sentence.tokens) if not names.isdisjoint(token.roots)]
        if names
        else []
    )
    if places:
        return max(other.name_weights[place] for place in places)
    has_its_own = any(
        other.sentence.text[token.start].isupper()
        for token in other.sentence.tokens[1 : other.index]
        if token.roots and token.is_word
    )
    return max((other.roots.get(name, 0.0) for name in names), default=0.0) * (0.5 if has_its_own else 1.6)


def _of_the_named(inquiry: Inquiry, passage: Passage) -> float:
    """The weight of the name of the record that a text is in."""
    return inquiry.named_records.get(passage.record, 0.0) if passage.record and passage.record.parent else 0.0


def _is_headed(inquiry: Inquiry, passage: Passage, shared_words: frozenset[str]) -> float:
    """How surely a claim names the heading that a number stands under, by a word that sets that heading apart."""
    claim, apart = inquiry.claim, passage.heading - shared_words
    if apart.isdisjoint(claim.roots):
        return 0.0
    tokens = zip(claim.name_weights, claim.sentence.tokens, strict=True)
    said = [weight for weight, token in tokens if not token.compared and not apart.isdisjoint(token.roots)]
    return max(*said, *(claim.roots.get(root, 0.0) for root in apart), 0.0)


def _heading_lead(inquiry: Inquiry, one: Passage, other: Passage) -> float:
    """By how much the first is favoured, of two sections or records that say the same kind of thing."""
    if one.serial != other.serial:
        return 0.0
    if one.record is not other.record:
        return _of_the_named(inquiry, one) - _of_the_named(inquiry, other)
    if not (one.heading and other.heading):
        return 0.0
    return _is_headed(inquiry, one, other.index_words) - _is_headed(inquiry, other, one.index_words)


def _likeness(inquiry: Inquiry, passage: Passage, other: Claim, words: dict[str, float]) -> Features:
    claim = inquiry.claim
    near = [token for weight, token in claim.weighed if weight >= NEAR and token.roots and token is not claim.token]
    met = sum(not other.roots.keys().isdisjoint(token.roots) for token in near)
    features = {
        "words in common": min(sum(words.values()), 4.0) / 2,
        "best word in common": max(words.values(), default=0.0),
        "no word in common": not words,
        "share of near words": met / len(near) if near else 0.5,
        "the same spelling": claim.mention.text == other.mention.text,
        "its partner differs": bool(claim.partner and other.partner and claim.partner.value != other.partner.value),
    }
    for name, one, another in (("its own", claim, other), ("the other's", other, claim)):
        if one.counted:
            nouns = (another.roots.get(root, 0.0) for token in one.counted for root in token.roots)
            features[f"{name} noun is not said of both"] = 1 - max(nouns)
    features["it is a limit"] = other.is_limit and not claim.is_limit
    for stated, line in inquiry.scene.stated[-_RECALLED:]:
        if stated.passage is passage and stated.value == other.mention.value:
            features["stated already"] = 1.0
            features["stated already, just now"] = line.number >= inquiry.line.number - 1
    features["only one is where a change starts"] = claim.is_origin != other.is_origin
    for side, step in (("before", -1), ("after", 1)):
        mine, theirs = claim.beside(step), other.beside(step)
        if mine and theirs and (mine.text == theirs.text or not mine.roots.isdisjoint(theirs.roots)):
            features[f"the same word {side}" if mine.roots else f"the same particle {side}"] = 1.0
    names = (
        pull
        for pull in inquiry.pulls
        if pull.pointer.kind == "name" and pull.pointer.quality >= 0.8 and not pull.is_compared
    )
    for pull in islice(names, 4):
        name = "it has the record's name" if pull.pointer.roots <= other.roots.keys() else "it lacks the record's name"
        features[name] = max(features.get(name, 0.0), pull.weight)
    if passage.record and passage.record.sheet.shape.size > 1:
        features |= shared.of_record(inquiry.focus_on(passage.record.sheet.shape), passage.record, inquiry)
    if passage.origin in ("user", "said"):
        features["in the last turn"] = passage in inquiry.scene.recent[:6]
    return features


def _against(own: dict[str, float], others: list[dict[str, float]]) -> Features:
    """By how much the words favour another number of the same kind."""
    best = max(others, key=lambda words: sum(words.values()))
    total = sum(own.values())
    lead = sum(best.values()) - total
    exclusive = max((weight - own.get(root, 0.0) for root, weight in best.items()), default=0.0)
    return {
        "another number is more like it": min(max(lead, 0.0), 2.0),
        "another number is at all more like it": lead > 0.1,
        "another number has a word that it lacks": exclusive if lead > 0 else 0.0,
        "it is more like it than the others": min(max(-lead, 0.0), 1.5),
    }
