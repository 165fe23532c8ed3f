"""Wrong twins of right numbers. They teach how often a reading fits by chance, and what a mix-up looks like."""

import re
from calendar import month_name
from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from random import Random
from typing import NamedTuple

from speakable import display
from speakable.checking.expressions.fitting import fits, into
from speakable.checking.facts.fields import MOMENT
from speakable.checking.facts.moments import has_date
from speakable.checking.readings.reading import Reading
from speakable.checking.readings.trades import of_order
from speakable.checking.readings.variants import likely_variants
from speakable.checking.readings.versions import are_namesakes
from speakable.checking.scoring.ranking import Ranking
from speakable.checking.text.claims import Claim
from speakable.values.mention import BOUNDS, Mention

NUMERAL = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
OPPOSITES = (
    "up/down rose/fell higher/lower more/less increase/decrease increased/decreased above/below gain/loss "
    "larger/smaller longer/shorter pricier/cheaper grew/shrank ahead/behind heavier/lighter leads/trails "
    "상승/하락 증가/감소 올랐/내렸 늘었/줄었 높/낮 많/적 비쌉/저렴합 비싸/저렴해 올라/내려 늘어/줄어"
)
_OPPOSITE = {a: b for pair in OPPOSITES.split() for a, b in (pair.split("/"), pair.split("/")[::-1])}
_SPELLED = {
    "en-US": [
        "zero",
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "eleven",
        "twelve",
    ],
    "ko-KR": ["영", "한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"],
}
_OTHER_AMOUNTS = {
    "en-US": [("deposit", "deposit"), ("tax", "tax"), ("shipping", "shipping"), ("tip", "tip")],
    "ko-KR": [("deposit", "계약금은"), ("tax", "세금은"), ("shipping", "배송비는"), ("upkeep", "관리비는")],
}
_LABELS = (
    r"^\$/€ ^[€£]/$ 달러$/원 (?<=\d)원$/달러 million/billion billion/million 만(?=.?원$)/억 억(?=.?원$)/만 "
    r"kg$/lb lbs?$/kg km$/miles miles$/km GB$/MB °F/°C °C/°F ^(\S+.)hours$/\1minutes ^(\S+.)minutes$/\1hours "
    r"days$/weeks ^(\S+.)months$/\1years ^(\d+)분$/\1시간 개월$/년 ㎡$/평 "
    r"\bAM\b/PM \bPM\b/AM 오전/오후 오후/오전 :30/:45 :00/:30 :15/:50 "
    r"January/February March/April May/June July/August October/November Monday/Tuesday Friday/Thursday "
    r"\b3월/4월 \b5월/6월 \b10월/11월 Wednesday/Thursday Saturday/Sunday 월요일/화요일 금요일/목요일 토요일/일요일 "
    r"^today/tomorrow ^tomorrow/today ^yesterday/today ^오늘/내일 ^내일/오늘 ^어제/오늘 "
    r"^(\d)\.(\d)%/\1\2% ^(\d)(\d)%/\1.\2%"
)
_RELABELLED = [pair.split("/") for pair in _LABELS.split()]  # a pattern, and what is put in its place
_STRANGERS = {"ko-KR": ("은행나무힐", "도담솔", "가람뜰"), "en-US": ("Quillon", "Marwick", "Tolbury")}


class Twin(NamedTuple):
    kind: str
    sentence: str
    start: int  # of the wrong number


def twins(ranking: Ranking, chance: Random) -> list[Twin]:
    """The ways to make a claim wrong, in no order."""
    reading, mention = ranking.best_fit, ranking.inquiry.claim.token.mention
    if reading is None or reading.family == "aside":
        return []
    if bool(reading.mention.when) != bool(mention.when):
        return []
    text = ranking.inquiry.claim.sentence.text
    changes = (_of_moment if mention.when else _of_bound if mention.hedge in BOUNDS else _of_number)(
        ranking, reading, chance
    )
    found = [
        Twin(kind, text[: mention.start] + new + text[mention.end :], mention.start)
        for kind, new in changes
        if new and new != mention.text
    ]
    return found + list(_reworded(ranking, reading, chance))


def relabelled(ranking: Ranking, chance: Random) -> Twin | None:
    """The same digits with another unit, currency, scale, month or half of the day, where that can be told."""
    inquiry, reading, token = ranking.inquiry, ranking.best_fit, ranking.inquiry.claim.token
    if reading is None or reading.family != "cell" or inquiry.mention.hedge in BOUNDS:
        return None
    field, text = reading.expression.field, inquiry.claim.sentence.text
    if inquiry.mention.when:
        can_be_told = field.shape.size == 1 or "record: singled out" in reading.features
    else:
        can_be_told = (
            field.unit or inquiry.claim.kind == "rate" or any(name.startswith("unit: as") for name in reading.features)
        )
    said = text[token.start : token.end]
    changed = [re.sub(old, new, said, count=1) for old, new in _RELABELLED if can_be_told and re.search(old, said)]
    if not changed:
        return None
    return Twin("relabelled", text[: token.start] + chance.choice(changed) + text[token.end :], token.start)


