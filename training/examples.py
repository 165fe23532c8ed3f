"""Claims with their readings and labels, as the checker itself proposes them."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from billing import picks_for
from planting import Twin, miscalculated, relabelled, traded, turned, twins
from sources import Answer, Span, answers

from speakable.checking.answer import Checker
from speakable.checking.expressions.expression import Features
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import Field
from speakable.checking.facts.index import Index
from speakable.checking.readings.calculations import calculations
from speakable.checking.readings.operations import of_operation
from speakable.checking.readings.reading import WRITE_UP
from speakable.checking.readings.rivals import built_on
from speakable.checking.scoring.ranking import Ranking
from speakable.language import locale_of, sentences
from speakable.values.mention import BOUNDS

_LOOKED_AHEAD = 300  # characters that are read past the one wrong number of an answer
_MOST_TWINS = 6  # of one answer
_DECOYS, _DECOY_WIDTH = 4, 0.01  # other values that a right calculation is set against, and how near to each is near
_OF_THE_VALUE = (
    "exact",
    "rounded",
    "hedge is",
    "others that fit",
    "equals an",
    "a fact has",
)  # these would give the right one away


class Example(NamedTuple):
    answer: str
    domain: str
    kind: str  # "right", or how it is wrong
    shown: str
    features: Features
    readings: list[tuple[str, str, bool, Features]]  # family, kind, whether it fits, features
    in_right_answer: bool
    share: float = 1.0  # the chance that it happened so


class Taken(Ranking):
    """A right number is built on by later ones, whatever the weights so far make of it."""

    is_right = False
    sure = tuple(max(each, 0.93) for each in Ranking.sure)  # readings that would be skipped must still be learned

    def __init__(self, inquiry: Inquiry) -> None:
        self.then = copy(inquiry.scene)  # which goes on to hold this number, and the later ones
        super().__init__(inquiry)

    def unfitting_calculation(self) -> None:
        """Nobody reads the findings, so no time goes into explaining them."""

    @property
    def probability(self) -> float:
        return 1.0 if self.is_right and self.best_fit else super().probability


def examples(path: Path, twins_each: float, every: int = 1, unasked: bool = False) -> list[Example]:
    """`twins_each` is the share of right numbers that get a wrong twin."""
    chance, chosen = Random(0), islice(answers(path, unasked=unasked), 0, None, every)
    found = (example for answer in chosen for example in _of_answer(answer, twins_each, chance))
    return [example for example in found if not unasked or WRITE_UP in example.features]


def _of_answer(answer: Answer, twins_each: float, chance: Random) -> Iterator[Example]:
    checker = answer.evidence.begin(answer.now, locale_of(answer.text))
    spans, starts, seen = sentences(answer.text), [], {}
    last = max((end for _, end in answer.wrong), default=0) if answer.right == [] else len(answer.text)
    for start, end in spans:
        starts.append(checker.fork())
        _watch(checker, seen, answer.wrong, start)
        checker.feed(answer.text[start:end])
        if end > last + _LOOKED_AHEAD:
            break
    checker.revisit()
    left = _MOST_TWINS
    for ranking, offset in seen.values():
        if _touches(ranking, answer.wrong, offset):
            yield _example(answer, answer.kind, ranking)
        elif answer.right is None or _touches(ranking, answer.right, offset):
            yield _example(answer, "right", ranking)
            yield from _contrast(answer, ranking, chance)
            yield from _picks(answer, ranking)
            place = next(place for place, (start, _) in enumerate(spans) if start == offset)
            if answer.right is None and chance.random() < twins_each / 2:
                yield from _invented(answer, starts[place].fork(), checker, ranking)
            found = twins(ranking, chance) if answer.right is None and left > 0 and chance.random() < twins_each else []
            found = chance.sample(found, min(len(found), 2))
            if answer.right is None and left > 0 and chance.random() < twins_each:
                found += filter(None, (each(ranking, chance) for each in (traded, relabelled, miscalculated)))
            found += filter(None, [turned(ranking)] if answer.right is None and twins_each else ())
            for twin in found if len(ranking.inquiry.claim.sentence.text) == spans[place][1] - offset else ():
                left -= 1
                for changed in _of_twin(starts[place].fork(), twin, checker, ranking.inquiry):
                    if twin.kind != "turned" or "it compares against its words" in changed.features:
                        yield _example(answer, f"twin {twin.kind}", changed)


def _contrast(answer: Answer, ranking: Ranking, chance: Random) -> Iterator[Example]:
    """The calculation that gives a right number, beside some that give other numbers of its size."""
    inquiry, fitting = ranking.inquiry, [r for r in ranking.readings if r.fits and r.family != "aside"]
    worked = [r for r in fitting if r.family == "worked" and "operands: mean nearness" in r.features]
    if len(worked) < len(fitting) or not worked or inquiry.claim.digits < 2 or inquiry.mention.hedge in BOUNDS:
        return
    others, arithmetic = [], ranking.arithmetic
    for _ in range(_DECOYS):
        size = inquiry.claim.size * chance.uniform(1.1, 2.5) ** chance.choice((-1, 1))
        low, high = size * (1 - _DECOY_WIDTH), size * (1 + _DECOY_WIDTH)
        found = arithmetic.one_step(low, high) + arithmetic.two_steps(low, high)[:3]
        others += calculations(inquiry, arithmetic, found, any_value=True)
    for reading in others:
        reading.features |= built_on(inquiry, reading, ranking.readings) | of_operation(ranking.said_as, reading)
    readings = [(r.family, r.kind, r in worked, _given(r.features, _OF_THE_VALUE)) for r in worked + others]
    if others:
        yield _example(answer, "contrast", ranking)._replace(readings=readings)


def _picks(answer: Answer, ranking: Taken) -> Iterator[Example]:
    for share, pick in picks_for(ranking, ranking.then) if answer.right is None else ():
        options = [("bill", pick.choice, place == pick.place, _given(own)) for place, own in enumerate(pick.options)]
        yield Example(answer.name, answer.domain, "pick", "", {}, options, True, share)


def _invented(answer: Answer, checker: Checker, original: Checker, ranking: Ranking) -> Iterator[Example]:
    """The same small number, where the data lacks its field. Whatever fits it then, fits by chance."""
    inquiry, best = ranking.inquiry, ranking.best_fit
    if best is None or (best.family, best.kind) != ("cell", "number") or inquiry.claim.digits > 2:
        return
    named = [field for field in inquiry.index.numbers if inquiry.match(field).best >= 0.8]
    if best.expression.field not in named or any(r.family == "prose" for r in ranking.readings):
        return
    with _without(inquiry.index, set(named)):
        twin = Twin("invented", inquiry.claim.sentence.text, inquiry.claim.token.start)
        changed = list(_of_twin(checker, twin, original, inquiry))
    for each in changed:
        if not any(r.fits and r.kind in ("said", "user", "text", "prompt", "count") for r in each.readings):
            yield _example(answer, "twin invented", each)


@contextmanager
def _without(index: Index, fields: set[Field]) -> Iterator[None]:
    def kept(listing: dict[Field, None]) -> dict[Field, None]:
        return {field: None for field in listing if field not in fields}

    whole = index.numbers, index.by_tag, index.by_shape
    index.numbers = kept(index.numbers)
    index.by_tag = {tag: left for tag, listing in index.by_tag.items() if (left := kept(listing))}
    index.by_shape = {shape: kept(listing) for shape, listing in index.by_shape.items()}
    yield
    index.numbers, index.by_tag, index.by_shape = whole


def _of_twin(checker: Checker, twin: Twin, original: Checker, inquiry: Inquiry) -> Iterator[Ranking]:
    """The lines after it are as they were, so they need not be read again."""
    span, seen = [(twin.start, twin.start + 1)], {}
    _watch(checker, seen, span, 0)
    checker.feed(twin.sentence)
    checker.stated_after = lambda _: original.stated_after(inquiry)
    checker.items_after = lambda _: original.items_after(inquiry)
    checker.lines_around = lambda _, then: original.lines_around(inquiry, then)
    checker.revisit()
    return (ranking for ranking, _ in seen.values() if _touches(ranking, span, 0))


def _watch(checker: Checker, seen: dict[Inquiry, tuple[Ranking, int]], wrong: list[Span], offset: int) -> None:
    """Keep each claim's last ranking, with where its sentence starts."""

    def rank(inquiry: Inquiry) -> Ranking:
        ranking, start = Taken(inquiry), seen[inquiry][1] if inquiry in seen else offset
        is_found = any(r.fits and r.family in ("cell", "prose") for r in ranking.readings) or ranking.probability > (
            0.5 if inquiry.claim.is_count else 0.2
        )
        ranking.is_right = is_found and not _touches(ranking, wrong, start)
        seen[inquiry] = ranking, start
        return ranking

    checker.rank = rank


def _touches(ranking: Ranking, spans: list[Span], offset: int) -> bool:
    token = ranking.inquiry.claim.token
    return any(start < offset + token.end and offset + token.start < end for start, end in spans)


def _example(answer: Answer, kind: str, ranking: Ranking) -> Example:
    claim = ranking.inquiry.claim
    text, token = claim.sentence.text, claim.token
    shown = f"{text[max(token.start - 90, 0) : token.start]}⟦{text[token.start : token.end]}⟧{text[token.end :][:40]}"
    readings = [(r.family, r.kind, r.fits, _given(r.features)) for r in ranking.readings]
    return Example(answer.name, answer.domain, kind, shown, _given(ranking.features), readings, not answer.wrong)


def _given(features: Features, left_out: tuple[str, ...] = ()) -> Features:
    return {name: float(value) for name, value in features.items() if value and not name.startswith(left_out)}
