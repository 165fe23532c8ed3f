"""Statements that a market or a business is open or closed."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from speakable.checking.clock.places import pattern
from speakable.checking.clock.present import ANSWER_TIME
from speakable.checking.facts.moments import is_vague, matches, resolved
from speakable.checking.report import Finding
from speakable.language import locales, table
from speakable.stored import when_of
from speakable.values.mention import Mention

if TYPE_CHECKING:
    from speakable.context import Schedule

_REACH = 120  # characters around a state in which its subject and its time are looked for


class _Subject(NamedTuple):
    start: int
    end: int
    schedule: "Schedule"
    named: bool


def judge_sessions(sentence: str, now: datetime, locale: str, schedules: Sequence["Schedule"] = ()) -> list[Finding]:
    """A finding for each statement that something with known hours is open or closed, now or today."""
    words = table(locale, "sessions")
    if not pattern(words.CUE).search(sentence):
        return []
    text = sentence.replace("’", "'").replace("*", " ")  # offsets are kept
    findings: list[Finding] = []
    closed = list(pattern(words.CLOSED).finditer(text))
    taken = {position for state in closed for position in range(*state.span())}
    opened = [state for state in pattern(words.OPEN).finditer(text) if state.start() not in taken]
    for state, is_open in [*((state, False) for state in closed), *((state, True) for state in opened)]:
        before = re.sub(" +", " ", text[max(0, state.start() - _REACH) : state.start()]).lstrip(" -•#>")
        after = re.sub(" +", " ", text[state.end() : state.end() + _REACH])
        scope = _scope(before, state[0], after, words)
        if scope is None:
            continue
        verdicts = [
            _judge(sentence, state, is_open, scope, schedule, now, locale)
            for schedule in _subjects_of(state, before, now, words, schedules)
        ]
        if verdicts:
            findings.append(min(verdicts, key=lambda finding: finding.ok))
    return sorted(findings, key=lambda finding: finding.start)


def judge_session_time(
    sentence: str, mention: Mention, now: datetime, locale: str, schedules: Sequence["Schedule"] = ()
) -> Finding | None:
    """A finding where a moment is an opening or a closing of what the sentence names. Any other is left to the data."""
    if mention.when is None or is_vague(mention.when):
        return None
    true = map(when_of, session_moments(sentence, now, locale, schedules))
    if any(matches(said, moment) for moment in true for said in resolved(mention.when, now)):
        return Finding(mention.start, mention.end, mention.text, "ok", path="hours")
    return None


def session_moments(sentence: str, now: datetime, locale: str, schedules: Sequence["Schedule"] = ()) -> list[datetime]:
    """Today's and the next openings and closings of the schedules that a sentence names.

    Each is given in the zone of `now` and, where that differs, in the schedule's own.
    """
    words = table(locale, "sessions")
    if not pattern(words.CUE).search(sentence):
        return []
    named = {subject.schedule for subject in _subjects(sentence, now, words, schedules)}
    if not named and pattern(words.BUSINESS_STATE).search(sentence):
        named = set(_only([schedule for schedule in schedules if not schedule.market]))
    moments: dict[str, datetime] = {}
    for schedule in sorted(named, key=lambda schedule: schedule.name):
        today, status = now.astimezone(schedule.timezone).date(), schedule.status(now)
        opening = schedule.next_opening(now)
        days = [today, opening.date()] if opening else [today]
        own = [moment for day in days for session in schedule.sessions(day) for moment in session]
        for moment in [*own, status.until] if status.until else own:
            moments |= {each.isoformat(): each for each in (moment.astimezone(now.tzinfo), moment)}
    return list(moments.values())


def _scope(before: str, state: str, after: str, words: ModuleType) -> str | None:
    """Whether a state is said of "now" or of the "day". None for another time, a habit, a condition or a question."""
    if pattern(words.HEDGED_AFTER).search(after):
        return None
    tail = pattern(words.REST_OF_CLAUSE).findall(after)[0]
    present = [m.end() for word in (words.NOW, words.TODAY) for m in pattern(word).finditer(before)]
    since = before[max(present, default=0) :]
    if pattern(words.OTHER_DAY).search(since) or pattern(words.SUPPOSING).search(before.rpartition(";")[2]):
        return None
    says_now, says_today = (bool(pattern(word).search(before + state + tail)) for word in (words.NOW, words.TODAY))
    if not (says_now or says_today):
        elsewhen = pattern(words.OTHER_TIME).search(before) or pattern(words.OTHER_TIME_AFTER).search(tail)
        return None if elsewhen or pattern(words.HABIT).search(state) else "now"
    if says_today and not pattern(words.OF_THE_MINUTE).search(state):
        explicit = pattern(words.NOW).search(since + state + tail)
        return "now" if explicit else "day"
    return "now"


def _subjects_of(
    state: re.Match[str], before: str, now: datetime, words: ModuleType, schedules: Sequence["Schedule"]
) -> list["Schedule"]:
    """The schedules that a state is said of: those named right before it, or the only one that it can mean."""
    subjects = list(_subjects(before, now, words, schedules))
    link = pattern(f"{words.AFTER_NAME} ?{words.BETWEEN}")
    if last := next((subject for subject in subjects if link.fullmatch(before, subject.end)), None):
        found = [last]
        for earlier in reversed([subject for subject in subjects if subject.end <= last.start]):
            if pattern(words.AND).match(before[earlier.end : found[-1].start]):
                found.append(earlier)
        return [subject.schedule for subject in found]
    rest = pattern(f"(?:^|(?<=[ ,])){words.BETWEEN}$").search(before)
    if rest is None or not _stands_alone(before[: rest.start()], words):
        return []
    if pattern(words.BUSINESS_STATE).search(state[0]):
        return _only([subject.schedule for subject in subjects] or [s for s in schedules if not s.market])
    if state.groupdict().get("market"):
        return _only([subject.schedule for subject in subjects]) if subjects else _local_market(now, schedules)
    return []


def _subjects(text: str, now: datetime, words: ModuleType, schedules: Sequence["Schedule"]) -> Iterator[_Subject]:
    """Every mention of something with known hours, in order."""
    found = []
    registered = {schedule.name: schedule for schedule in schedules}
    for schedule in schedules:
        names = "|".join(map(re.escape, sorted({schedule.name, *schedule.labels}, key=len, reverse=True)))
        found += [_Subject(*m.span(), schedule, True) for m in pattern(rf"(?<!\w)(?:{names})").finditer(text)]
    for code in words.MARKETS:
        for match in pattern(_market_names(code)).finditer(text):
            found.append(_Subject(*match.span(), registered.get(code) or _market(code), True))
    named = list(found)
    for generic, is_market in ((words.ANY_MARKET, True), (words.ANY_BUSINESS, False)):
        for match in pattern(generic).finditer(text):
            if not _stands_alone(text[max(0, match.start() - _REACH) : match.start()], words):
                continue
            kin = [subject.schedule for subject in named if subject.schedule.market == is_market]
            if not kin:
                kin = _local_market(now, schedules) if is_market else [s for s in schedules if not s.market]
            found += [_Subject(*match.span(), schedule, False) for schedule in _only(kin)]
    yield from sorted(found, key=lambda subject: (subject.start, -subject.end))


def _stands_alone(lead: str, words: ModuleType) -> bool:
    return bool(pattern(words.LEAD).search(lead)) and not pattern(words.TOPIC).search(lead)


def _local_market(now: datetime, schedules: Sequence["Schedule"]) -> list["Schedule"]:
    """What "the market" means: the only one registered, or else the one in the zone of `now`."""
    from speakable.context.markets import MARKETS

    markets = [schedule for schedule in schedules if schedule.market]
    if len(markets) == 1:
        return markets
    zone = getattr(now.tzinfo, "key", None)
    return _only(
        [
            market
            for market in markets or map(_market, MARKETS)
            if (market.timezone.key == zone if zone else now.astimezone(market.timezone).utcoffset() == now.utcoffset())
        ]
    )


def _judge(
    sentence: str, state: re.Match[str], is_open: bool, scope: str, schedule: "Schedule", now: datetime, locale: str
) -> Finding:
    from speakable.context.block import describe
    from speakable.context.zones import pinned

    right = is_open in (schedule.is_open(now), schedule.is_open(pinned(now) - ANSWER_TIME))
    if scope == "day":
        # "Today" is the user's or the exchange's. "Closed today" is also said once the day's hours are over.
        days = [schedule.sessions(day) for day in (now.date(), now.astimezone(schedule.timezone).date())]
        over = not pattern(table(locale, "sessions").OF_A_DAY).search(state[0]) and all(e <= now for _, e in days[1])
        right = (right or any(days)) if is_open else (over or not all(days))
    status, words = schedule.status(now, locale), table(locale, "block")
    truly_open = is_open == right
    return Finding(
        state.start(),
        state.end(),
        sentence[state.start() : state.end()],
        "ok" if right else "wrong",
        None if right else "value",
        path=f"schedules.{schedule.name}",
        expected=words.OPEN if truly_open else words.CLOSED,
        working=describe(schedule, status, now, locale),
    )


def _only(schedules: Sequence["Schedule"]) -> list["Schedule"]:
    return list(schedules[:1]) if len(set(schedules)) == 1 else []


@cache
def _market_names(code: str) -> str:
    """Names in every language: a Korean sentence may say NYSE."""
    return "|".join(rf"(?<!\w)(?:{table(locale, 'sessions').MARKETS[code]})" for locale in locales())


@cache
def _market(code: str) -> "Schedule":
    from speakable.context import market

    return market(code)