def miscalculated(ranking: Ranking, chance: Random) -> Twin | None:
    """The result of another operation on its operands, or of its operation on another operand."""
    inquiry, reading, mention = ranking.inquiry, ranking.best_fit, ranking.inquiry.claim.token.mention
    if reading is None or "operands: mean nearness" not in reading.features or inquiry.claim.digits < 2:
        return None
    found = likely_variants(inquiry, ranking.arithmetic, reading)
    size = Decimal(abs(chance.choice(found).size)) if found else None
    if not size or fits(inquiry.mention, size) or not (new := _written(mention, size, inquiry.claim.sentence.locale)):
        return None
    text = inquiry.claim.sentence.text
    return Twin("miscalculated", text[: mention.start] + new + text[mention.end :], mention.start)


def turned(ranking: Ranking) -> Twin | None:
    """The other word for how two values compare: "21% is lower than 18%"."""
    claim = ranking.inquiry.claim
    if not claim.token.compared or of_order(ranking.inquiry):
        return None
    for token in claim.sentence.tokens[max(claim.index - 4, 0) : claim.index + 6]:
        if word := _direction_in(token.text):
            return _replaced(claim, "turned", token.start, token.start + len(word), _OPPOSITE[word])
    return None


def _replaced(claim: Claim, kind: str, start: int, end: int, new: str) -> Twin:
    shift = len(new) - (end - start) if start < claim.token.start else 0
    return Twin(kind, claim.sentence.text[:start] + new + claim.sentence.text[end:], claim.token.start + shift)


def traded(ranking: Ranking, chance: Random) -> Twin | None:
    """A stored value and a like one beside it, each in the other's place."""
    inquiry, reading = ranking.inquiry, ranking.best_fit
    if reading is None or reading.family != "cell" or "record: another is meant" in reading.features:
        return None
    is_placed = inquiry.claim.is_origin or inquiry.claim.is_whole or "record: named in its sentence" in reading.features
    if reading.features["field: best word"] < 0.6 and not is_placed:
        return None
    own, text, place = inquiry.claim.token, inquiry.claim.sentence.text, inquiry.in_sentence.index(inquiry)
    beside = inquiry.in_sentence[max(place - 1, 0) : place + 2]
    alike = [
        each.claim.token
        for each in beside
        if each.found and each.claim.token.text != own.text and not each.mention.hedge and not inquiry.mention.hedge
        if NUMERAL.sub("", each.claim.token.text) == NUMERAL.sub("", own.text)
    ]
    if not alike:
        return None
    first, last = sorted((own, chance.choice(alike)), key=lambda token: token.start)
    tokens = inquiry.claim.sentence.tokens
    is_parted = any(token.roots for token in tokens[tokens.index(first) + 1 : tokens.index(last)])
    if first.cell == last.cell and not (is_parted or inquiry.claim.is_whole or inquiry.claim.direction):
        return None  # a bare list is right in any order
    one, other = text[first.start : first.end], text[last.start : last.end]
    changed = text[: first.start] + other + text[first.end : last.start] + one + text[last.end :]
    return Twin("traded", changed, own.start + (len(other) - len(one)) * (own is last))


