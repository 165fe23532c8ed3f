"""The one list of a claim's readings, and the one comparison that is made of it."""

from collections.abc import Iterable, Iterator
from math import exp
from operator import attrgetter

from speakable.checking.expressions.arithmetic import Arithmetic, Worked
from speakable.checking.expressions.expression import Features
from speakable.checking.expressions.fitting import fits, window
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operands
from speakable.checking.lazy import cached_property
from speakable.checking.readings import calculations, shared
from speakable.checking.readings.asides import asides
from speakable.checking.readings.assumptions import of_assumption
from speakable.checking.readings.bills import may_be_a_total, whole_bills
from speakable.checking.readings.cells import stored
from speakable.checking.readings.counts import asked_count
from speakable.checking.readings.equations import equations
from speakable.checking.readings.lengths import asked_span, lengths_of_records, lengths_of_time
from speakable.checking.readings.lookups import lookups
from speakable.checking.readings.moments import is_misdated, moments, of_halves
from speakable.checking.readings.near_misses import near_misses, stated_share
from speakable.checking.readings.operations import kinds_of_result, of_operation
from speakable.checking.readings.prose import in_prose
from speakable.checking.readings.reading import Reading
from speakable.checking.readings.repeats import repeats
from speakable.checking.readings.rivals import against_fits, built_on
from speakable.checking.readings.shares import is_past_the_whole
from speakable.checking.readings.summaries import asked_statistic, summaries
from speakable.checking.readings.trades import TURNED, of_order
from speakable.checking.readings.variants import variants
from speakable.checking.readings.versions import of_action, of_versions, other_version
from speakable.checking.scoring.scorer import of_failure, score, score_of_option
from speakable.checking.text.claims import NEAR

_PAST_ONE_STEP, _PAST_TWO_STEPS = 2000, 25  # weights of rivals that such a calculation doesn't outweigh
_ASTRAY = 12  # failures, after which an answer is not worth the search for a whole bill
_ONE_STEP = 4  # the last stage that has rivals
_STATED = 0.6  # how near the operands are of a calculation that the words spell out
_LAST_WORD = 0.99  # the weight of the word right before a number
_LARGEST_SCORE = 50.0
_LONGEST_LEAD = 4.0
_LIKELY = 4  # operands of each slot that a failed calculation is looked for among
_ORDER = 12  # and the factor within which its result lies


def _is_slip(reading: Reading) -> bool:
    features = reading.features
    if (
        reading.family != "rival"
        or (reading.mention.step == 1 and abs(reading.mention.value) < 10 and not features.get("field: best word"))
        or "off: by tens" not in features
        or features.get("field: unnamed, and not of its kind")
    ):
        return False
    return features.get("a named field with one value", 0) + features.get("record: singled out", 0) > 0.5


def _is_far_fetched(reading: Reading) -> bool:
    features = reading.features
    is_asked = reading.kind in ("part", "in other units") or (
        reading.kind == "quotient" and features.get("its cue", 0) >= 0.3
    )
    if reading.kind == "product" and not features.get("no rate for its length of time"):
        is_asked = not features.keys().isdisjoint(("operand: sentence", "operand: supposed", "operand: user"))
    is_near = features.get("operands: farthest", 1) >= _STATED or (is_asked and not features.get("two steps"))
    return reading.family == "worked" and not is_near


def _starts_from_the_echo(worked: Worked, size: float) -> bool:
    """An answer that repeats the user's number did not mean to work anything out from it."""
    return any(leaf.source == "user" and abs(leaf.size) == size for leaf in worked.leaves)


