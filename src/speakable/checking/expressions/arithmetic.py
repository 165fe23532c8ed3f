"""The search for calculations whose result lies in a window, up to two steps deep."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import chain, combinations, islice, product, starmap
from math import inf, log, prod
from operator import attrgetter
from typing import Any, NamedTuple

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.fitting import Conversion, conversions, into
from speakable.checking.expressions.formulas import FORMULAS, ROUGHLY
from speakable.checking.expressions.operands import Operand, Operands
from speakable.checking.expressions.operations import OPERATIONS, Operation, Slot
from speakable.checking.expressions.pairing import go_together, is_a_tally
from speakable.checking.expressions.rates import base_of
from speakable.checking.expressions.spans import is_of_one_thing, spans_for
from speakable.checking.facts.fields import MOMENT
from speakable.checking.lazy import cached_property
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.words.tables import Tags, spellings
from speakable.errors import SpeakableError
from speakable.language.concepts import BODY_MASS, DIMENSIONS, SPOKEN_SCALES
from speakable.values.mention import Mention
from speakable.values.units import dimension, factor

_WIDTH: dict[Slot, int] = {"like": 22, "factor": 16, "rate": 6, "pair": 20}  # operands of one step
_NESTED_WIDTH: dict[Slot, int] = {"like": 7, "factor": 5, "rate": 3, "pair": 6}  # and of each of two
_CONSIDERED = 60  # operands among which two of one field are compared
_MOST_FOUND = 6  # of each depth
_LONGEST_RUN = 40  # stated numbers that are added up
_CHOSEN = 9  # and that may end before the last
_ALIKE, _SIDE_BY_SIDE = 4, 12
_LARGEST_RATE = 200  # in percent, of a cell with no unit
_SUM, _NAMED = OPERATIONS[0], {operation.name: operation for operation in OPERATIONS}
_STAND_INS = 3
_WITHIN_A_RECORD = ("difference", "quotient", "per", "share", "change")


class Worked(NamedTuple):
    """A calculation that is known roughly. `exact` makes sure."""

    name: str
    operands: tuple[Operand, ...]
    size: float
    operation: Operation | None = None

    @property
    def leaves(self) -> list[Operand]:
        return [leaf for operand in self.operands for leaf in operand.parts or (operand,)]

    @property
    def values(self) -> tuple[float, ...]:
        return tuple(sorted(abs(leaf.size) for leaf in self.leaves))

    @property
    def cost(self) -> int:
        """About how many calculations are as near at hand as this one."""
        ranks, (first, *_, last) = [leaf.rank + 1 for leaf in self.leaves[:3]], [*self.leaves[:1], *self.leaves]
        one, other = first.expression, last.expression
        if len(ranks) == 2 and one.field and other.field and (one.field is other.field or one.record is other.record):
            return min(ranks) * min(max(ranks), _ALIKE)  # one of the two all but chooses the other
        return prod(ranks)


class Arithmetic:
    """The calculations that can give a number in one mention's unit."""

    def __init__(self, mention: Mention, operands: Operands, now: Any) -> None:
        self._mention, self._operands = mention, operands
        self._converted: list[Operand] = []  # "170 cm = 1.70 m"
        claim, kind = operands.claim, dimension(mention.unit)
        self._base = base if (base := base_of(claim)) and base.unit else None
        self._counts = claim.is_count  # "3 bags" is no amount and no ratio
        is_ratio = kind == "multiple" or (kind is None and not self._counts and not claim.is_bare_amount)
        is_ratio = is_ratio and (
            kind is not None or mention.step < 1 or claim.link is not None or claim.weight("SHARE", "PRODUCT") >= NEAR
        )
        self._as_fraction = factor("ratio", mention.unit or "") if kind == "rate" else 1 if is_ratio else None
        self.spans = spans_for(mention, operands, now)
        numbers = sorted(
            operands.numbers + [span for span in self.spans if is_of_one_thing(span)][:3],
            key=attrgetter("nearness"),
            reverse=True,
        )
        likes = islice(chain.from_iterable(map(self._as_like, numbers)), _CONSIDERED)
        pairs = (_sized(operand, 1) for operand in numbers if operand.source != "constant")
        self._slots: dict[Slot, list[Operand]] = {
            "like": sorted(likes, key=attrgetter("nearness"), reverse=True),
            "factor": _different(chain.from_iterable(map(self._as_factor, numbers)), _CONSIDERED // 2),
            "rate": _different(chain.from_iterable(map(_as_rate, numbers)), _WIDTH["rate"]),
            "pair": list(islice(pairs, _CONSIDERED if self._as_fraction else 0)),
        }
        self._alike = {slot: _by_field(self._slots[slot]) for slot in ("like", "pair")}
        own = operands.subject
        self._of_subject = {
            slot: [each for each in found if each.source == "cell" and each.expression.record in own]
            for slot, found in self._slots.items()
        }
        for slot, found in self._slots.items():
            for rank, operand in enumerate(found):
                operand.rank = min(rank, _WIDTH[slot])
            del found[_WIDTH[slot] :]
        self._operations = [operation for operation in OPERATIONS if self._can_give(operation)]

    def one_step(self, low: float, high: float, width: int | None = None) -> list[Worked]:
        found = []
        for operation in self._operations:
            first, second = (self._slots[slot][:width] for slot in operation.takes)
            found += self._pairs(operation, first, second, low, high)
            if width is None and operation.name in _WITHIN_A_RECORD:
                first, second = (self._of_subject[slot] for slot in operation.takes)
                found += filter(_is_past_the_width(operation), self._pairs(operation, first, second, low, high))
            if width is None and operation.name in ("difference", "change", "share"):
                for alike in self._alike[operation.takes[0]]:
                    found += filter(_is_past_the_width(operation), self._pairs(operation, alike, alike, low, high))
        found += [worked for worked in (*self._runs, *self._others()) if low <= abs(worked.size) <= high]
        found = [worked for worked in found if worked.name not in ("sum", "difference") or self._shows(worked)]
        return _cheapest(found) if width is None else sorted(found, key=lambda worked: worked.cost)

    def variants(self, found: Expression) -> list[Worked]:
        """Its two operands under another operation, and its operation with another operand that is near at hand."""
        variants = []
        for operation in self._operations:
            near = [self._slots[slot] for slot in operation.takes]
            own = [[each for each in slot if any(each.expression is o for o in found.operands)] for slot in near]
            tries = [own]
            if operation.name == found.operation:
                first, second = (
                    [o for o in side if o.expression is e] for side, e in zip(own, found.operands, strict=True)
                )
                tries += [[first, near[1][:_STAND_INS]], [near[0][:_STAND_INS], second]]
            for sides in tries:
                variants += self._pairs(operation._replace(is_symmetric=False), sides[0], sides[1], 1e-12, 1e30)
        return [worked._replace(operation=_NAMED[worked.name]) for worked in variants]

    def comparisons(self, name: str) -> list[Worked]:
        """An operation on each two cells of one field, or of one record, that are near at hand. The nearest first."""
        found = []
        for operation in (each for each in self._operations if each.name == name):
            near = [
                operand
                for operand in self._slots[operation.takes[0]][: _NESTED_WIDTH["like"]]
                if operand.expression.field
            ]
            found += self._pairs(operation, near, near, 1e-12, 1e30)
        alike = (
            w
            for w in found
            if (a := w.operands[0].expression).field is (b := w.operands[1].expression).field or a.record is b.record
        )
        return sorted(alike, key=lambda worked: (worked.operands[0].is_base == worked.operands[1].is_base, worked.cost))

    def two_steps(self, low: float, high: float) -> list[Worked]:
        near = {slot: operands[: _NESTED_WIDTH[slot]] for slot, operands in self._slots.items()}
        inner = self._runs[:8] + [
            Worked("fields", tuple(alike), sum(like.size for like in alike))
            for alike in _by_record(self._slots["like"])
        ]
        for operation in self._operations:
            if operation.nests:
                inner += self._pairs(operation, near[operation.takes[0]], near[operation.takes[1]], 0, 1e30)
        likes = [self._nested(worked, self._mention.unit) for worked in inner]
        found = []
        for operation in self._operations:
            if operation.nests:
                found += self._pairs(operation, likes, near[operation.takes[1]], low, high)
            if operation.name == "difference":
                found += self._pairs(operation, near["like"], likes, low, high)
        found += self._side_by_side(likes, low, high)
        if self._as_fraction:
            sums = [self._nested(worked, None) for worked in self._pairs(_SUM, near["pair"], near["pair"], 0, 1e30)]
            for operation in (each for each in self._operations if each.name in ("share", "change")):
                found += self._pairs(operation, sums, self._slots["pair"][:12], low, high)
        found = [worked for worked in found if all(self._differ(o, worked) for o in (*worked.leaves, *worked.operands))]
        return _cheapest(found)

    def _shows(self, worked: Worked) -> bool:
        """A step that is too small to show explains nothing: 3.2 million + 40 is 3.2 million."""
        return self._differ(max(worked.operands, key=lambda operand: abs(operand.size)), worked) or not all(
            operand.size for operand in worked.operands
        )

    def _differ(self, operand: Operand, worked: Worked) -> bool:
        return abs(abs(operand.size) - abs(worked.size)) > float(self._mention.step) / 2

    def _side_by_side(self, likes: list[Operand], low: float, high: float) -> list[Worked]:
        """The sum or the gap of two things that are worked out alike: 2 × $12 + 3 × $8."""
        groups: dict[object, list[Operand]] = {}
        for like in likes:
            fields = [part.expression.field and part.expression.field.keys for part in like.parts]
            if like.inner.name in ("product", "fields") or all(fields):
                groups.setdefault((like.inner.name, *fields), []).append(like)
        return [
            worked
            for alike in groups.values()
            for operation in OPERATIONS[:2]
            for worked in self._pairs(operation, alike[:_SIDE_BY_SIDE], alike[:_SIDE_BY_SIDE], low, high)
        ]

    def exact(self, worked: Worked) -> Expression | None:
        """The calculation in exact arithmetic, in the mention's unit. None where it has no value."""
        operands = [self.exact(o.inner) if o.parts else o.expression for o in worked.operands]
        if None in operands:
            return None
        values = [Fraction(e.value) * Fraction(o.rate) for e, o in zip(operands, worked.operands, strict=True) if e]
        operation = worked.operation
        try:
            if operation:
                value, formula = operation.apply(*values), operation.formula
                value *= Fraction(self._as_fraction or 1) if operation.gives == "fraction" else 1
            else:
                formula, apply = FORMULAS[worked.name]
                value, formula = apply(*values), formula or " + ".join(f"{{{place}}}" for place in range(len(values)))
        except (ZeroDivisionError, SpeakableError):
            return None
        is_known = any(operand and operand.unit for operand in operands) or bool(
            operation and operation.gives == "fraction"
        )
        unit = self._mention.unit if is_known else None
        return Expression(
            value, unit, "worked", operation=worked.name, formula=formula, operands=tuple(filter(None, operands))
        )

    def _can_give(self, operation: Operation) -> bool:
        kind = dimension(self._mention.unit)
        if operation.needs_cue and not self._operands.claim.weight(*operation.cues.split()):
            return False
        if operation.gives == "fraction":
            return bool(self._as_fraction)
        if operation.takes[1] == "rate" and kind == "rate":
            return operation.name in ("part", "lowered")
        if operation.name == "whole times":
            return self._counts and self._mention.step == 1
        if operation.takes[0] == "factor":
            return kind not in ("rate", "rate gap", "temperature", "multiple")
        return kind not in ("rate gap", "temperature") or operation.takes[1] == "like"

    def _as_like(self, operand: Operand) -> Iterator[Operand]:
        expression, mention, claim = operand.expression, self._mention, self._operands.claim
        kind, said = expression.kind, dimension(mention.unit)
        if mention.unit in SPOKEN_SCALES and expression.field and _are_points(expression.field.wording.tags):
            kind = "money"  # a point is a won
        if operand.source == "constant" or kind == MOMENT or (self._counts and _is_no_count(expression, claim)):
            return
        if said not in (None, "months") and _is_a_year(expression):
            return
        if claim.is_bare_amount and kind not in (None, "money", "count"):
            return
        # Its kind is only a guess from its name, so it is put further off and not left out.
        is_unlike = (
            bool(said and kind and not expression.unit) and kind != said and (said, kind) != ("rate gap", "rate")
        )
        if (said and operand.source != "statistic" and _is_a_count(expression)) or (
            is_unlike and kind in ("count", "rate")
        ):
            return
        if expression.field and not expression.claim:
            found = into(mention, expression.field)
        else:
            found = conversions(mention.unit, expression.unit, kind)
        if expression.claim and expression.unit and found and found[0].how == "converted" and operand.nearness > 0.9:
            self._converted.append(_converted(operand, found[0], mention))
        size = abs(float(expression.value))
        if said in ("rate", "rate gap") and kind is None and size > _LARGEST_RATE:
            return
        if size < 1 and not (said or expression.unit) and any(_are_points(noun.tags) for noun in claim.counted):
            yield _sized(operand, 100)  # 0.93 is 7 points over 0.86
        found = tuple(c for c in found if not c.offset and (c.how != "stored" or expression.field))
        if found:
            yield _sized(operand, found[0].rate, 0.25 * is_unlike)
        if len(found) > 1 and (found[1].how == "converted" or (found[1].how == "points" and size < 1)):
            yield _sized(operand, found[1].rate, 0.02)
        elif len(found) > 1 and size and claim.size and not is_unlike and (said != "money" or size >= 20):
            # Of the units that it may be stored in, the one that brings it nearest to the claim.
            nearest = min(found, key=lambda each: abs(log(size * each.ratio / claim.size)) + 2 * (each is not found[0]))
            if nearest is not found[0]:
                yield _sized(operand, nearest.rate, 0.05)

    def _as_factor(self, operand: Operand) -> Iterator[Operand]:
        unit, said = operand.expression.unit, self._mention.unit
        if dimension(unit) in ("rate", "rate gap", "temperature") or not operand.expression.value:
            return
        if _is_a_year(operand.expression):
            return
        if operand.expression.kind == "rate" and not unit and dimension(said) != "money":
            return
        if unit is None or unit != said or dimension(unit) is None:
            yield _sized(operand, 1)
        if unit in _ALSO_IN and dimension(said) != dimension(unit):  # a wage is by the hour, and a rent by the month
            yield _sized(operand, factor(unit, _ALSO_IN[unit]) or 1, 0.05)
        if (base := self._base) and dimension(base.unit) == operand.expression.kind != "duration":
            for each in conversions(base.unit, unit, operand.expression.kind)[:2]:  # 10,000 m, for a time per mile
                if each.rate != base.size:
                    yield _sized(operand, Fraction(each.rate) / base.size, -0.05)

    def _pairs(
        self, operation: Operation, first: list[Operand], second: list[Operand], low: float, high: float
    ) -> list[Worked]:
        apply, found = operation.apply, []
        scale = float(self._as_fraction or 1) if operation.gives == "fraction" else 1.0
        low, high = low / scale, high / scale
        is_one_list = (
            operation.is_symmetric and operation.takes[0] == operation.takes[1] and not (first and first[0].parts)
        )
        is_ordered = operation.name == "difference"
        seconds = [b for b in second if b.size or operation.name in ("product", "difference")]
        sizes = [b.size for b in seconds]
        try:  # one pass with no step in Python for each pair
            results = list(starmap(apply, product([a.size for a in first], sizes)))
        except ZeroDivisionError:
            results = [apply(a.size, b) if a.size + b and b != -1 else inf for a in first for b in sizes]
        for place in [place for place, size in enumerate(results) if low <= abs(size) <= high]:
            row, column = divmod(place, len(sizes))
            a, b, size = first[row], seconds[column], results[place]
            is_repeat = (is_ordered and size < 0) or (is_one_list and b.rank <= row)
            if not is_repeat and go_together(a, b, operation):
                found.append(Worked(operation.name, (a, b), size * scale, operation))
        return found

    def _nested(self, worked: Worked, unit: str | None) -> Operand:
        first = worked.operands[0].expression
        expression = Expression(0, unit or first.unit, "worked", operation=worked.name)
        return Operand(expression, 0.0, "worked", worked.size, parts=worked.operands, inner=worked)

    @cached_property
    def _runs(self) -> list[Worked]:
        return self._runs_of(self._operands.stated) + self._runs_of(self._operands.later)

    def _runs_of(self, operands: list[Operand]) -> list[Worked]:
        """Sums of the last few numbers of a list or of a column. A subtotal doesn't count with its own items."""
        stated = [(o, likes[0]) for o in operands[-_LONGEST_RUN:] if (likes := list(self._as_like(o)))]
        groups: dict[object, list[Operand]] = {}
        for operand, like in reversed(stated):
            each, claim = operand.expression, operand.expression.claim
            assert claim is not None
            if bool(claim.mention.unit) == bool(self._mention.unit):
                is_last = all(
                    not claim.sentence.tokens[place].is_quantity
                    for place in claim.sentence.numbers
                    if place > claim.index
                )
                keys = [
                    "all",
                    ("worked", bool(each.formula)),
                    ("cell", claim.token.cell),
                    ("field", each.field),
                    ("last", is_last),
                ]
                for key in keys:
                    groups.setdefault(key, []).append(like)
        found: dict[tuple[Operand, ...], Worked] = {}
        for likes in groups.values():
            for skipped in range(min(3, len(likes))):
                total = likes[skipped].size
                for end in range(skipped + 1, len(likes)):
                    total += likes[end].size
                    if end - skipped > 1 and (not skipped or end < _CHOSEN):
                        run = tuple(likes[skipped : end + 1][::-1])
                        found.setdefault(run, Worked("run" if not skipped else "chosen", run, total))
        return list(found.values())

    def _others(self) -> Iterator[Worked]:
        likes, mention = self._slots["like"], self._mention
        if dimension(mention.unit) == "rate":
            whole = Operand(Expression(Fraction(self._as_fraction or 1), mention.unit, "constant"), 1.0, "constant")
            yield from (
                Worked("complement", (whole, like), float(whole.expression.value) - like.size) for like in likes[:8]
            )
        for alike in _by_record(likes)[:2]:  # a fare with its tax and its fuel charge
            for chosen in chain(combinations(alike, 3), combinations(alike, 4)):
                if not (mention.unit and any(map(is_a_tally, chosen))):
                    yield Worked("fields", chosen, sum(like.size for like in chosen))
        users = [like for like in likes if like.source in ("user", "text", "prompt")]
        runs: dict[object, tuple[Operand, ...]] = {}
        for like in users:  # all the amounts of one text, or of one of its sentences
            for key in (passage.serial, passage) if (passage := like.expression.passage) else ():
                runs[key] = (*runs.get(key, ()), like)
        yield from (
            Worked("run", run, sum(like.size for like in run)) for run in dict.fromkeys(runs.values()) if len(run) > 2
        )
        for_one = [like for like in likes if like.expression.operation == "for one"]
        yield from (Worked("in other units", (each,), each.size) for each in self._converted[:2] + for_one)
        if not mention.value and dimension(mention.unit) != "temperature":  # what is left when all of it goes
            yield from (Worked("all of it", (like,), 0.0) for like in likes[:1])
        if dimension(mention.unit) is None:
            yield from (
                Worked("in other units", (each,), each.size) for each in self._slots["factor"] if each.rate != 1
            )
        if dimension(mention.unit) == "money" and self._slots["rate"]:
            yield from self._loans()
        if self._operands.claim.weight(*BODY_MASS):
            yield from self._body_mass()

    def _body_mass(self) -> Iterator[Worked]:
        weights, heights = (
            [_sized(o, rate) for o in self._operands.numbers if (rate := factor(o.expression.unit or "", unit))][:2]
            for unit in ("kg", "m")
        )
        for weight, height in product(weights, heights):
            if height.size:
                yield Worked("per square", (weight, height), weight.size / height.size**2)

    def _loans(self) -> Iterator[Worked]:
        terms = [o for o in self._operands.all if o.expression.unit in ("yr", "mo") and 0 < o.expression.value <= 600]
        for principal in self._slots["like"][:5]:
            for yearly in (rate for rate in self._slots["rate"][:4] if 0 < rate.size < 0.5):
                for term in terms[:3]:
                    months = _sized(term, factor(term.expression.unit or "", "mo") or 1)
                    for name in ("payment", "interest", "compounded", "compounded monthly", "savings interest"):
                        if months.size.is_integer() and months.size <= 600:
                            size = ROUGHLY.get(name, FORMULAS[name][1])(principal.size, yearly.size, months.size)
                            yield Worked(name, (principal, yearly, months), size)


_ALSO_IN = {
    "min": "h",
    "yr": "mo",
    "g": "kg",
    "t": "kg",
    "m": "km",
    "m2": "pyeong",
    "wk": "d",
    "mL": "L",
    "s": "h",
    "Wh": "kWh",
    "MB": "GB",
}


def _is_past_the_width(operation: Operation) -> Callable[[Worked], bool]:
    """The nearer pairs have been tried."""
    return lambda worked: any(o.rank == _WIDTH[slot] for o, slot in zip(worked.operands, operation.takes, strict=True))


def _are_points(tags: Tags) -> bool:
    return not tags.isdisjoint(spellings("POINT_WORDS"))


def _is_a_year(each: Expression) -> bool:
    return each.field is not None and not each.formula and each.field.holds_years


def _is_a_count(each: Expression) -> bool:
    """Whether it is a number of things in prose, and so in no unit that a claim has."""
    if each.claim and each.claim.counted and not each.unit:
        return True
    is_bare = not each.unit and not each.field and each.operation != "for one"
    return is_bare and (each.claim is None or (each.claim.size < 20 and each.claim.mention.step == 1))


def _is_no_count(each: Expression, claim: Claim) -> bool:
    """An amount is none, unless it only looks like one: credits_earned, for "33 more credits"."""
    if each.kind != "money" or each.unit or each.field is None:
        return each.kind == "money"
    counted = (Claim(claim.sentence, place, []).counted for place in claim.sentence.numbers)
    nouns = (tag for token in (*chain(*counted), claim.token) for tag in token.tags if tag not in DIMENSIONS)
    return each.field.wording.all_tags.isdisjoint(nouns)


def _different(operands: Iterable[Operand], most: int) -> list[Operand]:
    """The first few, leaving out copies of a size that is there already."""
    found: list[Operand] = []
    seen: Counter[float] = Counter()
    for operand in operands:
        seen[operand.size] += 1
        if seen[operand.size] <= 1 + (operand.source in ("cell", "user")):
            found.append(operand)
            if len(found) == most:
                break
    return found


def _cheapest(found: list[Worked]) -> list[Worked]:
    """A value is often at hand more than once, and two ways to the same calculation are enough."""
    ways: dict[object, list[Worked]] = {}
    for worked in sorted(found, key=lambda worked: worked.cost):
        ways.setdefault(worked.values, []).append(worked)
    return [worked for same in islice(ways.values(), _MOST_FOUND) for worked in same[:2]]


def _sized(operand: Operand, rate: Any, farther: float = 0.0) -> Operand:
    size = float(operand.expression.value) * float(rate)
    return Operand(
        operand.expression,
        operand.nearness - farther,
        operand.source,
        size,
        rate,
        0,
        operand.is_base,
        operand.is_unnamed,
        operand.is_for_many,
        operand.is_worded,
    )


def _converted(operand: Operand, conversion: Conversion, mention: Mention) -> Operand:
    if not conversion.offset:
        return _sized(operand, conversion.rate)
    value, operands = conversion.of(operand.expression.value), (operand.expression,)
    each = Expression(value, mention.unit, "worked", operation="in other units", formula="{0}", operands=operands)
    return _sized(Operand(each, operand.nearness, operand.source), 1)


def _by_field(operands: list[Operand]) -> list[list[Operand]]:
    """The cells of each field, which are worth comparing however far down the list they stand."""
    groups: dict[object, list[Operand]] = {}
    for operand in operands:
        if operand.expression.field and not operand.expression.formula:
            groups.setdefault((operand.expression.field, operand.rate), []).append(operand)
    return [group[:_ALIKE] for group in groups.values() if len(group) > 1]


def _by_record(operands: list[Operand]) -> list[list[Operand]]:
    groups: dict[object, list[Operand]] = {}
    for operand in operands:
        if operand.source == "cell" and operand.size and not operand.is_unnamed:
            groups.setdefault((operand.expression.record, operand.rate), []).append(operand)
    return [group[:6] for group in groups.values() if len(group) > 2]


def _as_rate(operand: Operand) -> Iterator[Operand]:
    expression = operand.expression
    if expression.unit in ("percent", "ratio") and expression.value:
        yield _sized(operand, factor(expression.unit, "ratio"))
    elif expression.unit is None and expression.kind == "rate" and expression.value:
        yield _sized(operand, 1 if abs(expression.value) < 1 else Fraction(1, 100))