def _of_number(ranking: Ranking, reading: Reading, chance: Random) -> Iterator[tuple[str, str | None]]:
    inquiry, true = ranking.inquiry, reading.expression
    mention, locale = inquiry.mention, inquiry.claim.sentence.locale

    def written(value: object) -> str | None:
        return None if fits(mention, value) else _written(mention, abs(Decimal(float(value))), locale)

    if abs(mention.value) <= 12 and mention.step == 1:
        yield "moved", written(max(mention.value + chance.choice((-2, -1, 1, 2)), 2))
    else:
        least = 0.12 if mention.hedge else 0.02
        yield "moved", written(float(mention.value) * (1 + chance.choice((-1, 1)) * chance.uniform(least, 0.3)))
        if chance.random() < 0.5:
            yield "tens", written(mention.value * chance.choice((10, Decimal("0.1"), 100)))
    if reading.family == "cell" and not true.field.is_argument:
        field, record, focus = true.field, true.record, inquiry.focus(true.field)
        others = [other for _, other in zip(range(60), field.records(), strict=False)]
        others = [other for other in others if focus.records and record in focus.records and other not in focus.records]
        if others:
            yield "swapped", written(reading.conversion.of(field.value(chance.choice(others))))
        if field.caption and inquiry.claim.kind and reading.conversion.ratio > 1:
            yield "unscaled", display(true.value, mention.unit, locale=locale)
        if record.sheet.source is inquiry.index.action and not inquiry.claim.is_past:
            older = [own for own in inquiry.index.numbers if own.shape.lineage[0] is not field.shape.lineage[0]]
            older = [own for own in older if own.shape.size == 1 and into(mention, own) and are_namesakes(field, own)]
            for other in older[:1]:
                yield "older", written(into(mention, other)[0].of(other.value(next(other.records()))))
        if inquiry.branch(field) > 0.7:
            namesakes = [each for each in inquiry.index.namesakes(field) if inquiry.branch(each) < -0.7]
            for other in namesakes[:1] if namesakes and into(mention, namesakes[0]) else ():
                yield "branch", written(into(mention, other)[0].of(other.value(next(other.records()))))
        heard = [c.mention for p, c in inquiry.prose if p.origin == "user" and c.mention.unit == mention.unit]
        if heard and not heard[0].when and inquiry.match(field).best >= 0.75 and field.shape.size == 1:
            yield "echo", written(heard[0].value)
        beside = [each for each in inquiry.index.fields_of(record) if each.kind != MOMENT and into(mention, each)]
        beside = [each for each in beside if each.keys != field.keys and not each.is_argument]
        beside = [each for each in beside if 0.05 < abs(float(each.value(record))) / (abs(float(true.value)) or 1) < 20]
        if beside and (
            inquiry.match(field).best >= 0.5 or (field.kind and not any(each.kind == field.kind for each in beside))
        ):
            other = chance.choice(beside)
            yield "field", written(into(mention, other)[0].of(other.value(record)))
    elif reading.kind in ("text", "prompt") and reading.features["best word in common"] >= 0.3:
        alike = [c.mention for p, c in inquiry.prose if p.origin == true.origin and c.mention.unit == mention.unit]
        if alike := [each for each in alike if each.kind == "quantity" and not each.other]:
            yield "prose", written(chance.choice(alike).value)
    elif reading.family in ("worked", "statistic") and chance.random() < 0.5:
        operands = [
            o
            for o in true.operands
            if inquiry.claim.is_gap or inquiry.claim.weight("SUM", "remaining", "balance") > 0.6
            if o.unit == mention.unit and isinstance(o.value, Decimal)
        ]
        if operands:
            yield "operand", written(chance.choice(operands).value)
    if reading.family in ("worked", "statistic"):
        results = [each.claim.mention for each, _ in inquiry.scene.stated[-12:] if each.formula]
        results = [each for each in results if each.unit == mention.unit and each.kind == "quantity"]
        if results and chance.random() < 0.5:
            yield "result", written(chance.choice(results).value)


def _of_bound(ranking: Ranking, reading: Reading, chance: Random) -> Iterator[tuple[str, str | None]]:
    """A bound that its value is on the wrong side of."""
    mention, true = ranking.inquiry.mention, reading.expression.value
    if reading.family == "prose" or reading.mention.hedge not in BOUNDS or ranking.probability < 0.6:
        return
    if (
        reading.family == "cell"
        and ranking.inquiry.focus(reading.expression.field).count(reading.expression.field.shape) > 1
    ):
        return  # it may only choose among records
    value = abs(float(reading.conversion.of(true) if reading.conversion else true))
    if mention.value > 12 and 0.8 < value / float(mention.value) < 1.25:
        beyond = value * chance.uniform(1.12, 1.35) ** (1 if mention.hedge in ("over", "at_least") else -1)
        yield "bound", _written(mention, Decimal(f"{beyond:.2g}"), ranking.inquiry.claim.sentence.locale)


def _written(mention: Mention, value: Decimal, locale: str) -> str | None:
    """Another value, spelled as the mention is."""
    numerals = NUMERAL.findall(mention.text)
    if mention.in_words:
        words, (first, *rest) = _SPELLED[locale], mention.text.split(" ")
        is_plain = first.lower() in words and value in range(len(words))
        return " ".join([words[int(value)], *rest]) if is_plain else None
    if len(numerals) != 1 or not mention.value:
        return display((value / mention.step).to_integral_value() * mention.step, mention.unit, locale=locale)
    old = Decimal(numerals[0].replace(",", ""))
    places = max(-old.as_tuple().exponent, 0)
    new = value * old / abs(mention.value)
    zeros = len(str(old)) - len(str(old).rstrip("0")) if old >= 1000 and not places else 0
    new = round(new, -max(zeros - 1, 0)) if zeros else new
    written = f"{new:{',' if ',' in numerals[0] else ''}.{places}f}"
    return mention.text.replace(numerals[0], written) if float(written.replace(",", "")) else None