class Ranking:
    """Beside its readings stands one more, with a score of 0: the claim is about something that the data lacks."""

    # After each stage, the probability past which no further reading is looked for.
    sure = (0.8, 0.7, 0.7, 0.95, 0.6, 0.6, 0.6)

    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry = inquiry
        self._version = other_version(inquiry)
        self._at_odds = of_order(inquiry)
        self.features = shared.of_claim(inquiry) | of_versions(inquiry, self._version) | self._at_odds
        self.readings: list[Reading] = []
        self.best_fit: Reading | None = None
        self._right, self._wrong = 0.0, 1.0
        for stage, (proposed, sure) in enumerate(zip(self._stages(), self.sure, strict=False)):
            self._add(proposed)
            if self.probability > sure and (stage >= _ONE_STEP or self._is_settled()):
                break

    @property
    def probability(self) -> float:
        """That the claim is right: the share of the readings which fit it."""
        return self._right / (self._right + self._wrong)

    @property
    def blame(self) -> float:
        """That a claim which fails is an error, and not a right number that no reading covers."""
        return 1 / (1 + exp(-score("failure", "", of_failure(self.readings), self.features)))

    def unfitting_calculation(self) -> Reading | None:
        """The calculation that the words call for most, whatever its value."""
        inquiry = self.inquiry
        if inquiry.mention.when:
            return None
        size = inquiry.claim.size
        near = self.arithmetic.one_step(size / _ORDER, size * _ORDER, _LIKELY)
        worked = [each for each in near if not _starts_from_the_echo(each, size)][: 3 * _LIKELY]
        found = summaries(inquiry, self._operands, any_value=True)
        found += calculations.calculations(inquiry, self.arithmetic, worked, any_value=True)
        found += lengths_of_time(inquiry, self.arithmetic, any_value=True)
        found = [each for each in found if each.expression and not fits(inquiry.mention, each.expression.value)]
        for reading in found:
            reading.score = score(reading.family, reading.kind, reading.features, self.features)
        return max(found, key=attrgetter("score"), default=None)

    def _is_settled(self) -> bool:
        """What is said as a gap or as time to go waits for that to be worked out, and an aside for any working."""
        best = self.best_fit
        if best is None or (best.kind == "outside" and not self.inquiry.claim.is_idle):
            return False
        if self.inquiry.claim.kind == "duration" and self.inquiry.claim.weight("FROM_NOW") >= NEAR:
            return False
        return best.features.get("a level, said as a gap", 0) < 0.9

    def _add(self, readings: Iterable[Reading]) -> None:
        is_slip = any(map(_is_slip, self.readings))
        for reading in readings:
            if is_slip and _is_far_fetched(reading):
                continue  # a fact's own digits at another power of ten are a slip, whatever far-fetched sum gives them
            if reading.fits and (is_misdated(self.inquiry, reading) or is_past_the_whole(reading)):
                continue
            if reading.family in ("worked", "statistic"):
                reading.features |= built_on(self.inquiry, reading, self.readings) | of_operation(self.said_as, reading)
            elif reading.family == "rival":
                reading.features |= against_fits(reading, self.readings)
            reading.features |= of_action(self.inquiry, reading)
            reading.features |= (of_halves if reading.mention.when else of_assumption)(self.inquiry, reading)
            if reading.features.get("unit: unlike before") and "unit assumed" in reading.features:
                continue  # no second unit is assumed for one field
            if reading.is_variant:
                reading.features |= self._lead_of(reading)
            reading.is_backwards |= reading.fits and TURNED in self._at_odds
            reading.score = score(reading.family, reading.kind, reading.features, self.features)
            mass = exp(min(reading.score, _LARGEST_SCORE))
            if reading.fits:
                self._right += mass
                if self.best_fit is None or reading.score > self.best_fit.score:
                    self.best_fit = reading
            else:
                self._wrong += mass
            self.readings.append(reading)

    def _lead_of(self, variant: Reading) -> Features:
        """Most sentences hardly tell two calculations apart, so a clear lead counts for more than its size."""
        assert self.best_fit is not None
        own = {name: value for name, value in variant.features.items() if not name.startswith("a variant")}
        lead = score(variant.family, variant.kind, own, self.features) - self.best_fit.score
        return {"a variant's lead": min(max(lead, 0.0), _LONGEST_LEAD)}

    def _stages(self) -> Iterator[Iterable[Reading]]:
        """The cheap and likely readings first."""
        inquiry, mention = self.inquiry, self.inquiry.mention
        if mention.kind == "unreadable":
            return
        cells = stored(inquiry, self._version.meant if self._version else None, bool(self._at_odds))
        yield [*cells, *asked_statistic(inquiry, self._operands), *stated_share(inquiry, cells)]
        is_of_each = bool(inquiry.bounded) and not inquiry.claim.weight("SUM") > _LAST_WORD
        yield [
            *in_prose(inquiry, self.readings),
            *repeats(inquiry),
            *(() if is_of_each else asides(inquiry, self.readings)),
        ]
        if TURNED in self._at_odds:
            return  # no calculation makes a fall of "from 50 to 70"
        is_moment = any(each.when for each in inquiry.claim.mentions)
        yield moments(inquiry, self._operands) if is_moment else ()
        if mention.when or (inquiry.claim.is_year and not (inquiry.claim.counted or inquiry.claim.is_gap)):
            return
        written = list(equations(inquiry))
        if written and not written[0].fits:  # no other working excuses a result that its own doesn't give
            yield written
            return
        yield [
            *written,
            *summaries(inquiry, self._operands),
            *asked_count(inquiry, self._operands),
            *lengths_of_records(inquiry, self._operands),
            *lookups(inquiry, self._operands),
        ]
        yield self._one_step()
        is_a_total = may_be_a_total(inquiry.claim) and inquiry.scene.failed < _ASTRAY and self._is_open(_PAST_ONE_STEP)
        yield whole_bills(inquiry, self._operands, score_of_option) if is_a_total else ()
        if (inquiry.claim.digits > 1 or inquiry.claim.kind == "money") and self._is_open(_PAST_TWO_STEPS):
            yield calculations.calculations(inquiry, self.arithmetic, self.arithmetic.two_steps(*window(mention)))

    def _one_step(self) -> Iterator[Reading]:
        if not self._is_open(_PAST_ONE_STEP):
            return
        inquiry, arithmetic = self.inquiry, self.arithmetic
        worked = list(calculations.calculations(inquiry, arithmetic, arithmetic.one_step(*window(inquiry.mention))))
        lengths = list(lengths_of_time(inquiry, arithmetic))
        yield from (*lengths, *worked)
        yield from calculations.asked_comparison(inquiry, arithmetic, worked)
        yield from asked_span(inquiry, lengths, arithmetic)
        yield from near_misses(inquiry, arithmetic, worked)
        if not any(each.fits and each.family in ("cell", "prose") and each.score > 0 for each in self.readings):
            yield from variants(inquiry, arithmetic, self.best_fit)  # which is known by now

    def _is_open(self, most: float) -> bool:
        """Whether a search is worth its time. One that a replacement could rest on always is."""
        return self._wrong < most or any("off: by tens" in reading.features for reading in self.readings)

    @cached_property
    def said_as(self) -> Features:
        return kinds_of_result(self.inquiry.claim)

    @cached_property
    def _operands(self) -> Operands:
        return Operands(self.inquiry)

    @cached_property
    def arithmetic(self) -> Arithmetic:
        return Arithmetic(self.inquiry.mention, self._operands, self.inquiry.scene.now)
