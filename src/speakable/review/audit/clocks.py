"""Each stated "now" of a conversation against the real one, and what the pattern of the drift says."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta, timezone, tzinfo
from functools import partial
from typing import NamedTuple

from speakable import language
from speakable.checking.clock.present import ANSWER_TIME, Stated, stated_now
from speakable.checking.clock.wording import as_moment
from speakable.context.block import span, stamp_of
from speakable.context.zones import pinned
from speakable.review.audit.prompts import values_in_text
from speakable.review.audit.result import Audit, Diagnosis, Statement
from speakable.review.audit.turns import Turn
from speakable.values.mention import Mention

_QUARTER_HOUR = timedelta(minutes=15)
# How far one zone can be from another: whole hours are the likeliest, and small ones first.
_ZONE_GAPS = [
    n * _QUARTER_HOUR for n in sorted(range(-96, 97), key=lambda n: (n % 4 != 0, n % 2, abs(n))) if abs(n) > 1
]
_MOST_FREEZES = 20  # moments tried as the one at which the clock stopped, which keeps the search linear


class _Reading(NamedTuple):
    """A stated present. `judge` compares it with any moment, to learn which clock the speaker had."""

    turn: Turn
    text: str
    judge: Callable[[datetime], Stated | None]
    timed: bool
    to_the_minute: bool
    offset: timedelta | None  # where the words name it

    def fits(self, moment: datetime) -> bool:
        stated = self.judge(moment)
        return stated is not None and stated.right


def audit_conversations(turns: list[Turn], zone: tzinfo | None) -> Audit:
    result = Audit("conversation", len(turns))
    conversations: dict[str, list[Turn]] = {}
    for turn in turns:
        conversations.setdefault(turn.conversation, []).append(turn)
        if turn.role == "system":
            result.values += values_in_text(turn.text, f"line {turn.line}")
    for name, own in conversations.items():
        own.sort(key=lambda turn: turn.at)
        readings = list(_readings(own))
        in_utc = zone is None and not any(turn.at.utcoffset() for turn in own)
        if in_utc:
            readings = _localised(readings, own[0].at, result.notes)
        start = own[0].at.astimezone(readings[0].turn.at.tzinfo) if readings else own[0].at
        _examine(readings, start, name if len(conversations) > 1 else "", in_utc, result)
    return result


def _readings(turns: list[Turn]) -> Iterator[_Reading]:
    question = None
    for turn in turns:
        if turn.role in ("user", "system") and (stamp := stamp_of(turn.text)):
            yield _Reading(turn, f"{stamp:%Y-%m-%d %H:%M}", partial(_judge_stamp, stamp), True, True, stamp.utcoffset())
        elif turn.role in ("assistant", "system"):
            yield from _stated_in(turn, question if turn.role == "assistant" else None)
        if turn.role == "user" and turn.text:
            question = turn.text.partition("<")[0]


def _stated_in(turn: Turn, question: str | None) -> Iterator[_Reading]:
    locale = language.locale_of(turn.text)
    mentions = [mention for mention in language.read(turn.text, locale) if as_moment(mention)]
    spans = iter(language.sentences(turn.text) if mentions else ())
    start = end = 0
    for mention in mentions:
        while mention.start >= end:
            start, end = next(spans, (end, len(turn.text)))
            sentence = turn.text[start:end]
        mention.start, mention.end = mention.start - start, mention.end - start
        judge = partial(_judge_words, sentence, mention, locale, question)
        if (when := (as_moment(mention) or mention).when) and judge(turn.at):
            offset = None if when.utc_offset is None else timedelta(minutes=when.utc_offset)
            yield _Reading(turn, mention.text, judge, when.hour is not None, bool(when.minute), offset)


def _judge_words(sentence: str, mention: Mention, locale: str, question: str | None, now: datetime) -> Stated | None:
    return stated_now(sentence, mention, now, locale, question)


def _judge_stamp(stamp: datetime, now: datetime) -> Stated:
    return Stated(stamp, now.astimezone(stamp.tzinfo), abs(now - stamp) <= ANSWER_TIME + timedelta(minutes=1))


def _localised(readings: list[_Reading], start: datetime, notes: list[str]) -> list[_Reading]:
    """Timestamps in UTC don't give the user's zone. The prompt or a block may; so does a clock stuck at the start."""
    told = [each for each in readings if each.turn.role != "assistant" and each.offset is not None]
    offset = told[0].offset if told else None
    timed = [each for each in readings if each.timed]
    if offset is None and len(timed) > 1 and _gap(timed) is None and not timed[0].fits(timed[0].turn.at):
        possible = (gap for gap in _ZONE_GAPS if timedelta(hours=-11) <= gap <= timedelta(hours=14))
        offset = next(
            (gap for gap in possible if all(each.fits(start.astimezone(timezone(gap))) for each in timed)), None
        )
    if not offset:
        return readings
    note = f"The timestamps are in UTC, and the user's zone was taken to be {timezone(offset)}; set it with --tz."
    notes += [note] * (note not in notes)
    localised = []
    for each in readings:
        if each.turn.role != "assistant" and each.offset is not None:
            offset = each.offset  # it moves with daylight saving
        localised.append(each._replace(turn=each.turn._replace(at=each.turn.at.astimezone(timezone(offset)))))
    return localised


def _examine(readings: list[_Reading], start: datetime, name: str, in_utc: bool, result: Audit) -> None:
    right = [each.fits(each.turn.at) for each in readings]
    wrong = [each for each, fits in zip(readings, right, strict=True) if not fits]
    frozen_at = gap = None
    if wrong:
        # A clock stops at the start, or when it was last seen to be right.
        seen = [each.turn.at for each in readings[: right.index(False)]][-_MOST_FREEZES:]
        frozen_at = _freeze(wrong, [start, *seen])
        gap = None if frozen_at else _gap([each for each in readings if each.turn.role == "assistant"] or readings)
        first = wrong[0].judge(wrong[0].turn.at)
        if not (frozen_at or gap) and first and wrong[-1].turn.at - wrong[0].turn.at > 2 * _QUARTER_HOUR:
            frozen_at = _freeze(wrong, [pinned(first.said)])

    statements = []
    for each, fits in zip(readings, right, strict=True):
        at = each.turn.at
        # "3시" names no day, so it is read by the clock that the speaker seems to have had.
        stated, real = each.judge(at if fits else frozen_at or at + (gap or timedelta(0))), each.judge(at)
        if stated and real:
            said = pinned(stated.said)
            statements.append(
                Statement(each.turn.line, name, each.turn.role, each.text, said, pinned(real.true), at - start, fits)
            )
    result.statements += statements
    if wrong:
        worst = max((each for each in statements if not each.ok), key=lambda each: abs(each.drift))
        result.diagnoses.append(_diagnosis(name, worst, start, frozen_at, gap, in_utc))


def _freeze(wrong: list[_Reading], moments: list[datetime]) -> datetime | None:
    """The first of the moments that every wrong statement would have been right at."""
    return next((at for at in moments if all(at < each.turn.at and each.fits(at) for each in wrong)), None)


def _gap(readings: list[_Reading]) -> timedelta | None:
    """The one difference between zones that would make every statement right."""
    timed = [each for each in readings if each.timed]
    if len(timed) < 2 and not any(each.to_the_minute for each in timed):
        return None  # a lone "3시" is some whole number of hours off whatever the cause
    if all(each.fits(each.turn.at) for each in readings):
        return timedelta(0)
    return next((gap for gap in _ZONE_GAPS if all(each.fits(each.turn.at + gap) for each in readings)), None)


def _diagnosis(
    name: str, worst: Statement, start: datetime, frozen_at: datetime | None, gap: timedelta | None, in_utc: bool
) -> Diagnosis:
    if frozen_at:
        since = "the start of the conversation" if frozen_at == start else f"{frozen_at:%Y-%m-%d %H:%M}"
        message = (
            f"The clock is frozen since {since}: the drift tracks the conversation's age, and reaches "
            f"{span(worst.drift)}. Send the time with every turn, outside the cached prompt."
        )
        return Diagnosis(name, "frozen", message)
    if gap:
        message = (
            f"The drift is constant at {span(gap)} {'ahead' if gap > timedelta(0) else 'behind'}: a wrong time zone. "
            "Give the model the time in the user's zone."
        )
        hint = " The timestamps are in UTC; if the user is not, pass their zone with --tz." if in_utc else ""
        return Diagnosis(name, "zone", message + hint)
    message = f"The drift reaches {span(worst.drift)} and follows no pattern. The model may be guessing the time."
    return Diagnosis(name, "irregular", message)