def _of_moment(ranking: Ranking, reading: Reading, chance: Random) -> Iterator[tuple[str, str | None]]:
    mention, true = ranking.inquiry.mention, reading.expression
    when, other = mention.when, None
    part = next((name for name in ("hour", "day", "year") if getattr(when, name)), None)
    if reading.family == "cell" and reading.features["field: best word"] >= 0.8 and true.record:
        yield "field", _of_another_field(ranking, reading, chance)
    if part is None or chance.random() < 0.5 or not (true.field or true.passage):
        return
    if true.field:
        focus = ranking.inquiry.focus(true.field).records
        if true.field.shape.size > 1 and not (focus and true.record in focus):
            return  # any of the records' dates would be right
        others = [r for _, r in zip(range(40), true.field.records(), strict=False) if focus and r not in focus]
        other = getattr(true.field.cell(chance.choice(others)), part) if others else None
    said = getattr(when, part)
    new = other or said + chance.choice((-2, -1, 1, 2))
    if part == "hour" and not re.search(rf"(?<!\d)0?{said}(?!\d)", mention.text):
        said, new = said % 12, new % 12
    if new > 0 and new != said and (part != "day" or new < 29):
        yield (
            "date",
            re.sub(rf"(?<![\d:])0?{said}(?!\d)(?!.*(?<![\d:])0?{said}(?!\d))", str(new), mention.text, count=1),
        )


def _of_another_field(ranking: Ranking, reading: Reading, chance: Random) -> str | None:
    """The arrival for the departure."""
    inquiry, true = ranking.inquiry, reading.expression
    said, is_korean = inquiry.mention.when, inquiry.claim.sentence.locale == "ko-KR"
    fields = [each for each in inquiry.index.fields_of(true.record) if each.kind == MOMENT and not each.is_argument]
    whens = [each.cell(true.record) for each in fields if inquiry.match(each).best < 0.6]
    if said.hour is not None and not has_date(said):
        others = [f"{w.hour}:{w.minute or 0:02}" for w in whens if w.hour and w.hour % 12 != said.hour % 12]
    elif said.day and said.hour is None:
        others = [
            f"{w.month}월 {w.day}일" if is_korean else f"{month_name[w.month]} {w.day}"
            for w in whens
            if w.month and w.day and w.day != said.day
        ]
    else:
        return None
    return chance.choice(others) if others else None


def _direction_in(text: str) -> str | None:
    return next((word for word in _OPPOSITE if text == word or (not word.isascii() and text.startswith(word))), None)


def _reworded(ranking: Ranking, reading: Reading, chance: Random) -> Iterator[Twin]:
    """The same number with the other direction, or of a record that the data lacks."""
    inquiry = ranking.inquiry
    claim, text = inquiry.claim, inquiry.claim.sentence.text
    replaced = partial(_replaced, claim)
    if claim.is_gap and any(name.endswith("the same") for name in reading.features):
        if claim.mention.signed and text[claim.token.start] in "+-":
            yield replaced("direction", claim.token.start, claim.token.start + 1, "+-"[text[claim.token.start] == "+"])
        for _, token in claim.weighed[::-1] if not claim.mention.signed else ():
            if word := _direction_in(token.text):
                yield replaced("direction", token.start, token.start + len(word), _OPPOSITE[word])
                break
    if reading.family == "cell" and claim.kind == "money" and chance.random() < 0.3:
        tags = reading.expression.field.wording.tags
        words = [
            token
            for weight, token in claim.weighed
            if weight > 0.9 and token in claim.sentence.tokens and not tags.isdisjoint(token.tags)
        ]
        concept, new = chance.choice(_OTHER_AMOUNTS[claim.sentence.locale])
        if len(words) == 1 and words[0].is_word and concept not in inquiry.index.by_tag and concept not in claim.words:
            yield replaced("measure", words[0].start, words[0].end, new)
    names = [pull.pointer for pull in inquiry.pulls if pull.pointer.kind == "name" and pull.weight > 0.45]
    if (
        reading.family == "cell"
        and len(names) == 1
        and names[0] in inquiry.statement.pointers
        and names[0].quality > 0.8
    ):
        first, last = (claim.sentence.tokens[place] for place in (names[0].first, names[0].last))
        is_subject = last.start < claim.token.start and ("TOPIC" in last.tags or text[first.start].isupper())
        if is_subject and reading.expression.field.shape.size > 1 and chance.random() < 0.4:
            stranger = chance.choice(_STRANGERS[claim.sentence.locale])
            yield replaced("stranger", first.start, last.end, stranger + ("은" if "TOPIC" in last.tags else ""))
